"""A job's audit: its files, its cast, its plain answers, and its report as the decisions now stand."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.book_audit.answers import plain_answers
from bias_agent.book_audit.models import Listing
from bias_agent.book_audit.recasting import propose_recastings
from bias_agent.documents.books import STORE, Book, CastRow, Shelf, measures_of, stored_books
from bias_agent.documents.counts import cast_csv, counts_csv, mentions_csv
from bias_agent.documents.folder import CAST, COUNTS, MENTIONS, REPORT, OutputFolder, open_folder
from bias_agent.documents.job import Job
from bias_agent.documents.models import Decision, read_bytes
from bias_agent.documents.report import render_report
from bias_agent.files import write_atomic
from bias_agent.types import UNDETERMINED, AnalysisResult


def with_recastings(
    agent: BiasAgent, document: formats.Document, result: AnalysisResult, language: str | None, listing: Listing
) -> AnalysisResult:
    """The result, with a finding for each item that is to be recast."""
    are_lost = not document.pictures and any("picture" in note for note in document.unassessed)
    draft = agent.engine.split(document.text, language)
    added = propose_recastings(
        agent.engine, draft, listing, result.explanations, None if are_lost else document.pictures
    )
    return result.model_copy(update={"explanations": sorted([*result.explanations, *added], key=lambda f: f.start)})


def write_audit(
    job: Job, folder: OutputFolder, books: Sequence[Book], agent: BiasAgent, characters: Path | None
) -> None:
    """Call once `job.record` is complete. A `cast.csv` that is itself the character list is left as it is."""
    write_atomic(folder.path / STORE, Shelf(books=list(books)).model_dump_json())
    target = folder.path / CAST
    if not (characters and target.exists() and target.samefile(characters)):
        folder.write(CAST, cast_csv(books))
    folder.write(COUNTS, counts_csv(books))
    folder.write(MENTIONS, mentions_csv(books))
    folder.write(REPORT, render_report(job.record, job.findings(), job.decisions(), books, agent.engine).encode())


def cast(job: Job) -> list[CastRow]:
    """Every document's characters. A job of the first release has none until it is run again."""
    return [row for book in stored_books(job.folder) or [] for row in book.cast()]


def answers(job: Job) -> list[str]:
    """The sentences that open the report."""
    books = stored_books(job.folder) or []
    return plain_answers(measures_of(books)) if any(book.was_read for book in books) else []


def report(
    job: Job, agent: BiasAgent, decisions: Mapping[str, Decision] | None = None, *, on_page: bool = False
) -> str:
    """The report after `decisions`, by default the job's own. `on_page`: its reader has no folder and no terminal."""
    books = stored_books(job.folder)
    if books is None:
        return read_bytes(job.report).decode()
    decided = job.decisions() if decisions is None else decisions
    return render_report(job.record, job.findings(), decided, books, agent.engine, on_page)


def refresh_report(sheet: Path, agent: BiasAgent) -> Path | None:
    """Write `report.html` again with a sheet's decisions, if the sheet is still in the folder of its own run."""
    from bias_agent.documents.sheet_reader import read_sheet

    if not (sheet.parent / STORE).exists():
        return None
    job, filled = Job.open(sheet.parent), read_sheet(sheet)
    languages = {code for document in job.record.documents for code in document.languages}
    if filled.review.id != job.record.id or not languages <= {UNDETERMINED, *agent.engine.packs.codes()}:
        return None
    with open_folder(job.folder) as folder:
        if not folder.is_untouched(REPORT):
            return None
        return folder.write(REPORT, report(job, agent, filled.decisions).encode())
