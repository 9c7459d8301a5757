"""A user's thresholds and weights."""

import json
import os
import tomllib
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from bias_agent.errors import ConfigError
from bias_agent.scoring.values import check_dimensions
from bias_agent.settings import describe

_Fraction = Annotated[float, Field(ge=0, le=1)]


class ScoringConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    version: Literal[1] = 1
    thresholds: dict[str, _Fraction] = {}
    weights: dict[str, Annotated[float, Field(ge=0)]] | None = None
    correction_factor: _Fraction = 0.85
    flag_threshold: _Fraction = 0.8
    extreme_threshold: _Fraction = 0.7

    @field_validator("thresholds", "weights")
    @classmethod
    def _known_dimensions(cls, values: dict[str, float] | None) -> dict[str, float] | None:
        check_dimensions(values or ())
        return values

    @field_validator("weights")
    @classmethod
    def _some_weight(cls, weights: dict[str, float] | None) -> dict[str, float] | None:
        if weights is not None and not any(weights.values()):
            raise ValueError("the weights sum to zero")
        return weights


def load_scoring_config(path: str | os.PathLike[str]) -> ScoringConfig:
    """Read a JSON, YAML or TOML file."""
    from bias_agent.formats import read_text

    path = Path(path)
    text = read_text(path)
    try:
        return ScoringConfig.model_validate(_parse(text, path.suffix.lower()))
    except ValidationError as error:
        raise ConfigError(f"{path}: {describe(error)}") from error
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        raise ConfigError(f"{path}: cannot be parsed: {' '.join(str(error).split())}") from error


def _parse(text: str, suffix: str) -> object:
    if suffix in (".yaml", ".yml"):
        return yaml.safe_load(text)
    return tomllib.loads(text) if suffix == ".toml" else json.loads(text)
