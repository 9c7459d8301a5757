"""The whole path against SmolLM2-135M-Instruct on llama.cpp, which `.ci/llama` serves.

The model is far too small for the task. It tests the plumbing and the safeguards, not accuracy.
"""

import json
import os

import pytest

from bias_agent import BiasAgent
from bias_agent.llm.settings import LLMSettings
from bias_agent.settings import default_home

URL = os.environ.get("BIAS_AGENT_TEST_LLAMA_URL")
pytestmark = pytest.mark.skipif(not URL, reason="no llama.cpp server: .ci/llama starts one and runs this test")

LESSON = "Mooki wa monna o thusa molwetse. Pula e a na. Basadi ga ba kgone go etelela pele."
GENERAL = "Women over forty should be offered breast screening."


@pytest.fixture(autouse=True)
def real_model(monkeypatch, limits):
    monkeypatch.setenv("BIAS_AGENT_MODEL", "SmolLM2-135M-Instruct")
    monkeypatch.setenv("OPENAI_BASE_URL", URL)
    limits(concurrency=1, timeout=180, max_tokens=160, attempts=1)
    assert not LLMSettings.from_environment().leaves_machine


def test_the_model_answers_fails_its_check_and_is_then_held_to_review(run, judge):
    agent = BiasAgent(mode="llm")
    result = agent.analyze(LESSON, "tn")
    assert [finding.source for finding in result.explanations] == ["rule", "rule"]  # It may dispute them.
    assert result.unqualified == {"tn": "unexamined"} or len(result.unjudged) == 2
    assert agent.stages[-1].usage.input_tokens > 500
    assert agent.stages[-1].usage.output_tokens > 10

    code, out, _ = run("llm", "check", "--language", "en", "--verbose")
    print(out)
    [record] = (default_home() / "llm" / "checks").rglob("*.json")
    answers = json.loads(record.read_text("utf-8"))["answers"]
    found = sum(answer["biased"] and answer["verdict"] == "biased" for answer in answers)
    spared = sum(not answer["biased"] and answer["verdict"] == "not_biased" for answer in answers)
    # This model often misquotes the sentence. Either outcome shows that its JSON was read and validated.
    assert sum(bool(answer["verdict"]) or "span" in answer["detail"] for answer in answers) > 16
    assert code == 1
    assert f"FAILED: biased {found}/16, unbiased {spared}/16" in out
    assert min(found, spared) < 13

    before = agent.stages[-1].usage
    result = judge(agent, GENERAL)
    assert (agent.stages[-1].usage - before).requests >= 1
    assert (result.detected_bias, result.edits) == (False, [])
    assert any("can only ask for review" in warning for warning in result.warnings)
