"""Documents and the decisions on them. These handlers are plain functions, so each runs on a thread."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, File, Form, Path, Query, Response, UploadFile
from pydantic import BaseModel, Field, field_validator

from bias_agent.documents.models import Decision
from bias_agent.formats.document import NOT_TEXT
from bias_agent.service.context import Shared
from bias_agent.service.schema import FindingDetail, FindingSummary, Finished, JobSummary, Results, TextPage
from bias_agent.service.strict_json import StrictRoute
from bias_agent.types import Citation

router = APIRouter(prefix="/v1/jobs", route_class=StrictRoute, tags=["documents"])
_LONGEST_WORDING = 5_000  # Comparing two sentences takes time that grows with the square of their length.


class Download(Response):
    media_type = "application/octet-stream"


class Decisions(BaseModel, extra="forbid"):
    decisions: dict[str, Decision | None] = Field(description="By finding id. Null takes a decision back.")

    @field_validator("decisions")
    @classmethod
    def _are_text(cls, decisions: dict[str, Decision | None]) -> dict[str, Decision | None]:
        for wording in (decision.wording for decision in decisions.values() if decision):
            if NOT_TEXT.search(" ".join(wording.split())):
                raise ValueError("the wording holds a control character; type it again")
            if len(wording) > _LONGEST_WORDING:
                raise ValueError(f"the wording is longer than {_LONGEST_WORDING:,} characters; give one sentence")
        return decisions


class Decided(BaseModel):
    sentences: dict[str, str] = Field(description="Each sentence concerned as it will now read, by finding id.")


class Mark(BaseModel, extra="forbid"):
    document: int = Field(ge=0)
    offset: int = Field(ge=0, description="Anywhere in the sentence.")
    reason: str = Field(default="", max_length=1000)

    @field_validator("reason")
    @classmethod
    def _is_text(cls, reason: str) -> str:
        return " ".join(NOT_TEXT.sub(" ", reason).split())


class Apply(BaseModel, extra="forbid"):
    reviewer: str | None = Field(default=None, max_length=200, description="Adds the decisions to the knowledge base.")
    track_changes: bool = False


@router.post("", status_code=202)
def create_job(
    files: Annotated[list[UploadFile], File()], context: Shared, language: Annotated[str, Form()] = ""
) -> JobSummary:
    """Upload documents. Ask for the job until its `state` is no longer `working`."""
    return context.workspace.create(files, context.resolve(language))


@router.get("")
def list_jobs(context: Shared) -> list[JobSummary]:
    return context.workspace.summaries()


@router.get("/{job}")
def get_job(job: str, context: Shared) -> JobSummary:
    return context.workspace.summary(job)


@router.delete("/{job}", status_code=204)
def delete_job(job: str, context: Shared) -> None:
    """Remove its documents and decisions. Remembered rejections and knowledge-base examples stay."""
    context.workspace.delete(job)


@router.post("/{job}/check", status_code=202)
def check_again(job: str, context: Shared) -> JobSummary:
    """Check the documents again, as after a failure or an outage of the LLM. Decisions are kept."""
    return context.workspace.run_again(job)


@router.get("/{job}/results")
def get_results(job: str, context: Shared) -> Results:
    with context.workspace.reading(job) as opened:
        return opened.results()


@router.get("/{job}/documents/{document}")
def get_text(
    job: str,
    document: Annotated[int, Path(ge=0)],
    context: Shared,
    page: Annotated[int, Query(ge=0)] = 0,
    offset: Annotated[int | None, Query(ge=0, description="Choose the page that holds this offset.")] = None,
) -> TextPage:
    """One page of a document's original text."""
    with context.workspace.reading(job) as opened:
        return opened.text(document, page, offset)


@router.get("/{job}/findings/{finding}")
def get_finding(job: str, finding: str, context: Shared) -> FindingDetail:
    with context.workspace.reading(job) as opened:
        return opened.detail(finding)


@router.get("/{job}/findings/{finding}/examples")
def get_examples(job: str, finding: str, context: Shared) -> list[Citation]:
    """The examples that the finding cites. If it cites none, as in `rules` mode, they are searched for now."""
    with context.workspace.reading(job) as opened:
        found = opened.finding(finding)
    return found.examples or context.retriever.search([found.sentence], found.language)[0]


@router.post("/{job}/findings", status_code=201)
def mark_sentence(job: str, body: Mark, context: Shared) -> FindingSummary:
    """Add a finding for a sentence that was missed."""
    with context.workspace.writing(job) as opened:
        return opened.mark(body.document, body.offset, body.reason)


@router.delete("/{job}/findings/{finding}", status_code=204)
def unmark_sentence(job: str, finding: str, context: Shared) -> None:
    """Remove a finding that an editor added."""
    with context.workspace.writing(job) as opened:
        opened.unmark(finding)


@router.patch("/{job}/decisions")
def decide(job: str, body: Decisions, context: Shared) -> Decided:
    """Record all of the decisions, or none. Two that contradict each other give 409."""
    with context.workspace.writing(job) as opened:
        return Decided(sentences=opened.decide(body.decisions))


@router.delete("/{job}/earlier-rejections", status_code=202)
def forget_rejections(job: str, context: Shared) -> JobSummary:
    """Forget the earlier rejections that kept findings out of this job, and check it again."""
    with context.workspace.writing(job) as opened:
        opened.forget_rejections()
        return context.workspace.run_again(job)


@router.post("/{job}/apply")
def apply(job: str, body: Apply, context: Shared) -> Finished:
    """Write the finished documents and remember the rejections, as `bias-agent apply` does."""
    with context.workspace.writing(job) as opened:
        return opened.apply(body.reviewer, body.track_changes)


@router.get("/{job}/final", response_class=Download)
def download_final(job: str, context: Shared) -> Download:
    """What `apply` wrote: the document, or a ZIP of several. After a newer decision it is 409."""
    with context.workspace.writing(job) as opened:
        return _download(*opened.final())


@router.get("/{job}/sheet", response_class=Download)
def download_sheet(job: str, context: Shared) -> Download:
    """The review sheet, with the decisions so far."""
    with context.workspace.reading(job) as opened:
        return _download("review.xlsx", opened.job.export_sheet())


@router.get("/{job}/report", response_class=Download)
def download_report(job: str, context: Shared) -> Download:
    """The audit of the original documents."""
    with context.workspace.reading(job) as opened:
        return _download("report.html", opened.job.report.read_bytes())


def _download(name: str, content: bytes) -> Download:
    """Always an attachment of no type, so that an uploaded web page never runs as one of ours."""
    return Download(content, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"})
