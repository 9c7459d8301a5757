"""Give a run its review sheet without touching one that somebody has worked in."""

from bias_agent.documents.folder import OutputFolder, sheet_names
from bias_agent.documents.job import Job
from bias_agent.documents.models import Decision, Review
from bias_agent.documents.sheet import render_sheet
from bias_agent.documents.sheet_reader import FilledSheet, read_sheet
from bias_agent.errors import InputError


def provide_sheet(job: Job, folder: OutputFolder) -> str:
    """The name of the sheet to use: the editor's own if it still fits, or else a new one that holds their decisions."""
    review = job.review()
    carried: dict[str, Decision] = {}
    left_behind: list[str] = []
    latest: FilledSheet | None = None
    kept = ""
    for name in sheet_names():
        if not (folder.path / name).exists():
            break
        filled = _read(folder, name)
        if folder.is_untouched(name) and filled and not filled.decisions:
            break
        if filled:
            for finding in filled.review.findings:  # A later sheet has the last word, even where it is blank.
                carried.pop(finding.id, None)
            carried |= filled.decisions
        left_behind = [problem.message for problem in filled.problems] if filled else [f"{name} cannot be read"]
        kept, latest = name, filled
    if latest and _essence(latest.review) == _essence(review) and not (folder.path / name).exists():
        folder.warnings.append(f"{folder.path / kept} has been worked in and still fits, so it was left as it is")
        return kept
    decisions = {**carried, **job.decisions()}
    folder.write(name, render_sheet(review, decisions, job.record.rejected_earlier))
    if kept:
        lost = carried.keys() - {finding.id for finding in (*review.findings, *job.record.rejected_earlier)}
        folder.warnings.append(
            f"{folder.path / kept} has been worked in, so it was left as it is. Go on in {name}, "
            "which has this run's findings and the earlier decisions"
            + (f", but for {len(lost)} whose sentence or proposal has changed" if lost else "")
        )
        folder.warnings += [f"not carried over: {message}" for message in left_behind]
    return name


def _read(folder: OutputFolder, name: str) -> FilledSheet | None:
    try:
        return read_sheet(folder.path / name)
    except InputError:
        return None


def _essence(review: Review) -> object:
    """What `apply` depends on."""
    sources = [(source.name, source.relative_path, source.sha256) for source in review.sources]
    return review.columns, sources, [(finding.id, finding.applied) for finding in review.findings]
