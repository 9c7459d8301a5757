"""A job's decisions and marked sentences: one line for each change, so that saving costs the same in any job."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from pydantic import Field

from bias_agent.documents.models import Decision, Finding, Stored, load, parse
from bias_agent.errors import InputError


class Entry(Stored):
    """One change. Null takes a decision back."""

    decisions: dict[str, Decision | None] = Field(default_factory=dict)
    marked: dict[str, list[Finding]] = Field(default_factory=dict)  # By the hash of their source.
    unmarked: list[str] = Field(default_factory=list)


class Journal:
    """The state after every entry so far. Threads and processes may share the file.

    The first release kept everything in one entry, in a file of its own. `renew` brings its marks up to date.
    """

    def __init__(self, folder: Path, renew: Callable[[list[Finding]], list[Finding]]) -> None:
        self._renew = renew
        self._path, self._opening = folder / "decisions.jsonl", folder / "decisions.json"
        self._lock = threading.RLock()
        self._read = -1  # Bytes.
        self.revision = 0
        self.decisions: dict[str, Decision] = {}
        self.marked: dict[tuple[str, str], Finding] = {}  # By the hash of the source, and the id.
        self.marks_revision = 0

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Hold the state still, after catching up with other writers."""
        with self._lock:
            self._catch_up()
            yield

    @contextmanager
    def writing(self) -> Iterator[Entry]:
        """The entry to fill in. It is on the disk when the block ends, unless the block raises."""
        with self._lock, FileLock(self._path.with_suffix(".lock")):
            self._catch_up()
            entry = Entry()
            yield entry
            if entry != Entry():
                self._append(f"{entry.model_dump_json()}\n".encode())
                self._catch_up()

    def _append(self, line: bytes) -> None:
        try:
            with self._path.open("ab") as file:
                file.truncate(self._read)  # A writer that was killed may have left half a line.
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise InputError(f"{self._path}: cannot store the decision: {error.strerror}") from error

    def _catch_up(self) -> None:
        if self._read < 0:
            if self._opening.exists():
                entry = load(Entry, self._opening)
                entry.marked = {source: self._renew(found) for source, found in entry.marked.items()}
                self._take(entry)
            self._read = 0
        if self._path.exists() and self._path.stat().st_size > self._read:
            with self._path.open("rb") as file:
                file.seek(self._read)
                for line in file:
                    if not line.endswith(b"\n"):
                        break
                    self._take(parse(Entry, line, self._path))
                    self._read += len(line)

    def _take(self, entry: Entry) -> None:
        self.revision += 1
        for key, decision in entry.decisions.items():
            if decision:
                self.decisions[key] = decision
            else:
                self.decisions.pop(key, None)
        if entry.marked or entry.unmarked:
            self.marks_revision += 1
            self.marked = {key: finding for key, finding in self.marked.items() if finding.id not in entry.unmarked}
            self.marked |= {
                (source, finding.id): finding for source, found in entry.marked.items() for finding in found
            }
