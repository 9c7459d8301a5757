"""Rows of texts, with or without labels: which column holds what. `batch`, `eval` and `kb import` all read here."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from bias_agent.errors import InputError
from bias_agent.formats.rows import Row, read_rows
from bias_agent.text.tables import name_key, no_column

CORRECTED = "biased_text"  # A text under this name is biased, and has its correction beside it.
# Each field, and the names that its column may have. The first that is filled counts.
FIELDS = {
    "text": ("text", CORRECTED, "sentence"),
    "id": ("id",),
    "language": ("language", "lang"),
    "biased": ("biased", "has_bias", "label"),
    "category": ("category", "bias_category", "bias_type"),
    "reference": ("rewrite", "bias_free_text", "correction", "suggested_rewrite", "reference"),
    "english": ("english", "translation_en"),
    "kind": ("kind",),
    "group": ("group",),
    "file": ("file",),
    "reason": ("reason", "explanation"),
    "validated": ("validated",),
    "validated_by": ("validated_by", "validator", "reviewer", "validator_role"),
}
_ANSWERS = {
    **dict.fromkeys(("true", "yes", "y", "1", "biased", "bias"), True),
    **dict.fromkeys(("false", "no", "n", "0", "unbiased", "not biased", "no bias", "none", "neutral", "fair"), False),
}
_DETECT = ("", "auto", "und")
_TRANSLATION = "en"  # Beside a column in another language, the English one is its translation.
_JSON_TYPES = {type(None): "null", bool: "true or false", int: "a number", float: "a number", list: "a list"}


class Languages(Protocol):
    def codes(self) -> list[str]: ...
    def name(self, code: str) -> str: ...
    def resolve(self, language: object) -> str | None: ...


class Naming(NamedTuple):
    """A file's own names: the column for a field, and whether each of its labels means biased."""

    columns: Mapping[str, str] = {}
    labels: Mapping[str, bool] = {}


def answer(label: str) -> bool | None:
    """Whether a label is a usual way to say yes or no to bias. None if it is neither."""
    return _ANSWERS.get(_label_key(label))


def _label_key(label: str) -> str:
    label = label.strip()
    return "-" * label.startswith("-") + name_key(label.removesuffix(".0"))


class RowReader:
    """Reads `fields`, and the text, the id and the language. `language` is for rows that name none."""

    def __init__(
        self,
        languages: Languages,
        language: str | None = None,
        fields: Iterable[str] = (),
        naming: Naming | None = None,
    ) -> None:
        columns, labels = naming or Naming()
        wanted = dict.fromkeys(("text", "id", "language", *fields))
        if unknown := [name for name in columns if name not in wanted]:
            raise InputError(f"--column: there is no field {unknown[0]!r}; the fields are {', '.join(wanted)}")
        self.resolve = lru_cache(64)(languages.resolve)
        self.default = languages.resolve(language)
        self.chosen = columns
        self.labels = {_label_key(label): biased for label, biased in labels.items()}
        self.code_of = {name_key(languages.name(code)): code for code in languages.codes()}
        # A column that is given one job loses the one that its name would give it.
        taken = set(map(name_key, columns.values()))
        self._names = {
            field: [columns[field]] if field in columns else [n for n in FIELDS[field] if name_key(n) not in taken]
            for field in wanted
        }
        self._layout = lru_cache(64)(self._find_layout)

    def read(self, path: str | os.PathLike[str], also: Sequence[str] = ()) -> Iterator["LabelledRow"]:
        """Stream a file's rows, from each of its sheets that has a text column. `also` names further columns."""
        texts = [*self._names["text"], *([] if "text" in self.chosen else self.code_of)]
        names = [*also, *(name for names in self._names.values() for name in names), *texts]
        missing, keys = dict(self.chosen), dict[str, None]()
        for row in map(self.row, read_rows(path, names, needs=texts)):
            if missing:
                missing = {field: name for field, name in missing.items() if field != "text" and not row.has(field)}
                keys.update(dict.fromkeys(row.values))
            yield row
        if missing and keys:  # A slip in a name must not pass for a column that is empty.
            raise InputError(f"{path}: {no_column(missing.values(), keys)}")

    def row(self, row: Row) -> "LabelledRow":
        return LabelledRow(self, row, self._layout(tuple(row.values)))

    def _find_layout(self, keys: tuple[str, ...]) -> dict[str, list[str]]:
        named = {name_key(key): key for key in keys}

        def among(names: Iterable[str]) -> list[str]:
            return [named[name_key(name)] for name in names if name_key(name) in named]

        layout = {field: among(names) for field, names in self._names.items()}
        if not layout["text"] and "text" not in self.chosen:
            others = (name for name, code in self.code_of.items() if code != _TRANSLATION)
            layout["text"] = among(others) or among(self.code_of)
        return layout


class LabelledRow:
    """Each method raises InputError with the cause, but not the place, if the row cannot answer it."""

    __slots__ = ("_layout", "_reader", "error", "number", "place", "values")

    def __init__(self, reader: RowReader, row: Row, layout: dict[str, list[str]]) -> None:
        self._reader, self._layout = reader, layout
        self.number, self.place, self.values, self.error = row

    def has(self, field: str) -> bool:
        """Whether there is a column for the field, filled or not."""
        return bool(self._layout[field])

    def raw(self, field: str) -> Any:
        return self.values[keys[0]] if (keys := self._layout[field]) else None

    def get(self, field: str) -> str:
        """The field as text, or nothing."""
        for key in self._layout[field]:
            if isinstance(value := self.values[key], list | dict):
                raise InputError(f"{key!r} must be a single value, not {value!r:.40}")
            if value is not None and (text := str(value).strip()):
                return text
        return ""

    def text_column(self) -> str:
        if self.error:
            raise InputError(self.error)
        keys = self._layout["text"]
        if len(keys) == 1:
            return keys[0]
        if not keys:
            wanted = repr(self._reader.chosen["text"]) if "text" in self._reader.chosen else "'text' or 'biased_text'"
            raise InputError(f"it has no text under {wanted}; rename its field, or name it with --column")
        filled = [key for key in keys if self.values[key] is not None and str(self.values[key]).strip()]
        if len(filled) > 1 and name_key(keys[0]) in self._reader.code_of:
            raise InputError(
                f"it has text under both {filled[0]} and {filled[1]}; use a row for each, or choose with --column"
            )
        return (filled or keys)[0]

    def text(self, *, required: bool = False) -> str:
        value = self.values[key := self.text_column()]
        if required and not str("" if value is None else value).strip():
            raise InputError(f"it has no text: {key!r} is empty")
        if not isinstance(value, str):
            kind = "an object" if isinstance(value, dict) else _JSON_TYPES.get(type(value), "a date or time")
            raise InputError(f"{key!r} must be text, not {kind}")
        return value

    def stated_language(self) -> str | None:
        for key in self._layout["language"]:
            value = self.values[key]
            if value is not None and not isinstance(value, str):
                raise InputError(f"{key!r} must be a language's code or name, not {value!r:.40}")
            if value and value.strip().lower() not in _DETECT:
                return self._reader.resolve(value.strip())
        return None

    def language(self) -> str | None:
        """The text's. A row's stated language may be that of another column, of which the text is a translation."""
        reader = self._reader
        implied = reader.code_of.get(name_key(self.text_column()))
        if "text" in reader.chosen and "language" not in reader.chosen and (code := reader.default or implied):
            return code
        return implied if implied == _TRANSLATION else self.stated_language() or implied or reader.default

    def is_only_translation(self) -> bool:
        """Whether English stands in for a text that the row says is in another language."""
        implied = self._reader.code_of.get(name_key(self.text_column()))
        unasked = implied == _TRANSLATION and "text" not in self._reader.chosen
        return unasked and self.stated_language() not in (None, _TRANSLATION)

    def translation(self) -> str:
        return "" if self.text_column() in self._layout["english"] else self.get("english")

    def biased(self) -> bool | None:
        """None if the row has no label."""
        if not (label := self.get("biased")):
            return None
        if (found := self._reader.labels.get(_label_key(label), answer(label))) is None:
            raise InputError(f"{self._layout['biased'][0]!r} is {label!r:.40}, which is neither yes nor no")
        return found
