"""Where a document's sentences lie and what they stand under, so that a finding can be shown in its context."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bias_agent.detect.draft import Sentence

_LONGEST = 240  # Characters of a neighbour or a heading that are shown.


class Line(NamedTuple):
    """A sentence, and the heading, the opening line of its list, or the heads of its column and row."""

    start: int
    end: int
    heads: tuple[tuple[int, int], ...] = ()


def outline_of(sentences: Iterable[Sentence]) -> list[Line]:
    lines = []
    for sentence in sentences:
        block = sentence.block
        heads = [head for head in (block.heading, block.lead, block.row_head) if head] if block else []
        spans = dict.fromkeys((head.start, head.end) for head in heads if head is not block)
        lines.append(Line(sentence.start, sentence.end, tuple(spans)))
    return lines


def context(text: str, outline: Sequence[Line], start: int, end: int) -> dict[str, str]:
    """The `heading`, `before` and `after` of a finding whose sentence is `text[start:end]`."""
    first = bisect_right(outline, start, key=lambda line: line.end)
    following = bisect_left(outline, end, key=lambda line: line.start)
    heads = outline[first].heads if first < len(outline) else ()
    before = outline[first - 1] if first else None
    if before and any(head <= before.start < last for head, last in heads):
        before = None  # It is shown as the heading.
    return {
        "heading": " › ".join(_opening(text[head:last].lstrip("# ")) for head, last in heads),
        "before": _closing(text[before.start : before.end]) if before else "",
        "after": _opening(text[outline[following].start : outline[following].end]) if following < len(outline) else "",
    }


def _opening(text: str) -> str:
    return text.strip() if len(text) <= _LONGEST else text[:_LONGEST].rsplit(" ", 1)[0] + "…"


def _closing(text: str) -> str:
    return text if len(text) <= _LONGEST else "…" + text[-_LONGEST:].split(" ", 1)[-1]
