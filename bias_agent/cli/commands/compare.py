"""`bias-agent compare`: what changed between two editions."""

from pathlib import Path
from typing import Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.terminal import emit, printable, warn


def register(app: typer.Typer) -> None:
    app.command("compare")(compare)


def compare(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier edition: a file or a folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later edition, in any format.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    characters: Annotated[
        Path | None, typer.Option("--characters", metavar="FILE", help="A table of name and gender, for the balance.")
    ] = None,
    ocr: options.OcrOption = False,
    mode: options.ModeOption = "auto",
    language: options.LanguageOption = None,
    config: options.ConfigOption = None,
    workers: options.WorkersOption = 1,
) -> None:
    """Say which findings a new edition fixed, kept or added, and how its balance changed.

    Exit 2 if a file could not be read, else 0.
    """
    from bias_agent.documents import editions

    with options.open_executor(workers, None) as executor:
        comparison = editions.compare(
            old, new, output, agent=options.make_agent(mode, config), language=language, characters=characters,
            ocr=ocr, executor=executor,
        )  # fmt: skip
    for problem in comparison.problems:
        warn(problem)
    totals = comparison.totals()
    emit(f"Findings: {totals['fixed']:,} fixed, {totals['remains']:,} still there, {totals['new']:,} new.")
    emit(printable(f"Open {output / editions.PAGE} for the chart and each finding; {editions.CHANGES} has a row each."))
    raise typer.Exit(2 if comparison.failed else 0)
