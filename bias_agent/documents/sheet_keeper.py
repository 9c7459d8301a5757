"""Give a run its review sheet without touching one that somebody has worked in."""

from bias_agent.documents.carrying import Carrier
from bias_agent.documents.folder import OutputFolder, sheet_names
from bias_agent.documents.job import Job
from bias_agent.documents.models import Review
from bias_agent.documents.sheet import render_sheet
from bias_agent.documents.sheet_reader import FilledSheet, read_sheet
from bias_agent.errors import InputError


def provide_sheet(job: Job, folder: OutputFolder) -> str:
    """The name of the sheet to use: the editor's own if it still fits, or else a new one that holds their decisions."""
    worked_in: dict[str, FilledSheet | None] = {}
    for name in sheet_names():
        if not (folder.path / name).exists():
            break
        filled = _read(folder, name)
        if folder.is_untouched(name) and filled and not filled.decisions:
            break
        worked_in[name] = filled
    kept, latest = next(reversed(worked_in.items()), ("", None))
    if latest and _essence(latest.review) == _essence(job.review()) and not (folder.path / name).exists():
        folder.warnings.append(f"{folder.path / kept} has been worked in and still fits, so it was left as it is")
        return kept
    carrier = Carrier(job)
    for sheet in filter(None, worked_in.values()):
        carrier.add(sheet.review.findings, sheet.decisions, sheet.review.sources)
    carried, lost = carrier.finish()
    folder.write(name, render_sheet(job.review(), {**carried, **job.decisions()}, job.record.rejected_earlier))
    if kept:
        folder.warnings.append(
            f"{folder.path / kept} has been worked in, so it was left as it is. Go on in {name}, "
            "which has this run's findings and the earlier decisions"
        )
        left_behind = [problem.message for problem in latest.problems] if latest else [f"{kept} cannot be read"]
        folder.warnings += [*lost, *(f"not carried over: {message}" for message in left_behind)]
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
