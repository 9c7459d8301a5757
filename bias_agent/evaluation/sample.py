"""The figures of some items. Where the data names groups, the intervals come from resampling whole groups."""

from collections.abc import Sequence

import numpy as np

from bias_agent.evaluation import intervals
from bias_agent.evaluation.intervals import Array
from bias_agent.evaluation.log import Record
from bias_agent.evaluation.metrics import Counts, Difference, Figure, Scores

FEWEST_GROUPS = 5  # Fewer cannot show how groups vary, so their items are taken as independent.

Flags = Sequence[bool]


class Sample:
    """Each argument holds one value for each record. An item with no group is a group of its own."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self._biased = np.array([record.biased for record in records], dtype=bool)
        numbers: dict[str | int, int] = {}
        self._groups = [numbers.setdefault(r.group or index, len(numbers)) for index, r in enumerate(records)]
        self.groups = len(numbers)
        self.grouped = FEWEST_GROUPS <= self.groups < len(records)

    def share(self, hits: Flags, among: Flags) -> Figure | None:
        counted = np.array(among, dtype=bool)
        found = np.array(hits, dtype=bool) & counted
        figure = intervals.proportion(int(found.sum()), int(counted.sum()))
        return intervals.widened(figure, *self._draws(found, counted)) if figure and self.grouped else figure

    def ratio(self, amounts: Sequence[float], sizes: Sequence[float] | None = None) -> Figure | None:
        """The sum of `amounts` over the sum of `sizes`, or else their mean. None for fewer than two items."""
        if len(amounts) < 2:
            return None
        if sizes is None and not self.grouped:
            return intervals.mean(amounts)
        columns = np.array(amounts), np.ones(len(amounts)) if sizes is None else np.array(sizes)
        return intervals.ratio(columns[0].sum() / columns[1].sum(), *self._draws(*columns))

    def scores(self, flags: Flags) -> Scores:
        cells = self._cells(flags)
        return intervals.scores(_counts(cells), self._draws(*cells) if self.grouped else None)

    def mean_f1(self, flags: Flags, categories: Sequence[str | None]) -> Figure | None:
        """The unweighted mean of the categories' F1."""
        cells, named = self._cells(flags), np.array([category or "" for category in categories])
        parts = [cells & (named == name) for name in sorted(set(filter(None, categories)))]
        drawn = np.split(self._draws(*np.vstack(parts)), len(parts)) if self.grouped and parts else None
        return intervals.mean_f1(list(map(_counts, parts)), drawn)

    def difference(self, first: Flags, second: Flags) -> Difference:
        one, two = np.array(first, dtype=bool), np.array(second, dtype=bool)
        pairs = np.array([one & two, one & ~two, ~one & two, ~one & ~two])
        cells = np.vstack([pairs & self._biased, pairs & ~self._biased])
        totals = cells.sum(axis=1).tolist()
        return intervals.difference(totals[:4], totals[4:], self._by_group(*cells) if self.grouped else None)

    def _cells(self, flags: Flags) -> Array:
        flagged, biased = np.array(flags, dtype=bool), self._biased
        return np.array([biased & flagged, biased & ~flagged, ~biased & flagged, ~biased & ~flagged])

    def _by_group(self, *columns: Array) -> Array:
        """A row for each group, with its sum of each column."""
        if not self.grouped:
            return np.column_stack(columns).astype(float)
        return np.column_stack([np.bincount(self._groups, weights=column) for column in columns])

    def _draws(self, *columns: Array) -> Array:
        return intervals.resampled_sums(self._by_group(*columns))


def _counts(cells: Array) -> Counts:
    tp, fn, fp, tn = cells.sum(axis=1).tolist()
    return Counts(tp=tp, fn=fn, fp=fp, tn=tn)
