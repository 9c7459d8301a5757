"""What a job keeps of each document's audit, so that the report can be drawn again as decisions are made."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from bias_agent import formats
from bias_agent.book_audit.census import take_census
from bias_agent.book_audit.models import Census, Character, Count, Listed, Listing
from bias_agent.book_audit.tallies import Tally, tallies
from bias_agent.detect.draft import Draft
from bias_agent.documents.attributes import AttributeCheck, check_attributes
from bias_agent.documents.folder import STATE
from bias_agent.documents.markup import Pieces, as_read, joined
from bias_agent.documents.models import Stored, load
from bias_agent.engine import Engine
from bias_agent.types import UNDETERMINED

STORE = f"{STATE}/audit.json"


class Reading(BaseModel):
    """What the audit needs from one text."""

    languages: dict[str, int]
    census: Census
    attributes: list[AttributeCheck]


class CastRow(BaseModel):
    """A row of `cast.csv`. The gender `none` marks a name that the editor says is no person's."""

    name: str
    gender: Listed
    book: str
    evidence: str
    place: str
    mentions: int
    also: str
    corrected: bool


class Book(Reading):
    """A reading, with the place and the text of each sentence that it counts, by the sentence's start."""

    name: str
    sentences: dict[int, tuple[str, str]]

    @property
    def was_read(self) -> bool:
        """False for a scan, or a book in a language that has no pack."""
        return any(code != UNDETERMINED for code in self.languages)

    def place(self, found: Count | Character) -> str:
        return self.sentences[found.sentence][0]

    def language(self, found: Count | Character) -> str:
        return self.census.sentences[found.sentence][1]

    def pieces(self, found: Count | Character) -> Pieces:
        """The sentence, with the words that were counted marked."""
        text, start, end = self.sentences[found.sentence][1], found.start - found.sentence, found.end - found.sentence
        return as_read(self.name, [(text[:start], False), (text[start:end], True), (text[end:], False)])

    def cast(self) -> list[CastRow]:
        return [
            CastRow(
                name=one.name, gender=one.gender, book=self.name, evidence=self._evidence(one), place=self.place(one),
                mentions=one.mentions, also=", ".join(one.also), corrected=one.corrected,
            )
            for one in self.census.cast
        ]  # fmt: skip

    def _evidence(self, character: Character) -> str:
        pieces = self.pieces(character)
        if character.corrected:
            return f"The character list. First in: {joined(pieces)}"
        return f"{'None. First' if character.gender == 'unknown' else f'“{pieces[1][0]}”'} in: {joined(pieces)}"


class Shelf(Stored):
    books: list[Book]


def read_book(engine: Engine, draft: Draft, listing: Listing, attributes: Sequence[str]) -> Reading:
    return Reading(
        languages=dict(Counter(sentence.language for sentence in draft.sentences).most_common()),
        census=take_census(engine, draft.sentences, listing),
        attributes=check_attributes(draft, attributes),
    )


def book_of(name: str, document: formats.Document, found: Reading) -> Book:
    sentences = {
        start: (document.locate(start).label, document.text[start:end])
        for start, (end, _) in found.census.sentences.items()
    }
    return Book(**dict(found), name=name, sentences=sentences)


def stored_books(folder: Path) -> list[Book] | None:
    """None for a job of the first release, which kept only its finished report."""
    return load(Shelf, folder / STORE).books if (folder / STORE).exists() else None


def measures_of(books: Sequence[Book]) -> dict[str, Tally]:
    return tallies({book.name: book.census.counts for book in books})
