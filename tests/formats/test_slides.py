import io

import pytest
from PIL import Image
from pptx import Presentation

from bias_agent.formats import Change, limits, open_document
from bias_agent.text.masks import mask
from bias_agent.text.outline import blocks_of
from tests.support.documents import unzip, write_zip


@pytest.fixture
def deck(tmp_path):
    presentation = Presentation()
    later = presentation.slides.add_slide(presentation.slide_layouts[6])
    later.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text_frame.text = "A chairman in a group."
    slide = presentation.slides.add_slide(presentation.slide_layouts[1])
    presentation.slides._sldIdLst.insert(0, presentation.slides._sldIdLst[1])
    slide.shapes.title.text = "Committees"
    body = slide.placeholders[1].text_frame
    for text, bold in (("Ask the ", False), ("chair", True), ("man", True), (" first.", False)):
        run = body.paragraphs[0].add_run()
        run.text, run.font.bold = text, bold
    body.add_paragraph().text = "Women cannot\vlead."
    link = body.add_paragraph()
    link.add_run().text = "Read "
    (run := link.add_run()).text = "our rules"
    run.hyperlink.address = "rules.html"
    table = slide.shapes.add_table(2, 2, 0, 0, 900, 900).table
    for cell, text in zip(table.iter_cells(), ("Post", "Task", "chairman", "Speaks"), strict=True):
        cell.text = text
    Image.new("L", (4, 4)).save(picture := io.BytesIO(), "PNG")
    slide.shapes.add_picture(picture, 0, 0)
    slide.shapes.add_picture(picture, 0, 0)._element.nvPicPr.cNvPr.set("descr", "The chairman & a cow")
    slide.notes_slide.notes_text_frame.text = "Name a chairman."
    presentation.save(tmp_path / "a.pptx")
    return open_document(tmp_path / "a.pptx")


def bullets(data):
    return Presentation(io.BytesIO(data)).slides[0].placeholders[1].text_frame.paragraphs


def test_every_text_is_read_in_the_order_of_the_show(deck, swap):
    assert [deck.locate(change.start).label for change in swap(deck, "chairman", "")] == [
        "slide 1",
        "slide 1, row 2, cell 1",
        "slide 1, picture description",
        "slide 1, notes",
        "slide 2",
    ]
    assert deck.unassessed == ["2 pictures"]
    assert "image.png" not in deck.text
    words = {deck.text[b.start : b.end]: b for b in blocks_of(deck.text, mask(deck.text))}
    assert words["Ask the chairman first."].lead is words["Committees"]
    assert words["Speaks"].lead is words["Task"]


def test_edits_keep_the_look_and_every_other_part(deck, swap, opened):
    data = deck.render(swap(deck, "chairman", "head"))
    assert [(run.text, run.font.bold) for run in bullets(data)[0].runs] == [
        ("Ask the ", False),
        ("head", True),
        (" first.", False),
    ]
    edited = opened("b.pptx", data)
    assert edited.text == deck.text.replace("chairman", "head")
    before, after = unzip(deck.path), unzip(edited.path)
    assert before.keys() == after.keys()
    assert sum(before[name] != after[name] for name in before) == 3
    assert deck.render([]) == deck.data


def test_a_deleted_sentence_leaves_no_empty_bullet(deck, swap):
    changes = swap(deck, "Women cannot\nlead.", "") + swap(deck, "Read our rules", "") + swap(deck, "Speaks", "")
    data = deck.render(changes)
    assert [paragraph.text for paragraph in bullets(data)] == ["Ask the chairman first."]
    cell = Presentation(io.BytesIO(data)).slides[0].shapes[2].table.cell(1, 1)
    assert [paragraph.text for paragraph in cell.text_frame.paragraphs] == [""]  # PowerPoint needs one.


def test_an_insertion_and_changes_that_meet(deck):
    at = deck.text.index("Ask")
    changes = [Change(at, at, "Do: "), Change(at, at + 3, "ask"), Change(at + 8, at + 8, "new ")]
    assert bullets(deck.render(changes))[0].text == "Do: ask the new chairman first."


def test_an_edit_may_not_cross_a_link_or_a_paragraph(deck, swap):
    assert deck.can_apply(*swap(deck, "our", "the"))
    assert not deck.can_apply(*swap(deck, "Read our", "See the"))
    assert not deck.can_apply(*swap(deck, "first.\n\nWomen", "x"))


def test_bad_decks(deck, refusal, monkeypatch, tmp_path):
    parts = {name: part for name, part in unzip(deck.path).items() if name != "ppt/slides/slide1.xml"}
    assert "slide1.xml is missing" in refusal(write_zip(tmp_path / "b.pptx", parts))
    (tmp_path / "b.pptx").write_bytes(deck.data[:500])
    assert refusal(tmp_path / "b.pptx").startswith("not a readable PPTX file")
    (tmp_path / "b.pptx").write_bytes(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"))
    assert "encrypted" in refusal(tmp_path / "b.pptx")
    monkeypatch.setattr(limits, "MAX_PAGES", 1)
    assert "limit of 1 slides" in refusal(deck.path)
