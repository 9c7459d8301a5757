"""Rows of results as JSON, JSONL or CSV."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from bias_agent.batch.rows import BatchRow, with_row_errors
from bias_agent.batch.summary import BatchSummary
from bias_agent.errors import InputError
from bias_agent.formats import safe_cell
from bias_agent.parallel.stream import Outcome
from bias_agent.types import AnalysisResult

_COLUMNS = ("id", "text", *AnalysisResult.model_fields, "error")
_LINE_SEPARATORS = {"\x85": "\\u0085", "\u2028": "\\u2028", "\u2029": "\\u2029"}
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class OutputFormat(NamedTuple):
    """A file is `opening`, its rows with `between` them, and `closing`."""

    opening: str
    row: Callable[[BatchRow, Outcome], str]
    between: str
    closing: str

    def render(self, rows: Sequence[BatchRow], outcomes: Sequence[Outcome]) -> tuple[bytes, BatchSummary]:
        """One chunk's part of the file. It runs on the worker, which leaves the caller little to do but write."""
        outcomes = with_row_errors(rows, outcomes)
        content = self.between.join(map(self.row, rows, outcomes))
        return content.encode(errors="backslashreplace"), BatchSummary.of(rows, outcomes)


def _json_row(row: BatchRow, outcome: Outcome) -> str:
    if isinstance(outcome, InputError):
        line = _json({"id": row.id, "error": row.describe(outcome)})
    else:
        line = f'{{"id":{_json(row.id)},"text":{_json(row.text)},{outcome.model_dump_json()[1:]}'
    for separator, escape in _LINE_SEPARATORS.items():  # Valid in JSON, but some readers split lines at them.
        line = line.replace(separator, escape)
    return line


def _jsonl_row(row: BatchRow, outcome: Outcome) -> str:
    return _json_row(row, outcome) + "\n"


def _csv_row(row: BatchRow, outcome: Outcome) -> str:
    if isinstance(outcome, InputError):
        values = {"id": row.id, "error": row.describe(outcome)}
    else:
        values = {"id": row.id, "text": row.text, **outcome.model_dump()}
    cells = (values.get(name) for name in _COLUMNS)
    return _csv_line(_json(cell) if isinstance(cell, bool | list | dict) else safe_cell(cell) for cell in cells)


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


_JSONL = OutputFormat("", _jsonl_row, "", "")
_FORMATS = {
    ".json": OutputFormat("[\n", _json_row, ",\n", "\n]\n"),
    ".jsonl": _JSONL,
    ".ndjson": _JSONL,
    ".csv": OutputFormat("\ufeff" + _csv_line(_COLUMNS), _csv_row, "", ""),  # Excel needs the BOM to read š and ê.
}


def output_format(path: Path) -> OutputFormat:
    if (found := _FORMATS.get(path.suffix.lower())) is None:
        raise InputError(f"{path}: the output's name must end in .json, .jsonl or .csv")
    return found
