import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart, Reference
from openpyxl.drawing.image import Image
from openpyxl.worksheet.table import Table

from bias_agent.formats import Place, open_document
from tests.support.documents import make_xlsx, png, unzip, write_zip

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def workbook(tmp_path):
    rows = [["Reader list"], [], ["Id", "Text", "Note"], [1, "A chairman", "A chairman"], [2, "", "=A4+A5"]]
    path = make_xlsx(tmp_path / "a.xlsx", {"Unit 1": rows, "Other": [["Role", "Pay"], ["chairman", 3]]})
    book = openpyxl.load_workbook(path)
    sheet = book["Unit 1"]
    sheet["B5"] = CellRichText("The ", TextBlock(InlineFont(b=True), "chair"), "man sat")
    chart = BarChart()
    chart.add_data(Reference(sheet, 1, 4, 1, 5))
    sheet.add_chart(chart, "E1")
    sheet.add_image(Image(png()), "E20")
    book["Other"].add_table(Table(displayName="Roles", ref="A1:B2"))
    book.save(path)
    return path


def test_text_cells_of_every_sheet_are_read(workbook, swap):
    document = open_document(workbook)
    places = [document.locate(change.start) for change in swap(document, "chairman", "")]
    assert [place.label for place in places] == ["Unit 1!B4", "Unit 1!C4", "Unit 1!B5", "Other!A2"]
    assert places[1] == Place(4, 3, "Unit 1!C4")
    assert sorted(document.unassessed) == ["1 chart", "1 picture"]
    assert not document.can_apply(*swap(document, "Role", "Job"))


def test_only_the_chosen_cells_change(workbook, swap):
    document = open_document(workbook, ["text"])
    assert document.text == "A chairman\n\nThe chairman sat"
    data = document.render(swap(document, "chairman", "head"))
    sheet = openpyxl.load_workbook(io.BytesIO(data), rich_text=True)["Unit 1"]
    assert [cell.value for cell in sheet[4]] == [1, "A head", "A chairman"]
    assert (str(sheet["B5"].value), sheet["C5"].value) == ("The head sat", "=A4+A5")
    assert (sheet["B5"].value[1].text, sheet["B5"].value[1].font.b) == ("head", True)
    before, after = unzip(workbook), unzip(data)
    assert list(before) == list(after)
    assert {name for name in before if before[name] != after[name]} <= {SHEET, "xl/sharedStrings.xml"}
    assert document.render([]) == workbook.read_bytes()


def test_shared_inline_and_cached_strings_as_excel_writes_them(tmp_path, swap):
    parts = unzip(make_xlsx(tmp_path / "a.xlsx", {"S": [["x"]]}))
    formula = '<c r="D1" t="str"><f>A1</f><v>a man</v></c>'
    parts[SHEET] = (
        f'<worksheet {MAIN}><sheetData><row><c t="s"><v>0</v></c><c t="s"><v>0</v></c>'
        f'<c t="inlineStr"><is><t>one man</t></is></c>{formula}</row></sheetData></worksheet>'
    )
    link = b'<Relationship Id="s" Type="http://x/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
    parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(b"</Relationships>", link)
    parts["xl/sharedStrings.xml"] = f'<sst {MAIN} uniqueCount="1"><si><t>a man_x000D_</t><rPh><t>z</t></rPh></si></sst>'
    document = open_document(write_zip(tmp_path / "a.xlsx", parts))
    assert document.text == "a man\r\n\na man\r\n\none man"
    assert document.unassessed == ["1 text formula"]
    (tmp_path / "b.xlsx").write_bytes(document.render(swap(document, "man", "_x0041_ ")[1:]))
    assert open_document(tmp_path / "b.xlsx").text == "a man\r\n\na _x0041_ \r\n\none _x0041_ "
    assert formula.encode() in unzip(tmp_path / "b.xlsx")[SHEET]


def test_an_unknown_column_names_the_choices_of_every_sheet(workbook, refusal):
    assert refusal(workbook, ["body"]) == "no column named 'body'; the columns are: Id, Text, Note, Role, Pay"
