"""`bias-agent check`: the findings in files, in a text or on standard input."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.dry_run import DryRunOption, report_dry_run
from bias_agent.errors import InputError


class Format(StrEnum):
    text = "text"
    json = "json"


def register(app: typer.Typer) -> None:
    app.command("check")(check)


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="PATH", help="Files and folders, or - for standard input.")
    ] = None,
    text: Annotated[
        str | None, typer.Option("--text", metavar="TEXT", help="Check this text instead of files.")
    ] = None,
    output_format: Annotated[Format, typer.Option("--format", help="For people, or for programs.")] = Format.text,
    notes: Annotated[bool, typer.Option("--notes", help="Show the notes as well as counting them.")] = False,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="NAME", help="Check only this column of a table. May be repeated."),
    ] = None,
    ocr: options.OcrOption = False,
    mode: options.ModeOption = "auto",
    language: options.LanguageOption = None,
    config: options.ConfigOption = None,
    strict: options.StrictOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Show the bias in files or a text, with reasons and rewrites.

    Nothing is changed. Exit 0 if no bias is found, 1 if some is, 2 on an error.
    """
    if (text is None) == (not paths):
        raise InputError("give files or folders, or --text TEXT, or - for standard input (one of the three)")
    from bias_agent.cli.checking import run_check
    from bias_agent.cli.sources import Sources

    agent = options.make_agent(mode, config)
    language = agent.engine.packs.resolve(language)
    sources = Sources(paths or [], text, columns or [])
    if ocr:
        sources.read_scans(agent.home / "ocr")
    if dry_run:
        report_dry_run(agent, ((source.text, language) for source in sources))
        raise typer.Exit(2 if sources.failed else 0)
    totals = run_check(agent, sources, language, as_json=output_format is Format.json, notes=notes)
    in_doubt = totals["review"] or totals["unchecked"] or totals["unreadable"]
    raise typer.Exit(2 if totals["failed"] else 1 if totals["bias"] or (strict and in_doubt) else 0)
