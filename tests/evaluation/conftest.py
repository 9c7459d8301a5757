import json

import pytest

from bias_agent.cli import main
from bias_agent.engine import Engine
from bias_agent.settings import Config


@pytest.fixture(scope="session")
def engine():
    return Engine(Config())


@pytest.fixture
def jsonl(tmp_path):
    """Write rows as a JSONL file. A string is written as it is."""

    def write(*rows, name="data.jsonl"):
        lines = [row if isinstance(row, str) else json.dumps(row, ensure_ascii=False) for row in rows]
        (tmp_path / name).write_text("\n".join(lines) + "\n", "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Run the command in this process, and return its exit code, output and errors."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return stop.value.code, *capsys.readouterr()

    return call


@pytest.fixture
def no_charts(monkeypatch):
    """Drawing is the slow part of a run, and test_report.py covers it."""
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)
