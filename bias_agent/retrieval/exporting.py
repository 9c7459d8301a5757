"""Write examples as JSONL, JSON, CSV or XLSX, in the form that `kb import` reads back."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bias_agent.errors import InputError
from bias_agent.files import atomic_path, write_atomic
from bias_agent.formats import safe_xlsx_cell
from bias_agent.formats.cells import looks_like_formula
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.store import VERSION

MODEL_LABELLED = "model-labelled"  # Stands for a shipped example's validator, so that no import takes it for a team's.
VERSION_FIELD = "export_version"
_COLUMNS = [*Example.model_fields, VERSION_FIELD]


def export_row(example: Example) -> dict[str, Any]:
    return example.model_dump() | {"validated_by": example.validated_by or MODEL_LABELLED, VERSION_FIELD: VERSION}


def export(examples: Sequence[Example], path: Path) -> None:
    """The file's extension decides its format."""
    rows = [export_row(example) for example in examples]
    table = [_COLUMNS, *(list(row.values()) for row in rows)]
    match path.suffix.lower():
        case ".jsonl":
            write_atomic(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))
        case ".json":
            write_atomic(path, json.dumps(rows, ensure_ascii=False, indent=2) + "\n")
        case ".csv":
            text = io.StringIO()
            csv.writer(text).writerows([_to_csv_cell(value) for value in row] for row in table)
            write_atomic(path, "\ufeff" + text.getvalue())  # Excel needs the mark to read UTF-8.
        case ".xlsx":
            _write_workbook(table, path)
        case _:
            raise InputError(f"{path}: examples are exported to .jsonl, .json, .csv or .xlsx")


def from_csv_cell(value: Any) -> Any:
    """Take off the apostrophe that kept a spreadsheet from running the text."""
    return value[1:] if _is_guarded(value) and value.startswith("'") else value


def _to_csv_cell(value: Any) -> Any:
    return f"'{value}" if _is_guarded(value) else value


def _is_guarded(value: Any) -> bool:
    """Apostrophes already there are passed over, so that one more can always be taken off again."""
    return isinstance(value, str) and looks_like_formula(value.lstrip("'"))


def _write_workbook(table: list[list[Any]], path: Path) -> None:
    from openpyxl import Workbook

    with atomic_path(path) as scratch, scratch.open("wb") as file:
        book = Workbook(write_only=True)
        sheet = book.create_sheet("Examples")
        for letter, name in zip("ABCDEFGHI", _COLUMNS, strict=True):
            sheet.column_dimensions[letter].width = 60 if name in ("text", "rewrite", "reason") else 20
        for row in table:
            sheet.append([safe_xlsx_cell(sheet, value) for value in row])
        book.save(file)
