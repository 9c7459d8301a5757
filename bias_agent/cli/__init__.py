"""The `bias-agent` command. Each module in `commands/` adds its own commands through `register(app)`."""

import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from bias_agent import __version__
from bias_agent.cli import commands
from bias_agent.errors import BiasAgentError


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"bias-agent {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Find and rewrite gender bias in Setswana, isiZulu, Ndebele and English teaching material."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="bias-agent", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )  # fmt: skip
    app.callback()(_root)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def _expand_short_call(app: typer.Typer, arguments: list[str]) -> list[str]:
    """Turn `--batch FILE` and a text as the only argument into the commands that they stand for."""
    names = {command.name for command in app.registered_commands} | {group.name for group in app.registered_groups}
    if not arguments or arguments[0] in names:
        return arguments
    if "--batch" in arguments:
        return ["batch", *(argument for argument in arguments if argument != "--batch")]
    if arguments[0].startswith("-") or (len(arguments) > 1 and not arguments[1].startswith("-")):
        return arguments
    return ["check", "--format", "json", "--text", *arguments]


def main(arguments: list[str] | None = None) -> None:
    """Run the command. An expected error is one line on standard error, and exit code 2."""
    app = build_app()
    try:
        app(args=_expand_short_call(app, sys.argv[1:] if arguments is None else arguments), prog_name="bias-agent")
    except BiasAgentError as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(2)
