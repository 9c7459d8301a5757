"""Suggestions, the cast, rebalancing, editions and PDFs on the page."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from bias_agent import formats
from tests.service.browser.steps import (
    choose,
    download,
    downloaded_text,
    expect_finding,
    expect_heading,
    expect_tally,
    paste,
    press,
    start_again,
)
from tests.service.serving import FIREMAN, PLAIN, POLICEMAN, SALESMAN
from tests.support.documents import make_pdf


def test_a_suggestion_is_picked_with_one_key_and_a_sentence_deleted_with_another(page):
    paste(page, f"Women cannot lead. {PLAIN} {FIREMAN}")
    suggestion = page.locator(".remedies span").first.inner_text()
    page.keyboard.press("1")
    expect_finding(page, "fireman")
    page.keyboard.press("d")
    expect_heading(page, "Every finding is decided")
    assert downloaded_text(page) == f"{suggestion} {PLAIN}" and "cannot" not in suggestion
    press(page, "Undo")
    expect_tally(page, 1, 2)


def test_the_report_follows_the_decisions_and_names_no_path(page, agent):
    choose(page, {"a.txt": f"{FIREMAN} {POLICEMAN}".encode(), "song.mp3": b"x"})
    press(page, "Reject")
    expect_finding(page, "policeman")
    press(page, "Reject")
    expect_tally(page, 2, 2)
    report = download(page, "Audit report").path().read_text("utf-8")
    assert str(agent.home) not in report
    page = page.context.new_page()
    page.set_content(report)
    for words in ("0 rewritten", "2 rejected", "incomplete", "song.mp3"):
        expect(page.locator("body")).to_contain_text(words)


def test_correcting_the_cast_changes_the_counts_and_keeps_the_decisions(page):
    paste(page, f"Kagiso cooked the porridge. Then Kagiso swept the yard. {FIREMAN}")
    press(page, "Reject")
    expect_tally(page, 1, 1)
    press(page, "Balance…")
    gender = page.get_by_label("Gender of Kagiso")
    expect(gender).to_have_value("unknown")
    gender.select_option("male")
    press(page, "Save and count again")
    expect(page.locator("#cast")).to_contain_text("Corrected by you")
    expect(page.locator("#answers")).to_contain_text(" male")
    assert "Kagiso,male" in download(page, "cast.csv").path().read_text("utf-8-sig")
    press(page, "Close")
    expect_tally(page, 1, 1)


def test_rebalancing_is_proposed_and_accepted_item_by_item(page):
    sums = [f"{n}. A man buys {n + 2} eggs. He sells 2 of them. How many does he have left?" for n in range(1, 7)]
    paste(page, "\n\n".join(sums))
    press(page, "Balance…")
    press(page, "Propose a better balance")
    expect_heading(page, "Rebalancing")
    expect(page.locator("#text .current")).to_have_count(3)
    press(page, "Accept")
    expect_tally(page, 1, 3)
    text = downloaded_text(page)
    assert (text.count("A woman buys"), text.count("She sells 2"), text.count("does she have")) == (1, 1, 1)


def test_comparing_editions(page):
    choose(page, {"first.txt": f"{FIREMAN} {POLICEMAN}".encode()})
    expect_finding(page, "fireman")
    start_again(page)
    choose(page, {"second.md": f"A firefighter must be ready at any hour. {SALESMAN}\n\n{POLICEMAN}".encode()})
    press(page, "Compare…")
    press(page, "Compare")
    expect(page.locator("#changes")).to_contain_text("Fixed: 1. Remaining: 1. New: 1.")
    assert "fixed" in download(page, "Download as a table").path().read_text("utf-8-sig")
    press(page, "Remains")
    expect_finding(page, "policeman")


def test_a_pdf_comes_back_with_what_was_upheld_marked(page, tmp_path):
    def highlights(saved):
        marks = PdfReader(io.BytesIO(saved.path().read_bytes())).pages[0]["/Annots"]
        return sum(mark.get_object()["/Subtype"] == "/Highlight" for mark in marks)

    make_pdf(tmp_path / "a.pdf", [f"{FIREMAN}\n{POLICEMAN}"])
    choose(page, {"a.pdf": (tmp_path / "a.pdf").read_bytes()})
    expect(page.locator("#actions")).to_contain_text("What you uphold is marked in a copy")
    press(page, "Accept")
    expect_tally(page, 1, 2)
    assert (highlights(download(page)), highlights(download(page, "Marked PDF"))) == (1, 2)


@pytest.mark.skipif(not formats.Ocr.available(), reason="the extra ocr is not installed")
def test_a_scan_is_read_on_request(page, tmp_path):
    import pypdfium2

    make_pdf(tmp_path / "a.pdf", [FIREMAN])
    pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].render(scale=2).to_pil().save(tmp_path / "scan.pdf", resolution=144)
    choose(page, {"scan.pdf": (tmp_path / "scan.pdf").read_bytes()})
    expect_heading(page, "Nothing was checked")
    press(page, "Read the scans")
    expect(page.locator("#finding .where")).to_contain_text("read by OCR", timeout=300_000)
    expect_finding(page, "fireman")
