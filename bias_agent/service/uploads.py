"""Uploaded files, under names that stay in their folder on every system."""

import re
import shutil
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from fastapi import UploadFile

from bias_agent.errors import InputError
from bias_agent.files import atomic_path

_LONGEST = 200  # Bytes. File systems allow 255, and a number may be added.
_NEVER = re.compile("[/\\\\\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]|%22')  # Browsers send a quotation mark as %22.
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)")


def safe_name(given: str | None) -> str:
    """A name that nobody's file has is refused. One that only Windows cannot store is adjusted."""
    name = unicodedata.normalize("NFC", given or "").strip().rstrip(". ")
    if not name:
        raise InputError("a file has no name")
    if _NEVER.search(name):
        raise InputError(f"{name[:80]!r}: a file's name cannot hold a slash or a control character; rename it")
    name = _NOT_ON_WINDOWS.sub("_", name)
    if len(name.encode()) > _LONGEST:
        raise InputError(f"{name[:40]}…: the name is longer than {_LONGEST} bytes; shorten it")
    return f"_{name}" if _DEVICE.match(name) else name


def safe_names(uploads: Sequence[UploadFile]) -> list[str]:
    """A name for each upload. A repeated one is numbered."""
    names: dict[str, str] = {}
    for upload in uploads:
        name = safe_name(upload.filename)
        if name.casefold() in names:
            path = PurePosixPath(name)
            spares = (f"{path.stem} ({number}){path.suffix}" for number in count(2))
            name = next(spare for spare in spares if spare.casefold() not in names)
        names[name.casefold()] = name
    return list(names.values())


def store(upload: UploadFile, path: Path) -> None:
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        shutil.copyfileobj(upload.file, file)
