"""Find the documents among files and folders."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from bias_agent.formats.limits import naming
from bias_agent.formats.registry import why_unsupported

_LOCKS_AND_FORKS = ("~$", ".~lock.", "._")
_SYSTEM_FILES = frozenset({".ds_store", "thumbs.db", "desktop.ini", "__macosx", ".bias-agent"})


@dataclass
class Discovery:
    """`files` pairs each path with a relative name (with `/`) that no other file has; `skipped` with a reason."""

    files: list[tuple[Path, str]] = field(default_factory=list)
    skipped: list[tuple[Path, str]] = field(default_factory=list)


def discover(paths: Iterable[str | os.PathLike[str]], exclude: Iterable[str | os.PathLike[str]] = ()) -> Discovery:
    """List files in a stable order, each once. Folders in `exclude`, such as the output, are not entered.

    A path that does not exist is an InputError. A file or folder that cannot be read is listed under `files`,
    so that opening it reports the cause and the rest go on.
    """
    found = Discovery()
    visited = {Path(folder).resolve() for folder in exclude}
    seen: set[str] = set()
    names: set[str] = set()
    for root in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        with naming(root):
            root.stat()
            base = root if root.is_dir() else root.parent
            entries = list(_walk(root, visited)) if root.is_dir() else [(root, why_unsupported(root))]
        for path, reason in entries:
            if path.name.startswith(_LOCKS_AND_FORKS) or (real := os.path.realpath(path)) in seen:
                continue
            seen.add(real)
            if reason:
                found.skipped.append((path, reason))
            else:
                found.files.append((path, _unique(path.relative_to(base).as_posix(), base, names)))
    return found


def _walk(root: Path, visited: set[Path]) -> Iterator[tuple[Path, str | None]]:
    visited.add(root.resolve())
    waiting = _listing(root)
    while waiting:
        path = waiting.pop()
        try:
            if path.name.startswith("."):
                yield path, "hidden"
            elif not path.is_dir():
                special = path.exists() and not path.is_file()
                yield path, "not a regular file" if special else why_unsupported(path)
            elif path.resolve() not in visited:
                visited.add(path.resolve())
                waiting += _listing(path)
        except OSError:
            yield path, None


def _listing(folder: Path) -> list[Path]:
    """The entries of a folder, last first."""
    entries = (path for path in folder.iterdir() if path.name.lower() not in _SYSTEM_FILES)
    return sorted(entries, key=lambda path: (path.name.casefold(), path.name), reverse=True)


def _unique(name: str, base: Path, names: set[str]) -> str:
    """Names that differ only in case are one file on Windows and macOS, so they count as a clash too."""
    choice, attempt = name, 1
    while choice.casefold() in names:
        folder = base.resolve().name or "files"
        choice = str(PurePosixPath(folder if attempt == 1 else f"{folder}-{attempt}", name))
        attempt += 1
    names.add(choice.casefold())
    return choice
