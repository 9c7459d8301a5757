"""An output file that is written piece by piece, survives a kill, and takes its name only when it is whole."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from bias_agent.batch.summary import BatchSummary
from bias_agent.errors import InputError
from bias_agent.files import replace, write_atomic

VERSION = 1
SAVE_EVERY_SECONDS = 1.0


class Checkpoint(BaseModel):
    """The first `size` bytes of the partial output hold the rows that `summary` counts."""

    version: int = VERSION
    fingerprint: str = Field(description="A hash of the input and of every setting that shapes the output.")
    size: int = Field(default=0, ge=0)
    summary: BatchSummary = Field(default_factory=BatchSummary)


class PartialOutput:
    """Appends to `NAME.part`, and records in `NAME.resume` how much of it is safely on the disk."""

    def __init__(self, stream: BinaryIO, record: Path, state: Checkpoint) -> None:
        self._stream, self._record, self._saved_at = stream, record, time.monotonic()
        self.state = state

    def append(self, content: bytes, summary: BatchSummary) -> None:
        self._stream.write(content)
        self.state = Checkpoint(
            fingerprint=self.state.fingerprint,
            size=self.state.size + len(content),
            summary=self.state.summary + summary,
        )
        if time.monotonic() - self._saved_at >= SAVE_EVERY_SECONDS:
            self.save()

    def finish(self, closing: bytes) -> None:
        """No checkpoint counts these last bytes, so a run that is resumed writes them again."""
        self._stream.write(closing)
        self._sync()

    def _sync(self) -> None:
        self._stream.flush()
        os.fsync(self._stream.fileno())

    def save(self) -> None:
        self._sync()
        write_atomic(self._record, self.state.model_dump_json())
        self._saved_at = time.monotonic()


def side_files(output: Path) -> list[Path]:
    """The partial output, its checkpoint and its lock."""
    return [output.with_name(f"{output.name}.{suffix}") for suffix in ("part", "resume", "lock")]


@contextmanager
def resumable(output: Path, fingerprint: str, notify: Callable[[str], None]) -> Iterator[PartialOutput]:
    """Go on from an earlier run with this fingerprint, or start afresh. `output` is replaced if the block finishes."""
    part, record, lock = side_files(output)
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        with _locked(lock, output):
            state = _earlier_state(part, record, fingerprint, notify) or Checkpoint(fingerprint=fingerprint)
            with _writing(part, record, state) as partial:
                yield partial
            replace(part, output)
            record.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{output}: cannot write the file: {error.strerror or error}") from error


@contextmanager
def _locked(path: Path, output: Path) -> Iterator[None]:
    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"{output}: another batch is writing this file") from error
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            path.unlink()


@contextmanager
def _writing(part: Path, record: Path, state: Checkpoint) -> Iterator[PartialOutput]:
    try:
        with part.open("ab") as stream:
            stream.truncate(state.size)
            partial = PartialOutput(stream, record, state)
            try:
                yield partial
            except BaseException:
                if partial.state.summary.rows:
                    partial.save()
                raise
    except BaseException:
        if not record.exists():
            part.unlink(missing_ok=True)
        raise


def _earlier_state(part: Path, record: Path, fingerprint: str, notify: Callable[[str], None]) -> Checkpoint | None:
    if not record.exists():
        return None
    state = _read(record)
    if state is None or not part.exists() or part.stat().st_size < state.size:
        notify("The files of the unfinished run are damaged; starting again.")
    elif state.fingerprint != fingerprint:
        notify("The input or the settings have changed since the unfinished run; starting again.")
    else:
        notify(f"Resuming after row {state.summary.rows:,}.")
        return state
    record.unlink()
    return None


def _read(record: Path) -> Checkpoint | None:
    try:
        stored = json.loads(record.read_bytes())
        version = stored["version"]
        if version == VERSION:
            return Checkpoint.model_validate(stored)
    except (ValueError, TypeError, KeyError):
        return None
    raise InputError(
        f"{record}: checkpoint version {version!r} is unknown to this release, which reads version {VERSION}; "
        "upgrade bias-agent, or delete the file to start again"
    )
