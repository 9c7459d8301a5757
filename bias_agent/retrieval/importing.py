"""Turn the rows of a team's files into validated examples, and say what became of every other row."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from bias_agent.errors import InputError
from bias_agent.formats import Row, read_rows
from bias_agent.formats.tables import name_key
from bias_agent.packs.registry import Packs
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.exporting import MODEL_LABELLED, VERSION_FIELD, from_csv_cell
from bias_agent.retrieval.store import FORMAT, VERSION
from bias_agent.text.langid import Identifier
from bias_agent.text.masks import mask
from bias_agent.text.tokens import normal_words
from bias_agent.types import UNDETERMINED, Category

_TEXT = ("text", "biased_text", "sentence")
_REWRITE = ("rewrite", "bias_free_text", "correction", "suggested_rewrite")
_LABEL = ("biased", "has_bias", "label")
_CATEGORY = ("category", "bias_category", "bias_type")
_LANGUAGE = ("language", "lang")
_REASON = ("reason", "explanation")
_VALIDATOR = ("validated_by", "validator", "reviewer", "validator_role")
_TRANSLATION = ("translation_en", "english")
_FIELDS = (*_REWRITE, *_LABEL, *_CATEGORY, *_LANGUAGE, *_REASON, *_VALIDATOR, *_TRANSLATION, "validated")
_YES = {"true", "yes", "y", "1", "1.0", "biased", "bias"}
_NO = {"false", "no", "n", "0", "0.0", "unbiased", "not biased", "no bias", "none", "neutral"}


@dataclass
class Reading:
    """What some files held. Each message names a file and a place in it."""

    examples: dict[str, Example] = field(default_factory=dict)
    rejected: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    relabelled: list[str] = field(default_factory=list)
    unsigned: int = 0  # Examples whose validator nobody named.
    shipped: int = 0  # Rows of an export that are this package's own examples.


class Importer:
    """`language` and `validated_by` are for rows that name none."""

    def __init__(self, packs: Packs, language: str | None = None, validated_by: str | None = None) -> None:
        self._packs = packs
        self._language = packs.resolve(language)
        self._validated_by = (validated_by or "").strip()
        # Beside a column in another language, the English one is its translation, so it is tried last.
        self._columns = {packs.name(code): code for code in sorted(packs.codes(), key=lambda code: code == "en")}

    def read(self, paths: Iterable[Path]) -> Reading:
        """Of rows with the same words the first is kept, and none is if they disagree about bias."""
        reading, places, disputed = Reading(), {}, set()
        for path in paths:
            for row in read_rows(path, (*_TEXT, *self._columns, *_FIELDS, VERSION_FIELD)):
                place = f"{path}: {row.place}"
                if (example := self._read_row(row, path, place, reading)) is None:
                    continue
                first = reading.examples.setdefault(example.id, example)
                if first is example:
                    places[example.id] = place
                elif first.biased == example.biased:
                    other = "" if first.rewrite == example.rewrite else ", whose correction is kept"
                    reading.repeated.append(f"{place}: the same text as {places[example.id]}{other}")
                else:
                    disputed.add(example.id)
                    reading.rejected.append(f"{place}: the same text as {places[example.id]}, with the opposite label")
        for key in sorted(disputed):
            del reading.examples[key]
            reading.rejected.append(f"{places[key]}: a later row gives the same text the opposite label")
        reading.unsigned = sum((e.validated_by or "").startswith("unnamed, in ") for e in reading.examples.values())
        return reading

    def _read_row(self, row: Row, path: Path, place: str, reading: Reading) -> Example | None:
        if row.error:
            reading.unreadable.append(f"{place}: {row.error}")
            return None
        meta = row.values.get("meta")
        values = {**(meta if isinstance(meta, dict) else {}), **row.values}
        if path.suffix.lower() in (".csv", ".tsv"):
            values = {name: from_csv_cell(value) for name, value in values.items()}
        is_header = values.get("format") == FORMAT
        version = _first(values, ["version" if is_header else VERSION_FIELD])
        if version not in ("", str(VERSION), f"{VERSION}.0"):
            raise InputError(f"{place}: version {version} is unknown; this release reads {VERSION}, so upgrade it")
        if is_header:
            return None
        if _first(values, _VALIDATOR) == MODEL_LABELLED:
            reading.shipped += 1
            return None
        try:
            example, note = self._example(values, path)
        except InputError as error:
            reading.rejected.append(f"{place}: {error}")
            return None
        if note:
            reading.relabelled.append(f"{place}: {note}")
        return example

    def _example(self, values: Mapping[str, Any], path: Path) -> tuple[Example, str]:
        column = self._text_column(values)
        text, rewrite, label = _first(values, [column]), _first(values, _REWRITE), _first(values, _CATEGORY)
        if _first(values, ["validated"]) and not _truth(_first(values, ["validated"]), "validated"):
            raise InputError("it is marked as not validated")
        biased = _is_biased(values, column)
        stated = self._packs.resolve(_first(values, _LANGUAGE) or None) or self._language or self._columns.get(column)
        fields = {
            "text": text,
            "biased": biased,
            "rewrite": rewrite,
            "reason": _first(values, _REASON) or _reason(values, column),
            "category": _category(label),
            "validated_by": _first(values, _VALIDATOR) or self._validated_by or f"unnamed, in {path.name}",
        }
        if stated and _first(values, [VERSION_FIELD]):
            exported = Example.model_validate({**fields, "language": stated})
            if exported.id == values.get("id") and exported.rewrite != exported.text:
                return exported, ""  # It was stored once, so it is taken back as it is.
        if len(normal_words(mask(text))) < 2:
            raise InputError(f"{text!r:.60} is a single word, which belongs in a lexicon")
        if unchanged := normal_words(rewrite) == normal_words(text):
            fields["rewrite"] = None
        if rewrite and biased == unchanged:
            raise InputError("the correction equals the text" if biased else "it is labelled unbiased, yet corrected")
        language, note = self._settle_language(text, stated)
        return Example.model_validate({**fields, "language": language}), note

    def _text_column(self, values: Mapping[str, Any]) -> str:
        for names in (_TEXT, [name for name, code in self._columns.items() if code != "en"], self._columns):
            filled = [name for name in names if _first(values, [name])]
            if len(filled) > 1 and names is not _TEXT:
                raise InputError(f"it has text under both {filled[0]} and {filled[1]}; give each a row of its own")
            if filled:
                return filled[0]
            if any(name in values for name in names):
                break
        raise InputError("it has no text; the column is `text`, `biased_text` or a language's name")

    def _settle_language(self, text: str, stated: str | None) -> tuple[str, str]:
        """The stated language stands unless the text is clearly in another of ours."""
        if stated and not self._identifier.differs(text, stated):
            return stated, ""
        found = self._identifier.likeliest(text)
        if found != UNDETERMINED:
            return found, f"labelled {stated} but reads as {found}; stored as {found}" if stated else ""
        if stated:
            return stated, f"labelled {stated} but does not read as {stated}; stored as labelled"
        raise InputError("its language was not recognised; add a `language` column or give --language")

    @cached_property
    def _identifier(self) -> Identifier:
        return Identifier(self._packs.folders)


def _first(values: Mapping[str, Any], names: Iterable[str]) -> str:
    """The first of these fields that is filled, as text."""
    for name in names:
        value = values.get(name)
        if isinstance(value, str | int | float) and (text := str(value).strip()):
            return text
    return ""


def _truth(value: str, name: str) -> bool:
    if name_key(value) not in _YES | _NO or value.startswith("-"):
        raise InputError(f"`{name}` is {value!r:.40}; write yes or no")
    return name_key(value) in _YES


def _is_biased(values: Mapping[str, Any], column: str) -> bool:
    if label := _first(values, _LABEL):
        return _truth(label, "biased")
    category = _first(values, _CATEGORY)
    if name_key(category) in _NO:
        return False
    if category or column == "biased_text" or _first(values, _REWRITE):
        return True
    raise InputError("it does not say whether the text is biased; add a `biased` column with yes or no")


def _category(label: str) -> str | None:
    """Ours, if the label is one of its spellings. `Occupational and Role Stereotyping` is."""
    words = [word for word in normal_words(name_key(label).replace("isation", "ization")) if word != "and"]
    for category in get_args(Category):
        if words in (normal_words(category), [*normal_words(category), "stereotyping"]):
            return str(category)
    return None


def _reason(values: Mapping[str, Any], column: str) -> str:
    """For a row without a reason: the team's own label if it is none of our categories, and the translation."""
    label = _first(values, _CATEGORY)
    translation = _first(values, (name for name in _TRANSLATION if name != column))
    parts = [f"Labelled: {label}."] if label and not _category(label) and name_key(label) not in _NO else []
    return " ".join(parts + ([f"In English: {translation}"] if translation else []))
