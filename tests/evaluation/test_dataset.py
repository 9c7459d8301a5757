import json

import pytest

from bias_agent.errors import InputError
from bias_agent.evaluation.dataset import read_dataset
from bias_agent.evaluation.labels import settle_labels

GOOD = {"text": "The bus is late.", "language": "English", "biased": False}
ZULU = "Amantombazane akufanele ashayele ogandaganda ngoba awanawo amandla."


def noted(dataset, start):
    return next(note for note in dataset.notes if note.startswith(start))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"text": "cut', "JSON"),
        ({"text": "No label."}, "does not say whether"),
        ({"text": "No label.", "category": "Gender"}, "does not say whether"),
        ({**GOOD, "biased": None}, "does not say whether"),
        ({**GOOD, "biased": "maybe"}, "'biased' is 'maybe'"),
        ({**GOOD, "biased": -1}, "'biased' is '-1'"),
        ({**GOOD, "text": 7}, "must be text"),
        ({**GOOD, "text": " "}, "'text' is empty"),
        ({**GOOD, "language": "ndebele"}, "ambiguous language"),
        ({**GOOD, "category": ["a"]}, "single value"),
        ({"biased": True}, "no text"),
        ({"english": "She came.", "language": "tn", "biased": True}, "no text in tn"),
        ({"Setswana": "```", "bias_type": ""}, "has no words"),
    ],
)
def test_a_malformed_row_is_named_and_the_rest_go_on(engine, jsonl, row, cause):
    dataset = read_dataset(engine, jsonl(GOOD, row, {**GOOD, "text": "It rains.", "biased": "Yes"}))
    assert [(item.language, item.biased) for item in dataset.items] == [("en", False), ("en", True)]
    (error,) = dataset.errors
    assert "data.jsonl: line 2: " in error and cause in error


def test_a_missing_file_is_named_and_nothing_at_all_is_an_error(engine, jsonl, tmp_path):
    assert "gone.csv" in read_dataset(engine, [jsonl(GOOD), tmp_path / "gone.csv"]).errors[0]
    with pytest.raises(InputError, match=r"nothing to score: .*data.jsonl: the file has no rows"):
        read_dataset(engine, jsonl())


def test_a_large_set_in_mixed_encodings(engine, tmp_path):
    path = tmp_path / "set.csv"
    path.write_bytes(
        "Setswana,English,bias_type,discipline\r\nMošomi wa mosadi o tsile.,She came.,Generic Masculine,x\r\n".encode()
        + "Mošomi wa monna o ile.,He left.,generic_masculine,x\r\n".encode("cp1252")
        + b"Ngaka ya monna e tsile.,He came.,,x\r\n,Only English.,Pronoun Bias,x\r\nPula e a na.,Rain.,None,x\r\n"
    )
    dataset = read_dataset(engine, path, language="zu")
    assert [(item.text[:6], item.language, item.biased, item.category) for item in dataset.items] == [
        ("Mošomi", "tn", True, "Generic Masculine"), ("Mošomi", "tn", True, "Generic Masculine"),
        ("Ngaka ", "tn", True, None),
    ]  # fmt: skip
    assert dataset.items[0].english == "She came."
    assert "line 5: it has no text: 'setswana' is empty" in dataset.errors[0]
    assert "line 6" in dataset.errors[1] and "add a `biased` column" in dataset.errors[1]


def test_label_spellings_are_merged_and_unknown_ones_reported():
    spellings = {
        "semantic derogation pejoration": "Semantic Derogation (Pejoration)",
        "Coverage Bias": "Coverage Bias (Data Sparsity)",
        "Honorific and Title Assymetry": "Honorific & Title Asymmetry",
        "Stereotypical Pronominalisation": "Stereotypical Pronominalization",
        "Occupational and Role Stereotyping": "Occupational & Role Stereotyping",
        "Age Bias": "Age Bias",
        "age-bias": "Age Bias",
    }
    labels, (merged, unknown) = settle_labels(list(spellings))
    assert labels == spellings
    assert "“Coverage Bias” as “Coverage Bias (Data Sparsity)”" in merged
    assert unknown.startswith("Unknown labels") and unknown.endswith("“Age Bias” (2).")
    both, _ = settle_labels(["Occupational & Role Stereotyping", "Occupational & Role"])
    assert set(both.values()) == {"Occupational & Role"}


@pytest.fixture
def ground_truth(tmp_path):
    pairs = {
        "wrong-language": (ZULU, "Wonke umuntu angafunda ukushayela ogandaganda."),
        "first": ("Mosadi o tshwanetse go feela.", "Motho o tshwanetse go feela."),
        "repeat": ("mosadi o tshwanetse go feela", "Motho o tshwanetse go feela."),
        "unchanged": ("Monna ke tau.", "Monna ke tau"),
        "contradicted": ("Mosimane ke tau.", "Monna ke tau."),
    }
    rows = {
        key: {"biased_text": text, "bias_free_text": fixed, "language": "tn", "bias_category": "Gender"}
        for key, (text, fixed) in pairs.items()
    }
    rows["first"]["meta"] = {"validated": False}
    (tmp_path / "ground_truth.json").write_text(json.dumps(rows))
    return tmp_path / "ground_truth.json"


def test_ground_truth_corrections_are_negatives_and_its_faults_are_reported(engine, ground_truth):
    dataset = read_dataset(engine, ground_truth)
    items = {item.id: item for item in dataset.items}
    assert [key for key, item in items.items() if not item.biased] == ["wrong-language:correction", "first:correction"]
    assert len(items) == 7 and not dataset.errors
    assert items["wrong-language"].language == items["wrong-language:correction"].language == "zu"
    assert items["unchanged"].reference is None
    assert items["first:correction"].category == "Gender"
    assert "'wrong-language': tn to zu" in noted(dataset, "Rows whose language label is wrong")
    assert "'unchanged'" in noted(dataset, "Corrections that equal")
    assert "'contradicted'" in noted(dataset, "Corrections that are labelled biased")
    assert "'repeat'" in noted(dataset, "Duplicates")
    assert "'first'" in noted(dataset, "Rows marked as not validated")
    assert "repeat" not in {item.id for item in read_dataset(engine, ground_truth, unique=True).items}


def test_in_other_files_a_language_label_stands_and_a_reference_is_no_item(engine, jsonl):
    dataset = read_dataset(engine, jsonl({"text": ZULU, "language": "tn", "biased": True, "reference": "Yebo."}))
    assert [item.language for item in dataset.items] == ["tn"]
    assert "line 1" in noted(dataset, "Rows that read as another language")


def test_a_text_with_both_labels(engine, jsonl):
    path = jsonl(GOOD, {**GOOD, "biased": True}, {**GOOD, "text": "It rains."})
    assert ": 2 (" in noted(read_dataset(engine, path), "Items whose text also has the opposite label")
    assert [item.text for item in read_dataset(engine, path, unique=True).items] == ["It rains."]


def test_a_folder_is_read_once_and_ids_stay_distinct(engine, jsonl, tmp_path):
    first = jsonl({**GOOD, "id": 1}, name="a.jsonl")
    jsonl({**GOOD, "text": "It rains.", "id": 1}, name="b.jsonl")
    ids = [item.id for item in read_dataset(engine, [tmp_path, first]).items]
    assert ids == ["1 (a.jsonl, line 1)", "1 (b.jsonl, line 1)"]
