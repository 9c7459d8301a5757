"""Figures and their 95% intervals, from scikit-learn and SciPy.

The bootstrap resamples the biased and the unbiased items separately. A detection figure depends only on how many
items fall in each cell, so the cells' counts are drawn directly: the same distribution, at a cost that does not
grow with the data.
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
NO_NEGATIVES = (
    "There are no unbiased items (negatives), so no flag could have been wrong: "
    "precision, F1, macro-F1 and the false-flag rate are null."
)
NO_POSITIVES = "There are no biased items (positives): precision, recall, F1 and macro-F1 are null."
NO_FLAGS = "Nothing was flagged, so precision is null."
NO_WIDTH = "Every resample gave the same F1, so its interval has no width; read the intervals of the rates instead."

Array = NDArray[Any]
Cells = tuple[int, int, int, int]  # Items flagged by both modes, only the first, only the second, and neither.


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
        (np.asarray(values),), np.mean, n_resamples=RESAMPLES, batch=100, method="percentile", random_state=_generator()
    ).confidence_interval
    return _figure(np.mean(values), found.low, found.high)


def scores(counts: Counts) -> Scores:
    precision = f1 = macro_f1 = None
    notes = [NO_NEGATIVES] if not counts.negatives else [NO_POSITIVES] if not counts.positives else []
    if not notes:
        precision = proportion(counts.tp, counts.tp + counts.fp)
        unbiased, biased = _f1_by_class(counts)
        tp, fn, fp, tn = _resample(counts, _generator())
        f1 = _percentiles(biased, _f1(tp, fn, fp))
        macro_f1 = _percentiles((unbiased + biased) / 2, (_f1(tp, fn, fp) + _f1(tn, fn, fp)) / 2)
        notes = [NO_FLAGS] * (precision is None) + [NO_WIDTH] * (f1.low == f1.high)
    return Scores(
        counts=counts, precision=precision, recall=proportion(counts.tp, counts.positives), f1=f1, macro_f1=macro_f1,
        false_flag_rate=proportion(counts.fp, counts.negatives), notes=notes,
    )  # fmt: skip


def mean_f1(groups: Sequence[Counts]) -> Figure | None:
    """The unweighted mean of the groups' F1; None unless each has both kinds of item."""
    if not groups or not all(counts.positives and counts.negatives for counts in groups):
        return None
    generator = _generator()
    draws = [_f1(*_resample(counts, generator)[:3]) for counts in groups]
    return _percentiles(np.mean([_f1_by_class(counts)[1] for counts in groups]), np.mean(draws, axis=0))


def difference(biased: Cells, unbiased: Cells) -> Difference:
    """A paired bootstrap: each resample holds the same items for both modes."""
    generator = _generator()
    observed = _differences(np.array([biased]), np.array([unbiased]))
    drawn = _differences(_draw(biased, generator), _draw(unbiased, generator))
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
        p_value=mcnemar(biased[1] + unbiased[2], biased[2] + unbiased[1]),
        recall_p_value=mcnemar(biased[1], biased[2]) if any(biased) else None,
        false_flag_p_value=mcnemar(unbiased[1], unbiased[2]) if any(unbiased) else None,
    )


def mcnemar(first_wins: int, second_wins: int) -> float:
    """The exact two-sided test, which is a binomial test on the items where the two disagree."""
    return float(stats.binomtest(first_wins, first_wins + second_wins).pvalue) if first_wins + second_wins else 1.0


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
    return np.asarray(2 * hits / (2 * hits + misses + false_alarms))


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
