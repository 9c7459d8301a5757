"""TXT and Markdown: the text is the decoded file."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from bias_agent.formats.document import Change, Document, Lines, Place
from bias_agent.text.decoding import Decoded
from bias_agent.text.structured import StructuredText

_MARKDOWN = (".md", ".markdown")
_PICTURE = re.compile(r"!\[[^\[\]]*\][(\[]|<img\b", re.IGNORECASE)


class PlainDocument(Document):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._source = Decoded(data)
        self.text = StructuredText(self._source.text, markdown=path.suffix.lower() in _MARKDOWN)
        self.pictures = [found.start() for found in _PICTURE.finditer(self.text)]
        self._note(len(self.pictures), "picture")

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.text)

    def locate(self, offset: int) -> Place:
        return self._lines.place(offset)

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        return self._source.encode([(change.start, change.end, change.replacement) for change in changes])
