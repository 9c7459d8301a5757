"""An editor decides a sentence once: its row, its suggestions, and proposals that span several sentences."""

import json
import zipfile

import pytest
from lxml import etree
from openpyxl import load_workbook

from bias_agent import documents
from bias_agent.documents import Decision, Rejections, honour_rejections
from bias_agent.types import Edit, Suggestion
from tests.documents.helpers import CLAIM, FIREMAN, ORDINARY, fill, rows, word_text
from tests.support.documents import comments, make_docx

BOTH, QUESTION = "Women and men can lead a country.", "Who can lead a country?"
TWO = "The woman engineer calls a fireman."
CHAIN = "A guard locks his gate. He calls a fireman. He waits."
ACCEPT, REJECT, DELETE = (Decision(action=action) for action in ("accept", "reject", "delete"))


@pytest.fixture(autouse=True)
def remedies(agent, monkeypatch):
    """Fixed suggestions for CLAIM, and one finding for the pronouns of CHAIN."""
    plain = agent.engine.draft
    model = plain(FIREMAN).sentences[0].findings[0]

    def draft(text, language=None):
        drafted = plain(text, "en")
        for sentence in drafted.sentences:
            if sentence.text == CLAIM:
                sentence.findings[0].suggestions = [
                    Suggestion(sentence=words, strategy=strategy, made_by="test")
                    for words, strategy in ((BOTH, "both"), (QUESTION, "discuss"), ("", "delete"))
                ]
            if text.startswith(CHAIN, sentence.start):
                sentence.findings.append(model.model_copy(update=pronouns(sentence.start)))
        return drafted

    monkeypatch.setattr(type(agent), "analyze", lambda self, text: agent.engine.finish(draft(text)))
    monkeypatch.setattr(agent, "engine", Drafting(agent.engine, draft))


class Drafting:
    def __init__(self, engine, draft):
        self._engine, self.draft = engine, draft

    def __getattr__(self, name):
        return getattr(self._engine, name)


def pronouns(offset):
    swaps = {"his": "their", "He calls": "They call", "He waits": "They wait"}
    places = {old: offset + CHAIN.index(old) for old in swaps}
    edits = [
        Edit(start=at, end=at + len(old), replacement=swaps[old], made_by="template") for old, at in places.items()
    ]
    return {
        "span": "his", "start": edits[0].start, "end": edits[0].end, "rule_id": "pronoun", "proposal": edits,
        "sentence_start": offset, "sentence_end": offset + len(CHAIN),
    }  # fmt: skip


@pytest.fixture
def job_of(rewrite, books):
    def make(text):
        (books / "lesson.md").write_text(text, "utf-8")
        return rewrite()

    return make


def applied_text(sheet, out):
    assert not documents.apply(sheet, out).refused
    return (out / "lesson.md").read_text("utf-8")


def test_a_row_shows_the_heading_the_neighbours_and_the_suggestions(job_of):
    job = job_of(f"# Our **leaders**\n\n{ORDINARY} {CLAIM} We vote in May.\n")
    (row,) = rows(job.sheet)
    assert (row["Heading"], row["Around it"]) == ("Our leaders", f"{ORDINARY} […] We vote in May.")
    assert row["Suggestions"] == f"1. {BOTH}\n2. {QUESTION}\n3. Delete the sentence."
    (choices,) = load_workbook(job.sheet)["Review"].data_validations.dataValidation
    assert choices.formula1 == '"accept,reject,edit,delete,suggestion 1,suggestion 2,suggestion 3"'
    stored = json.loads((job.folder / "findings.jsonl").read_text("utf-8"))
    assert [suggestion["strategy"] for suggestion in stored["suggestions"]] == ["both", "discuss", "delete"]


@pytest.mark.parametrize(
    ("decision", "expected"), [("suggestion 1", f"{BOTH} "), (2, f"{QUESTION} "), ("Suggestion 3", ""), ("delete", "")]
)
def test_one_cell_picks_a_suggestion_or_deletes(job_of, tmp_path, decision, expected):
    sheet = job_of(f"{ORDINARY} {CLAIM} We vote.\n").sheet
    fill(sheet, {CLAIM: {"Decision": decision}})
    assert applied_text(sheet, tmp_path / "final") == f"{ORDINARY} {expected}We vote.\n"


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"Decision": "suggestion 4"}, "no suggestion 4"),
        ({"Decision": "suggestion 1", "Your wording": "All can."}, "clear the wording"),
        ({"Decision": "delete", "Your wording": "All can."}, "clear the wording"),
        ({"Decision": "suggestion 1", "Suggestions": "1. All can."}, "the Suggestions cell"),
    ],
)
def test_a_pick_that_would_lose_something_is_refused(job_of, tmp_path, cells, message):
    sheet = job_of(CLAIM).sheet
    fill(sheet, {CLAIM: cells})
    assert message in documents.apply(sheet, tmp_path / "final").refused[0].message


def test_word_shows_the_suggestions_and_tracks_a_deletion(rewrite, books, tmp_path):
    job = rewrite(make_docx(books / "a.docx", [f"{CLAIM} {ORDINARY}"]))
    (comment,) = comments(job.folder / "a.docx")
    assert f"Suggestion 1: {BOTH}" in comment and "Suggestion 3: Delete the sentence." in comment
    (finding,) = job.findings()
    assert job.decide({finding.id: Decision.of(finding.suggestions[2])}) == {finding.id: ""}
    assert not job.apply(tmp_path / "final", track=True).unresolved
    assert word_text(tmp_path / "final/a.docx", accept=True) == [ORDINARY]
    assert word_text(tmp_path / "final/a.docx", accept=False) == [f"{CLAIM} {ORDINARY}"]


def test_the_terminal_shows_the_suggestions(agent):
    from bias_agent.cli.findings import describe

    (block,) = describe(CLAIM, agent.analyze(CLAIM), str, notes=False)
    assert BOTH in block and "Suggestion 3: Delete the sentence." in block and "none is safe" not in block


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("accept", "The engineer calls a firefighter."),
        ("reject", TWO),
        ({"Your wording": "Call for help."}, "Call for help."),
    ],
)
def test_two_findings_share_a_row(job_of, agent, tmp_path, cells, expected):
    job = job_of(TWO)
    (row,) = rows(job.sheet)
    assert (row["Proposal"], len(row["ID"].split())) == ("The engineer calls a firefighter.", 2)
    fill(job.sheet, {TWO: cells})
    assert applied_text(job.sheet, tmp_path / "final") == expected
    assert len(Rejections(agent.home).read()) == 2 * (cells == "reject")


def test_an_exported_sheet_keeps_picks_and_mixed_decisions(job_of, tmp_path):
    job = job_of(f"{TWO} {CLAIM}")
    marker, title, claim = job.findings()
    job.decide({marker.id: REJECT, title.id: ACCEPT, claim.id: Decision.of(claim.suggestions[0])})
    (sheet := tmp_path / "sent.xlsx").write_bytes(job.export_sheet())
    assert [row["Decision"] for row in rows(sheet)] == ["reject", "accept", "suggestion 1"]
    assert applied_text(sheet, tmp_path / "final") == f"The woman engineer calls a firefighter. {BOTH}"


@pytest.mark.parametrize(
    ("chain", "title", "expected"),
    [
        (None, None, "A guard locks their gate. They call a firefighter. They wait."),
        (REJECT, None, "A guard locks his gate. He calls a firefighter. He waits."),
        (ACCEPT, REJECT, "A guard locks their gate. They call a fireman. They wait."),
        (None, DELETE, "A guard locks their gate. They wait."),
        (None, "He calls for help.", "A guard locks his gate. He calls for help. He waits."),
        (None, "They call for help.", "A guard locks their gate. They call for help. They wait."),
        (ACCEPT, "He calls a nurse.", "A guard locks their gate. They call a nurse. They wait."),
        ("Guards lock gates.", None, "Guards lock gates."),
        (DELETE, ACCEPT, ""),
    ],
)
def test_one_person_s_pronouns_change_together_or_not_at_all(job_of, tmp_path, chain, title, expected):
    job = job_of(CHAIN)
    decisions = [Decision(action="edit", wording=one) if isinstance(one, str) else one for one in (chain, title)]
    job.decide(dict(zip((finding.id for finding in job.findings()), decisions, strict=True)))
    (sheet := tmp_path / "sent.xlsx").write_bytes(job.export_sheet())
    assert applied_text(sheet, tmp_path / "final") == expected


def test_a_rejection_holds_for_all_of_a_person_s_pronouns(job_of, agent, tmp_path):
    job = job_of(CHAIN)
    job.decide({job.findings()[0].id: REJECT})
    job.apply(tmp_path / "final")
    honoured = honour_rejections(CHAIN, agent.analyze(CHAIN), Rejections(agent.home).read())
    assert honoured.suggested_rewrite == CHAIN.replace("fireman", "firefighter")


def test_every_run_of_text_in_the_sheet_keeps_its_spaces(job_of):
    job = job_of("<r> Women cannot woman engineer fireman </r>\n\n=A fireman woman engineer")
    with zipfile.ZipFile(job.sheet) as package:
        texts = list(etree.fromstring(package.read("xl/sharedStrings.xml")).iter("{*}t"))
        assert b"<f>" not in package.read("xl/worksheets/sheet1.xml")
    spaced = [text for text in texts if text.text != text.text.strip()]
    assert spaced and all(text.text.strip() and "preserve" in text.attrib.values() for text in spaced)
