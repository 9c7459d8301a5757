"""The heuristic's terms and weights, with the user's overrides on top."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bias_agent.errors import ConfigError
from bias_agent.files import data_dir
from bias_agent.packs.terms import TERMS_LANGUAGE, TermList, cache_shipped, lexicon_files, load_terms, read_settings
from bias_agent.scoring.values import DIMENSIONS
from bias_agent.types import Level

Factor = Literal[
    "reported",
    "particular",
    "attributive",
    "aimed_insult",
    "aimed_negative",
    "severe",
    "bare_stance",
    "shouting",
    "exclamation",
    "intersection",
]
_Weight = Annotated[float, Field(ge=0, le=1)]


class Role(StrEnum):
    """The `group` column of `terms.csv`: what a term does in a sentence."""

    # Who is spoken of.
    GROUP = auto()  # Muslims
    MEMBER = auto()  # Muslim: one member, or a modifier
    MODIFIER = auto()  # black, old: a group only before a word for people
    PEOPLE = auto()  # workers
    PERSON = auto()  # worker
    TARGET = auto()  # you
    # Hostile only when tied to them.
    CLAIM = auto()  # ... are lazy
    VIRTUE = auto()  # ... are not human
    HOSTILITY = auto()  # deport ...
    STANCE = auto()  # I hate ...
    WELCOME = auto()  # never hire ...
    # Hostile alone.
    LOADED = auto()  # a slur or a loaded phrase of one dimension
    INSULT = auto()
    ABUSE = auto()
    NEGATIVE = auto()
    # Grammar.
    INTENSIFIER = auto()
    LINK = auto()
    SINGULAR_LINK = auto()
    PAST_LINK = auto()
    FILLER = auto()
    GENERIC = auto()
    DEFINITE = auto()
    PARTICULAR = auto()
    NEGATION = auto()
    SPEAKER = auto()
    DENIAL = auto()
    REPORT = auto()
    BOUNDARY = auto()
    CONJUNCTION = auto()
    RELATIVE = auto()
    PREPOSITION = auto()
    PUNCTUATION = auto()
    IGNORE = auto()  # any other word, or a harmless phrase that hides a term inside it


_WEIGHTED = frozenset(
    {Role.CLAIM, Role.VIRTUE, Role.HOSTILITY, Role.STANCE, Role.WELCOME}
    | {Role.LOADED, Role.INSULT, Role.ABUSE, Role.NEGATIVE}
)


class _HeuristicFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal["1"] = "1"
    findings: dict[Level, _Weight] = {}
    factors: dict[Factor, _Weight] = {}
    recommendations: dict[str, str] = {}


@dataclass(frozen=True)
class Lexicon:
    terms: TermList
    findings: dict[Level, float]
    factors: dict[Factor, float]
    recommendations: dict[str, str]


@cache_shipped
def load_lexicon(own: Path | None) -> Lexicon:
    shipped = data_dir("lexicons") / TERMS_LANGUAGE / "scoring"
    lexicon = Lexicon(load_terms(lexicon_files(shipped, own, "terms.csv"), Role, DIMENSIONS), {}, {}, {})
    for term in lexicon.terms.terms:
        if term.group in (Role.GROUP, Role.MEMBER, Role.MODIFIER, Role.LOADED) and not term.dimensions:
            raise ConfigError(f"{own}: the term {term.name!r} needs a dimension: {', '.join(DIMENSIONS)}")
        if term.group in _WEIGHTED and not term.weight:
            raise ConfigError(f"{own}: the term {term.name!r} needs a weight above 0")
    for _, file in read_settings(shipped, own, "heuristic.yaml", _HeuristicFile):
        lexicon.findings.update(file.findings)
        lexicon.factors.update(file.factors)
        lexicon.recommendations.update(file.recommendations)
    return lexicon
