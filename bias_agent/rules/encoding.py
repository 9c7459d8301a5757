"""Words as bytes that patterns can test, and as bits that show which patterns are worth trying.

**Rows.** A word is a row of bytes, one for each condition that a pattern sets, such as `@job&@singular&!@cap`. Each of
its tests that the word passes sets a bit, so the word fits if the byte has one exact value. Literal words exclude each
other, so they share bytes.

**Fields.** Adding 1 to a run of bits carries into the bit above only if they are all set. So one addition to a long
integer answers many questions at once. It is done twice. For a word, each run holds the tests of one condition. For a
sentence, each run holds the conditions that a pattern cannot do without, and the carry says that some word meets each.
"""

from collections.abc import Collection
from typing import Final, NamedTuple

from bias_agent.rules.steps import Check

_LITERALS_IN_BYTE: Final = 255
MOST_TESTS: Final = 7  # A byte's eighth bit says that the word passes a test that it must fail.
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


class Mark:
    """What some features add to a word's row and to its fields, each as one number."""

    __slots__ = ("fields", "row")

    def __init__(self, row: int, fields: int) -> None:
        self.row = row
        self.fields = fields


class Encoding:
    """Hands out bytes to conditions and fields to patterns. Encode words only once all patterns are compiled."""

    def __init__(self) -> None:
        self._width = 0  # Of a row.
        self._marks: dict[Test, Mark] = {}
        self._checks: dict[Condition, Check] = {}
        self._literals = self._literal_column = 0
        self._carries: dict[frozenset[Condition], int] = {}
        self._next_bit = 0
        self._pattern_ones = self._condition_ones = 0  # The lowest bit of each run.
        self._barred = 0  # The bits that a word must not set.
        self._met = 0  # The bits that say that a condition is met.
        self._gaps = 0  # The other bits in the patterns' runs.

    def check(self, condition: Condition) -> Check:
        """Where a word's row shows whether it meets a condition, which may want at most MOST_TESTS."""
        if condition not in self._checks:
            self._checks[condition] = self._literal(condition) if condition.literal() else self._tests(condition)
        return self._checks[condition]

    def carry(self, needs: Collection[Condition]) -> int:
        """The bit that `live` sets when each of these conditions is met by some word."""
        literals = sorted([need for need in needs if need.literal()], key=_shortest_first)
        others = [need for need in needs if not need.literal()]
        kept = frozenset(
            literals[-_ENOUGH_LITERALS:]
            + [need for need in others if not any(o.implies(need) and not need.implies(o) for o in others)]
        )
        if kept not in self._carries:
            self._pattern_ones |= 1 << self._next_bit
            for need in kept:
                self._add_field(need)
            self._carries[kept] = self._next_bit
            self._next_bit += 1
        return self._carries[kept]

    def marks(self) -> dict[str, Mark]:
        """The mark of each feature that a pattern asks about."""
        marks: dict[str, Mark] = {}
        for test, mark in self._marks.items():
            for feature in test:
                marks[feature] = joined([marks[feature], mark]) if feature in marks else mark
        return marks

    def code(self, mark: Mark) -> bytes:
        """A word's row."""
        return mark.row.to_bytes(self._width, "little")

    def bits(self, mark: Mark) -> int:
        """The conditions that a word meets."""
        return (mark.fields ^ self._barred) + self._condition_ones & self._met

    def live(self, words: list[int]) -> int:
        """From the bits of a sentence's words, a number whose carry bits mark the patterns that could match."""
        bits = self._gaps
        for word in words:
            bits |= word
        return bits + self._pattern_ones

    def _literal(self, condition: Condition) -> Check:
        if not self._literals % _LITERALS_IN_BYTE:
            self._literal_column = self._new_column()
        byte = self._literals % _LITERALS_IN_BYTE + 1
        self._literals += 1
        self._mark(frozenset([condition.literal()])).row |= byte << 8 * self._literal_column
        return self._literal_column, byte

    def _tests(self, condition: Condition) -> Check:
        column = self._new_column()
        for bit, test in enumerate(condition.wanted):
            self._mark(test).row |= 1 << 8 * column + bit
        for test in condition.barred:
            self._mark(test).row |= 1 << 8 * column + MOST_TESTS
        return column, (1 << len(condition.wanted)) - 1

    def _new_column(self) -> int:
        self._width += 1
        return self._width - 1

    def _add_field(self, condition: Condition) -> None:
        first = self._next_bit
        for test in condition.wanted:
            self._mark(test).fields |= 1 << self._next_bit
            self._next_bit += 1
        if condition.barred:
            for test in condition.barred:
                self._mark(test).fields |= 1 << self._next_bit
            self._barred |= 1 << self._next_bit
            self._next_bit += 1
        if self._next_bit > first + 1:  # A lone test needs no carry.
            self._condition_ones |= 1 << first
            self._gaps |= (1 << self._next_bit) - (1 << first)
            self._next_bit += 1
        self._met |= 1 << self._next_bit - 1

    def _mark(self, test: Test) -> Mark:
        return self._marks.setdefault(test, Mark(0, 0))


def joined(marks: list[Mark]) -> Mark:
    row = fields = 0
    for mark in marks:
        row = row | mark.row if row else mark.row
        fields = fields | mark.fields if fields else mark.fields
    return Mark(row, fields)


def _shortest_first(condition: Condition) -> tuple[int, str]:
    return len(condition.literal()), condition.literal()
