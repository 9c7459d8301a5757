"""Documents and the decisions on them. These handlers are plain functions, so each runs on a thread."""

from typing import Annotated

from fastapi import APIRouter, File, Form, Path, Query, UploadFile

from bias_agent.service import handover
from bias_agent.service.context import Shared
from bias_agent.service.requests import Apply, Check, Choice, Decisions, Mark
from bias_agent.service.routes.downloads import Download, attachment
from bias_agent.service.schema import (
    Decided,
    FindingDetail,
    FindingSummary,
    Finished,
    JobSummary,
    Matches,
    Results,
    Revision,
    TextPage,
)
from bias_agent.service.strict_json import StrictRoute
from bias_agent.types import Citation

router = APIRouter(prefix="/v1/jobs", route_class=StrictRoute, tags=["documents"])


@router.post("", status_code=202)
def create_job(
    files: Annotated[list[UploadFile], File(description="A name may hold folders, parted by `/`.")],
    context: Shared,
    language: Annotated[str, Form()] = "",
    ocr: Annotated[bool, Form(description="Read scanned pages.")] = False,
    unreadable: Annotated[list[str] | None, Form(description="Files that could not be sent, to be listed.")] = None,
) -> JobSummary:
    """Upload documents. Ask for the job until its `state` is no longer `working`."""
    return context.workspace.create(files, context.resolve(language), ocr, unreadable or ())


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
def check_again(job: str, context: Shared, body: Check | None = None) -> JobSummary:
    """Check the documents again, as after a failure or an outage of the LLM. Decisions are kept."""
    return context.workspace.run_again(job, **(body.model_dump(exclude_none=True) if body else {}))


@router.get("/{job}/revision")
def get_revision(job: str, context: Shared) -> Revision:
    """If it differs from the one in your results, somebody else has changed the job."""
    with context.workspace.reading(job) as opened:
        return Revision(revision=opened.revision)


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


@router.get("/{job}/documents/{document}/search")
def search_text(
    job: str, document: Annotated[int, Path(ge=0)], words: Annotated[str, Query(max_length=200)], context: Shared
) -> Matches:
    """The sentences that hold these words, whatever their case and accents."""
    with context.workspace.reading(job) as opened:
        return opened.reading(document).search(words)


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
        return opened.decide(body.decisions, body.expected)


@router.post("/{job}/decisions")
def choose(job: str, body: Choice, context: Shared) -> Decided:
    """Decide as the page does: the sentence's other findings follow. Of several, any that clashes is passed over."""
    with context.workspace.writing(job) as opened:
        return opened.choose(body.findings, body.decision, body.expected)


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
        return handover.finish(opened, body.reviewer, body.track_changes)


@router.get("/{job}/final", response_class=Download)
def download_final(job: str, context: Shared) -> Download:
    """What `apply` wrote: the document, or a ZIP of several. After a newer decision it is 409."""
    with context.workspace.writing(job) as opened:
        return attachment(*handover.packed(opened))


@router.get("/{job}/sheet", response_class=Download)
def download_sheet(job: str, context: Shared) -> Download:
    """The review sheet, with the decisions so far."""
    with context.workspace.reading(job) as opened:
        return attachment("review.xlsx", opened.job.export_sheet())


@router.get("/{job}/marked", response_class=Download)
def download_marked(job: str, context: Shared) -> Download:
    """The PDF, or a ZIP of several, with every finding highlighted, whatever was decided."""
    with context.workspace.reading(job) as opened:
        return attachment(*handover.marked(opened))
