"""Carries an example's correction over to a near copy, keeping the copy's own words."""

from difflib import SequenceMatcher
from typing import NamedTuple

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
    # Where each of the example's words stands in the sentence. A word that was exchanged for another counts.
    place = {
        old_at + step: own_at + step
        for _, old_at, old_end, own_at, own_end in _compare(old, own)
        if old_end - old_at == own_end - own_at
        for step in range(old_end - old_at)
    }
    result = sentence
    for change, start, end, new_start, new_end in reversed(_compare(old, new)):
        if change == "equal":
            continue
        # An insertion or a deletion takes in an unchanged neighbour, which settles its spaces and capitals.
        if change != "replace" and end < len(old):
            end, new_end = end + 1, new_end + 1
        elif change != "replace":
            start, new_start = start - 1, new_start - 1
        first = place.get(start)
        if first is None or [w.norm for w in own[first : first + end - start]] != [w.norm for w in old[start:end]]:
            return None
        left, right = own[first].start, own[first + end - start - 1].end
        if mask(sentence)[left:right] != sentence[left:right] or result[:right] != sentence[:right]:
            return None
        replacement = correction[new[new_start].start : new[new_end - 1].end]
        if start == 0 and first > 0 and replacement.split()[0].istitle():
            replacement = replacement[0].lower() + replacement[1:]
        result = result[:left] + _in_case(sentence, left, first, replacement) + result[right:]
    return result


def _in_case(sentence: str, left: int, word_number: int, replacement: str) -> str:
    if sentence.isupper():
        return replacement.upper()
    return match_case(sentence[left], replacement) if word_number == 0 else replacement


def _words(text: str) -> list[_Word]:
    return [_Word(normalise(found[0]), *found.span()) for found in WORD.finditer(mask(text))]


def _compare(one: list[_Word], other: list[_Word]) -> list[tuple[str, int, int, int, int]]:
    return list(SequenceMatcher(None, [w.norm for w in one], [w.norm for w in other], autojunk=False).get_opcodes())
