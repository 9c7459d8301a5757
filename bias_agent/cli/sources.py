"""What `check` reads: a text, standard input, or the documents among files and folders."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bias_agent.cli.terminal import report_error, say, warn
from bias_agent.errors import InputError
from bias_agent.formats import Markable, Ocr, Place, decode, discover, open_document
from bias_agent.formats.document import Lines
from bias_agent.settings import MAX_TEXT_LENGTH

_STANDARD_INPUT = Path("-")
_MOST_BYTES = 4 * MAX_TEXT_LENGTH + 4  # The longest text allowed, in the widest encoding.


class Source(NamedTuple):
    """A text to check. `unassessed` lists what its file holds besides, such as pictures."""

    name: str
    text: str
    locate: Callable[[int], Place]
    unassessed: Sequence[str] = ()
    has_no_text: bool = False
    has_unread_pages: bool = False

    def where(self, offset: int) -> str:
        """`file:line:col`, and the page, cell or paragraph where lines mean nothing to the reader."""
        line, column, label = self.locate(offset)
        return f"{self.name}:{line}:{column}" + ("" if label == f"line {line}" else f": {label}")


class Sources:
    """Opens each source in its turn. One that is skipped or cannot be read is reported, and the rest go on."""

    def __init__(self, paths: Sequence[Path], text: str | None, columns: Sequence[str]) -> None:
        self._text, self._columns = text, columns
        self.is_one_text = text is not None or list(paths) == [_STANDARD_INPUT]
        self.failed = self.skipped = 0
        self._ocr: Ocr | None = None
        files: dict[Path, Path] = {}
        for path in paths:
            for file in self._find(path):
                files.setdefault(file.absolute(), file)
        self.files = list(files.values())

    def __iter__(self) -> Iterator[Source]:
        if self._text is not None:
            yield _plain("<text>", _valid(self._text))
        for path in self.files:
            try:
                yield _standard_input() if path == _STANDARD_INPUT else self._open(path)
            except InputError as error:
                self.fail(str(error))

    def read_scans(self, store: Path) -> None:
        """Use OCR, and keep what it reads in `store`."""
        Ocr.require()
        self._ocr = Ocr(store, _tell_page)

    def fail(self, message: str) -> None:
        if self.is_one_text:
            raise InputError(message)
        report_error(message)
        self.failed += 1

    def _find(self, path: Path) -> list[Path]:
        if path == _STANDARD_INPUT:
            return [path]
        try:
            found = discover([path])
        except InputError as error:
            self.fail(str(error))
            return []
        if not path.is_dir():  # A file that was named is never skipped: opening it says why it cannot be read.
            return [path] if found.files or found.skipped else []
        for skipped, reason in found.skipped:
            warn(f"{skipped}: skipped: {reason}")
        self.skipped += len(found.skipped)
        if not found.files:
            self.fail(f"{path}: the folder has no file that can be checked")
        return [file for file, _ in found.files]

    def _open(self, path: Path) -> Source:
        document = open_document(path, self._columns, self._ocr)
        unread = isinstance(document, Markable) and bool(document.unread)
        return Source(str(path), document.text, document.locate, document.unassessed, document.unchecked, unread)


def _tell_page(path: Path, done: int, pages: int) -> None:
    if done < pages:
        say(f"{path}: OCR is reading scanned page {done + 1} of {pages}")


def _plain(name: str, text: str) -> Source:
    lines = cache(lambda: Lines(text))
    return Source(name, text, lambda offset: lines().place(offset))


def _valid(text: str) -> str:
    """Python keeps an argument's bytes that are not UTF-8 as surrogates. Read them as we would in a file."""
    try:
        return text if text.isprintable() else decode(text.encode(errors="surrogateescape"), "--text")
    except UnicodeEncodeError as error:
        raise InputError("--text: the text holds half of a Unicode surrogate pair") from error


def _standard_input() -> Source:
    if sys.stdin is None:
        raise InputError("<stdin>: standard input is closed")
    data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"<stdin>: the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters; split it")
    return _plain("<stdin>", decode(data, "<stdin>"))
