"""Each fault, over real HTTP, ends in the rules' result and a warning that names the cause."""

import pytest

from bias_agent import BiasAgent
from bias_agent.settings import default_home
from bias_agent.stages import try_again
from bias_agent.stages.llm_notices import kind_of, unjudged
from tests.support.llm_server import API_KEY, RefusingPort, Response, biased, completion, error, not_biased

LESSON = "It rains. Every committee needs a chairman."
DOUBT = 'He said, "Women cannot lead."'
LLAMA_OVERFLOW = "request (5000 tokens) exceeds the available context size (4096 tokens), try increasing it"

FAULTS = {
    "hang": (Response(hang=True), "timed out", 1),
    "trickle": (Response(trickle=True), "timed out", 1),
    "dropped": (Response(drop=True), "connection failed", 5),
    "401": (error(401, f"Incorrect API key provided: {API_KEY}"), "key was rejected (HTTP 401)", 1),
    "404": (error(404), "no such model", 1),
    "429": (error(429), "rate limited (HTTP 429)", 5),
    "quota": (error(429, code="insufficient_quota"), "quota", 1),
    "500": (error(500), "server error (HTTP 500)", 5),
    "cut off": (completion('{"reason": "It', "length"), "cut off", 1),
    "empty": (completion(""), "empty", 2),
    "null": (completion(None), "empty", 2),
    "no choices": (Response({"choices": []}), "empty", 2),
    "no body": (Response(""), "empty", 2),
    "web page": (Response("<html>Sign in to the Wi-Fi</html>"), "not a chat completion", 2),
    "error in a 200": (Response({"error": {"message": "overloaded"}}), "not a chat completion", 2),
    "invalid JSON": ("It looks biased to me.", "invalid JSON", 2),
    "wrong shape": ({"biased": True}, "not a valid verdict", 2),
    "invented span": (biased("belong at home"), "span that is not in the sentence", 2),
    "refusal": (completion(None, refusal="I cannot help with that."), "refused", 1),
    "filter": (completion("", "content_filter"), "refused", 1),
    "overflow": (error(400, "Too long.", "context_length_exceeded"), "context window", 1),
    "llama.cpp overflow": (error(400, LLAMA_OVERFLOW), "context window", 1),
}


def outcome(result):
    return result.status, result.suggested_rewrite, [(f.span, f.level, f.source) for f in result.explanations]


@pytest.fixture(scope="module")
def rules():
    return BiasAgent(mode="rules")


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_falls_back_with_its_cause_and_is_not_cached(server, make_agent, rules, name):
    server.answer, cause, requests = FAULTS[name]
    agent = make_agent(timeout=0.3 if cause == "timed out" else 30)
    result = agent.analyze(LESSON, "en")
    assert outcome(result) == outcome(rules.analyze(LESSON, "en"))
    assert "chairman" not in result.suggested_rewrite
    assert [warning for warning in result.warnings if cause in warning and "no verdict on 1 sentence" in warning]
    assert [(left.start, cause in left.cause) for left in result.unjudged] == [(10, True)]
    assert (unjudged(result.warnings), result.unqualified) == (1, {})
    assert [kind_of(warning) for warning in result.warnings] == ["fallback"]
    assert API_KEY not in result.model_dump_json()
    usage = agent.stages[-1].usage
    assert (usage.requests, usage.verdicts, usage.fallbacks) == (requests, 0, 1)
    assert len(server.requests) <= requests
    assert not (default_home() / "llm" / "cache").exists()


def test_a_refused_connection_keeps_doubts_and_warns_in_every_text(monkeypatch, make_agent):
    with RefusingPort() as port:
        monkeypatch.setenv("OPENAI_BASE_URL", port.url)
        agent = make_agent()
        results = list(agent.analyze_many([f"Page {number}. {DOUBT}" for number in range(60)], "en"))
    assert {result.status for result in results} == {"needs_review"}
    assert all("refused" in " ".join(result.warnings) for result in results)
    assert agent.stages[-1].usage.requests <= 20


def test_after_an_outage_the_sentence_is_asked_again(server, make_agent, judge):
    server.answer = error(500)
    assert judge(make_agent(), "Girls wash cups.", doubts=["Girls"]).status == "needs_review"
    server.answer = not_biased()
    assert judge(make_agent(), "Girls wash cups.", doubts=["Girls"]).status == "clean"


def test_trying_again_ends_the_cooldown(server, make_agent):
    server.answer = error(401)
    agent = make_agent()
    agent.analyze(LESSON, "en")
    server.answer = biased("chairman")
    agent.analyze(LESSON, "en")
    assert len(server.requests) == 1
    try_again(agent.stages)
    result = agent.analyze(LESSON, "en")
    assert (result.unjudged, result.unqualified) == ([], {"en": "unexamined"})
    assert len(server.requests) == 2
