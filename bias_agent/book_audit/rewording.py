"""Give an item's people the other gender: names, titles, kin terms, pronouns and concords, or nothing at all."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bias_agent.book_audit.cast import Person
from bias_agent.book_audit.census import Story
from bias_agent.book_audit.items import Item
from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.mentions import Mention
from bias_agent.book_audit.models import GENDERS, Gender, Listing
from bias_agent.detect.draft import Sentence
from bias_agent.edits.swap import swap_sentence
from bias_agent.engine import Engine
from bias_agent.grammar.parse import Word
from bias_agent.text.diff import word_changes
from bias_agent.text.masks import mask_rewrite
from bias_agent.text.tokens import match_case, normalise
from bias_agent.types import Edit, apply_edits

_MADE_BY = "rebalancing"
_NUMBER = re.compile(r"\d+")
_OTHER: dict[Gender, Gender] = {"female": "male", "male": "female"}


class _CannotRecast(Exception):
    pass


class Recaster:
    """It takes each new name from the pack, passing over those that the book or the character list already has."""

    def __init__(self, engine: Engine, story: Story, listing: Listing) -> None:
        self._engine, self._story = engine, story
        names = (m.name.key for found in story.mentions.values() for m in found if m.name)
        self._in_book = {part for name in (*names, *listing) for part in normalise(name).split()}
        self._given: list[str] = []

    def can_recast(self, item: Item) -> bool:
        given = len(self._given)
        edits = self.recast(item)
        del self._given[given:]
        return bool(edits)

    def recast(self, item: Item) -> list[Edit]:
        """Empty unless every sentence of the item can be changed safely."""
        try:
            names = {person: self._new_name(person, item) for person in item.gendered if _has_given_name(person)}
            return [edit for line in item.lines for edit in self._line(line, item, names)]
        except _CannotRecast:
            return []

    def _new_name(self, person: Person, item: Item) -> str:
        """The one that has been given least often."""
        listed = item.lines[0].vocabulary.names.get(_OTHER[person.gender], [])
        if not (free := [name for name in listed if normalise(name) not in self._in_book]):
            raise _CannotRecast
        self._given.append(min(free, key=self._given.count))
        return self._given[-1]

    def _line(self, line: Line, item: Item, names: dict[Person, str]) -> list[Edit]:
        sentence, mentions = line.sentence, self._story.mentions[line]
        renamed = _reworded(sentence, apply_edits(sentence.text, _renamings(mentions, names), sentence.start))
        text = self._swapped(renamed, _agreeing_words(line, item))
        if text != renamed.text and self._engine.propose(renamed, text, [], _MADE_BY)[1]:
            raise _CannotRecast
        if _NUMBER.findall(text) != _NUMBER.findall(sentence.text):
            raise _CannotRecast
        return [
            Edit(start=sentence.start + start, end=sentence.start + end, replacement=new, made_by=_MADE_BY)
            for start, end, new in word_changes(sentence.text, text)
        ]

    def _swapped(self, sentence: Sentence, same_class: dict[str, str]) -> str:
        """`same_class` gives the counterparts of the words whose concords have to stay as they are."""
        checker = self._engine.checker(sentence.language)
        words = self._engine.words(sentence)
        if same_class:
            edits = [_in_same_class(word, same_class) for word in words if word.tags.intersection(GENDERS)]
            return apply_edits(sentence.text, edits, sentence.start)
        text, kept = swap_sentence(checker.rules, sentence.text, checker.parse(sentence))
        text = text if "'" in sentence.text else text.replace("'", "’")
        after = self._engine.words(_reworded(sentence, text))
        if kept or _roles(words) != _roles(after):
            raise _CannotRecast
        return apply_edits(text, _inner_capitals(words, after), sentence.start)


def _has_given_name(person: Person) -> bool:
    """Mr Dube keeps his surname, but Uncle Sipho needs a new name."""
    titled = [mention for mention in person.mentions if mention.title and mention.name]
    if not titled:
        return bool(person.name)
    name, known = titled[0].name, titled[0].line.vocabulary.known_names
    return _is_kin_title(titled[0]) or (name is not None and known.has(name.key))


def _is_kin_title(mention: Mention) -> bool:
    return "kin" in mention.tags and not mention.tags & {"address", "honorific", "parent"}


def _renamings(mentions: list[Mention], names: dict[Person, str]) -> Iterator[Edit]:
    for mention in mentions:
        if mention.name and mention.name.title:
            raise _CannotRecast  # MmaDube.
        if mention.name and mention.person and (new := names.get(mention.person.whole)):
            word, old = mention.line.words[mention.name.first], mention.name.text
            if (at := word.text.lower().rfind(old.lower())) < 0:
                raise _CannotRecast
            start = word.start + at
            yield Edit(start=start, end=start + len(old), replacement=match_case(old, new), made_by=_MADE_BY)


def _reworded(sentence: Sentence, text: str) -> Sentence:
    masked = mask_rewrite(text, sentence.text, sentence.masked)
    return replace(sentence, text=text, masked=masked, end=sentence.start + len(text), findings=[])


def _inner_capitals(before: list[Word], after: list[Word]) -> Iterator[Edit]:
    """A title keeps its capital behind its prefix: uMnu becomes uNksz."""
    for old, new in zip(before, after, strict=False):
        has_inner = old.norm != new.norm and old.text[1:] != old.text[1:].lower() and not old.text.isupper()
        if has_inner and new.entry and (at := new.norm.rfind(new.entry.word[1:])) > 0:
            start = new.start + at
            yield Edit(start=start, end=start + 1, replacement=new.text[at].upper(), made_by=_MADE_BY)


def _roles(words: list[Word]) -> list[bool]:
    """A pronoun must stay an owner or an object: "gave her 3 apples" is not "gave his 3 apples"."""
    return ["object" in word.tags for word in words if "pronoun" in word.tags and word.tags.intersection(GENDERS)]


def _agreeing_words(line: Line, item: Item) -> dict[str, str]:
    """Concords are changed only within a sentence, so a longer item needs counterparts of the same noun class."""
    vocabulary = line.vocabulary
    if not vocabulary.like or len(item.lines) == 1:
        return {}
    nouns = [word for word in line.words if word.tags.intersection(GENDERS) and word.entry]
    if all(
        word.tags & {"class1a", "class2a"} and word.entry and word.entry.word not in vocabulary.recast for word in nouns
    ):
        return {}
    return vocabulary.recast


def _in_same_class(word: Word, counterparts: dict[str, str]) -> Edit:
    old = word.entry.word if word.entry else ""
    if old not in counterparts or not word.text.endswith(old[1:]) or "possessive" in word.tags - {"plain"}:
        raise _CannotRecast
    return Edit(start=word.end - len(old) + 1, end=word.end, replacement=counterparts[old][1:], made_by=_MADE_BY)
