import json
from pathlib import Path

import pytest

from bias_agent.cli import main
from bias_agent.retrieval import KnowledgeBase

FIXTURES = Path(__file__).parent / "fixtures"
ZULU = "Amantombazane akufanele adlale ibhola emini."


@pytest.fixture
def kb(home, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["kb", *map(str, arguments)])
        return stop.value.code, *capsys.readouterr()

    return run


def item(text, rewrite, language="tn", validated=True):
    meta = {"validated": validated, "validator_role": "Linguist"}
    category = "Occupational & Role Stereotyping"
    return {
        "biased_text": text,
        "bias_free_text": rewrite,
        "language": language,
        "bias_category": category,
        "meta": meta,
    }


def test_import_accounts_for_every_row_and_twice_changes_nothing(kb, home, tmp_path):
    path = tmp_path / "ground_truth.json"
    rows = {
        "good": item("Basetsana ba tshwanetse go ga metsi.", "Bana ba tshwanetse go ga metsi."),
        "again": item("Basetsana ba tshwanetse go ga metsi", "Botlhe ba ka ga metsi."),
        "zulu": item(ZULU, "Zonke izingane zingadlala ibhola emini."),
        "word": item("Mosadi", "Motho"),
        "same": item("Banna ba disa dipodi.", "banna ba disa dipodi"),
        "draft": item("Banna ba disa dinku.", "Batho ba disa dinku.", validated=False),
        "which": item("Abafana bayelusa inkomo.", "Abantwana bayelusa inkomo.", "Ndebele"),
    }
    path.write_text(json.dumps(rows))
    code, out, _ = kb("import", path)
    assert code == 0
    for line in (
        "item 'zulu': labelled tn but reads as zu; stored as zu",
        "item 'good', whose correction is kept",
        "item 'word': 'Mosadi' is a single word",
        "item 'same': the correction equals the text",
        "item 'draft': it is marked as not validated",
        "item 'which': ambiguous language 'Ndebele'",
        "2 added, 0 updated, 0 unchanged, 1 duplicate, 4 rejected.",
    ):
        assert line in out
    base = KnowledgeBase(home)
    assert [(e.language, e.validated_by, e.category) for e in base.validated()] == [
        (code, "Linguist", "Occupational & Role") for code in ("tn", "zu")
    ]
    revision = base.revision()
    assert "0 added, 0 updated, 2 unchanged" in kb("import", path)[1]
    assert base.revision() == revision


def test_a_sheet_with_a_language_column_and_mixed_encodings(kb, home, tmp_path):
    path = tmp_path / "team.csv"
    path.write_bytes(
        "Setswana;English;bias_type\r\nBasadi ba jesa dintšwa fela.;Women feed.;Duty\r\n".encode()
        + "Ntšwa e bogola bosigo.;The dog barks at night.;No bias\r\n".encode("cp1252")
    )
    assert "--validated-by" in kb("import", path)[2]
    assert "2 updated" in kb("import", path, "--validated-by", "Team B")[1]
    assert [(e.text, e.language, e.biased, e.reason, e.validated_by) for e in KnowledgeBase(home).validated()] == [
        ("Basadi ba jesa dintšwa fela.", "tn", True, "Labelled: Duty. In English: Women feed.", "Team B"),
        ("Ntšwa e bogola bosigo.", "tn", False, "In English: The dog barks at night.", "Team B"),
    ]


def test_bad_rows_are_named_and_the_rest_are_stored(kb, home, tmp_path):
    path = tmp_path / "rows.jsonl"
    rows = [
        {"text": ZULU, "biased": "yes"},
        {"text": "Boys fetch the goats.", "biased": True},
        {"text": "Boys fetch the goats!", "biased": False},
        {"text": "Boys fetch the sheep."},
        {"text": "Boys fetch the cows.", "biased": "perhaps"},
        {"text": ["a list"], "biased": True},
        {"text": "Les femmes doivent rester à la maison toute la journée.", "biased": True},
    ]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows) + "{cut")
    code, out, err = kb("import", path, "--validated-by", "Team A")
    assert (code, "line 8" in err) == (2, True)
    assert all(f"rejected: {path}: line {number}:" in out for number in range(2, 8))
    assert [(e.text, e.language) for e in KnowledgeBase(home).validated()] == [(ZULU, "zu")]


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "xlsx"])
def test_an_export_imports_again_unchanged(kb, home, teach, tmp_path, monkeypatch, suffix):
    examples = [
        teach(
            '=SUM(A1) says, "girls; š ê\ncannot add"', rewrite="- anyone can add", reason="'@home", category="Gender"
        ),
        teach("Chairman", rewrite="Chair", validated_by="007"),
        teach(ZULU, "tn", biased=False),
    ]
    path = tmp_path / f"out.{suffix}"
    assert kb("export", "-o", path, "--shipped")[0] == 0
    assert "0 added, 0 updated, 3 unchanged, 0 duplicate, 0 rejected" in kb("import", path)[1]
    monkeypatch.setenv("BIAS_AGENT_HOME", str(tmp_path / "other"))
    assert "model-labelled rows, which nobody has validated" in kb("import", path, "--validated-by", "Team C")[1]
    assert KnowledgeBase(tmp_path / "other").validated() == examples
    assert (kb("export", "-o", path)[0], kb("export", "-o", path, "--force")[0]) == (2, 0)
    if suffix == "csv":
        assert "'=SUM" in path.read_text("utf-8")


def test_version_1_files_import_and_a_newer_one_is_refused(kb, tmp_path):
    assert "2 added" in kb("import", FIXTURES / "export-v1.csv")[1]
    assert "2 unchanged, 0 duplicate, 0 rejected" in kb("import", FIXTURES / "examples-v1.jsonl")[1]
    (tmp_path / "new.jsonl").write_text(json.dumps({"text": ZULU, "biased": True, "export_version": 2}))
    code, _, err = kb("import", tmp_path / "new.jsonl")
    assert code == 2 and "line 1: version 2 is unknown" in err


def test_list_search_and_remove(kb, home, teach):
    example = teach(ZULU, "zu", reason="[bold]\x1b[2J")
    out = kb("list", "--language", "isiZulu")[1]
    assert out.startswith(f"{example.id}  biased, validated by Team A") and "[bold]\\x1b[2J" in out
    assert "1 validated, 150 model-labelled" in out
    assert json.loads(kb("list", "--validated", "--format", "json")[1]) == [example.model_dump()]
    found = json.loads(kb("search", "Amantombazane akufanele adlale", "--language", "zu", "--format", "json")[1])
    assert found["examples"][0]["id"] == example.id
    assert "girl" in " ".join(found["glosses"].values())
    assert kb("remove", example.id, "zu-unknown")[0] == 2 and KnowledgeBase(home).validated() == [example]
    assert kb("remove", example.id)[0] == 0 and not KnowledgeBase(home).has_user_examples()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["import", "missing.csv"], "missing.csv"),
        (["import", "empty.csv"], "no usable example"),
        (["search", " ?! "], "no words"),
        (["list", "--language", "klingon"], "unknown language"),
        (["export", "--shipped", "-o", "out.pdf"], ".jsonl, .json, .csv or .xlsx"),
    ],
)
def test_bad_input_is_one_line(kb, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.csv").write_text("text,biased\n")
    code, _, err = kb(*arguments)
    assert (code, err.count("\n")) == (2, 1) and message in err
