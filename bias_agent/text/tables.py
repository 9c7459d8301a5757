"""The shape of a table: its header, its columns and, for CSV, its separator and records."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from bias_agent.errors import Unreadable
from bias_agent.settings import MAX_TEXT_LENGTH

HEADER_SEARCH = 50  # The header lies within this many rows that are not empty.
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)
_SPACING = re.compile(r"[\s_\-\ufeff\u200b]+")


class Record(NamedTuple):
    """A CSV record: its first line, its cells, its source text, and why it could not be parsed."""

    line: int
    cells: list[str]
    source: str
    error: str | None = None


@lru_cache(maxsize=1024, typed=True)
def name_key(name: object) -> str:
    """Column names match in any case, and whether their words are parted by spaces, hyphens or underscores."""
    return _SPACING.sub(" ", str(name)).strip().casefold()


def filled(cells: Iterable[object]) -> int:
    return sum(1 for cell in cells if cell is not None and str(cell).strip())


def count_names(cells: Iterable[object], names: Iterable[str]) -> int:
    return len(set(map(name_key, names)).intersection(map(name_key, cells)))


def find_header(rows: Sequence[Sequence[object]], names: Sequence[str] = ()) -> int:
    """The index of the row with most of `names`, or else of the first row as wide as the table."""
    widths = [filled(row) for row in rows]
    usual = max(Counter(widths).most_common(), key=lambda pair: (pair[1], pair[0]))[0]
    likely = next(index for index, width in enumerate(widths) if width >= usual)
    counts = [count_names(row, names) for row in rows]
    if not max(counts) or counts[likely] == max(counts):
        return likely
    best = counts.index(max(counts))
    return likely if best > likely and _names_are_data(rows, best, names) else best


def _names_are_data(rows: Sequence[Sequence[object]], index: int, names: Sequence[str]) -> bool:
    """Whether a row's names go on down their columns, as "English" does under a heading that we do not know."""
    others = [row for row in rows[index + 1 :] if row != rows[index]]
    named = [column for column, cell in enumerate(rows[index]) if count_names([cell], names)]
    return all(any(count_names(row[column : column + 1], names) for row in others) for column in named)


def choose_columns(tables: Sequence[Sequence[Sequence[str]]], names: Sequence[str]) -> list[tuple[int, set[int]]]:
    """For the first rows of each table: the index of its header, and the indexes of the named columns in it."""
    indexes = [find_header(rows, names) if rows else 0 for rows in tables]
    headers = [rows[index] if rows else [] for rows, index in zip(tables, indexes, strict=True)]
    headings = [heading for header in headers for heading in header]
    if unknown := [name for name in names if not count_names(headings, [name])]:
        raise no_column(unknown, [heading for heading in headings if any(map(str.isalpha, heading))])
    return [
        (index, {column for column, heading in enumerate(header) if count_names([heading], names)})
        for index, header in zip(indexes, headers, strict=True)
    ]


def no_column(wanted: Iterable[str], header: Iterable[object]) -> Unreadable:
    choices = [str(name).strip()[:40] for name in dict.fromkeys(header) if filled([name])]
    listed = ", ".join(choices[:30]) + (", …" if len(choices) > 30 else "")
    *others, last = map(repr, wanted)
    names = f"{', '.join(others)} or {last}" if others else last
    return Unreadable(f"no column named {names}; the columns are: {listed or 'none'}")


def read_records(lines: Iterable[str], names: Sequence[str] = ()) -> tuple[str, Iterator[Record]]:
    """The separator of a CSV file, and its records, empty ones included."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT_LENGTH))
    lines = iter(lines)
    head = list(islice(lines, 4 * HEADER_SEARCH))
    if head and (declared := _SEPARATOR_LINE.match(head[0])) and declared[1] not in '" \r':
        return declared[1], chain([Record(1, [], head[0])], _records(chain(head[1:], lines), declared[1], 2))
    separator = max(",;\t|", key=lambda candidate: _fitness(head, candidate, names))
    return separator, _records(chain(head, lines), separator)


def _fitness(head: list[str], separator: str, names: Sequence[str]) -> tuple[int, bool, float, int]:
    records = list(_records(iter(head), separator))
    rows = [record for record in records if filled(record.cells)][:HEADER_SEARCH]
    if not rows:
        return 0, False, 0, 0
    index = find_header([row.cells for row in rows], names)
    header, width = rows[index], len(rows[index].cells)
    fitting = sum(min(width, 2) <= len(row.cells) <= width for row in rows[index:])
    share = fitting / (len(rows) - index + sum(bool(record.error) for record in records))
    if width > 1 and _is_prose(header.source, separator):
        share = 0
    return count_names(header.cells, names), width > 1 and share > 0.5, share - index / (2 * len(rows)), width


def _is_prose(line: str, separator: str) -> bool:
    """True for a sentence in a single column, which its own commas would cut into cells."""
    spaced = line.count(separator) == line.count(f"{separator} ")
    return spaced and (line.rstrip().endswith((".", "?", "!", "”")) or line.count(" ") > 3 * line.count(separator))


def _records(lines: Iterator[str], separator: str, number: int = 1) -> Iterator[Record]:
    """After a broken record, reading resumes on its second line, so that a stray quote costs one row."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=True):
                yield Record(number, cells, "".join(taken))
                number += len(taken)
                taken.clear()
            return
        except csv.Error as error:
            cause = "a cell is too long" if "limit" in str(error) else "a quotation mark is not closed, or not doubled"
            yield Record(number, [], taken[0], cause)
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()
