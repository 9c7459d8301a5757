"""What Word's styles, numbering and type say about the role of a paragraph."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from bias_agent.formats.package import Element, Package, parent_of
from bias_agent.formats.word.paragraphs import Paragraph
from bias_agent.text.blocks import Part

# Built-in styles keep their English names in every language of Word.
_HEADING = re.compile(r"heading ?([1-9])|title")
_LIST = re.compile(r"list(?: bullet| number)?(?: ([2-5]))?")
_MARKERS = {"bullet": "•", "lowerLetter": "a", "upperLetter": "a", "lowerRoman": "i", "upperRoman": "i", "none": ""}
_OFF = ("0", "false", "off", "none")
_BODY_LEVEL = 9
_LONGEST_HEADING = 250  # A heading style on more than this is only a way to get large type.
_LONGEST_CHAIN = 20
_LARGER = 4  # Half-points above the size of most of the text.


class Styles:
    def __init__(self, package: Package, main: str, body: Element) -> None:
        self._w = w = body.tag[: body.tag.find("}") + 1]
        parts = {link.kind: link.target for link in package.relationships(main) if link.target in package}
        styles, numbering = (package.xml(parts[kind]) if kind in parts else [] for kind in ("styles", "numbering"))
        self._styles = {style.get(f"{w}styleId"): style for style in styles if style.tag == f"{w}style"}
        defaults = (part for part in styles if part.tag == f"{w}docDefaults")
        self._size = next((self._value(part, "rPrDefault/rPr/sz") for part in defaults), None)
        formats = {
            part.get(f"{w}abstractNumId"): {
                level.get(f"{w}ilvl"): self._value(level, "numFmt") for level in part.iterchildren(f"{w}lvl")
            }
            for part in numbering
            if part.tag == f"{w}abstractNum"
        }
        lists = (part for part in numbering if part.tag == f"{w}num")
        self._lists = {part.get(f"{w}numId"): formats.get(self._value(part, "abstractNumId"), {}) for part in lists}
        self._inherited = cache(self._inherited_value)

    def roles(self, paragraphs: Sequence[Paragraph]) -> Iterator[Part]:
        sizes = [self._smallest(paragraph) for paragraph in paragraphs]
        amounts: Counter[int] = Counter()
        for paragraph, size in zip(paragraphs, sizes, strict=True):
            amounts[size] += len(paragraph.text)
        usual = max(amounts, key=lambda size: amounts[size], default=0)
        for paragraph, size in zip(paragraphs, sizes, strict=True):
            strong = 0 < usual <= size - _LARGER or self._is_strong(paragraph)
            yield self._role(paragraph)._replace(strong=strong, cell=paragraph.cell, apart=paragraph.apart)

    def _role(self, paragraph: Paragraph) -> Part:
        element = paragraph.elements[-1]
        style = self._value(element, "pPr/pStyle")
        name = (self._inherited(style, "name") or style or "").lower()

        def setting(path: str) -> str:
            return self._value(element, path) or self._inherited(style, path) or ""

        named, outline = _HEADING.fullmatch(name), setting("pPr/outlineLvl")
        level = int(named[1] or 0) - 1 if named else int(outline) if outline.isdecimal() else _BODY_LEVEL
        if level < _BODY_LEVEL and len(paragraph.text) <= _LONGEST_HEADING:
            return Part(0, 0, "heading", level + 1)
        if name == "caption":
            return Part(0, 0, "caption")
        number, depth = setting("pPr/numPr/numId"), setting("pPr/numPr/ilvl")[:1] or "0"
        listed = _LIST.fullmatch(name)
        if number == "0" or not (number or listed) or not depth.isdecimal():
            indent = len(paragraph.text) - len(paragraph.text.lstrip(" ")) - 1
            return Part(0, 0) if paragraph.symbol is None else Part(0, 0, "item", max(indent, 0) // 2, "•")
        marker = _MARKERS.get(self._lists.get(number, {}).get(depth) or "bullet", "1")
        return Part(0, 0, "item", int(depth) or (int(listed[1] or 1) - 1 if listed else 0), marker or "•")

    def _is_strong(self, paragraph: Paragraph) -> bool:
        def is_on(run: Element, path: str) -> bool:
            return (self._look(paragraph, run, path) or "0") not in _OFF

        return all(is_on(run, "rPr/b") or is_on(run, "rPr/u") for run in _worded_runs(paragraph))

    def _smallest(self, paragraph: Paragraph) -> int:
        sizes = (self._look(paragraph, run, "rPr/sz") or self._size or "" for run in _worded_runs(paragraph))
        return min((int(size[:4]) for size in sizes if size.isdecimal()), default=0)

    def _look(self, paragraph: Paragraph, run: Element, path: str) -> str | None:
        own = self._value(run, path) or self._inherited(self._value(run, "rPr/rStyle"), path)
        return own or self._inherited(self._value(paragraph.elements[-1], "pPr/pStyle") or "Normal", path)

    def _inherited_value(self, name: str | None, path: str) -> str | None:
        for _ in range(_LONGEST_CHAIN):
            if name is None or (style := self._styles.get(name)) is None:
                break
            if value := self._value(style, path):
                return value
            name = self._value(style, "basedOn")
        return None

    def _value(self, element: Element, path: str) -> str | None:
        """The `val` of the setting at a path below an element. A switch that has none is on."""
        for name in path.split("/"):
            found = next(element.iterchildren(self._w + name), None)
            if found is None:
                return None
            element = found
        return element.get(f"{self._w}val", "1")


def _worded_runs(paragraph: Paragraph) -> Iterator[Element]:
    for piece in paragraph.pieces:
        if any(map(str.isalpha, paragraph.text[piece.start : piece.end])):
            yield parent_of(piece.element)
