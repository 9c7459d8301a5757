"""Scores from 0 to 1 for toxicity and for political, gender, racial and further kinds of bias."""

from bias_agent.scoring.detector import BiasDetector
from bias_agent.scoring.legacy import classify_bias, compute_bias_score_from_text
from bias_agent.scoring.mitigation import BiasMitigation
from bias_agent.scoring.providers.base import BiasProvider, ProviderUnavailable
from bias_agent.scoring.providers.detoxify import DetoxifyProvider
from bias_agent.scoring.providers.heuristic import HeuristicProvider
from bias_agent.scoring.providers.perspective import PerspectiveProvider
from bias_agent.scoring.report import ScoringWarning
from bias_agent.scoring.scores import BiasScoring

__all__ = [
    "BiasDetector",
    "BiasMitigation",
    "BiasProvider",
    "BiasScoring",
    "DetoxifyProvider",
    "HeuristicProvider",
    "PerspectiveProvider",
    "ProviderUnavailable",
    "ScoringWarning",
    "classify_bias",
    "compute_bias_score_from_text",
]
