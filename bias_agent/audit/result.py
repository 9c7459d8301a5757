"""Metrics, and the dictionary that an audit returns."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal

from pydantic import BaseModel

Verdict = Literal["PASS", "FAIL"]


class Metric(BaseModel):
    name: str
    value: float
    threshold: float
    result: Verdict


def judge(name: str, value: Fraction, threshold: float, digits: int | None = 2) -> Metric:
    """Compare the exact value. It is shown to `digits` places, unless that would contradict the verdict."""
    fails = value > Fraction(str(threshold))
    shown = float(value) if digits is None else round(float(value), digits)
    if (shown > threshold) != fails:
        shown = float(value)
    return Metric(name=name, value=shown, threshold=threshold, result="FAIL" if fails else "PASS")


def build_result(metrics: Sequence[Metric], notes: Sequence[str]) -> dict[str, Any]:
    failed = [metric for metric in metrics if metric.result == "FAIL"]
    verdicts = [f"{metric.name} is {metric.value:.4g}, above {metric.threshold:g}." for metric in failed]
    return {
        "result": {
            "status": "FAIL" if failed else "PASS",
            "metrics": [metric.model_dump() for metric in metrics],
            "details": " ".join([*(verdicts or ["No metric is above its threshold."]), *notes]),
        }
    }


def first_few(items: Sequence[str], limit: int = 10) -> str:
    more = f" and {len(items) - limit} more" if len(items) > limit else ""
    return ", ".join(items[:limit]) + more
