"""The rows of a file as texts to analyse, each with its language and its id."""

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

from bias_agent.agent import BiasAgent
from bias_agent.errors import InputError
from bias_agent.formats.labelled import LabelledRow, Naming, RowReader
from bias_agent.parallel.stream import Outcome, analyze_chunks, chunked


class BatchRow(NamedTuple):
    """One row. `language` is a code, or None to detect it. A row with an `error` has no text."""

    text: str
    language: str | None
    id: Any
    place: str
    error: str | None = None

    def describe(self, error: InputError) -> str:
        """The message of an error row."""
        return f"{self.place}: {error}"


def read_batch(
    agent: BiasAgent, path: str | os.PathLike[str], *, language: str | None = None, column: str | None = None
) -> Iterator[BatchRow]:
    """Stream the rows of a file. `language` is for rows that name none; `column` names the one with the text."""
    reader = RowReader(agent.engine.packs, language, naming=Naming({"text": column} if column else {}))
    return _batch_rows(reader.read(path))


def analyze_file(
    agent: BiasAgent,
    path: str | os.PathLike[str],
    *,
    language: str | None = None,
    column: str | None = None,
    executor: Executor | None = None,
) -> Iterator[tuple[BatchRow, Outcome]]:
    """Each row of a file, in order, with its result or with the InputError that says why it has none."""
    rows = read_batch(agent, path, language=language, column=column)
    for pairs in analyze_chunks(agent, chunked(rows), _paired, executor):
        yield from pairs


def with_row_errors(rows: Sequence[BatchRow], outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The outcomes, with its error in place of the result of each row that could not be read."""
    return [InputError(row.error) if row.error else outcome for row, outcome in zip(rows, outcomes, strict=True)]


def _paired(rows: list[BatchRow], outcomes: list[Outcome]) -> list[tuple[BatchRow, Outcome]]:
    return list(zip(rows, with_row_errors(rows, outcomes), strict=True))


def _batch_rows(rows: Iterator[LabelledRow]) -> Iterator[BatchRow]:
    has_ids = False
    for row in rows:
        given = row.raw("id")
        has_ids |= given is not None
        # A number in place of an id that could not be read might be another row's id.
        row_id = _plain(given) if given is not None or (row.error and has_ids) else row.number
        try:
            found = BatchRow(row.text(), row.language(), row_id, row.place)
        except InputError as error:
            found = BatchRow("", None, row_id, row.place, str(error))
        yield found


def _plain(value: Any) -> Any:
    """The value itself if JSON can hold it; a spreadsheet's date or a NaN becomes text."""
    if not isinstance(value, str | int):
        try:
            json.dumps(value, allow_nan=False)
        except (TypeError, ValueError):
            return str(value)
    return value
