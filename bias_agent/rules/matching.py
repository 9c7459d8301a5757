"""Run compiled patterns over an encoded sentence, and skip in one step all those that it cannot match."""

from bias_agent.rules.steps import FAILED, Link, Search, Step


class Hit:
    """A match. Ranges count words, and exclude their end. `span` is the capture of that name, or else all of it."""

    __slots__ = ("captures", "span")

    def __init__(self, start: int, end: int, captures: dict[str, tuple[int, int]]) -> None:
        self.captures = captures
        self.span = captures.get("span", (start, end))


class Pattern:
    def __init__(self, link: Link, captures: frozenset[str], anchored: bool, carry: int) -> None:
        self._link = link
        self._anchored = anchored
        self._first: Step | None = None  # Most patterns are never tried, so their steps are made on first use.
        self.captures = captures
        self.carry = carry

    def hits(self, search: Search) -> list[Hit]:
        """The match at each word where one starts."""
        if self._first is None:
            self._first = self._link(Step())
        first, hits = self._first, []
        for start in range(1 if self._anchored else len(search.rows) + 1):
            end = first.match(search, start)
            if end != FAILED:
                hits.append(Hit(start, end, search.take_captures()))
        return hits


class PatternSet:
    """Patterns of which any may match."""

    __slots__ = ("_carries", "_places", "patterns")

    def __init__(self, patterns: list[Pattern]) -> None:
        self.patterns = patterns
        self._places: dict[int, tuple[int, list[int]]] = {}  # By carry: its bit, and its patterns' places.
        for place, pattern in enumerate(patterns):
            self._places.setdefault(pattern.carry, (1 << pattern.carry, []))[1].append(place)
        self._carries = sum(1 << carry for carry in self._places)

    def possible(self, live: int) -> list[int]:
        """The places, in order, of the patterns whose carry bit is set in `live`."""
        places: list[int] = []
        live = live & self._carries if self.patterns else 0
        while live:
            bit, found = self._places[live.bit_length() - 1]
            places += found
            live ^= bit
        places.sort()
        return places
