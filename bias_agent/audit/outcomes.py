"""Predictions, labels and groups, from arrays or from a table."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Set
from pathlib import Path

from bias_agent.audit.fairness import Outcome
from bias_agent.audit.result import first_few
from bias_agent.errors import InputError, InputTypeError

_COLUMNS = {
    "prediction": ("prediction", "predictions", "predicted", "y_pred"),
    "label": ("label", "labels", "actual", "y_true"),
    "group": ("group", "groups", "sensitive_feature", "sensitive_features"),
}
_BINARY = {"1": True, "true": True, "yes": True, "0": False, "-1": False, "false": False, "no": False}
_MISSING = frozenset({"", "nan", "<na>", "n/a", "#n/a", "null"})
_WHOLE_NUMBER = re.compile(r"\+?(-?\d+)(?:[.,]0+)?(?:e[+-]?0+)?")
_PREDICTION_HEADER = re.compile(
    r'(?im)(?:^|[,;\t\ufeff])[ "]*(?:' + "|".join(_COLUMNS["prediction"]) + r')[ "]*(?:[,;\t\r]|$)'
)
_TABLE_TYPES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl")
_NEEDS_DATA = (
    "classification needs predictions, labels and groups, as keyword arguments or as a CSV with the columns "
    "prediction, label and group; text alone is not enough"
)

_Record = tuple[str, object, object, object]  # Where it stands, then its prediction, label and group.


def read_outcomes(
    content: object, attribute: str, arrays: Mapping[str, Iterable[object] | None], positive_label: object
) -> list[Outcome]:
    """The outcomes in `arrays` if any is given, or else in `content`: a table's path, or CSV text."""
    if any(array is not None for array in arrays.values()):
        records = _from_arrays(arrays)
    elif isinstance(content, os.PathLike) or (isinstance(content, str) and _names_table(content)):
        records = list(_from_table(Path(content), os.fspath(content), attribute))
    elif isinstance(content, str) and _PREDICTION_HEADER.search(content):
        records = _from_csv_text(content, attribute)
    else:
        raise InputError(_NEEDS_DATA)
    classes = _classes(records, positive_label)
    return [
        Outcome(
            _binary(place, "prediction", prediction, classes),
            _binary(place, "label", label, classes),
            _cell(place, "group", group),
        )
        for place, prediction, label, group in records
    ]


def _names_table(content: str) -> bool:
    return "\n" not in content and content.lower().endswith(_TABLE_TYPES)


def _from_arrays(arrays: Mapping[str, Iterable[object] | None]) -> list[_Record]:
    lists = {}
    for name, array in arrays.items():
        if array is None:
            raise InputError(f"classification needs predictions, labels and groups, but {name} is missing")
        if isinstance(array, str | bytes | Mapping | Set) or not isinstance(array, Iterable):
            raise InputTypeError(f"{name} must be a list or an array, not {type(array).__name__}")
        lists[name] = list(array)
    if len({len(values) for values in lists.values()}) > 1:
        lengths = ", ".join(f"{len(values)} {name}" for name, values in lists.items())
        raise InputError(f"predictions, labels and groups must have the same length, but there are {lengths}")
    rows = zip(lists["predictions"], lists["labels"], lists["groups"], strict=True)
    return [(f"index {index}", *row) for index, row in enumerate(rows)]


def _from_csv_text(content: str, attribute: str) -> list[_Record]:
    """Through a private scratch file, so that one reader handles every table."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "content.csv")
        path.write_bytes(content.encode(errors="replace"))
        try:
            return list(_from_table(path, "content", attribute))
        except InputError as error:
            raise InputError(str(error).replace(str(path), "content")) from None


def _from_table(path: Path, name: str, attribute: str) -> Iterator[_Record]:
    from bias_agent.formats import read_rows

    columns = {**_COLUMNS, "group": (attribute, *_COLUMNS["group"])}
    for row in read_rows(path, expect=[column for names in columns.values() for column in names]):
        place = f"{name}: {row.place}"
        if row.error:
            raise InputError(f"{place}: {row.error}")
        found = []
        for role, names in columns.items():
            if not (present := [column for column in names if column in row.values]):
                raise InputError(f"{place}: classification needs a {role} column, named one of {', '.join(names)}")
            found.append(row.values[present[0]])
        yield place, found[0], found[1], found[2]


def _cell(place: str, role: str, value: object) -> str:
    """One spelling for each value: `Female. ` is `female`, and `1.0` is `1`."""
    text = " ".join(unicodedata.normalize("NFKC", str(value)).lower().split()).removesuffix(".")
    if value is None or text in _MISSING:
        raise InputError(f"{place}: the {role} is missing or NaN")
    return whole[1] if (whole := _WHOLE_NUMBER.fullmatch(text)) else text


def _classes(records: Iterable[_Record], positive_label: object) -> dict[str, bool]:
    seen = set()
    for place, prediction, label, _ in records:
        seen |= {_cell(place, "prediction", prediction), _cell(place, "label", label)}
    if positive_label is None:
        if {"0", "-1"} <= seen:
            raise InputError("predictions and labels must have two classes, but they have both 0 and -1")
        return _BINARY
    if (positive := _cell("positive_label", "value", positive_label)) not in seen:
        raise InputError(f"the positive label {positive!r} is not in the data, which has {first_few(sorted(seen))}")
    if len(seen) > 2:
        raise InputError(f"predictions and labels must have two classes, but they have {first_few(sorted(seen))}")
    return {value: value == positive for value in seen}


def _binary(place: str, role: str, value: object, classes: Mapping[str, bool]) -> bool:
    if (text := _cell(place, role, value)) not in classes:
        raise InputError(
            f"{place}: the {role} {text[:40]!r} is not 0/1, true/false or yes/no; "
            "turn probabilities into classes, or name the positive label"
        )
    return classes[text]
