"""A Word paragraph as text, with the elements that hold it and the edits that it can take."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from bias_agent.formats.package import Element
from bias_agent.text.blocks import Cell

CHARACTERS = {"tab": "\t", "br": "\n", "noBreakHyphen": "\u2011", "softHyphen": "\u00ad"}


class Piece(NamedTuple):
    """A child of a run, and the stretch of the paragraph's text that it holds."""

    start: int
    end: int
    element: Element
    locked: bool
    enclosed: bool  # In a link or a content control.


class Inset(NamedTuple):
    """A field or a note's mark: the text that it shows, and the children of runs that make it."""

    start: int
    end: int
    marks: list[Element]


@dataclass
class Paragraph:
    label: str
    # What stands for this paragraph in the body: the drawing of a text box. None for the body itself.
    holder: Element | None
    text: str = ""
    pieces: list[Piece] = field(default_factory=list)
    barriers: list[int] = field(default_factory=list)  # Pictures, and the edges of links, fields and controls.
    twins: list["Paragraph"] = field(default_factory=list)  # The copy that Word keeps for older programs.
    elements: list[Element] = field(default_factory=list)  # Several, after a drop cap or a deleted paragraph mark.
    insets: list[Inset] = field(default_factory=list)
    drop_cap: int = 0  # Its length.
    symbol: Element | None = None  # A sign from Insert > Symbol that it starts with, as a bullet.
    cell: Cell | None = None
    apart: bool = False
    pictures: list[int] = field(default_factory=list)  # With those of the empty paragraphs after it, at its end.

    @property
    def length(self) -> int:
        return self.pieces[-1].end if self.pieces else 0

    def accepts(self, start: int, end: int) -> bool:
        crossed = bisect_left(self.barriers, end) > bisect_right(self.barriers, start)
        if crossed or any(piece.locked for piece in touched(self.pieces, start, end)):
            return False
        return all(twin.accepts(start, end) for twin in self.twins)

    def insets_in(self, start: int, end: int) -> list[Inset]:
        return [inset for inset in self.insets if start <= inset.start and start < inset.end <= end]

    def can_lose(self, start: int, end: int) -> bool:
        """Whether whole sentences can go. A computed field goes too, if all of it lies within them."""
        insets = self.insets_in(start, end)
        locked = (piece for piece in touched(self.pieces, start, end) if piece.locked)
        free = all(any(inset.start <= piece.start and piece.end <= inset.end for inset in insets) for piece in locked)
        return free and all(twin.can_lose(start, end) for twin in self.twins)


def touched(pieces: list[Piece], start: int, end: int) -> list[Piece]:
    """The pieces that a span covers. For an insertion, the one neighbour that it should join."""
    if start < end:
        first = bisect_right(pieces, start, key=lambda piece: piece.end)
        return pieces[first : bisect_left(pieces, end, key=lambda piece: piece.start)]
    first = bisect_left(pieces, start, key=lambda piece: piece.end)
    neighbours = [piece for piece in pieces[first : first + 2] if piece.start <= start]
    return [min(neighbours, key=lambda piece: (piece.locked, piece.enclosed))]
