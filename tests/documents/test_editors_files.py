"""PDFs, scans, slides and old Word files, from `rewrite` to `apply`."""

import re

import docx
import pytest
from pptx import Presentation

from bias_agent import documents
from bias_agent.formats import Ocr, open_document
from tests.documents.helpers import fill, needs_office, office
from tests.support.documents import make_docx, paragraph, run, unzip
from tests.support.pdfs import at, highlights, scan, typeset

TITLE, CLAIM = "Every committee needs a chairman.", "Girls cannot do mathematics."
LESSON = f"{TITLE} {CLAIM}"


@pytest.fixture
def books(tmp_path):
    (tmp_path / "books").mkdir()
    return tmp_path / "books"


@pytest.fixture
def rewrite(books, tmp_path):
    """With the shipped rules."""
    return lambda **options: documents.rewrite(books, tmp_path / "out", mode="rules", **options)


def found(job, name):
    return [finding for finding in job.findings() if finding.file == name]


def test_a_pdf_is_marked_with_proposals_and_then_with_what_was_upheld(rewrite, books, tmp_path):
    lines = [TITLE, CLAIM, "Every town needs a fireman.", "Every town needs a policeman.", "Women cannot lead."]
    typeset(books / "a.pdf", at(72, 100, "\n".join(lines)))
    job = rewrite()
    marks = highlights(job.folder / "a.pdf")
    assert [words for _, words, _ in marks] == [finding.span for finding in job.findings()]
    assert marks[0][1] == "chairman"
    assert "one gender" in marks[0][2]
    assert marks[0][2].endswith("\nProposal: Every committee needs a chairperson.")

    reworded = {"Decision": "edit", "Your wording": "Anyone can do mathematics."}
    fill(job.sheet, {TITLE: "accept", CLAIM: reworded, lines[2]: "reject", lines[4]: "delete"})
    applied = documents.apply(job.sheet, tmp_path / "final")
    assert [note.splitlines()[-1] for _, _, note in highlights(tmp_path / "final/a.pdf")] == [
        "Change to: Every committee needs a chairperson.",
        "Change to: Anyone can do mathematics.",
        "Delete the sentence.",
    ]
    assert applied.written == ["a.pdf"]
    assert any("no decision are not marked (1)" in warning for warning in applied.warnings)


def test_a_drop_cap_and_a_page_break_hide_no_claim(rewrite, books):
    def footer(number):
        return at(72, 802, f"Life Skills Form 1    Page {number}")

    typeset(
        books / "cap.pdf", at(50, 162, "W", size=40) + at(90, 142, "omen are bad at driving. We\nsit under a tree.")
    )
    first, second = at(72, 722, "Everybody knows that girls"), at(72, 62, "cannot do mathematics.")
    typeset(books / "break.pdf", first + footer(1), second + footer(2))
    assert [finding.sentence for finding in rewrite().findings()] == [
        "Everybody knows that girls cannot do mathematics.",
        "Women are bad at driving.",
    ]


def test_a_scan_is_unchecked_without_ocr(rewrite, books):
    scan(books / "scan.pdf", at(72, 60, LESSON))
    job = rewrite()
    [document] = job.record.documents
    assert (document.fully_checked, document.scans, document.markable) == (False, 1, False)
    assert not (job.folder / "scan.pdf").exists()


@pytest.mark.skipif(not Ocr.available(), reason="the extra ocr is not installed")
def test_a_scan_is_read_once_for_rewrite_and_apply(rewrite, books, tmp_path, monkeypatch):
    scan(books / "scan.pdf", at(72, 60, LESSON))
    told = []
    job = rewrite(ocr=True, progress=told.append)
    assert [(f.sentence, f.place) for f in job.findings()] == [(s, "page 1 (read by OCR)") for s in (TITLE, CLAIM)]
    assert [(state.file, state.page) for state in told if state.pages] == [("scan.pdf", 0), ("scan.pdf", 1)]
    monkeypatch.setattr(Ocr, "available", lambda: False)
    fill(job.sheet, {TITLE: "accept"})
    documents.apply(job.sheet, tmp_path / "final")
    [(_, _, note)] = highlights(tmp_path / "final/scan.pdf")
    assert "Read by OCR" in note


def test_a_bad_pdf_or_deck_does_not_stop_the_rest(rewrite, books):
    (books / "a.pdf").write_bytes(typeset(books / "c.pdf", at(72, 100, TITLE)).read_bytes()[:200])
    (books / "b.pptx").write_bytes(b"noise")
    job = rewrite()
    assert [problem.file for problem in job.record.failed] == ["a.pdf", "b.pptx"]
    assert len(found(job, "c.pdf")) == 1


@needs_office
def test_slides_and_old_word_files_come_back_edited_and_open_in_libreoffice(rewrite, books, tmp_path):
    (word := docx.Document()).add_paragraph(LESSON)
    word.save(tmp_path / "lesson.docx")
    for kind, name in (("doc", "old.doc"), ("rtf", "lesson.rtf"), ("odt", "lesson.odt")):
        office(kind, [tmp_path / "lesson.docx"], tmp_path)
        (tmp_path / f"lesson.{kind}").rename(books / name)
    deck = Presentation()
    deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text = LESSON
    deck.save(books / "lesson.pptx")
    typeset(books / "notes.pdf", at(72, 100, LESSON))

    job = rewrite()
    assert [len(found(job, path.name)) for path in books.iterdir()] == [2] * 5
    copies = ["lesson.odt.docx", "lesson.rtf.docx", "old.docx"]
    assert all(b"<w:ins " in unzip(job.folder / name)["word/document.xml"] for name in copies)
    job.decide({f.id: documents.Decision(action="delete") for f in job.findings() if f.sentence == CLAIM})
    final = job.apply(tmp_path / "final", track=True)
    assert sorted(final.written) == sorted([*copies, "lesson.pptx", "notes.pdf"])
    office("pdf", [final.folder / name for name in final.written], tmp_path / "shown")
    for name in [*copies, "lesson.pptx"]:
        assert open_document(final.folder / name).text == "Every committee needs a chairperson."
        assert "chairperson" in open_document((tmp_path / "shown" / name).with_suffix(".pdf")).text
    assert "committee" in open_document(tmp_path / "shown/notes.pdf").text


def test_a_list_and_a_table_of_duties_are_biased_and_a_grammar_table_is_not(rewrite, books):
    duties = ["Duties of a wife", "To cook, sweep and wash for the family.", "To obey her husband."]
    make_docx(books / "duties.docx", duties, table=[["Girls", "Boys"], ["Cooking and sweeping", "Herding cattle"]])
    words = [["Masculine", "Feminine"], ["policeman", "policewoman"], ["headmaster", "headmistress"]]
    grammar = make_docx(books / "grammar.docx", ["Gender of nouns"], table=words)
    job = rewrite()
    assert sorted((f.file, f.level, f.span) for f in job.findings()) == [
        ("duties.docx", "bias", span) for span in ("Cooking and sweeping", "Herding cattle", duties[1])
    ]
    assert (job.folder / "grammar.docx").read_bytes() == grammar.read_bytes()


def test_only_markdown_hides_code(rewrite, books):
    make_docx(books / "a.docx", [f"It`s true. {TITLE} That`s all."])
    for name in ("b.txt", "c.md"):
        (books / name).write_text(f"One.\n\n~~~\n{TITLE}\n~~~\n")
    assert [(f.file, f.span) for f in rewrite().findings()] == [("a.docx", "chairman"), ("b.txt", "chairman")]


def test_the_sheet_keeps_every_space_in_a_way_that_excel_accepts(rewrite, books):
    (books / "a.txt").write_text("Policemen firemen and others must be fit.")
    sheet = unzip(rewrite().sheet)
    runs = [found for part in sheet.values() for found in re.findall(rb"<t( [^<>]*)?>([^<]*)</t>", part)]
    spaced = [attributes for attributes, text in runs if text != text.strip()]
    assert spaced
    assert all(b'xml:space="preserve"' in attributes for attributes in spaced)


@needs_office
def test_school_notes_give_the_same_findings_in_word_pdf_and_text(rewrite, books):
    def bold(text):
        return paragraph(run(text, "<w:b/>"))

    long = "-Looking after all the relatives of the husband who come to visit the homestead during the long holidays"
    notes = [
        bold("Duties of a wife"), "-To obey her husband", long, "– To cook,sweep and wash",
        bold("Rights of women"), "a)Right to education", "b)Right to own property",
        bold("Leadership"), f"i.{TITLE}", f"ii.{CLAIM}",
    ]  # fmt: skip
    word = make_docx(books / "notes.docx", notes)
    for kind in ("pdf", "txt:Text (encoded):UTF8"):
        office(kind, [word], books)
    job = rewrite()
    for name in ("notes.docx", "notes.pdf", "notes.txt"):
        assert [finding.sentence for finding in found(job, name)] == ["To obey her husband", TITLE, CLAIM]
