import shutil
from pathlib import Path

import docx
import pytest
from openpyxl import Workbook, load_workbook

from bias_agent import documents
from bias_agent.documents.sheet import DATA_SHEET
from bias_agent.errors import InputError
from bias_agent.retrieval import KnowledgeBase
from tests.documents.helpers import (
    CLAIM,
    ENGINEER,
    FIREFIGHTER,
    FIREMAN,
    FIXED_ENGINEER,
    LESSON,
    ORDINARY,
    REWRITTEN,
    SPEECH,
    fill,
    needs_office,
    office,
    rows,
)  # fmt: skip

WORDING = "Anyone can lead a country."
DECISIONS = {FIREMAN: "reject", CLAIM: {"Decision": "edit", "Your wording": WORDING}, SPEECH: " Accept "}
DECIDED = LESSON.replace(ENGINEER, FIXED_ENGINEER).replace(CLAIM, WORDING).replace("a man", "a person")


@pytest.fixture
def final(tmp_path):
    return tmp_path / "final"


def lesson(folder):
    return (folder / "lesson.md").read_text("utf-8")


def change(sheet, action):
    book = load_workbook(sheet)
    action(book)
    book.save(sheet)


def test_a_blank_sheet_gives_the_rewritten_copy(rewrite, final):
    applied = documents.apply(rewrite().sheet, final)
    assert lesson(final) == REWRITTEN
    assert (applied.decided, applied.applied_blank) == ({"blank": 4}, 2)
    assert [finding.sentence for finding in applied.unresolved] == [CLAIM, SPEECH]


def test_decisions_survive_sorting_filtering_and_moved_columns(rewrite, final):
    def rearrange(book):
        sheet = book["Review"]
        header, *others = list(sheet.values)
        sheet.delete_rows(1, sheet.max_row)
        for row in [("Checked by Lerato",), header, *reversed(others), ()]:
            sheet.append(["mine", *reversed(row)])
        sheet.row_dimensions[3].hidden = True
        sheet.title = "Mine"

    sheet = rewrite().sheet
    fill(sheet, DECISIONS)
    change(sheet, rearrange)
    applied = documents.apply(sheet, final)
    assert lesson(final) == DECIDED
    assert not applied.refused and not applied.warnings and not applied.unresolved


@needs_office
def test_a_sheet_saved_by_libreoffice_in_another_folder(rewrite, books, final, tmp_path):
    (books / "long.txt").write_text(f"A fireman must type _x000D_  twice.\n\n{f'{ENGINEER} ' * 60}")
    sheet = rewrite().sheet
    assert load_workbook(sheet)[DATA_SHEET].max_row > 1
    fill(sheet, DECISIONS)
    office("xlsx", [sheet], tmp_path / "mail/inbox")
    assert not documents.apply(tmp_path / "mail/inbox/review.xlsx", final).refused
    assert lesson(final) == DECIDED


def test_the_output_may_move_with_its_sources_or_without(rewrite, books, final, tmp_path):
    fill(rewrite().sheet, DECISIONS)
    (tmp_path / "moved").mkdir()
    for name in ("books", "out"):
        shutil.move(tmp_path / name, tmp_path / "moved" / name)
    sheet = tmp_path / "moved/out/review.xlsx"
    documents.apply(sheet, final)
    assert lesson(final) == DECIDED
    shutil.move(tmp_path / "moved/books", tmp_path / "elsewhere")
    assert "--sources" in documents.apply(sheet, final).refused[0].message
    assert documents.apply(sheet, final, sources=tmp_path / "elsewhere").written == ["lesson.md"]


def test_a_changed_source_is_refused_by_name_and_the_rest_finish(cli, rewrite, books, final):
    (books / "other.txt").write_text(FIREMAN)
    sheet = rewrite().sheet
    (books / "lesson.md").write_text(f"New. {LESSON}", "utf-8")
    code, printed = cli("apply", sheet, "-o", final)
    assert code == 2 and "lesson.md: the file has changed" in printed
    assert (final / "other.txt").read_text() == FIREFIGHTER and not (final / "lesson.md").exists()


def test_wording_without_a_decision_is_an_edit(rewrite, final):
    sheet = rewrite().sheet
    fill(sheet, {CLAIM: {"Your wording": WORDING}})
    assert "row 4: wording without a decision" in documents.apply(sheet, final).warnings[0]
    assert WORDING in lesson(final)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"Decision": "maybe"}, "unknown decision 'maybe'"),
        ({"Decision": "edit"}, "there is no wording"),
        ({"Decision": "reject", "Your wording": WORDING}, "choose edit or clear the wording"),
        ({"Decision": "accept", "Your wording": WORDING}, "choose edit or clear the wording"),
        ({"Decision": "accept", "Proposal": WORDING}, "the Proposal cell"),
        ({"Sentence": WORDING}, "the Sentence cell"),
        ({"Decision": "reject", "ID": None}, "not one of this sheet's findings"),
    ],
)
def test_nothing_typed_is_lost_silently(rewrite, final, cells, message):
    sheet = rewrite().sheet
    fill(sheet, {FIREMAN: cells})
    applied = documents.apply(sheet, final)
    assert [(p.file, "row 2" in p.message, message in p.message) for p in applied.refused] == [
        ("lesson.md", True, True)
    ]
    assert applied.written == []


def test_wording_keeps_the_formatting_of_the_other_words(rewrite, books, final):
    document = docx.Document()
    paragraph = document.add_paragraph("Women cannot lead a ")
    paragraph.add_run("country").bold = True
    paragraph.add_run(".")
    document.save(books / "book.docx")
    sheet = rewrite(books / "book.docx").sheet
    fill(sheet, {CLAIM: DECISIONS[CLAIM]})
    documents.apply(sheet, final)
    (paragraph,) = docx.Document(final / "book.docx").paragraphs
    assert paragraph.text == WORDING and [run.text for run in paragraph.runs if run.bold] == ["country"]


def test_a_rerun_never_overwrites_decisions_and_carries_them_over(rewrite, books, final):
    sheet = rewrite().sheet
    fill(sheet, DECISIONS)
    saved = sheet.read_bytes()
    assert rewrite().sheet == sheet
    (books / "lesson.md").write_text(f"{ORDINARY}\n\n{LESSON}", "utf-8")
    for _ in range(2):
        job = rewrite()
        assert job.sheet.name == "review-2.xlsx" and sheet.read_bytes() == saved
    documents.apply(job.sheet, final)
    assert lesson(final) == f"{ORDINARY}\n\n{DECIDED}"


def test_a_rerun_leaves_a_sheet_that_it_cannot_read(rewrite):
    sheet = rewrite().sheet
    sheet.write_bytes(b"saved with a password")
    assert rewrite().sheet.name == "review-2.xlsx" and sheet.read_bytes() == b"saved with a password"


def test_rejections_are_remembered_listed_and_undone(cli, rewrite, agent, final, tmp_path):
    sheet = rewrite().sheet
    fill(sheet, {FIREMAN: "reject"})
    documents.apply(sheet, final)
    job = rewrite(out=tmp_path / "again")
    assert FIREMAN in lesson(job.folder) and FIREMAN not in [row["Sentence"] for row in rows(job.sheet)]

    known = documents.Rejections(agent.home).read()
    text = "A **fireman** must be ready\nat night."
    honoured = documents.honour_rejections(text, agent.analyze(text), known)
    assert (honoured.status, honoured.detected_bias, honoured.suggested_rewrite) == ("clean", False, text)
    text = "A fireman must be fit."
    assert documents.honour_rejections(text, agent.analyze(text), known).status == "rewritten"

    (earlier,) = rows(job.sheet, "Rejected earlier")
    undo = earlier["To undo, run"].split()[1:]
    assert undo[-1] in cli("rejections")[1] and undo[-1] in job.report.read_text("utf-8")
    assert [cli(*undo)[0], cli(*undo)[0]] == [0, 2]
    assert lesson(rewrite(out=tmp_path / "again").folder) == REWRITTEN


@pytest.mark.parametrize("second_thought", ["accept", ""])
def test_changing_the_decision_takes_a_rejection_back(rewrite, agent, final, second_thought):
    sheet = rewrite().sheet
    for decision, remembered in (("reject", 1), (second_thought, 0)):
        fill(sheet, {FIREMAN: decision})
        documents.apply(sheet, final)
        assert len(documents.Rejections(agent.home).read()) == remembered


def test_only_a_named_reviewer_s_decisions_enter_the_knowledge_base(cli, rewrite, agent, final):
    sheet = rewrite().sheet
    fill(sheet, DECISIONS)
    cli("apply", sheet, "-o", final)
    assert not KnowledgeBase(agent.home).has_user_examples()
    assert cli("apply", sheet, "-o", final, "--reviewer", "Lerato")[0] == 0
    assert {(e.text, e.biased, e.rewrite, e.validated_by) for e in KnowledgeBase(agent.home).validated()} == {
        (FIREMAN, False, None, "Lerato"),
        (CLAIM, True, WORDING, "Lerato"),
        (SPEECH, True, SPEECH.replace("a man", "a person"), "Lerato"),
    }


def replace_in_data(old, new):
    def action(book):
        cell = book[DATA_SHEET]["A1"]
        cell.value = cell.value.replace(old, new, 1)

    return action


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (replace_in_data('"version": 1', '"version": 2'), "format version 2 is not known"),
        (replace_in_data('"name": "lesson.md"', '"name": "../lesson.md"'), "not a name inside the output folder"),
        (replace_in_data("{", ""), "damaged"),
        (lambda book: book["Review"].delete_cols(15), "no sheet has the headings"),
    ],
)
def test_a_damaged_or_newer_sheet_is_refused(rewrite, final, damage, message):
    sheet = rewrite().sheet
    change(sheet, damage)
    with pytest.raises(InputError, match=message):
        documents.apply(sheet, final)


def test_other_files_are_not_taken_for_a_sheet(books, final, tmp_path):
    Workbook().save(tmp_path / "marks.xlsx")
    for path, message in [
        ("marks.xlsx", "not a review sheet"),
        ("books/lesson.md", "not a readable"),
        ("no", "cannot read"),
    ]:
        with pytest.raises(InputError, match=message):
            documents.apply(tmp_path / path, final)


def test_version_1_files_still_open(tmp_path, final):
    kept = Path(shutil.copytree(Path(__file__).parent / "v1", tmp_path / "v1"))
    assert not documents.apply(kept / "job/review.xlsx", final).refused
    assert lesson(final) == DECIDED
    job = documents.Job.open(kept / "job")
    assert [decision.action for decision in job.decisions().values()] == ["reject", "edit", "accept"]
    assert [rejection.words for rejection in documents.Rejections(kept).read().values()] == ["fireman"]
    lines = (kept / "job/findings.jsonl").read_text("utf-8").splitlines()
    assert [documents.Finding.model_validate_json(line) for line in lines] == job.findings()
