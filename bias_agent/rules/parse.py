"""A sentence as a row of tagged words, ready for patterns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from bias_agent.morphology.analyser import Reading
from bias_agent.packs.schema import Entry
from bias_agent.rules.matching import Encoding, Hit, Pattern, PatternSet

GENDERS = frozenset({"female", "male"})


@dataclass(slots=True, eq=False)
class Analysis:
    """What is known of one spelling of a word. It is shared by every sentence that has the word."""

    norm: str
    readings: Sequence[Reading]
    tags: frozenset[str]
    lemmas: frozenset[str]
    entry: Entry | None
    nouns: Sequence[Reading]
    spellings: frozenset[str]  # The normal form and the lemmas.
    phrases: Mapping[str, list[tuple[list[str], Entry]]]  # The listed phrases that it opens, by their second word.
    code: bytes
    bits: int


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

    __slots__ = ("_encoding", "_hits", "_starts", "code", "live", "masked", "tokens", "words")

    def __init__(self, masked: str, tokens: list[str], words: list[Analysis], encoding: Encoding) -> None:
        self.masked = masked
        self.tokens = tokens
        self.words = words
        self._encoding = encoding
        self._starts: list[int] = []
        self.encode()

    def encode(self) -> None:
        """Call again after changing `words`."""
        self.code = b"".join([word.code for word in self.words])
        self.live = self._encoding.live(reduce(or_, [word.bits for word in self.words], 0))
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
        if pattern not in self._hits:
            self._hits[pattern] = pattern.hits(self.code)
        return self._hits[pattern]

    def has(self, patterns: PatternSet) -> bool:
        if self.live & patterns.carries:
            return any(patterns.patterns[place].occurs(self.code) for place in patterns.possible(self.live))
        return False

    def overlaps(self, patterns: PatternSet, start: int, end: int) -> bool:
        """Whether a pattern's match, or its capture `span` if it has one, shares a word with `start:end`."""
        if self.live & patterns.carries:
            for place in patterns.possible(self.live):
                for hit in self.hits(patterns.patterns[place]):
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
