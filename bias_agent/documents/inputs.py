"""Which files a job reads, and the name that each takes in the output folder."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path, PurePosixPath

from bias_agent.documents.folder import CAST, STATE, is_reserved, protect_inputs
from bias_agent.documents.models import Problem
from bias_agent.errors import InputError
from bias_agent.formats import discover
from bias_agent.formats.registry import copy_names

StrPath = str | os.PathLike[str]


def find_inputs(
    paths: StrPath | Iterable[StrPath], out: Path, characters: Path | None = None
) -> tuple[dict[str, Path], list[Problem]]:
    """The files by their output names, and those that are skipped. The character list is not a book."""
    roots = [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    folders = [root for root in roots if root.is_dir()]
    if any(out.exists() and out.samefile(folder) for folder in folders):
        raise InputError(f"{out}: the output folder is the input folder; choose another, such as {out / 'rewritten'}")
    # A folder that an earlier run wrote holds copies, which must not be read as more books.
    outputs = [state.parent for folder in folders for state in folder.glob(f"*/**/{STATE}")]
    found = discover(roots, exclude=outputs)
    if characters:
        found.files = [(path, name) for path, name in found.files if path.resolve() != characters.resolve()]
    inside = any(out.resolve().is_relative_to(folder.resolve()) for folder in folders)
    if inside and (own := next((p for p, _ in found.files if p.resolve().is_relative_to(out.resolve())), None)):
        raise InputError(f"{out}: the output folder holds the input {own}; choose a new or empty folder")

    skipped = [_skipped(path, reason) for path, reason in found.skipped if path.name != STATE]
    skipped += [_skipped(path, "the output of another run") for path in outputs if path.resolve() != out.resolve()]
    if not found.files:
        cause = f" ({skipped[0].message})" if skipped else ""
        raise InputError(f"{', '.join(map(str, roots)) or 'no path was given'}: no document to read{cause}")
    names = _output_names([readable(name).replace("\\", "_") for _, name in found.files])
    files = dict(zip(names, (path for path, _ in found.files), strict=True))
    written = [*copy_names(files).values(), *(path.name for path in out.glob("*") if is_reserved(path.name))]
    protect_inputs(out, written, files.values())
    if characters:  # The job's own cast.csv may be the list: the audit then leaves it as it is.
        protect_inputs(out, [name for name in written if name != CAST], [characters])
    return files, skipped


def readable(name: object) -> str:
    """A file's name, or a message that holds one, without the bytes that are not valid text."""
    return str(name).encode("utf-8", "replace").decode()


def _skipped(path: Path, reason: str) -> Problem:
    return Problem(file=readable(path), message=f"{readable(path)}: {reason}")


def _output_names(names: list[str]) -> list[str]:
    """Each name as it is, unless the job's own files or a folder need it: then `report (2).html`."""
    folders = {str(parent).casefold() for name in names for parent in PurePosixPath(name).parents}
    taken = folders | {name.casefold() for name in names}
    chosen: list[str] = []
    used: set[str] = set()
    for name in names:
        top, slash, rest = name.partition("/")
        if is_reserved(top):
            name = _spare(top, "" if slash else PurePosixPath(top).suffix, slash + rest, taken)
        elif name.casefold() in folders or name.casefold() in used:
            name = _spare(name, PurePosixPath(name).suffix, "", taken)
        taken.add(name.casefold())
        used.add(name.casefold())
        chosen.append(name)
    return chosen


def _spare(name: str, suffix: str, rest: str, taken: set[str]) -> str:
    spares = (f"{name.removesuffix(suffix)} ({number}){suffix}{rest}" for number in count(2))
    return next(spare for spare in spares if spare.casefold() not in taken)
