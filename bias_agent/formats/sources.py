"""Formats whose passages are stretches of a source text: an edit is spliced into the source, and nothing else moves."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from bias_agent.formats.document import Change, Lines, PassageDocument, Place, Removal
from bias_agent.text.blocks import Part
from bias_agent.text.decoding import Decoded, Splice


class Segment(NamedTuple):
    """Text, and where it is in the source. Unless `literal`, it is an entity or an escape and cannot be cut."""

    start: int
    end: int
    source_start: int
    source_end: int
    literal: bool
    locked: bool
    emphasised: bool

    def in_source(self, offset: int) -> int:
        if offset >= self.end:
            return self.source_end
        return self.source_start + (max(offset - self.start, 0) if self.literal else 0)


class Passage:
    """Decoded text, built up piece by piece, with a map back to its source."""

    __slots__ = ("_texts", "barriers", "emphasis", "length", "segments")

    def __init__(self) -> None:
        self._texts: list[str] = []
        self.segments: list[Segment] = []
        self.barriers: list[int] = []  # Offsets that no change may cross.
        self.length = 0
        self.emphasis = 0  # How many bold, italic or like elements are open.

    @property
    def text(self) -> str:
        return "".join(self._texts)

    def add(self, text: str, start: int, end: int | None = None, *, locked: bool = False) -> None:
        """Add text that stands at `start` in the source as it is, or that is spelled from `start` to `end`."""
        if text:
            source_end = start + len(text) if end is None else end
            span = self.length, self.length + len(text)
            self.segments.append(Segment(*span, start, source_end, end is None, locked, self.emphasis > 0))
            self._texts.append(text)
            self.length += len(text)

    def in_source(self, offset: int) -> int:
        index = bisect_right(self.segments, offset, key=lambda segment: segment.start) - 1
        return self.segments[index].in_source(offset)

    def stands_out(self, offset: int) -> bool:
        return self.segments[bisect_right(self.segments, offset, key=lambda segment: segment.start) - 1].emphasised

    def source_span(self, change: Change) -> tuple[int, int]:
        touched = self._touched(change)
        return touched[0].in_source(change.start), touched[-1].in_source(change.end)

    def accepts(self, change: Change) -> bool:
        if isinstance(change, Removal):  # It may take links and line breaks along, but no code or formula.
            text = self.text
            return not any(s.locked and text[s.start : s.end].strip() for s in self._touched(change))
        if bisect_left(self.barriers, change.end) > bisect_right(self.barriers, change.start):
            return False
        return not any(
            segment.locked or (not segment.literal and any(segment.start < edge < segment.end for edge in change[:2]))
            for segment in self._touched(change)
        )

    def splices(self, changes: Iterable[Change], escape: Callable[[str], str]) -> list[Splice]:
        """The replacement takes the place of the first word that it covers. Markup between the pieces stays."""
        splices = []
        text = self.text
        for change in changes:
            segments = self._touched(change)
            words = (s for s in segments if text[max(s.start, change.start) : min(s.end, change.end)].strip())
            home = next(words, segments[0])
            for segment in segments:
                new = escape(change.replacement) if segment is home else ""
                splices.append((segment.in_source(change.start), segment.in_source(change.end), new))
        return splices

    def _touched(self, change: Change) -> list[Segment]:
        if change.start < change.end:
            first = bisect_right(self.segments, change.start, key=lambda segment: segment.end)
            return self.segments[first : bisect_left(self.segments, change.end, key=lambda segment: segment.start)]
        first = bisect_left(self.segments, change.start, key=lambda segment: segment.end)
        neighbours = [segment for segment in self.segments[first : first + 2] if segment.start <= change.start]
        return [min(neighbours, key=lambda segment: (segment.locked, segment.emphasised))]


class SourceDocument(PassageDocument):
    """One text file with passages in it."""

    _source: Decoded

    def _keep(self, passages: Iterable[Passage], roles: Iterable[Part]) -> None:
        self._mapped = list(passages)
        self._join((passage.text for passage in self._mapped), roles)

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self._source.text)

    def _place(self, index: int, offset: int) -> Place:
        return self._lines.place(self._mapped[index].in_source(offset))

    def _fits_passage(self, index: int, change: Change) -> bool:
        return self._mapped[index].accepts(change)

    def _emphasis(self, index: int) -> Callable[[int], bool]:
        return self._mapped[index].stands_out

    def _splices(self, changes: Sequence[Change], escape: Callable[[str], str]) -> list[Splice]:
        grouped = self._by_passage(changes)
        return [splice for index, local in grouped.items() for splice in self._mapped[index].splices(local, escape)]
