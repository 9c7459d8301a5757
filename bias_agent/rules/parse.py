"""A sentence as a row of tagged words, ready for patterns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from bias_agent.morphology.analyser import Reading
from bias_agent.packs.schema import Entry
from bias_agent.rules.patterns import Hit, Pattern

GENDERS = frozenset({"female", "male"})


@dataclass(slots=True, eq=False)
class Analysis:
    """What is known of one spelling of a word. It is shared by every sentence that has the word."""

    norm: str
    readings: Sequence[Reading]
    tags: frozenset[str]
    lemmas: frozenset[str]
    entry: Entry | None
    code: str = ""
    bits: int = 0

    @property
    def nouns(self) -> list[Reading]:
        return [reading for reading in self.readings if reading.lexeme.pos == "noun"]


@dataclass(slots=True)
class Word:
    """A word at its place in the whole text."""

    text: str
    norm: str
    start: int
    end: int
    tags: frozenset[str]
    entry: Entry | None


class Parse:
    """`masked` is the sentence, `tokens` its words and marks as written, and `words` their analyses."""

    __slots__ = ("_hits", "_starts", "code", "masked", "missing", "tokens", "words")

    def __init__(self, masked: str, tokens: list[str], words: list[Analysis]) -> None:
        self.masked = masked
        self.tokens = tokens
        self.words = words
        self._starts: list[int] = []
        self.encode()

    def encode(self) -> None:
        """Call again after changing `words`."""
        self.code = "".join([word.code for word in self.words])
        self.missing = ~reduce(or_, [word.bits for word in self.words], 0)
        self._hits: dict[Pattern, list[Hit]] = {}

    def start(self, index: int) -> int:
        """Where a word starts in the sentence."""
        if not self._starts:
            position, find = 0, self.masked.find
            for token in self.tokens:
                position = find(token, position)
                self._starts.append(position)
                position += len(token)
        return self._starts[index]

    def end(self, index: int) -> int:
        return self.start(index) + len(self.tokens[index])

    def quote(self, start: int, end: int) -> str:
        """The words `start:end` on one line, without markup."""
        return " ".join(self.masked[self.start(start) : self.end(end - 1)].split()) if start < end else ""

    def hits(self, pattern: Pattern) -> list[Hit]:
        if pattern.needs & self.missing:
            return []
        if pattern not in self._hits:
            self._hits[pattern] = list(pattern.hits(self.code))
        return self._hits[pattern]

    def has(self, patterns: Iterable[Pattern]) -> bool:
        missing = self.missing
        return any(pattern.occurs(self.code) for pattern in patterns if not pattern.needs & missing)

    def overlaps(self, patterns: Iterable[Pattern], start: int, end: int) -> bool:
        """Whether a pattern's match, or its capture `span` if it has one, shares a word with `start:end`."""
        for pattern in patterns:
            if not pattern.needs & self.missing:
                for hit in self.hits(pattern):
                    first, last = hit.captures.get("span", hit[:2])
                    if first < end and start < last:
                        return True
        return False

    def opens(self, index: int) -> bool:
        """Whether only punctuation stands before this word."""
        return all("punct" in word.tags for word in self.words[:index])

    def placed(self, offset: int) -> Iterator[Word]:
        for index, (token, word) in enumerate(zip(self.tokens, self.words, strict=True)):
            yield Word(token, word.norm, offset + self.start(index), offset + self.end(index), word.tags, word.entry)
