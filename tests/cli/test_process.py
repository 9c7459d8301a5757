"""What only a real process shows: its imports, its pipes and its console's encoding."""

import json
import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "bias_agent"]
BIASED = "Mooki wa monna o ne a thusa molwetse."


def imported_by(*arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments], capture_output=True, text=True
    )
    assert done.returncode == 0
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_help_imports_no_heavy_library():
    imported = imported_by("--help")
    assert "typer" in imported
    assert not imported & {"pydantic", "rich", "yaml", "numpy", "httpx"}


def test_rules_mode_imports_no_heavy_library():
    imported = imported_by("check", "--text", "The children walk to school every morning.")
    assert "bias_agent.engine" in imported
    assert not imported & {"chromadb", "langchain_core", "openai", "distributed", "docx", "openpyxl", "sklearn"}


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_without_the_letters_still_gets_exact_json(encoding):
    text = "Ntšwa e ja nama 🐕 ṱ."
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    done = subprocess.run([*COMMAND, text], capture_output=True, env=environment)
    assert json.loads(done.stdout.decode("ascii"))["suggested_rewrite"] == text


def test_a_console_without_the_letters_still_gets_the_findings():
    environment = {**os.environ, "PYTHONIOENCODING": "cp437"}
    done = subprocess.run([*COMMAND, "check", "--text", BIASED[:-1] + " ṱ."], capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (1, b"")
    assert rb"\u1e71" in done.stdout


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*COMMAND, BIASED], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
