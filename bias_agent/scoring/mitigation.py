"""Flags, severity and corrected scores. Nothing here changes a text."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Self

from bias_agent.errors import InputTypeError
from bias_agent.scoring.config import ScoringConfig, load_scoring_config
from bias_agent.scoring.lexicon import load_lexicon
from bias_agent.scoring.values import check_dimensions, clamp_scores, fraction, tidy

_CONFIDENCE_PENALTY = 0.25


class BiasMitigation:
    """`thresholds` replaces `flag_threshold` for the dimensions that it names."""

    def __init__(
        self,
        correction_factor: float = 0.85,
        flag_threshold: float = 0.8,
        extreme_threshold: float = 0.7,
        *,
        thresholds: Mapping[str, float] | None = None,
    ) -> None:
        self.correction_factor = fraction("correction_factor", correction_factor)
        self.flag_threshold = fraction("flag_threshold", flag_threshold)
        self.extreme_threshold = fraction("extreme_threshold", extreme_threshold)
        check_dimensions(thresholds or ())
        self.thresholds = {
            name: fraction(f"the threshold for {name}", value) for name, value in (thresholds or {}).items()
        }

    @classmethod
    def from_config(cls, path: str | os.PathLike[str] | ScoringConfig) -> Self:
        config = path if isinstance(path, ScoringConfig) else load_scoring_config(path)
        return cls(
            config.correction_factor, config.flag_threshold, config.extreme_threshold, thresholds=config.thresholds
        )

    def threshold(self, dimension: str) -> float:
        return self.thresholds.get(dimension, self.flag_threshold)

    def apply(self, bias_scores: Mapping[str, float]) -> dict[str, Any]:
        """`mitigated_scores`, `flags` and `severity`, with the `raw_scores` that they came from."""
        raw = clamp_scores(bias_scores)
        flags = [name for name, score in raw.items() if score >= self.threshold(name)]
        return {
            "mitigated_scores": raw | {name: tidy(raw[name] * self.correction_factor) for name in flags},
            "flags": flags,
            "severity": self._severity(max(raw.values(), default=0.0)),
            "raw_scores": raw,
        }

    def shape_confidence(self, confidence: float, bias_scores: Mapping[str, float]) -> float:
        """Lower a confidence by a quarter of the highest score."""
        highest = max(clamp_scores(bias_scores).values(), default=0.0)
        return tidy(fraction("confidence", confidence) * (1 - _CONFIDENCE_PENALTY * highest))

    def generate_recommendations(self, flags: Iterable[str]) -> list[str]:
        if isinstance(flags, str):
            raise InputTypeError("flags must be a list of dimensions, not one string")
        advice = load_lexicon(None).recommendations
        return [advice.get(flag, f"Review content for {flag} bias") for flag in flags]

    def _severity(self, highest: float) -> str:
        if highest < 0.3:
            return "low"
        if highest < 0.6:
            return "medium"
        return "high" if highest <= 0.8 or highest < self.extreme_threshold else "critical"
