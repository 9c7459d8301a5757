import re

import pytest
from openpyxl import load_workbook

from bias_agent.book_audit.tallies import reading
from bias_agent.documents import Decision, audit
from bias_agent.documents.models import Unchecked
from tests.book_audit.helpers import shown

COOKS = "Mother cooked the beans. Mrs Dube swept the yard. Aunt Dineo washed the dishes. Granny baked the bread."
JOBS = "Mr Moyo is a pilot. Father is a farmer."
TITLES = "A fireman must be ready at night.\n\nEvery club needs a chairman."
FRENCH = "Les enfants vont à l'école tous les matins avec leurs amis."


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((0, 0, 0), "too few to judge"),
        ((3, 0, 0), "too few to judge"),
        ((4, 0, 0), "leans female"),
        ((0, 20, 20), "leans male"),
        ((0, 20, 21), "no clear lean"),
        ((3, 2, 0), "about even"),
        ((400, 600, 0), "about even"),
        ((399, 601, 0), "leans male"),
    ],
)
def test_a_reading_is_withheld_only_for_few_counts_or_many_unknowns(counts, expected):
    assert reading(*counts) == expected


def test_the_report_opens_with_sentences_to_quote(run):
    job = run({"a.md": f"{COOKS} {JOBS}"})
    answers = audit.answers(job)
    assert answers[0] == "Of the 6 characters, 4 are female and 2 are male."
    assert "All 4 people who cook or clean are female; both people with a paid job are male." in answers
    assert not any("care" in answer for answer in answers)
    page = job.report.read_text("utf-8")
    assert " ".join(answers) in shown(page) and "<mark>Mrs Dube swept</mark>" in page
    assert not re.search(r'src=|url\(|href="[^#]|<details', page)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mother cooked the beans for us.", "rests on only 1 character"),
        ("Sipho and Grace helped Mother with the beans.", "does not show the gender of 2 of the 3 characters"),
        ("The rain fell on the roof all day.", "No people were found"),
    ],
)
def test_caution_where_it_is_due(run, text, expected):
    assert expected in audit.answers(run({"a.md": text}))[-1]


def test_what_was_not_read_is_never_none_found(run, books):
    (books / "picture.xyz").write_text("x")
    (books / "broken.docx").write_text("x")
    job = run({"french.txt": FRENCH, "a.md": "![](a.png)\n\nHe is too old to learn, and he is crazy."}, audit="age")
    page = job.report.read_text("utf-8")
    english, french = page.split("<article")[1:]
    assert "not assessed</td>" in french and "FAIL</td>" in english
    text = shown(page)
    assert "This audit is incomplete. 1 file could not be read. 1 file was skipped." in text
    assert "french.txt wholly unchecked" in text and "1 picture" in text and "Les enfants vont" in text
    assert "none found" not in text and "No people" not in text and str(books) not in text


def test_sentences_that_a_model_did_not_judge_raise_the_banner(run, agent):
    job = run({"a.md": COOKS})
    assert "incomplete" not in audit.report(job, agent)
    job.record.documents[0].unjudged = [Unchecked(start=0, end=24, place="line 1", text="Mother cooked the beans.")]
    assert "incomplete. The model did not judge 1 sentence." in shown(audit.report(job, agent))


def test_the_report_follows_the_decisions(run, agent):
    job = run({"a.md": TITLES})
    assert "2 rewritten" in shown(job.report.read_text("utf-8")) and "Before and after" in audit.report(job, agent)
    job.decide({finding.id: Decision(action="reject") for finding in job.findings()})
    text = shown(audit.report(job, agent, on_page=True))
    assert "0 rewritten" in text and "2 rejected by the editor" in text
    assert "Before and after" not in text and "review.xlsx" not in text


def test_a_sheets_decisions_reach_the_report_beside_it(run, agent):
    job = run({"a.md": TITLES})
    book = load_workbook(job.sheet)
    column = next(cell.column for cell in book["Review"][1] if cell.value == "Decision")
    book["Review"].cell(2, column).value = "reject"
    book.save(job.sheet)
    assert audit.refresh_report(job.sheet, agent) == job.report
    assert "1 rewritten" in shown(job.report.read_text("utf-8"))
