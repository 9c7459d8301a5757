"""A pattern as a chain of steps that backtracks as a regular expression does, over words instead of letters."""

from collections.abc import Callable
from typing import Final

from bias_agent.grammar.matcher.encoding import Bit

FAILED: Final = -1

Openers = list[Bit] | None


class Search:
    """A sentence's encoded words. Captures are noted only on the way back from a match, so failure leaves none."""

    __slots__ = ("captures", "codes", "ends")

    def __init__(self, codes: list[bytes]) -> None:
        self.codes = codes
        self.captures: dict[str, tuple[int, int]] = {}
        self.ends: list[int] = []

    def take_captures(self) -> dict[str, tuple[int, int]]:
        captures, self.captures = self.captures, {}
        return captures


class Step:
    """The last step of every chain, and the base of the others."""

    def match(self, search: Search, at: int) -> int:
        """Where the match ends if this step and all after it fit from word `at` on, or else FAILED."""
        return at

    def openers(self) -> Openers:
        """Past a sentence's first word, this step can fit only at a word with one of these bits. None: anywhere."""
        return None


Link = Callable[[Step], Step]
"""A part of a pattern. Given what follows it, it makes its own steps."""


class _Word(Step):
    def __init__(self, bit: Bit, then: Step) -> None:
        self.bit, self.then = bit, then

    def openers(self) -> Openers:
        return [self.bit]

    def match(self, search: Search, at: int) -> int:
        if at < len(search.codes) and search.codes[at][self.bit.byte] & self.bit.mask:
            return self.then.match(search, at + 1)
        return FAILED


class _Run(Step):
    """One word test, repeated."""

    def __init__(self, bit: Bit, least: int, most: int, lazy: bool, then: Step) -> None:
        self.bit, self.least, self.most, self.lazy, self.then = bit, least, most, lazy, then

    def openers(self) -> Openers:
        return [self.bit] if self.least else _any_of([[self.bit], self.then.openers()])

    def match(self, search: Search, at: int) -> int:
        first, last = at + self.least, _run_end(search.codes, at, at + self.most, self.bit)
        for tried in range(last - first + 1):
            end = self.then.match(search, first + tried if self.lazy else last - tried)
            if end != FAILED:
                return end
        return FAILED


class _Choice(Step):
    def __init__(self, options: list[Step]) -> None:
        self.options = options

    def openers(self) -> Openers:
        return _any_of([option.openers() for option in self.options])

    def match(self, search: Search, at: int) -> int:
        for option in self.options:
            end = option.match(search, at)
            if end != FAILED:
                return end
        return FAILED


class _Edge(Step):
    """The start or the end of the sentence, but for the marks that `bit` picks out."""

    def __init__(self, bit: Bit, is_start: bool, then: Step) -> None:
        self.bit, self.is_start, self.then = bit, is_start, then

    def openers(self) -> Openers:
        return [] if self.is_start else None

    def match(self, search: Search, at: int) -> int:
        if self.is_start and at:
            return FAILED
        past = _run_end(search.codes, at, len(search.codes), self.bit)
        if self.is_start:
            return self.then.match(search, past)
        return self.then.match(search, at) if past == len(search.codes) else FAILED


class _Ahead(Step):
    def __init__(self, inner: Step, wanted: bool, then: Step) -> None:
        self.inner, self.wanted, self.then = inner, wanted, then

    def openers(self) -> Openers:
        return self.then.openers()

    def match(self, search: Search, at: int) -> int:
        found = self.inner.match(search, at) != FAILED
        captures = search.take_captures() if search.captures else None
        end = self.then.match(search, at) if found == self.wanted else FAILED
        if captures is not None and end != FAILED:
            search.captures = captures | search.captures
        return end


class _Open(Step):
    def __init__(self, name: str, then: Step) -> None:
        self.name, self.then = name, then

    def openers(self) -> Openers:
        return self.then.openers()

    def match(self, search: Search, at: int) -> int:
        end = self.then.match(search, at)
        if end != FAILED:  # Of two captures with one name, the later stands.
            search.captures.setdefault(self.name, (at, search.ends.pop()))
        return end


class _Close(Step):
    def __init__(self, then: Step) -> None:
        self.then = then

    def openers(self) -> Openers:
        return self.then.openers()

    def match(self, search: Search, at: int) -> int:
        end = self.then.match(search, at)
        if end != FAILED:
            search.ends.append(at)
        return end


def _any_of(options: list[Openers]) -> Openers:
    return None if None in options else list({bit for bits in options for bit in bits or []})


def _run_end(codes: list[bytes], at: int, limit: int, bit: Bit) -> int:
    while at < limit and at < len(codes) and codes[at][bit.byte] & bit.mask:
        at += 1
    return at


def word(bit: Bit) -> Link:
    return lambda then: _Word(bit, then)


def run(bit: Bit, least: int, most: int, lazy: bool) -> Link:
    return lambda then: _Run(bit, least, most, lazy, then)


def edge(marks: Bit, is_start: bool) -> Link:
    return lambda then: _Edge(marks, is_start, then)


def choice(options: list[Link]) -> Link:
    return lambda then: _Choice([option(then) for option in options])


def ahead(inner: Link, wanted: bool) -> Link:
    return lambda then: _Ahead(inner(Step()), wanted, then)


def capture(name: str, inner: Link) -> Link:
    return lambda then: _Open(name, inner(_Close(then)))


def sequence(parts: list[Link]) -> Link:
    def link(then: Step) -> Step:
        for part in reversed(parts):
            then = part(then)
        return then

    return link


def repeat(inner: Link, least: int, most: int, lazy: bool) -> Link:
    def link(then: Step) -> Step:
        rest = then
        for _ in range(most - least):
            rest = _Choice([then, inner(rest)] if lazy else [inner(rest), then])
        return sequence([inner] * least)(rest)

    return link
