"""A job as a whole: its cast and counts, its report, and its comparison with an earlier edition."""

from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from bias_agent.book_audit.models import Listed
from bias_agent.documents import audit
from bias_agent.documents.books import CastRow
from bias_agent.documents.characters import read_characters
from bias_agent.documents.counts import csv_file
from bias_agent.documents.editions import Comparison, Kind, compare_jobs
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.service.context import Context, Shared
from bias_agent.service.requests import Check, Line
from bias_agent.service.routes.downloads import Download, attachment
from bias_agent.service.schema import JobSummary
from bias_agent.service.stored import CHARACTERS
from bias_agent.service.strict_json import StrictRoute

router = APIRouter(prefix="/v1/jobs", route_class=StrictRoute, tags=["documents"])


class Cast(BaseModel):
    answers: list[str] = Field(description="The plain sentences that open the report.")
    people: list[CastRow]


class Correction(BaseModel, extra="forbid"):
    name: Line
    gender: Listed = Field(description="`none` for a name that is no person's.")
    book: str = Field(description="A document's name.")


class Corrections(Check):
    people: list[Correction] = Field(min_length=1)


class Change(BaseModel):
    """The fields of an edition that does not have the finding are empty."""

    change: Kind
    rule: str
    old_file: str
    old_place: str
    old_sentence: str
    new_file: str
    new_place: str
    new_sentence: str
    new_id: str


class Compared(BaseModel):
    totals: dict[str, int]
    changes: list[Change]
    problems: list[str] = Field(description="What could not be compared.")


@router.get("/{job}/report", response_class=Download)
def download_report(job: str, context: Shared) -> Download:
    """The audit, with the decisions so far."""
    with context.workspace.reading(job) as opened:
        return attachment("report.html", audit.report(opened.job, context.agent, on_page=True).encode())


@router.get("/{job}/tables/{name}", response_class=Download)
def download_table(job: str, name: Literal["cast.csv", "counts.csv", "mentions.csv"], context: Shared) -> Download:
    with context.workspace.reading(job) as opened:
        if not (path := opened.job.folder / name).is_file():
            raise HTTPException(404, f"this job has no {name} until it is checked again")
        return attachment(name, path.read_bytes())


@router.get("/{job}/cast")
def get_cast(job: str, context: Shared) -> Cast:
    with context.workspace.reading(job) as opened:
        return Cast(answers=audit.answers(opened.job), people=audit.cast(opened.job))


@router.patch("/{job}/cast", status_code=202)
def correct_cast(job: str, body: Corrections, context: Shared) -> JobSummary:
    """Correct or add characters, and check the job again. Earlier corrections stay."""
    with context.workspace.writing(job) as opened:
        path, books = opened.folder / CHARACTERS, {document.name for document in opened.job.record.documents}
        for person in body.people:
            if not person.name or person.book not in books:
                raise InputError("a character needs a name, and the name of one of the job's documents as its book")
        earlier = read_characters(path) if path.exists() else []
        people = [(p.name, p.gender, p.book) for p in earlier] + [(p.name, p.gender, p.book) for p in body.people]
        rows = {(name.casefold(), book): (name, gender, book) for name, gender, book in people}
        write_atomic(path, csv_file(("name", "gender", "book"), rows.values()))
        return context.workspace.run_again(job, **body.model_dump(exclude={"people"}, exclude_none=True))


@router.get("/{job}/comparison/{earlier}")
def compare(job: str, earlier: str, context: Shared) -> Compared:
    """Which findings of the job `earlier` are fixed in this one, which remain, and which are new."""
    found = _compare(context, job, earlier)
    changes = [Change(**change._asdict()) for change in found.changes]
    return Compared(totals=found.totals(), changes=changes, problems=found.problems)


@router.get("/{job}/comparison/{earlier}/{name}", response_class=Download)
def download_comparison(
    job: str, earlier: str, name: Literal["comparison.html", "changes.csv"], context: Shared
) -> Download:
    found = _compare(context, job, earlier)
    return attachment(name, found.changes_csv() if name == "changes.csv" else found.html().encode())


def _compare(context: Context, job: str, earlier: str) -> Comparison:
    with context.workspace.reading(job) as new, context.workspace.reading(earlier) as old:
        return compare_jobs(old.job, new.job)
