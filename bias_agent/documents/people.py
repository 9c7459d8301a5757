"""Find the women and men that a sentence speaks of: gendered words, and the names in the character list."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bias_agent.documents.characters import GENDERS, Gender
from bias_agent.grammar.parse import Word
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


def find_people(words: Sequence[Word], names: Names, joiner: str) -> list[Person]:
    """`joiner` is the language's "and", which may be written onto a name."""
    people: list[Person] = []
    index = 0
    while index < len(words):
        person = _name(words, index, names, joiner) or _gendered(words, index)
        index = person.stop if person else index + 1
        if person and person.kind == NAMES and people and _stands_before(people[-1], person):
            if people[-1].gender == person.gender:  # Mrs Dube is one mention, not two.
                title = people.pop()
                person = person._replace(first=title.first, tags=title.tags | person.tags)
            elif "kin" in people[-1].tags:  # Mmaagwe Thabo is Thabo's mother: the sentence is about her.
                person = person._replace(tags=person.tags | {"oblique"})
        if person:
            people.append(person)
    return people


def _gendered(words: Sequence[Word], index: int) -> Person | None:
    tags = words[index].tags
    genders = [gender for gender in GENDERS if gender in tags]
    may_be_adjective = tags >= {"adjective", "modifier", "noun"}  # Omkhulu is "big" more often than "grandfathers".
    if len(genders) != 1 or "in_phrase" in tags or may_be_adjective:
        return None
    kind = next((kind for tag, kind in _KINDS.items() if tag in tags), OTHER_WORDS)
    return Person(index, index + 1, genders[0], kind, tags)


def _name(words: Sequence[Word], index: int, names: Names, joiner: str) -> Person | None:
    word = words[index]
    if not names or word.text.islower():
        return None
    prefixed = _PREFIXED.fullmatch(word.text)
    for prefix, first in [("", word.text), *([prefixed.groups()] if prefixed else [])]:
        for name, gender in names.items():
            written = " ".join([first, *(each.text for each in words[index + 1 : index + len(name)])])
            if tuple(normal_words(_OWNER.sub("", written))) == name:
                joined = len(prefix) > 1 and prefix[:-1].lower() == joiner[:-1]  # Its vowel merges: na + uSipho.
                tags = frozenset({"and"} if joined else ())
                if _OWNER.search(written) or len(prefix) > 1:
                    tags |= {"oblique"}
                return Person(index, index + len(name), gender, NAMES, tags)
    return None


def _stands_before(noun: Person, name: Person) -> bool:
    """Whether a bare name directly follows a noun."""
    return noun.stop == name.first and not noun.tags & {"pronoun", "possessive"} and not name.tags & {"and", "oblique"}
