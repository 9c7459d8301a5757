"""Evidence, the cache, and the stage inside a running program."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bias_agent import BiasAgent
from bias_agent.errors import ConfigError
from bias_agent.stages.llm_stage import find_llm_stage
from tests.support.llm_server import API_KEY, Response, biased, not_biased

CLAIM = "Women cannot lead."


def book(pages):
    return "\n\n".join(f"This is page {number}. {CLAIM}" for number in range(pages))


def test_the_request_carries_the_policy_the_neighbours_and_the_evidence(server, make_agent):
    make_agent().analyze("Pula e a na. Re mo sekolong. Basadi ga ba kgone go etelela pele. Bala buka. Robala.", "tn")
    [request] = server.requests
    case = request.case
    assert "A counter-stereotype" in request.body["messages"][0]["content"]
    assert (case["language"], case["before"], case["after"]) == ("setswana (tn)", "Re mo sekolong.", "Bala buka.")
    assert case["rule_findings"][0]["sure"] is True
    assert {example["biased"] for example in case["examples"]} == {True, False}
    assert "Basadi" in case["glosses"]


def test_the_cache_is_keyed_by_model_and_evidence(monkeypatch, server, make_agent):
    make_agent().analyze(f"Read. {CLAIM}", "en")
    again = make_agent()
    again.analyze(f"A new opening moves the sentence.\n\nRead. {CLAIM}", "en")
    usage = again.stages[-1].usage
    assert (usage.requests, usage.cache_hits, usage.verdicts) == (0, 1, 1)
    again.analyze(f"This is false. {CLAIM} Write.", "en")
    assert (again.stages[-1].usage - usage).requests == 1
    monkeypatch.setenv("BIAS_AGENT_MODEL", "another")
    make_agent().analyze(f"Read. {CLAIM}", "en")
    assert len(server.requests) == 3


@pytest.mark.parametrize("as_one_document", [False, True])
def test_sixteen_requests_are_open_at_once(server, make_agent, as_one_document):
    together = threading.Barrier(16, timeout=20)
    server.answer = lambda _: (together.wait(), not_biased())[1]
    agent = make_agent(concurrency=16)
    texts = [book(16)] if as_one_document else [f"This is page {number}. {CLAIM}" for number in range(16)]
    list(agent.analyze_many(texts, "en"))
    assert (server.peak, agent.stages[-1].usage.verdicts) == (16, 16)


def test_one_agent_serves_many_threads_and_an_event_loop(server, make_agent):
    server.answer = lambda request: biased("Women", reason=request.case["before"])
    agent = make_agent()

    async def inside_a_loop(number):
        return agent.analyze(f"This is page {number}. {CLAIM}", "en")

    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda number: asyncio.run(inside_a_loop(number)), range(12)))
    assert {result.status for result in results} == {"flagged"}
    assert (agent.stages[-1].usage.verdicts, agent.stages[-1].usage.fallbacks) == (12, 0)


def test_a_killed_run_repeats_no_answered_request(monkeypatch, server, make_agent, limits):
    stuck = threading.Event()
    server.answer = [*[not_biased()] * 3, lambda _: (stuck.set(), Response(hang=True))[1]]
    limits(concurrency=1)
    command = [sys.executable, "-m", "bias_agent", "check", "--language", "en", "--text", book(6)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not stuck.wait(0.1):
            pass
        process.kill()
    assert stuck.is_set()
    server.answer = not_biased()
    agent = make_agent()
    agent.analyze(book(6), "en")
    assert (agent.stages[-1].usage.cache_hits, agent.stages[-1].usage.requests) == (3, 3)


def test_reports_can_name_the_model_but_not_the_key(server, make_agent):
    info = find_llm_stage(make_agent().stages).info
    assert (info.model, info.host, info.leaves_machine) == ("stand-in", server.url.split("/")[2], False)
    assert info.prompt_version.startswith("v2+")
    assert API_KEY not in info.model_dump_json()
    assert find_llm_stage(BiasAgent(mode="rules").stages) is None


def test_llm_mode_without_a_model_is_an_error():
    with pytest.raises(ConfigError, match="BIAS_AGENT_MODEL"):
        BiasAgent(mode="llm")


def test_rules_mode_loads_no_heavy_library_even_with_a_model_configured(server):
    script = (
        "import sys; from bias_agent import BiasAgent; BiasAgent(mode='rules').analyze('Women cannot lead.');"
        "print([m for m in ('chromadb', 'langchain_core', 'openai', 'torch') if m in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
    assert server.requests == []
