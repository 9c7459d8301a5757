import pytest
from PIL import Image

from bias_agent.errors import InputError
from bias_agent.formats import open_document
from tests.support.documents import make_pdf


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
