from pathlib import Path

import pytest

from bias_agent import BiasAgent, Config, documents
from bias_agent.cli import main
from bias_agent.settings import default_home
from tests.documents.helpers import LESSON


@pytest.fixture(scope="session")
def shipped():
    return BiasAgent("rules")


@pytest.fixture(scope="session")
def _shared_agent(shipped):
    disabled = [f"en.{rule}" for rule in shipped.engine.packs.get("en").rules]
    return BiasAgent("rules", config=Config(packs=[Path(__file__).parent / "packs"], disable=disabled))


@pytest.fixture
def agent(_shared_agent, monkeypatch):
    """An agent with fixed English rules and this test's home."""
    monkeypatch.setattr(_shared_agent, "home", default_home())
    return _shared_agent


@pytest.fixture
def books(tmp_path):
    folder = tmp_path / "books"
    folder.mkdir()
    (folder / "lesson.md").write_bytes(LESSON.encode())
    return folder


@pytest.fixture
def rewrite(agent, books, tmp_path):
    return lambda paths=books, out=tmp_path / "out", **options: documents.rewrite(paths, out, agent=agent, **options)


@pytest.fixture
def cli(capsys, monkeypatch, agent):
    """Run a command in this process: its exit code, and all that it printed."""
    monkeypatch.setattr("bias_agent.cli.options.make_agent", lambda mode, config: agent)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return run
