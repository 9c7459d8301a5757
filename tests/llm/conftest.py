import os

import pytest
from tenacity import wait_fixed

from bias_agent.llm import adjudicator as adjudicator_module
from bias_agent.llm.adjudicator import Adjudicator
from bias_agent.llm.prompt import Case, Prompt
from bias_agent.llm.settings import LLMSettings
from bias_agent.settings import default_home
from tests.support.llm_server import MODEL, LLMServer


@pytest.fixture(autouse=True)
def default_limits(monkeypatch):
    """The developer's limits do not apply, and backoff is short."""
    for name in [name for name in os.environ if name.startswith("BIAS_AGENT_LLM_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(adjudicator_module, "BACKOFF", wait_fixed(0.002))


@pytest.fixture
def server(monkeypatch):
    with LLMServer() as running:
        running.configure(monkeypatch)
        yield running


@pytest.fixture
def limits(monkeypatch):
    """limits(timeout=1) sets BIAS_AGENT_LLM_TIMEOUT."""

    def set_limits(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"BIAS_AGENT_LLM_{name.upper()}", str(value))

    return set_limits


@pytest.fixture
def make_adjudicator(server, limits):
    def make(**values):
        limits(**values)
        return Adjudicator(LLMSettings.from_environment(), default_home())

    return make


@pytest.fixture
def questions():
    """questions(3) gives three distinct questions."""
    prompt = Prompt(MODEL, 0.0)
    return lambda count, first=0: [
        prompt.question(Case(language="en", sentence=f"Girls in class {number} obey."))
        for number in range(first, first + count)
    ]


@pytest.fixture
def make_agent(server, limits):
    from bias_agent import BiasAgent

    def make(config=None, **values):
        limits(**values)
        return BiasAgent(mode="llm", config=config)

    return make


@pytest.fixture
def run(capsys):
    """Run the command in this process: (exit code, standard output, standard error)."""
    from bias_agent.cli import main

    def command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return command


@pytest.fixture
def judge():
    """Analyse English text with the rules' part fixed by the test, so that a better rule does not change it.

    Every sentence counts as general. Each of `doubts`, `sure` and `notes` is the span of a finding.
    `template` replaces the span of each doubt.
    """
    from bias_agent.types import Edit, Explanation

    def finding(sentence, span, level, template):
        start = sentence.start + sentence.text.index(span)
        place = {"start": start, "end": start + len(span)}
        return Explanation(
            span=span, rule_triggered="Generalization", reason="The rule's reason.", rule_id="en.test", **place,
            category="Gender", level=level, source="rule", language="en",
            sentence_start=sentence.start, sentence_end=sentence.end,
            proposal=[Edit(**place, replacement=template, made_by="template B")] if template else [],
        )  # fmt: skip

    def analyse(agent, text, doubts=(), sure=(), notes=(), template=None):
        draft = agent.engine.split(text, "en")
        for sentence in draft.sentences:
            sentence.generalises = True
            for level, spans in (("review", doubts), ("bias", sure), ("note", notes)):
                fix = template if level == "review" else None
                sentence.findings += [finding(sentence, span, level, fix) for span in spans if span in sentence.text]
        return agent.complete([draft])[0]

    return analyse


@pytest.fixture
def examined():
    """Record a pass or a failure of `llm check` for the agent's model."""
    from bias_agent.llm.qualification import ExamAnswer

    def record(agent, passed, language="en"):
        answers = [
            ExamAnswer(text="a", biased=True, verdict="biased", detail=""),
            ExamAnswer(text="b", biased=False, verdict="not_biased" if passed else "biased", detail=""),
        ]
        agent.stages[-1].qualifications.record(language, answers)
        return agent

    return record
