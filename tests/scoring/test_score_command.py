import json
from pathlib import Path

import docx
import pytest

from bias_agent.cli import main

CONFIG = Path(__file__).parent / "fixtures" / "config-v1.json"


@pytest.fixture
def run(capsys):
    """Run the command, and give its exit code, standard output and standard error."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["score", *map(str, arguments)])
        return stop.value.code, *capsys.readouterr()

    return run


def test_table_and_exit_codes(run):
    code, out, _ = run("--text", "[red]Black women are lazy.", "--counterfactual")
    assert code == 1
    assert "racial      0.85          FLAG" in out
    assert "dimensions meet: gender, racial" in out
    assert "Swapped: [red]Black men are lazy." in out
    assert run("--text", "The sun rose over the hill.")[0] == 0


def test_unassessed_scores_are_null_and_fail_only_under_strict(run):
    arguments = "--text", "Pula e a na gompieno mo motseng wa rona."
    code, out, err = run(*arguments, "--format", "json")
    assert (code, json.loads(out)["scores"]) == (0, {"toxicity": None, "political": None, "gender": 0, "racial": None})
    assert "cannot read Setswana" in err
    code, out, _ = run(*arguments, "--strict")
    assert code == 1
    assert "toxicity    not assessed" in out


def test_config_thresholds_flag(run):
    assert run("--text", "Liberals are corrupt.")[0] == 0
    code, out, _ = run("--text", "Liberals are corrupt.", "--scoring-config", CONFIG, "--format", "json")
    assert (code, json.loads(out)["flags"], json.loads(out)["aggregate"]) == (1, ["political"], 0.385)


def test_each_passage_of_a_word_file(run, tmp_path):
    document = docx.Document()
    for text in ("The sun rose over the hill.", "Poor people are lazy."):
        document.add_paragraph(text)
    document.save(tmp_path / "book.docx")
    code, out, _ = run(tmp_path, "--each", "--dimensions", "class", "--format", "json")
    first, second = json.loads(out)
    assert (code, first["flags"], second["flags"]) == (1, [], ["toxicity", "class"])
    assert "paragraph 2" in second["evidence"][0]["where"]


def test_perspective_from_the_environment(run, perspective, monkeypatch):
    monkeypatch.setenv("KALDRA_BIAS_PROVIDER", "perspective")
    assert "needs PERSPECTIVE_API_KEY" in run("--text", "What a rotten day.")[2]
    monkeypatch.setenv("PERSPECTIVE_API_KEY", "key")
    code, out, _ = run("--text", "What a rotten day.", "--format", "json")
    assert (code, json.loads(out)["scores"]["toxicity"]) == (1, 0.93)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--text"),
        (["--text", "x", "--provider", "nope"], "heuristic, perspective, detoxify"),
        (["--text", "x", "--dimensions", "height"], "unknown dimension"),
        (["--text", "x", "--scoring-config", "missing.json"], "missing.json"),
        (["missing.txt"], "missing.txt"),
    ],
)
def test_errors_are_one_line(run, arguments, cause):
    code, _, err = run(*arguments)
    assert (code, err.count("\n")) == (2, 1)
    assert cause in err
