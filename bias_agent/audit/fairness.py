"""Demographic parity and equalised odds of a binary classifier, as Fairlearn defines them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from bias_agent.audit.result import Metric, first_few, judge
from bias_agent.errors import InputError

_SMALL_GROUP = 30


class Outcome(NamedTuple):
    prediction: bool
    label: bool
    group: str


class _Rates(NamedTuple):
    """None where the group has no row to measure the rate on."""

    rows: int
    selection: Fraction | None
    true_positive: Fraction | None
    false_positive: Fraction | None


def measure_fairness(outcomes: Iterable[Outcome], thresholds: Mapping[str, float]) -> tuple[list[Metric], list[str]]:
    """The two metrics, and sentences that give each group's rates."""
    counts: defaultdict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for outcome in outcomes:
        counts[outcome.group][outcome.prediction, outcome.label] += 1
    if len(counts) < 2:
        raise InputError(f"classification needs at least two groups to compare, but the data has {len(counts)}")
    rates = {group: _rates(counts[group]) for group in sorted(counts)}
    values = {
        "Demographic_Parity_Difference": _spread(rate.selection for rate in rates.values()),
        "Equalized_Odds_Difference": max(
            _spread(rate.true_positive for rate in rates.values()),
            _spread(rate.false_positive for rate in rates.values()),
        ),
    }
    return [judge(name, value, thresholds[name], digits=None) for name, value in values.items()], _describe(rates)


def _rates(count: Counter[tuple[bool, bool]]) -> _Rates:
    def share(*labels: bool) -> Fraction | None:
        selected, rejected = (sum(count[prediction, label] for label in labels) for prediction in (True, False))
        return Fraction(selected, selected + rejected) if selected + rejected else None

    return _Rates(count.total(), share(True, False), share(True), share(False))


def _spread(rates: Iterable[Fraction | None]) -> Fraction:
    values = [rate or Fraction(0) for rate in rates]
    return max(values) - min(values)


def _describe(rates: Mapping[str, _Rates]) -> list[str]:
    def show(rate: Fraction | None) -> str:
        return "undefined" if rate is None else f"{float(rate):.3g}"

    notes = [
        f'Group "{group}" (n={rate.rows}): selection rate {show(rate.selection)}, '
        f"true positive rate {show(rate.true_positive)}, false positive rate {show(rate.false_positive)}."
        for group, rate in rates.items()
    ]
    if one_sided := [f'"{group}"' for group, rate in rates.items() if None in rate]:
        notes.append(
            f"Equalised odds is unreliable: only one true label occurs in {first_few(one_sided)}, "
            "and the undefined rate counts as 0."
        )
    if small := [f'"{group}"' for group, rate in rates.items() if rate.rows < _SMALL_GROUP]:
        notes.append(f"Fewer than {_SMALL_GROUP} rows in {first_few(small)}: a difference may be chance.")
    return notes
