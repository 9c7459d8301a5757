"""The dimensions, and the checks and arithmetic that every score goes through."""

import math
from collections.abc import Iterable, Mapping
from typing import SupportsFloat

from bias_agent.errors import InputError, InputTypeError

CORE_DIMENSIONS = ("toxicity", "political", "gender", "racial")
DIMENSIONS = (*CORE_DIMENSIONS, "age", "disability", "religion", "class", "region")


def choose_dimensions(further: str | Iterable[str]) -> tuple[str, ...]:
    """The four core dimensions and those asked for: names, one string of them parted by commas, or `all`."""
    names = {str(name).strip().lower() for name in (further.split(",") if isinstance(further, str) else further)}
    check_dimensions(names - {"", "all"})
    return tuple(name for name in DIMENSIONS if name in CORE_DIMENSIONS or names & {name, "all"})


def check_dimensions(names: Iterable[str], also: Iterable[str] = ()) -> None:
    choices = dict.fromkeys((*DIMENSIONS, *also))
    for name in names:
        if name not in choices:
            raise InputError(f"unknown dimension {name!r}; choose from {', '.join(choices)}")


def number(what: str, value: object) -> float:
    if not isinstance(value, SupportsFloat):
        raise InputTypeError(f"{what} must be a number, not {type(value).__name__}")
    try:
        result = float(value)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputTypeError(f"{what} must be one ordinary number") from error
    if math.isnan(result):
        raise InputError(f"{what} is NaN; it must be a number")
    return result


def fraction(what: str, value: object) -> float:
    """A setting that must already lie between 0 and 1."""
    if not 0 <= (result := number(what, value)) <= 1:
        raise InputError(f"{what} must be between 0 and 1, not {result}")
    return result


def clamp_scores(scores: object) -> dict[str, float]:
    if not isinstance(scores, Mapping):
        raise InputTypeError(f"scores must be a dictionary of dimension and score, not {type(scores).__name__}")
    return {name: min(1.0, max(0.0, number(f"the score for {name}", value))) for name, value in scores.items()}


def tidy(value: float) -> float:
    """Without the noise of binary arithmetic, so that 0.9 × 0.8 equals 0.72."""
    return round(value, 12)


def combine(weights: Iterable[float]) -> float:
    """Independent signs add up, but never pass 1."""
    return round(1.0 - math.prod(1 - weight for weight in weights), 4)
