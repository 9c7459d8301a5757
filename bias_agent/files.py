"""Where the shipped data lives, and how output reaches the disk whole or not at all."""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bias_agent.errors import InputError

_PACKAGE = Path(__file__).parent
_SCRATCH = re.compile(r"\.[0-9a-f]{12}\.part(\.[^.]*)?")
PATIENCE = 3.0  # Seconds for which a file may be held, as a virus scanner holds a fresh one on Windows.
HELD = "if it is open in Excel or another program, close it and run again"


def data_dir(name: str) -> Path:
    """`lexicons`, `prompts`, `knowledge_base` or `evals`: inside the wheel, or else in the checkout."""
    bundled = _PACKAGE / "_data" / name
    return bundled if bundled.is_dir() else _PACKAGE.parent / name


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which replaces `path` only if the block finishes."""
    scratch = path.with_name(f".{secrets.token_hex(6)}.part{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        _patiently(lambda: _flush(scratch))
        replace(scratch, path)
    except OSError as error:
        raise InputError(f"{path}: cannot write the file: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def replace(source: Path, target: Path, held: Path | None = None) -> None:
    """Move a file over another, waiting while either is briefly held. An error names `held`, or else the target."""
    try:
        _patiently(lambda: source.replace(target))
    except PermissionError as error:
        raise InputError(f"{held or target}: cannot replace the file: {error.strerror}; {HELD}") from error


def _patiently(action: Callable[[], object]) -> None:
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_exponential

    waits, refused = wait_exponential(0.02, max=0.5), retry_if_exception_type(PermissionError)
    Retrying(retry=refused, wait=waits, stop=stop_after_delay(PATIENCE), reraise=True)(action)


def _flush(path: Path) -> None:
    with path.open("rb+") as written:
        os.fsync(written.fileno())


def sweep(folder: Path) -> None:
    """Clear away what a killed run left half-written. The caller must be the folder's only writer."""
    for scratch in folder.glob(".*.part*"):
        if _SCRATCH.fullmatch(scratch.name):
            with suppress(OSError):
                scratch.unlink()


def cannot_read(path: Path, error: OSError) -> InputError:
    advice = f"; {HELD}" if isinstance(error, PermissionError) else ""
    return InputError(f"{path}: cannot read the file: {error.strerror or error}{advice}")


def write_atomic(path: Path, content: str | bytes) -> None:
    """Write bytes as they are, or text as UTF-8."""
    with atomic_path(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)
