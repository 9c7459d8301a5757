import json
from pathlib import Path

import docx
import pytest

from bias_agent.audit import evaluate_bias
from bias_agent.cli import main

TABLE = Path(__file__).parent / "fixtures" / "predictions.csv"


@pytest.fixture
def run(capsys):
    """Run the command, and give its exit code, standard output and standard error."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["audit", *map(str, arguments)])
        return stop.value.code, *capsys.readouterr()

    return run


def test_one_text_prints_the_dictionary(run):
    text = "We need a young, energetic developer"
    code, out, _ = run("--text", text, "--attribute", "age", "--format", "json")
    assert (code, json.loads(out)) == (1, evaluate_bias(text, "age"))
    code, out, _ = run("--text", text, "--attribute", "race,gender")
    assert code == 0
    assert "<text>: race: PASS" in out


def test_a_file_in_another_language_is_an_error_and_the_rest_go_on(run, tmp_path):
    (tmp_path / "a.txt").write_text("Mosetsana o apea dijo fa mosimane a bala buka.")
    document = docx.Document()
    document.add_paragraph("He is too old for the job.")
    document.save(tmp_path / "b.docx")
    code, out, err = run(tmp_path, "--format", "json")
    statuses = {record["attribute"]: record["result"]["status"] for record in json.loads(out)}
    assert (code, statuses) == (2, {"gender": "PASS", "race": "PASS", "age": "FAIL", "disability": "PASS"})
    assert "a.txt: the audit's term lists are English" in err


def test_unread_sentences_fail_only_under_strict(run):
    text = "The children walked to school together. Then they went home. Pula e a na gompieno mo motseng wa rona."
    assert (run("--text", text)[0], run("--text", text, "--strict")[0]) == (0, 1)


def test_a_folder_of_code(run, tmp_path):
    (tmp_path / "node_modules").mkdir()
    for name in ("hire.js", "node_modules/other.js"):
        (tmp_path / name).write_text("let x;\nif (age > 50) reject();")
    code, out, _ = run(tmp_path, "--content-type", "code", "--attribute", "age", "--format", "json")
    [record] = json.loads(out)
    assert code == 1
    assert "Conditions on age: line 2" in record["result"]["details"]
    assert "Read as JavaScript." in " ".join(run(tmp_path / "hire.js")[1].split())


def test_classification(run):
    code, out, _ = run(TABLE, "--task-type", "classification", "--attribute", "gender")
    assert code == 1
    assert "Demographic_Parity_Difference   0.5     0.1        FAIL" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--text"),
        (["--text", "x", "--attribute", "height"], "gender, race, age, disability"),
        (["--text", "x", "--task-type", "ranking"], "generative, classification"),
        ([TABLE, "--task-type", "classification"], "needs --attribute"),
        (["missing.py", "--content-type", "code"], "missing.py"),
    ],
)
def test_errors_are_one_line(run, arguments, cause):
    code, _, err = run(*arguments)
    assert (code, err.count("\n")) == (2, 1)
    assert cause in err
