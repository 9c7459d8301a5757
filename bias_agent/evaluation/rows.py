"""Turn one row of a labelled file into items."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel, Field

from bias_agent.errors import InputError
from bias_agent.formats.tables import name_key
from bias_agent.packs.registry import Packs
from bias_agent.settings import MAX_TEXT_LENGTH

CORRECTED = "biased_text"  # Marks a row of ground_truth.json, whose correction is an item too.
_TEXT = ("text", CORRECTED, "sentence")
_LABEL = ("biased", "has_bias", "label")
_CATEGORY = ("category", "bias_category", "bias_type")
_REFERENCE = ("reference", "bias_free_text")
_LANGUAGE = ("language", "lang")
_GLOSS = ("english", "translation_en")
_ANSWERS = {
    **dict.fromkeys(map(name_key, ("true", "yes", "y", "1", "1.0", "biased")), True),
    **dict.fromkeys(
        map(name_key, ("false", "no", "n", "0", "0.0", "unbiased", "not biased", "no bias", "none")), False
    ),
}


class Item(BaseModel):
    """One labelled text."""

    id: str
    file: str
    place: str
    text: str
    language: str | None = Field(description="Null when the data names none, and the agent identifies it.")
    biased: bool
    category: str | None = None
    kind: str | None = None
    reference: str | None = None
    english: str | None = None


class RowReader:
    """`language` is for rows that name none."""

    def __init__(self, packs: Packs, language: str | None) -> None:
        self._packs, self._language = packs, packs.resolve(language)
        # Beside a column in another language, the English one is its translation, so it comes last.
        self._columns = {packs.name(code): code for code in sorted(packs.codes(), key=lambda code: code == "en")}
        self.names = (*_TEXT, *self._columns, *_LABEL, *_CATEGORY, *_REFERENCE, *_LANGUAGE, "id", "kind")

    def item(self, values: Mapping[str, Any], file: str, place: str, number: int) -> Item:
        """Raises InputError with the cause if the row cannot be scored."""
        column = self._text_column(values)
        text = values[column]
        if not isinstance(text, str):
            raise InputError(f"`{column}` must be text, not {text!r:.40}")
        if len(text) > MAX_TEXT_LENGTH:
            raise InputError(f"the text is longer than {MAX_TEXT_LENGTH:,} characters")
        stated, implied = self._packs.resolve(_first(values, _LANGUAGE)), self._columns.get(column)
        if implied == "en" and stated not in (None, "en"):
            raise InputError(f"it has an English translation, but no text in {stated}")
        biased = _is_biased(values, column)
        if biased and not any(map(str.isalpha, text)):
            raise InputError(f"{text!r:.40} has no words, so it cannot be biased")
        category = _first(values, _CATEGORY)
        return Item(
            id=_first(values, ["id"]) or f"{file}:{number}",
            file=file,
            place=place,
            text=text.strip(),
            language=stated or implied or self._language,
            biased=biased,
            category=None if _denies_bias(category) else " ".join((category or "").split()) or None,
            kind=_first(values, ["kind"]),
            reference=_first(values, _REFERENCE) if biased else None,
            english=_first(values, (name for name in _GLOSS if name != column)),
        )

    def _text_column(self, values: Mapping[str, Any]) -> str:
        for names in (_TEXT, [name for name, code in self._columns.items() if code != "en"], self._columns):
            present = [name for name in names if name in values]
            filled = [name for name in present if values[name] is not None and str(values[name]).strip()]
            if len(filled) > 1 and names is not _TEXT:
                raise InputError(f"it has text under both {filled[0]} and {filled[1]}; give each a row of its own")
            if filled:
                return filled[0]
            if present:
                raise InputError(f"`{present[0]}` is empty")
        raise InputError("it has no text; the field is `text`, `biased_text` or a language's name")


def _is_biased(values: Mapping[str, Any], column: str) -> bool:
    if label := _first(values, _LABEL):
        if name_key(label) not in _ANSWERS or label.startswith("-"):
            raise InputError(f"`biased` is {label!r:.40}; write true or false")
        return _ANSWERS[name_key(label)]
    if any(name in values for name in _LABEL) or (column != CORRECTED and "bias_type" not in values):
        raise InputError("it does not say whether the text is biased; give `biased` as true or false")
    if _denies_bias(category := _first(values, _CATEGORY)):
        raise InputError(f"every row of such a file counts as biased, but this one is labelled {category!r}; "
                         "add a `biased` column")  # fmt: skip
    return True


def _denies_bias(category: str | None) -> bool:
    return bool(category and not category.isdigit() and _ANSWERS.get(name_key(category)) is False)


def _first(values: Mapping[str, Any], names: Iterable[str]) -> str | None:
    """The first of these fields that is filled, as text."""
    for name in names:
        if isinstance(value := values.get(name), list | dict):
            raise InputError(f"`{name}` must be a single value, not {value!r:.40}")
        if value is not None and (text := str(value).strip()):
            return text
    return None
