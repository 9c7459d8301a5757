import pytest

from bias_agent.retrieval import Example, KnowledgeBase


@pytest.fixture(autouse=True)
def default_embedding(monkeypatch):
    monkeypatch.delenv("BIAS_AGENT_EMBEDDING", raising=False)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BIAS_AGENT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def teach(home):
    """Store one validated example, and return it."""

    def add(text, language="en", biased=True, **fields):
        example = Example(text=text, language=language, biased=biased, **{"validated_by": "Team A", **fields})
        KnowledgeBase(home).add([example])
        return example

    return add
