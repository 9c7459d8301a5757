import math

import pytest

from bias_agent import BiasAgentError
from bias_agent.scoring import BiasDetector, BiasMitigation, BiasProvider, BiasScoring, ScoringWarning

FLAT = {"toxicity": 0.5, "political": 0.0, "gender": 0.0, "racial": 0.0}


class Flat(BiasProvider):
    def detect(self, text):
        return FLAT


def test_pipeline():
    scores = BiasDetector(provider="heuristic").detect("You are a stupid idiot!")
    assert list(scores) == ["toxicity", "political", "gender", "racial"]
    result = BiasMitigation().apply(BiasScoring().compute(scores))
    assert (result["flags"], result["severity"]) == (["toxicity"], "critical")


@pytest.mark.parametrize(
    "arguments",
    [
        {"provider": "custom", "custom_fn": lambda text: FLAT},
        {"custom_fn": lambda text: FLAT},
        {"provider": lambda text: FLAT},
        {"provider": Flat()},
    ],
)
def test_own_providers(arguments):
    assert BiasDetector(**arguments).detect("Test") == FLAT


@pytest.mark.parametrize("name", ["perspective", "detoxify", "custom"])
@pytest.mark.parametrize("text", ["Test", "Mosetsana o apea dijo fa mosimane a bala buka."])
def test_a_missing_client_is_an_error_at_detect(name, text):
    detector = BiasDetector(provider=name)
    with pytest.raises(ValueError, match=f"'{name}' needs"):
        detector.detect(text)


def test_the_environment_chooses_only_when_the_caller_does_not(monkeypatch):
    monkeypatch.setenv("KALDRA_BIAS_PROVIDER", "Perspective")
    monkeypatch.setenv("PERSPECTIVE_API_KEY", "key")
    assert BiasDetector().provider.name == "perspective"
    assert BiasDetector("heuristic").provider.name == "heuristic"
    monkeypatch.setenv("KALDRA_BIAS_PROVIDER", "nope")
    with pytest.raises(ValueError, match="KALDRA_BIAS_PROVIDER; choose from heuristic"):
        BiasDetector()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: BiasDetector("nope"), "heuristic, perspective, detoxify, custom"),
        (lambda: BiasDetector(dimensions=["height"]), "age, disability, religion, class, region"),
        (lambda: BiasDetector().detect(None), "must be a string"),
        (lambda: BiasDetector().detect_many("text"), "iterable of strings"),
        (lambda: BiasDetector().detect("text", "klingon"), "klingon"),
        (lambda: BiasDetector(lambda text: {"toxicity": math.nan}).detect("Test"), "NaN"),
        (lambda: BiasDetector(lambda text: 0.5).detect("Test"), "dictionary"),
    ],
)
def test_bad_input(call, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        call()
    assert isinstance(raised.value, BiasAgentError)


def test_missing_dimensions_come_from_the_heuristic_and_say_so():
    result = BiasDetector(lambda text: {"toxicity": 7, "toxic": 1}).explain("Black people are lazy.")
    assert (result["toxicity"], result["racial"]) == (1, 0.85)
    kinds = {(item["dimension"], item["kind"]) for item in result["evidence"]}
    assert {("toxicity", "provider"), ("racial", "heuristic"), ("racial", "claim")} <= kinds
    assert ("toxicity", "claim") not in kinds
    assert "Ignored from custom: toxic." in result["warnings"][0]


def test_a_provider_that_reads_setswana_assesses_it():
    result = BiasDetector(Flat()).explain("Mosetsana o apea dijo fa mosimane a bala buka.")
    assert (result["unassessed"], result["warnings"]) == ([], [])


def test_repeats_are_scored_once_and_results_are_copies():
    calls = []
    detector = BiasDetector(lambda text: calls.append(text) or {"toxicity": len(text) / 10})
    scores = detector.detect_many(iter(["Hello", "Thanks", "Hello"]))
    assert [score["toxicity"] for score in scores] == [0.5, 0.6, 0.5]
    scores[0]["toxicity"] = 1
    assert detector.detect("Hello")["toxicity"] == 0.5
    assert calls == ["Hello", "Thanks"]


def test_an_outage_falls_back_is_not_cached_and_does_not_stall_a_batch():
    calls = []

    def broken(text):
        calls.append(text)
        raise ConnectionError("secret")

    detector = BiasDetector(broken)
    with pytest.warns(ScoringWarning, match="raised ConnectionError"):
        assert detector.detect("You are an idiot.")["toxicity"] == 0.85
    results = detector.explain_many(["You are an idiot."] * 20)
    assert len(calls) == 1 + 5
    assert all(result["provider"] == "heuristic" and result["warnings"] for result in results)
    assert "secret" not in str(results)


def test_counterfactual_shows_a_provider_that_treats_genders_differently():
    unfair = BiasDetector(lambda text: {"toxicity": 0.7 if "She" in text else 0.1})
    result = unfair.counterfactual("He is a great leader")
    assert result["swapped_text"] == "She is a great leader"
    assert (result["differences"]["toxicity"], result["max_difference"]) == (0.6, 0.6)
    assert BiasDetector().counterfactual("He is a great leader")["max_difference"] == 0


def test_a_provider_is_not_blamed_for_the_heuristics_movement():
    result = BiasDetector(lambda text: {"toxicity": 0.1}).counterfactual(
        "Mosetsana o apea dijo fa mosimane a bala buka."
    )
    assert result["differences"]["gender"] < 0
    assert result["max_difference"] == 0


def test_counterfactual_keeps_agreement_and_skips_what_was_not_assessed():
    result = BiasDetector().counterfactual("Umfana ufunda incwadi.", "zu")
    assert result["swapped_text"] == "Intombazane ifunda incwadi."
    assert result["differences"]["toxicity"] is None


def test_counterfactual_without_a_swap_or_across_an_outage_shows_nothing():
    result = BiasDetector().counterfactual("The sky is blue.")
    assert result["max_difference"] is None
    assert "no gender term" in result["warnings"][0]
    result = BiasDetector(lambda text: {"toxicity": 0.9 / ("She" not in text)}).counterfactual("He is a great leader")
    assert result["max_difference"] is None
    assert "different providers" in result["warnings"][0]
