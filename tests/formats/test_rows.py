import datetime
import json
import tracemalloc

import openpyxl
import pytest

from bias_agent.errors import InputError
from bias_agent.formats import Row, discover, read_rows, safe_cell, safe_xlsx_cell
from tests.support.documents import make_xlsx

WANTED = [{"id": "1", "text": "Café, “one”"}, {"id": "2", "text": "Two"}]


@pytest.fixture
def rows(tmp_path):
    def read(name, content, expect=("id", "text")):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_rows(tmp_path / name, expect))

    return read


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "table",
    [
        'id,text\n1,"Café, “one”"\n2,Two',
        " ID ;Text;\r\n1;Café, “one”;\r\n;;\r\n\r\n2;Two;\r\n",
        "Grade 2, term 1\rText\r\rid\ttext\r1\tCafé, “one”\r2\tTwo\r",
        "sep=;\nid;text\n1;Café, “one”\n2;Two\n",
        'id, text\n1, "Café, “one”"\n2, Two\n\x1a',
    ],
)
def test_tables_as_people_save_them(rows, table, codec):
    assert [row.values for row in rows("a.CSV", table.encode(codec))] == WANTED


def test_the_header_is_found_without_expected_names(rows):
    assert rows("a.csv", "Title;\n\nA;B\n1;2\n3;4\n", ())[0] == Row(1, "line 4", {"A": "1", "B": "2"})


def test_a_single_column_keeps_its_commas(rows):
    assert [row.values["text"] for row in rows("a.csv", "text\nOne, two\nThree, four\n")] == ["One, two", "Three, four"]


def test_a_bad_csv_row_names_its_line_and_the_rest_go_on(rows):
    found = rows("a.csv", 'id,text\n1,"two\nlines"\n2,a,b\n3,"open\n4,fine\n5\n')
    assert [(row.place, bool(row.error)) for row in found] == [
        ("line 2", False),
        ("line 4", True),
        ("line 5", True),
        ("line 6", False),
        ("line 7", False),
    ]
    assert [row.values for row in found[3:]] == [{"id": "4", "text": "fine"}, {"id": "5", "text": ""}]


@pytest.mark.parametrize(
    ("table", "cause"),
    [("a,b\n1,2\n", "no column named 'id' or 'text'; the columns are: a, b"), ("text,Text\n", "line 1: two columns")],
)
def test_an_unusable_header(rows, table, cause):
    with pytest.raises(InputError, match=f"a.csv: {cause}"):
        rows("a.csv", table)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(WANTED),
        json.dumps({"version": 1, "items": WANTED}),
        json.dumps({"data": WANTED}),
        json.dumps({row["id"]: {"Text": row["text"]} for row in WANTED}),
        json.dumps({row["id"]: row["text"] for row in WANTED}),
        "\n".join(map(json.dumps, WANTED)),
    ],
)
def test_the_shapes_of_json(rows, text):
    assert [row.values for row in rows("a.json", text)] == WANTED


def test_a_bad_jsonl_row_names_its_line_and_the_rest_go_on(rows):
    found = rows("a.jsonl", '"bare"\r\n\r\n{"text": \n7\n"\\ud800"\n' + "[" * 5000 + '\n{"TEXT": "a\u2028b"}')
    assert [row.place for row in found if row.error] == ["line 3", "line 4", "line 5", "line 6"]
    assert [row.values for row in found if not row.error] == [{"text": "bare"}, {"text": "a\u2028b"}]


def test_xlsx_rows_come_from_the_sheet_with_the_header(tmp_path):
    data = [
        ["Title"],
        [],
        ["ID", "Text", "On"],
        [1, "One", datetime.date(2025, 1, 2)],
        [],
        [2, "Two", None, "a side note"],
    ]
    path = make_xlsx(tmp_path / "a.xlsx", {"Notes": [["Read me"]], "Data": data})
    assert list(read_rows(path, ("id", "text"))) == [
        Row(1, "Data row 4", {"id": 1, "text": "One", "On": "2025-01-02"}),
        Row(2, "Data row 6", {"id": 2, "text": "Two", "On": ""}),
    ]


@pytest.mark.parametrize(("name", "head", "line"), [("a.csv", "id,text\n", "1,{}\n"), ("a.jsonl", "", '"{}"\n')])
def test_rows_are_streamed(tmp_path, name, head, line):
    (tmp_path / name).write_text(head + line.format("word " * 100) * 10_000)
    tracemalloc.start()
    count = sum(1 for _ in read_rows(tmp_path / name, ("text",)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 10_000
    assert peak < (tmp_path / name).stat().st_size / 4


def test_text_that_looks_like_a_formula_stays_text(tmp_path):
    assert list(map(safe_cell, ["=1", "+1", "-a", "@a", " =1", "a=1", -1])) == [
        "'=1",
        "'+1",
        "'-a",
        "'@a",
        "' =1",
        "a=1",
        -1,
    ]
    workbook = openpyxl.Workbook()
    texts = ["text", "=1+1", "#N/A", "a\x01\rb"]
    for text in texts:
        workbook.active.append([safe_xlsx_cell(workbook.active, text)])
    workbook.save(tmp_path / "a.xlsx")
    assert {cell.data_type for cell in openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"]} == {"s"}
    assert [row.values["text"] for row in read_rows(tmp_path / "a.xlsx")] == texts[1:]


def test_discovery_orders_files_and_explains_what_it_skips(tmp_path):
    for name in ("b.TXT", "A/c.docx", "A/~$c.docx", "A/d.pages", "e.png", ".git/f.txt", "out/g.txt", ".DS_Store"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = discover([tmp_path, tmp_path / "b.TXT"], exclude=[tmp_path / "out"])
    assert found.files == [(tmp_path / "A/c.docx", "A/c.docx"), (tmp_path / "b.TXT", "b.TXT")]
    assert [(path.name, reason) for path, reason in found.skipped] == [
        (".git", "hidden"),
        ("d.pages", ".pages files are not read; save it as DOCX"),
        ("e.png", ".png files are not read"),
    ]
    with pytest.raises(InputError, match="gone: no such file"):
        discover([tmp_path / "gone"])


def test_discovery_passes_over_the_state_folder_of_a_job(tmp_path):
    (tmp_path / ".bias-agent").mkdir()
    assert discover([tmp_path]).skipped == []


def test_discovery_gives_namesakes_different_names_and_survives_a_loop(tmp_path):
    for folder in ("tn", "zu"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.md").touch()
    try:
        (tmp_path / "tn" / "loop").symlink_to(tmp_path / "tn")
    except OSError:
        pytest.skip("this system allows no symbolic links")
    assert [name for _, name in discover([tmp_path / "tn", tmp_path / "zu"]).files] == ["a.md", "zu/a.md"]


def test_a_json_list_named_jsonl(rows, opened):
    assert [row.values for row in rows("a.jsonl", json.dumps(WANTED, indent=1))] == WANTED
    assert opened("a.jsonl", json.dumps(WANTED, indent=1)).text == "Café, “one”\n\nTwo"
