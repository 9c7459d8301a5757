"""The smallest word-level changes that turn one text into another."""

import re
from difflib import SequenceMatcher
from itertools import accumulate

from bias_agent.text.tokens import WORD

_PIECE = re.compile(rf"{WORD.pattern}|\s+|.", re.DOTALL)


def word_changes(old: str, new: str) -> list[tuple[int, int, str]]:
    """(start, end, replacement) in `old`, in order. Changes that only white space parts are joined."""
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    offsets = [0, *accumulate(map(len, before))]
    changes: list[tuple[int, int, str]] = []
    for kind, i, j, k, m in SequenceMatcher(str.isspace, before, after, autojunk=False).get_opcodes():
        if kind == "equal":
            continue
        start, replacement = offsets[i], "".join(after[k:m])
        if changes and (gap := old[changes[-1][1] : start]) == " ":
            start, _, earlier = changes.pop()
            replacement = earlier + gap + replacement
        changes.append((start, offsets[j], replacement))
    return changes
