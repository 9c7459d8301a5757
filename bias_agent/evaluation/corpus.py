"""The texts of a corpus: documents of any readable format, and the `text` of JSONL rows."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from bias_agent.errors import InputError
from bias_agent.formats import discover, open_document, read_rows

_ROWS = (".jsonl", ".ndjson")


def corpus_texts(
    paths: Sequence[Path], on_error: Callable[[str], None], on_skip: Callable[[str], None]
) -> Iterator[str]:
    """A file or row that cannot be read is named, and the rest go on."""
    found = discover(paths)
    for path, reason in found.skipped:
        on_skip(f"{path}: skipped: {reason}")
    for path, _ in found.files:
        try:
            yield from _row_texts(path, on_error) if path.suffix.lower() in _ROWS else [open_document(path).text]
        except InputError as error:
            on_error(str(error))


def _row_texts(path: Path, on_error: Callable[[str], None]) -> Iterator[str]:
    for row in read_rows(path, ["text"]):
        if isinstance(text := row.values.get("text"), str):
            yield text
        else:
            on_error(f"{path}: {row.place}: {row.error or 'it has no `text`'}")
