"""Keep users' text as text in the CSV and XLSX files that we write."""

import re
from typing import Any, NamedTuple, TypeVar

Value = TypeVar("Value")

MAX_CELL_LENGTH = 32_767  # Excel's limit.
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")


class NoValue(NamedTuple):
    """Stands for a cell whose value the workbook does not hold."""

    cause: str


def looks_like_formula(text: str) -> bool:
    """True if a spreadsheet would run this CSV cell."""
    return bool(_FORMULA.match(text))


def safe_cell(value: Value) -> Value | str:
    """For CSV: an apostrophe before text that starts with = + - or @. Numbers and other values pass through."""
    return f"'{value}" if isinstance(value, str) and looks_like_formula(value) else value


def safe_xlsx_cell(sheet: Any, value: object) -> Any:
    """For openpyxl's `sheet.append([...])`: a cell in which a string is stored as it is, never as a formula.

    Text beyond Excel's limit is cut and ends in an ellipsis.
    """
    from openpyxl.cell import WriteOnlyCell

    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)  # type: ignore[arg-type]
    text = escape_xlsx(value)
    cell = WriteOnlyCell(sheet, text if len(text) <= MAX_CELL_LENGTH else text[: MAX_CELL_LENGTH - 1] + "…")
    cell.data_type = "s"
    if looks_like_formula(value):
        cell.quotePrefix = True  # It stays text when someone edits the cell.
    return cell


def escape_xlsx(text: str) -> str:
    """Spell the characters that XML cannot hold as Excel does: `_x000D_`."""
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescape_xlsx(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
