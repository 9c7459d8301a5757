"""Deleting a whole sentence leaves nothing of it behind, in any format."""

import json

import docx
import openpyxl
import pytest

from bias_agent.formats import Change, open_document
from tests.support.documents import (
    accept_all,
    comments,
    field,
    make_docx,
    make_epub,
    make_xlsx,
    paragraph,
    reject_all,
    run,
    unzip,
)
from tests.support.outline import sentence_spans


def without(document, track=True):
    """The file without its sentences that start with "Bad"."""
    changes = [Change(*span, "", "Why.") for span in sentence_spans(document.text, "Bad", "“Bad")]
    assert changes
    assert all(map(document.can_apply, changes))
    return document.render(changes, track)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Bad one. Two. Three.", "Two. Three."),
        ("One. Bad two.  Three.", "One. Three."),
        ("One. Bad two. Bad three.\n", "One.\n"),
        ("One is here. Bad two is\nwrapped. Three.", "One is here. Three."),
        ("One.\n\nBad one. Bad two.\n\nThree.\n", "One.\n\nThree.\n"),
        ("One.\r\n\r\nBad one.\r\n\r\nBad two.\r\n", "One.\r\n"),
        ("Bad one.\n\nTwo.", "Two."),
        ("Bad one.\n", ""),
        ("Title\n- One.\n- Bad two.\n- Bad three.\n- Four.\n", "Title\n- One.\n- Four.\n"),
        ("1. One.\n2. **Bad two.**\n\nEnd.", "1. One.\n\nEnd."),
        ("- Bad one. Two.", "- Two."),
        ("One.\n\n## Bad title\n\nTwo.", "One.\n\nTwo."),
        ("Bad title\n=====\n\nTwo.", "Two."),
        ("> Bad one.\n\nTwo.", "Two."),
        ("One. **Bad two.** Three.", "One. Three."),
        ("One. **Bad** [two](a.md). Three.", "One. Three."),
        ("**Bad one. Two.** Three.", "**Two.** Three."),
        ("**One. Bad two.** Three.", "**One.** Three."),
        ("**One. Bad** two. Three.", "**One.** Three."),
        ("Bad *one. Two* more.", "*Two* more."),
        ("“Bad one. Two.” Three.", "“Two.” Three."),
        ("“One. Bad two.” Three.", "“One.” Three."),
        ("One. Bad (two. Three.", "One. Three."),
        ("| A | B |\n|-|-|\n| Bad one. | Two. |", "| A | B |\n|-|-|\n|  | Two. |"),
        ("<ul>\n<li>Bad one.</li>\n<li>Two.</li>\n</ul>", "<ul>\n<li>Two.</li>\n</ul>"),
    ],
)
def test_markdown(opened, text, left):
    assert without(opened("a.md", text)).decode() == left


@pytest.mark.parametrize(
    ("body", "left"),
    [
        ("<p>One. Bad <b>two</b>. Three.</p>", "<p>One. Three.</p>"),
        ('<p>One. <a href="x">Bad</a> two&rsquo;s<br>end.</p>', "<p>One.</p>"),
        ("<p>One. <i>Bad two.</i> Three.</p>", "<p>One. Three.</p>"),
        ("<p><b>One. Bad</b> two.</p>", "<p><b>One.</b></p>"),
        ("<ul>\n  <li>Bad one.</li>\n  <li>Two.</li>\n</ul>", "<ul>\n  <li>Two.</li>\n</ul>"),
        ("<p>One.</p><ul><li><p>Bad one.</p></li> <li>Bad two.</li></ul>", "<p>One.</p>"),
        ("<ul><li>Bad one.<li>Two.</ul>", "<ul><li>Two.</ul>"),
        ('<p>Bad <img src="a.png"/> one.</p>', '<p><img src="a.png"/></p>'),
        ("<table><tr><td>Bad one.</td><td>Two.</td></tr></table>", "<table><tr><td></td><td>Two.</td></tr></table>"),
        ('<p>One. Bad <span role="doc-pagebreak">7</span>two.</p>', '<p>One.<span role="doc-pagebreak">7</span></p>'),
        ('<img alt="Bad one. Two."/>', '<img alt="Two."/>'),
    ],
)
def test_html_and_epub(tmp_path, opened, body, left):
    assert without(opened("a.html", body)).decode() == left
    book = without(open_document(make_epub(tmp_path / "a.epub", [body])))
    assert f"<body>{left}</body>" in unzip(book)["OPS/ch 1.xhtml"].decode()


def test_cells_and_strings(tmp_path, opened):
    texts, left = ["One. Bad two.", "Bad one.", "Bad one. Two."], ["One.", "", "Two."]
    assert json.loads(without(opened("a.json", json.dumps(texts)))) == left
    assert without(opened("a.csv", "a,b,c\n" + ",".join(texts))) == b'a,b,c\nOne.,"",Two.'
    (tmp_path / "b.xlsx").write_bytes(without(open_document(make_xlsx(tmp_path / "a.xlsx", {"S": [texts]}))))
    assert [cell.value or "" for cell in openpyxl.load_workbook(tmp_path / "b.xlsx").active[1]] == left


BULLET = '<w:pPr><w:pStyle w:val="ListBullet"/></w:pPr>'
LINK = f'<w:hyperlink w:anchor="a">{run("linked")}</w:hyperlink>'


@pytest.mark.parametrize("track", [True, False])
@pytest.mark.parametrize(
    ("paragraphs", "left"),
    [
        (["One. Bad two. Three.", "Four. Bad five. Bad six."], ["One. Three.", "Four."]),
        ([paragraph("One. Bad ", LINK, " two.")], ["One."]),
        ([paragraph("Bad, see ", field("REF a", "Table 1"), " now. Two.")], ["Two."]),
        (["-\tOne.", "-\tBad two.", "-\tThree."], ["-\tOne.", "-\tThree."]),
    ],
)
def test_word(tmp_path, paragraphs, left, track):
    path = make_docx(tmp_path / "a.docx", paragraphs)
    data = without(open_document(path), track)
    assert accept_all(data) == left
    assert b"<w:instrText" not in unzip(data)["word/document.xml"]
    if track:
        assert reject_all(data) == accept_all(path)
        assert set(comments(data)) == {"Why."}
    else:
        assert b"w:hyperlink" not in unzip(data)["word/document.xml"]


def test_an_emptied_word_item_goes_with_its_bullet(tmp_path):
    items = [paragraph(BULLET, text) for text in ("One.", "Bad two.", "Three.", "Bad four.")]
    document = open_document(make_docx(tmp_path / "a.docx", items))
    (tmp_path / "b.docx").write_bytes(without(document, track=False))
    assert [item.text for item in docx.Document(tmp_path / "b.docx").paragraphs] == ["One.", "Three."]
    (tmp_path / "c.docx").write_bytes(without(document))
    tracked = [item._p for item in docx.Document(tmp_path / "c.docx").paragraphs]
    assert [bool(item.xpath("w:pPr/w:rPr/w:del")) for item in tracked] == [False, True, False, False]
    # Word cannot delete the last paragraph mark, so that one only loses its bullet.
    assert tracked[3].xpath("w:pPr[w:pPrChange]/w:numPr/w:numId/@w:val") == ["0"]


def test_a_word_cell_keeps_its_paragraph(tmp_path):
    document = open_document(make_docx(tmp_path / "a.docx", table=[["Bad one.", "Two."]]))
    (tmp_path / "b.docx").write_bytes(without(document, track=False))
    assert [len(cell.paragraphs) for cell in docx.Document(tmp_path / "b.docx").tables[0].rows[0].cells] == [1, 1]


def test_a_footnote_goes_with_its_sentence(tmp_path):
    document = open_document(make_docx(tmp_path / "a.docx", ["One. Bad two."], footnote="A source."))
    assert accept_all(without(document, track=False)) == accept_all(without(document)) == ["One."]
    assert reject_all(without(document)) == ["One. Bad two.", "A source."]
    assert b"<w:footnoteReference" in unzip(without(document))["word/document.xml"].rpartition(b"<w:del ")[2]


def test_a_deletion_lets_the_next_sentence_be_edited(opened):
    document = opened("a.txt", "Bad one. Firemen run.")
    assert document.render([Change(0, 8, ""), Change(9, 16, "Firefighters")]) == b"Firefighters run."
