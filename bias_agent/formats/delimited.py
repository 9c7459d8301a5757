"""CSV and TSV: each text cell is a passage, edited where it stands in the source."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from bias_agent.formats.cells import looks_like_formula
from bias_agent.formats.document import Change, Place, has_letters
from bias_agent.formats.limits import Unreadable
from bias_agent.formats.sources import Passage, SourceDocument
from bias_agent.text.blocks import Cell, Part
from bias_agent.text.decoding import Decoded, Splice, splice
from bias_agent.text.tables import HEADER_SEARCH, Record, choose_columns, filled, read_records

_FORMULA = re.compile(r"=(?![=>\s])")


class DelimitedDocument(SourceDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._source = Decoded(data)
        self._separator, records = read_records(io.StringIO(self._source.text, newline=""), columns)
        rows: list[tuple[int, Record]] = []
        offset = 0
        for record in records:
            if record.error:
                raise Unreadable(f"line {record.line}: {record.error}")
            if filled(record.cells):
                rows.append((offset, record))
            offset += len(record.source)
        chosen = None
        if columns and rows:
            [(header, chosen)] = choose_columns([[record.cells for _, record in rows[:HEADER_SEARCH]]], columns)
            rows = rows[header + 1 :]

        passages, roles = [], []
        self._cells: list[tuple[int, bool]] = []  # The column of each passage, and whether it is in quotes.
        for offset, record in rows:
            for column, value, start, quoted in _cells(record):
                if (chosen is None or column in chosen) and has_letters(value) and not _FORMULA.match(value):
                    passages.append(_passage(value, offset + start, quoted))
                    self._cells.append((column, quoted))
                    roles.append(Part(0, 0, apart=True) if columns else Part(0, 0, cell=Cell(0, record.line, column)))
        self._keep(passages, roles)

    def _place(self, index: int, offset: int) -> Place:
        place = super()._place(index, offset)
        return place._replace(label=f"{place.label}, cell {self._cells[index][0] + 1}")

    def _fits_passage(self, index: int, change: Change) -> bool:
        """An edit must not turn a text cell into one that a spreadsheet would run."""
        value = self._passages[index]
        opening = value[: min(change.start, 80)] + change.replacement + value[change.end : change.end + 80]
        return looks_like_formula(value) or not looks_like_formula(opening)

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        splices: list[Splice] = []
        for index, local in self._by_passage(changes).items():
            passage, quoted = self._mapped[index], self._cells[index][1]
            if quoted:
                splices += passage.splices(local, _doubled)
            elif self._needs_quotes(new := splice(passage.text, [change[:3] for change in local]), local):
                splices.append((passage.in_source(0), passage.in_source(passage.length), f'"{_doubled(new)}"'))
            else:
                splices += passage.splices(local, str)
        return self._source.encode(splices)

    def _needs_quotes(self, value: str, changes: list[Change]) -> bool:
        added = "".join(change.replacement for change in changes)
        return value[:1] in ('"', " ", "") or any(mark in added for mark in (self._separator, '"', "\r", "\n"))


def _cells(record: Record) -> Iterator[tuple[int, str, int, bool]]:
    """Each cell's column and value, where the value starts in the record's source, and whether it is in quotes."""
    position = 0
    for column, value in enumerate(record.cells):
        while record.source.startswith(" ", position):
            position += 1
        quoted = record.source.startswith('"', position)
        yield column, value, position + quoted, quoted
        position += len(value) + 1 + (value.count('"') + 2 if quoted else 0)


def _passage(value: str, start: int, quoted: bool) -> Passage:
    passage = Passage()
    for number, part in enumerate(value.split('"') if quoted else [value]):
        if number:
            passage.add('"', start, start + 2)
            start += 2
        passage.add(part, start)
        start += len(part)
    return passage


def _doubled(text: str) -> str:
    return text.replace('"', '""')
