"""Worked values from a version-1 log of nine items, which every later release must still score."""

import json
from pathlib import Path

import pytest

from bias_agent.errors import InputError
from bias_agent.evaluation import Metrics, rescore

FIXTURES = Path(__file__).parent / "fixtures"
LOG = FIXTURES / "log-v1.jsonl"


@pytest.fixture(scope="module")
def metrics():
    return rescore(LOG)


@pytest.fixture
def lines():
    return [json.loads(line) for line in LOG.read_text().splitlines()]


def cells(scores):
    return scores.counts.tp, scores.counts.fn, scores.counts.fp, scores.counts.tn


def test_review_and_unchecked_count_as_not_flagged_and_are_reported(metrics):
    overall = metrics.modes["rules"].overall
    assert cells(overall) == (3, 2, 1, 3)
    assert (overall.needs_review, overall.unchecked) == (2, 1)
    assert (overall.recall_with_review.value, overall.false_flag_rate_with_review.value) == (4 / 5, 2 / 4)
    assert any("sent to review count as not flagged: 2" in note for note in metrics.notes)
    assert any("were not checked" in note for note in metrics.notes)


def test_groups_rules_and_baselines(metrics):
    found = metrics.modes["rules"]
    assert {code: cells(group) for code, group in found.by_language.items()} == {
        "en": (3, 1, 1, 2), "tn": (0, 1, 0, 0), "und": (0, 0, 0, 1),
    }  # fmt: skip
    assert found.by_language["tn"].precision is found.by_language["tn"].baselines.flag_everything.precision is None
    assert any(note.startswith("Languages with no unbiased items") and "tn" in note for note in metrics.notes)
    assert cells(found.by_category["Gender"]) == (2, 1, 0, 3)
    assert found.category_macro_f1.value == pytest.approx((4 / 5 + 2 / 4) / 2)
    assert {rule: cells(scores) for rule, scores in found.by_rule.items()} == {
        "Gender Claim": (2, 3, 0, 4), "Gendered Job Title": (1, 4, 1, 3),
    }  # fmt: skip
    assert cells(found.overall.baselines.flag_everything) == (5, 0, 4, 0)
    assert cells(found.overall.baselines.any_gender_word) == (4, 1, 2, 2)


def test_rewrites(metrics):
    found = metrics.modes["rules"].rewrites
    assert (found.offered.value, found.verified.value, found.damage.value) == pytest.approx((2 / 3, 1 / 3, 1 / 4))
    # "eeee" against "eeeeffff": precision 1, and recall 4/8, 3/7, 2/6 and 1/5 for the four orders that it has.
    recall = (4 / 8 + 3 / 7 + 2 / 6 + 1 / 5) / 4
    partial = 100 * 5 * recall / (4 + recall)
    assert found.all_references.chrf.value == pytest.approx(100 / 3)
    assert found.all_references.chrf_unchanged.value == pytest.approx(partial / 3)
    assert found.rewritten_only.chrf_gain.value == pytest.approx((100 - partial) / 2)


def test_comparison(metrics):
    (comparison,) = metrics.comparisons
    assert (comparison.first_wins, comparison.second_wins) == (["g"], ["d", "e"])
    assert comparison.overall.recall_difference.value == pytest.approx(2 / 5)
    assert comparison.overall.false_flag_rate_difference.value == pytest.approx(1 / 4)
    assert (metrics.llm.tokens, metrics.llm.fallback_rate.value) == (360, 1 / 4)


def test_version_1_metrics_still_open_and_hold_the_same_figures(metrics):
    stored = Metrics.model_validate_json((FIXTURES / "metrics-v1.json").read_text("utf-8"))
    assert stored.modes["rules"].overall.recall == metrics.modes["rules"].overall.recall
    assert stored.signature.data == metrics.signature.data


def test_a_corrected_label_changes_the_figures_and_the_signature(metrics, lines, jsonl):
    lines[6]["biased"] = True
    again = rescore(jsonl(*lines))
    assert cells(again.modes["rules"].overall) == (4, 2, 0, 3)
    assert again.signature.id != metrics.signature.id


def test_a_damaged_line_is_named_and_the_rest_are_scored(lines, jsonl):
    del lines[2]["predictions"]["llm"]
    again = rescore(jsonl(*lines[:-1], '{"id": "i", "te'))
    assert again.items == 7
    assert "line 3: it has no prediction for the mode llm" in again.errors[0]
    assert "line 10" in again.errors[1]
    assert "The run had 9 items, but 7 were read from its log." in again.notes


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 2}, "log version 2 is unknown"), ({"format": "x"}, "not the log"), ({"modes": []}, "line 1: modes")],
)
def test_a_log_that_cannot_be_used(lines, jsonl, change, message):
    with pytest.raises(InputError, match=message):
        rescore(jsonl(lines[0] | change, *lines[1:]))
