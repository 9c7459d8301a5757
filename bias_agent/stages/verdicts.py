"""Judges a near copy of a validated example as that example was judged."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from threading import Lock
from typing import Literal, NamedTuple

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.engine import Engine
from bias_agent.retrieval import Example
from bias_agent.retrieval.embedding import NgramEmbedding
from bias_agent.retrieval.near_copy import Match, NearCopies, is_slip, wording
from bias_agent.retrieval.transfer import carry_over
from bias_agent.stages.routing import PROVERB, at_level
from bias_agent.text.masks import mask
from bias_agent.text.tokens import WORD, normal_words, normalise
from bias_agent.types import Explanation, Level

RULE_NAME = "Validated Example"
NEAR_COPY, CLOSE = "retrieval.near-copy", "retrieval.close"
_DECISIVE_TAGS = frozenset({"female", "male", "kin", "pronoun", "speech", "negation", "negative", "number"})
_SAME_STEM = 0.7

Closeness = Literal["copy", "close"]


class _Part(NamedTuple):
    """One sentence of an example, its correction, and the example's other sentences."""

    example: Example
    text: str
    rewrite: str | None
    quoted: bool
    before: list[list[str]]
    after: list[list[str]]


class Verdicts:
    """The validated examples, ready for look-up."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._examples: list[Example] = []
        self._known: NearCopies[_Part] = NearCopies()
        self._lock = Lock()

    def learn(self, examples: list[Example]) -> None:
        """Put these examples in force. If they only extend the last ones, only the new ones are read."""
        with self._lock:
            if examples is self._examples:
                return
            extends = examples[: len(self._examples)] == self._examples
            known: NearCopies[_Part] = self._known if extends else NearCopies()
            codes = set(self._engine.packs.codes())
            for example in examples[len(self._examples) if extends else 0 :]:
                for part in self._parts(example) if example.language in codes else ():
                    known.add(mask(part.text), example.language, part)
            self._examples, self._known = examples, known

    def apply(self, draft: Draft) -> None:
        """Change the findings of each sentence that copies an example."""
        for at, sentence in enumerate(draft.sentences):
            # Unless the caller named the language, the example's is the better guess for its own words.
            if matches := self._known.find(sentence.masked, draft.language):
                self._judge(sentence, [match for match in matches if _in_context(match.value, draft.sentences, at)])

    def _judge(self, sentence: Sentence, matches: list[Match[_Part]]) -> None:
        graded = [(match, self._closeness(match, sentence)) for match in matches]
        copies = [match for match, closeness in graded if closeness == "copy"]
        copies = [match for match in copies if not match.known and not match.found] or copies
        words = normal_words(sentence.masked)
        copies = [match for match in copies if normal_words(mask(match.value.text)) == words] or copies
        copies = [match for match in copies if match.language == sentence.language] or copies
        biased = [match.value for match in copies if match.value.example.biased]
        sentence.settled = bool(copies)
        if copies and not biased:
            sentence.findings = at_level(sentence, "note")
        elif biased:
            # A character's speech, or a sentence on which the validators disagree, waits for a decision.
            in_speech = sentence.quoted and not biased[0].quoted
            self._raise(sentence, biased[0], "review" if in_speech or len(biased) < len(copies) else "bias", True)
        elif close := [match.value for match, closeness in graded if closeness and match.value.example.biased]:
            self._raise(sentence, close[0], "review", False)

    def _closeness(self, match: Match[_Part], sentence: Sentence) -> Closeness | None:
        """`copy` if the differing word cannot change the verdict, `close` if it might, None if it would."""
        differing = {match.known, match.found} - {""}
        lists = wording(match.language)
        if not differing or (len(differing) == 2 and any(differing <= group for group in lists.alike)):
            return "copy"
        if differing & lists.decisive or any(word.endswith("n't") for word in differing):
            return None
        known = self._tags(match.known, match.value.text, match.language)
        found = self._tags(match.found, sentence.text, match.language)
        # A slip is a misspelling unless it makes another word of the lexicon.
        misspelt = is_slip(match.known, match.found) and (known == found or "unknown" in known | found)
        if _is_name(match.known, match.value.text) or _is_name(match.found, sentence.masked):
            return "copy" if misspelt and "person" in known | found else None
        if misspelt:
            return "copy"
        if (known | found) & _DECISIVE_TAGS or SequenceMatcher(None, match.known, match.found).ratio() >= _SAME_STEM:
            return None  # Another person or number, a negation, or the same stem in another form.
        return "close"

    def _tags(self, word: str, text: str, language: str) -> set[str]:
        words = self._engine.words(Sentence(0, len(text), text, mask(text), language))
        return {tag for each in words if each.norm == word for tag in each.tags} - {"cap"}

    def _raise(self, sentence: Sentence, part: _Part, level: Level, is_copy: bool) -> None:
        """Cite the example on the rules' findings of that level or above, or else on a finding of its own."""
        findings = at_level(sentence, "bias") or at_level(sentence, level)
        if not findings:
            if self._engine.allows(sentence, sentence.start, sentence.end):
                return
            sentence.language = part.example.language
            findings = [_finding(sentence, part.example, level, is_copy)]
            if findings[0].category == "Gender":
                offered = next((f.suggestions for f in sentence.findings if f.suggestions), None)
                findings[0].suggestions = offered or self._engine.suggest(sentence)
            sentence.findings = at_level(sentence, "note") + findings
        vectors = NgramEmbedding().embed([sentence.masked, mask(part.text)])
        for finding in findings:
            finding.examples = [part.example.cite(min(1.0, float(vectors[0] @ vectors[1])))]
        # A sentence that is only close may borrow the rewrite as a suggestion, but never has it applied.
        if is_copy or (findings[0].level == "review" and not findings[0].proposal):
            self._take_rewrite(sentence, part, findings)

    def _take_rewrite(self, sentence: Sentence, part: _Part, findings: list[Explanation]) -> None:
        """A rewrite that the verifier or the policy refuses leaves the template's proposal in place."""
        rewritten = carry_over(part.text, part.rewrite or "", sentence.text)
        if rewritten is None:
            return
        own = replace(sentence, language=part.example.language)
        edits, _ = self._engine.propose(own, rewritten, findings, f"example {part.example.id}")
        notes = at_level(sentence, "note")  # A particular person's deed or title is never rewritten.
        if edits and not any(
            self._engine.allows(own, edit.start, edit.end)
            or any(n.start < edit.end and edit.start < n.end for n in notes)
            for edit in edits
        ):
            for finding in findings:
                finding.proposal = edits

    def _parts(self, example: Example) -> list[_Part]:
        """The sentences that the verdict is about: of a corrected passage, those that the correction changed."""
        sentences = self._engine.split(example.text, example.language).sentences
        words = [normal_words(sentence.masked) for sentence in sentences]
        if len(sentences) == 1:
            return [_Part(example, sentences[0].text, example.rewrite, sentences[0].quoted, [], [])]
        rewrites = [s.text for s in self._engine.split(example.rewrite or "", example.language).sentences]
        paired: Sequence[str | None] = rewrites if len(rewrites) == len(sentences) else [None] * len(sentences)
        return [
            _Part(example, sentence.text, rewrite, sentence.quoted, words[:at], words[at + 1 :])
            for at, (sentence, rewrite) in enumerate(zip(sentences, paired, strict=True))
            if not example.biased or sentence.text not in rewrites
        ]


def _in_context(part: _Part, sentences: list[Sentence], at: int) -> bool:
    """A sentence of a longer example counts only among that example's other sentences."""
    around = sentences[max(0, at - len(part.before)) : at] + sentences[at + 1 : at + 1 + len(part.after)]
    return [normal_words(sentence.masked) for sentence in around] == part.before + part.after


def _is_name(word: str, text: str) -> bool:
    """Whether the word has a capital or a digit. At the start of a sentence that proves nothing, so it counts."""
    return any(normalise(w) == word and not w.islower() for w in WORD.findall(text))


def _finding(sentence: Sentence, example: Example, level: Level, is_copy: bool) -> Explanation:
    """It takes the place of the rules' doubts, and keeps the fix of a sole one."""
    relation = "A near copy of" if is_copy else "One word away from"
    doubts = at_level(sentence, "review")
    return Explanation(
        span=sentence.text,
        rule_triggered=PROVERB if any(doubt.rule_triggered == PROVERB for doubt in doubts) else RULE_NAME,
        reason=f"{relation} a biased example (validator: {example.validated_by}). {example.reason}".strip(),
        start=sentence.start,
        end=sentence.end,
        rule_id=NEAR_COPY if is_copy else CLOSE,
        category=example.category or "Gender",
        level=level,
        source="retrieval",
        language=example.language,
        sentence_start=sentence.start,
        sentence_end=sentence.end,
        proposal=doubts[0].proposal if len(doubts) == 1 else [],
    )
