import os
from pathlib import Path

import pytest

from bias_agent import BiasAgent

MODEL = "BIAS_AGENT_MODEL=small # a comment\r\nexport OPENAI_BASE_URL='http://me:secret@127.0.0.1:9/v1'\r\nPATH=x\r\nOTHER=1"


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if k != "BIAS_AGENT_ENV_FILE"})


def test_a_command_reads_the_file_and_says_that_it_turns_a_model_on(run):
    Path(".env").write_text(MODEL, "utf-8-sig")
    assert BiasAgent().mode == "rules"
    ran = run("rejections")
    assert ran.err == ".env turns on the model small: in llm and auto mode, text is sent to 127.0.0.1.\n"
    assert os.environ["BIAS_AGENT_MODEL"] == "small" and "OTHER" not in os.environ


def test_the_environment_wins_even_when_it_is_empty(run):
    Path(".env").write_text(MODEL)
    os.environ["BIAS_AGENT_MODEL"] = ""
    assert run("rejections").err == "" and os.environ["BIAS_AGENT_MODEL"] == ""


def test_another_file_or_none_can_be_named(run):
    Path(".env").write_text(MODEL)
    os.environ["BIAS_AGENT_ENV_FILE"] = ""
    assert run("rejections").err == ""
    os.environ["BIAS_AGENT_ENV_FILE"] = "team.env"
    assert run("rejections")[::2] == (2, "error: team.env: there is no such file; BIAS_AGENT_ENV_FILE names it\n")
    Path("team.env").write_text("BIAS_AGENT_EMBEDDING=labse")
    assert run("rejections").err == "team.env turns on the embedding model labse.\n"


def test_a_folder_of_that_name_is_passed_over_and_a_bad_file_is_named(run):
    Path(".env").mkdir()
    assert run("rejections").code == 0
    Path(".env").rmdir()
    Path(".env").write_text(MODEL, "utf-16")
    assert run("rejections")[::2] == (2, "error: .env: the file is not UTF-8 text; save it as UTF-8\n")


def test_an_empty_word_in_the_config_is_named(run):
    Path("c.toml").write_text('[[words]]\nlanguage = "en"\nword = ""\ncategory = "title"\n')
    ran = run("check", "--text", "A fireman came.", "--config", "c.toml")
    assert ran[::2] == (2, "error: c.toml: words.0.word: must hold a letter or a digit\n")
