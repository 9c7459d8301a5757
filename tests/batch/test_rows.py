import csv
import json

import pytest

from bias_agent.batch import analyze_file, read_batch, run_batch
from bias_agent.errors import InputError

BIASED = "Mooki wa monna o ne a thusa molwetse."
CLEAN = "The children walk to school every morning."


@pytest.fixture
def batch(agent, tmp_path):
    def run(data, output="out.json", **options):
        (tmp_path / "in.json").write_text(json.dumps(data))
        run_batch(agent, tmp_path / "in.json", tmp_path / output, **options)
        text = (tmp_path / output).read_bytes().decode("utf-8-sig")
        if output.endswith(".csv"):
            return list(csv.DictReader(text.splitlines(keepends=True)))
        return json.loads(text) if output.endswith(".json") else [json.loads(line) for line in text.splitlines()]

    return run


@pytest.mark.parametrize(
    ("data", "row_id"),
    [
        ([BIASED], 1),
        ({"items": [{"id": "a", "text": BIASED, "lang": "tn"}]}, "a"),
        ([{"ID": 0, "biased_text": BIASED, "text": None, "Language": "Setswana"}], 0),
        ({"key": {"biased_text": BIASED, "language": None}}, "key"),
    ],
)
def test_a_row_is_the_result_with_its_id_and_text(agent, batch, data, row_id):
    assert batch(data) == [{"id": row_id, "text": BIASED, **agent.analyze(BIASED).model_dump()}]


def test_ids_keep_their_type(batch):
    ids = [7, "007", 1.5, False, [1, "a"], "", 10**30, 7]
    assert repr([row["id"] for row in batch([{"id": value, "text": CLEAN} for value in ids], "out.jsonl")]) == repr(ids)


def test_a_rows_own_language_outranks_the_default(batch):
    rows = batch([{"text": CLEAN, "lang": "zu"}, {"text": CLEAN, "lang": ""}], language="tn")
    assert [row["language"] for row in rows] == ["zu", "tn"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"text": 5}, "'text' must be text, not a number"),
        ({"text": None}, "not null"),
        ({"body": CLEAN}, "--column"),
        ({"text": CLEAN, "language": "klingon"}, "klingon"),
        ({"text": CLEAN, "language": "ndebele"}, "nr"),
        ({"text": CLEAN, "language": ["tn"]}, "code or name"),
        ({"text": "a" * 10_000_001}, "10,000,000"),
        ({"Setswana": BIASED, "isiZulu": CLEAN}, "choose with --column"),
    ],
)
def test_a_bad_row_becomes_an_error_row(batch, bad, cause):
    before, row, after = batch([BIASED, {"id": "bad", **bad}, CLEAN])
    assert (before["detected_bias"], after["status"]) == (True, "clean")
    assert (list(row), row["id"]) == (["id", "error"], "bad")
    assert row["error"].startswith("item 2: ")
    assert cause in row["error"]


def test_an_unreadable_row_does_not_take_another_rows_id(agent, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"id": 2, "text": "a"}\n{"id": 3, "te\n')
    rows = list(analyze_file(agent, tmp_path / "in.jsonl"))
    assert [(row.id, isinstance(outcome, InputError)) for row, outcome in rows] == [(2, False), (None, True)]


@pytest.mark.parametrize(
    ("header", "column", "expected"),
    [
        ("English;IsiZulu;Id", None, ("b", "zu", "c")),
        ("English;IsiZulu;Id", "english", ("a", "en", "c")),
        ("English;Setswana;Text", None, ("c", None, 1)),
        ("Lang note;Body;text", "body", ("b", None, 1)),
    ],
)
def test_columns_of_a_table(agent, tmp_path, header, column, expected):
    (tmp_path / "in.csv").write_text(f"{header}\na;b;c\n")
    assert [row[:3] for row in read_batch(agent, tmp_path / "in.csv", column=column)] == [expected]


@pytest.mark.parametrize("options", [{"column": "english"}, {"column": "translation", "language": "en"}])
def test_a_translation_is_not_read_in_the_language_of_its_original(batch, options):
    row = {"text": "Pula e a na.", "language": "tn", options["column"]: "Firemen put out fires."}
    assert batch([row], **options)[0]["detected_bias"]


def test_csv_output_keeps_formulas_as_text(agent, batch):
    first, formula, bad = batch([BIASED, {"id": "=1+1", "text": '@SUM(A1),"\nš'}, {"id": -3}], "out.csv")
    assert first["detected_bias"] == "true"
    assert json.loads(first["explanations"]) == agent.analyze(BIASED).model_dump()["explanations"]
    assert (formula["id"], formula["text"]) == ("'=1+1", "'@SUM(A1),\"\nš")
    assert formula["suggested_rewrite"] == formula["text"]
    assert (bad["id"], bad["status"], bool(bad["error"])) == ("-3", "", True)


def test_a_jsonl_row_is_one_line_for_any_reader(batch):
    assert [row["text"] for row in batch(["a\u2028b\x85c\nd"], "out.jsonl")] == ["a\u2028b\x85c\nd"]


@pytest.mark.parametrize("output", ["out.json", "out.jsonl", "out.csv"])
def test_no_rows_make_a_valid_file(batch, output):
    assert batch([], output) == []


@pytest.mark.parametrize(
    ("source", "output", "cause"),
    [
        ("in.json", "in.json", "overwrite the input"),
        ("in.json", "out.txt", "must end in"),
        ("in.json", "in.json/out.json", "cannot write"),
        ("none.json", "old.json", "no such file"),
        ("broken.json", "old.json", "line 1, column"),
        (".", "old.json", "one file of rows"),
    ],
)
def test_a_refusal_leaves_every_file_as_it_was(agent, tmp_path, source, output, cause):
    files = {"in.json": '["a"]', "broken.json": '["a", ', "old.json": "earlier results"}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        run_batch(agent, tmp_path / source, tmp_path / output)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
