import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import f1_score

from bias_agent.evaluation import display, intervals
from bias_agent.evaluation.metrics import Counts


def numbers(figure):
    return figure.value, figure.low, figure.high


@pytest.mark.parametrize(
    ("hits", "total", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_intervals_match_worked_values(hits, total, low, high):
    assert numbers(intervals.proportion(hits, total)) == pytest.approx((hits / total, low, high), abs=5e-5)


def test_scores_of_a_worked_table():
    scores = intervals.scores(Counts(tp=10, fn=27, fp=3, tn=34))
    assert scores.precision.value == pytest.approx(10 / 13)
    assert scores.recall.value == pytest.approx(10 / 37)
    assert scores.f1.value == pytest.approx(20 / 50)
    assert scores.macro_f1.value == pytest.approx((20 / 50 + 68 / 98) / 2)
    assert scores.false_flag_rate.value == pytest.approx(3 / 37)
    assert scores.notes == []


def test_drawing_cell_counts_is_the_same_bootstrap_as_resampling_items():
    biased, unbiased = np.repeat([1, 0], [140, 60]), np.repeat([1, 0], [30, 270])
    labels = np.repeat([1, 0], [200, 300])
    expected = stats.bootstrap(
        (biased, unbiased), lambda a, b, axis: 2 * a.sum(axis) / (a.sum(axis) + 200 + b.sum(axis)),
        method="percentile", random_state=np.random.default_rng(1),
    ).confidence_interval  # fmt: skip
    found = intervals.scores(Counts(tp=140, fn=60, fp=30, tn=270))
    assert numbers(found.f1) == pytest.approx((f1_score(labels, [*biased, *unbiased]), *expected), abs=0.005)
    assert found == intervals.scores(Counts(tp=140, fn=60, fp=30, tn=270))


def test_without_negatives_only_recall_is_given():
    scores = intervals.scores(Counts(tp=24, fn=13, fp=0, tn=0))
    assert (scores.precision, scores.f1, scores.macro_f1, scores.false_flag_rate) == (None,) * 4
    assert scores.recall.value == pytest.approx(24 / 37)
    assert scores.notes == [intervals.NO_NEGATIVES]


def test_without_positives_only_the_false_flag_rate_is_given():
    scores = intervals.scores(Counts(tp=0, fn=0, fp=1, tn=9))
    assert (scores.precision, scores.recall, scores.f1, scores.macro_f1) == (None,) * 4
    assert scores.false_flag_rate.value == 0.1


def test_a_detector_that_flags_nothing_has_no_precision_and_an_f1_of_zero():
    scores = intervals.scores(Counts(tp=0, fn=5, fp=0, tn=5))
    assert (scores.precision, scores.f1.value) == (None, 0)
    assert scores.notes == [intervals.NO_FLAGS, intervals.NO_WIDTH]


def test_mcnemar_is_exact():
    assert intervals.mcnemar(1, 9) == pytest.approx(2 * (1 + 10) / 2**10)
    assert intervals.mcnemar(0, 0) == intervals.mcnemar(4, 4) == 1


def test_a_difference_is_paired():
    found = intervals.difference(biased=(500, 0, 20, 480), unbiased=(10, 5, 0, 985))
    # Unpaired, 50% against 52% of 1,000 would give about -0.024 to 0.064.
    assert numbers(found.recall_difference) == pytest.approx((0.02, 0.012, 0.029), abs=0.0015)
    assert found.false_flag_rate_difference.value == pytest.approx(-0.005)
    assert found.precision_difference.value == pytest.approx(520 / 530 - 500 / 515)
    assert found.f1_difference.value == pytest.approx(1040 / 1530 - 1000 / 1515)
    assert (found.p_value, found.recall_p_value, found.false_flag_p_value) == pytest.approx((2**-24, 2**-19, 2**-4))


def test_a_difference_without_negatives_has_no_precision_or_f1():
    found = intervals.difference(biased=(5, 1, 3, 1), unbiased=(0, 0, 0, 0))
    assert found.recall_difference.value == pytest.approx(0.2)
    assert found.precision_difference is found.f1_difference is found.false_flag_rate_difference is None


@pytest.mark.parametrize(("hits", "shown"), [(0, "0.0"), (2, "0.03"), (3000, "50.0"), (5998, "99.97"), (6000, "100.0")])
def test_rounding_never_claims_none_or_all(hits, shown):
    assert display.parts(intervals.proportion(hits, 6000))[0] == shown
