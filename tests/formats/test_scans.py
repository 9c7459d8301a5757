import pytest
from PIL import Image, ImageFilter
from pypdf import PdfReader

from bias_agent.errors import InputError
from bias_agent.formats import Mark, Ocr, open_document
from bias_agent.formats.pdf import scans
from tests.support.pdfs import at, scan

needs_ocr = pytest.mark.skipif(not Ocr.available(), reason="the extra ocr is not installed")
LINES = "Every committee needs a chairman, and all of its members must\ncome to each meeting."
TEXT = LINES.replace("\n", " ")


@needs_ocr
@pytest.mark.parametrize("degrees", [2, 90, 180])
def test_a_scan_is_read_whichever_way_it_lay(tmp_path, degrees):
    path = scan(
        tmp_path / "a.pdf", at(72, 60, LINES), spoil=lambda p: p.rotate(degrees, Image.BICUBIC, True, fillcolor=255)
    )
    document = open_document(path, ocr=Ocr())
    assert (document.text, document.scanned, document.unread) == (TEXT, [1], [])
    assert document.locate(0).label == "page 1 (read by OCR)"


@needs_ocr
def test_a_highlight_lies_on_the_scanned_word(tmp_path):
    document = open_document(scan(tmp_path / "a.pdf", at(72, 60, LINES)), ocr=Ocr())
    start = document.text.index("chairman")
    (tmp_path / "b.pdf").write_bytes(document.mark([Mark(start, start + 8, "Why.")]))
    [mark] = PdfReader(tmp_path / "b.pdf").pages[0]["/Annots"]
    assert list(mark.get_object()["/Rect"]) == pytest.approx([198, 78, 243, 92], abs=5)


@needs_ocr
def test_a_page_read_poorly_stays_unchecked(tmp_path):
    path = scan(tmp_path / "a.pdf", at(72, 60, LINES), spoil=lambda p: p.filter(ImageFilter.GaussianBlur(4)))
    document = open_document(path, ocr=Ocr())
    assert (document.text, document.unchecked, document.unread) == ("", True, [1])


@needs_ocr
def test_a_stopped_reading_goes_on_at_the_next_page(tmp_path, monkeypatch):
    path, read, real = scan(tmp_path / "a.pdf", at(72, 60, "We read."), at(72, 60, "They write.")), [], scans.read_page
    monkeypatch.setattr(scans, "read_page", lambda session, number: read.append(number) or real(session, number))

    def stop(_, done, pages):
        if (done, pages) == (1, 2):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        open_document(path, ocr=Ocr(tmp_path / "store", stop))
    assert open_document(path, ocr=Ocr(tmp_path / "store")).text == "We read.\n\nThey write."
    assert read == [1, 2]


def test_without_the_extra_the_message_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr("bias_agent.formats.ocr.find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'a\.pdf: OCR is not installed.*pip install "\.\[ocr\]"'):
        open_document(scan(tmp_path / "a.pdf", at(72, 60, LINES)), ocr=Ocr())
