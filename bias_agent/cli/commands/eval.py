"""`bias-agent eval`: measure the agent on labelled data."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.dry_run import DryRunOption, report_dry_run
from bias_agent.cli.terminal import count, emit, progress, report_error, say
from bias_agent.errors import InputError

if TYPE_CHECKING:
    from bias_agent.evaluation import Metrics

_ERRORS_SHOWN = 20


def register(app: typer.Typer) -> None:
    app.command("eval")(evaluate)


def evaluate(
    data: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Labelled files (with --key, documents), or folders of them. Default: the shipped minimal pairs."
        ),
    ] = None,
    modes: Annotated[
        str | None,
        typer.Option("--modes", "--mode", help="Any of rules, retrieval and llm, with commas. Default: rules."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The folder for the results. Default: eval-results, or the log's."),
    ] = None,
    language: Annotated[
        str | None, typer.Option("--language", help="For rows that name no language. Default: detect it.")
    ] = None,
    unique: Annotated[bool, typer.Option("--unique", help="Drop repeated texts, and texts with both labels.")] = False,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="FIELD=NAME", help="The column that holds a field, as text=Item. Repeatable."),
    ] = None,
    biased: Annotated[
        list[str] | None, typer.Option("--biased", metavar="LABELS", help="Labels that mean biased, with commas.")
    ] = None,
    unbiased: Annotated[
        list[str] | None, typer.Option("--unbiased", metavar="LABELS", help="Labels that mean unbiased, with commas.")
    ] = None,
    key: Annotated[
        Path | None, typer.Option("--key", help="Score whole documents against this file of their biased passages.")
    ] = None,
    log: Annotated[
        Path | None,
        typer.Option("--rescore", metavar="LOG", help="Score a run's items.jsonl again, with no model call."),
    ] = None,
    config: options.ConfigOption = None,
    strict: options.StrictOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Measure detection and rewriting on labelled data.

    Writes metrics.json, report.html, charts and a per-item log. Exit 2 if a file or row could not be read, else 0.
    """
    from bias_agent.evaluation.predict import build_agents, held_out
    from bias_agent.evaluation.run import read_data, rescore, run
    from bias_agent.formats.labelled import Naming

    if log:
        if data or modes or language or unique or columns or biased or unbiased or key or config or dry_run:
            raise InputError("--rescore takes its items and modes from the log; give it only -o and --strict")
        output = output or (log if log.is_dir() else log.parent)
        raise typer.Exit(_finish(rescore(log, output), output, strict))
    output = output or Path("eval-results")
    naming = Naming(_columns(columns or []), _labels(biased or [], unbiased or []))
    agents = build_agents("rules" if modes is None else modes, options.config_path(config))
    dataset = read_data(agents[0].engine, data or (), language, unique, naming, key)
    if dry_run:
        with held_out(agents[-1], dataset.items):  # As in the real run, or the cached answers would not be found.
            report_dry_run(agents[-1], dataset.texts())
        raise typer.Exit(_report_errors(dataset.errors))
    with progress("Documents" if key else "Items", len(dataset.texts()) * len(agents)) as advance:
        metrics = run(agents, dataset, output, advance)
    raise typer.Exit(_finish(metrics, output, strict))


def _columns(given: list[str]) -> dict[str, str]:
    """A name on its own is that of the text, as in `batch`."""
    columns: dict[str, str] = {}
    for option in given:
        field, name = map(str.strip, option.split("=", 1) if "=" in option else ("text", option))
        field = "biased" if field.lower() == "label" else field.lower()
        if not name or field in columns:
            raise InputError(f"--column {option}: give one column's name for {field}")
        columns[field] = name
    return columns


def _labels(biased: list[str], unbiased: list[str]) -> dict[str, bool]:
    yes, no = (
        {word.strip().casefold() for part in given for word in part.split(",")} - {""} for given in (biased, unbiased)
    )
    if both := yes & no:
        raise InputError(f"the label {min(both)!r} is given as both --biased and --unbiased")
    return dict.fromkeys(yes, True) | dict.fromkeys(no, False)


def _finish(metrics: "Metrics", output: Path, strict: bool) -> int:
    from bias_agent.cli.eval_output import summary
    from bias_agent.evaluation.run import REPORT_NAME

    emit("\n".join(summary(metrics)))
    say(f"Wrote {output / REPORT_NAME}, with metrics.json and the charts beside it.")
    doubtful = any(found.overall.needs_review or found.overall.unchecked for found in metrics.scored.values())
    return _report_errors(metrics.errors) or int(strict and doubtful)


def _report_errors(errors: list[str]) -> int:
    for message in errors[:_ERRORS_SHOWN]:
        report_error(message)
    if len(errors) > _ERRORS_SHOWN:
        report_error(f"{count(len(errors) - _ERRORS_SHOWN, 'more bad row')}; a run's metrics.json lists them all")
    return 2 if errors else 0
