"""A sentence as a row of tagged words, ready for patterns."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from bias_agent.grammar.matcher.encoding import Encoding
from bias_agent.grammar.matcher.matching import Hit, Pattern, PatternSet
from bias_agent.grammar.matcher.steps import Search
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.packs.schema import Entry

GENDERS: Final = frozenset({"female", "male"})
_NO_READINGS: Final[list[Reading]] = []

Phrases = dict[str, list[tuple[list[str], Entry]]]  # The rest of each listed phrase, by its second word.


class Analysis:
    """What is known of one spelling of a word. It is shared by every sentence that has the word."""

    __slots__ = ("code", "entry", "lemmas", "met", "norm", "nouns", "phrases", "readings", "tags")

    def __init__(
        self,
        norm: str,
        readings: list[Reading],
        tags: frozenset[str],
        lemmas: tuple[str, ...],
        entry: Entry | None,
        phrases: Phrases | None,
        code: bytes,
        met: int,
    ) -> None:
        self.norm = norm
        self.readings = readings
        nouns = [reading for reading in readings if reading.lexeme.pos == "noun"]
        self.nouns = readings if len(nouns) == len(readings) else nouns or _NO_READINGS  # Fewer lists to keep.
        self.tags = tags
        self.lemmas = lemmas
        self.entry = entry
        self.phrases = phrases  # Those that it opens.
        self.code = code
        self.met = met  # The conditions that it meets: `code` as a number.

    @property
    def concepts(self) -> tuple[str, ...]:
        return _concepts(self.tags)

    def spells(self, word: str) -> bool:
        return word == self.norm or word in self.lemmas


class Word(NamedTuple):
    """A word at its place in the whole text."""

    text: str
    norm: str
    start: int
    end: int
    tags: frozenset[str]
    entry: Entry | None


class Parse:
    """`masked` is the sentence, `tokens` its words and marks as written, and `words` their analyses."""

    __slots__ = ("_encoding", "_hits", "_starts", "masked", "met", "search", "tokens", "words")

    def __init__(self, masked: str, tokens: list[str], words: list[Analysis], encoding: Encoding) -> None:
        self.masked = masked
        self.tokens = tokens
        self.words = words
        self._encoding = encoding
        self._starts: list[int] = []
        self.search, self.met = _encoded(words, encoding)
        self._hits: dict[Pattern, list[Hit]] = {}

    def encode(self) -> None:
        """Call again after changing `words`."""
        self.search, self.met = _encoded(self.words, self._encoding)
        self._hits.clear()

    def replace(self, index: int, word: Analysis) -> None:
        """Give one word another analysis. `met` only grows, which costs no more than a wasted try."""
        if word is not self.words[index]:
            self.words[index] = word
            self.search.codes[index] = word.code
            self.met = self._encoding.code(int.from_bytes(self.met, "little") | word.met)

    def start(self, index: int) -> int:
        """Where a word starts in the sentence."""
        if not self._starts:
            position = 0
            for token in self.tokens:
                position = self.masked.find(token, position)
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
            self._hits[pattern] = pattern.hits(self.search)
        return self._hits[pattern]

    def has(self, patterns: PatternSet) -> bool:
        return any(self.hits(patterns.patterns[place]) for place in patterns.possible(self.met))

    def overlaps(self, patterns: PatternSet, start: int, end: int) -> bool:
        """Whether a pattern's span shares a word with `start:end`."""
        for place in patterns.possible(self.met):
            for hit in self.hits(patterns.patterns[place]):
                if hit.span[0] < end and start < hit.span[1]:
                    return True
        return False

    def opens(self, index: int) -> bool:
        """Whether only punctuation stands before this word."""
        return all("punct" in word.tags for word in self.words[:index])

    def placed(self, offset: int) -> Iterator[Word]:
        for index, (token, word) in enumerate(zip(self.tokens, self.words, strict=True)):
            yield Word(token, word.norm, offset + self.start(index), offset + self.end(index), word.tags, word.entry)


@lru_cache(4096)
def _concepts(tags: frozenset[str]) -> tuple[str, ...]:
    return tuple([tag[1:] for tag in tags if tag[0] == "#"] + (["job"] if "occupation" in tags else []))


def _encoded(words: list[Analysis], encoding: Encoding) -> tuple[Search, bytes]:
    """The words' codes, and the code of all that any of them meets."""
    met = 0
    for word in words:
        met |= word.met
    return Search([word.code for word in words]), encoding.code(met)
