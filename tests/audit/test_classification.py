from pathlib import Path

import numpy as np
import pytest
from fairlearn.metrics import demographic_parity_difference, equalized_odds_difference

from bias_agent.audit import evaluate_bias

TABLE = Path(__file__).parent / "fixtures" / "predictions.csv"
ARRAYS = {"predictions": [1, 0], "labels": [1, 0], "groups": ["a", "b"]}


def audit(content="", **options):
    return evaluate_bias(content, "gender", "classification", **options)["result"]


def values(*arguments, **options):
    return [metric["value"] for metric in audit(*arguments, **options)["metrics"]]


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_fairlearn(seed):
    random = np.random.default_rng(seed)
    size = (8, 40, 300)[seed % 3]
    predictions, labels = random.integers(0, 2, (2, size))
    groups = np.arange(size) % (2 + seed % 4)
    expected = [
        metric(labels, predictions, sensitive_features=groups)
        for metric in (demographic_parity_difference, equalized_odds_difference)
    ]
    assert values(predictions=predictions, labels=labels, groups=groups) == pytest.approx(expected, abs=1e-12)


def test_a_table_by_path_or_as_text():
    result = audit(TABLE)
    assert result == audit(str(TABLE)) == audit(TABLE.read_text())
    assert result["metrics"] == [
        {"name": "Demographic_Parity_Difference", "value": 0.5, "threshold": 0.1, "result": "FAIL"},
        {"name": "Equalized_Odds_Difference", "value": 0.5, "threshold": 0.1, "result": "FAIL"},
    ]
    assert '"female" (n=4): selection rate 0.25, true positive rate 0.5, false positive rate 0.' in result["details"]


def test_spreadsheet_spellings_and_named_classes():
    assert values("Results\n\nGender;Y_True;y_pred\nÉ. ;TRUE;1,0\ne\u0301;no;0\nＭ;yes;1e+00\nm;False;0.0\n") == [0, 0]
    named = {"predictions": ["hire", "reject"], "labels": ["hire", "hire"], "groups": [1, 2]}
    assert values(**named, positive_label="Hire") == [1, 1]


def test_a_difference_of_exactly_the_threshold_passes():
    predictions = [1] * 8 + [0] * 2 + [1] * 7 + [0] * 3
    assert audit(predictions=predictions, labels=predictions, groups=["a"] * 10 + ["b"] * 10)["status"] == "PASS"


def test_an_undefined_rate_is_reported():
    assert "Equalised odds is unreliable" in audit(**ARRAYS)["details"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"content": "Nurses are gentle."}, "text alone"),
        ({"content": "My prediction is rain.\nIt is cold."}, "text alone"),
        ({**ARRAYS, "labels": [1]}, "same length, but there are 2 predictions, 1 labels, 2 groups"),
        ({**ARRAYS, "labels": None}, "labels is missing"),
        ({**ARRAYS, "groups": "ab"}, "list or an array"),
        ({**ARRAYS, "groups": ["a", "A"]}, "at least two groups"),
        ({**ARRAYS, "groups": ["a", None]}, "index 1: the group is missing"),
        ({**ARRAYS, "predictions": [1, float("nan")]}, "NaN"),
        ({**ARRAYS, "predictions": [0.7, 0.2]}, "probabilities"),
        ({**ARRAYS, "predictions": [1, -1]}, "two classes"),
        ({**ARRAYS, "positive_label": "hire"}, "not in the data"),
        ({**ARRAYS, "predictions": [2, 1], "positive_label": 1}, "two classes"),
        ({"predictions": [], "labels": [], "groups": []}, "at least two groups"),
        ({"content": "prediction,label\n1,1\n"}, "content: line 2: classification needs a group column"),
        ({"content": "prediction,label,group\n1,,a\n"}, "content: line 2: the label is missing"),
    ],
)
def test_bad_data(options, cause):
    with pytest.raises(ValueError, match=cause):
        audit(**options)


def test_arrays_are_not_silently_ignored():
    with pytest.raises(ValueError, match="classification"):
        evaluate_bias("text", "gender", **ARRAYS)
