"""Which capitalised words of a book are names, and which of those are surely people's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bias_agent.book_audit.lines import Line, Passage
from bias_agent.book_audit.models import Gender, Listing
from bias_agent.book_audit.vocabulary import Prefix
from bias_agent.grammar.parse import Word
from bias_agent.text.tokens import normal_words, normalise

_OWNER = re.compile(r"['’ʼ]s$")
# A prefix is written onto a name, which keeps its capital: uSipho, kaSipho, no-Ayanda, MmaDube.
_PREFIXED = re.compile(r"([A-Z]?[a-z]{0,9})-?([A-Z][^A-Z].*)")
_PEOPLE = frozenset({"female", "male", "occupation"})
_NO_NAME = frozenset({"function", "pronoun", "number", "punct"})
_INFLECTED = frozenset({"adverb", "adjective", "ing", "past", "plural", "noun"})
_AFTER = frozenset({"and", "cap", "auxiliary"})
_LONGEST = 4  # Words.


class Name(NamedTuple):
    """`words[first:stop]` of a line, without a prefix or a final 's. `title` is of a title that is written onto it."""

    first: int
    stop: int
    text: str
    role: Prefix
    has_prefix: bool
    title: tuple[str, Gender] | None = None

    @property
    def key(self) -> str:
        return normalise(self.text)


class Names:
    """A name that is not `sure` may be a place's or a thing's: it joins the cast only once it is given a gender."""

    def __init__(self, passages: Sequence[Passage], listing: Listing) -> None:
        lines = [line for passage in passages for line in passage.lines]
        self._lower = Counter(word.norm for line in lines for word in line.words if word.text.islower())
        self._listed = {" ".join(normal_words(name)): said for name, said in listing.items()}
        self._bare = {
            line: {index: _bare(line, index) for index, word in enumerate(line.words) if _has_capital(word)}
            for line in lines
        }
        running = [line for line in lines if not _all_capitals(line)]
        # A capital within a sentence shows a name. One that opens a sentence does so only in some company.
        inner = Counter(
            (name.key, line.norm(index))
            for line in running
            for index, name in self._bare[line].items()
            if name.has_prefix or not _opens(line, index)
        )
        self._inner = {key for (key, norm), number in inner.items() if number >= self._lower[norm]}
        self._inner |= {name.key for line in running for name in self._runs(line)}
        self._found = {line: list(self._runs(line)) for line in lines}
        votes: Counter[str] = Counter()
        for passage in passages:
            for line in passage.lines:
                for name in () if _all_capitals(line) else self._found[line]:
                    votes[name.key] += _vote(line, name, passage.is_sum)
        self.sure = {key for key, vote in votes.items() if vote > 0}
        self.sure |= {key for key, said in self._listed.items() if said != "none"}
        self._possible = self.sure | {key for key, vote in votes.items() if vote == 0}

    def of(self, line: Line) -> list[Name]:
        known = self.sure if _all_capitals(line) else self._possible
        return [name for name in self._found[line] if name.key in known or _is_titled(line, name)]

    def _runs(self, line: Line) -> Iterator[Name]:
        reached, capitals = 0, self._bare[line]
        for index in capitals:
            if index < reached or not (name := self._name_at(line, index)):
                continue
            while name.stop in capitals and name.role != "owner" and name.stop - name.first < _LONGEST:
                more = None if _all_capitals(line) else self._name_at(line, name.stop, inside=True)
                if not more or more.has_prefix:
                    break
                role = more.role if more.role == "owner" else name.role
                name = name._replace(stop=more.stop, text=f"{name.text} {more.text}", role=role)
            yield name
            reached = name.stop

    def _name_at(self, line: Line, index: int, inside: bool = False) -> Name | None:
        word, name, vocabulary = line.words[index], self._bare[line][index], line.vocabulary
        if vocabulary.has_prefixes and word.text.istitle() and name.key not in self._inner:
            lowered = vocabulary.prefix(word.text[0]) == "plain" and name.key[1:] in self._inner  # Usipho.
            name = name._replace(text=name.text[1:].title(), has_prefix=True) if lowered else name
        if not name.text[0].isupper() or len(name.text) < 2 or not name.text[-1].isalpha():
            return None
        is_title = vocabulary.title(name.key) or vocabulary.title(word.norm)
        is_last = "cap" not in line.tags(index + 1)
        if _follows_title(line, index) and (is_last or not is_title):
            return name
        if is_title or (name.role == "place" and not (index and line.words[index - 1] in vocabulary["naming"])):
            return None
        if _is_noun(word, name) and not inside:
            return None
        if name.key in self._listed:
            return name
        if vocabulary["not_names"].has(name.key) or (word.tags & _NO_NAME and not name.has_prefix):
            return None
        if word.text.isupper() and not _all_capitals(line):
            return None
        if name.key in self._inner:
            return name
        return None if word.text.isupper() or name.key in self._lower or not _may_open(line, word, name) else name


def _has_capital(word: Word) -> bool:
    """A function word's capital shows nothing, unless the word is a prefix and a name."""
    return not word.text.islower() and not (word.tags & _NO_NAME and word.text[1:] == word.norm[1:])


def _bare(line: Line, index: int) -> Name:
    text, vocabulary = line.words[index].text, line.vocabulary
    if _OWNER.search(text):
        return Name(index, index + 1, text[:-2], "owner", False)
    if (parts := _PREFIXED.fullmatch(text)) and parts[1]:
        if gender := vocabulary.title(parts[1].lower()):
            return Name(index, index + 1, parts[2], "plain", True, (parts[1], gender))
        if vocabulary.has_prefixes:
            return Name(index, index + 1, parts[2], vocabulary.prefix(parts[1]), True)
    return Name(index, index + 1, text, "plain", False)


def _is_noun(word: Word, name: Name) -> bool:
    """Mother, uGogo and Nurse are nouns. uNontombi only looks like a form of one."""
    if not word.tags & _PEOPLE:
        return False
    return not name.has_prefix or (word.entry is not None and word.entry.word.endswith(name.key))


def _may_open(line: Line, word: Word, name: Name) -> bool:
    """Whether a word that has its capital only where a sentence opens may be a name."""
    is_other_noun = "noun" in word.tags and bool(line.vocabulary.like)
    if line.vocabulary.known_names.has(name.key) and not is_other_noun:
        return True
    if "name" in word.tags:  # Not the first word of "Volunteer Laurie", which has a heading run in.
        return "-" not in word.text and (word.entry is None or "cap" not in line.tags(name.stop))
    if word.tags >= {"animal", "singular"}:
        return not line.vocabulary.like
    if line.classes(name.first, "class") or "verb" in word.tags:
        return False
    if _has_concord(line, name):
        return True
    is_unlisted = word.entry is None and not word.tags & _INFLECTED and not line.vocabulary.has_prefixes
    return is_unlisted and (
        name.role == "owner"
        or (line.norm(name.stop) == "," and "indefinite" in line.tags(name.stop + 1))
        or not line.tags(name.stop).isdisjoint(_AFTER)
    )


def _vote(line: Line, name: Name, in_sum: bool) -> int:
    """For or against its being a person's."""
    vocabulary, before = line.vocabulary, line.words[max(name.first - 1, 0)]
    if name.title or _follows_title(line, name.first):
        return 2
    if name.has_prefix:
        return int(name.role != "other")
    if name.first and (before in vocabulary["place_before"] or "determiner" in before.tags):
        return 0 if "animal" in line.tags(name.first) else -1
    following = line.tags(name.stop)
    if vocabulary.known_names.has(name.key.split()[0]) or _has_concord(line, name):
        return 1
    if (name.role == "owner" and "kin" in following) or (name.first and before in vocabulary["owners"]):
        return 1
    clause = next((c for c in line.clauses if name.first <= c.subject < name.stop), None)
    if clause is None or (clause.verb < 0 and not in_sum):
        return 0
    verb = line.words[clause.verb]
    told = "episode" in clause.marks and "is" not in clause.marks and not line.is_heading
    return int(in_sum or told or "speech" in verb.tags or verb in vocabulary["speech"])


def _has_concord(line: Line, name: Name) -> bool:
    """Lebo o ne a tla: a person's concord follows, as a word of its own."""
    following = line.tags(name.stop)
    if line.vocabulary.has_prefixes or not following >= {"concord", "agrees1"}:
        return False
    return "main" in following and ("possessive" not in following or "verb" in line.tags(name.stop + 1))


def _is_titled(line: Line, name: Name) -> bool:
    return name.title is not None or _follows_title(line, name.first)


def _follows_title(line: Line, index: int) -> bool:
    index -= 2 if line.norm(index - 1) == "." else 1
    if index < 0 or line.words[index].text.islower():
        return False
    return line.vocabulary.title(normalise(_bare(line, index).text)) is not None


def _opens(line: Line, index: int) -> bool:
    before = line.norm(index - 1)
    return not (before == "," or (before[-1:].isalpha() and len(before) > 1))


def _all_capitals(line: Line) -> bool:
    """In a heading, a capital shows nothing."""
    text = line.sentence.masked
    return line.is_heading or text.isupper() or (text.istitle() and len(line.words) > _LONGEST)
