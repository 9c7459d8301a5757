"""A DOC, RTF or ODT file, read and given back as DOCX."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bias_agent.formats.document import Change
from bias_agent.formats.office import to_docx
from bias_agent.formats.word.document import WordDocument


class ConvertedDocument(WordDocument):
    """`data` stays the original, by which a job knows whether its source has changed."""

    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        self._converted = to_docx(data, path.suffix[1:].upper())
        super().__init__(path, self._converted)
        self.data = data

    def render(self, changes: Iterable[Change], track: bool = True) -> bytes:
        rendered = super().render(changes, track)
        return self._converted if rendered is self.data else rendered
