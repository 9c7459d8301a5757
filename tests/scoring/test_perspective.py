"""The stand-in shows that requests and failures are handled. It says nothing about Perspective's accuracy."""

import logging
from types import SimpleNamespace

import pytest

from bias_agent.scoring import BiasDetector, PerspectiveProvider

KEY = "a-secret-key"
TEXT = "What a rotten thing to say."


@pytest.fixture
def detector():
    return BiasDetector(provider=PerspectiveProvider(api_key=KEY))


def test_request_and_answer(perspective, detector):
    assert detector.detect(TEXT) == {"toxicity": 0.93, "political": 0, "gender": 0, "racial": 0}
    body = {"comment": {"text": TEXT}, "requestedAttributes": {"TOXICITY": {}}, "doNotStore": True, "languages": ["en"]}
    assert perspective.requests == [{"path": "/v1alpha1/comments:analyze", "key": KEY, "body": body}]


def test_one_request_a_second_and_none_for_repeats_or_blanks(perspective, detector, clock):
    start = clock.now
    detector.detect_many(["The first text.", "The second text.", "The first text.", " ", "The third text."])
    assert (len(perspective.requests), clock.now - start) == (3, 2)


@pytest.mark.parametrize("filler", ["The café was open all day. " * 2000, "é" * 30000])
def test_long_text_is_sent_whole_in_parts(perspective, filler):
    assert PerspectiveProvider(KEY).detect(f"{filler} {TEXT}") == {"toxicity": 0.93}
    parts = [request["body"]["comment"]["text"] for request in perspective.requests]
    assert len(parts) > 1
    assert "".join(parts) == f"{filler} {TEXT}"


def test_retries_honour_retry_after(perspective, detector, clock):
    start = clock.now
    perspective.script = [(429, {}, {"Retry-After": 7}), (503, {}, {})]
    assert detector.detect(TEXT)["toxicity"] == 0.93
    assert clock.now - start == 7 + 2


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([(500, KEY, {})] * 4, "HTTP 500"),
        ([(400, {"error": {"message": KEY, "details": [{"reason": "API_KEY_INVALID"}]}}, {})], "refused the API key"),
        ([(400, {"error": {"details": [{"errorType": "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE"}]}}, {})], "language"),
        ([(404, KEY, {})], "HTTP 404"),
        ([(200, "<html>", {})], "not JSON"),
        ([(200, {"attributeScores": []}, {})], "no toxicity score"),
        ([(200, '{"attributeScores": {"TOXICITY": {"summaryScore": {"value": NaN}}}}', {})], "no toxicity score"),
    ],
)
def test_failures_fall_back_without_showing_the_key(perspective, detector, caplog, script, cause):
    caplog.set_level(logging.DEBUG)
    perspective.script = list(script)
    result = detector.explain("You are an idiot.")
    assert (result["provider"], result["toxicity"], len(perspective.requests)) == ("heuristic", 0.85, len(script))
    assert cause in result["warnings"][0]
    assert KEY not in f"{result} {caplog.text} {detector.provider!r}"


def test_an_unreachable_service_falls_back():
    detector = BiasDetector(PerspectiveProvider(KEY, retries=0, timeout=1))
    assert "cannot be reached" in detector.explain(TEXT)["warnings"][0]


def test_setswana_is_not_sent(perspective, detector):
    result = detector.explain("Mosetsana o apea dijo fa mosimane a bala buka.")
    assert perspective.requests == []
    assert "toxicity" in result["unassessed"]
    assert "perspective was not used, because it cannot read Setswana" in result["warnings"][0]


def test_bad_settings_never_repeat_the_key():
    with pytest.raises(ValueError, match="needs PERSPECTIVE_API_KEY"):
        BiasDetector(PerspectiveProvider()).detect(TEXT)
    for arguments in ({"api_key": f"{KEY}\nx"}, {"api_key": KEY, "endpoint": f"nowhere?key={KEY}"}):
        with pytest.raises(ValueError, match="Perspective") as raised:
            PerspectiveProvider(**arguments)
        assert KEY not in str(raised.value)


def test_a_discovery_client():
    def analyze(body):
        assert body["doNotStore"] is True
        return SimpleNamespace(execute=lambda: {"attributeScores": {"TOXICITY": {"summaryScore": {"value": 0.4}}}})

    client = SimpleNamespace(comments=lambda: SimpleNamespace(analyze=analyze))
    assert BiasDetector("perspective", client).detect(TEXT)["toxicity"] == 0.4
