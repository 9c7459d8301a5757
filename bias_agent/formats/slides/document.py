"""A deck as passages, edited in place. PowerPoint has no tracked changes."""

from collections.abc import Callable, Sequence
from pathlib import Path

from bias_agent.formats.document import Change, PassageDocument, Place
from bias_agent.formats.package import Package, serialise
from bias_agent.formats.slides.deck import Deck


class SlidesDocument(PassageDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._package = Package(data, "PPTX")
        deck = Deck(self._package)
        self._mapped = deck.passages
        self._join((passage.text for passage in self._mapped), (passage.role for passage in self._mapped))
        self._mark_pictures(deck.pictures, len(self._mapped))
        for thing, number in deck.unassessed.items():
            self._note(number, thing)

    def _place(self, index: int, offset: int) -> Place:
        return Place(self._mapped[index].slide, offset + 1, self._mapped[index].label)

    def _fits_passage(self, index: int, change: Change) -> bool:
        return self._mapped[index].accepts(change)

    def _emphasis(self, index: int) -> Callable[[int], bool]:
        return self._mapped[index].is_bold

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        deck = Deck(self._package)  # Fresh trees, so that a document can be rendered again.
        edited = set()
        for index, local in self._by_passage(changes).items():
            deck.passages[index].apply(local)
            edited.add(deck.passages[index].part)
        return self._package.replace({name: serialise(deck.roots[name]) for name in edited})
