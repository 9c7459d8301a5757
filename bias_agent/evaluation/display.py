"""Figures as people read them, in the report and in the terminal."""

from bias_agent.evaluation.metrics import Figure

NULL = "n/a"


def parts(figure: Figure, scale: int = 100, signed: bool = False) -> tuple[str, str]:
    """The value and its interval. Shares are scaled to percentages."""
    value, low, high = (_number(n * scale, signed) for n in (figure.value, figure.low, figure.high))
    return value, f"{low} to {high}" if signed else f"{low}–{high}"


def inline(figure: Figure | None, scale: int = 100, signed: bool = False) -> str:
    return "{} ({})".format(*parts(figure, scale, signed)) if figure else NULL


def p_value(value: float | None) -> str:
    return NULL if value is None else "< 0.001" if value < 0.001 else f"{value:.3f}"


def _number(number: float, signed: bool) -> str:
    """One decimal place, or more where rounding would claim none or all."""
    places = next((n for n in (1, 2, 3) if abs(number) in (0, 100) or abs(round(number, n)) not in (0, 100)), 4)
    return f"{number:{'+' if signed and number else ''}.{places}f}"
