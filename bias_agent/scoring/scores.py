"""Normalise scores, and aggregate them into one."""

import math
import os
from collections.abc import Mapping
from typing import Self

from bias_agent.errors import InputError, InputTypeError
from bias_agent.scoring.config import load_scoring_config
from bias_agent.scoring.values import CORE_DIMENSIONS, check_dimensions, clamp_scores, number, tidy


class BiasScoring:
    """`weights` are the default for `aggregate`."""

    def __init__(self, *, weights: Mapping[str, float] | None = None) -> None:
        self.weights = None if weights is None else _checked(weights)

    @classmethod
    def from_config(cls, path: str | os.PathLike[str]) -> Self:
        return cls(weights=load_scoring_config(path).weights)

    def compute(self, raw_scores: Mapping[str, float]) -> dict[str, float]:
        """Clamp each score to [0, 1]. A core dimension that is absent becomes 0."""
        return dict.fromkeys(CORE_DIMENSIONS, 0.0) | clamp_scores(raw_scores)

    def aggregate(self, scores: Mapping[str, float], weights: Mapping[str, float] | None = None) -> float:
        """The weighted mean of the scores given. Without weights, they count equally."""
        clamped = clamp_scores(scores)
        chosen = self.weights if weights is None else _checked(weights)
        if chosen is None:
            chosen = dict.fromkeys(clamped, 1.0)
        check_dimensions(chosen, also=clamped)
        if not clamped:
            return 0.0
        if not (total := math.fsum(chosen.get(name, 0) for name in clamped)):
            raise InputError(f"the weights of the scored dimensions ({', '.join(clamped)}) sum to zero")
        return tidy(math.fsum(score * chosen.get(name, 0) for name, score in clamped.items()) / total)


def _checked(weights: object) -> dict[str, float]:
    if not isinstance(weights, Mapping):
        raise InputTypeError(f"weights must be a dictionary of dimension and weight, not {type(weights).__name__}")
    checked = {name: number(f"the weight for {name}", value) for name, value in weights.items()}
    for name, weight in checked.items():
        if not 0 <= weight < math.inf:
            raise InputError(f"the weight for {name} must be finite and not negative, but it is {weight}")
    if not any(checked.values()):
        raise InputError("the weights sum to zero; at least one must be positive")
    return checked
