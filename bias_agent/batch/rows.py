"""Find the text, the language and the id in each row of a file."""

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import lru_cache
from typing import Any, NamedTuple

from bias_agent.agent import BiasAgent
from bias_agent.errors import InputError
from bias_agent.formats import Row, read_rows
from bias_agent.formats.tables import name_key
from bias_agent.parallel.stream import Outcome, analyze_chunks, chunked

_TEXT_NAMES = ("text", "biased_text", "sentence")
_LANGUAGE_NAMES = ("language", "lang")
_DETECT = ("", "auto", "und")
_TRANSLATION = "en"  # Beside a column in another language, the English one is its translation.
_JSON_TYPES = {type(None): "null", bool: "true or false", int: "a number", float: "a number", list: "a list"}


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
    reader = _Reader(agent, language, column)
    return map(reader.read, read_rows(path, reader.text_names))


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


class _Layout(NamedTuple):
    """Which of a row's keys hold what."""

    id: str | None
    texts: list[str]
    languages: list[str]


class _Reader:
    def __init__(self, agent: BiasAgent, language: str | None, column: str | None) -> None:
        packs = agent.engine.packs
        self._resolve = lru_cache(64)(packs.resolve)
        self._layout = lru_cache(64)(self._find_layout)
        self._default = packs.resolve(language)
        self._column = column
        self._code_of = {name_key(packs.name(code)): code for code in packs.codes()}
        self._has_ids = False
        self.text_names = (column,) if column else (*_TEXT_NAMES, *self._code_of)

    def read(self, row: Row) -> BatchRow:
        layout = self._layout(tuple(row.values))
        given = row.values[layout.id] if layout.id else None
        self._has_ids |= given is not None
        # A number in place of an id that could not be read might be another row's id.
        is_lost = row.error and self._has_ids
        row_id = _plain(given) if given is not None or is_lost else row.number
        if row.error:
            return BatchRow("", None, row_id, row.place, row.error)
        try:
            key = self._text_key(row, layout)
            return BatchRow(row.values[key], self._language(row, layout, key), row_id, row.place)
        except InputError as error:
            return BatchRow("", None, row_id, row.place, str(error))

    def _find_layout(self, keys: tuple[str, ...]) -> _Layout:
        named = {name_key(key): key for key in keys}

        def among(names: Sequence[str]) -> list[str]:
            return [named[name_key(name)] for name in names if name_key(name) in named]

        texts = among([self._column] if self._column else _TEXT_NAMES)
        if not texts and not self._column:
            others = [name for name, code in self._code_of.items() if code != _TRANSLATION]
            texts = among(others) or among(list(self._code_of))
        return _Layout(named.get("id"), texts, among(_LANGUAGE_NAMES))

    def _text_key(self, row: Row, layout: _Layout) -> str:
        if not layout.texts:
            wanted = repr(self._column) if self._column else "'text' or 'biased_text'"
            raise InputError(f"the row has no {wanted}; name the field that holds the text with --column")
        key = layout.texts[0]
        if len(layout.texts) > 1:
            filled = [name for name in layout.texts if row.values[name] not in (None, "")]
            if len(filled) > 1 and key in self._code_of:
                raise InputError(f"the row has text under both {filled[0]} and {filled[1]}; choose with --column")
            key = filled[0] if filled else key
        if not isinstance(value := row.values[key], str):
            kind = "an object" if isinstance(value, dict) else _JSON_TYPES.get(type(value), "a date or time")
            raise InputError(f"{key!r} must be text, not {kind}")
        return key

    def _language(self, row: Row, layout: _Layout, text_key: str) -> str | None:
        # A row's language may be that of another of its columns, of which this one is the translation.
        if code := (self._column and self._default) or self._code_of.get(text_key.lower()):
            return code
        for key in layout.languages:
            value = row.values[key]
            if value is not None and not isinstance(value, str):
                raise InputError(f"{key!r} must be a language's code or name, not {value!r:.40}")
            if value and value.strip().lower() not in _DETECT:
                return self._resolve(value.strip())
        return self._default


def _plain(value: Any) -> Any:
    """The value itself if JSON can hold it; a spreadsheet's date or a NaN becomes text."""
    if not isinstance(value, str | int):
        try:
            json.dumps(value, allow_nan=False)
        except (TypeError, ValueError):
            return str(value)
    return value
