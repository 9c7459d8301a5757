"""The `bias-agent` command. Each module in `commands/` adds its own commands through `register(app)`."""

import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from bias_agent import __version__, compiled
from bias_agent.cli import commands, short_calls
from bias_agent.cli.environment import load_env_file
from bias_agent.cli.terminal import prepare_streams, report_error
from bias_agent.collector import collect_rarely
from bias_agent.errors import BiasAgentError


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"bias-agent {__version__} (engine: {'compiled' if compiled.in_use() else 'Python'})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Find and rewrite gender bias in Setswana, isiZulu, isiXhosa, Ndebele and English teaching material."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="bias-agent", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )  # fmt: skip
    app.callback()(_root)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def _run(arguments: list[str] | None) -> None:
    command = typer.main.get_group(build_app())
    given = sys.argv[1:] if arguments is None else arguments
    expanded = short_calls.expand(given, list(command.commands))
    # On Windows, Typer expands `*.docx` only in arguments that it reads itself. It must not touch a text.
    as_typed = arguments is None and expanded is given and not any(part.startswith("--text") for part in given)
    command.main(args=None if as_typed else expanded, prog_name="bias-agent")


def main(arguments: list[str] | None = None) -> None:
    """Run the command. An expected error is one line on standard error, and exit code 2."""
    collect_rarely()
    prepare_streams()
    try:
        load_env_file()
        compiled.obey_switch()
        _run(arguments)
    except KeyboardInterrupt:
        sys.exit(130)
    except (BiasAgentError, OSError) as error:
        report_error(str(error))
        sys.exit(2)
    except Exception as error:  # A fault of ours. Python's own exit code, 1, would read as "bias found".
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(2)
