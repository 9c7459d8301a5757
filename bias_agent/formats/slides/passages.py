"""The two things in a deck that hold text, a paragraph and a picture's description, and how each is edited."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from bias_agent.formats.document import Change
from bias_agent.formats.package import Element, local_name, parent_of
from bias_agent.text.blocks import Part


@dataclass
class Passage(ABC):
    """`part` is the file in the package that holds `element`."""

    part: str
    element: Element
    slide: int
    label: str
    role: Part

    @property
    @abstractmethod
    def text(self) -> str: ...

    def accepts(self, change: Change) -> bool:
        return True

    @abstractmethod
    def apply(self, changes: Sequence[Change]) -> None:
        """Make changes that are in order and were accepted."""

    def is_bold(self, offset: int) -> bool:
        return False


@dataclass
class Description(Passage):
    attribute: str

    @property
    def text(self) -> str:
        return self.element.get(self.attribute, "")

    def apply(self, changes: Sequence[Change]) -> None:
        text = self.text
        for start, end, replacement, _ in reversed(changes):
            text = text[:start] + replacement + text[end:]
        self.element.set(self.attribute, text)


@dataclass
class Paragraph(Passage):
    """A `fixed` one is only read: SmartArt keeps a drawn copy of its text, which would fall out of step."""

    fixed: bool = False

    @property
    def text(self) -> str:
        return "".join(map(_text, self._pieces()))

    def accepts(self, change: Change) -> bool:
        """Not in a field or an equation, nor across the edge of a link, unless all of it is deleted."""
        touched = [piece for piece, _, _ in self._touched(change)]
        if self.fixed or not touched or "\n" in change.replacement:
            return False
        runs = [piece for piece in touched if local_name(piece) != "br"]
        if any(local_name(piece) != "r" for piece in runs):
            return False
        return not change.replacement or len({_link(run) for run in runs}) == 1

    def apply(self, changes: Sequence[Change]) -> None:
        """New text takes the look of the first run that it replaces."""
        plans = [(change, self._touched(change)) for change in changes]
        for change, touched in reversed(plans):
            new = change.replacement
            for piece, start, end in touched:
                if (holder := piece.find("{*}t")) is None:
                    self.element.remove(piece)
                else:
                    old = holder.text or ""
                    holder.text, new = old[:start] + new + old[end:], ""
        for piece in self._pieces():
            if not _text(piece):
                self.element.remove(piece)
        body = parent_of(self.element)
        if not self.text.strip() and len(body.findall("{*}p")) > 1:  # Or an empty bullet would be left.
            body.remove(self.element)

    def is_bold(self, offset: int) -> bool:
        looks = (piece.find("{*}rPr") for piece, _, _ in self._touched(Change(offset, offset + 1, "")))
        return any(look is not None and not {look.get("b"), look.get("i")}.isdisjoint(("1", "true")) for look in looks)

    def _pieces(self) -> list[Element]:
        return [child for child in self.element if local_name(child) in ("r", "br", "fld", "m", "AlternateContent")]

    def _touched(self, change: Change) -> list[tuple[Element, int, int]]:
        """The pieces under a change, each with the stretch of it. An insertion goes into the run before it."""
        pieces = self._pieces()
        edges = list(accumulate((len(_text(piece)) for piece in pieces), initial=0))
        spans = list(zip(pieces, edges, edges[1:], strict=False))
        if change.start == change.end:
            spans = [span for span in spans if span[1] <= change.start <= span[2] and local_name(span[0]) == "r"][:1]
        else:
            spans = [span for span in spans if span[1] < change.end and change.start < span[2]]
        return [(piece, max(change.start - start, 0), min(change.end, end) - start) for piece, start, end in spans]


def _text(piece: Element) -> str:
    if local_name(piece) == "br":
        return "\n"
    shown = piece[0] if local_name(piece) == "AlternateContent" and len(piece) else piece
    return "".join(holder.text or "" for holder in shown.iter("{*}t"))


def _link(run: Element) -> tuple[object, ...]:
    link = run.find("{*}rPr/{*}hlinkClick")
    return () if link is None else ("link", *link.attrib.values())
