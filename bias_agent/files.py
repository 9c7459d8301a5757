"""Where the shipped data lives, and how output reaches the disk whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bias_agent.errors import InputError

_PACKAGE = Path(__file__).parent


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
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot write the file: {error.strerror or error}") from error
    finally:
        if scratch.exists():
            scratch.unlink()


def write_atomic(path: Path, content: str | bytes) -> None:
    """Write bytes as they are, or text as UTF-8."""
    with atomic_path(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)
