"""`bias-agent score`: scores for toxicity and several kinds of bias."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bias_agent.cli import options
from bias_agent.errors import InputError

_PROVIDERS = ("heuristic", "perspective", "detoxify")


class Format(StrEnum):
    table = "table"
    json = "json"


def register(app: typer.Typer) -> None:
    app.command("score")(score)


def score(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files and folders, or - for standard input.")
    ] = None,
    text: Annotated[str | None, typer.Option("--text", help="Score this text instead of files.")] = None,
    provider: Annotated[
        str, typer.Option(envvar="KALDRA_BIAS_PROVIDER", help="heuristic, perspective or detoxify.")
    ] = "heuristic",
    dimensions: Annotated[str, typer.Option(help="Add any of age,disability,religion,class,region, or all.")] = "",
    each: Annotated[bool, typer.Option("--each", help="Score each paragraph or cell by itself.")] = False,
    counterfactual: Annotated[
        bool, typer.Option("--counterfactual", help="Also swap the gender terms and show how the scores move.")
    ] = False,
    scoring_config: Annotated[Path | None, typer.Option(help="Thresholds and weights: JSON, YAML or TOML.")] = None,
    lexicon: Annotated[Path | None, typer.Option(help="A folder of your own terms for the heuristic.")] = None,
    checkpoint: Annotated[Path | None, typer.Option(help="A Detoxify checkpoint that you trust.")] = None,
    output_format: Annotated[Format, typer.Option("--format", help="For people, or for programs.")] = Format.table,
    columns: Annotated[
        list[str] | None, typer.Option("--column", help="Score only this column of a table. May be repeated.")
    ] = None,
    mode: options.ModeOption = "auto",
    language: options.LanguageOption = None,
    config: options.ConfigOption = None,
    strict: options.StrictOption = False,
) -> None:
    """Score files or a text for toxicity and for political, gender, racial and other bias.

    Exit 0 if nothing is flagged, 1 if something is, 2 on an error.
    """
    if (text is None) == (not paths):
        raise InputError("give files or folders, or --text TEXT, or - for standard input (one of the three)")
    if (provider := provider.strip().lower()) not in _PROVIDERS:
        raise InputError(f"unknown provider {provider!r}; choose from {', '.join(_PROVIDERS)}")
    if checkpoint and provider != "detoxify":
        raise InputError("--checkpoint needs --provider detoxify")
    from bias_agent.cli.score_output import Scorer, print_scores
    from bias_agent.cli.sources import Sources
    from bias_agent.scoring import BiasDetector, DetoxifyProvider
    from bias_agent.scoring.config import ScoringConfig, load_scoring_config

    settings = load_scoring_config(scoring_config) if scoring_config else ScoringConfig()
    agent = options.make_agent(mode, config)
    detector = BiasDetector(
        DetoxifyProvider(checkpoint=checkpoint) if provider == "detoxify" else provider,
        dimensions=[*dimensions.split(","), *settings.thresholds, *(settings.weights or ())],
        agent=agent,
        lexicon=lexicon,
    )
    scorer = Scorer(detector, settings, agent.engine.packs.resolve(language), each, counterfactual)
    sources = Sources(paths or [], text, columns or [])
    flagged, in_doubt = print_scores(scorer, sources, as_json=output_format is Format.json)
    raise typer.Exit(2 if sources.failed else 1 if flagged or (strict and (in_doubt or sources.skipped)) else 0)
