"""Read CSV, TSV, XLSX, JSON and JSONL files as rows of named values."""

import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from bias_agent.formats.cells import NoValue
from bias_agent.formats.json_values import Repeating, is_json_lines, parse_json, trim_line
from bias_agent.formats.limits import Unreadable, UnsupportedFormat, naming, read_bytes
from bias_agent.text.decoding import Decoded, read_lines
from bias_agent.text.tables import (
    HEADER_SEARCH,
    count_names,
    filled,
    find_header,
    name_key,
    no_column,
    read_records,
)

_HALF_PAIR_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


class Row(NamedTuple):
    """`number` counts data rows from 1; `place` says where the row is ("line 7"); `error` why it is unusable."""

    number: int
    place: str
    values: dict[str, Any]
    error: str | None = None


_Entry = tuple[str, dict[str, Any], str | None]  # A row without its number.
_Cells = tuple[str, Sequence[Any], str | None]


def read_rows(path: str | os.PathLike[str], expect: Sequence[str] = (), *, needs: Sequence[str] = ()) -> Iterator[Row]:
    """Stream the rows of a file. Empty rows are passed over, and a bad row does not stop the rest.

    A table's header is the row with most of the names in `expect`; it is an error if it has none of them.
    Names that match `expect` in any case come back in its spelling. `needs` are those of `expect` of which a
    table must have one. A workbook gives each sheet that does; without them, each that matches as well as the best.
    """
    path = Path(path)
    table, workbook = partial(_csv, needs=needs), partial(_xlsx, needs=needs)
    readers: dict[str, Callable[[Path, Sequence[str]], Iterator[_Entry]]]
    readers = {".csv": table, ".tsv": table, ".xlsx": workbook, ".json": _json, ".jsonl": _jsonl, ".ndjson": _jsonl}
    with naming(path):
        path.stat()
        if (reader := readers.get(path.suffix.lower())) is None:
            raise UnsupportedFormat(f"{path}: rows are read from .csv, .tsv, .xlsx, .json and .jsonl files")
        for number, entry in enumerate(reader(path, expect), 1):
            yield Row(number, *entry)


def _csv(path: Path, expect: Sequence[str], needs: Sequence[str]) -> Iterator[_Entry]:
    _, records = read_records(read_lines(path), expect)
    rows = ((f"line {r.line}", r.cells, r.error) for r in records if r.error or "".join(r.cells).rstrip("\x1a").strip())
    return _table(rows, expect, needs, separated=True)


def _xlsx(path: Path, expect: Sequence[str], needs: Sequence[str]) -> Iterator[_Entry]:
    """A hidden sheet is read only if no other will do. With no names to go by, only the first sheet is."""
    from bias_agent.formats.sheet_rows import read_sheets

    sheets: list[tuple[tuple[int, bool], Iterator[_Cells]]] = []
    for visible, sheet in read_sheets(read_bytes(path)):
        rows: Iterator[_Cells] = ((place, cells, None) for place, cells in sheet if filled(cells))
        if head := list(islice(rows, HEADER_SEARCH)):
            header = head[find_header([cells for _, cells, _ in head], expect)][1]
            fit = min(count_names(header, needs), 1) if needs else count_names(header, expect)
            sheets.append(((fit, visible), chain(head, rows)))
    best = max((rank for rank, _ in sheets), default=(0, False))
    for rows in islice((rows for rank, rows in sheets if rank == best), None if best[0] else 1):
        yield from _table(rows, expect, needs, separated=False)


def _table(rows: Iterator[_Cells], expect: Sequence[str], needs: Sequence[str], *, separated: bool) -> Iterator[_Entry]:
    """A cell beyond the header means a cut sentence in `separated` text, but only a side note in a sheet."""
    head = list(islice(rows, HEADER_SEARCH))
    if not head:
        return
    index = find_header([cells for _, cells, _ in head], expect)
    place, header, error = head[index]
    if error:
        raise Unreadable(f"{place}: {error}")
    if expect and not count_names(header, needs or expect):
        raise no_column(needs or expect, header)
    names = _column_names(header, expect, place)
    for place, cells, error in chain(head[index + 1 :], rows):
        if separated and len(cells) > len(names) and filled(cells[len(names) :]):
            error = f"{len(cells)} cells, but the header has {len(names)}; put quotes round text with a separator in it"
        values = dict(zip(names, chain(cells, [""] * (len(names) - len(cells))), strict=False))
        values.pop("", None)
        for name, value in () if separated else values.items():
            if isinstance(value, NoValue):
                values[name] = ""
                error = error or (f"{name!r} {value.cause}" if name in (needs or expect or values) else None)
        yield place, values, error


def _column_names(header: Sequence[Any], expect: Sequence[str], place: str) -> list[str]:
    spelling = {name_key(name): name for name in expect}
    names: dict[str, None] = {}
    columns = []
    for number, cell in enumerate(header, 1):
        name = spelling.get(name_key(cell), str(cell).strip())
        if name in names and name in expect:
            raise Unreadable(f"{place}: two columns are named {name!r}; rename one")
        columns.append(f"{name} ({number})" if name and name in names else name)
        names[name] = None
    return columns


def _jsonl(path: Path, expect: Sequence[str]) -> Iterator[_Entry]:
    lines = read_lines(path)
    first = next(lines, "")
    if first.strip() == "[":  # A JSON list under the wrong extension.
        return _json(path, expect)
    return _json_lines(chain([first], lines), expect)


def _json_lines(lines: Iterable[str], expect: Sequence[str]) -> Iterator[_Entry]:
    spelling = {name_key(name): name for name in expect}
    for number, line in enumerate(lines, 1):
        if line := trim_line(line):
            try:
                item = parse_json(line, one_line=True)
            except Unreadable as error:
                yield f"line {number}", {}, str(error)
            else:
                yield _item(f"line {number}", item, spelling, bool(_HALF_PAIR_ESCAPE.search(line)))


def _json(path: Path, expect: Sequence[str]) -> Iterator[_Entry]:
    text = Decoded(read_bytes(path)).text
    if not text.strip():
        return
    if is_json_lines(text):
        yield from _json_lines(io.StringIO(text), expect)
        return
    spelling = {name_key(name): name for name in expect}
    suspect = bool(_HALF_PAIR_ESCAPE.search(text))
    data = _collection(parse_json(text), expect)
    if isinstance(data, list):
        for number, item in enumerate(data, 1):
            yield _item(f"item {number}", item, spelling, suspect)
    else:
        for key, item in data.pairs if isinstance(data, Repeating) else data.items():
            place, values, problem = _item(f"item {key!r}", item, spelling, suspect)
            yield place, {"id": key, **values}, problem


def _collection(data: Any, expect: Sequence[str]) -> list[Any] | dict[str, Any]:
    """The list of items in a JSON value, or the object that holds them by id."""
    if isinstance(data, list):
        return data
    if not isinstance(data, dict):
        raise Unreadable('expected a list, {"items": [...]} or an object keyed by id')
    if isinstance(data, Repeating) and any(key == data.key and isinstance(item, list) for key, item in data.pairs):
        raise Unreadable(f"{data.key!r} is given twice; join the two lists")
    for key, value in data.items():
        if name_key(key) == "items" and isinstance(value, list | dict):
            return value
    if count_names((key for key, value in data.items() if isinstance(value, str)), [*expect, "text"]):
        return [data]
    nested = [value for value in data.values() if isinstance(value, list | dict)]
    return nested[0] if len(nested) == 1 and isinstance(nested[0], list) else data


def _item(place: str, item: Any, spelling: dict[str, str], suspect: bool) -> _Entry:
    if suspect and _has_half_pair(item):
        return place, {}, "the text holds half of a Unicode surrogate pair"
    if isinstance(item, str):
        return place, {"text": item}, None
    if not isinstance(item, dict):
        return place, {}, "expected an object or a string"
    if isinstance(item, Repeating):
        return place, {}, f"{item.key!r} is given twice, with different values"
    values: dict[str, Any] = {}
    for key, value in item.items():
        name = spelling.get(key) or spelling.get(name_key(key)) or key
        values[key if name in item else name] = value
    return place, values, None


def _has_half_pair(item: Any) -> bool:
    if isinstance(item, dict):
        item = [*item, *item.values()]
    if isinstance(item, list):
        return any(map(_has_half_pair, item))
    return isinstance(item, str) and bool(re.search("[\ud800-\udfff]", item))
