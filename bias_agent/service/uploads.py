"""Uploaded files, under names that stay in their folder on every system."""

import re
import shutil
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from fastapi import UploadFile

from bias_agent.documents.models import Problem
from bias_agent.errors import InputError
from bias_agent.files import atomic_path

_LONGEST = 200  # Bytes. File systems allow 255, and a number may be added.
_DEEPEST = 20  # Folders.
_NEVER = re.compile("[\\\\\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]|%22')  # Browsers send a quotation mark as %22.
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)")


def store(uploads: Sequence[UploadFile], folder: Path) -> tuple[list[str], list[Problem]]:
    """The names under which files were stored, and the files that had to be left out. A repeated name is numbered."""
    names: dict[str, str] = {}
    left_out = []
    for upload in uploads:
        try:
            path = safe_path(upload.filename or "")
            spares = (path.with_stem(f"{path.stem} ({number})") if number > 1 else path for number in count(1))
            name = next(str(spare) for spare in spares if str(spare).casefold() not in names)
            save(upload, folder / name)
            names[name.casefold()] = name
        except InputError as error:
            left_out.append(problem(upload.filename or "", error))
    return list(names.values()), left_out


def save(upload: UploadFile, path: Path) -> None:
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        shutil.copyfileobj(upload.file, file)


def safe_path(given: str) -> PurePosixPath:
    """A name, perhaps in folders. One that nobody's file has is refused; one that only Windows forbids is adjusted."""
    parts = [part.strip().rstrip(". ") for part in unicodedata.normalize("NFC", given).split("/")]
    if not all(parts):
        raise InputError("the file, or one of its folders, has no name of its own")
    if _NEVER.search(given):
        raise InputError("a name cannot hold a backslash or a control character; rename it")
    if len(parts) > _DEEPEST:
        raise InputError(f"it lies more than {_DEEPEST} folders deep; move it up")
    parts = [_NOT_ON_WINDOWS.sub("_", part) for part in parts]
    if any(len(part.encode()) > _LONGEST for part in parts):
        raise InputError(f"the name is longer than {_LONGEST} bytes; shorten it")
    return PurePosixPath(*(f"_{part}" if _DEVICE.match(part) else part for part in parts))


def problem(given: str, cause: object) -> Problem:
    """Names the file, however odd or long its name is."""
    name = _NEVER.sub("?", given) or "a file"
    name = name if len(name) < 100 else f"{name[:70]}…{name[-20:]}"
    return Problem(file=name, message=f"{name}: {cause}")


def common_folder(names: Sequence[str]) -> str | None:
    """The folder that was dropped, if all the files lie in one."""
    tops = {name.partition("/")[0] if "/" in name else None for name in names}
    return tops.pop() if len(tops) == 1 else None
