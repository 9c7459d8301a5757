"""An editor's work is never lost or hidden."""

import io
import shutil
import zipfile
from pathlib import Path

import docx
import pytest
from playwright.sync_api import expect

from bias_agent import BiasAgent
from bias_agent.retrieval import KnowledgeBase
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
    type_wording,
)
from tests.service.serving import FIREMAN, PLAIN, POLICEMAN

RESCUERS = "Rescuers must be ready at any hour."


@pytest.fixture
def second(page):
    """Another tab on the same review."""
    paste(page, f"{FIREMAN} {POLICEMAN}")
    expect_finding(page, "fireman")
    second = page.context.new_page()
    second.goto(page.url)
    expect_finding(second, "fireman")
    return second


def test_a_tab_that_is_behind_cannot_overwrite_wording(page, second):
    second.route("**/revision", lambda route: route.abort())
    reword(page, RESCUERS)
    expect_tally(page, 1, 2)
    press(second, "Accept")
    expect(second.locator("#alert")).to_contain_text("changed in another tab")
    expect_finding(second, "Rescuers")
    expect_tally(second, 1, 2)
    assert downloaded_text(second).startswith(RESCUERS)


def test_a_second_tab_follows_the_first_and_keeps_its_own_draft(page, second):
    press(second, "Next ›")
    expect_finding(second, "policeman")
    type_wording(second, "Half a thought")
    reword(page, RESCUERS)
    expect_tally(second, 1, 2)
    expect(second.locator("#text")).to_contain_text("Rescuers")
    expect(second.get_by_label("The whole sentence")).to_have_value("Half a thought")


def test_a_rejection_that_became_an_example_can_be_shown_again_after_a_restart(page, connect, engine):
    paste(page, FIREMAN)
    press(page, "Reject")
    expect_tally(page, 1, 1)
    press(page, "Download…")
    expect(page.locator("#remembered")).to_contain_text("Your rejections (1) are remembered")
    press(page, "Close")
    downloaded_text(page, "Naledi")
    restarted = BiasAgent()
    assert restarted.mode == "retrieval"
    page.goto(str(connect(restarted).base_url))
    paste(page, FIREMAN)
    expect(page.locator("#notices")).to_contain_text("Left out because you rejected it")
    expect_heading(page, "No new bias was found")
    press(page, "Show again")
    expect_finding(page, "firefighter")


def test_an_untouched_review_does_not_erase_another_s_rejection(page):
    paste(page, FIREMAN)
    expect_finding(page, "fireman")
    untouched = page.url
    start_again(page)
    paste(page, FIREMAN)
    press(page, "Reject")
    expect_tally(page, 1, 1)
    downloaded_text(page)
    page.goto(untouched)
    expect_tally(page, 0, 1)
    assert downloaded_text(page).startswith("A firefighter")
    start_again(page)
    paste(page, FIREMAN)
    expect(page.locator("#notices")).to_contain_text("Left out because you rejected it")


@pytest.fixture
def marked(page):
    paste(page, f"{PLAIN} The end has come.")
    page.locator("#text .sentence").last.click()
    press(page, "Mark it as biased")
    page.get_by_label("What is wrong").fill("Too gloomy.")
    press(page, "Mark it")
    reword(page, "The end is near.")
    expect_tally(page, 1, 1)
    page.locator("#text ins").click()
    expect_heading(page, "Marked by the editor")
    return page


def test_unmarking_withdraws_the_example(marked, agent):
    downloaded_text(marked, "Naledi")
    assert [example.rewrite for example in KnowledgeBase(agent.home).validated()] == ["The end is near."]
    press(marked, "Unmark")
    expect_heading(marked, "No finding is shown here")
    assert downloaded_text(marked).endswith("has come.")
    assert KnowledgeBase(agent.home).validated() == []


def test_undo_brings_back_an_unmarked_sentence_with_its_reason_and_wording(marked):
    marked.keyboard.press("r")
    expect_heading(marked, "No finding is shown here")
    marked.keyboard.press("u")
    expect(marked.locator("#finding")).to_contain_text("Too gloomy.")
    assert downloaded_text(marked).endswith("The end is near.")


def test_a_draft_survives_a_click_a_reload_and_another_decision(page):
    paste(page, f"{FIREMAN} {PLAIN} {POLICEMAN}")
    type_wording(page, "Half a thought")
    box = page.get_by_label("The whole sentence")
    page.locator("#text .sentence").nth(1).click()
    expect_heading(page, "No finding is shown here")
    press(page, "Download…")
    expect(page.locator("#undecided")).to_contain_text("typed but did not save is left out: 1 sentence")
    press(page, "Close")
    page.locator("#text mark").first.click()
    expect(box).to_have_value("Half a thought")
    page.reload()
    expect(box).to_have_value("Half a thought")
    press(page, "Accept")
    expect_finding(page, "policeman")
    press(page, "Undo")
    expect(box).to_have_value("Half a thought")
    box.press("Escape")
    expect(page.locator("#draft")).to_contain_text("Half a thought")
    press(page, "Discard")
    expect(page.locator("#draft")).to_be_hidden()


def test_undo_restores_wording_that_accept_replaced(page):
    paste(page, FIREMAN)
    reword(page, RESCUERS)
    page.locator("#text ins").click()
    press(page, "Accept")
    expect(page.locator("#text ins")).to_have_text("firefighter")
    press(page, "Undo")
    expect(page.locator("#text ins")).to_have_text("Rescuers")
    assert downloaded_text(page) == RESCUERS


@pytest.mark.parametrize(
    ("wording", "standing"),
    [("A nurse and a pilot must be brave.", "Reworded."), ("A fireman and a pilot must be brave.", "Rejected.")],
)
def test_a_rejected_finding_follows_wording_that_changes_its_words(page, wording, standing):
    paste(page, "A fireman and a policeman must be brave.")
    press(page, "Reject")
    expect(page.locator("#finding del").first).to_have_text("policeman")
    reword(page, wording)
    expect_heading(page, "Every finding is decided")
    page.locator("#chapters a").first.click()
    expect(page.locator("#actions b")).to_have_text(standing)
    assert downloaded_text(page) == wording


def test_rewording_markdown_shows_the_blank_and_keeps_the_markup(page):
    choose(page, {"a.md": b"A **fireman** needs a [helmet](h.md) and ______ boots for work."})
    expect_finding(page, "and ______ boots")
    reword(page, "A brave firefighter needs a helmet and ______ boots for 3 * 4 hours.")
    expect(page.locator("#text")).to_contain_text("______ boots")
    assert downloaded_text(page) == "A brave **firefighter** needs a [helmet](h.md) and ______ boots for 3 * 4 hours."


def test_rewording_beside_a_bold_word_in_word(page):
    made, content = docx.Document(), io.BytesIO()
    paragraph = made.add_paragraph("A ")
    paragraph.add_run("good").bold = True
    paragraph.add_run(" fireman must be ready.")
    made.save(content)
    choose(page, {"a.docx": content.getvalue()})
    reword(page, "Every good young rescuer must be ready.")
    expect_tally(page, 1, 1)
    [paragraph] = docx.Document(str(download(page).path())).paragraphs
    assert paragraph.text == "Every good young rescuer must be ready."
    assert [run.text for run in paragraph.runs if run.bold] == ["good"]


def cut_after_saving(route):
    route.fetch()
    route.abort()


def test_the_page_finds_out_that_a_decision_was_saved(page):
    paste(page, f"{FIREMAN} {POLICEMAN}")
    page.route("**/decisions", cut_after_saving, times=1)
    press(page, "Accept")
    expect_finding(page, "policeman")
    expect(page.locator("#alert")).to_be_hidden()
    press(page, "Undo")
    expect_tally(page, 0, 2)


def test_while_the_connection_stays_cut_the_page_does_not_guess(page):
    paste(page, FIREMAN)
    expect_finding(page, "fireman")
    page.route("**/v1/**", lambda route: cut_after_saving(route) if "decisions" in route.request.url else route.abort())
    press(page, "Accept")
    expect(page.locator("#alert")).to_contain_text("not known whether that was saved")
    page.unroute("**/v1/**")
    expect_tally(page, 1, 1)
    expect(page.locator("#actions")).to_contain_text("Accepted.")
    expect(page.locator("#alert")).to_be_hidden()


@pytest.mark.parametrize("checked_again", [False, True])
def test_a_review_of_the_first_release_opens_whole(page, agent, checked_again):
    shutil.copytree(Path(__file__).parents[1] / "v1-home", agent.home, dirs_exist_ok=True)
    page.reload()
    page.get_by_role("link", name="lesson.docx and 2 more").click()
    expect(page.locator("#notices")).to_contain_text("An earlier version checked this review")
    if checked_again:
        press(page, "Check again")
        expect(page.locator("#notices")).not_to_contain_text("An earlier version")
    expect_tally(page, 5, 6)
    for words, standing in (("policeman", "Reworded."), ("chairman", "Accepted."), ("Firemen", "Reworded.")):
        page.locator("#chapters a", has_text=words).click()
        expect(page.locator("#text .current")).to_contain_text(words)
        expect(page.locator("#actions b")).to_have_text(standing)
    page.locator("#chapters a", has_text="The end has come").click()
    expect_finding(page, "near")
    press(page, "Unmark")
    expect_tally(page, 4, 5)
    finished = zipfile.ZipFile(download(page, "Download finished documents").path())
    lesson = docx.Document(io.BytesIO(finished.read("lesson.docx")))
    assert [p.text for p in lesson.paragraphs][1:] == [FIREMAN, "All officers wear a uniform.", "The end has come."]
    seller = (
        "salesman" if checked_again else "salesperson"
    )  # Undecided, and in an exercise an edit is now only offered.
    assert finished.read("notes.md").decode() == f"**Rescuers** must be brave.\n\nA {seller} needs ______ pens.\n"
    examples = [example.text for example in KnowledgeBase(agent.home).validated()]
    assert POLICEMAN in examples and "The end has come." not in examples
