"""`bias-agent rewrite`: rewritten copies of documents, a review sheet and an audit."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.dry_run import DryRunOption, report_dry_run
from bias_agent.cli.terminal import count, emit, printable, progress, report_error, say, warn
from bias_agent.errors import InputError

if TYPE_CHECKING:
    from bias_agent.agent import BiasAgent
    from bias_agent.documents import Job, Progress
    from bias_agent.documents.models import Document


def register(app: typer.Typer) -> None:
    app.command("rewrite")(rewrite)


def rewrite(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files and folders.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    accept_all: Annotated[bool, typer.Option("--accept-all", help="Clean Word copies, not tracked changes.")] = False,
    columns: Annotated[
        list[str] | None, typer.Option("--column", help="Rewrite only this column of a table. May be repeated.")
    ] = None,
    characters: Annotated[
        Path | None, typer.Option("--characters", metavar="FILE", help="A corrected cast.csv, or names and genders.")
    ] = None,
    audit: Annotated[
        list[str] | None, typer.Option("--audit", metavar="LIST", help="Also check English for race,age,disability.")
    ] = None,
    rebalance: Annotated[
        bool, typer.Option("--rebalance", help="Propose to recast sums and drills, to even out who does what.")
    ] = False,
    ocr: options.OcrOption = False,
    mode: options.ModeOption = "auto",
    language: options.LanguageOption = None,
    config: options.ConfigOption = None,
    strict: options.StrictOption = False,
    dry_run: DryRunOption = False,
    workers: options.WorkersOption = 1,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Write rewritten copies of documents, a review sheet and an audit.

    The originals are never changed. A run that was stopped resumes when you repeat the command.
    Exit 2 if a file could not be read, else 0.
    """
    if dry_run:
        raise typer.Exit(_dry_run(options.make_agent(mode, config), paths, output, language, columns or [], characters))
    with options.open_executor(workers, scheduler) as executor, file_progress("Rewriting") as on_progress:
        from bias_agent import documents

        job = documents.rewrite(
            paths, output, agent=options.make_agent(mode, config), language=language, columns=columns or [],
            accept_all=accept_all, characters=characters, audit=audit or [], rebalance=rebalance, ocr=ocr,
            executor=executor, progress=on_progress,
        )  # fmt: skip
    _report_problems(job)
    _report(job)
    record = job.record
    in_doubt = record.totals()["review"] or not all(document.fully_checked for document in record.documents)
    raise typer.Exit(2 if record.failed else 1 if strict and in_doubt else 0)


@contextmanager
def file_progress(description: str) -> Iterator[Callable[["Progress"], None]]:
    """A progress callback that draws a bar once the number of files is known."""
    with ExitStack() as stack:
        bars: list[Callable[..., None]] = []

        def show(state: "Progress") -> None:
            if not bars:
                bars.append(stack.enter_context(progress(description, state.total)))
            if not state.pages:
                bars[0](1 if state.done else 0)
            elif state.page < state.pages:
                say(f"{state.file}: OCR is reading scanned page {state.page + 1} of {state.pages}")

        try:
            yield show
        except KeyboardInterrupt:
            say("Stopped. Run the same command to resume.")
            raise


def _dry_run(
    agent: "BiasAgent", paths: list[Path], out: Path, language: str | None, columns: list[str], characters: Path | None
) -> int:
    from bias_agent.documents.inputs import find_inputs
    from bias_agent.formats import open_document

    code, texts = agent.engine.packs.resolve(language), []
    files, _ = find_inputs(paths, out, characters)
    for path in files.values():
        try:
            texts.append(open_document(path, columns).text)
        except InputError as error:
            report_error(str(error))
    report_dry_run(agent, ((text, code) for text in texts))
    return 0 if len(texts) == len(files) else 2


def _unread(document: "Document") -> str:
    pages = "; ".join(note for note in document.unassessed if note.startswith("page"))
    whole = "not checked, as it has no text that can be read" + (f"; {pages}" if pages else "")
    advice = "; add --ocr to read scans" if document.scans else ""
    return (f"not checked: {pages}" if document.markable else whole) + advice


def _report_problems(job: "Job") -> None:
    record = job.record
    for problem in record.skipped:
        say(f"skipped: {problem.message}")
    notices: dict[str, list[str]] = {}
    for document in record.documents:
        for message in document.warnings:
            notices.setdefault(message, []).append(document.name)
        if document.scans or not (document.fully_checked or document.unchecked):
            warn(f"{document.name}: {_unread(document)}")
    for message, names in notices.items():
        where = f"each of {names[0]} and {len(names) - 1} more" if names[1:] else names[0]
        warn(f"{where}: {message}")
    for message in record.warnings:
        warn(message)
    for problem in record.failed:
        report_error(problem.message)


def _report(job: "Job") -> None:
    record, totals = job.record, job.record.totals()
    lines = [f"Read {count(len(record.documents), 'document')} in {record.mode} mode."]
    facts = {
        "unchanged since an earlier run, and not analysed again": record.reused,
        "could not be read": len(record.failed),
        "skipped": len(record.skipped),
    }
    lines[0] += "".join(f" {number:,} {label}." for label, number in facts.items() if number)
    lines.append(
        f"Findings: {totals['rewritten']:,} rewritten, {totals['flagged']:,} biased and left for you to reword, "
        f"{totals['review']:,} to review; {count(totals['note'], 'note')} in the audit."
    )
    if totals["unchecked"]:
        lines.append(
            f"Not checked: {count(totals['unchecked'], 'sentence')} in another language; the audit lists them."
        )
    if unjudged := sum(len(document.unjudged) for document in record.documents):
        lines.append(f"Incomplete: the model did not judge {count(unjudged, 'sentence')}. Run the command again.")
    if marked := sum(document.markable for document in record.documents):
        lines.append(f"A PDF is not rewritten: its copy has the findings highlighted ({count(marked, 'file')}).")
    if record.rejected_earlier:
        lines.append(f"Left out: {count(len(record.rejected_earlier), 'finding')} that an editor rejected earlier.")
    lines += ["", f"Open {job.report} for the audit and every change."]
    if job.findings():
        sheet = f'"{job.sheet}"' if " " in str(job.sheet) else job.sheet
        lines += [f"Decide on each sentence in {job.sheet}, then run:"]
        lines += [f"  bias-agent apply {sheet} -o final"]
    emit("\n".join(map(printable, lines)))
