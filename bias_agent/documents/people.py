"""Find the women and men that a sentence speaks of: gendered words, and the names in the character list."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bias_agent.documents.characters import GENDERS, Gender
from bias_agent.rules.parse import Word
from bias_agent.text.tokens import normal_words

_OWNER = re.compile(r"['’ʼ]s$")
# Nguni writes its prefixes onto a name, which keeps its capital: uSipho, kaSipho, no-Ayanda.
_PREFIXED = re.compile(r"([A-Z]?[a-z]{0,6})-?([A-Z][^A-Z]+)")
_KINDS = {"pronoun": "pronouns", "kin": "kin terms", "person": "woman, man, girl, boy"}
NAMES, OTHER_WORDS = "names", "titles and other nouns"

Names = Mapping[tuple[str, ...], Gender]


class Person(NamedTuple):
    """`words[first:stop]` mention one person, or one group."""

    first: int
    stop: int
    gender: Gender
    kind: str
    tags: frozenset[str]


def index_names(cast: Mapping[str, Gender]) -> Names:
    """The names as rows of words, the longest first."""
    rows = {tuple(normal_words(name)): gender for name, gender in cast.items()}
    return {row: rows[row] for row in sorted(rows, key=len, reverse=True) if row}


def find_people(words: Sequence[Word], names: Names) -> list[Person]:
    people: list[Person] = []
    index = 0
    while index < len(words):
        person = _name(words, index, names) or _gendered(words, index)
        index = person.stop if person else index + 1
        if person and people and _is_title_of(people[-1], person):
            title = people.pop()
            person = person._replace(first=title.first, tags=title.tags | person.tags)
        if person:
            people.append(person)
    return people


def _gendered(words: Sequence[Word], index: int) -> Person | None:
    tags = words[index].tags
    genders = [gender for gender in GENDERS if gender in tags]
    if len(genders) != 1 or "in_phrase" in tags:
        return None
    kind = next((kind for tag, kind in _KINDS.items() if tag in tags), OTHER_WORDS)
    return Person(index, index + 1, genders[0], kind, tags)


def _name(words: Sequence[Word], index: int, names: Names) -> Person | None:
    word = words[index]
    if not names or word.text.islower():
        return None
    prefixed = _PREFIXED.fullmatch(word.text)
    for prefix, first in [("", word.text), *([prefixed.groups()] if prefixed else [])]:
        for name, gender in names.items():
            written = " ".join([first, *(each.text for each in words[index + 1 : index + len(name)])])
            if tuple(normal_words(_OWNER.sub("", written))) == name:
                tags = word.tags & {"and"}
                if _OWNER.search(written) or (len(prefix) > 1 and not tags):
                    tags |= {"oblique"}
                return Person(index, index + len(name), gender, NAMES, tags)
    return None


def _is_title_of(title: Person, person: Person) -> bool:
    """Mrs Dube is one mention, not two."""
    apart = (title.tags - {"and"} | person.tags) & {"pronoun", "possessive", "and"} or "oblique" in person.tags
    return person.kind == NAMES and title.stop == person.first and title.gender == person.gender and not apart
