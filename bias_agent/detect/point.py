"""When a gendered word is the point of its sentence: one closed list of reasons, for every language.

A pack only tags the words that give each reason; docs/policy.md lists the reasons.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Final, Literal

from bias_agent.detect.context import Context
from bias_agent.grammar.parse import GENDERS, Analysis, Parse

Verdict = Literal["point", "doubt", ""]
Words = Sequence[Analysis]

MARKER: Final = "Unnecessary Gender Marking"
_TITLES: Final = ("Gendered Job Title", "Gendered Wording", "Diminutive")
_PRONOUN: Final = "Generic Pronoun"

# What is done to people because of their gender. Such a word counts where it governs the marked phrase.
_TREATS: Final = frozenset({"admits", "bars", "supports", "honours", "prefers"})
_ABOUT: Final = frozenset({"on_gender", "on_law", "#rights", "#harm", "#evidence", "#sport"})
_AS_A_GROUP: Final = _TREATS | _ABOUT | {"singles_out", "counts"}
_COUNTING: Final = frozenset({"number", "numeral", "counts"})
_CUES: Final = _AS_A_GROUP | _COUNTING | {"asks_sum", "on_words", "names_word"}
_PERSON: Final = frozenset({"person", "adult", "young", "marker", "title"})
_HEADS: Final = GENDERS | {"occupation"}
_LINKS: Final = frozenset({"and", "or", "either"})
_PAIRING_MARKS: Final = frozenset("/\\&(-–—|=")
_GOVERNS: Final = 5  # How many words before a phrase its verb may stand.
_NEAR: Final = 3  # Sentences.
_FRAGMENT: Final = 4  # Words in a cell that only names something.


def judge(name: str, parse: Parse, start: int, end: int, context: Context | None) -> Verdict:
    """Whether the gender in the words `start:end`, which a wording rule of this name matched, is meant."""
    if name == MARKER:
        return _of_marker(parse.words, start, end, context)
    if name in _TITLES:
        return _of_title(parse.words, start, end, context)
    if name == _PRONOUN:
        if _has(parse.words, "on_words", "one_sex"):
            return "point"
        return "doubt" if _has(parse.words[start:end], "quoted") or _in_a_language_lesson(context) else ""
    return ""


def is_many(phrase: Words) -> bool:
    """Whether a marked phrase names several people."""
    return any("plural" in w.tags and "singular" not in w.tags and not _HEADS.isdisjoint(w.tags) for w in phrase)


def in_a_sum(words: Words, context: Context | None) -> bool:
    """Whether the sentence, with those next to it in its paragraph, gives a number and sets a task."""
    block = context.sentence.block if context else None
    near = [*words, *(word for parse in context.around(_NEAR, block) for word in parse.words)] if context else words
    numbers = sum("number" in word.tags and before.norm not in "[(" for before, word in pairwise(near))
    return bool(numbers and _has(near, "asks_sum")) or (numbers > 1 and block is not None and block.exercise)


def _of_marker(words: Words, start: int, end: int, context: Context | None) -> Verdict:
    phrase = words[start:end]
    gender = _gender(phrase)
    many = is_many(phrase)
    outside = [*words[:start], *words[end:]]
    if _rivals(outside, gender, many=many) and (many or _names_job(outside, phrase)):
        # Two holders of one job are told apart by it. Unless they are only listed, they may also be treated unequally.
        beside = [*words[max(0, start - 1) : start], *words[end : end + 1], phrase[0]]
        return "point" if many or _has(beside, *_LINKS) else "doubt"
    if any(not _CUES.isdisjoint(word.tags) for word in words) and (
        _is_treated(words, start, end, many) or _has(words, "on_words")
    ):
        return "point"
    if _has(outside, "on_law", "names_word") or (many and _has(outside, "supports", "bars")):
        return "doubt"  # It stands too far off to show that the gender is the point, but it may be.
    if context is None or len(context.passage.draft.sentences) < 2:
        return "point" if many and _has(words, "asks_sum") else "doubt" if _is_asked(words) else ""
    near = [parse.words for parse in context.around(_NEAR)]
    heads = [context.passage.parse(at).words for at in context.heads()]
    is_sum = in_a_sum(words, context) or (many and _has(words, "asks_sum"))
    rivals = [other for other in (*near, *heads) if _rivals(other, gender, many=many or is_sum)]
    if (is_sum and (many or rivals)) or any(_names_job(other, phrase) for other in rivals):
        return "point"
    headed = any(_gender(head) and (is_many(head) or len(head) <= 2) for head in heads)
    if many and (headed or any(map(is_many, rivals)) or any(_has(other, *_ABOUT) for other in (*near, *heads))):
        return "point"
    if any(_has(head, "on_gender") for head in heads):
        return "doubt"
    return "doubt" if is_sum or _is_asked(words) or _could_change_an_answer(words, context) else ""


def _is_treated(words: Words, start: int, end: int, many: bool) -> bool:
    """Counted, admitted, barred, supported, honoured, chosen or named by a law."""
    outside = [*words[:start], *words[end:]]
    if _has(outside, "on_gender") or _has(words[max(0, start - 3) : end + 1], "singles_out"):
        return True
    before, after = words[max(0, start - _GOVERNS) : start], words[end : end + _GOVERNS]
    if many:
        counted = _has(before, *_COUNTING) or _has(after[:3], *_COUNTING)
        return counted or _has(words[:start], *_AS_A_GROUP) or _has(outside, *_ABOUT) or _undergoes(words[end:])
    return _has(_own_clause(before), *_TREATS, "on_law") or _undergoes(after[:3])


def _undergoes(following: Words) -> bool:
    """Whether the phrase is the subject of a passive such as "are barred"."""
    return any(_has([word], *_TREATS) and _has([word], "passive", "participle") for word in following)


def _own_clause(before: Words) -> Words:
    return before[next((at + 1 for at in range(len(before) - 1, -1, -1) if before[at].norm in ",;:"), 0) :]


def _rivals(words: Words, gender: frozenset[str], *, many: bool = False) -> bool:
    """Whether the words name someone of the other gender; with `many`, a group of them or a marker."""
    return len(gender) == 1 and any(
        not _PERSON.isdisjoint(word.tags)
        and word.tags & GENDERS == GENDERS - gender
        and (not many or "plural" in word.tags or "person" not in word.tags)
        for word in words
    )


def _names_job(words: Words, phrase: Words) -> bool:
    jobs = {lemma for word in phrase if "occupation" in word.tags for lemma in word.lemmas}
    return any(not jobs.isdisjoint(word.lemmas) for word in words)


def _of_title(words: Words, start: int, end: int, context: Context | None) -> Verdict:
    if _is_paired(words, start, end) or _has(words, "on_words") or _is_named(words, start, end):
        return "point"
    phrase = words[start:end]
    near = [parse.words for parse in context.around(_NEAR)] if context else []
    heads = [context.passage.parse(at).words for at in context.heads()] if context else []
    if _has(phrase, "for_everyone", "anymen"):  # Man and men are meant as they stand where women are spoken of too.
        if _has(phrase, "anymen") and in_a_sum(words, context):
            return "point"
        is_bare = _has(phrase, "for_everyone") and not _has(phrase, "plural")
        names_women = _rivals(words, _gender(phrase)) if is_bare else _has(words, "female")
        if names_women or _has(words, "on_gender", "one_sex"):
            return "point"
        if any(_has(head, "female", "on_gender", "one_sex") for head in heads) or any(
            _rivals(other, _gender(phrase)) or _has(other, "on_gender") for other in near
        ):
            return "doubt" if is_bare else "point"
    if _in_a_language_lesson(context):
        return "point" if _is_fragment(words) else "doubt"
    if _is_fragment(words) and any(_counterparts(phrase, other) for other in near):
        return "point"
    if _has(phrase, "quoted", "term") or _has(words, "on_gender"):
        return "doubt"
    if any(_defines(other, phrase) for other in (words, *near)) or _could_change_an_answer(words, context):
        return "doubt"
    return "doubt" if in_a_sum(words, context) else ""


def _is_paired(words: Words, start: int, end: int) -> bool:
    """Both genders are named: "policeman or woman", "a salesman and a saleswoman", "waiter/waitress"."""
    phrase = words[start:end]
    gender = _gender(phrase)
    if _counterparts(phrase, [*words[:start], *words[end:]]):
        return True
    for side in (words[end : end + 4], words[max(0, start - 4) : start][::-1]):
        rest = [word for word in side if "determiner" not in word.tags and word.norm not in _PAIRING_MARKS]
        rest = rest[1:] if rest and not _LINKS.isdisjoint(rest[0].tags) else rest
        linked = side and (side[0].norm in _PAIRING_MARKS or _has(side[:2], *_LINKS))
        if linked and _rivals([word for word in rest[:1] if "title" not in word.tags], gender):
            return True
    return False


def _counterparts(phrase: Words, words: Words) -> bool:
    """Whether the words hold the same title for the other gender."""
    entries = [word.entry for word in phrase if word.entry and "title" in word.tags]
    gender = _gender(phrase)
    return any(
        (entry.opposite and entry.opposite in word.lemmas)
        or (word.entry and word.entry.neutral == entry.neutral != "" and word.tags & GENDERS == GENDERS - gender)
        or (word.entry and word.entry.opposite == entry.word)
        or (entry.neutral in word.lemmas and _is_fragment([*phrase, *words]))
        for entry in entries
        for word in words
    )


def _is_named(words: Words, start: int, end: int) -> bool:
    """It is spoken of as a word: it stands alone in quotation marks, or after "the term"."""
    around = [word.norm for word in (*words[max(0, start - 1) : start], *words[end : end + 1])]
    alone = len(around) == 2 and around[0] in "\"'" and around[1] in "\"'"
    before = words[max(0, start - 2) : start]
    return _has(before[-1:], "names_word") or (alone and _has(words, "names_word"))


def _defines(words: Words, phrase: Words) -> bool:
    lemmas = {lemma for word in phrase for lemma in word.lemmas}
    return any("defined" in word.tags and not lemmas.isdisjoint(word.lemmas) for word in words)


def _in_a_language_lesson(context: Context | None) -> bool:
    if context is None:
        return False
    heads = [context.passage.parse(at) for at in context.heads()]
    return any(_has(parse.words, "on_words") for parse in (*heads, *context.around(1)))


def _could_change_an_answer(words: Words, context: Context | None) -> bool:
    """It is in an exercise, or is all that a table's cell says."""
    block = context.sentence.block if context else None
    if context is None or block is None or len(context.passage.draft.sentences) < 2:
        return False
    return block.exercise or (block.kind == "cell" and _is_fragment(words)) or _in_a_language_lesson(context)


def _is_asked(words: Words) -> bool:
    return words[-1].norm == "?"


def _is_fragment(words: Words) -> bool:
    return sum("punct" not in word.tags for word in words) <= _FRAGMENT and words[-1].norm not in ".!?"


def _gender(words: Iterable[Analysis]) -> frozenset[str]:
    return frozenset([gender for word in words if "pronoun" not in word.tags for gender in word.tags & GENDERS])


def _has(words: Iterable[Analysis], *tags: str) -> bool:
    return any(not word.tags.isdisjoint(tags) for word in words)
