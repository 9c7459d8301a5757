"""`batch`, `eval` and `kb import` take the same files, and read the same rows from them."""

import openpyxl
import pytest

from bias_agent import BiasAgent
from bias_agent.batch import read_batch
from bias_agent.errors import InputError
from bias_agent.evaluation.dataset import read_dataset
from bias_agent.formats import read_rows
from bias_agent.retrieval.importing import Importer
from tests.support.documents import make_xlsx, unzip, write_zip

FAIR, BIASED, OTHER = "The sun is hot today.", "Every committee needs a chairman.", "Every club needs a chairman."


@pytest.fixture(scope="module")
def agent():
    return BiasAgent(mode="rules")


@pytest.fixture
def read_by_all(agent):
    """The (text, biased) pairs, once all three are seen to agree on them."""

    def read(path):
        items = [(item.text, item.biased) for item in read_dataset(agent.engine, path).items]
        assert [(e.text, e.biased) for e in Importer(agent.engine.packs).read([path]).examples.values()] == items
        assert [row.text for row in read_batch(agent, path)] == [text for text, _ in items]
        return items

    return read


@pytest.mark.parametrize(("no", "yes"), [("neutral", "bias"), ("Not biased", "BIASED"), ("0", "1.0"), ("fair", "y")])
def test_labels(tmp_path, read_by_all, no, yes):
    (tmp_path / "a.csv").write_text(f"Sentence;Label;Lang\n{FAIR};{no};auto\n{BIASED};{yes};English\n")
    assert read_by_all(tmp_path / "a.csv") == [(FAIR, False), (BIASED, True)]


def test_every_visible_sheet_with_a_text_column_is_read(tmp_path, read_by_all):
    sheets = {
        "Summary": [["Language", "Rows"], ["English", 3]],
        "One": [["text", "biased", "language"], [FAIR, "no", "en"]],
        "Old": [["text", "biased"], ["An earlier draft.", "no"]],
        "Two": [["Second batch"], ["label", "English"], ["yes", BIASED], ["yes", OTHER]],
    }
    workbook = openpyxl.load_workbook(path := make_xlsx(tmp_path / "a.xlsx", sheets))
    workbook["Old"].sheet_state = "hidden"
    workbook.save(path)
    assert read_by_all(path) == [(FAIR, False), (BIASED, True), (OTHER, True)]


def test_an_id_that_is_used_twice_loses_no_row(tmp_path, agent):
    (tmp_path / "a.json").write_text(f'{{"q1": "{BIASED}", "q1": "{FAIR}"}}')
    assert [(row.id, row.text) for row in read_batch(agent, tmp_path / "a.json")] == [("q1", BIASED), ("q1", FAIR)]


def test_a_field_that_is_given_twice_is_an_error_row(tmp_path, agent):
    (tmp_path / "a.jsonl").write_text(f'{{"text": "{BIASED}", "text": "{FAIR}"}}\n{{"text": "a", "text": "a"}}')
    errors = [row.error for row in read_batch(agent, tmp_path / "a.jsonl")]
    assert errors == ["'text' is given twice, with different values", None]


def test_a_cell_whose_value_is_not_in_the_file_is_an_error_row(tmp_path, agent):
    rows = [["text", "notes"], ["=B2", BIASED], ["=B3"], ["#N/A"], [FAIR, "=A5"], ["=A5"]]
    parts = unzip(make_xlsx(tmp_path / "a.xlsx", {"S": rows}))
    sheet = parts["xl/worksheets/sheet1.xml"].replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
    parts["xl/worksheets/sheet1.xml"] = sheet.replace(b'"A6"><f>A5</f><v>', b'"A6" t="str"><f>A5</f><v>Saved.')
    first, second, third, *rest = read_batch(agent, write_zip(tmp_path / "b.xlsx", parts))
    assert first.error == second.error
    assert "'text' is a formula with no saved value" in first.error
    assert third.error == "'text' is the error #N/A"
    assert [(row.text, row.error) for row in rest] == [(FAIR, None), ("Saved.", None)]


def test_a_language_named_in_the_rows_is_no_heading(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text(f"Wording,Tongue\n{FAIR},English\n{BIASED},English\n", "utf-8")
    with pytest.raises(InputError, match="the columns are: Wording, Tongue"):
        list(read_rows(path, expect=("text", "English")))
