"""An HTML file: each block of visible text is a passage, and after them each picture's description."""

from collections.abc import Sequence
from itertools import chain, repeat
from pathlib import Path

from bias_agent.formats.document import Change
from bias_agent.formats.html_text import Page
from bias_agent.formats.sources import SourceDocument
from bias_agent.text.blocks import DESCRIPTION


class HtmlDocument(SourceDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._page = Page(data)
        self._source = self._page.source
        self._keep(self._page.passages + self._page.descriptions, chain(self._page.roles, repeat(DESCRIPTION)))
        self._mark_pictures(self._page.pictures, len(self._page.passages))
        for thing, number in self._page.unassessed.items():
            self._note(number, thing)

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        return self._page.render((self._mapped[index], local) for index, local in self._by_passage(changes).items())
