"""Pass-or-fail metrics for gender, race, age and disability, in text, source code or a classifier's output."""

from bias_agent.audit.evaluate import evaluate_bias
from bias_agent.audit.lexicon import ATTRIBUTES

__all__ = ["ATTRIBUTES", "evaluate_bias"]
