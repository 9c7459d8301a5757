"""A string that knows the layout of the file it came from. It stays Python: mypyc cannot subclass `str`."""

import hashlib
from collections.abc import Iterable

from bias_agent.text.blocks import Part


class StructuredText(str):
    """`parts` are in order and do not overlap. Without them, the layout is inferred from the lines.

    A slice or a copy made by any `str` method is a bare string, which is read as Markdown.
    """

    parts: tuple[Part, ...]
    markdown: bool

    def __new__(cls, text: str, parts: Iterable[Part] = (), markdown: bool = False) -> "StructuredText":
        self = super().__new__(cls, text)
        self.parts, self.markdown = tuple(parts), markdown
        return self


def is_markdown(text: str) -> bool:
    return text.markdown if isinstance(text, StructuredText) else True


def parts_of(text: str) -> tuple[Part, ...]:
    return text.parts if isinstance(text, StructuredText) else ()


def layout_key(text: str) -> str:
    """A hash of all that a text carries beside its characters, for the key of a cache."""
    return hashlib.sha256(repr((is_markdown(text), parts_of(text))).encode()).hexdigest()
