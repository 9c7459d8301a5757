"""How large and how deep a file may be, and how its bytes are fetched."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bias_agent.errors import InputError
from bias_agent.errors import Unreadable as Unreadable
from bias_agent.settings import MAX_TEXT_LENGTH

MB = 1024 * 1024
MAX_FILE_SIZE = 200 * MB
MAX_UNPACKED_SIZE = 500 * MB  # Everything in a DOCX, PPTX, XLSX or EPUB.
MAX_PART_SIZE = 100 * MB  # One XML part or chapter. Its tree takes about ten times this in memory.
MAX_PARTS = 20_000
MAX_NESTING = 200
MAX_PAGES = 5_000  # Of a PDF, or slides of a deck.
MAX_PAGE_SECONDS = 30  # To open a PDF, or to read one of its pages.
MAX_PDF_SECONDS = 300  # For all of its pages, without OCR.
MAX_PDF_MEMORY = 1024 * MB
MAX_PAGE_PIXELS = 2_000  # The longer side of the picture that OCR reads, whatever the size of the page or the scan.
MAX_CONVERSION_SECONDS = 60


class UnsupportedFormat(InputError):
    """A kind of file that we do not read. Skip it."""


def too_deep() -> Unreadable:
    return Unreadable(f"nested more than {MAX_NESTING} levels deep")


def too_long() -> Unreadable:
    return Unreadable(f"the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters; split the file")


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Turn what goes wrong with a file into one line that starts with its name."""
    try:
        yield
    except Unreadable as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    except FileNotFoundError as error:
        raise InputError(f"{path}: no such file or folder") from error
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror or error}") from error


def read_bytes(path: Path) -> bytes:
    """The whole file, if it is within the limit."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise Unreadable("this is a folder, not a file")
    if status.st_size <= MAX_FILE_SIZE:
        with path.open("rb") as file:
            data = file.read() if stat.S_ISREG(status.st_mode) else file.read(MAX_FILE_SIZE + 1)
        if len(data) <= MAX_FILE_SIZE:
            return data
    raise Unreadable(f"the file is larger than the limit of {MAX_FILE_SIZE // MB} MB; split it")
