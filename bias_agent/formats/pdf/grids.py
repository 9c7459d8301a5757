"""Find the tables that a page draws with rules, and the cell in which each line stands."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from bias_agent.formats.pdf.page import Box, Line

_TOUCH = 3.0  # Rules this close are one, or meet.
_NARROWEST = 8.0  # Closer rules are a double border.
_MOST_RULES = 400  # A page with more is squared paper or a drawing.
_TALLEST_TITLE = 72.0  # A taller row of one cell is a frame round other text.


class _Rule(NamedTuple):
    """A level rule at the height `at`, or an upright one at that distance from the left."""

    at: float
    start: float
    end: float

    def reaches(self, place: float, slack: float = 0) -> bool:
        return self.start - slack <= place <= self.end + slack


class Place(NamedTuple):
    """A cell. `right` is where it ends on the page."""

    row: int
    column: int
    width: int
    right: float


class Grid:
    """`cells` holds the lines that `take` has accepted."""

    def __init__(self, level: list[_Rule], upright: list[_Rule]) -> None:
        self._level, self._upright = level, upright
        self.xs = _edges(upright, level)
        self.ys = _edges(level, upright)
        self.cells: dict[Place, list[Line]] = {}

    @property
    def is_table(self) -> bool:
        """Boxes joined by arrows are not, nor is a line between two columns of text."""
        left, right = self.xs[0], self.xs[-1]
        across = sum(rule.reaches(left, _NARROWEST) and rule.reaches(right, _NARROWEST) for rule in self._level)
        return len(self.xs) > 2 and across >= (2 if len(self._upright) > 2 else 3)

    def has_columns_of(self, other: "Grid") -> bool:
        own, others = ([right - left for left, right in pairwise(grid.xs)] for grid in (self, other))
        return len(own) == len(others) and all(abs(a - b) < _TOUCH for a, b in zip(own, others, strict=True))

    def take(self, line: Line) -> bool:
        """Put a line in its cell, if it stands in one."""
        x, y = min(line.left + line.size / 2, (line.left + line.right) / 2), line.base - 0.3 * line.size
        if not (self.xs[0] < x < self.xs[-1] and self.ys[0] < y < self.ys[-1]):
            return False
        left, right = _around(self._upright, x, y, self.xs)
        top, bottom = _around(self._level, y, x, self.ys)
        if right - left == len(self.xs) - 1 and self.ys[bottom] - self.ys[top] > _TALLEST_TITLE:
            return False
        self.cells.setdefault(Place(top, left, right - left, self.xs[right]), []).append(line)
        return True


def grids_of(rules: list[Box]) -> list[Grid]:
    """The smallest first, so that a table within a frame takes its own lines."""
    level = _merged(_Rule((t + b) / 2, left, right) for left, t, right, b in rules if right - left > b - t)
    upright = _merged(_Rule((left + right) / 2, t, b) for left, t, right, b in rules if right - left <= b - t)
    if len(level) + len(upright) > _MOST_RULES:
        return []
    grids = (Grid(*group) for group in _connected(level, upright))
    return sorted((grid for grid in grids if grid.is_table), key=lambda grid: grid.xs[-1] - grid.xs[0])


def _merged(rules: Iterable[_Rule]) -> list[_Rule]:
    """Word draws each cell's part of a rule by itself."""
    lines: list[list[_Rule]] = []
    for rule in sorted(rules):
        if lines and rule.at - lines[-1][0].at < _TOUCH:
            lines[-1].append(rule)
        else:
            lines.append([rule])
    merged: list[_Rule] = []
    for line in lines:
        at = line[0].at
        for _, start, end in sorted(line, key=lambda rule: rule.start):
            if merged and merged[-1].at == at and merged[-1].reaches(start, _TOUCH):
                merged[-1] = _Rule(at, merged[-1].start, max(merged[-1].end, end))
            else:
                merged.append(_Rule(at, start, end))
    return merged


def _connected(level: list[_Rule], upright: list[_Rule]) -> Iterator[tuple[list[_Rule], list[_Rule]]]:
    """The groups of rules that meet. An underline meets none."""
    groups: list[tuple[set[_Rule], list[_Rule]]] = []
    for rule in upright:
        met = {other for other in level if rule.reaches(other.at, _TOUCH) and other.reaches(rule.at, _TOUCH)}
        joined = [group for group in groups if not met.isdisjoint(group[0])]
        groups = [group for group in groups if met.isdisjoint(group[0])]
        groups.append((met.union(*(own for own, _ in joined)), [rule, *(one for _, own in joined for one in own)]))
    return ((sorted(met), own) for met, own in groups if met)


def _edges(rules: list[_Rule], crossing: list[_Rule]) -> list[float]:
    """Where the rules lie, with the ends of those that cross them, for a table may be open at its sides."""
    places = [min(rule.start for rule in crossing), *(rule.at for rule in rules), max(rule.end for rule in crossing)]
    edges: list[float] = []
    for place in sorted(places):
        if not edges or place - edges[-1] > _NARROWEST:
            edges.append(place)
    return edges


def _around(rules: list[_Rule], across: float, along: float, edges: list[float]) -> tuple[int, int]:
    """The numbers of the edges on each side of a point. A merged cell lacks the rules between."""
    passing = [rule.at for rule in rules if rule.reaches(along)]
    before = max((at for at in passing if at < across), default=edges[0])
    after = min((at for at in passing if at >= across), default=edges[-1])
    return bisect_left(edges, before - _NARROWEST), bisect_left(edges, after - _NARROWEST)
