"""A line for each document and each finding of a job."""

from bias_agent.documents import markup
from bias_agent.documents.job import Job
from bias_agent.documents.models import Document, Finding, digest
from bias_agent.service.schema import DocumentSummary, FindingSummary
from bias_agent.stages import llm_notices

_AS_STORED = {"name", "writable", "markable", "scans", "fully_checked", "languages", "unassessed", "warnings"}
_OUTAGES, _UNPROVEN = ("fallback", "meaning"), ("unexamined", "failed")


def summarise_document(document: Document) -> DocumentSummary:
    kinds = {warning: llm_notices.kind_of(warning) for warning in document.warnings}
    outages = [warning for warning, kind in kinds.items() if kind in _OUTAGES]
    return DocumentSummary(
        **document.model_dump(include=_AS_STORED),
        unchecked=len(document.unchecked),
        unjudged=llm_notices.unjudged(outages),
        outages=[warning.partition(": ")[2] for warning in outages],
        # The first release also called a model unexamined when it was dead.
        unproven=[] if outages else [warning for warning, kind in kinds.items() if kind in _UNPROVEN],
        notes=[warning for warning, kind in kinds.items() if kind not in _OUTAGES + _UNPROVEN],
    )


def summarise_finding(job: Job, finding: Finding, document: int) -> FindingSummary:
    decision, words = job.decisions([finding.id]).get(finding.id), markup.plain(finding.file, finding.span).strip()
    changes = [edit.replacement.casefold() for edit in finding.proposal]
    marked = finding.source == "editor"
    return FindingSummary(
        id=finding.id,
        document=document,
        sentence_start=finding.sentence_start,
        group=job.group(finding.id)[0].id,
        like=digest(finding.id if marked else finding.rule_id, finding.level, words.casefold(), changes)[:12],
        level=finding.level,
        rule=finding.rule_triggered,
        language=finding.language,
        words=words,
        sentence=markup.plain(finding.file, finding.sentence),
        heading=markup.plain(finding.file, finding.heading),
        marked=marked,
        applied=finding.applied,
        action=decision.action if decision else None,
        wording=decision.wording if decision else "",
    )
