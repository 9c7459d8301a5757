"""A word as a string of bits: one for each condition that a pattern sets, such as `@job&@singular&!@cap`.

All conditions are tested at once, in long integers. A word's *mark* holds several planes side by side: in the first, a
bit says that the word passes that condition's first test; in the next, its second; in the last, one that it must fail.
"""

from typing import NamedTuple

Test = frozenset[str]  # A word passes if it has any of these features: `word`, `~lemma`, `@tag`.


class Condition(NamedTuple):
    """The tests that one word must pass, and those that it must fail."""

    wanted: frozenset[Test] = frozenset()
    barred: frozenset[Test] = frozenset()

    def implies(self, other: "Condition") -> bool:
        return other.barred <= self.barred and all(any(own <= test for own in self.wanted) for test in other.wanted)


class Bit:
    """A condition's place in a code: `code[byte] & mask`."""

    __slots__ = ("byte", "mask")

    def __init__(self) -> None:
        self.byte = self.mask = 0


class Encoding:
    """Hands out a bit to each condition. Call `finish` once all patterns are compiled, before encoding a word."""

    def __init__(self) -> None:
        self._bits: dict[Condition, Bit] = {}
        self._planes: list[tuple[int, int]] = []  # Where each starts, and the conditions that have no test in it.
        self._barred_start = self._all = self._length = 0

    def bit(self, condition: Condition) -> Bit:
        return self._bits.get(condition) or self._bits.setdefault(condition, Bit())

    def finish(self) -> dict[str, int]:
        """The mark of each feature that a pattern asks about. A word's mark is the union of its features' marks."""
        conditions = sorted(self._bits, key=lambda condition: -len(condition.wanted))  # So later planes are short.
        self._all, self._length = (1 << len(conditions)) - 1, len(conditions) // 8 + 1
        for plane in range(len(conditions[0].wanted) if conditions else 0):
            width = sum(len(condition.wanted) > plane for condition in conditions)
            self._planes.append((self._barred_start, self._all >> width << width))
            self._barred_start += width
        tests: dict[Test, int] = {}
        for number, condition in enumerate(conditions):
            bit = self._bits[condition]
            bit.byte, bit.mask = number // 8, 1 << number % 8
            for plane, test in enumerate(condition.wanted):
                tests[test] = tests.get(test, 0) | 1 << self._planes[plane][0] + number
            for test in condition.barred:
                tests[test] = tests.get(test, 0) | 1 << self._barred_start + number
        marks: dict[str, int] = {}
        for test, mark in tests.items():
            for feature in test:
                marks[feature] = marks[feature] | mark if feature in marks else mark
        return marks

    def met(self, mark: int) -> int:
        """The conditions that a word meets."""
        met = self._all ^ mark >> self._barred_start
        for start, untested in self._planes:
            met &= mark >> start | untested
        return met

    def code(self, met: int) -> bytes:
        """The same as bytes, in which one bit is quicker to find."""
        return met.to_bytes(self._length, "little")
