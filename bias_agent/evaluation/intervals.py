"""Figures and their 95% intervals, from scikit-learn and SciPy.

The bootstrap resamples the biased and the unbiased items separately. A detection figure depends only on how many
items fall in each cell, so the cells' counts are drawn directly: the same distribution, at a cost that does not
grow with the data. Where items come in groups, the caller passes draws from `resampled_sums` instead.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from sklearn.metrics import precision_recall_fscore_support

from bias_agent.evaluation.metrics import Counts, Difference, Figure, Scores

RESAMPLES = 2000
SEED = 12345
_BATCH = 100
NO_NEGATIVES = (
    "There are no unbiased items (negatives), so no flag could have been wrong: "
    "precision, F1, macro-F1 and the false-flag rate are null."
)
NO_POSITIVES = "There are no biased items (positives): precision, recall, F1 and macro-F1 are null."
NO_FLAGS = "Nothing was flagged, so precision is null."
NO_WIDTH = "Every resample gave the same F1, so its interval has no width; read the intervals of the rates instead."

Array = NDArray[Any]
Cells = Sequence[int]  # Items flagged by both modes, only the first, only the second, and neither.


@lru_cache(4096)
def proportion(hits: int, total: int) -> Figure | None:
    """A share with its Wilson interval; None out of nothing."""
    if not total:
        return None
    interval = stats.binomtest(hits, total).proportion_ci(method="wilson")
    return _figure(hits / total, interval.low, interval.high)


def mean(values: Sequence[float]) -> Figure | None:
    """A mean with its percentile bootstrap interval; None for fewer than two values."""
    if len(values) < 2:
        return None
    found = stats.bootstrap(
        (np.asarray(values),),
        np.mean,
        n_resamples=RESAMPLES,
        batch=_BATCH,
        method="percentile",
        random_state=_generator(),
    ).confidence_interval
    return _figure(np.mean(values), found.low, found.high)


def resampled_sums(rows: Array) -> Array:
    """For each column, its sum in each resample of the rows. Equal rows are drawn together."""
    kinds, counts = np.unique(rows, axis=0, return_counts=True)
    generator, shares = _generator(), counts / len(rows)
    batches = [generator.multinomial(len(rows), shares, size=_BATCH) @ kinds for _ in range(RESAMPLES // _BATCH)]
    return np.vstack(batches).T


def ratio(value: float, amounts: Array, sizes: Array) -> Figure:
    return _percentiles(value, _quotient(amounts, sizes))


def widened(share: Figure, hits: Array, totals: Array) -> Figure:
    """A share's interval, stretched to that of its resamples. Those alone have no width when there is no error."""
    drawn = ratio(share.value, hits, totals)
    return _figure(share.value, min(share.low, drawn.low), max(share.high, drawn.high))


def scores(counts: Counts, drawn: Array | None = None) -> Scores:
    """`drawn` holds the resamples of tp, fn, fp and tn, if the items come in groups."""
    precision = f1 = macro_f1 = None
    recall, false_flags = proportion(counts.tp, counts.positives), proportion(counts.fp, counts.negatives)
    notes = [NO_NEGATIVES] if not counts.negatives else [NO_POSITIVES] if not counts.positives else []
    if not notes:
        precision = proportion(counts.tp, counts.tp + counts.fp)
        unbiased, biased = _f1_by_class(counts)
        tp, fn, fp, tn = _resample(counts, _generator()) if drawn is None else drawn
        f1 = _percentiles(biased, _f1(tp, fn, fp))
        macro_f1 = _percentiles((unbiased + biased) / 2, (_f1(tp, fn, fp) + _f1(tn, fn, fp)) / 2)
        notes = [NO_FLAGS] * (precision is None) + [NO_WIDTH] * (f1.low == f1.high)
    if drawn is not None:
        tp, fn, fp, tn = drawn
        precision = precision and widened(precision, tp, tp + fp)
        recall = recall and widened(recall, tp, tp + fn)
        false_flags = false_flags and widened(false_flags, fp, fp + tn)
    return Scores(
        counts=counts, precision=precision, recall=recall, f1=f1, macro_f1=macro_f1, false_flag_rate=false_flags,
        notes=notes,
    )  # fmt: skip


def mean_f1(groups: Sequence[Counts], drawn: Sequence[Array] | None = None) -> Figure | None:
    """The unweighted mean of the groups' F1; None unless each has both kinds of item."""
    if not groups or not all(counts.positives and counts.negatives for counts in groups):
        return None
    generator = _generator()
    draws = [_f1(*cells[:3]) for cells in drawn or [np.array(_resample(counts, generator)) for counts in groups]]
    return _percentiles(np.mean([_f1_by_class(counts)[1] for counts in groups]), np.mean(draws, axis=0))


def difference(biased: Cells, unbiased: Cells, by_group: Array | None = None) -> Difference:
    """A paired bootstrap: each resample holds the same items for both modes. `by_group` has each group's cells."""
    generator = _generator()
    observed = _differences(np.array([biased]), np.array([unbiased]))
    if by_group is None:
        drawn = _differences(_draw(biased, generator), _draw(unbiased, generator))
        on_biased, on_unbiased = (biased[1], biased[2]), (unbiased[1], unbiased[2])
        on_all = biased[1] + unbiased[2], biased[2] + unbiased[1]
    else:  # A group counts once, for the mode that is ahead in it.
        drawn = _differences(*np.hsplit(resampled_sums(by_group).T, 2))
        gains, losses = by_group[:, 2] - by_group[:, 1], by_group[:, 6] - by_group[:, 5]
        on_biased, on_unbiased, on_all = map(_ahead, (gains, losses, gains - losses))
    both = any(biased) and any(unbiased)
    recall, false_flags, precision, f1 = (
        _percentiles(value[0], draws) if defined and not np.isnan(value[0]) else None
        for value, draws, defined in zip(observed, drawn, (True, True, both, both), strict=True)
    )
    return Difference(
        recall_difference=recall,
        false_flag_rate_difference=false_flags,
        precision_difference=precision,
        f1_difference=f1,
        p_value=mcnemar(*on_all),
        recall_p_value=mcnemar(*on_biased) if any(biased) else None,
        false_flag_p_value=mcnemar(*on_unbiased) if any(unbiased) else None,
    )


def mcnemar(first_wins: int, second_wins: int) -> float:
    """The exact two-sided test, which is a binomial test on the items where the two disagree."""
    return float(stats.binomtest(first_wins, first_wins + second_wins).pvalue) if first_wins + second_wins else 1.0


def _ahead(leads: Array) -> tuple[int, int]:
    return int((leads < 0).sum()), int((leads > 0).sum())


@lru_cache(4096)
def _f1_by_class(counts: Counts) -> tuple[float, float]:
    weights = [counts.tp, counts.fn, counts.fp, counts.tn]
    _, _, f1, _ = precision_recall_fscore_support([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=weights, zero_division=0)
    return float(f1[0]), float(f1[1])


def _differences(biased: Array, unbiased: Array) -> Array:
    """Recall, false-flag rate, precision and F1 of the second mode less the first's; NaN where undefined."""
    figures = []
    with np.errstate(invalid="ignore"):
        for only in (1, 2):
            tp, fp = biased[:, 0] + biased[:, only], unbiased[:, 0] + unbiased[:, only]
            positives, negatives = biased.sum(axis=1), unbiased.sum(axis=1)
            figures.append([tp / positives, fp / negatives, tp / (tp + fp), _f1(tp, positives - tp, fp)])
    return np.asarray(np.subtract(figures[1], figures[0]))


def _f1(hits: Array, misses: Array, false_alarms: Array) -> Array:
    return _quotient(2 * hits, 2 * hits + misses + false_alarms)


def _quotient(amounts: Array, sizes: Array) -> Array:
    """NaN for a resample that holds none of the items concerned."""
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.asarray(amounts / sizes)


def _resample(counts: Counts, generator: np.random.Generator) -> tuple[Array, ...]:
    return *_draw((counts.tp, counts.fn), generator).T, *_draw((counts.fp, counts.tn), generator).T


def _draw(cells: Sequence[int], generator: np.random.Generator) -> Array:
    if not (total := sum(cells)):
        return np.zeros((RESAMPLES, len(cells)))
    return generator.multinomial(total, np.divide(cells, total), size=RESAMPLES)


def _generator() -> np.random.Generator:
    return np.random.default_rng(SEED)


def _percentiles(value: Any, draws: Array) -> Figure:
    return _figure(value, *np.nanpercentile(draws, [2.5, 97.5]))


def _figure(*numbers: Any) -> Figure:
    value, low, high = (round(float(number), 10) + 0.0 for number in numbers)  # Adding 0.0 turns -0.0 into 0.0.
    return Figure(value=value, low=low, high=high)
