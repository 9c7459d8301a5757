"""The one gate for every rewrite, whether a template, an example or an LLM made it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from bias_agent.detect.claims import Finder
from bias_agent.detect.detector import Match, Neighbours
from bias_agent.edits.agreement import clashes
from bias_agent.grammar.labels import Labels
from bias_agent.grammar.parse import GENDERS, Analysis, Parse
from bias_agent.text.diff import word_changes
from bias_agent.text.masks import mask_rewrite, same_markup
from bias_agent.text.tokens import normalise

_NEGATIVE: Final = frozenset({"negation", "negative"})
_GRAMMAR: Final = frozenset({"punct", "function", "generalization", "in_phrase", "neutral"}) | GENDERS
_LISTED: Final = frozenset({"occupation", "title", "gendered", "neutral", "function"})
_INSULTS: Final = frozenset({"#fault", "#insult"})
_LINKS: Final = frozenset({"function", "punct"})
_MARKS: Final = frozenset('"()[]?!')
_NEW_INSULT: Final = "it puts another insult in place of the first"
_SAME_INSULT: Final = "it makes the same insult about everyone"
_SAME_CLAIM: Final = "it only changes who the claim is about, which makes the same claim about everyone"
_DROPS: Final = "it drops most of what the sentence says"
_KEPT_SHARE: Final = 0.5
_ROOM: Final = 40  # Characters that even the shortest sentence may grow by.


class Original:
    """A sentence before it is rewritten."""

    __slots__ = ("matches", "neighbours", "parse", "speech", "text")

    def __init__(
        self, text: str, parse: Parse, matches: list[Match], neighbours: Neighbours, speech: Sequence[tuple[int, int]]
    ) -> None:
        self.text = text
        self.parse = parse
        self.matches = matches
        self.neighbours = neighbours
        self.speech = speech


class Verdict(NamedTuple):
    faults: list[str]
    result: Original


class Verifier:
    def __init__(self, finder: Finder, is_foreign: Callable[[str], bool]) -> None:
        self._finder = finder
        self._rules = finder.rules
        self._is_foreign = is_foreign
        self._phrases = [f" {normalise(entry.word)} " for entry in self._rules.pack.entries if " " in entry.word]

    def check(self, original: Original, rewritten: str, fixed: Sequence[Match], *, of_claim: bool = False) -> Verdict:
        """Judge a rewrite that is meant to remove `fixed`. A rewrite `of_claim` may turn the claim's negation."""
        masked = mask_rewrite(rewritten, original.text, original.parse.masked)
        speech = _speech_after(original, rewritten)
        parse = self._rules.parser.parse(masked, speech)
        remaining = self._finder.find(parse, original.neighbours) if self._rules.waking.wakes(masked) else []
        before, after = original.parse.words, parse.words
        old, new = _changed_stretch(before, after)
        gone, added = [word for word in old if word not in new], [word for word in new if word not in old]
        faults = [
            *_form_faults(original.text, rewritten, old, new),
            *_fact_faults(old, new, of_claim),
            *_content_faults(before, gone, added, of_claim),
            *(self._dodges(original.parse, parse, gone, added) if of_claim else ()),
            *self._grammar_faults(original.parse, parse),
            *_finding_faults(original.matches, fixed, remaining),
        ]
        if (masked != rewritten or original.parse.masked != original.text) and not same_markup(
            original.text, rewritten, original.parse.masked
        ):
            faults.append("it changes markup, a link or code")
        if all("punct" in word.tags for word in after):
            faults.append("it is empty")
        elif _ending(before) != _ending(after):
            faults.append("it changes the end of the sentence")
        if len(added) > 1 and sum("unknown" in word.tags for word in added) > 1 and self._is_foreign(masked):
            faults.append("it is not in the language of the sentence")
        return Verdict(faults, Original(rewritten, parse, remaining, original.neighbours, speech))

    def _dodges(self, before: Parse, after: Parse, gone: list[Analysis], added: list[Analysis]) -> Iterator[str]:
        """A remedy includes both genders, sets them level, or turns what is said. A dodge only moves the claim."""
        old, new = self._finder.labels(before), self._finder.labels(after)
        includes = len(new["paired"]) > len(old["paired"]) and not (old["negated"] and new["negated"])
        levelled = includes or len(new["equal"]) > len(old["equal"])
        if _insults(new) and not (new["equal"] and old["more"]):
            yield _NEW_INSULT if any(word.tags & _INSULTS for word in added) else _SAME_INSULT
        elif not (levelled or _lost(gone, added) or _reframes(gone, added)):
            yield _SAME_CLAIM

    def _grammar_faults(self, before: Parse, after: Parse) -> Iterator[str]:
        morphology = self._rules.morphology
        if (
            morphology.grammar.concords
            and (count := clashes(morphology, after))
            and count > clashes(morphology, before)
        ):
            yield "a verb does not agree with its subject"
        for fault, patterns in self._rules.broken.items():
            if after.has(patterns) and sum(len(after.hits(p)) - len(before.hits(p)) for p in patterns.patterns) > 0:
                yield fault
        if _loses_contrast(before.words, after.words):
            yield "it no longer tells apart two people who have the same job"
        if (count := _repeats(after.words, self._phrases)) and count > _repeats(before.words, self._phrases):
            yield "it repeats a word, as in “the nurse and the nurse”"


def _speech_after(original: Original, rewritten: str) -> list[tuple[int, int]]:
    """A quotation may open or close in another sentence, so its ends are carried over rather than found again."""
    if not original.speech:
        return []
    changes = word_changes(original.text, rewritten)

    def moved(offset: int) -> int:
        return offset + sum(len(text) - (end - start) for start, end, text in changes if start < offset)

    return [(moved(start), moved(end)) for start, end in original.speech]


def _changed_stretch(before: list[Analysis], after: list[Analysis]) -> tuple[list[Analysis], list[Analysis]]:
    """Both sentences without the opening and the close that they share."""
    start, old_end, new_end = 0, len(before), len(after)
    while start < old_end and start < new_end and before[start] is after[start]:
        start += 1
    while start < old_end and start < new_end and before[old_end - 1] is after[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    return before[start:old_end], after[start:new_end]


def _form_faults(text: str, rewritten: str, old: list[Analysis], new: list[Analysis]) -> Iterator[str]:
    if rewritten == text:
        yield "it changes nothing"
    if [w.norm for w in old if w.norm in _MARKS] != [w.norm for w in new if w.norm in _MARKS]:
        yield "it changes quotation marks or brackets, or adds a question or an exclamation"
    if len(rewritten) > 2 * len(text) + _ROOM or rewritten.count("\n") > text.count("\n"):
        yield "it is much longer than the sentence, or has more lines"
    if text[:1].isupper() and rewritten[:1].islower():
        yield "it loses the opening capital"


def _ending(words: list[Analysis]) -> str:
    return words[-1].norm if "punct" in words[-1].tags else ""


def _fact_faults(before: list[Analysis], after: list[Analysis], of_claim: bool) -> Iterator[str]:
    if [w.norm for w in before if "number" in w.tags] != [w.norm for w in after if "number" in w.tags]:
        yield "it changes a number"
    for words, others, verb in ((before, after, "drops"), (after, before, "adds")):
        for name in [word for word in words if "cap" in word.tags and not word.tags & _LISTED]:
            if not any(other.norm.endswith(name.norm[2:] if name.readings else name.norm) for other in others):
                yield f"it {verb} the name “{name.norm}”"
    change = _negations(after) - _negations(before)
    if change > 0 or (change and not of_claim):
        yield "it adds or drops a negation"


def _negations(words: list[Analysis]) -> int:
    return sum(1 for word in words if not _NEGATIVE.isdisjoint(word.tags) and "positive" not in word.tags)


def _lost(gone: list[Analysis], added: list[Analysis]) -> list[Analysis]:
    """The words with a meaning of their own that a rewrite drops."""
    stems = {_stem(word) for word in added}
    return [w for w in gone if _GRAMMAR.isdisjoint(w.tags) and "title" not in w.tags and _stem(w) not in stems]


def _content_faults(
    before: list[Analysis], gone: list[Analysis], added: list[Analysis], of_claim: bool
) -> Iterator[str]:
    lost = len(_lost(gone, added)) if len(gone) > 1 else 0
    if lost > 1 and lost > _KEPT_SHARE * sum(_GRAMMAR.isdisjoint(word.tags) for word in before) + of_claim:
        yield _DROPS


def _insults(labels: Labels) -> bool:
    """Whether a sentence blames or abuses someone, rather than denying or questioning that."""
    if labels["negated"] or labels["denies"] or labels["questions"]:
        return False
    return any(word.tags & _INSULTS for word in labels.parse.words)


def only_dodges(faults: Sequence[str]) -> bool:
    """Whether a refused rewrite is sound as language, so that an editor may still be shown it."""
    return bool(faults) and all(fault in (_SAME_CLAIM, _SAME_INSULT, _DROPS) for fault in faults)


def _reframes(gone: list[Analysis], added: list[Analysis]) -> bool:
    """Whether a rewrite turns what the claim says, and not only its subject."""
    return not _negations(added) and (_negations(gone) > 0 or any("reframes" in word.tags for word in added))


def _stem(word: Analysis) -> str:
    return min(word.lemmas) if word.lemmas else word.norm[-6:]


def _repeats(words: list[Analysis], phrases: Sequence[str]) -> int:
    """People who are named twice with only a link between, which is what unmarking a pair of them leaves.

    A doubling that one of the pack's `phrases` holds is an idiom, such as “mongwe le mongwe” (everyone).
    """
    people = [(index, word) for index, word in enumerate(words) if word.nouns and _is_person(word)]
    return sum(
        _stem(first) == _stem(second)
        and all(word.tags & _LINKS for word in words[start + 1 : end])
        and not any(f" {' '.join(word.norm for word in words[start : end + 1])} " in phrase for phrase in phrases)
        for (start, first), (end, second) in pairwise(people)
    )


def _is_job(word: Analysis) -> bool:
    return "occupation" in word.tags or (not word.entry and bool(word.nouns))


def _is_person(word: Analysis) -> bool:
    return ("human" in word.tags and "in_phrase" not in word.tags) or _is_job(word)


def _loses_contrast(before: list[Analysis], after: list[Analysis]) -> bool:
    """Whether a gender was all that told two holders of one job apart."""
    jobs = [_stem(word) for word in after if word.nouns and _is_job(word)]
    if len(set(jobs)) == len(jobs):
        return False
    genders, left = (
        [g for w in words if "pronoun" not in w.tags for g in w.tags & GENDERS] for words in (before, after)
    )
    return len(set(genders)) > 1 and len(left) < len(genders)


def _finding_faults(matches: Sequence[Match], fixed: Sequence[Match], remaining: Sequence[Match]) -> Iterator[str]:
    if not remaining:
        return
    expected = Counter((m.rule.spec.name, m.level) for m in matches if m not in fixed)
    found = Counter((m.rule.spec.name, m.level) for m in remaining if m.level in ("bias", "review"))
    for name, _ in found - expected:
        yield f"the rule “{name}” {'still' if any(m.rule.spec.name == name for m in fixed) else 'now'} fires"
