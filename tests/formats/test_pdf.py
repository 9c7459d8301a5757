import zlib

import psutil
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import NameObject, StreamObject
from reportlab.lib.utils import ImageReader

from bias_agent.errors import InputError
from bias_agent.formats import Mark, limits, open_document
from tests.support.documents import make_pdf
from tests.support.pdfs import at, highlights, typeset


def test_wrapped_and_hyphenated_lines_become_sentences(tmp_path):
    lines = [
        "Our village",
        "Everyone in the village knows that the chair-",
        "man is a well-known cook, and that our friend",
        "Thabo is an engineer, who is just as well-",
        "known. She works with the i-",
        "CEO.",
        "1. Who cooks?",
    ]
    assert open_document(make_pdf(tmp_path / "a.pdf", ["\n".join(lines)])).text.split("\n\n") == [
        "Our village",
        "Everyone in the village knows that the chairman is a well-known cook, and that our friend Thabo is an "
        "engineer, who is just as well-known. She works with the i-CEO.",
        "1. Who cooks?",
    ]


def test_findings_are_placed_by_page_and_blank_pages_are_listed(tmp_path, swap):
    document = open_document(make_pdf(tmp_path / "a.pdf", ["One.", "", "", "The chairman.", ""]))
    [change] = swap(document, "chairman", "head")
    assert document.locate(change.start) == (4, 5, "page 4")
    assert [note.partition(":")[0] for note in document.unassessed] == ["pages 2–3", "page 5"]
    assert not (document.unchecked or document.writable or document.can_apply(change))
    assert document.render([]) == document.path.read_bytes()
    with pytest.raises(InputError, match="checked but not rewritten"):
        document.render([change])


def test_a_scan_is_unchecked(tmp_path):
    Image.new("RGB", (60, 80), "white").save(tmp_path / "scan.pdf")
    document = open_document(tmp_path / "scan.pdf")
    assert document.unchecked
    assert document.unassessed == ["page 1: no text (a scan or a picture)", "1 picture"]


def test_only_a_password_that_is_needed_to_open_the_file_stops_it(tmp_path, refusal):
    assert open_document(make_pdf(tmp_path / "a.pdf", ["One."], password="")).text == "One."
    assert "encrypted" in refusal(make_pdf(tmp_path / "a.pdf", ["One."], password="secret"))


@pytest.mark.parametrize("y", [830, 400])
def test_a_scanners_stamp_is_not_the_text_of_its_page(tmp_path, y):
    picture = ImageReader(Image.new("L", (60, 80), "white"))
    page = [lambda canvas: canvas.drawImage(picture, 0, 30, 595, 800), *at(400, y, "Scanned with a phone")]
    document = open_document(typeset(tmp_path / "a.pdf", at(72, 100, "We read."), page, [], page))
    assert (document.text, document.unread) == ("We read.", [2, 4])


def test_text_in_a_font_with_no_letters_is_unread(tmp_path):
    document = open_document(make_pdf(tmp_path / "a.pdf", ["One.", "\x03\x04\x05\x06\x07\x08\x0e\x0f" * 5]))
    assert (document.unread, document.unassessed) == ([2], ["page 2: text in a font that cannot be read"])


def marked(document, *words):
    path = document.path.with_name("marked.pdf")
    starts = [document.text.index(word) for word in words]
    path.write_bytes(
        document.mark(Mark(n, n + len(word), f"Ô, “{word}”") for n, word in zip(starts, words, strict=True))
    )
    return path


def test_a_highlight_covers_its_words_over_lines_and_pages(tmp_path):
    first = at(72, 700, "•") + at(90, 700, "A \ufb01ne  fireman and the chair-\nman of the board say that girls")
    document = open_document(typeset(tmp_path / "a.pdf", first, at(90, 100, "cannot count.")))
    assert highlights(marked(document, "fireman", "chairman", "girls cannot")) == [
        (1, "fireman", "Ô, “fireman”"),
        (1, "chair\x02 man", "Ô, “chairman”"),
        (1, "girls", "Ô, “girls cannot”"),
        (2, "cannot", "Ô, “girls cannot”"),
    ]
    assert document.mark([]) == document.data
    assert document.mark([Mark(2, 3, "Why.")]) == document.mark([Mark(2, 3, "Why.")])


@pytest.mark.parametrize("password", [None, ""])
def test_a_marked_copy_keeps_the_content_the_links_and_the_bookmarks(tmp_path, password):
    writer = PdfWriter(clone_from=make_pdf(tmp_path / "a.pdf", ["The chairman sat.", "Two."]))
    writer.add_annotation(0, Link(rect=(0, 0, 9, 9), target_page_index=1))
    writer.add_outline_item(title="Two", page_number=1)
    writer.pages[0].rotate(90)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(tmp_path / "a.pdf")
    path = marked(open_document(tmp_path / "a.pdf"), "chairman")
    before, after = PdfReader(tmp_path / "a.pdf"), PdfReader(path)
    assert [p.get_contents().get_data() for p in after.pages] == [p.get_contents().get_data() for p in before.pages]
    link, highlight = (one.get_object() for one in after.pages[0]["/Annots"])
    assert (link["/Subtype"], after.outline[0].title, after.is_encrypted) == ("/Link", "Two", password is not None)
    assert "/N" in highlight["/AP"]
    assert highlights(path) == [(1, "chairman", "Ô, “chairman”")]


def test_too_many_pages(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 2)
    assert "limit of 2 pages" in refusal(make_pdf(tmp_path / "a.pdf", ["One."] * 3))


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_PAGE_SECONDS", 0, "more than the limit of 0 seconds"),
        ("MAX_PDF_MEMORY", 150 * limits.MB, "limit of 150 MB"),
    ],
)
def test_a_page_that_takes_too_much_is_stopped(tmp_path, refusal, monkeypatch, limit, value, cause):
    writer, stream = PdfWriter(clone_from=make_pdf(tmp_path / "a.pdf", ["One."])), StreamObject()
    stream[NameObject("/Filter")] = NameObject("/FlateDecode")
    stream.set_data(zlib.compress(b"0 0 1 1 re f " * 3_000_000, 1))
    writer.pages[0][NameObject("/Contents")] = writer._add_object(stream)
    writer.write(tmp_path / "a.pdf")
    monkeypatch.setattr(limits, limit, value)
    others = set(psutil.Process().children())
    assert cause in refusal(tmp_path / "a.pdf")
    assert set(psutil.Process().children()) <= others
