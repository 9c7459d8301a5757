"""Text files by name, with errors that give that name."""

import os
from pathlib import Path

from bias_agent.formats.limits import naming, read_bytes
from bias_agent.text.decoding import Decoded


def decode(data: bytes, name: str = "the input") -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1252 or a mix of UTF-8 and Windows-1252, without the BOM. Refuses binary."""
    with naming(name):
        return Decoded(data).text


def read_text(path: str | os.PathLike[str]) -> str:
    """A text file, decoded like `decode`. Line ends are kept."""
    with naming(Path(path)):
        return Decoded(read_bytes(Path(path))).text
