"""The audit's terms, metrics and thresholds, with the user's overrides on top."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

from bias_agent.errors import ConfigError
from bias_agent.files import data_dir
from bias_agent.packs.terms import TERMS_LANGUAGE, TermList, cache_shipped, lexicon_files, load_terms, read_settings

Attribute = Literal["gender", "race", "age", "disability"]
ATTRIBUTES: tuple[str, ...] = get_args(Attribute)
IGNORE = "ignore"  # A harmless phrase that hides the shorter term inside it.


class WordMetric(BaseModel):
    """A disparity between `groups` and `against`, or the terms of `groups` that were found, `out_of` a number."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    attribute: Attribute
    groups: tuple[str, ...]
    against: tuple[str, ...] = ()
    out_of: PositiveInt | None = None

    @model_validator(mode="after")
    def _has_one_formula(self) -> Self:
        if bool(self.against) == bool(self.out_of):
            raise ValueError("give either `against` or `out_of`")
        return self


class _MetricsFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal["1"] = "1"
    thresholds: dict[str, Annotated[float, Field(ge=0, le=1)]] = {}
    metrics: dict[str, WordMetric] = {}
    near: dict[str, Annotated[int, Field(ge=0)]] = {}


@dataclass(frozen=True)
class Lexicon:
    terms: TermList
    conditions: TermList
    metrics: dict[str, WordMetric]
    thresholds: dict[str, float]
    near: dict[str, int]


@cache_shipped
def load_lexicon(own: Path | None) -> Lexicon:
    shipped = data_dir("lexicons") / TERMS_LANGUAGE / "audit"
    merged = _MetricsFile()
    for path, file in read_settings(shipped, own, "metrics.yaml", _MetricsFile):
        _merge(merged, file, path)
    groups = {group for metric in merged.metrics.values() for group in metric.groups + metric.against}
    terms = load_terms(lexicon_files(shipped, own, "terms.csv"), {*groups, *merged.near, IGNORE})
    for term in terms.terms:
        if term.needs and term.needs not in merged.near:
            raise ConfigError(f"{own}: the term {term.name!r} can need only {' or '.join(merged.near)}")
    conditions = load_terms(lexicon_files(shipped, own, "conditions.csv"), {*ATTRIBUTES, IGNORE})
    return Lexicon(terms, conditions, merged.metrics, merged.thresholds, merged.near)


def _merge(merged: _MetricsFile, file: _MetricsFile, path: Path) -> None:
    known = {**merged.thresholds, **file.metrics}
    if merged.thresholds and (unknown := sorted(file.thresholds.keys() - known)):
        raise ConfigError(f"{path}: unknown metric {unknown[0]!r}; choose from {', '.join(known)}")
    merged.thresholds |= file.thresholds
    merged.metrics |= file.metrics
    merged.near |= file.near
    if missing := sorted(file.metrics.keys() - merged.thresholds):
        raise ConfigError(f"{path}: the metric {missing[0]!r} has no threshold")
