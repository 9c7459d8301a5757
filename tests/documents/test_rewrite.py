import codecs
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import docx
import pytest
from openpyxl import load_workbook
from pypdf import PdfWriter

from bias_agent import documents
from bias_agent.documents.folder import open_folder
from bias_agent.errors import InputError
from bias_agent.formats import open_document
from tests.documents.helpers import (
    CLAIM,
    ENGINEER,
    FIREFIGHTER,
    FIREMAN,
    LESSON,
    ORDINARY,
    REWRITTEN,
    SAMPLES,
    SPEECH,
    files_in,
    needs_office,
    office,
    rows,
    word_text,
)  # fmt: skip


def test_writes_the_copy_the_sheet_and_the_findings(rewrite, books):
    job = rewrite()
    assert (job.folder / "lesson.md").read_text("utf-8") == REWRITTEN
    assert (books / "lesson.md").read_text("utf-8") == LESSON
    assert [(r["Place"], r["Sentence"], r["Level"], r["If left blank"]) for r in rows(job.sheet)] == [
        ("line 1", FIREMAN, "bias", "change is made"),
        ("line 3", ENGINEER, "bias", "change is made"),
        ("line 5", CLAIM, "bias", "text stays"),
        ("line 7", SPEECH, "review", "text stays"),
    ]
    first = json.loads((job.folder / "findings.jsonl").read_text("utf-8").splitlines()[0])
    assert (first["version"], first["file"], first["proposed"]) == (1, "lesson.md", FIREFIGHTER)


def test_notes_go_to_the_audit_and_not_to_the_sheet(rewrite, books):
    (books / "lesson.md").write_text("The man said that the road was closed yesterday.")
    job = rewrite()
    assert [finding.level for finding in job.record.findings] == ["note"]
    assert rows(job.sheet) == []
    assert "<mark>The man said</mark>" in job.report.read_text("utf-8")


def test_the_samples_word_files_have_tracked_changes(shipped, tmp_path):
    tracked = documents.rewrite(SAMPLES / "curriculum", tmp_path / "tracked", agent=shipped)
    clean = documents.rewrite(SAMPLES / "curriculum", tmp_path / "clean", agent=shipped, accept_all=True)
    assert {code for d in tracked.record.documents for code in d.languages} == {"en", "tn", "zu", "nd", "nr"}
    for name in ("grade-3/setswana-reader.docx", "grade-5/life-skills.docx"):
        source = SAMPLES / "curriculum" / name
        assert word_text(tracked.folder / name, accept=False) == word_text(source, accept=True)
        assert word_text(tracked.folder / name, accept=True) == word_text(clean.folder / name, accept=False)
        expected = shipped.analyze(open_document(source).text).suggested_rewrite
        assert open_document(clean.folder / name).text == expected != open_document(source).text
        comments = " ".join(comment.text for comment in docx.Document(tracked.folder / name).comments)
        assert all(f.reason in comments for f in tracked.findings() if f.file == name and f.applied)


@needs_office
def test_libreoffice_converts_a_tracked_copy(rewrite, tmp_path):
    job = rewrite(SAMPLES / "curriculum/grade-5/life-skills.docx")
    office("txt:Text", [job.folder / "life-skills.docx"], tmp_path)
    assert "firefighter" in (tmp_path / "life-skills.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("must be", "must\xa0be").replace("coun", "coun\xad").encode(),
        lambda text: text.replace("ready at", "ready\nat").encode(),
    ],
    ids=["bom", "utf-16", "windows-1252", "crlf", "invisible", "wrapped"],
)
def test_files_as_people_save_them_go_through_rewrite_and_apply(rewrite, books, tmp_path, save):
    (books / "SAVED.TXT").write_bytes(save(LESSON))
    job = rewrite()
    rules = [[f.rule_id for f in job.findings() if f.file == name] for name in ("lesson.md", "SAVED.TXT")]
    assert rules[0] == rules[1]
    assert not documents.apply(job.sheet, tmp_path / "final").refused
    assert (tmp_path / "final/SAVED.TXT").read_bytes() == (job.folder / "SAVED.TXT").read_bytes() == save(REWRITTEN)


def test_only_the_chosen_column_changes_also_in_apply(rewrite, books, tmp_path):
    table = f"Grade 5 questions\n\nold;new\n{FIREMAN};{FIREMAN}\n"
    (books / "table.csv").write_bytes(table.encode())
    documents.apply(rewrite(columns=["new"]).sheet, tmp_path / "final")
    assert (tmp_path / "final/table.csv").read_bytes() == table.replace(f";{FIREMAN}", f";{FIREFIGHTER}").encode()


def test_bad_files_are_named_and_the_rest_finish(cli, books, tmp_path, monkeypatch):
    monkeypatch.setattr("bias_agent.formats.limits.MAX_FILE_SIZE", 5000)
    (books / "broken.docx").write_bytes(b"PK\x03\x04 cut short")
    (books / "huge.txt").write_text("a " * 3000)
    (books / "deep.json").write_text("[" * 900 + "]" * 900)
    (books / "photo.png").write_bytes(b"\x89PNG")
    (books / "~$lesson.docx").write_bytes(b"lock")
    locked = PdfWriter()
    locked.add_blank_page(100, 100)
    locked.encrypt("secret", algorithm="RC4-128")
    locked.write(books / "locked.pdf")
    code, printed = cli("rewrite", books, "-o", tmp_path / "out")
    report = (tmp_path / "out/report.html").read_text("utf-8")
    assert code == 2
    for name in ("broken.docx", "huge.txt", "deep.json", "locked.pdf"):
        assert f"error: {books / name}" in printed and name in report
    assert "photo.png" in report and "~$" not in report + printed
    assert (tmp_path / "out/lesson.md").read_text("utf-8") == REWRITTEN


def test_only_strict_turns_doubts_and_unchecked_text_into_exit_1(cli, books, tmp_path):
    def codes():
        return [cli("rewrite", books, "-o", tmp_path / "out", *strict)[0] for strict in ([], ["--strict"])]

    assert codes() == [0, 1]
    assert [cli("apply", tmp_path / "out/review.xlsx", "-o", tmp_path / "f", *s)[0] for s in ([], ["--strict"])] == [
        0,
        1,
    ]
    (books / "lesson.md").write_text(FIREMAN)
    assert codes() == [0, 0]
    scan = PdfWriter()
    scan.add_blank_page(100, 100)
    scan.write(books / "scan.pdf")
    assert codes() == [0, 1]
    assert not (tmp_path / "out/scan.pdf").exists()


def test_a_dry_run_writes_nothing(cli, books, tmp_path):
    code, printed = cli("rewrite", books, "-o", tmp_path / "out", "--dry-run")
    assert code == 0 and "0 requests" in printed and not (tmp_path / "out").exists()


def test_text_stays_text_in_the_sheet_the_report_and_the_csv(rewrite, books):
    (books / "=cmd.txt").write_text(
        f'=1+1 is two and a girl knows that {FIREMAN.lower()}\n\nThe boy typed <img src=x onerror="a()"> today.'
    )
    (books / "page.md").write_text("A fireman must never type `<script>alert(1)</script>` here.")
    job = rewrite()
    cells = [cell for row in load_workbook(job.sheet)["Review"] for cell in row if str(cell.value).startswith("=")]
    assert len(cells) >= 3 and {cell.data_type for cell in cells} == {"s"}
    with zipfile.ZipFile(job.sheet) as package:
        assert b"<f>" not in package.read("xl/worksheets/sheet1.xml")
    report = job.report.read_text("utf-8")
    assert "&lt;script&gt;" in report and "<script" not in report and "<img" not in report
    assert "'=cmd.txt" in (job.folder / "mentions.csv").read_text("utf-8")


def test_name_clashes_lose_nothing(rewrite, books, tmp_path):
    other = tmp_path / "other"
    (other / "counts.csv").mkdir(parents=True)
    (other / "lesson.md").write_text(ORDINARY)
    (other / "counts.csv/inner.txt").write_text(ORDINARY)
    (books / "Report.html").write_text(f"<p>{FIREMAN}</p>")
    (books / "report (2).html").write_text(f"<p>{ORDINARY}</p>")
    (books / "review.xlsx").write_bytes((SAMPLES / "curriculum/grade-5/maths-questions.xlsx").read_bytes())
    job = rewrite([books, other])
    names = {
        "lesson.md",
        "other/lesson.md",
        "Report (3).html",
        "report (2).html",
        "review (2).xlsx",
        "counts.csv (2)/inner.txt",
    }
    assert {document.name for document in job.record.documents} == names <= files_in(job.folder).keys()
    assert FIREFIGHTER in (job.folder / "Report (3).html").read_text()
    assert set(documents.apply(job.sheet, tmp_path / "final").written) == names


def test_an_output_folder_inside_the_input_is_never_read(rewrite, books):
    documents.apply(rewrite(out=books / "out").sheet, books / "final")
    job = rewrite(out=books / "out")
    assert [document.name for document in job.record.documents] == ["lesson.md"]
    assert [problem.message for problem in job.record.skipped] == [f"{books / 'final'}: the output of another run"]


def test_inputs_are_never_overwritten(rewrite, books):
    (books / "more").mkdir()
    (books / "more/lesson.md").write_text(FIREMAN)
    sheet, before = rewrite().sheet, files_in(books)
    for paths, out in [(books, books), (books / "lesson.md", books), (books, books / "more")]:
        with pytest.raises(InputError, match="input"):
            rewrite(paths, out)
    with pytest.raises(InputError, match="would replace the input"):
        documents.apply(sheet, books)
    assert files_in(books) == before


def test_a_copy_that_somebody_changed_is_kept(rewrite):
    (rewrite().folder / "lesson.md").write_text("An hour of work.")
    job = rewrite()
    assert (job.folder / "lesson (kept 1).md").read_text() == "An hour of work."
    assert "lesson (kept 1).md" in job.record.warnings[0]
    assert not rewrite().record.warnings


def test_unusable_arguments_get_one_clear_line(rewrite, books, tmp_path):
    (tmp_path / "empty").mkdir()
    for arguments, message in [
        ({"paths": tmp_path / "absent"}, "no such file"),
        ({"paths": tmp_path / "empty"}, "no document to read"),
        ({"paths": books / "lesson.md", "out": books / "lesson.md"}, "cannot use this as the output folder"),
        ({"audit": "race,height"}, "cannot audit 'height'"),
    ]:
        with pytest.raises(InputError, match=message):
            rewrite(**arguments)
    with open_folder(tmp_path / "out"), pytest.raises(InputError, match="another run"):
        rewrite()


def test_an_executor_gives_the_same_output(rewrite, tmp_path):
    alone = rewrite(SAMPLES / "curriculum", characters=SAMPLES / "characters.csv")
    with ThreadPoolExecutor(2) as executor:
        shared = rewrite(
            SAMPLES / "curriculum", tmp_path / "two", characters=SAMPLES / "characters.csv", executor=executor
        )
    for name in ("findings.jsonl", "mentions.csv"):
        assert (alone.folder / name).read_bytes() == (shared.folder / name).read_bytes()
