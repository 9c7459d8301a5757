"""The user's config file and home folder."""

import os
import tomllib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from bias_agent.errors import ConfigError

CONFIG_NAME = "bias-agent.toml"
MAX_TEXT_LENGTH = 10_000_000


class UserWord(BaseModel):
    """A row that the user adds to a pack's `words.csv`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    language: str
    word: str
    category: str
    plural: str = ""
    noun_class: str = ""
    gender: Literal["", "female", "male"] = ""
    tags: str = ""
    concept: str = ""
    neutral: str = ""
    gloss: str = ""

    @field_validator("language", "word", "category")
    @classmethod
    def _is_given(cls, value: str) -> str:
        if not any(map(str.isalnum, value)):
            raise ValueError("must hold a letter or a digit")
        return value


class Config(BaseModel):
    """The contents of `bias-agent.toml`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    disable: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    words: tuple[UserWord, ...] = ()
    packs: tuple[Path, ...] = ()


def describe(error: ValidationError) -> str:
    """The first fault that pydantic found, as one line."""
    first = error.errors()[0]
    place = ".".join(str(part) for part in first["loc"])
    cause = "unknown key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause


def load_config(path: str | os.PathLike[str]) -> Config:
    """Read a config file. Folders under `packs` are relative to the file."""
    path = Path(path)
    try:
        config = Config.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except OSError as error:
        raise ConfigError(f"{path}: cannot read the config file: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path}: the config file is not UTF-8 text; save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{path}: not valid TOML: {error}") from error
    except ValidationError as error:
        raise ConfigError(f"{path}: {describe(error)}") from error
    return config.model_copy(update={"packs": tuple((path.parent / p).resolve() for p in config.packs)})


def default_home() -> Path:
    """The folder for the knowledge base, caches and decisions. It is created only when something is stored."""
    if home := os.environ.get("BIAS_AGENT_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("bias-agent", appauthor=False)
