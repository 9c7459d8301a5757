"""Options that mean the same wherever text is analysed."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bias_agent.agent import BiasAgent

ModeOption = Annotated[str, typer.Option("--mode", help="rules, retrieval, llm or auto.")]
LanguageOption = Annotated[
    str | None, typer.Option("--language", help="A code or a name, such as tn or isiZulu. Default: detect it.")
]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", help="A config file. Default: bias-agent.toml in this folder, if any.")
]
StrictOption = Annotated[bool, typer.Option("--strict", help="Exit 1 on doubtful or unchecked text too.")]


def config_path(config: Path | None) -> Path | None:
    """The config file that was named, or else the one in the current folder."""
    from bias_agent.settings import CONFIG_NAME

    return config or (Path(CONFIG_NAME) if Path(CONFIG_NAME).is_file() else None)


def make_agent(mode: str, config: Path | None) -> "BiasAgent":
    from bias_agent.agent import BiasAgent

    return BiasAgent(mode=mode, config=config_path(config))
