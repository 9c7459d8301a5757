"""Stream the values of a workbook's rows with openpyxl."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from bias_agent.formats.cells import NoValue, unescape_xlsx
from bias_agent.formats.package import Package

_BATCH = 1000
_UNSAVED = re.compile(rb"(?:</(?:\w+:)?f>|<(?:\w+:)?f\b[^<>]*/>)\s*(?!\s*<(?:\w+:)?v>[^<])")
_NOT_SAVED = NoValue("is a formula with no saved value; open the workbook in Excel and save it")

Rows = Iterator[tuple[str, list[Any]]]


def read_sheets(data: bytes) -> Iterator[tuple[bool, Rows]]:
    """Whether each sheet is visible, and its rows with their places. A formula gives its saved value."""
    package = Package(data, "XLSX")
    package.main_part("workbook")
    package.refuse_entities()
    sheets = (name for name in package.names() if "worksheets/" in name.lower() and name.lower().endswith(".xml"))
    unsaved = any(_UNSAVED.search(package.read(name)) for name in sheets)
    with _guarded(package):
        # openpyxl gives either values or formulas, so telling an empty cell from an unsaved one takes two readings.
        books = [
            load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
            for values in ((True, False) if unsaved else (True,))
        ]
    for views in zip(*(book.worksheets for book in books), strict=True):
        yield views[0].sheet_state == "visible", _rows(package, views)


def _rows(package: Package, views: Sequence[Any]) -> Rows:
    for sheet in views:
        sheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
    rows = enumerate(zip(*(sheet.iter_rows() for sheet in views), strict=True), 1)
    while True:
        with _guarded(package):
            batch = [(number, list(map(_value, *cells))) for number, cells in islice(rows, _BATCH)]
        if not batch:
            return
        for number, values in batch:
            yield f"{views[0].title} row {number}", values


def _value(cell: Any, written: Any = None) -> Any:
    if cell.data_type == "e":
        return NoValue(f"is the error {cell.value}")
    if cell.value is None and written is not None and written.data_type == "f" and cell.data_type != "str":
        return _NOT_SAVED
    return _plain(cell.value)


def _plain(value: Any) -> Any:
    """A value that JSON can hold."""
    if isinstance(value, str):
        return unescape_xlsx(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else value


@contextmanager
def _guarded(package: Package) -> Iterator[None]:
    """openpyxl warns about features that it drops, and has no error class of its own for a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        raise package.damaged("a sheet or its styles are damaged") from error
