"""Run compiled patterns, and skip in one step all those that a sentence cannot match.

A word is encoded as a row of bytes, one for each word test, which is 1 if the word passes it. A sentence is its rows
joined, so matching runs inside `re`, which jumps straight to the byte that it needs.

Each pattern also owns a field in one long integer: a bit for each test that it cannot do without, and a carry bit
above them. Adding 1 to every field of a sentence's bits sets the carry bit of exactly the patterns whose needs are all
met. The others are never run, nor even compiled.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

_REST_OF_WORD = re.compile(r"#(\d+)#")  # Filled in once the length of a row is known.

Test = frozenset[str]  # A word passes if it has any of these features: `word`, `~lemma`, `@tag`.


class Hit(NamedTuple):
    """A match. Ranges count words, and exclude their end."""

    start: int
    end: int
    captures: dict[str, tuple[int, int]]


class Pattern:
    def __init__(self, regex: str, carry: int, encoding: "Encoding") -> None:
        self._source = regex
        self._encoding = encoding
        self.carry = carry

    @cached_property
    def captures(self) -> frozenset[str]:
        return frozenset(re.findall(r"\(\?P<(\w+?)__>", self._source))

    @cached_property
    def _regex(self) -> re.Pattern[bytes]:
        """It steps from word to word until the pattern, which is group 1, matches."""
        width, numbers = self._encoding.width, count()
        source = re.sub("__>", lambda _: f"__{next(numbers)}>", self._source)  # `re` wants each name to be unique.
        source = _REST_OF_WORD.sub(lambda read: _skip(width - int(read[1])), source)
        steps = "" if source.startswith(r"\A") else f"(?:{_skip(width)})*?"
        return re.compile(f"{steps}({source})".encode(), re.DOTALL)

    @cached_property
    def _groups(self) -> list[tuple[str, int]]:
        return [(name.rpartition("__")[0], number) for name, number in self._regex.groupindex.items()]

    def occurs(self, code: bytes) -> bool:
        return self._regex.match(code) is not None

    def hits(self, code: bytes) -> list[Hit]:
        """The match at each word where one starts."""
        hits: list[Hit] = []
        found = self._regex.match(code)
        while found:
            width, spans = self._encoding.width, found.regs
            captures = {
                name: (spans[number][0] // width, spans[number][1] // width)
                for name, number in self._groups
                if spans[number][0] >= 0
            }
            start, end = spans[1]
            hits.append(Hit(start // width, end // width, captures))
            found = self._regex.match(code, start + width) if start < len(code) else None
        return hits


def _skip(length: int) -> str:
    return f".{{{length}}}+" if length else ""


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
    """Hands out bytes to word tests and bit fields to patterns. Encode words only once all patterns are compiled."""

    def __init__(self) -> None:
        self._columns: dict[Test, int] = {}
        self._needs: dict[Test, int] = {}
        self._next_bit = self._ones = 0

    def word(self, wanted: Iterable[Test] = (), barred: Iterable[Test] = ()) -> str:
        """The regular expression for one word that passes some tests and fails others."""
        checks = [(self._column(test), "\1") for test in wanted] + [(self._column(test), "\0") for test in barred]
        regex, read = "", 0
        for column, byte in sorted(set(checks)):
            regex += _skip(column - read) + byte if column >= read else "(?!)"
            read = column + 1
        return f"{regex}#{read}#"

    def pattern(self, regex: str, needs: Iterable[Test]) -> Pattern:
        self._ones |= 1 << self._next_bit
        for test in needs:
            self._needs[test] = self._needs.get(test, 0) | 1 << self._next_bit
            self._next_bit += 1
        self._next_bit += 1
        return Pattern(regex, self._next_bit - 1, self)

    @cached_property
    def width(self) -> int:
        return len(self._columns) or 1

    @cached_property
    def features(self) -> dict[str, int]:
        """For each feature that a pattern asks about: its row of bytes, and above that its bits, as one number."""
        features: dict[str, int] = {}
        for test in self._columns.keys() | self._needs.keys():
            row = 1 << 8 * self._columns[test] if test in self._columns else 0
            number = row | self._needs.get(test, 0) << 8 * self.width
            for feature in test:
                features[feature] = features.get(feature, 0) | number
        return features

    def encode(self, features: int) -> tuple[bytes, int]:
        """The row and the bits of a word, from the union of its features' numbers."""
        bits = features >> 8 * self.width
        return (features ^ bits << 8 * self.width).to_bytes(self.width, "little"), bits

    def live(self, bits: int) -> int:
        """From the bits of a sentence's words, a number whose carry bits mark the patterns that could match."""
        return bits + self._ones

    def _column(self, test: Test) -> int:
        return self._columns.setdefault(test, len(self._columns))
