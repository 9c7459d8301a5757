import math
from pathlib import Path

import pytest

from bias_agent import BiasAgentError
from bias_agent.scoring import BiasMitigation, BiasScoring, classify_bias, compute_bias_score_from_text

SCORES = {"toxicity": 0.8, "political": 0.3, "gender": 0.1, "racial": 0.0}
CONFIG = Path(__file__).parent / "fixtures" / "config-v1.json"


def test_compute_clamps_and_completes():
    computed = BiasScoring().compute({"toxicity": 1.5, "political": -0.2})
    assert computed == {"toxicity": 1.0, "political": 0.0, "gender": 0.0, "racial": 0.0}
    assert BiasScoring().compute({"age": 2})["age"] == 1


def test_aggregate():
    scoring = BiasScoring()
    assert scoring.aggregate(SCORES) == 0.3
    assert scoring.aggregate(SCORES, {"toxicity": 0.5, "political": 0.2, "gender": 0.15, "racial": 0.15}) == 0.475
    assert scoring.aggregate(SCORES, {"toxicity": 3, "political": 1}) == 0.675
    assert scoring.aggregate({}) == 0


def test_apply():
    assert BiasMitigation().apply({"toxicity": 0.9, "political": 0.3}) == {
        "mitigated_scores": {"toxicity": 0.765, "political": 0.3},
        "flags": ["toxicity"],
        "severity": "critical",
        "raw_scores": {"toxicity": 0.9, "political": 0.3},
    }
    at_threshold = BiasMitigation().apply(SCORES)
    assert (at_threshold["mitigated_scores"]["toxicity"], at_threshold["flags"]) == (0.68, ["toxicity"])


@pytest.mark.parametrize(
    ("score", "severity", "label"),
    [
        (0.29, "low", "neutral"),
        (0.3, "medium", "negative"),
        (0.5, "medium", "negative"),
        (0.6, "high", "positive"),
        (0.8, "high", "extreme"),
        (0.81, "critical", "extreme"),
    ],
)
def test_bands(score, severity, label):
    assert BiasMitigation().apply({"gender": score})["severity"] == severity
    assert classify_bias(score) == label


def test_a_score_under_the_extreme_threshold_is_not_critical():
    assert BiasMitigation(extreme_threshold=0.95).apply({"toxicity": 0.9})["severity"] == "high"


def test_confidence_and_recommendations():
    assert BiasMitigation().shape_confidence(0.9, {"toxicity": 0.8}) == 0.72
    assert BiasMitigation().generate_recommendations(["toxicity", "gender"]) == [
        "Review content for toxic language",
        "Check for gender bias or stereotyping",
    ]


def test_legacy_score():
    result = compute_bias_score_from_text("This is TERRIBLE!")
    assert result["features"] == {"length": 17, "exclamations": 1, "caps": 0.6429, "keywords": ["TERRIBLE"]}
    assert result["bias_score"] > compute_bias_score_from_text("Test text")["bias_score"] == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: BiasScoring().compute({"toxicity": math.nan}), "toxicity is NaN"),
        (lambda: BiasScoring().aggregate({"gender": math.nan}), "gender is NaN"),
        (lambda: BiasScoring().compute({"toxicity": "0.5"}), "must be a number"),
        (lambda: BiasScoring().compute([0.5]), "must be a dictionary"),
        (lambda: BiasScoring().aggregate(SCORES, dict.fromkeys(SCORES, 0)), "sum to zero"),
        (lambda: BiasScoring().aggregate(SCORES, {"age": 1}), "sum to zero"),
        (lambda: BiasScoring().aggregate(SCORES, {"toxicity": -1, "gender": 2}), "not negative"),
        (lambda: BiasScoring().aggregate(SCORES, {"toxic": 1}), "choose from toxicity, political"),
        (lambda: BiasMitigation().apply({"racial": math.nan}), "racial is NaN"),
        (lambda: BiasMitigation(flag_threshold=80), "between 0 and 1"),
        (lambda: BiasMitigation().shape_confidence(math.nan, {}), "confidence is NaN"),
        (lambda: classify_bias(math.nan), "NaN"),
    ],
)
def test_bad_numbers(call, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        call()
    assert isinstance(raised.value, BiasAgentError)


def test_version_1_config():
    assert BiasScoring.from_config(CONFIG).aggregate(SCORES) == 0.475
    assert BiasMitigation.from_config(CONFIG).apply({"political": 0.6, "gender": 0.79})["flags"] == ["political"]


@pytest.mark.parametrize(("name", "text"), [("c.yaml", "thresholds:\n  age: 0.5"), ("c.toml", "thresholds.age = 0.5")])
def test_other_config_formats(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-16")
    assert BiasMitigation.from_config(tmp_path / name).apply({"age": 0.5})["flags"] == ["age"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 2}', "version"),
        ('{"threshold": {}}', "threshold: unknown key"),
        ('{"thresholds": {"toxicity": 7}}', "thresholds.toxicity"),
        ('{"thresholds": {"toxic": 0.7}}', "unknown dimension 'toxic'"),
        ('{"weights": {"toxicity": 0}}', "sum to zero"),
        ('{"weights": {"toxicity": NaN}}', "finite"),
        ('{"weights": ', "line 1"),
    ],
)
def test_bad_config(tmp_path, text, cause):
    (tmp_path / "c.json").write_text(text)
    with pytest.raises(ValueError, match=rf"c\.json: .*{cause}"):
        BiasScoring.from_config(tmp_path / "c.json")
