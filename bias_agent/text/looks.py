"""Cut a change so that emphasis stays on the words that had it, and spreads to no other."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher

from bias_agent.text.diff import word_changes
from bias_agent.text.tokens import WORD

_Word = re.Match[str]
_Pair = tuple[int, int, int, int]  # Where a word was, and where its successor is in the replacement.
_ALIKE, _STEM = 0.6, 4


def word_by_word(
    text: str, start: int, end: int, replacement: str, stands_out: Callable[[int], bool]
) -> list[tuple[int, int, str]]:
    """Changes that together replace `text[start:end]`. A new word with no forerunner becomes an insertion.

    `stands_out` says whether the character at an offset is bold, a link or the like.
    """
    old, new = _words(text, start, end), _words(replacement, 0, len(replacement))
    is_one_swap = len(old) == 1 and all(_likeness(old[0][0], word[0]) < _ALIKE for word in new)
    if is_one_swap or not any(stands_out(word.start()) for word in old):
        return [(start, end, replacement)]
    changes, done, used = [], start, 0
    for first, last, new_first, new_last in [*_pairs(old, new, stands_out), (end, end, *[len(replacement)] * 2)]:
        between = word_changes(text[done:first], replacement[used:new_first])
        changes += [(done + i, done + j, words) for i, j, words in between]
        if text[first:last] != replacement[new_first:new_last]:
            changes.append((first, last, replacement[new_first:new_last]))
        done, used = last, new_last
    return changes


def _words(text: str, start: int, end: int) -> list[_Word]:
    """A blank to fill in is no word."""
    return [word for word in WORD.finditer(text, start, end) if word[0].strip("_")]


def _pairs(old: list[_Word], new: list[_Word], stands_out: Callable[[int], bool]) -> Iterator[_Pair]:
    """The two words that are most alike, and so on to either side of them. The rest pair off in order."""
    if not old or not new:
        return
    likeness, i, j = max((_likeness(a[0], b[0]), -i, -j) for i, a in enumerate(old) for j, b in enumerate(new))
    if likeness < _ALIKE:
        yield from _in_order(old, new, stands_out)
        return
    i, j = -i, -j
    was, now = old[i][0].casefold(), new[j][0].casefold()
    # policeman, police officer: the word after the stem is still part of the title.
    halves = 2 if was != now and was.startswith(now) and len(new) - j > len(old) - i else 1
    yield from _pairs(old[:i], new[:j], stands_out)
    yield *old[i].span(), new[j].start(), new[j + halves - 1].end()
    yield from _pairs(old[i + 1 :], new[j + halves :], stands_out)


def _in_order(old: list[_Word], new: list[_Word], stands_out: Callable[[int], bool]) -> Iterator[_Pair]:
    """Words that stand out are the first to go, and a plain word takes any that are over."""
    by_plainness = sorted(range(len(old)), key=lambda i: stands_out(old[i].start()))
    j = 0
    for i in sorted(by_plainness[: len(new)]):
        taken = 1 + (max(len(new) - len(old), 0) if i == by_plainness[0] else 0)
        yield *old[i].span(), new[j].start(), new[j + taken - 1].end()
        j += taken


def _likeness(old: str, new: str) -> float:
    old, new = old.casefold(), new.casefold()
    ratio = SequenceMatcher(None, old, new).ratio()
    return max(ratio, _ALIKE) if len(old) >= _STEM and old[:_STEM] == new[:_STEM] else ratio
