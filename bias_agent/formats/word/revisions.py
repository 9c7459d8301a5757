"""Edit the runs of a paragraph, as tracked changes or directly."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise

from bias_agent.formats.document import Change
from bias_agent.formats.package import Element, local_name, parent_of, set_text
from bias_agent.formats.word.emphasis import Emphasis
from bias_agent.formats.word.paragraphs import CHARACTERS, Paragraph, Piece, touched

AUTHOR = "bias-agent"

_ELEMENTS = {character: name for name, character in CHARACTERS.items()}
_SPECIAL = re.compile(f"(\r\n?|[{''.join(_ELEMENTS)}])")


class Reviser:
    """`ids` yields annotation ids that the file does not use yet."""

    def __init__(self, root: Element, ids: Iterator[int], track: bool) -> None:
        self.w = root.tag[: root.tag.find("}") + 1]
        self.ids = ids
        self._root = root
        self.track = track
        self._fronts: dict[Element, Element] = {}  # For a run: the first of what has been put round or before it.

    def apply(self, paragraph: Paragraph, changes: Sequence[Change]) -> list[tuple[Element, Element]]:
        """Make the changes. Returns the first and last element of each, for comments to span."""
        pieces = self._isolate(paragraph, changes)
        plans = [(change, touched(pieces, change.start, change.end)) for change in changes]
        emphasis = Emphasis(replace(paragraph, pieces=pieces))
        models = {c: emphasis.model_for(c.start, c.replacement) for c in changes if c.start == c.end}
        # Backwards, so that splitting someone else's insertion moves each run once.
        spans = [
            (parent_of(covered[0].element), parent_of(covered[-1].element))
            if change.replacement == paragraph.text[change.start : change.end]
            else self._replace(change, covered, models.get(change))
            for change, covered in reversed(plans)
        ]
        if not self.track:
            for change, covered in plans:
                self.delete([parent_of(piece.element) for piece in covered if change.start < change.end])
        return spans[::-1]

    def delete(self, runs: Sequence[Element]) -> list[Element]:
        """Take runs out. Returns the tracked deletions that now hold them, if changes are tracked."""
        made: list[Element] = []
        for run in runs:
            if not self.track:
                parent_of(run).remove(run)
                continue
            if not made or run.getprevious() is not made[-1]:
                made.append(self.revision("del"))
                run.addprevious(made[-1])
            made[-1].append(run)
            for text in run.iterchildren(f"{self.w}t", f"{self.w}instrText"):
                text.tag = self.w + ("delText" if local_name(text) == "t" else "delInstrText")
        return made

    def element(self, name: str, **attributes: object) -> Element:
        values = {self.w + key: str(value) for key, value in attributes.items()}
        return self._root.makeelement(self.w + name, values)

    def run(self, text: str, model: Element | None = None) -> Element:
        """A run of text with the formatting of `model`."""
        run = self.element("r")
        if model is not None and (formatting := model.find(f"{self.w}rPr")) is not None:
            run.append(formatting := deepcopy(formatting))
            for revision in list(formatting.iterchildren(*(self.w + name for name in ("rPrChange", "ins", "del")))):
                formatting.remove(revision)
        for index, part in enumerate(_SPECIAL.split(text)):
            if index % 2:
                run.append(self.element(_ELEMENTS.get(part, "br")))
            elif part:
                run.append(set_text(self.element("t"), part))
        return run

    def place_after(self, node: Element, new: Element) -> None:
        """Put `new` after `node`, but outside an earlier tracked insertion, which is split round it."""
        while local_name(outer := parent_of(node)) in ("ins", "moveTo"):
            if rest := list(node.itersiblings()):
                second = _empty_copy(outer)
                second.set(f"{self.w}id", str(next(self.ids)))
                outer.addnext(second)
                second.extend(rest)
            node = outer
        node.addnext(new)

    def _replace(self, change: Change, covered: list[Piece], model: Element | None) -> tuple[Element, Element]:
        runs = [parent_of(piece.element) for piece in covered]
        if model is None:
            model = next((run for run in runs if run.findtext(f"{self.w}t", "").strip()), runs[0])
        made: list[Element] = []
        if self.track and change.start < change.end:
            made = self.delete(runs)
            self._fronts[runs[0]] = made[0]
        if change.start == change.end == covered[0].start:
            neighbour = self._fronts.get(runs[0], runs[0])
            made.append(self.insert(self.run(change.replacement, model), neighbour, before=True))
            self._fronts[runs[0]] = made[0]
        elif change.replacement:
            made.append(self.insert(self.run(change.replacement, model), (made or runs)[-1], before=False))
        return (made[0], made[-1]) if made else (runs[0], runs[-1])

    def insert(self, run: Element, neighbour: Element, before: bool) -> Element:
        if not self.track:
            (neighbour.addprevious if before else neighbour.addnext)(run)
            return run
        insertion = self.revision("ins")
        insertion.append(run)
        if before:
            while neighbour.getprevious() is None and local_name(neighbour.getparent()) in ("ins", "moveTo"):
                neighbour = parent_of(neighbour)
            if (previous := neighbour.getprevious()) is None:
                neighbour.addprevious(insertion)
                return insertion
            neighbour = previous
        self.place_after(neighbour, insertion)
        return insertion

    def revision(self, name: str) -> Element:
        # No date, so that the same input always gives the same file.
        return self.element(name, id=next(self.ids), author=AUTHOR)

    def _isolate(self, paragraph: Paragraph, changes: Sequence[Change]) -> list[Piece]:
        """Cut the text at the edges of the changes, and give each touched piece a run of its own."""
        cuts = sorted({edge for change in changes for edge in (change.start, change.end)})
        edited = {piece.start for change in changes for piece in touched(paragraph.pieces, change.start, change.end)}
        pieces: list[Piece] = []
        runs: dict[Element, None] = {}
        for piece in paragraph.pieces:
            if piece.start in edited:
                runs[parent_of(piece.element)] = None
            pieces += self._cut(piece, cuts[bisect_right(cuts, piece.start) : bisect_left(cuts, piece.end)])
        for run in runs:
            self.split(run)
            if self.track:
                self._allow_marks(run)
        return pieces

    def _allow_marks(self, run: Element) -> None:
        """Make a plain-text content control a rich-text one.

        As plain text it can hold no comment, and LibreOffice shows its old and new words run together, unmarked.
        """
        for control in run.iterancestors(f"{self.w}sdt"):
            for plain in control.findall(f"{self.w}sdtPr/{self.w}text"):
                parent_of(plain).remove(plain)

    def _cut(self, piece: Piece, cuts: list[int]) -> list[Piece]:
        if not cuts:
            return [piece]
        text, parts = piece.element.text or "", []
        for start, end in pairwise([piece.start, *cuts, piece.end]):
            element = set_text(self.element("t"), text[start - piece.start : end - piece.start])
            piece.element.addprevious(element)
            parts.append(piece._replace(start=start, end=end, element=element))
        parent_of(piece.element).remove(piece.element)
        return parts

    def split(self, run: Element) -> None:
        formatting = run.find(f"{self.w}rPr")
        for child in reversed([child for child in run if child is not formatting][1:]):
            single = _empty_copy(run)
            run.addnext(single)
            if formatting is not None:
                single.append(deepcopy(formatting))
                for revision in single[0].iterfind(f".//*[@{self.w}author]"):
                    revision.set(f"{self.w}id", str(next(self.ids)))
            single.append(child)


def _empty_copy(element: Element) -> Element:
    return element.makeelement(element.tag, {str(name): str(value) for name, value in element.items()})
