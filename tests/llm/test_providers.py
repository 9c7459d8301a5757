"""The habits of real providers, in the shapes that they document. None was seen live."""

import json

import pytest

from bias_agent.llm import adjudicator
from tests.support.llm_server import API_KEY, Response, error, not_biased

LOADING = Response({"error": {"code": 503, "message": "Loading model", "type": "unavailable_error"}}, 503)


@pytest.fixture
def ask(make_adjudicator, questions):
    return lambda count=1, **limits: list(make_adjudicator(**limits).ask_all(questions(count)).values())


def gemini_limit(delay):
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay}]
    return Response([{"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "details": details}}], 429)


def test_the_delay_in_gemini_s_body_is_waited_out(server, ask):
    server.answer = [gemini_limit("0.4s"), not_biased()]
    assert ask()[0].verdict
    first, second = server.requests
    assert second.time - first.time >= 0.4


def test_a_delay_of_hours_stops_the_requests(server, ask):
    server.answer = gemini_limit("7200s")
    assert all("429" in outcome.fault.cause for outcome in ask(5, concurrency=1))
    assert len(server.requests) == 1


def test_gemini_s_bad_key_is_named_although_it_is_a_400(server, ask):
    server.answer = Response([{"error": {"code": 400, "details": [{"reason": "API_KEY_INVALID"}]}}], 400)
    assert all("key was rejected" in outcome.fault.cause for outcome in ask(5, concurrency=1))
    assert len(server.requests) == 1


@pytest.mark.parametrize("status", [403, 200])
def test_one_moderated_input_does_not_stop_the_run(server, ask, status):
    metadata = {"reasons": ["harassment"], "flagged_input": "Girls"}
    server.answer = [Response({"error": {"code": 403, "message": "No", "metadata": metadata}}, status), not_biased()]
    first, *rest = ask(4, concurrency=1)
    assert ("content filter" in first.fault.cause, first.requests) == (True, 1)
    assert all(outcome.verdict for outcome in rest)


@pytest.mark.parametrize(
    ("code", "cause", "requests"), [(429, "rate limited", 5), (401, "key", 1), (402, "quota", 1), (502, "HTTP 502", 5)]
)
def test_an_error_inside_a_200_counts_as_its_code(server, ask, code, cause, requests):
    server.answer = Response({"error": {"code": code, "message": "Upstream said no."}})
    [outcome] = ask()
    assert (cause in outcome.fault.cause, outcome.requests) == (True, requests)


@pytest.mark.parametrize("opening", ["", "<think>", '{"verdict": "biased"}? '])
def test_thinking_is_skipped_with_or_without_its_opening_tag(server, ask, opening):
    server.answer = f"{opening}It wants {{reason, verdict}}.\n</think>\n\n{json.dumps(not_biased())}"
    assert ask()[0].verdict.verdict == "not_biased"


def test_a_draft_among_the_thoughts_is_no_answer_and_a_quoted_tag_is_no_thought(server, ask):
    server.answer = f"Perhaps {json.dumps(not_biased())}</think>I cannot say."
    assert "invalid JSON" in ask()[0].fault.cause
    server.answer = not_biased("It only shows the tag </think>.")
    assert ask()[0].verdict.reason.endswith("</think>.")


def test_ollama_gets_the_cap_under_the_name_that_it_reads(server, ask):
    ask(max_tokens=77)
    assert server.requests[0].body["max_tokens"] == 77


def test_an_endpoint_that_refuses_both_names_keeps_the_newer(server, ask):
    refusal = error(400, "Setting 'max_tokens' and 'max_completion_tokens' at the same time is not supported.")
    server.answer = lambda request: refusal if "max_tokens" in request.body else not_biased()
    assert [outcome.requests for outcome in ask(2, concurrency=1)] == [2, 1]
    assert server.requests[-1].body["max_completion_tokens"] == 2000


def test_a_loading_server_is_waited_for_but_only_within_the_timeout(server, ask, monkeypatch):
    monkeypatch.setattr(adjudicator, "LOADING_POLL", 0.01)
    server.answer = LOADING
    assert all("still loading" in outcome.fault.cause for outcome in ask(20, timeout=0.3))
    server.answer = [*[LOADING] * 12, not_biased()]
    assert ask(attempts=1, timeout=30)[0].verdict


def test_azure_s_version_follows_the_path(server, ask, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url[:-3]}/openai/deployments/ours?api-version=2024-10-21")
    assert ask()[0].verdict
    [request] = server.requests
    assert request.path == "/openai/deployments/ours/chat/completions?api-version=2024-10-21"
    assert (request.headers["api-key"], "max_tokens" in request.body) == (API_KEY, False)
