"""Read the paragraphs of one part of a Word file, as they stand with earlier tracked changes accepted."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass, replace

from bias_agent.formats.package import Element, local_name
from bias_agent.formats.word.paragraphs import CHARACTERS, Inset, Paragraph, Piece
from bias_agent.text.blocks import Cell
from bias_agent.text.masks import OPAQUE

_READ_AS = {**CHARACTERS, "cr": "\n", "ptab": "\t"}
_UNREAD = frozenset({"del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "sectPr", "rt"})
_OBJECTS = frozenset({"drawing", "pict", "object", "AlternateContent"})
_NOTE_MARKS = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
_UNASSESSED = {
    "pic": "picture",
    "imagedata": "picture",
    "textpath": "WordArt text",
    "chart": "chart",
    "relIds": "SmartArt diagram",
    "OLEObject": "embedded object",
    "altChunk": "embedded document",
}
_AS_SPACES = str.maketrans("\r\n", "  ")


@dataclass(frozen=True)
class _Scope:
    label: str
    fields: list[str]  # The instructions of the open fields. One field can span paragraphs.
    holder: Element | None = None
    paragraph: Paragraph | None = None
    locked: bool = False
    enclosed: bool = False
    cell: Cell | None = None
    apart: bool = False


class PartReader:
    """Walks a part once. `paragraphs` holds those with text, in reading order."""

    def __init__(self, root: Element) -> None:
        self._w = root.tag[: root.tag.find("}") + 1]  # Strict and transitional files differ only in this.
        self._counts: Counter[str] = Counter()
        self.paragraphs: list[Paragraph] = []
        self.unassessed: Counter[str] = Counter()
        self.note_marks: dict[tuple[str, str], tuple[int, Element]] = {}  # (kind, id): its number and its mark.
        self._continued: dict[Element, Paragraph] = {}  # For an element, the paragraph that runs on in it.
        self._fields: list[tuple[Paragraph | None, Inset]] = []
        self._tables = 0
        self.opens_with_picture = False

    def read(self, element: Element, label: str = "", holder: Element | None = None) -> None:
        start = len(self.paragraphs)
        self._children(element, _Scope(label, [], holder, apart=bool(label)))
        worded = None
        for paragraph in self.paragraphs[start:]:
            if paragraph.text.strip():
                worded = paragraph
            elif paragraph.pictures and worded:
                worded.pictures.append(worded.length)
            elif paragraph.pictures and not label:
                self.opens_with_picture = True
        self.paragraphs[start:] = [paragraph for paragraph in self.paragraphs[start:] if paragraph.text.strip()]

    def _children(self, element: Element, scope: _Scope) -> None:
        for child in element:
            name = local_name(child)
            if name in _UNREAD:
                continue
            if name in _UNASSESSED:
                self.unassessed[_UNASSESSED[name]] += 1
                if scope.paragraph and _UNASSESSED[name] == "picture":
                    scope.paragraph.pictures.append(scope.paragraph.length)
            if name in _OBJECTS:
                self._object(child, name, scope)
            elif name == "oMath":
                self._add(scope, child, OPAQUE, locked=True)
            elif name and child.tag.startswith(self._w):
                self._word_element(child, name, scope)
            else:
                self._children(child, scope)

    def _word_element(self, element: Element, name: str, scope: _Scope) -> None:
        if name == "t":
            self._add(scope, element, (element.text or "").translate(_AS_SPACES))
        elif name in _READ_AS:
            self._add(scope, element, _READ_AS[name], locked=self._get(element, "type") in ("page", "column"))
        elif name == "p":
            self._paragraph(element, scope)
        elif name == "tbl":
            self._table(element, scope)
        elif name == "txbxContent":
            label = _within(scope.label, self._next("text box", scope))
            self._children(element, _Scope(label, [], scope.holder, apart=scope.apart))
        elif name == "sym":
            self._symbol(element, scope)
        elif name in ("hyperlink", "fldSimple", "sdt", "ruby"):
            first = len(scope.paragraph.barriers) if scope.paragraph else 0
            self._barrier(scope)
            self._children(element, replace(scope, enclosed=True, locked=scope.locked or self._locks(element, name)))
            self._barrier(scope)
            if name == "fldSimple" and (paragraph := scope.paragraph):
                paragraph.insets.append(Inset(paragraph.barriers[first], paragraph.length, []))
        elif name in ("fldChar", "instrText"):
            self._field(element, scope)
        elif name in _NOTE_MARKS:
            self._counts[name] += 1
            self.note_marks[_NOTE_MARKS[name], self._get(element, "id")] = self._counts[name], element
            if scope.paragraph:
                scope.paragraph.insets.append(Inset(scope.paragraph.length, scope.paragraph.length, [element]))
            self._barrier(scope)
        else:
            self._children(element, scope)

    def _symbol(self, element: Element, scope: _Scope) -> None:
        self._barrier(scope)
        if (paragraph := scope.paragraph) and not any(self._text_of(p.element).strip() for p in paragraph.pieces):
            paragraph.symbol = element

    def _paragraph(self, element: Element, scope: _Scope) -> None:
        if (paragraph := self._continued.pop(element, None)) is None:
            self.paragraphs.append(
                paragraph := Paragraph(scope.label, scope.holder, cell=scope.cell, apart=scope.apart)
            )
        paragraph.elements.append(element)
        self._children(element, replace(scope, paragraph=paragraph))
        if paragraph.pieces and (following := self._runs_on(element, paragraph)) is not None:
            self._continued[following] = paragraph
            return
        paragraph.text = "".join(self._text_of(piece.element) for piece in paragraph.pieces)
        if not scope.label and paragraph.text.strip():
            paragraph.label = self._next("paragraph", scope)

    def _runs_on(self, element: Element, paragraph: Paragraph) -> Element | None:
        """The next paragraph, if this one is only its drop cap, or has had its mark deleted."""
        w = self._w
        if (settings := next(element.iterchildren(f"{w}pPr"), None)) is None:
            return None
        drops = any(self._get(frame, "dropCap") in ("drop", "margin") for frame in settings.iterchildren(f"{w}framePr"))
        if not drops and not any(
            len(list(look.iter(f"{w}del", f"{w}moveFrom"))) for look in settings.iterchildren(f"{w}rPr")
        ):
            return None
        following = next(element.itersiblings(f"{w}p", f"{w}tbl", f"{w}sdt"), None)
        if local_name(following) != "p":
            return None
        paragraph.drop_cap = paragraph.length if drops else paragraph.drop_cap
        return following

    def _table(self, table: Element, scope: _Scope) -> None:
        number = self._tables = self._tables + 1
        label = _within(scope.label, self._next("table", scope))
        for row_number, row in enumerate(self._unwrapped(table, "tr"), 1):
            if row.find(f"{self._w}trPr/{self._w}del") is None:
                column = self._columns(row, "trPr", "gridBefore") or 0
                for cell_number, cell in enumerate(self._unwrapped(row, "tc"), 1):
                    place = Cell(number, row_number, column, self._columns(cell, "tcPr", "gridSpan") or 1)
                    self._children(
                        cell, replace(scope, label=f"{label}, row {row_number}, cell {cell_number}", cell=place)
                    )
                    column += place.width

    def _columns(self, element: Element, settings: str, name: str) -> int | None:
        found = (
            child for group in element.iterchildren(self._w + settings) for child in group.iterchildren(self._w + name)
        )
        return next((int(value[:2]) for child in found if (value := self._get(child, "val")).isdecimal()), None)

    def _unwrapped(self, parent: Element, name: str) -> list[Element]:
        """Rows or cells, including those inside content controls."""
        found = []
        for child in parent:
            found += [child] if child.tag == self._w + name else self._unwrapped(child, name)
        return found

    def _object(self, element: Element, name: str, scope: _Scope) -> None:
        self._barrier(scope)
        in_run = local_name(element.getparent()) == "r"
        if in_run and scope.holder is None:
            scope = replace(scope, holder=element)
        if name == "AlternateContent":
            self._alternatives(element, replace(scope, locked=scope.locked or scope.paragraph is not None))
        else:
            self._children(element, scope)

    def _alternatives(self, element: Element, scope: _Scope) -> None:
        """Each branch holds the same content. A paragraph that repeats one of the first branch is its twin."""
        if not len(element):
            return
        start = len(self.paragraphs)
        before = self._counts.copy() if len(element) > 1 else self._counts
        self._children(element[0], scope)
        originals, counts, unassessed = self.paragraphs[start:], self._counts, self.unassessed
        for branch in list(element)[1:]:
            start, self._counts, self.unassessed = len(self.paragraphs), before.copy(), Counter()
            self._children(branch, replace(scope, paragraph=None, fields=[]))
            copies = self.paragraphs[start:]
            del self.paragraphs[start:]
            unmatched: defaultdict[str, deque[Paragraph]] = defaultdict(deque)
            for original in originals:
                unmatched[original.text].append(original)
            for copy in copies:
                (unmatched[copy.text].popleft().twins if unmatched[copy.text] else self.paragraphs).append(copy)
        self._counts, self.unassessed = counts, unassessed

    def _field(self, element: Element, scope: _Scope) -> None:
        self._barrier(scope)
        kind = self._get(element, "fldCharType")
        length = scope.paragraph.length if scope.paragraph else 0
        if kind == "begin":
            self._fields.append((scope.paragraph, Inset(length, length, [])))
        if self._fields:
            self._fields[-1][1].marks.append(element)
        if kind == "end" and self._fields:
            paragraph, inset = self._fields.pop()
            if paragraph and paragraph is scope.paragraph:
                paragraph.insets.append(inset._replace(end=length))
        if kind == "begin":
            scope.fields.append("")
        elif kind == "end" and scope.fields:
            scope.fields.pop()
        elif scope.fields:
            scope.fields[-1] = (scope.fields[-1] + (element.text or "")).lstrip()[:20]

    def _locks(self, element: Element, name: str) -> bool:
        """True if Word would refuse or undo an edit inside this element."""
        if name == "fldSimple":
            return not _is_link(self._get(element, "instr"))
        settings = element.iterfind(f"{self._w}sdtPr/*")
        return name == "ruby" or any(
            local_name(setting) in ("dataBinding", "dropDownList", "comboBox", "date", "showingPlcHdr")
            or self._get(setting, "val") in ("contentLocked", "sdtContentLocked")
            for setting in settings
        )

    def _add(self, scope: _Scope, element: Element, text: str, locked: bool = False) -> None:
        if (paragraph := scope.paragraph) and text:
            locked = locked or scope.locked or local_name(element.getparent()) != "r"
            locked = locked or not all(map(_is_link, scope.fields))
            enclosed = scope.enclosed or bool(scope.fields)
            paragraph.pieces.append(Piece(paragraph.length, paragraph.length + len(text), element, locked, enclosed))

    def _barrier(self, scope: _Scope) -> None:
        if scope.paragraph:
            scope.paragraph.barriers.append(scope.paragraph.length)

    def _text_of(self, element: Element) -> str:
        name = local_name(element)
        return (element.text or "").translate(_AS_SPACES) if name == "t" else _READ_AS.get(name, OPAQUE)

    def _next(self, kind: str, scope: _Scope) -> str:
        """Number things in the body. Inside a cell, a header or a note, the name alone is clearer."""
        if scope.label:
            return kind
        self._counts[kind] += 1
        return f"{kind} {self._counts[kind]}"

    def _get(self, element: Element, attribute: str) -> str:
        return element.get(self._w + attribute, "")


def _within(outer: str, inner: str) -> str:
    return f"{outer}, {inner}" if outer else inner


def _is_link(instruction: str) -> bool:
    """Word computes the text of every other field again."""
    return instruction.lstrip().upper().startswith("HYPERLINK")
