"""A file that cannot be rewritten, but can carry highlights with notes."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from bias_agent.formats.document import Document


class Mark(NamedTuple):
    """Highlight `text[start:end]`, and show `note` beside it."""

    start: int
    end: int
    note: str


class Markable(Document):
    """`scanned` holds the numbers of the pages that OCR read, and `unread` of those whose content was not read."""

    writable = False
    scanned: list[int]
    unread: list[int]

    @abstractmethod
    def mark(self, marks: Iterable[Mark]) -> bytes:
        """The file with highlights. With none, it is the original, byte for byte."""
