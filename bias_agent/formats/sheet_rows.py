"""Stream the values of a workbook's rows with openpyxl."""

import datetime
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from bias_agent.formats.cells import unescape_xlsx
from bias_agent.formats.package import Package

_BATCH = 1000


def read_sheets(data: bytes) -> Iterator[Iterator[tuple[str, list[Any]]]]:
    """Each sheet, visible ones first, as its rows with their places. A formula gives its saved value."""
    package = Package(data, "XLSX")
    package.main_part("workbook")
    package.refuse_entities()
    with _guarded(package):
        workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in sorted(workbook.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        yield _rows(package, sheet)


def _rows(package: Package, sheet: Any) -> Iterator[tuple[str, list[Any]]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _guarded(package):
            batch = list(islice(rows, _BATCH))
        if not batch:
            return
        for number, cells in batch:
            yield f"{sheet.title} row {number}", [_plain(cell) for cell in cells]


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
