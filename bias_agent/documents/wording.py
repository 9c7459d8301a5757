"""Fit an editor's sentence into the original by changing as few words as possible, so the rest keep their look."""

import re

from bias_agent.text.diff import word_changes
from bias_agent.text.masks import CLEAR, mask

Changes = list[tuple[int, int, str]]
# While the words change, each run of markup waits between a pair of control characters, which no wording holds.
_OPENER, _CLOSER = "\x01[^\x02]*\x02", "\x03[^\x04]*\x04"


def changes_to_wording(sentence: str, wording: str, is_markdown: bool) -> Changes:
    """(start, end, replacement) in `sentence`. Line wraps stay; so does markup, unless `wording` has its own."""
    wording = " ".join(wording.split())
    keep_markup = is_markdown and CLEAR not in mask(wording)
    runs = [found.span() for found in re.finditer(f"{CLEAR}+", mask(sentence))] if keep_markup else []
    changes = _visible_changes(sentence, wording, {i for start, end in runs for i in range(start, end)})
    return word_changes(sentence, _around_markup(sentence, changes, runs)) if runs else changes


def _visible_changes(sentence: str, wording: str, hidden: set[int]) -> Changes:
    """Compare what a reader sees: no markup, no soft hyphens, and each run of white space as one space."""
    shown: list[tuple[int, int]] = []
    for i, character in enumerate(sentence):
        if i in hidden:
            continue
        if shown and (character == "\xad" or (character.isspace() and sentence[shown[-1][0]].isspace())):
            shown[-1] = shown[-1][0], i + 1
        else:
            shown.append((i, i + 1))
    plain = "".join(" " if sentence[start].isspace() else sentence[start] for start, _ in shown)
    starts = [*(start for start, _ in shown), len(sentence)]
    return [
        (starts[first], shown[last - 1][1] if last > first else starts[first], replacement)
        for first, last, replacement in word_changes(plain, wording)
    ]


def _around_markup(sentence: str, changes: Changes, runs: list[tuple[int, int]]) -> str:
    """The changed sentence. Markup hugs the words that it holds, and goes when they have all gone."""
    slots = [*sentence, ""]
    for start, end, _ in changes:
        slots[start:end] = [""] * (end - start)
    for start, end in runs:
        markup, before, after = sentence[start:end], sentence[start - 1 : start], sentence[end : end + 1]
        if markup[0] != "]" and after.strip() and not before.strip(' \t\r\n"“‘('):
            markup = f"\x01{markup}\x02"
        elif before.strip() and not after.isalnum():
            markup = f"\x03{markup}\x04"
        slots[start:end] = [markup, *[""] * (end - start - 1)]
    for start, _, replacement in changes:
        slots[start] = replacement + slots[start]
    text = re.sub(rf"({_OPENER})(\s+)", r"\2\1", "".join(slots))
    text = re.sub(rf"(\s+)({_CLOSER})", r"\2\1", re.sub(_OPENER + _CLOSER, "", text))
    return re.sub("[\x01-\x04]", "", text)
