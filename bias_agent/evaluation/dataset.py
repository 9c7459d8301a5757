"""Read labelled files into items, and say what was wrong with them."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bias_agent.engine import Engine
from bias_agent.errors import InputError
from bias_agent.evaluation.labels import settle_labels
from bias_agent.evaluation.log import LOG_FORMAT
from bias_agent.evaluation.rows import FIELDS, Item, item_of
from bias_agent.files import data_dir
from bias_agent.formats.labelled import CORRECTED, LabelledRow, Naming, RowReader
from bias_agent.text.tokens import normal_words
from bias_agent.types import UNDETERMINED

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_SUFFIXES = {".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson"}
_PLACES_SHOWN = 5
_SHIPPED = (
    "The shipped minimal pairs are model-labelled, and no first-language speaker has checked them. "
    "They guard against regressions; they are not a sample of real text."
)
_REMARKS = {
    "relabelled": "Rows whose language label is wrong, scored in the language that they read as",
    "foreign": "Rows that read as another language than their label, scored as labelled",
    "unchanged": "Corrections that equal their text, used neither as a reference nor as a negative",
    "contradicted": "Corrections that are labelled biased in another row, not used as negatives",
    "repeated_correction": "Corrections that repeat an earlier one, used as a negative only once",
    "unvalidated": "Rows marked as not validated, scored like the rest",
    "duplicate": "Duplicates of an earlier item, scored again, which makes intervals too narrow (--unique drops them)",
    "disputed": "Items whose text also has the opposite label, scored as labelled (--unique drops them)",
    "duplicate_dropped": "Duplicates of an earlier item, dropped",
    "disputed_dropped": "Items whose text also has the opposite label, dropped",
}


class Book(NamedTuple):
    """A document, which is analysed whole. `spans` holds the sentences of each of its items."""

    text: str
    language: str | None
    spans: list[list[tuple[int, int]]]


@dataclass
class Dataset:
    """`errors` names each file or row that could not be read. `notes` says how the rest was read."""

    paths: list[Path]
    items: list[Item] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    books: list[Book] = field(default_factory=list)  # If there are any, the items are theirs, in order.

    def texts(self) -> list[tuple[str, str | None]]:
        """What is analysed, with its language."""
        return [book[:2] for book in self.books] or [(item.text, item.language) for item in self.items]

    def note(self, sentence: str, places: Sequence[str]) -> None:
        if places:
            more = "; …" if len(places) > _PLACES_SHOWN else ""
            self.notes.append(f"{sentence}: {len(places):,} ({'; '.join(places[:_PLACES_SHOWN])}{more}).")

    def settle_categories(self) -> None:
        labels, notes = settle_labels(item.category for item in self.items if item.category)
        for item in self.items:
            item.category = labels.get(item.category or "")
        self.notes += notes


def path_list(data: Paths) -> list[Path]:
    return [Path(data)] if isinstance(data, str | os.PathLike) else [Path(path) for path in data]


def read_dataset(
    engine: Engine, data: Paths = (), language: str | None = None, unique: bool = False, naming: Naming | None = None
) -> Dataset:
    """Read files and folders, or else the shipped minimal pairs. It is an error if nothing can be scored."""
    given = path_list(data)
    dataset = Dataset(list(_files(given or [data_dir("evals") / "pairs"])), notes=[] if given else [_SHIPPED])
    reader = _Reader(engine, RowReader(engine.packs, language, FIELDS, naming), dataset)
    names = Counter(path.name for path in dataset.paths)
    for path in dataset.paths:
        reader.read(path, os.fsencode(path.name if names[path.name] == 1 else path).decode(errors="replace"))
    reader.settle_repeats(unique)
    if not dataset.items:
        cause = dataset.errors[0] if dataset.errors else f"{dataset.paths[0]}: every text has both labels"
        more = f" (and {len(dataset.errors) - 1:,} more)" if len(dataset.errors) > 1 else ""
        raise InputError(f"nothing to score: {cause}{more}")
    ids = Counter(item.id for item in dataset.items)
    for item in dataset.items:
        item.id = item.id if ids[item.id] == 1 else f"{item.id} ({item.file}, {item.place})"
    reader.add_notes()
    dataset.settle_categories()
    return dataset


def _files(paths: Sequence[Path]) -> Iterable[Path]:
    """A folder stands for the tables directly in it. A file that is named twice is read once."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = [path]
        if path.is_dir():
            found = [p for p in sorted(path.iterdir()) if p.suffix.lower() in _SUFFIXES and p.name[0] not in ".~"]
            if not found:
                raise InputError(f"{path}: the folder holds no .jsonl, .json, .csv, .tsv or .xlsx file")
        for file in found:
            files.setdefault(file.resolve(), file)
    return files.values()


def _words(text: str) -> str:
    return " ".join(normal_words(text)) or text


class _Reader:
    def __init__(self, engine: Engine, rows: RowReader, dataset: Dataset) -> None:
        self._engine, self._rows, self._dataset = engine, rows, dataset
        self._remarks: dict[str, list[str]] = defaultdict(list)

    def read(self, path: Path, name: str) -> None:
        items, errors = self._dataset.items, self._dataset.errors
        before = len(items), len(errors)
        corrected: list[Item] = []
        try:
            for row in self._rows.read(path):
                if row.values.get("format") == LOG_FORMAT:
                    raise InputError(f"{path}: this is the log of a run; score it again with --rescore")
                try:
                    items.append(self._item(row, name))
                except InputError as error:
                    errors.append(f"{path}: {row.place}: {error}")
                else:
                    corrected += items[-1:] if CORRECTED in row.values else []
        except InputError as error:
            errors.append(str(error))
        if before == (len(items), len(errors)):
            errors.append(f"{path}: the file has no rows")
        items += self._negatives(corrected)

    def settle_repeats(self, unique: bool) -> None:
        keyed = [((item.language, _words(item.text)), item) for item in self._dataset.items]
        labelled = {(key, item.biased) for key, item in keyed}
        seen, kept = set(), []
        for key, item in keyed:
            fault = "disputed" if (key, not item.biased) in labelled else "duplicate" if key in seen else None
            seen.add(key)
            if fault:
                self._remark(f"{fault}_dropped" if unique else fault, item)
            if not (fault and unique):
                kept.append(item)
        self._dataset.items = kept

    def add_notes(self) -> None:
        for kind, sentence in _REMARKS.items():
            self._dataset.note(sentence, self._remarks[kind])

    def _item(self, row: LabelledRow, name: str) -> Item:
        item = item_of(row, name)
        if isinstance(meta := row.values.get("meta"), dict) and meta.get("validated") is False:
            self._remark("unvalidated", item)
        if item.reference and _words(item.reference) == _words(item.text):
            self._remark("unchanged", item)
            item.reference = None
        self._check_language(item, relabel=CORRECTED in row.values)
        return item

    def _check_language(self, item: Item, relabel: bool) -> None:
        """Only ground_truth.json is known to have wrong labels. Elsewhere a label outranks the identifier."""
        identifier = self._engine.identifier
        text = f"{item.text} {item.reference}" if relabel and item.reference else item.text
        if not item.language or not identifier.differs(text, item.language):
            return
        found = identifier.likeliest(text)
        if relabel and found not in (UNDETERMINED, item.language):
            self._remark("relabelled", item, f": {item.language} to {found}")
            item.language = found
        else:
            self._remark("foreign", item)

    def _negatives(self, corrected: Sequence[Item]) -> list[Item]:
        """Each distinct correction is an unbiased item, in the category of the text that it corrects."""
        biased = {_words(item.text) for item in corrected if item.biased}
        negatives: dict[str, Item] = {}
        for item in corrected:
            if not item.reference:
                continue
            if (key := _words(item.reference)) in biased or key in negatives:
                self._remark("contradicted" if key in biased else "repeated_correction", item)
                continue
            names = {"id": f"{item.id}:correction", "place": f"{item.place}, correction"}
            label = {"text": item.reference, "biased": False, "reference": None, "english": None}
            negatives[key] = item.model_copy(update=names | label)
        return list(negatives.values())

    def _remark(self, kind: str, item: Item, detail: str = "") -> None:
        self._remarks[kind].append(f"{item.file}, {item.place}{detail}")
