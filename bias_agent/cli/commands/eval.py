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
        typer.Argument(help="Labelled files, or folders of them. Default: the shipped minimal pairs."),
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
    from bias_agent.evaluation.dataset import read_dataset
    from bias_agent.evaluation.predict import build_agents, held_out
    from bias_agent.evaluation.run import rescore, run

    if log:
        if data or modes or language or unique or config or dry_run:
            raise InputError("--rescore takes its items and modes from the log; give it only -o and --strict")
        output = output or (log if log.is_dir() else log.parent)
        raise typer.Exit(_finish(rescore(log, output), output, strict))
    output = output or Path("eval-results")
    agents = build_agents("rules" if modes is None else modes, options.config_path(config))
    dataset = read_dataset(agents[0].engine, data or (), language, unique)
    if dry_run:
        with held_out(agents[-1], dataset.items):  # As in the real run, or the cached answers would not be found.
            report_dry_run(agents[-1], ((item.text, item.language) for item in dataset.items))
        raise typer.Exit(_report_errors(dataset.errors))
    with progress("Items", len(dataset.items) * len(agents)) as advance:
        metrics = run(agents, dataset, output, advance)
    raise typer.Exit(_finish(metrics, output, strict))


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
