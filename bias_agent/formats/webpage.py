"""An HTML file: each block of visible text is a passage."""

from collections.abc import Sequence
from pathlib import Path

from bias_agent.formats.document import Change
from bias_agent.formats.html_text import Page
from bias_agent.formats.sources import SourceDocument


class HtmlDocument(SourceDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._page = Page(data)
        self._source = self._page.source
        self._keep(self._page.passages)
        for thing, number in self._page.unassessed.items():
            self._note(number, thing)

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        return self._page.render((self._mapped[index], local) for index, local in self._by_passage(changes).items())
