"""Limits, retries, the cache and privacy, over real HTTP."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from bias_agent.errors import InputError
from bias_agent.llm.adjudicator import Adjudicator
from bias_agent.llm.settings import LLMSettings
from bias_agent.llm.store import verdict_cache
from bias_agent.settings import default_home
from tests.support.llm_server import API_KEY, LLMServer, Response, biased, error, not_biased


def ask(adjudicator, questions):
    return list(adjudicator.ask_all(questions).values())


def test_the_request_is_structured_bounded_and_counted(server, make_adjudicator, questions):
    adjudicator = make_adjudicator(max_tokens=321)
    [outcome] = ask(adjudicator, questions(1))
    [request] = server.requests
    assert outcome.verdict.verdict == "not_biased"
    assert (request.path, request.headers["authorization"]) == ("/v1/chat/completions", f"Bearer {API_KEY}")
    assert (request.body["temperature"], request.body["max_completion_tokens"]) == (0, 321)
    assert request.body["response_format"]["type"] == "json_schema"
    usage = adjudicator.meter.read()
    assert (usage.requests, usage.input_tokens, usage.output_tokens, usage.tokens) == (1, 100, 20, 120)


def test_a_local_endpoint_needs_no_key(monkeypatch, make_adjudicator, questions):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert ask(make_adjudicator(), questions(1))[0].verdict


def test_the_hosted_default_is_not_contacted_without_a_key(monkeypatch, questions):
    monkeypatch.setenv("BIAS_AGENT_MODEL", "m")
    monkeypatch.setattr(Adjudicator, "_connect", lambda self: pytest.fail("a client was made"))
    [outcome] = ask(Adjudicator(LLMSettings.from_environment(), default_home()), questions(1))
    assert "neither OPENAI_API_KEY nor OPENAI_BASE_URL" in outcome.fault.cause


@pytest.mark.parametrize("hiccup", [error(500), error(429), Response(drop=True), "not JSON", ""])
def test_a_passing_fault_is_retried(server, make_adjudicator, questions, hiccup):
    server.answer = [hiccup, not_biased()]
    [outcome] = ask(make_adjudicator(), questions(1))
    assert (outcome.verdict.verdict, outcome.requests) == ("not_biased", 2)


def test_one_hang_of_a_working_endpoint_is_retried(server, make_adjudicator, questions):
    server.answer = [not_biased(), Response(hang=True), not_biased()]
    outcomes = ask(make_adjudicator(concurrency=1, timeout=1), questions(2))
    assert [(o.fault, o.requests) for o in outcomes] == [(None, 1), (None, 2)]


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_back_every_sentence(server, make_adjudicator, questions, as_date):
    def limited(_):
        return error(429, headers={"Retry-After": formatdate(time.time() + 1.6, usegmt=True) if as_date else "0.5"})

    server.answer = [not_biased(), limited, not_biased()]
    adjudicator = make_adjudicator(concurrency=1)
    with ThreadPoolExecutor(3) as pool:
        outcomes = list(pool.map(lambda question: ask(adjudicator, [question])[0], questions(3)))
    assert all(outcome.verdict for outcome in outcomes)
    assert server.requests[2].time - server.requests[1].time >= 0.4


def test_an_hour_long_retry_after_stops_the_requests_instead_of_the_run(server, make_adjudicator, questions):
    server.answer = error(429, headers={"Retry-After": "3600"})
    outcomes = ask(make_adjudicator(concurrency=1), questions(20))
    assert len(server.requests) == 1
    assert all("429" in outcome.fault.cause for outcome in outcomes)


def test_options_that_the_endpoint_rejects_are_given_up_once(server, make_adjudicator, questions):
    def plain_endpoint(request):
        for option in ("response_format", "max_completion_tokens", "temperature"):
            if option in request.body:
                return error(400, f"Unsupported parameter: '{option}'")
        return f"```json\n{json.dumps(not_biased())}\n```"

    server.answer = plain_endpoint
    outcomes = ask(make_adjudicator(concurrency=1), questions(2))
    assert [(o.fault, o.requests) for o in outcomes] == [(None, 5), (None, 1)]
    assert server.requests[1].body["response_format"] == {"type": "json_object"}
    assert server.requests[-1].body["max_tokens"] == 2000


@pytest.mark.parametrize(
    ("answer", "most"), [(error(401), 4), (error(404), 4), (error(500), 30), (Response(drop=True), 20)]
)
def test_a_dead_endpoint_gets_few_requests_for_a_whole_book(server, make_adjudicator, questions, answer, most):
    server.answer = answer
    outcomes = ask(make_adjudicator(), questions(300))
    assert len(server.requests) <= most
    assert len({outcome.fault.cause for outcome in outcomes}) == 1


def test_a_hung_endpoint_costs_one_timeout(server, make_adjudicator, questions):
    server.answer = Response(hang=True)
    outcomes = ask(make_adjudicator(timeout=0.3), questions(300))
    assert len(server.requests) <= 4
    assert all("timed out" in outcome.fault.cause for outcome in outcomes)


def test_one_sentence_that_crashes_the_server_does_not_stop_the_rest(server, make_adjudicator, questions):
    server.answer = lambda request: error(500) if "class 0" in request.sentence else not_biased()
    outcomes = ask(make_adjudicator(concurrency=1), questions(3))
    assert [outcome.verdict is not None for outcome in outcomes] == [False, True, True]


def test_the_breaker_recovers(server, make_adjudicator, questions):
    server.answer = error(401)
    adjudicator = make_adjudicator(cooldown=0.2)
    assert ask(adjudicator, questions(1))[0].fault
    server.answer = not_biased()
    time.sleep(0.25)
    assert all(outcome.verdict for outcome in ask(adjudicator, questions(8)))


def test_concurrency_is_reached_and_bounded_across_threads(server, make_adjudicator, questions):
    together = threading.Barrier(4, timeout=20)

    def answer(_):
        together.wait()
        return not_biased()

    server.answer, server.latency = answer, 0.02
    adjudicator = make_adjudicator(concurrency=4)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: ask(adjudicator, questions(4, first=4 * n)), range(4)))
    assert (server.peak, len(server.requests)) == (4, 16)


def test_the_same_question_is_sent_once_however_many_ask(server, make_adjudicator, questions):
    server.latency = 0.05
    adjudicator = make_adjudicator()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: ask(adjudicator, questions(1) * 2), range(4)))
    assert (len(server.requests), adjudicator.meter.read().cache_hits) == (1, 7)


def test_the_cap_is_exact_and_the_cache_still_serves(server, make_adjudicator, questions):
    outcomes = ask(make_adjudicator(max_requests=5), questions(20))
    assert len(server.requests) == 5
    assert sum("cap on requests" in str(outcome.fault) for outcome in outcomes) == 15
    assert sum(o.verdict is not None for o in ask(make_adjudicator(max_requests=0), questions(20))) == 5


def test_a_damaged_cache_entry_is_asked_again_and_a_newer_one_is_an_error(server, make_adjudicator, questions):
    [question] = questions(1)
    ask(make_adjudicator(), [question])
    path = verdict_cache(default_home()).path(question.key)
    for damage in ('{"version": 1, "mod', "[]", json.dumps({"version": 1, "model": "m", "verdict": biased("boys")})):
        path.write_text(damage)
        assert ask(make_adjudicator(), [question])[0].requests == 1
    path.write_text('{"version": 2}')
    with pytest.raises(InputError, match="format version 2"):
        ask(make_adjudicator(), [question])


def test_a_cache_that_cannot_be_written_loses_no_verdict(make_adjudicator, questions):
    (default_home() / "llm").write_text("a file in the folder's place")
    [outcome] = ask(make_adjudicator(), questions(1))
    assert outcome.verdict
    assert outcome.unsaved


@pytest.mark.parametrize("answer", [error(401, API_KEY), error(400, API_KEY), not_biased(reason=f"See {API_KEY}.")])
def test_the_key_is_never_repeated(server, make_adjudicator, questions, caplog, answer):
    caplog.set_level("DEBUG")
    server.answer = answer
    outcomes = ask(make_adjudicator(), questions(1))
    stored = "".join(path.read_text() for path in default_home().rglob("*.json"))
    assert API_KEY not in repr(outcomes) + stored + caplog.text


def test_inherited_variables_send_the_text_nowhere_else(monkeypatch, server, make_adjudicator, questions):
    from langchain_core.tracers.langchain import wait_for_all_tracers

    with LLMServer() as other:
        for name in ("LANGCHAIN_TRACING_V2", "LANGSMITH_TRACING", "LANGCHAIN_TRACING"):
            monkeypatch.setenv(name, "true")
        for name in ("LANGCHAIN_ENDPOINT", "LANGSMITH_ENDPOINT", "OPENAI_API_BASE", "OPENAI_PROXY", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        monkeypatch.setenv("no_proxy", "")
        assert ask(make_adjudicator(), questions(1))[0].verdict
        server.answer = Response(status=307, headers={"Location": f"{other.url}/chat/completions"})
        assert "HTTP 307" in ask(make_adjudicator(), questions(1, first=1))[0].fault.cause
        wait_for_all_tracers()
        assert other.requests == []
