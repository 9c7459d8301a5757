import pytest

from bias_agent import BiasAgent, documents
from bias_agent.settings import default_home


@pytest.fixture(scope="session")
def _shipped_agent():
    return BiasAgent("rules")


@pytest.fixture
def agent(_shipped_agent, monkeypatch):
    monkeypatch.setattr(_shipped_agent, "home", default_home())
    return _shipped_agent


@pytest.fixture
def books(tmp_path):
    (tmp_path / "books").mkdir()
    return tmp_path / "books"


@pytest.fixture
def run(agent, books, tmp_path):
    """Write the given files, and rewrite the folder."""

    def rewrite(files=None, **options):
        for name, text in (files or {}).items():
            (books / name).write_text(text, "utf-8")
        return documents.rewrite(books, tmp_path / "out", agent=agent, **options)

    return rewrite
