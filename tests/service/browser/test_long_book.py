"""Finding one's way in a long book, and in a folder of them."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.service.browser.steps import (
    choose,
    download,
    downloaded_text,
    expect_finding,
    expect_heading,
    expect_tally,
    paste,
    press,
    reword,
    start_again,
)
from tests.service.serving import FIREMAN, PLAIN, POLICEMAN, SALESMAN

CHAIRMAN = "Every club needs a chairman."
FILLER = f"{PLAIN}\n\n" * 110
BOOK = (
    f"# Fires\n\n{FIREMAN}\n\n{FILLER}# Towns\n\n{POLICEMAN}\n\nThe café was shut.\n\n{FILLER}# Shops\n\n{SALESMAN}\n"
)


@pytest.fixture
def book(page):
    choose(page, {"book.md": BOOK.encode()})
    expect_finding(page, "fireman")
    return page


def test_the_list_by_chapter_and_the_search(book):
    expect(book.locator("#chapters summary")).to_have_text(["Fires0/1", "Towns0/1", "Shops0/1"])
    book.locator("#chapters").get_by_role("link", name="salesman").click()
    expect(book.locator("#text .current")).to_have_text(SALESMAN)
    book.keyboard.press("/")
    book.keyboard.type("UNIFORM")
    expect_finding(book, "policeman")
    expect(book.locator("#position")).to_have_text("Finding 1 of 1")
    book.get_by_label("Search").fill("cafe")
    book.locator("#matches").get_by_role("link", name="The café was shut.").click()
    expect(book.locator("#text .current")).to_have_text("The café was shut.")
    expect_tally(book, 0, 3)


def test_a_reload_a_filter_and_unmark_keep_the_place(book):
    press(book, "Next ›")
    expect_finding(book, "policeman")
    book.locator("#filter-action").select_option(label="Not decided")
    book.reload()
    expect_finding(book, "policeman")
    book.get_by_text("The café was shut.").click()
    press(book, "Mark it as biased")
    press(book, "Mark it")
    press(book, "Unmark")
    expect_heading(book, "No finding is shown here")
    expect(book.locator("#text .current")).to_have_text("The café was shut.")
    expect(book.locator("#filter-action")).to_have_value("none")
    press(book, "Next ›")
    expect_finding(book, "salesman")
    book.get_by_label("Previous part").click()
    expect(book.locator("#page")).to_have_text("Part 2 of 3")
    book.reload()
    expect_finding(book, "salesman")
    expect(book.locator("#page")).to_have_text("Part 2 of 3")


def test_keys_decide_after_a_filter_and_undo_goes_back_through_the_book(book):
    chosen = book.locator("#filter-action")
    chosen.focus()
    chosen.select_option(label="Not decided")
    expect(book.locator("#spoken")).to_have_text("3 findings shown.")
    book.keyboard.press("r")
    expect_finding(book, "policeman")
    book.keyboard.press("a")
    expect_finding(book, "salesman")
    book.reload()
    expect_finding(book, "salesman")
    for decided, words in ((1, "policeman"), (0, "fireman")):
        book.keyboard.press("u")
        expect_finding(book, words)
        expect_tally(book, decided, 3)
    expect(chosen).to_have_value("none")
    expect(book.get_by_role("button", name="Undo")).to_be_disabled()


def test_one_decision_and_one_undo_for_all_like_findings(page):
    paste(page, f"{CHAIRMAN}\n\n" * 41 + FIREMAN)
    reword(page, "Every club needs a leader.")
    page.get_by_label("all 40 of chairman").check()
    press(page, "Accept")
    expect_finding(page, "fireman")
    expect_tally(page, 41, 42)
    text = downloaded_text(page)
    assert (text.count("leader"), text.count("chairman")) == (1, 0)
    press(page, "Undo")
    expect_tally(page, 1, 42)


def test_the_card_belongs_to_the_document_and_the_name_is_remembered(page):
    choose(page, {"a.txt": FIREMAN.encode(), "b.txt": PLAIN.encode()})
    expect_finding(page, "fireman")
    page.get_by_label("Document", exact=True).select_option(label="b.txt")
    expect(page.locator("#text")).to_contain_text(PLAIN)
    page.keyboard.press("a")
    page.reload()
    expect_heading(page, "No findings in b.txt")
    expect_tally(page, 0, 1)
    press(page, "Download…")
    page.get_by_label("Your name").fill("Naledi")
    page.reload()
    press(page, "Download…")
    expect(page.get_by_label("Your name")).to_have_value("Naledi")


@pytest.mark.parametrize("way", ["dropped", "chosen"])
def test_a_folder_keeps_its_tree_and_names_what_is_left_out(page, tmp_path, way):
    long = "n" * 230 + ".txt"
    kept = ["grade-3/reader.txt", "grade-5/reader.txt"]
    for name in (*kept, "grade-5/song.mp3", ".draft.txt", f"grade-3/{long}"):
        (path := tmp_path / "Readers" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(FIREMAN)
    expect(page.locator("#drop")).to_be_visible()
    if way == "chosen":
        page.locator("#folder").set_input_files(tmp_path / "Readers")
    else:
        session = page.context.new_cdp_session(page)
        carried = {"items": [], "files": [str(tmp_path / "Readers")], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 400, "y": 330, "data": carried})
    expect(page.locator("#title")).to_have_text("Readers")
    expect(page.locator("#document option")).to_have_text(kept)
    expect(page.locator("#notes summary")).to_contain_text("3 files left out")
    expect(page.locator("#notes li")).to_contain_text([".draft.txt: hidden", "song.mp3", "nnn.txt: the name is longer"])
    finished = download(page, "Download finished documents")
    assert finished.suggested_filename == "Readers (finished).zip"
    assert zipfile.ZipFile(finished.path()).namelist() == [f"Readers/{name}" for name in kept]
    press(page, "Close")
    start_again(page)
    expect(page.locator("#jobs a")).to_have_text("Readers")
