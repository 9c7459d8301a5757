"""Words as bits: which conditions each one meets, and which patterns are worth trying on a sentence.

Adding 1 to a run of bits carries into the bit above only if they are all set. So one addition to a long integer
answers many questions at once. It is done twice. For a word, each run holds the tests of one condition, such as
`@job&@singular&!@cap`. For a sentence, each run holds the conditions that a pattern cannot do without, and the carry
says that some word meets each of them.
"""

from collections.abc import Collection
from typing import Final, NamedTuple

_ENOUGH_LITERALS: Final = 2  # A pattern that needs more exact words than this is rare enough by its longest ones.

Test = frozenset[str]  # A word passes if it has any of these features: `word`, `~lemma`, `@tag`.


class Condition(NamedTuple):
    """The tests that one word must pass, and those that it must fail."""

    wanted: frozenset[Test] = frozenset()
    barred: frozenset[Test] = frozenset()

    def literal(self) -> str:
        """The one spelling that meets it, if that is all it asks."""
        features = [feature for test in self.wanted for feature in test]
        return features[0] if len(features) == 1 and not self.barred and features[0][0] not in "@~" else ""

    def implies(self, other: "Condition") -> bool:
        return other.barred <= self.barred and all(any(own <= test for own in self.wanted) for test in other.wanted)


class Bit:
    """A place in a string of bytes: `code[byte] & mask`."""

    __slots__ = ("byte", "mask")

    def __init__(self) -> None:
        self.byte = self.mask = 0

    def place(self, number: int) -> None:
        self.byte, self.mask = number // 8, 1 << number % 8


class Encoding:
    """Hands out bits to conditions and patterns. Call `finish` once all patterns are compiled, before encoding."""

    def __init__(self) -> None:
        self._tests: dict[Test, int] = {}  # The bits that passing each test sets.
        self._conditions: dict[Condition, Bit] = {}
        self._placed: dict[Condition, int] = {}
        self._patterns: dict[frozenset[Condition], Bit] = {}
        self._next_bit = self._live_bytes = 0
        self._pattern_ones = self._condition_ones = 0  # The lowest bit of each run.
        self._barred = 0  # The bits that a word must not set.
        self._needs = 0  # In the patterns' runs, the bits that say that a condition is met.
        self._gaps = 0  # The other bits in those runs.

    def condition(self, condition: Condition) -> Bit:
        """The bit of a word's code that is set if the word meets this condition."""
        return self._conditions.setdefault(condition, Bit())

    def pattern(self, needs: Collection[Condition]) -> Bit:
        """The bit of `live` that is set if each of these conditions is met by some word."""
        literals = sorted([need for need in needs if need.literal()], key=_shortest_first)
        others = [need for need in needs if not need.literal()]
        kept = frozenset(
            literals[-_ENOUGH_LITERALS:]
            + [need for need in others if not any(o.implies(need) and not need.implies(o) for o in others)]
        )
        if kept not in self._patterns:
            self._pattern_ones |= 1 << self._next_bit
            for need in kept:
                first, met = self._next_bit, self._add_run(need)
                self._gaps |= (1 << met) - (1 << first)
                self._needs |= 1 << met
            self._patterns[kept] = Bit()
            self._patterns[kept].place(self._next_bit)
            self._next_bit += 1
        return self._patterns[kept]

    def finish(self) -> dict[str, int]:
        """The mark of each feature that a pattern asks about. A word's mark is the union of its features' marks."""
        self._live_bytes = self._next_bit // 8 + 1
        for condition, bit in self._conditions.items():
            bit.place(self._placed[condition] if condition in self._placed else self._add_run(condition))
        marks: dict[str, int] = {}
        for test, mark in self._tests.items():
            for feature in test:
                marks[feature] = marks[feature] | mark if feature in marks else mark
        return marks

    def encode(self, mark: int) -> tuple[bytes, int]:
        """A word's code, and the bits of the patterns' needs that it meets."""
        carried = (mark ^ self._barred) + self._condition_ones
        return carried.to_bytes(self._next_bit // 8 + 1, "little"), carried & self._needs

    def live(self, words: list[int]) -> bytes:
        """From the needs that a sentence's words meet, the patterns that could match."""
        bits = self._gaps
        for word in words:
            bits |= word
        return (bits + self._pattern_ones).to_bytes(self._live_bytes, "little")

    def _add_run(self, condition: Condition) -> int:
        """Give a condition a run of bits, and return the one that says that it is met."""
        first = self._next_bit
        for test in condition.wanted:
            self._tests[test] = self._tests.get(test, 0) | 1 << self._next_bit
            self._next_bit += 1
        if condition.barred:
            for test in condition.barred:
                self._tests[test] = self._tests.get(test, 0) | 1 << self._next_bit
            self._barred |= 1 << self._next_bit
            self._next_bit += 1
        if self._next_bit > first + 1:  # A lone test needs no carry.
            self._condition_ones |= 1 << first
            self._next_bit += 1
        self._placed.setdefault(condition, self._next_bit - 1)
        return self._next_bit - 1


def _shortest_first(condition: Condition) -> tuple[int, str]:
    return len(condition.literal()), condition.literal()
