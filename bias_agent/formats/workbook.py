"""XLSX: each text cell is a passage. Only the edited strings are patched, so all else in the file survives."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from bias_agent.formats.cells import MAX_CELL_LENGTH, escape_xlsx, unescape_xlsx
from bias_agent.formats.document import Change, PassageDocument, Place, has_letters
from bias_agent.formats.limits import too_long
from bias_agent.formats.package import Element, Package, local_name, serialise, set_text
from bias_agent.formats.sources import Passage
from bias_agent.settings import MAX_TEXT_LENGTH
from bias_agent.text.blocks import Cell, Part
from bias_agent.text.decoding import splice
from bias_agent.text.tables import HEADER_SEARCH, choose_columns

_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_DRAWN = {"pic": "picture", "chart": "chart", "txBody": "text box or shape"}


class _Cell(NamedTuple):
    sheet: str
    part: str
    index_in_part: int
    row: int
    column: int
    text: str  # Empty for a number or a formula.


class WorkbookDocument(PassageDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._package = package = Package(data, "XLSX")
        main, workbook = package.main_part("workbook")
        links = {link.id: link for link in package.relationships(main)}
        self._strings_part = next((link.target for link in links.values() if link.kind == "sharedStrings"), None)
        strings = [_text(item) for item in _SharedStrings(package, self._strings_part).items]
        self._headings: set[tuple[str, int, int]] = set()
        self._found: Counter[str] = Counter()
        sheets = []
        for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
            link = links.get(next((str(value) for key, value in sheet.items() if str(key).endswith("}id")), ""))
            if link is None:
                raise package.damaged(f"the sheet {sheet.get('name')!r} is missing")
            sheets.append(list(self._read_cells(sheet.get("name", ""), link.target, strings)))
            self._read_attachments(link.target)
        self._cells = [cell for cells in (_in_columns(sheets, columns) if columns else sheets) for cell in cells]
        self._cells = [cell for cell in self._cells if has_letters(cell.text)]
        if sum(len(cell.text) for cell in self._cells) > MAX_TEXT_LENGTH:
            raise too_long()  # Before joining: one shared string can fill a million cells.
        numbers = {part: number for number, part in enumerate(dict.fromkeys(cell.part for cell in self._cells))}
        places = (Cell(numbers[cell.part], cell.row, cell.column) for cell in self._cells)
        # Chosen columns come without their heads, so each cell stands alone.
        roles = (Part(0, 0, apart=True) if columns else Part(0, 0, cell=place) for place in places)
        self._join((cell.text for cell in self._cells), roles)
        for thing, number in self._found.items():
            self._note(number, thing)

    def _read_cells(self, sheet: str, part: str, strings: list[str]) -> Iterator[_Cell]:
        index = row_number = 0
        for row in self._package.xml(part).iterfind("{*}sheetData/{*}row"):
            row_number = int(given) if (given := row.get("r", "")).isdecimal() else row_number + 1
            column = 0
            for cell in row.iterchildren("{*}c"):
                column = _position(cell.get("r", ""))[1] or column + 1
                if len(cell):
                    try:
                        yield _Cell(sheet, part, index, row_number, column, self._value(cell, strings))
                    except (ValueError, IndexError) as error:
                        raise self._package.damaged(
                            f"{sheet}!{_letters(column)}{row_number} has lost its text"
                        ) from error
                index += 1

    def _value(self, cell: Element, strings: list[str]) -> str:
        kind = cell.get("t")
        if kind not in ("s", "inlineStr", "str"):
            return ""
        if cell.find("{*}f") is not None:
            self._found["text formula"] += 1
            return ""
        if kind == "inlineStr":
            return "".join(map(_text, cell.iterchildren("{*}is")))
        value = cell.findtext("{*}v") or ""
        return strings[int(value)] if kind == "s" and value else unescape_xlsx(value)

    def _read_attachments(self, part: str) -> None:
        for link in self._package.relationships(part):
            if link.kind not in ("drawing", "comments", "table") or link.target not in self._package:
                continue
            root = self._package.xml(link.target)
            if link.kind == "drawing":
                self._found.update(_DRAWN[name] for name in map(local_name, root.iter()) if name in _DRAWN)
            elif link.kind == "comments":
                self._found["cell note"] += len(root.findall(".//{*}comment"))
            elif root.get("headerRowCount") != "0":
                row, first = _position(root.get("ref", ""))
                width = len(root.findall(".//{*}tableColumn"))
                self._headings.update((part, row, column) for column in range(first, first + width))

    def _place(self, index: int, offset: int) -> Place:
        cell = self._cells[index]
        return Place(cell.row, cell.column, f"{cell.sheet}!{_letters(cell.column)}{cell.row}")

    def _fits_passage(self, index: int, change: Change) -> bool:
        """The heading of an Excel table is also its column's name, which formulas use."""
        cell = self._cells[index]
        length = len(cell.text) + len(change.replacement) - (change.end - change.start)
        return (cell.part, cell.row, cell.column) not in self._headings and length <= MAX_CELL_LENGTH

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        by_part: defaultdict[str, dict[int, list[Change]]] = defaultdict(dict)
        for index, local in self._by_passage(changes).items():
            by_part[self._cells[index].part][self._cells[index].index_in_part] = local
        strings = _SharedStrings(self._package, self._strings_part)
        parts = {}
        for part, edits in by_part.items():
            root = self._package.xml(part)
            for index, cell in enumerate(root.iterfind("{*}sheetData/{*}row/{*}c")):
                if index in edits:
                    _edit(_own_texts(cell, strings), edits[index])
            parts[part] = serialise(root)
        return self._package.replace(parts | strings.parts())


class _SharedStrings:
    def __init__(self, package: Package, name: str | None) -> None:
        self._name = name or ""
        self._root = package.xml(name) if name and name in package else None
        self.items = [] if self._root is None else list(self._root.iterchildren("{*}si"))
        self._grown = False

    def copy(self, number: int) -> tuple[int, Element]:
        """Append a copy of a string, for one cell to have to itself."""
        item = deepcopy(self.items[number])
        self.items[-1].addnext(item)
        self.items.append(item)
        self._grown = True
        return len(self.items) - 1, item

    def parts(self) -> dict[str, bytes]:
        if self._root is None or not self._grown:
            return {}
        if self._root.get("uniqueCount"):
            self._root.set("uniqueCount", str(len(self.items)))
        return {self._name: serialise(self._root)}


def _own_texts(cell: Element, strings: _SharedStrings) -> list[Element]:
    """The elements that hold a cell's text and no other cell's."""
    if cell.get("t") == "inlineStr":
        return [text for item in cell.iterchildren("{*}is") for text in _texts(item)]
    value = next(cell.iterchildren("{*}v"))
    if cell.get("t") == "str":
        return [value]
    number, item = strings.copy(int(value.text or ""))
    value.text = str(number)
    return _texts(item)


def _edit(elements: list[Element], changes: list[Change]) -> None:
    """Edit rich text run by run. Each run's source offsets are set apart by a gap of one."""
    passage, runs, start = Passage(), {}, 0
    for element in elements:
        text = unescape_xlsx(element.text or "")
        if text:
            runs[start] = element, text
            passage.add(text, start)
            start += len(text) + 1
    waiting = passage.splices(changes, str)[::-1]
    for start, (element, text) in runs.items():
        own = []
        while waiting and waiting[-1][0] <= start + len(text):
            first, last, new = waiting.pop()
            own.append((first - start, last - start, new))
        if own:
            set_text(element, escape_xlsx(splice(text, own)))


def _texts(item: Element) -> list[Element]:
    """The text elements of a string, without its phonetic guides."""
    return [text for text in item.iter("{*}t") if local_name(text.getparent()) != "rPh"]


def _text(item: Element) -> str:
    return "".join(unescape_xlsx(text.text or "") for text in _texts(item))


def _in_columns(sheets: list[list[_Cell]], columns: Sequence[str]) -> Iterator[list[_Cell]]:
    """The cells below the named headings, in each sheet that has any of them."""
    heads, numbers = [], []
    for cells in sheets:
        rows = islice(groupby(cells, key=lambda cell: cell.row), HEADER_SEARCH)
        texts = {number: {cell.column: cell.text or "0" for cell in row} for number, row in rows}
        heads.append([[row.get(column, "") for column in range(1, max(row) + 1)] for row in texts.values()])
        numbers.append(list(texts))
    for cells, rows_at, (header, chosen) in zip(sheets, numbers, choose_columns(heads, columns), strict=True):
        yield [cell for cell in cells if cell.column - 1 in chosen and cell.row > rows_at[header]]


def _position(reference: str) -> tuple[int, int]:
    """The row and column of a reference such as B4, or zeros."""
    if not (found := _REFERENCE.match(reference)):
        return 0, 0
    return int(found[2]), sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(found[1])))


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column else ""
