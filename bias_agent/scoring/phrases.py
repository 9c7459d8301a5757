"""A sentence as a row of phrases with roles, in which "old black women" is one group."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from bias_agent.packs.terms import Piece, TermList
from bias_agent.scoring.lexicon import Role

_MODIFIERS = (Role.MODIFIER, Role.MEMBER, Role.GROUP)
_HEADS = (Role.GROUP, Role.MEMBER, Role.PEOPLE, Role.PERSON)
_UNSPOKEN = frozenset("\"'")


class Phrase(NamedTuple):
    role: Role
    start: int
    end: int
    dimensions: tuple[str, ...] = ()
    weight: float = 0.0
    singular: bool = False


def read_phrases(pieces: Sequence[Piece], terms: TermList) -> list[Phrase]:
    """After this, a word for people has the role GROUP if it names one, and IGNORE or PEOPLE if not."""
    phrases = list(_listed(pieces, terms))
    merged = []
    index = 0
    while index < len(phrases):
        stop = index
        while stop < len(phrases) and phrases[stop].role in _MODIFIERS:
            stop += 1
        if stop < len(phrases) and phrases[stop].role in _HEADS:
            stop += 1
        while stop > index and phrases[stop - 1].role not in _HEADS:
            stop -= 1
        merged.append(_group(phrases[index:stop]) if stop > index else phrases[index])
        index = max(stop, index + 1)
    return merged


def _listed(pieces: Sequence[Piece], terms: TermList) -> Iterator[Phrase]:
    matches = {match.first: match for match in terms.find(pieces)}
    index = 0
    while index < len(pieces):
        piece = pieces[index]
        if match := matches.get(index):
            yield Phrase(Role(match.term.group), match.start, match.end, match.term.dimensions, match.term.weight)
        elif piece.norm not in _UNSPOKEN:
            is_word = any(letter.isalnum() for letter in piece.norm)
            yield Phrase(Role.IGNORE if is_word else Role.PUNCTUATION, piece.start, piece.end)
        index = match.stop if match else index + 1


def _group(parts: Sequence[Phrase]) -> Phrase:
    dimensions = tuple(dict.fromkeys(name for part in parts for name in part.dimensions))
    singular = parts[-1].role in (Role.MEMBER, Role.PERSON)
    return Phrase(Role.GROUP if dimensions else Role.PEOPLE, parts[0].start, parts[-1].end, dimensions, 0, singular)


class Row:
    """Phrases that can be walked in either direction. Beyond both ends lies punctuation."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self.phrases = phrases

    def role(self, index: int) -> Role:
        return self.phrases[index].role if 0 <= index < len(self.phrases) else Role.PUNCTUATION

    def skip(self, index: int, step: int, roles: Container[Role]) -> int:
        """The first place past `index`, going by `step`, whose role is not among `roles`."""
        index += step
        while 0 <= index < len(self.phrases) and self.phrases[index].role in roles:
            index += step
        return index

    def roles(self, first: int, stop: int) -> list[Role]:
        return [phrase.role for phrase in self.phrases[max(first, 0) : max(stop, 0)]]

    def negated(self, first: int, stop: int) -> bool:
        return self.roles(first, stop).count(Role.NEGATION) % 2 == 1
