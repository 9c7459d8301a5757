"""Text that a careless reader misses or cuts in two."""

import docx
import pytest

from bias_agent.formats import Change, open_document
from tests.support.documents import (
    accept_all,
    comments,
    make_docx,
    make_epub,
    paragraph,
    png,
    reject_all,
    run,
    unzip,
    write_zip,
)

DROP_CAP = '<w:pPr><w:framePr w:dropCap="drop" w:lines="3"/></w:pPr>'
DELETED_MARK = '<w:pPr><w:rPr><w:del w:id="1" w:author="A"/></w:rPr></w:pPr>'


def described(path, *paragraphs):
    document = docx.Document()
    document.add_picture(png())._inline.docPr.set("descr", "A fireman & his dog.")
    for text in paragraphs:
        document.add_paragraph(text)
    document.save(path)
    return open_document(path)


def alt_texts(tmp_path, data, path):
    (tmp_path / "b.docx").write_bytes(data)
    return docx.Document(tmp_path / "b.docx").element.xpath(f"{path}//wp:docPr/@descr")


def test_word_alt_text_is_read_last_and_edited(tmp_path, swap):
    document = described(tmp_path / "a.docx", "Look.")
    assert document.text == "Look.\n\nA fireman & his dog."
    assert document.locate(9).label == "description of picture 1"
    changes = swap(document, "fireman", "firefighter")
    assert alt_texts(tmp_path, document.render(changes, track=False), "") == ["A firefighter & his dog."]
    tracked = document.render(changes)
    assert alt_texts(tmp_path, tracked, "//w:del") == ["A fireman & his dog."]
    assert alt_texts(tmp_path, tracked, "//w:ins") == ["A firefighter & his dog."]
    assert comments(tracked) == ["In description of picture 1: “fireman” → “firefighter”\nWhy."]
    assert open_document(tmp_path / "b.docx").text == "Look.\n\nA firefighter & his dog."


def test_a_scan_with_alt_text_is_still_unchecked(tmp_path, opened):
    assert described(tmp_path / "a.docx").unchecked
    assert opened("a.html", '<img src="a.png" alt="Page one">').unchecked


@pytest.mark.parametrize("quote", ['"', "'"])
def test_html_alt_text_is_edited_within_its_quotes(tmp_path, opened, swap, quote):
    body = f'<p>Look.</p>\n<img title="alt=no" ALT = {quote}A &amp; B, a fireman{quote} src="fireman.png"/>'
    for document in (opened("a.html", body), open_document(make_epub(tmp_path / "a.epub", [body]))):
        assert document.text == "Look.\n\nA & B, a fireman"
        (copy := tmp_path / f"b{document.path.suffix}").write_bytes(
            document.render(swap(document, "fireman", '"x\'s"'))
        )
        assert open_document(copy).text == 'Look.\n\nA & B, a "x\'s"'


def test_alt_text_without_quotes_is_read_but_not_edited(opened, swap):
    document = opened("a.html", "<p>Look.<img alt=fireman>")
    assert not document.can_apply(*swap(document, "fireman", "fire officer"))


def test_a_deleted_paragraph_mark_joins_two_paragraphs(tmp_path, swap):
    path = make_docx(tmp_path / "a.docx", [paragraph(DELETED_MARK, "Mooki wa "), "monna o a thusa.", "Pula."])
    document = open_document(path)
    assert document.text == "Mooki wa monna o a thusa.\n\nPula."
    (tmp_path / "b.docx").write_bytes(document.render(swap(document, " wa monna", "")))
    assert open_document(tmp_path / "b.docx").text == "Mooki o a thusa.\n\nPula."


@pytest.mark.parametrize("track", [True, False])
@pytest.mark.parametrize(
    ("change", "left"),
    [
        ((0, 7, "Police officers"), ["P", "olice officers, run. We sit."]),
        ((0, 7, "Fire crews"), ["F", "ire crews, run. We sit."]),
        ((0, 0, "All "), ["A", "ll Firemen, run. We sit."]),
        ((0, 9, ""), ["r", "un. We sit."]),
        ((0, 13, ""), ["W", "e sit."]),
    ],
)
def test_a_drop_cap_is_part_of_its_word_and_stays_one_letter(tmp_path, change, left, track):
    path = make_docx(tmp_path / "a.docx", [paragraph(DROP_CAP, run("F", '<w:sz w:val="96"/>')), "iremen, run. We sit."])
    document = open_document(path)
    assert document.text == "Firemen, run. We sit."
    data = document.render([Change(*change)], track)
    assert accept_all(data) == left
    assert not track or reject_all(data) == accept_all(path)


def test_a_word_file_may_hold_a_very_long_attribute(tmp_path):
    parts = unzip(make_docx(tmp_path / "a.docx", ["A chairman."]))
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:p>", b'<w:p x="' + b"A" * 10_000_001 + b'">')
    assert open_document(write_zip(tmp_path / "b.docx", parts)).text == "A chairman."


def test_cdata_is_text(tmp_path, swap):
    document = open_document(make_epub(tmp_path / "a.epub", ["<p>The <![CDATA[R&amp;D\n chairman]]> sat.</p>"]))
    assert document.text == "The R&amp;D chairman sat."
    (tmp_path / "b.epub").write_bytes(document.render(swap(document, "chairman", "head & chair")))
    assert open_document(tmp_path / "b.epub").text == "The R&amp;D head & chair sat."


@pytest.mark.parametrize(
    "mark",
    [
        '<span epub:type="pagebreak" id="p7">7</span>',
        '<span role="doc-pagebreak" aria-label="7"/>',
        '<span class="pagenum"><a id="Page_7"></a>[Pg vii]</span>',
        '<a epub:type="pagebreak" id="p7"></a>',
    ],
)
def test_a_page_number_is_no_part_of_a_word_and_outlives_an_edit(tmp_path, swap, mark):
    document = open_document(make_epub(tmp_path / "a.epub", [f"<p>Mooki wa mon{mark}na o a thusa.</p>"]))
    assert document.text == "Mooki wa monna o a thusa."
    page = unzip(document.render(swap(document, " wa monna", "")))["OPS/ch 1.xhtml"].decode()
    assert f"Mooki{mark} o a thusa." in page


def test_words_in_a_page_mark_are_still_read(opened):
    assert "chairman" in opened("a.html", '<p><span class="pagenum">Every committee needs a chairman.</p>').text


def test_a_missing_page_is_named_and_the_rest_is_read(tmp_path, refusal):
    parts = unzip(make_epub(tmp_path / "a.epub", ["<p>One.</p>", "<p>Two.</p>"]))
    del parts["OPS/ch 1.xhtml"]
    document = open_document(write_zip(tmp_path / "b.epub", parts))
    assert (document.text, document.unassessed) == ("Two.", ["ch 1.xhtml, a page that is missing from the book"])
    del parts["OPS/ch 2.xhtml"]
    assert "is missing" in refusal(write_zip(tmp_path / "c.epub", parts))
