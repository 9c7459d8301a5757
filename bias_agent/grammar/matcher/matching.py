"""Run compiled patterns over an encoded sentence, and skip those that it cannot match."""

from bias_agent.grammar.matcher.encoding import Bit
from bias_agent.grammar.matcher.steps import FAILED, Link, Openers, Search, Step


class Hit:
    """A match. Ranges count words, and exclude their end. `span` is the capture of that name, or else all of it."""

    __slots__ = ("captures", "span")

    def __init__(self, start: int, end: int, captures: dict[str, tuple[int, int]]) -> None:
        self.captures = captures
        self.span = captures.get("span", (start, end))


class Pattern:
    def __init__(self, link: Link, captures: frozenset[str], needs: list[Bit]) -> None:
        self._link = link
        self._first: Step | None = None  # Most patterns are never tried, so their steps are made on first use.
        self._openers: Openers = None
        self.captures = captures
        self._needs = needs
        self.lacked: Bit | None = None  # The need that last ruled it out, which most likely will again.

    def has_needs(self, met: bytes) -> bool:
        """Whether each condition that it cannot do without is met by some word."""
        for need in self._needs:
            if not met[need.byte] & need.mask:
                self.lacked = need
                return False
        return True

    def hits(self, search: Search) -> list[Hit]:
        """The match at each word where one starts."""
        first = self._first
        if first is None:
            first = self._link(Step())
            self._openers = first.openers()
            self._first = first
        hits = []
        for start in self._starts(search.codes):
            end = first.match(search, start)
            if end != FAILED:
                hits.append(Hit(start, end, search.take_captures()))
        return hits

    def _starts(self, codes: list[bytes]) -> list[int]:
        if self._openers is None:
            return list(range(len(codes) + 1))
        starts = [0]
        for bit in self._openers:
            byte, mask = bit.byte, bit.mask
            for at, code in enumerate(codes):
                if code[byte] & mask and at not in starts:
                    starts.append(at)
        if len(self._openers) > 1:
            starts.sort()
        return starts


class PatternSet:
    """Patterns of which any may match."""

    __slots__ = ("patterns",)

    def __init__(self, patterns: list[Pattern]) -> None:
        self.patterns = patterns

    def possible(self, met: bytes) -> list[int]:
        """The places, in order, of the patterns whose needs are met."""
        places = []
        for place, pattern in enumerate(self.patterns):
            bit = pattern.lacked
            if (bit is None or met[bit.byte] & bit.mask) and pattern.has_needs(met):
                places.append(place)
        return places
