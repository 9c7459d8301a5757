"""Fit an editor's sentence into the original by changing as few words as possible, so the rest keep their look."""

import re
from collections.abc import Sequence

from bias_agent.documents import markdown
from bias_agent.documents.markdown import Mark
from bias_agent.text.diff import word_changes
from bias_agent.text.looks import word_by_word

Changes = list[tuple[int, int, str]]
# While the words change, each mark waits between a pair of control characters, which no wording holds.
_HELD = {"opens": "\x01{}\x02", "closes": "\x03{}\x04", "alone": "{}"}
_OPENERS, _CLOSERS = "(?:\x01[^\x02]*\x02)+", "(?:\x03[^\x04]*\x04)+"
_EMPTY_PAIR = re.compile("\x01[^\x02]*\x02([\\s*]*)\x03[^\x04]*\x04")


def changes_to_wording(sentence: str, wording: str, is_markdown: bool) -> Changes:
    """(start, end, replacement) in `sentence`. Line wraps stay; so does markup, but where `wording` has its own."""
    wording = " ".join(wording.split())
    if not is_markdown:
        return _visible_changes(sentence, wording, [])
    wording = markdown.escaped(wording)
    typed, marks = markdown.marks(wording), markdown.marks(sentence)
    signs = {wording[mark.start] for mark in typed if mark.partner is not None}
    # Emphasis or a link that the editor types takes the place of the sentence's own of that kind.
    kept = [mark for mark in marks if sentence[mark.start] not in {*signs, "\\"} or _reaches_out(mark)]
    changes = _visible_changes(sentence, wording, kept)
    return word_changes(sentence, _around_marks(sentence, changes, kept)) if kept else changes


def _visible_changes(sentence: str, wording: str, marks: Sequence[Mark]) -> Changes:
    """Compare what a reader sees: no markup, no soft hyphens, and each run of white space as one space."""
    hidden = {offset for mark in marks for offset in range(mark.start, mark.end)}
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
    held = [_held_by(mark, len(sentence)) for mark in marks]

    def stands_out(index: int) -> bool:
        return any(starts[index] in stretch for stretch in held)

    changes = []
    for change in word_changes(plain, wording):
        for first, last, words in word_by_word(plain, *change, stands_out):
            replaces_a_word = last > first and any(map(str.isalnum, words))
            start = starts[first] if replaces_a_word else _outside(starts[first], marks)
            changes.append((start, shown[last - 1][1] if last > first else start, words))
    return changes


def _reaches_out(mark: Mark) -> bool:
    return mark.role != "alone" and mark.partner is None


def _held_by(mark: Mark, length: int) -> range:
    if mark.role == "opens":
        return range(mark.end, length if mark.partner is None else mark.partner)
    return range(mark.start if _reaches_out(mark) else 0)


def _outside(offset: int, marks: Sequence[Mark]) -> int:
    """Words that are put before a bold word go before its opening mark."""
    for mark in reversed(marks):
        if mark.end == offset and mark.role != "closes":
            offset = mark.start
    return offset


def _around_marks(sentence: str, changes: Changes, marks: Sequence[Mark]) -> str:
    """The changed sentence. Marks hug the words that they hold, and go when those have all gone."""
    slots = [*sentence, ""]
    for start, end, _ in changes:
        slots[start:end] = [""] * (end - start)
    for mark in marks:
        held = _HELD[mark.role].format(sentence[mark.start : mark.end])
        slots[mark.start : mark.end] = [held, *[""] * (mark.end - mark.start - 1)]
    for start, _, replacement in reversed(changes):
        slots[start] = replacement + slots[start]
    text = "".join(slots)
    while _EMPTY_PAIR.search(text):
        text = _EMPTY_PAIR.sub(r"\1", text)
    text = re.sub(rf"(\s+)({_CLOSERS})", r"\2\1", re.sub(rf"({_OPENERS})(\s+)", r"\2\1", text))
    # A mark whose partner is outside the sentence cannot go, so it takes the nearest word.
    text = re.sub(rf"^({_CLOSERS})(\s*\S+)", r"\2\1", re.sub(rf"(\S+\s*)({_OPENERS})(\W*)$", r"\2\1\3", text))
    return re.sub("[\x01-\x04]", "", text)
