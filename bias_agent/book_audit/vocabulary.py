"""What the audit knows of a language beyond its word tables: a pack's `cast.yaml`."""

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import lru_cache, reduce
from typing import Any, Literal

from pydantic import Field

from bias_agent.book_audit.models import Gender
from bias_agent.grammar.parse import Word
from bias_agent.packs.registry import Packs
from bias_agent.packs.schema import ReviewStatus, Strict
from bias_agent.packs.tables import read_yaml
from bias_agent.text.tokens import normalise

FILE = "cast.yaml"
Prefix = Literal["plain", "and", "is", "owner", "other", "place"]
ListName = Literal[
    # Names and people.
    "not_names", "real_people", "place_before", "naming", "name_nouns", "whose_name", "people", "not_people", "jobs",
    "not_jobs", "indefinite", "owner_link", "before_owner", "owners", "own", "third_own", "parents", "children",
    "prepositions",
    # Verbs.
    "speech", "thinking", "states", "having", "copulas", "works", "job_link", "helpers", "before_verb", "small_verbs",
    "concords", "speaker_after", "negators", "negatives", "passives", "verb_endings", "relative_endings",
    "infinitive", "no_object", "wishes", "particles", "links", "time_links",
    # Items.
    "gender_matters", "sum_words", "before_year", "credits",
]  # fmt: skip


class Activity(Strict):
    """With `objects`, the verb counts only if one of them follows it. An empty `measure` counts as no activity."""

    measure: Literal["domestic", "academic", "physical", "activity", ""]
    item: str = ""
    verbs: str
    objects: str = ""
    alone: bool = False  # It also counts if nothing that could be an object follows.


class CastFile(Strict):
    """Each value is words parted by spaces, in which `*` stands for any letters. docs/audit-report.md has the keys."""

    source: str = ""
    status: ReviewStatus = "model-labelled"
    titles: dict[Gender, str] = Field(default_factory=dict)
    prefixes: dict[Prefix, str] = Field(default_factory=dict)
    same: dict[str, str] = Field(default_factory=dict)
    names: dict[Gender, str] = Field(default_factory=dict)
    openings: dict[str, str] = Field(default_factory=dict)
    recast: dict[str, str] = Field(default_factory=dict)
    lists: dict[ListName, str] = Field(default_factory=dict)
    activities: list[Activity] = Field(default_factory=list)


class WordSet:
    """Words, matched by their spelling or their dictionary form."""

    def __init__(self, words: str) -> None:
        listed = normalise(words).split()
        self._plain = frozenset(word for word in listed if "*" not in word)
        self._pattern = re.compile("|".join(translate(word) for word in listed if "*" in word) or "(?!)")
        self._open = len(self._plain) < len(listed)

    def __contains__(self, word: Word) -> bool:
        return self.has(word.norm) or (word.entry is not None and word.entry.word in self._plain)

    def spells(self, word: Word) -> bool:
        """Also if the word opens a listed phrase, and so has that phrase's entry."""
        return word in self or (word.entry is not None and word.entry.word.partition(" ")[0] in self._plain)

    def has(self, norm: str) -> bool:
        return norm in self._plain or (self._open and self._pattern.match(norm) is not None)


@lru_cache(32)
def vocabulary_of(packs: Packs, code: str) -> "Vocabulary":
    return Vocabulary(packs, code)


class Vocabulary:
    """The files of a language's parents, its own, and the user's, added together. The latest comes first."""

    def __init__(self, packs: Packs, code: str) -> None:
        paths = [folder / FILE for member in packs.lineage(code) for folder in packs.folders[member]]
        files = [read_yaml(path, CastFile) for path in reversed(paths) if path.exists()]
        self._titles: dict[str, Gender] = {
            normalise(title): gender
            for file in reversed(files)
            for gender, row in file.titles.items()
            for title in row.split()
        }
        self._prefixes = {role: WordSet(words) for role, words in _added(file.prefixes for file in files).items()}
        self._openings = {name: WordSet(words) for name, words in _added(file.openings for file in files).items()}
        self.has_prefixes = bool(self._prefixes)
        self.recast = {old: new for file in reversed(files) for old, new in file.recast.items()}
        self._same = {word: key for file in reversed(files) for key, row in file.same.items() for word in row.split()}
        self.known_names = WordSet(" ".join(names for file in files for names in file.names.values()))
        # A child language names its own people, so these are not added to its parent's.
        self.names = next(({g: n.split() for g, n in file.names.items()} for file in files if file.names), {})
        self._lists = {name: WordSet(words) for name, words in _added(file.lists for file in files).items()}
        self.activities = [(a, WordSet(a.verbs), WordSet(a.objects)) for file in files for a in file.activities]
        self._people: dict[str, bool] = {}
        concords = packs.get(code).concords
        self.like = {name: row.get("like", name) for name, row in concords.items()}
        self.noun_prefixes = {name: row.get("noun", "").split() for name, row in concords.items()}
        self.also = {name: row["also"] for name, row in concords.items() if "also" in row}

    def __getitem__(self, name: ListName) -> WordSet:
        return self._lists.get(name, _NOTHING)

    def title(self, norm: str) -> Gender | None:
        """The gender that a word gives to a name after it; None if it is no title."""
        return self._titles.get(norm)

    def may_be_person(self, word: Word) -> bool:
        """Whether these files, rather than the pack's tags, make it a word for a person."""
        if word.norm not in self._people:
            self._people[word.norm] = word in self["people"] or word in self["jobs"] or bool(self.title(word.norm))
        return self._people[word.norm]

    def prefix(self, letters: str) -> Prefix:
        """What the letters that are written onto a name make of it."""
        return next((role for role, prefixes in self._prefixes.items() if prefixes.has(letters.lower())), "other")

    def opening(self, norm: str) -> list[str]:
        """The noun classes whose verbs, in a story, are spelled like this unlisted word."""
        return [name for name, words in self._openings.items() if words.has(norm)]

    def concept(self, word: Word) -> str:
        """One English name for the words that mean the same, so that the languages' counts add up."""
        if same := self._same.get(word.norm) or (word.entry and self._same.get(word.entry.word)):
            return same
        if word.entry is None:
            return word.norm
        return _OWNED.sub("", re.split(r"[,;(]", word.entry.gloss or word.entry.word)[0].strip())


_NOTHING = WordSet("")
_OWNED = re.compile("^(?:his or her|my|your|our|their|his) ")  # Of a gloss.


def _added(layers: Iterable[dict[Any, str]]) -> dict[Any, str]:
    return reduce(lambda a, b: {key: f"{a.get(key, '')} {b.get(key, '')}" for key in a | b}, layers, {})
