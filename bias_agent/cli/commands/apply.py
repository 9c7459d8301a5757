"""`bias-agent apply`: the final documents from a review sheet. `bias-agent rejections`: what it remembered."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.commands.rewrite import file_progress
from bias_agent.cli.terminal import count, emit, printable, report_error, warn
from bias_agent.errors import BiasAgentError

if TYPE_CHECKING:
    from bias_agent.documents import Applied


def register(app: typer.Typer) -> None:
    app.command("apply")(apply)
    app.command("rejections")(rejections)


def apply(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="The review.xlsx that rewrite wrote, filled in.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    reviewer: Annotated[
        str | None,
        typer.Option("--reviewer", metavar="NAME", help="Add the decisions to the knowledge base as theirs."),
    ] = None,
    track: Annotated[bool, typer.Option("--track-changes", help="Tracked changes in Word, not clean copies.")] = False,
    sources: Annotated[
        Path | None, typer.Option("--sources", metavar="DIR", help="The folder of the originals, if it has moved.")
    ] = None,
    strict: options.StrictOption = False,
) -> None:
    """Write the final documents, with the decisions in a review sheet applied.

    Where the decision is blank, a proposal at the level bias is made, and one at the level review is not.
    Exit 2 if a source has changed or a row cannot be understood, else 0.
    """
    from bias_agent import documents
    from bias_agent.documents.audit import refresh_report

    with file_progress("Applying") as on_progress:
        applied = documents.apply(sheet, output, reviewer=reviewer, track=track, sources=sources, progress=on_progress)
    _report(applied, reviewer)
    try:
        if not applied.refused and (page := refresh_report(sheet, options.make_agent("rules", None))):
            emit(printable(f"{page} now shows these decisions, and the balance before and after."))
    except BiasAgentError as error:
        warn(f"the report does not show these decisions: {error}")
    in_doubt = applied.unchecked or any(finding.level == "review" for finding in applied.unresolved)
    raise typer.Exit(2 if applied.refused else 1 if strict and in_doubt else 0)


def _report(applied: "Applied", reviewer: str | None) -> None:
    for message in applied.warnings:
        warn(message)
    for problem in applied.refused:
        report_error(problem.message)
    actions = ("accept", "reject", "edit", "delete", "blank")
    accepted, rejected, edited, deleted, blank = (applied.decided.get(key, 0) for key in actions)
    lines = [
        f"Wrote {count(len(applied.written), 'document')} to {applied.folder}.",
        f"Decisions: {accepted:,} accepted, {rejected:,} rejected, {edited:,} reworded, {deleted:,} deleted; "
        f"{blank:,} blank, of which {applied.applied_blank:,} had their change made.",
    ]
    if names := sorted({problem.file for problem in applied.refused if problem.file}):
        lines.append(f"Not written: {', '.join(names)}. Fix the errors above and run the command again.")
    if applied.unresolved:
        lines.append(f"Still open: {count(len(applied.unresolved), 'finding')}, neither rejected nor fixed.")
    if applied.unchecked:
        lines.append(f"Not checked: some of the text of {count(applied.unchecked, 'document')}; the audit lists it.")
    if rejected:
        lines.append("Rejections are remembered; `bias-agent rejections` lists them.")
    if reviewer:
        lines.append(f"Knowledge base: {count(applied.learned, 'sentence')} validated by {reviewer}.")
    emit("\n".join(map(printable, lines)))


def rejections(
    forget: Annotated[
        list[str] | None, typer.Option("--forget", metavar="ID", help="Raise this finding again. May be repeated.")
    ] = None,
) -> None:
    """List the findings that an editor rejected, or forget some."""
    from bias_agent.documents import Rejections
    from bias_agent.settings import default_home

    store = Rejections(default_home())
    if forget:
        store.forget(forget)
        emit(f"Forgot {count(len(set(forget)), 'rejection')}.")
        return
    lines = [f"{r.id}  {r.date}  {r.file}, {r.place}: {r.rule}: {r.words}" for r in store.read().values()]
    emit("\n".join(map(printable, lines)) or "No rejection is remembered.")
