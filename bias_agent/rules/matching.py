"""Run compiled patterns, and skip in one step all those that a sentence cannot match.

A sentence is encoded as a space, then for each word the characters of the word tests that it passes and a space, so
matching runs inside `re`. Each pattern also owns a field in one long integer: a bit for each test that it cannot do
without, and a carry bit above them. Adding 1 to every field of a sentence's bits sets the carry bit of exactly the
patterns whose needs are all met. The others are never run, nor even compiled.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

FIRST_SYMBOL = 0x100

Test = frozenset[str]  # A word passes if it has any of these features: `word`, `~lemma`, `@tag`.


class Hit(NamedTuple):
    """A match. Ranges count words, and exclude their end."""

    start: int
    end: int
    captures: dict[str, tuple[int, int]]


class Pattern:
    def __init__(self, regex: str, carry: int) -> None:
        self._source = regex
        self.carry = carry

    @cached_property
    def captures(self) -> frozenset[str]:
        return frozenset(re.findall(r"\(\?P<(\w+?)__>", self._source))

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        numbers = count()  # `re` wants each group's name to be unique.
        return re.compile(" " + re.sub("__>", lambda _: f"__{next(numbers)}>", self._source))

    @cached_property
    def _groups(self) -> list[tuple[str, int]]:
        return [(name.rpartition("__")[0], number) for name, number in self._regex.groupindex.items()]

    def occurs(self, code: str) -> bool:
        return self._regex.search(code) is not None

    def hits(self, code: str) -> list[Hit]:
        """The match at each word where one starts."""
        hits, position, before = [], 0, code.count
        while found := self._regex.search(code, position):
            spans = found.regs
            position, end = spans[0][0] + 1, spans[0][1]
            captures = {
                name: (before(" ", 1, spans[number][0]), before(" ", 1, spans[number][1]))
                for name, number in self._groups
                if spans[number][0] >= 0
            }
            hits.append(Hit(before(" ", 1, position), before(" ", 1, end), captures))
        return hits


class PatternSet:
    """Patterns of which any may match."""

    __slots__ = ("_places", "carries", "patterns")

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self.patterns = patterns
        self._places: dict[int, list[int]] = {}
        for place, pattern in enumerate(patterns):
            self._places.setdefault(pattern.carry, []).append(place)
        self.carries = sum(1 << carry for carry in self._places)

    def __iter__(self) -> Iterator[Pattern]:
        return iter(self.patterns)

    def possible(self, live: int) -> list[int]:
        """The places, in order, of the patterns whose carry bit is set in `live`."""
        places: list[int] = []
        live &= self.carries
        while live:
            carry = live.bit_length() - 1
            places += self._places[carry]
            live ^= 1 << carry
        return sorted(places)


class Encoding:
    """Hands out characters to word tests and bit fields to patterns, and encodes words accordingly."""

    def __init__(self) -> None:
        self._symbols: dict[Test, str] = {}
        self._needs: dict[Test, list[int]] = {}
        self._tests: dict[str, list[Test]] = {}
        self._bits: dict[Test, int] = {}
        self._next_bit = self._ones = 0

    def asks_about(self, feature: str) -> bool:
        return feature in self._tests

    def symbol(self, test: Test) -> str:
        if test not in self._symbols:
            self._register(test)
            self._symbols[test] = chr(FIRST_SYMBOL + len(self._symbols))
        return self._symbols[test]

    def pattern(self, regex: str, needs: Iterable[Test]) -> Pattern:
        self._ones |= 1 << self._next_bit
        for test in needs:
            self._register(test).append(self._next_bit)
            self._next_bit += 1
        self._next_bit += 1
        return Pattern(regex, self._next_bit - 1)

    def encode(self, features: Iterable[str]) -> tuple[str, int]:
        """The characters and the bits of a word that has these features. Call it once all patterns are compiled."""
        passed = {test for feature in features for test in self._tests.get(feature, ())}
        for test in passed - self._bits.keys():
            self._bits[test] = sum(1 << bit for bit in self._needs[test])
        return "".join([self._symbols.get(test, "") for test in passed]) + " ", sum(map(self._bits.__getitem__, passed))

    def live(self, bits: int) -> int:
        """From the bits of a sentence's words, a number whose carry bits mark the patterns that could match."""
        return bits + self._ones

    def _register(self, test: Test) -> list[int]:
        if test not in self._needs:
            self._needs[test] = []
            for feature in test:
                self._tests.setdefault(feature, []).append(test)
        return self._needs[test]
