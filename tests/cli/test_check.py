import io
import json
from pathlib import Path

import pytest

from bias_agent import BiasAgent
from bias_agent.documents.rejections import Rejections, rejection_id
from tests.support.doubtful_pack import write_doubtful_pack

BIASED = "Mooki wa monna o ne a thusa molwetse."
CLEAN = "The children walk to school every morning."
FRENCH = "Les enfants vont à l'école tous les matins avec leurs amis."


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_a_finding_shows_its_place_span_level_reason_and_rewrite(run):
    write("lesson.txt", f"{CLEAN}\r\n\r\n  {BIASED}\r\n")
    result = BiasAgent("rules").analyze(BIASED)
    found = next(item for item in result.explanations if item.level == "bias")
    code, out, err = run("check", "lesson.txt")
    assert (code, err) == (1, "")
    assert f"lesson.txt:3:{3 + found.start}: bias: {found.rule_triggered}" in out
    assert f"{BIASED[: found.start]}[[{found.span}]]{BIASED[found.end :]}" in out
    assert f"Reason: {found.reason}" in out
    assert f"Rewrite: {result.suggested_rewrite}" in out
    assert out.splitlines()[-1].startswith("Checked 1 file: ")
    assert "\x1b" not in out


@pytest.mark.parametrize("text", [CLEAN, ""])
def test_clean_text_exits_0(run, text):
    assert run("check", "--strict", "--text", text) == (0, "Checked the text: no bias found.\n", "")


def test_unchecked_text_is_one_entry_and_fails_only_under_strict(run):
    code, out, _ = run("check", "--text", f"{FRENCH} {FRENCH}")
    assert code == 0
    assert out.count(": unchecked: ") == 1
    assert "no bias found in what could be checked; 2 sentences not checked" in out
    assert run("check", "--strict", "--text", FRENCH).code == 1


def test_a_doubt_is_shown_and_fails_only_under_strict(run):
    write_doubtful_pack(Path("mine"))
    write("bias-agent.toml", 'packs = ["mine"]')
    code, out, _ = run("check", "--text", "The zibble has goats.", "--language", "en")
    assert code == 0
    assert "<text>:1:5: review: " in out
    assert out.endswith("; 1 to review.\n")
    assert run("check", "--text", "The zibble has goats.", "--language", "en", "--strict").code == 1


def test_json_for_a_text_is_the_result_alone(run):
    code, out, _ = run("check", "--format", "json", "--text", BIASED, "--language", "Setswana")
    assert code == 1
    assert json.loads(out) == BiasAgent("rules").analyze(BIASED, "tn").model_dump()


def test_standard_input_may_be_utf_16(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(BIASED.encode("utf-16"))))
    assert json.loads(run("check", "-", "--format", "json").out) == BiasAgent("rules").analyze(BIASED).model_dump()


def test_bad_files_are_named_and_the_rest_finish(run):
    write("books/a.txt", b"\x00\x01\x02\x03" * 50)
    write("books/b.md", f"{CLEAN}\n\n{BIASED}")
    write("books/c.png", b"picture")
    code, out, err = run("check", "missing.txt", "books", "books/b.md", "--format", "json")
    assert code == 2
    [record] = json.loads(out)
    assert (Path(record["file"]), record["explanations"][0]["line"]) == (Path("books/b.md"), 3)
    assert "missing.txt: no such file" in err
    assert f"error: {Path('books/a.txt')}: " in err
    assert "c.png: skipped" in err
    assert "1 file skipped; 2 files could not be read" in err


@pytest.mark.parametrize(
    ("name", "cause"), [("old.pages", "save it as DOCX"), ("empty", "no file that can be checked")]
)
def test_checking_nothing_is_an_error(run, name, cause):
    write("old.pages", b"old")
    Path("empty").mkdir()
    code, out, err = run("check", name)
    assert code == 2
    assert cause in err
    assert "no bias found" not in out


def test_column_chooses_what_is_checked(run):
    write("items.csv", f"old,new\n{BIASED},{CLEAN}\n")
    assert run("check", "items.csv", "--column", "old").code == 1
    assert run("check", "items.csv", "--column", "new").code == 0
    assert run("check", "items.csv", "--column", "newer").code == 2


def test_a_file_of_pictures_is_not_called_clean(run):
    write("scan.html", '<html><body><img src="page1.png"></body></html>')
    code, out, err = run("check", "scan.html", "--strict", "--format", "json")
    assert code == 1
    assert json.loads(out)[0]["status"] == "unchecked"
    assert "scan.html: not assessed: 1 picture" in err


@pytest.mark.parametrize("output_format", ["text", "json"])
def test_control_characters_do_not_reach_the_terminal(run, output_format):
    text = "The \x1b]0;title\x07 \x9b2J \u202e firemen put out fires [bold]now[/bold]."
    code, out, _ = run("check", "--text", text, "--language", "en", "--format", output_format)
    assert code == 1
    assert not set(out) & set("\x1b\x07\x9b\u202e")
    assert "[bold]now[/bold]" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give files"),
        (["a.txt", "--text", "a"], "give files"),
        (["--text", "a", "--language", "klingon"], "tn"),
        (["--text", "a", "--mode", "fast"], "unknown mode"),
        (["--text", "a", "--config", "none.toml"], "none.toml"),
    ],
)
def test_a_bad_argument_is_one_line(run, arguments, cause):
    code, out, err = run("check", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_finding_that_an_editor_rejected_is_left_out_and_counted(run):
    agent = BiasAgent("rules")
    details = {"words": "", "rule": "", "file": "", "place": "", "finding": "", "date": "2026-01-01"}
    ids = [rejection_id(BIASED, found) for found in agent.analyze(BIASED).explanations]
    stored = {"version": 1, "rejections": {key: {"id": key, **details} for key in ids}}
    Rejections(agent.home).path.write_text(json.dumps(stored))
    code, out, _ = run("check", "--text", BIASED)
    assert code == 0
    assert out.startswith("Checked the text: no bias found; ")
    assert "left out as rejected earlier" in out
