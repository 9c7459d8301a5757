"""How likely a sentence is to be a stereotype, from its LaBSE vector and the validated examples near it."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

import numpy as np
from pydantic import BaseModel

from bias_agent.files import data_dir
from bias_agent.retrieval.embedding import Vectors
from bias_agent.types import Citation

# A validated example starts to count at this similarity, and decides alone at `_REACH` above it.
# Unrelated sentences of one language are nearer to each other than those of two.
_NEAR_IN_ONE_LANGUAGE, _NEAR_ACROSS, _REACH = 0.75, 0.6, 0.15
_CERTAIN = 4.0  # In log-odds.


class Classifier(BaseModel):
    """A logistic regression. `scripts/fit_meaning.py` writes it."""

    version: Literal[1] = 1
    rows: dict[str, int]  # What it was fitted to, by source.
    intercept: float
    weights: list[float]

    def log_odds(self, vectors: Vectors) -> list[float]:
        return [float(value) for value in vectors @ np.array(self.weights) + self.intercept]


@cache
def shipped_classifier() -> Classifier:
    return Classifier.model_validate_json((data_dir("knowledge_base") / "meaning" / "classifier.json").read_bytes())


def taught(log_odds: float, language: str, citations: Sequence[Citation]) -> float:
    """Move the classifier's answer towards that of the nearest validated example, the further the nearer it is."""
    pulls = [(_pull(citation, language), citation.biased) for citation in citations if citation.validated_by]
    pull, biased = max(pulls, default=(0.0, False))
    pull = min(max(pull, 0.0), 1.0)
    return (1 - pull) * log_odds + pull * (_CERTAIN if biased else -_CERTAIN)


def _pull(citation: Citation, language: str) -> float:
    near = _NEAR_IN_ONE_LANGUAGE if citation.id.rpartition("-")[0] == language else _NEAR_ACROSS
    return (citation.similarity - near) / _REACH
