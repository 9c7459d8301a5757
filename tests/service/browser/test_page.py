"""A short lesson, from the upload to the download."""

from unittest.mock import Mock

import docx
from playwright.sync_api import expect

from bias_agent import BiasAgent
from bias_agent.errors import PackError
from bias_agent.service.app import create_app
from tests.service.browser.steps import choose, download, expect_finding, paste, press
from tests.service.serving import FIREMAN, PLAIN, POLICEMAN, SALESMAN, SETSWANA, running
from tests.support.documents import accept_all, make_docx, reject_all


def test_upload_reject_reword_reload_and_download(page, tmp_path):
    original = [FIREMAN, PLAIN, POLICEMAN, SALESMAN]
    make_docx(tmp_path / "in.docx", original)
    choose(page, {"Thutô.docx": (tmp_path / "in.docx").read_bytes()})
    expect(page.locator("#finding del")).to_have_text("fireman")
    expect(page.locator("#finding ins")).to_have_text("firefighter")
    expect(page.get_by_role("button", name="Accept")).to_be_in_viewport()
    page.get_by_role("button", name="Reject").dblclick(delay=150)
    expect_finding(page, "policeman")
    press(page, "Reword")
    page.get_by_label("The whole sentence").fill("All officers wear a uniform.")
    press(page, "Save wording")
    expect_finding(page, "salesman")

    page.reload()
    expect(page.locator("#tally")).to_have_text("2 of 3 findings decided")
    expect(page.locator("#text mark.reject")).to_have_text("fireman")
    press(page, "Download…")
    expect(page.locator("#undecided")).to_contain_text("1 finding not decided yet. The proposed change will be made")
    page.get_by_label("Your name").fill("Naledi")
    clean = download(page)
    decided = [FIREMAN, PLAIN, "All officers wear a uniform.", "A salesperson needs a good memory."]
    assert clean.suggested_filename == "Thutô.docx"
    assert [paragraph.text for paragraph in docx.Document(str(clean.path())).paragraphs] == decided
    expect(page.locator("#finished")).to_contain_text("under the name Naledi: 2 sentences")

    page.get_by_label("tracked changes").check()
    tracked = download(page).path()
    assert (accept_all(tracked), reject_all(tracked)) == (accept_all(clean.path()), accept_all(tmp_path / "in.docx"))
    assert download(page, "Review sheet").suggested_filename == "review.xlsx"
    assert "Thutô.docx" in download(page, "Audit report").path().read_text("utf-8")


def test_the_keyboard_alone_decides_undoes_and_marks(page):
    paste(page, f"🚒🚒 {FIREMAN} {POLICEMAN} {PLAIN}")
    expect(page.locator("#text mark")).to_have_text(["fireman", "policeman"])
    expect_finding(page, "fireman")
    keys = page.keyboard
    keys.press("a")
    expect_finding(page, "policeman")
    expect(page.locator("#finding h2")).to_be_focused()
    keys.press("p")
    expect(page.get_by_role("button", name="Accept")).to_have_attribute("aria-pressed", "true")
    keys.press("u")
    expect(page.locator("#spoken")).to_have_text("Undone. 0 of 2 findings decided.")
    keys.press("r")
    expect_finding(page, "policeman")
    keys.press("m")
    for key in ("End", "Tab", "Enter"):
        keys.press(key)
    expect(page.locator("#finding h2")).to_contain_text("Marked by the editor")
    keys.press("w")
    keys.press("ControlOrMeta+a")
    keys.type("A warm rain fell. 🌧")
    keys.press("Enter")
    expect(page.locator("#tally")).to_have_text("2 of 3 findings decided")
    assert download(page).path().read_text("utf-8") == (
        f"🚒🚒 {FIREMAN} Every police officer wears a uniform. A warm rain fell. 🌧"
    )


def test_rewording_settles_every_finding_in_the_sentence(page):
    paste(page, "A fireman and a policeman must be brave.")
    press(page, "Reword")
    expect(page.get_by_label("The whole sentence")).to_have_value("A firefighter and a police officer must be brave.")
    page.get_by_label("The whole sentence").fill("Rescuers must be brave.")
    press(page, "Save wording")
    expect(page.locator("#finding h2")).to_have_text("Every finding is decided")
    expect(page.locator("#text ins")).to_have_text("Rescuers")
    page.locator("#text ins").click()
    press(page, "Undo")
    expect(page.locator("#tally")).to_have_text("0 of 2 findings decided")


def test_filters_languages_glosses_and_a_long_text(page):
    paste(page, f"{FIREMAN}\n\n" + f"{PLAIN} " * 300 + f"\n\n{SETSWANA}")
    expect(page.locator("#page")).to_have_text("Part 1 of 4")
    expect(page.locator("#text .sentence")).to_have_count(100)
    page.locator("#filter-language").select_option(label="Setswana")
    expect(page.locator("#page")).to_have_text("Part 4 of 4")
    expect(page.locator("#text .current")).to_have_attribute("lang", "tn")
    expect(page.locator(".glosses")).to_contain_text("girl")
    page.locator("#filter-action").select_option(label="Rejected")
    expect(page.locator("#text mark")).to_have_count(0)
    press(page, "Show all findings")
    expect(page.locator("#position")).to_have_text("Finding 2 of 2")


def test_text_and_names_are_never_html(page):
    markup = '<img src="x" onerror="document.title=1"><b>bold</b>'
    choose(page, {"<i>a.txt": f"A fireman {markup} must be ready at any hour.".encode()})
    expect(page.locator("#text")).to_contain_text(markup)
    expect_finding(page, markup)
    expect(page.locator("#review img, #text b, #title i")).to_have_count(0)


def test_working_none_found_and_delete(page, gate, agent):
    paste(page, f"HOLD the rope with both hands. {PLAIN}")
    expect(page.get_by_role("button", name="Stop and delete")).to_be_visible()
    gate.open.set()
    expect(page.locator("#finding h2")).to_have_text("No bias was found")
    expect(page.locator("#mode")).to_have_text("Checking by rules Your text stays on this computer")
    page.get_by_role("link", name="All reviews").click()
    page.get_by_role("button", name="Delete Pasted text (HOLD").click()
    press(page, "Delete")
    expect(page.get_by_role("heading", name="Your reviews")).to_be_hidden()
    assert not list(agent.home.glob("jobs/*"))


def test_unchecked_text_is_never_called_clean(page):
    paste(page, "Die kinders speel elke middag saam in die groot tuin agter die skool.")
    expect(page.locator("#finding h2")).to_have_text("Nothing was checked")
    expect(page.locator("#text .tag")).to_have_text("not checked")


def test_errors_name_the_file_and_the_cause(page):
    choose(page, {"old.pages": b"x"})
    expect(page.locator("#alert")).to_contain_text("old.pages: ")
    choose(page, {"broken.docx": b"x"})
    expect(page.locator("#failures")).to_contain_text("broken.docx: ")
    press(page, "Delete this and start again")
    expect(page.get_by_role("button", name="Choose documents")).to_be_visible()


def test_a_failed_check_can_be_tried_again(page, agent):
    agent.stages.append(Mock(**{"run.side_effect": PackError("words.csv: the file is locked")}))
    paste(page, FIREMAN)
    expect(page.locator("#failures")).to_have_text("words.csv: the file is locked.")
    agent.stages.clear()
    press(page, "Try again")
    expect_finding(page, "fireman")


def test_a_finding_that_was_rejected_earlier_can_be_shown_again(page):
    paste(page, FIREMAN)
    press(page, "Reject")
    expect(page.locator("#finding h2")).to_have_text("Every finding is decided")
    assert download(page).path().read_text() == FIREMAN
    press(page, "Close")
    page.get_by_role("link", name="All reviews").click()
    paste(page, FIREMAN)
    expect(page.locator("#finding h2")).to_have_text("No new bias was found")
    press(page, "Show again")
    expect_finding(page, "firefighter")


def test_a_dropped_file_is_checked_and_a_lost_decision_is_not_shown_as_saved(tab, agent):
    with running(create_app(agent)) as url:
        tab.goto(url)
        expect(tab.locator("#drop")).to_be_visible()
        carried = tab.evaluate_handle(
            "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a.txt')); return d }", FIREMAN
        )
        tab.dispatch_event("#drop", "drop", {"dataTransfer": carried})
        expect_finding(tab, "fireman")
        tab.route("**/decisions", lambda route: route.abort())
        press(tab, "Accept")
        expect(tab.locator("#alert")).to_contain_text("this was not done")
        expect(tab.locator("#tally")).to_have_text("0 of 1 finding decided")


def test_it_asks_for_the_token_and_says_where_text_goes(tab, monkeypatch):
    monkeypatch.setenv("BIAS_AGENT_MODEL", "some-model")
    monkeypatch.setenv("OPENAI_BASE_URL", "https://models.invalid/v1")  # Only shown: no text is analysed here.
    with running(create_app(BiasAgent(mode="llm"), token="a-token-for-these-tests")) as url:
        tab.goto(url)
        tab.locator("#token").fill("wrong")
        press(tab, "Continue")
        expect(tab.get_by_text("That token is not right.")).to_be_visible()
        tab.locator("#token").fill("a-token-for-these-tests")
        press(tab, "Continue")
        expect(tab.locator("#mode")).to_contain_text("some-model Sentences are sent to models.invalid")
