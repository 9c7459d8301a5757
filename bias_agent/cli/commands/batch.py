"""`bias-agent batch`: one result for each row of a file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.dry_run import DryRunOption, report_dry_run
from bias_agent.cli.terminal import count, progress, report_error, say, warn

if TYPE_CHECKING:
    from bias_agent.batch import BatchSummary


def register(app: typer.Typer) -> None:
    app.command("batch")(batch)


def batch(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Rows as JSON, JSONL, CSV, TSV or XLSX.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The results: a .json, .jsonl or .csv file.")],
    column: Annotated[
        str | None, typer.Option("--column", metavar="NAME", help="The column or field that holds the text.")
    ] = None,
    mode: options.ModeOption = "auto",
    language: options.LanguageOption = None,
    config: options.ConfigOption = None,
    strict: options.StrictOption = False,
    workers: options.WorkersOption = 1,
    scheduler: options.SchedulerOption = None,
    dry_run: DryRunOption = False,
) -> None:
    """Write one result for each row of a file.

    A run that was stopped resumes when you repeat the command. Exit 2 if a row could not be read, else 0.
    """
    if dry_run:
        from bias_agent.batch import read_batch

        agent = options.make_agent(mode, config)
        rows = read_batch(agent, file, language=language, column=column)
        report_dry_run(agent, ((row.text, row.language) for row in rows if not row.error))
        return
    with options.open_executor(workers, scheduler) as executor:  # First, so that workers start while we load.
        from bias_agent.batch import run_batch

        agent = options.make_agent(mode, config)
        try:
            with progress("Rows") as advance:
                summary = run_batch(
                    agent, file, output, language=language, column=column, executor=executor,
                    on_progress=advance, on_notice=say,
                )  # fmt: skip
        except KeyboardInterrupt:
            say("Stopped. Run the same command to resume.")
            raise
    _report(summary, file, output)
    raise typer.Exit(2 if summary.errors else 1 if strict and (summary.doubtful or summary.unchecked) else 0)


def _report(summary: "BatchSummary", file: Path, output: Path) -> None:
    for message in summary.first_errors:
        report_error(f"{file}: {message}")
    if unlisted := summary.errors - len(summary.first_errors):
        report_error(f"{file}: {count(unlisted, 'more bad row')}; each is an error row in {output}")
    for message, rows in summary.warnings.items():
        warn(f"{message} ({count(rows, 'row')})")
    if not summary.rows:
        warn(f"{file}: the file has no rows")
    parts = {
        "to review": summary.doubtful,
        "with text that was not checked": summary.unchecked,
        "could not be read": summary.errors,
    }
    found = f"{summary.biased:,} with bias, {summary.rewritten:,} rewritten"
    rest = "".join(f"; {number:,} {label}" for label, number in parts.items() if number)
    say(f"Wrote {count(summary.rows, 'row')} to {output}: {found}{rest}.")
