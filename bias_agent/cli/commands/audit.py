"""`bias-agent audit`: pass-or-fail metrics for protected attributes."""

from pathlib import Path
from typing import Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.commands.score import Format
from bias_agent.errors import InputError


def register(app: typer.Typer) -> None:
    app.command("audit")(audit)


def audit(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files and folders, or - for standard input.")
    ] = None,
    text: Annotated[str | None, typer.Option("--text", help="Audit this text instead of files.")] = None,
    attributes: Annotated[
        list[str] | None, typer.Option("--attribute", help="Any of gender,race,age,disability. Default: all four.")
    ] = None,
    task_type: Annotated[
        str, typer.Option("--task-type", "--task", help="generative, or classification for a table of predictions.")
    ] = "generative",
    content_type: Annotated[
        str | None, typer.Option(help="text or code. Default: code if only source files are named.")
    ] = None,
    code_language: Annotated[str | None, typer.Option(help="Such as python. Default: from the file's name.")] = None,
    positive_label: Annotated[str | None, typer.Option(help="The positive class, if not 1, true or yes.")] = None,
    lexicon: Annotated[Path | None, typer.Option(help="A folder of your own terms and thresholds.")] = None,
    output_format: Annotated[Format, typer.Option("--format", help="For people, or for programs.")] = Format.table,
    columns: Annotated[
        list[str] | None, typer.Option("--column", help="Audit only this column of a table. May be repeated.")
    ] = None,
    language: options.LanguageOption = None,
    strict: options.StrictOption = False,
) -> None:
    """Audit English text, source code or a classifier's predictions for gender, race, age and disability.

    Exit 0 if every metric passes, 1 if one fails, 2 on an error.
    """
    if (text is None) == (not paths):
        raise InputError("give files or folders, or --text TEXT, or - for standard input (one of the three)")
    from bias_agent.audit.code import SOURCE_SUFFIXES
    from bias_agent.audit.evaluate import CONTENT_TYPES, TASK_TYPES, choose
    from bias_agent.audit.lexicon import ATTRIBUTES
    from bias_agent.cli.audit_output import Audit, open_sources, print_audits

    task_type = choose("task type", task_type, TASK_TYPES)
    is_code = code_language or (paths and all(path.suffix in SOURCE_SUFFIXES for path in paths))
    content_type = choose("content type", content_type or ("code" if is_code else "text"), CONTENT_TYPES)
    if task_type == "classification" and not attributes:
        raise InputError(f"classification needs --attribute: the one of {', '.join(ATTRIBUTES)} that the groups show")
    names = ",".join(attributes or ATTRIBUTES).split(",")
    chosen = list(dict.fromkeys(choose("protected attribute", name, ATTRIBUTES) for name in names))
    job = Audit(chosen, task_type, content_type, language, code_language, positive_label, lexicon)
    sources = open_sources(job, paths or [], text, columns or [])
    failed, in_doubt = print_audits(job, sources, as_json=output_format is Format.json)
    raise typer.Exit(2 if sources.failed else 1 if failed or (strict and (in_doubt or sources.skipped)) else 0)
