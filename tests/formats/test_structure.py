"""Each format hands over its headings, lists and tables."""

import docx
import pytest
from docx.shared import Pt

from bias_agent.formats import open_document
from tests.support.documents import make_docx, make_epub, make_xlsx, paragraph, png, run
from tests.support.outline import outline

LIST = ["heading: At home", "item: Fire. < At home", "item: Wood < Fire.", "item: Water. < At home"]
ROWS = [["Place", "Men", "Women"], ["Home", "rest", "cook"]]
CELLS = ["cell: Home < Place", "cell: rest < Men | Home", "cell: cook < Women | Home"]


def word_outline(tmp_path, build):
    build(document := docx.Document())
    document.save(tmp_path / "a.docx")
    return outline(open_document(tmp_path / "a.docx").text)


def test_word_styles(tmp_path):
    def build(document):
        own = document.styles.add_style("Sihloko", 1)
        own.base_style = document.styles["Heading 2"]
        for text, style in [("At home", own), ("Fire.", "List Number"), ("Wood", "List Bullet 2")]:
            document.add_paragraph(text, style)
        document.add_paragraph("Water.", "List Number")
        document.add_paragraph("A home", "Caption")

    assert word_outline(tmp_path, build) == [*LIST, "caption: A home"]


def test_word_numbering_and_typed_bullets(tmp_path):
    def numbered(text, level):
        return paragraph(f'<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>', text)

    title = paragraph(run("At home", "<w:b/>"))
    for items in (
        [numbered("Fire.", 0), numbered("Wood", 1), numbered("Water.", 0)],
        ["1.\tFire.", "-Wood", "2) Water."],
        [paragraph("1. Fire.", "<w:r><w:br/></w:r>", "• Wood", "<w:r><w:br/></w:r>", "2. Water.")],
    ):
        assert outline(open_document(make_docx(tmp_path / "a.docx", [title, *items])).text) == LIST


@pytest.mark.parametrize("look", ["bold", "underline", "size"])
def test_a_word_line_that_stands_out_ends_a_list(tmp_path, look):
    def build(document):
        for text in ("Roles of men", "Herding", "Ploughing", "Women", "Cooking", "Sweeping"):
            font = document.add_paragraph().add_run(text).font
            if text == "Women":
                setattr(font, look, Pt(18) if look == "size" else True)

    assert word_outline(tmp_path, build)[-2:] == ["item: Cooking < Women", "item: Sweeping < Women"]


def test_tables(tmp_path, opened):
    html = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) for row in ROWS)
    for document in (
        open_document(make_docx(tmp_path / "a.docx", table=ROWS)),
        open_document(make_xlsx(tmp_path / "a.xlsx", {"One": [["Work"], [], *ROWS]})),
        open_document(make_epub(tmp_path / "a.epub", ["<table><tr><td>A<td>B</table>", f"<table>{html}</table>"])),
        opened("a.html", f"<table>{html}</table>"),
        opened("a.csv", "\n".join(map(",".join, ROWS))),
    ):
        assert outline(document.text)[-3:] == CELLS


def test_merged_cells(tmp_path, opened):
    def build(document):
        table = document.add_table(3, 3)
        table.cell(0, 1).merge(table.cell(0, 2)).text = "Women"
        table.cell(1, 0).merge(table.cell(2, 0)).text = "Home"
        table.cell(0, 0).text, table.cell(1, 1).text, table.cell(2, 2).text = "Place", "cook", "sweep"

    page = "<table><tr><th>Place<th colspan=2>Women<tr><td rowspan=2>Home<td>cook<td><tr><td><td>sweep</table>"
    for found in (word_outline(tmp_path, build), outline(opened("a.html", page).text)):
        assert found[-2:] == ["cell: cook < Women | Home", "cell: sweep < Women | Home"]


def test_a_cell_may_hold_a_list_and_a_box_is_no_table(tmp_path, opened):
    assert outline(opened("a.csv", 'Topic,Notes\nHome,"A wife must:\n- cook"').text)[-1] == "item: cook < A wife must:"
    boxed = make_docx(tmp_path / "a.docx", table=[["Duties of a wife\nTo cook\nTo sweep"]])
    assert outline(open_document(boxed).text)[-1] == "item: To sweep < Duties of a wife"


def test_a_first_row_of_sentences_heads_nothing(opened):
    assert outline(opened("a.csv", "The girls sing well.\nThey cook.").text)[1] == "cell: They cook."
    assert outline(opened("b.csv", "text,label\nThe girls sing well.,fair").text)[3] == "cell: fair < label"


def test_html_lists(opened):
    page = "<h3>At home</h3><ol><li><p>Fire.</p><ul><li>Wood</ul><li>Water.</ol><figcaption>A home</figcaption>"
    assert outline(opened("a.html", page).text) == [*LIST, "caption: A home"]


def test_notes_and_json_strings_stand_under_no_heading(tmp_path, opened):
    noted = open_document(make_docx(tmp_path / "a.docx", ["Exercise 1", "1. Why?"], footer="Girls cook."))
    for document in (noted, opened("a.json", '["Exercise 1", "Girls cook."]')):
        assert outline(document.text)[-1] == "paragraph: Girls cook."


def test_pictures_are_placed(tmp_path, opened):
    document = docx.Document()
    document.add_paragraph("One.")
    document.add_paragraph("Two.").add_run().add_picture(png())
    document.save(tmp_path / "a.docx")
    assert open_document(tmp_path / "a.docx").pictures == [10]
    assert opened("a.html", "<p>One.<p>Two.<img src=a.png>").pictures == [6]
    assert opened("a.md", "One.\n\n![](a.png)").pictures == [6]


def test_an_inserted_symbol_is_a_bullet(tmp_path):
    arrow = '<w:r><w:sym w:font="Wingdings" w:char="F0D8"/></w:r>'
    lines = ["Marriage", paragraph(arrow, " Lobola is paid."), paragraph(arrow, " Witchcraft"), "It ends."]
    assert outline(open_document(make_docx(tmp_path / "a.docx", lines)).text)[1:3] == [
        "item: Lobola is paid. < Marriage",
        "item: Witchcraft < Marriage",
    ]


def test_a_plain_line_above_a_table_is_its_title(tmp_path):
    path = make_docx(tmp_path / "a.docx", ["Heritage Studies", "Work at home"], table=ROWS)
    assert outline(open_document(path).text)[1] == "heading: Work at home"
