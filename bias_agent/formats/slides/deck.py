"""Walk a deck in reading order: on each slide the title, the other shapes, then the notes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from bias_agent.formats import limits
from bias_agent.formats.limits import Unreadable
from bias_agent.formats.package import Element, Package, local_name
from bias_agent.formats.slides.passages import Description, Paragraph, Passage
from bias_agent.text.blocks import DESCRIPTION, Cell, Part

_TITLES = ("title", "ctrTitle")
_COMPUTED = ("sldNum", "dt", "sldImg")
_FILE_NAME = re.compile(r"(?i).*\.(png|jpe?g|gif|bmp|tiff?|[ew]mf|svg|webp)")  # What programs put for a description.


class Deck:
    """`roots` are the parsed parts, by name."""

    def __init__(self, package: Package) -> None:
        self._package, self._tables = package, count()
        self.roots: dict[str, Element] = {}
        self.passages: list[Passage] = []
        self.pictures: list[int] = []  # For each, the number of the passage that follows it.
        self.unassessed: Counter[str] = Counter()
        main, presentation = package.main_part("presentation")
        targets = {link.id: link.target for link in package.relationships(main)}
        listed = presentation.findall("{*}sldIdLst/{*}sldId")
        if len(listed) > limits.MAX_PAGES:
            raise Unreadable(f"the file has more than the limit of {limits.MAX_PAGES:,} slides; split it")
        for self._slide, entry in enumerate(listed, 1):
            if not (name := targets.get(_reference(entry, "id"))):
                raise package.damaged(f"slide {self._slide} is missing")
            self._read(name, f"slide {self._slide}", notes=False)
            for link in package.relationships(name):
                if link.kind == "notesSlide":
                    self._read(link.target, f"slide {self._slide}, notes", notes=True)

    def _read(self, name: str, label: str, notes: bool) -> None:
        if name in self.roots:
            return
        self._part, self._label, self._in_notes = name, label, notes
        self.roots[name] = root = self._package.xml(name)
        shapes = [shape for tree in root.iterfind("{*}cSld/{*}spTree") for shape in _shapes(tree)]
        titled = any(_placeholder(shape) in _TITLES and "".join(map(str, shape.itertext())).strip() for shape in shapes)
        first = len(self.passages)
        for shape in sorted(shapes, key=lambda shape: _placeholder(shape) not in _TITLES):
            self._shape(shape)
        if not (titled or notes) and self.passages[first:]:
            self._head(self.passages[first])

    def _head(self, passage: Passage) -> None:
        """On a slide made of text boxes, a short first line is the title."""
        text = passage.text.strip()
        if passage.role.kind == "paragraph" and not passage.role.apart and len(text) < 80 and text[-1] not in ".!?,":
            passage.role = Part(0, 0, "heading", 1)

    def _shape(self, shape: Element) -> None:
        kind = _placeholder(shape)
        if kind in _COMPUTED:
            return
        for paragraph in shape.iterfind("{*}txBody/{*}p"):
            self._add(Paragraph(self._part, paragraph, self._slide, self._label, self._role(paragraph, kind)))
        if local_name(shape) == "pic":
            self.unassessed["picture"] += 1
            self.pictures.append(len(self.passages))
        for graphic in shape.iterfind("{*}graphic/{*}graphicData/*"):
            if local_name(graphic) == "tbl":
                self._table(graphic)
            elif not (local_name(graphic) == "relIds" and self._diagram(graphic)):
                self.unassessed["chart" if local_name(graphic) == "chart" else "embedded object"] += 1
        for names in shape.iterfind("*/{*}cNvPr"):
            for attribute in ("title", "descr"):
                if not _FILE_NAME.fullmatch(names.get(attribute, "")):
                    label = f"{self._label}, picture description"
                    self._add(Description(self._part, names, self._slide, label, DESCRIPTION, attribute))

    def _role(self, paragraph: Element, placeholder: str | None) -> Part:
        if placeholder in _TITLES:
            return Part(0, 0, "heading", 1)
        if placeholder in ("ftr", "hdr"):
            return Part(0, 0, apart=True)
        looks = [run.find("{*}rPr") for run in paragraph.iterfind("{*}r") if run.findtext("{*}t", "").strip()]
        strong = bool(looks) and all(look is not None and look.get("b") in ("1", "true") for look in looks)
        settings = paragraph.find("{*}pPr")
        bullets = {local_name(child): child for child in (() if settings is None else settings)}
        inherits = placeholder in ("body", "obj") and not self._in_notes
        if "buNone" in bullets or not (inherits or bullets.keys() & {"buChar", "buAutoNum", "buBlip"}):
            return Part(0, 0, strong=strong)
        level = "0" if settings is None else settings.get("lvl", "0")
        scheme = bullets["buAutoNum"].get("type", "arabic")[:5] if "buAutoNum" in bullets else ""
        marker = {"": "•", "alpha": "a", "roman": "i"}.get(scheme, "1")
        return Part(0, 0, "item", int(level) if level.isdecimal() else 0, marker, strong)

    def _table(self, table: Element) -> None:
        number = next(self._tables)
        for row, cells in enumerate(table.iterfind("{*}tr")):
            for column, cell in enumerate(cells.iterfind("{*}tc")):
                span = cell.get("gridSpan", "1")
                place = Cell(number, row, column, min(int(span), 100) if span.isdecimal() else 1)
                label = f"{self._label}, row {row + 1}, cell {column + 1}"
                for paragraph in cell.iterfind("{*}txBody/{*}p"):
                    self._add(Paragraph(self._part, paragraph, self._slide, label, Part(0, 0, "cell", cell=place)))

    def _diagram(self, ids: Element) -> bool:
        targets = {link.id: link.target for link in self._package.relationships(self._part)}
        name = targets.get(_reference(ids, "dm"), "")
        if name not in self._package:
            return False
        role, label = Part(0, 0, "item", 0, "•"), f"{self._label}, diagram"
        for paragraph in self._package.xml(name).iterfind(".//{*}t/{*}p"):
            self._add(Paragraph(name, paragraph, self._slide, label, role, fixed=True))
        return True

    def _add(self, passage: Passage) -> None:
        if passage.text.strip():
            self.passages.append(passage)


def _shapes(group: Element) -> Iterator[Element]:
    for child in group:
        name = local_name(child)
        if name == "AlternateContent" and len(child):
            yield from _shapes(child[0])
        elif name in ("sp", "pic", "graphicFrame", "cxnSp", "grpSp"):
            yield child
            yield from _shapes(child) if name == "grpSp" else ()


def _placeholder(shape: Element) -> str | None:
    found = shape.find("*/{*}nvPr/{*}ph")
    return None if found is None else found.get("type", "obj")


def _reference(element: Element, name: str) -> str:
    """A relationship's id. Its namespace differs between the strict and the usual kind of file."""
    return next((str(value) for key, value in element.attrib.items() if str(key).endswith(f"}}{name}")), "")
