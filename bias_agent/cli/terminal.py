"""Talking to the terminal: messages, progress, and users' text made safe to print."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from bias_agent.errors import InputError

# Control characters, line separators, the marks that reorder text, and bytes that were not valid in a file's name.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_NOT_ASCII = re.compile("[^\x00-\x7e]")


def printable(text: str) -> str:
    """`text` on one line, with whatever could drive a terminal shown as an escape, such as `\\x1b`."""
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\n\r" else ascii(found[0])[1:-1], text)


def printable_json(document: str) -> str:
    """The same JSON value, with escapes for what could drive the terminal or what its encoding lacks."""
    import json

    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "utf-8").name == "utf-8"
    pattern = _UNSAFE_IN_JSON if is_utf8 else _NOT_ASCII
    return pattern.sub(lambda found: json.dumps(found[0])[1:-1], document)


def prepare_streams() -> None:
    """Make a console that lacks a letter print an escape for it instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def emit(text: str, end: str = "\n") -> None:
    """Print results. Colour is kept only on a terminal. A reader that has gone, such as `head`, ends the command."""
    try:
        typer.echo(text + end, file=sys.stdout, nl=False, color=False if os.environ.get("NO_COLOR") else None)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python's last flush fails too.
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL.
            raise typer.Exit(141) from error
        raise InputError(f"standard output: cannot write: {error.strerror}") from error


def say(message: str) -> None:
    """One line on standard error, so that standard output holds only results."""
    print(printable(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    say(f"warning: {message}")


def report_error(message: str) -> None:
    say(f"error: {message}")


def count(number: int, noun: str) -> str:
    """`1 row`, `2,000 rows`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress(description: str, total: int | None = None, enabled: bool = True) -> Iterator[Callable[..., None]]:
    """Show a bar on standard error, if that is a terminal. Yields `advance(steps=1)`."""
    if not (enabled and sys.stderr.isatty()):
        yield lambda steps=1: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.completed:,}" if total is None else "{task.completed:,}/{task.total:,}"),
        TimeElapsedColumn() if total is None else TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # Rich would send redirected results to standard error.
    ) as bar:
        task = bar.add_task(printable(description), total=total)
        yield lambda steps=1: bar.advance(task, steps)
