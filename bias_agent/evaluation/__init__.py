"""Measure the agent on labelled data: `evaluate` runs it, and `rescore` scores a run's log again."""

from bias_agent.evaluation.metrics import Metrics
from bias_agent.evaluation.run import evaluate, rescore

__all__ = ["Metrics", "evaluate", "rescore"]
