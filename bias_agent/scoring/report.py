"""Scores with the evidence behind them."""

import warnings
from typing import Any, Literal

from pydantic import BaseModel, Field

from bias_agent.types import Span

Kind = Literal["claim", "term", "finding", "emphasis", "denied", "provider", "heuristic", "unassessed"]


class ScoringWarning(UserWarning):
    """A score was not assessed, or not by the provider that was asked."""


class Evidence(Span):
    """Why a dimension has its score. A remark on the score as a whole has an empty span."""

    text: str = ""
    dimension: str
    kind: Kind
    weight: float = 0.0
    reason: str

    @property
    def is_wording(self) -> bool:
        """Whether these are words that raised the score."""
        return self.kind in ("claim", "term", "finding")


class Intersection(Span):
    """A sentence that scores on two or more dimensions other than toxicity."""

    text: str
    dimensions: list[str]
    score: float


class Report(BaseModel):
    scores: dict[str, float]
    evidence: list[Evidence]
    intersections: list[Intersection]
    unassessed: list[str] = Field(description="Dimensions whose 0 means that nothing could be read.")
    warnings: list[str]
    language: str
    provider: str

    def explanation(self) -> str:
        lines = []
        for name, score in self.scores.items():
            causes = [item for item in self.evidence if item.dimension == name and item.weight]
            if score and causes:
                cause = max(causes, key=lambda item: item.weight)
                words = f' ("{" ".join(cause.text.split())}")' if cause.text else ""
                lines.append(f"{name.capitalize()} {score:.2f}: {cause.reason.rstrip('.')}{words}.")
        if not lines and (assessed := [name for name in self.scores if name not in self.unassessed]):
            lines.append(f"Nothing was found for {', '.join(assessed)}.")
        if self.unassessed:
            lines.append(f"Not assessed: {', '.join(self.unassessed)}.")
        return " ".join(lines)

    def as_dict(self) -> dict[str, Any]:
        """Each score under its dimension's name, beside everything else."""
        return {**self.scores, "explanation": self.explanation(), **self.model_dump(exclude={"scores"})}

    def emit_warnings(self) -> None:
        """For calls that return bare scores, and so have nowhere else to say it."""
        for message in self.warnings:
            warnings.warn(message, ScoringWarning, stacklevel=3)


def remark(dimension: str, kind: Kind, reason: str, weight: float = 0.0) -> Evidence:
    return Evidence(start=0, end=0, dimension=dimension, kind=kind, reason=reason, weight=weight)
