"""An output folder in which nothing of the user's is ever overwritten."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from bias_agent.errors import InputError
from bias_agent.files import cannot_read, replace, sweep, write_atomic

STATE, RECORD = ".bias-agent", "job.json"
SCANS = Path(STATE, "ocr")  # What OCR read on each page.
SHEET, REPORT, FINDINGS, COUNTS, MENTIONS = "review.xlsx", "report.html", "findings.jsonl", "counts.csv", "mentions.csv"
CAST = "cast.csv"


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise cannot_read(path, error) from error


def sheet_names() -> Iterator[str]:
    """The names that review sheets take, in order."""
    yield SHEET
    yield from (f"review-{number}.xlsx" for number in count(2))


def is_reserved(name: str) -> bool:
    """Whether the job itself writes a file of this name."""
    name = name.casefold()
    return name in {STATE, REPORT, FINDINGS, COUNTS, MENTIONS, CAST} or bool(re.fullmatch(r"review(-\d+)?\.xlsx", name))


def protect_inputs(folder: Path, names: Iterable[str], inputs: Iterable[Path]) -> None:
    """Refuse to start if writing one of `names` would replace an input."""
    originals = {_identity(path): path for path in inputs if path.exists()}
    for name in names:
        target = folder / name
        if target.exists() and (original := originals.get(_identity(target))):
            raise InputError(f"{folder}: writing here would replace the input {original}; choose another output folder")


def _identity(path: Path) -> object:
    """The same for every spelling of a file's path, also where the file system ignores case."""
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


class OutputFolder:
    """Keeps the hash of each file that it writes, and so can tell its own output from somebody's work."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[str] = []
        self._swept: set[Path] = set()
        self._ledger = path / STATE / "written-v1.txt"
        self._written = set(self._ledger.read_text("ascii", "replace").split()) if self._ledger.exists() else set()

    def is_untouched(self, name: str) -> bool:
        """Whether the file is just as some run wrote it."""
        return (self.path / name).is_file() and file_hash(self.path / name) in self._written

    def write(self, name: str, content: bytes) -> Path:
        """Write a file. One that is in the way, and is not our own unchanged output, is kept under another name."""
        target, new = self.path / name, hashlib.sha256(content).hexdigest()
        try:
            if target.parent not in self._swept:
                self._swept.add(target.parent)
                sweep(target.parent)
            if new not in self._written:
                with self._ledger.open("a", encoding="ascii") as ledger:  # First, in case the run is killed.
                    ledger.write(f"\n{new}")
                self._written.add(new)
            if target.is_file() and not self.is_untouched(name):
                spares = (target.with_stem(f"{target.stem} (kept {number})") for number in count(1))
                replace(target, kept := next(spare for spare in spares if not spare.exists()), held=target)
                self.warnings.append(f"{target} held changes that bias-agent did not make; it is now {kept.name}")
        except OSError as error:
            raise InputError(f"{target}: cannot write the file: {error.strerror}") from error
        write_atomic(target, content)
        return target


@contextmanager
def open_folder(path: Path) -> Iterator[OutputFolder]:
    """Hold the folder against other runs."""
    lock = FileLock(path / STATE / "run.lock")
    try:
        (path / STATE).mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout as error:
        raise InputError(f"{path}: another run is writing to this folder") from error
    except OSError as error:
        raise InputError(f"{path}: cannot use this as the output folder: {error.strerror}") from error
    try:
        yield OutputFolder(path)
    finally:
        lock.release()
