"""Whole documents and their key as items: each passage of the key is one, and so is every other sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from bias_agent.detect.draft import Sentence
from bias_agent.engine import Engine
from bias_agent.errors import InputError
from bias_agent.evaluation.dataset import Book, Dataset, Paths, path_list
from bias_agent.evaluation.key import FIELDS, Entry, Finder, read_key
from bias_agent.evaluation.rows import Item
from bias_agent.formats import Document, discover, open_document
from bias_agent.formats.labelled import Naming, RowReader
from bias_agent.types import UNDETERMINED


def read_books(
    engine: Engine, data: Paths, key: Path, language: str | None = None, naming: Naming | None = None
) -> Dataset:
    """`language` is for all the documents. It is an error if none of the key's passages is found."""
    if not (given := path_list(data)):
        raise InputError("a key needs the documents that it describes; name them, or their folder")
    reader = RowReader(engine.packs, language, FIELDS, naming)
    found = discover(given)
    files = {name: path for path, name in found.files if path.resolve() != key.resolve()}
    dataset = Dataset([key, *files.values()])
    entries = _by_document(read_key(reader, key, dataset.errors), list(files), key, dataset)
    for name, path in files.items():
        try:
            _add_book(engine, dataset, name, open_document(path), entries.get(name, []), reader.default, key)
        except InputError as error:
            dataset.errors.append(str(error))
    if not any(item.biased or item.doubtful for item in dataset.items):
        cause = dataset.errors[0] if dataset.errors else f"{key}: it has no passage of these documents"
        raise InputError(f"nothing to score: {cause}")
    dataset.note("Documents that the key does not name, taken to be all fair", [n for n in files if n not in entries])
    dataset.note("Files that were skipped", [f"{path.name}: {reason}" for path, reason in found.skipped])
    dataset.settle_categories()
    return dataset


def _by_document(entries: list[Entry], names: list[str], key: Path, dataset: Dataset) -> dict[str, list[Entry]]:
    """A key names a document by its path in the folder, or by the end of that path if no other has it."""
    by_file: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_file[entry.file].append(entry)
    grouped: dict[str, list[Entry]] = defaultdict(list)
    absent = []
    for file, own in by_file.items():
        meant = [name for name in names if name == file] or [name for name in names if _same_end(name, file)]
        if len(meant) == 1:
            grouped[meant[0]] += own
        elif meant:
            cause = f"{file!r} could be {meant[0]} or {meant[1]}" if file else "it names no `file`"
            dataset.errors += [f"{key}: {entry.place}: {cause}" for entry in own]
        else:
            absent.append(file)
    dataset.note("Documents of the key that were not given, whose passages are in no figure", absent)
    return grouped


def _same_end(name: str, file: str) -> bool:
    ends = (reversed(PurePosixPath(path.casefold()).parts) for path in (name, file))
    return all(one == other for one, other in zip(*ends, strict=False))


def _add_book(
    engine: Engine,
    dataset: Dataset,
    name: str,
    document: Document,
    entries: list[Entry],
    language: str | None,
    key: Path,
) -> None:
    if document.unchecked:
        raise InputError(f"{document.path}: it has no text that can be read")
    sentences = [s for s in engine.split(document.text, language).sentences if any(map(str.isalpha, s.masked))]
    finder = Finder([sentence.masked for sentence in sentences])
    passages: dict[str, list[tuple[Entry, list[int]]]] = defaultdict(list)
    for entry in entries:
        if indexes := finder.find(entry):
            passages[entry.group or f"\0{entry.place}"].append((entry, indexes))
        else:
            dataset.errors.append(f"{key}: {entry.place}: the passage is not in {name}")
    book = Book(document.text, language, [])
    for passage, indexes in sorted(_units(list(passages.values()), len(sentences)), key=lambda unit: unit[1]):
        own = [sentences[index] for index in indexes]
        book.spans.append([(sentence.start, sentence.end) for sentence in own])
        dataset.items.append(_item(name, len(book.spans), document, own, passage))
    dataset.books.append(book)
    if document.unassessed:
        dataset.notes.append(f"{name}: not assessed: {', '.join(document.unassessed)}.")


def _units(passages: list[list[tuple[Entry, list[int]]]], count: int) -> Iterator[tuple[Entry | None, list[int]]]:
    """A passage is biased if any of its rows is."""
    fair = set(range(count))
    for rows in passages:
        indexes = sorted({index for _, found in rows for index in found})
        fair.difference_update(indexes)
        yield min((entry for entry, _ in rows), key=lambda entry: entry.doubtful), indexes
    yield from ((None, [index]) for index in fair)


def _item(name: str, number: int, document: Document, sentences: Sequence[Sentence], entry: Entry | None) -> Item:
    read_as = max(sentences, key=lambda sentence: len(sentence.text)).language
    return Item(
        id=f"{name}:{number}",
        file=name,
        place=document.locate(sentences[0].start).label,
        text=" ".join(sentence.text for sentence in sentences),
        language=(entry and entry.language) or (None if read_as == UNDETERMINED else read_as),
        biased=bool(entry and not entry.doubtful),
        doubtful=bool(entry and entry.doubtful),
        category=entry.category if entry else None,
        kind=entry.kind if entry else None,
        group=name,
    )
