"""Turn the rows of a team's files into validated examples, and say what became of every other row."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import get_args

from bias_agent.errors import InputError
from bias_agent.formats import Row
from bias_agent.formats.labelled import CORRECTED, LabelledRow, RowReader, answer
from bias_agent.packs.registry import Packs
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.exporting import MODEL_LABELLED, VERSION_FIELD, from_csv_cell
from bias_agent.retrieval.store import FORMAT, VERSION
from bias_agent.text.langid import Identifier
from bias_agent.text.masks import mask
from bias_agent.text.tables import name_key
from bias_agent.text.tokens import normal_words
from bias_agent.types import UNDETERMINED, Category

_FIELDS = ("biased", "category", "reference", "english", "reason", "validated", "validated_by")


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
        self._reader = RowReader(packs, language, _FIELDS)
        self._validated_by = (validated_by or "").strip()

    def read(self, paths: Iterable[Path]) -> Reading:
        """Of rows with the same words the first is kept, and none is if they disagree about bias."""
        reading, places, disputed = Reading(), {}, set()
        for path in paths:
            for row in self._reader.read(path, also=[VERSION_FIELD]):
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

    def _read_row(self, row: LabelledRow, path: Path, place: str, reading: Reading) -> Example | None:
        if row.error:
            reading.unreadable.append(f"{place}: {row.error}")
            return None
        meta = row.values.get("meta")
        values = {**(meta if isinstance(meta, dict) else {}), **row.values}
        if path.suffix.lower() in (".csv", ".tsv"):
            values = {name: from_csv_cell(value) for name, value in values.items()}
        is_header = values.get("format") == FORMAT
        version = str(values.get("version" if is_header else VERSION_FIELD) or "").strip()
        if version not in ("", str(VERSION), f"{VERSION}.0"):
            raise InputError(f"{place}: version {version} is unknown; this release reads {VERSION}, so upgrade it")
        if is_header:
            return None
        row = self._reader.row(Row(row.number, row.place, values))
        try:
            if row.get("validated_by") == MODEL_LABELLED:
                reading.shipped += 1
                return None
            example, note = self._example(row, path, exported=bool(version))
        except InputError as error:
            reading.rejected.append(f"{place}: {error}")
            return None
        if note:
            reading.relabelled.append(f"{place}: {note}")
        return example

    def _example(self, row: LabelledRow, path: Path, exported: bool) -> tuple[Example, str]:
        text, rewrite = row.text(required=True).strip(), row.get("reference")
        if (validated := row.get("validated")) and not answer(validated):
            unclear = answer(validated) is None
            raise InputError(
                f"'validated' is {validated!r:.40}; write yes or no" if unclear else "it is marked as not validated"
            )
        biased, stated = _is_biased(row), row.language()
        fields = {
            "text": text,
            "biased": biased,
            "rewrite": rewrite,
            "reason": row.get("reason") or _reason(row),
            "category": _category(row.get("category")),
            "validated_by": row.get("validated_by") or self._validated_by or f"unnamed, in {path.name}",
        }
        if stated and exported:
            stored = Example.model_validate({**fields, "language": stated})
            if stored.id == row.raw("id") and stored.rewrite != stored.text:
                return stored, ""  # It was stored once, so it is taken back as it is.
        if len(normal_words(mask(text))) < 2:
            raise InputError(f"{text!r:.60} is a single word, which belongs in a lexicon")
        if unchanged := normal_words(rewrite) == normal_words(text):
            fields["rewrite"] = None
        if rewrite and biased == unchanged:
            raise InputError("the correction equals the text" if biased else "it is labelled unbiased, yet corrected")
        language, note = self._settle_language(text, stated)
        return Example.model_validate({**fields, "language": language}), note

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


def _is_biased(row: LabelledRow) -> bool:
    """An example with no label is biased if it has a category or a correction."""
    if (biased := row.biased()) is not None:
        return biased
    if answer(category := row.get("category")) is False:
        return False
    if category or row.text_column() == CORRECTED or row.get("reference"):
        return True
    raise InputError("it does not say whether the text is biased; add a `biased` column with yes or no")


def _category(label: str) -> str | None:
    """Ours, if the label is one of its spellings. `Occupational and Role Stereotyping` is."""
    words = [word for word in normal_words(name_key(label).replace("isation", "ization")) if word != "and"]
    for category in get_args(Category):
        if words in (normal_words(category), [*normal_words(category), "stereotyping"]):
            return str(category)
    return None


def _reason(row: LabelledRow) -> str:
    """For a row without a reason: the team's own label if it is none of our categories, and the translation."""
    label, translation = row.get("category"), row.translation()
    parts = [f"Labelled: {label}."] if label and not _category(label) and answer(label) is not False else []
    return " ".join(parts + ([f"In English: {translation}"] if translation else []))
