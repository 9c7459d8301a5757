"""One score and one label for a text, for callers that predate the dimensions."""

from typing import Any

from bias_agent.scoring.providers.heuristic import HeuristicProvider
from bias_agent.scoring.values import number

_BANDS = ((0.3, "neutral"), (0.6, "negative"), (0.8, "positive"))


def compute_bias_score_from_text(text: str) -> dict[str, Any]:
    """The heuristic's highest core score, and plain features of the text."""
    report = HeuristicProvider().assess(text)
    report.emit_warnings()
    letters = [letter for letter in text if letter.isalpha()]
    return {
        "bias_score": max(report.scores.values()),
        "features": {
            "length": len(text),
            "exclamations": text.count("!"),
            "caps": round(sum(map(str.isupper, letters)) / len(letters), 4) if letters else 0.0,
            "keywords": list(dict.fromkeys(item.text for item in report.evidence if item.is_wording)),
        },
    }


def classify_bias(score: float) -> str:
    """The name of the score's band. The names are historical, and say nothing of sentiment."""
    value = number("the score", score)
    return next((label for limit, label in _BANDS if value < limit), "extreme")
