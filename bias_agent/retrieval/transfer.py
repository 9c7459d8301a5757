"""Carries an example's correction over to a near copy, keeping the copy's own words."""

from difflib import SequenceMatcher
from typing import NamedTuple

from bias_agent.retrieval.near_copy import is_slip
from bias_agent.text.masks import mask
from bias_agent.text.tokens import WORD, match_case, normalise


class _Word(NamedTuple):
    norm: str
    start: int
    end: int


def carry_over(example: str, correction: str, sentence: str) -> str | None:
    """`sentence` with the changes that turned `example` into `correction`.

    None if the sentence has a word of its own, or markup, in a stretch that the correction changed.
    """
    old, new, own = _words(example), _words(correction), _words(sentence)
    if not new:
        return None
    place = _places(old, own)
    masked, result = mask(sentence), sentence
    for start, end, new_start, new_end in reversed(_changes(example, correction)):
        first = place.get(start)
        if first is None or any(place.get(start + step) != first + step for step in range(end - start)):
            return None
        left, right = own[first].start, own[first + end - start - 1].end
        if masked[left:right] != sentence[left:right]:
            return None
        replacement = correction[new[new_start].start : new[new_end - 1].end]
        if sentence.isupper():
            replacement = replacement.upper()
        elif start == 0 and sentence[left].islower() and replacement.split()[0].istitle():
            replacement = replacement[0].lower() + replacement[1:]
        elif start == 0:
            replacement = match_case(sentence[left], replacement)
        result = result[:left] + replacement + result[right:]
    return result


def _places(old: list[_Word], own: list[_Word]) -> dict[int, int]:
    """Where each of the example's words stands in the sentence, if it is there or is only misspelt."""
    return {
        start + step: own_start + step
        for kind, start, end, own_start, own_end in _compare([w.norm for w in old], [w.norm for w in own])
        if end - start == own_end - own_start
        for step in range(end - start)
        if kind == "equal" or is_slip(old[start + step].norm, own[own_start + step].norm)
    }


def _changes(example: str, correction: str) -> list[tuple[int, int, int, int]]:
    """Runs of the example's words, each with the run of the correction's words that replaces it.

    A run takes in an unchanged neighbour where it would be empty, or where the punctuation between them changed.
    """
    old, new = _words(example), _words(correction)
    changes: list[tuple[int, int, int, int]] = []
    for kind, start, end, new_start, new_end in _compare(_punctuated(example, old), _punctuated(correction, new)):
        if kind == "equal":
            continue
        if end < len(old) and (kind != "replace" or _gap(example, old, end) != _gap(correction, new, new_end)):
            end, new_end = end + 1, new_end + 1
        is_empty = start == end or new_start == new_end
        if start and (is_empty or _gap(example, old, start) != _gap(correction, new, new_start)):
            start, new_start = start - 1, new_start - 1
        if changes and changes[-1][1] > start:
            start, _, new_start, _ = changes.pop()
        changes.append((start, end, new_start, new_end))
    return changes


def _punctuated(text: str, words: list[_Word]) -> list[str]:
    return [word.norm + _gap(text, words, at + 1) for at, word in enumerate(words)]


def _gap(text: str, words: list[_Word], at: int) -> str:
    """The punctuation between a word and the one before it."""
    return text[words[at - 1].end : words[at].start].strip() if 0 < at < len(words) else ""


def _words(text: str) -> list[_Word]:
    return [_Word(normalise(found[0]), *found.span()) for found in WORD.finditer(mask(text))]


def _compare(one: list[str], other: list[str]) -> list[tuple[str, int, int, int, int]]:
    return list(SequenceMatcher(None, one, other, autojunk=False).get_opcodes())
