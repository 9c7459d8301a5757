"""Options that mean the same wherever text is analysed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli.terminal import warn
from bias_agent.errors import ConfigError

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from bias_agent.agent import BiasAgent

ModeOption = Annotated[str, typer.Option("--mode", help="rules, retrieval, llm or auto.")]
LanguageOption = Annotated[
    str | None, typer.Option("--language", help="A code or a name, such as tn or isiZulu. Default: detect it.")
]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", help="A config file. Default: bias-agent.toml in this folder, if any.")
]
OcrOption = Annotated[bool, typer.Option("--ocr", help="Read scanned PDF pages. Needs the extra ocr.")]
StrictOption = Annotated[bool, typer.Option("--strict", help="Exit 1 on doubtful or unchecked text too.")]
WorkersOption = Annotated[int, typer.Option("--workers", min=1, metavar="N", help="Processes to analyse with.")]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Analyse on this Dask scheduler's workers.")
]


def config_path(config: Path | None) -> Path | None:
    """The config file that was named, or else the one in the current folder."""
    from bias_agent.settings import CONFIG_NAME

    return config or (Path(CONFIG_NAME) if Path(CONFIG_NAME).is_file() else None)


def make_agent(mode: str, config: Path | None) -> "BiasAgent":
    from bias_agent.agent import BiasAgent

    return BiasAgent(mode=mode, config=config_path(config))


@contextmanager
def open_executor(workers: int, scheduler: str | None) -> Iterator["Executor | None"]:
    """The executor that `--workers` or `--scheduler` asks for. None means this process."""
    if scheduler is None and workers == 1:
        yield None
        return
    if scheduler is not None and workers != 1:
        raise ConfigError("give --workers or --scheduler, not both")
    if scheduler is not None and not scheduler.strip():
        raise ConfigError("--scheduler needs an address, such as tcp://HOST:8786")
    from bias_agent.parallel.executors import dask_executor, process_pool

    with dask_executor(scheduler, warn) if scheduler else process_pool(workers) as executor:
        yield executor
