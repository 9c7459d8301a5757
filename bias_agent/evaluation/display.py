"""Figures as people read them, in the report and in the terminal."""

from bias_agent.evaluation.metrics import Figure

NULL = "n/a"


def parts(figure: Figure, scale: int = 100, signed: bool = False) -> tuple[str, str]:
    """The value and its interval, to one decimal place. Shares are scaled to percentages."""
    value, low, high = (
        f"{n * scale:{'+' if signed and n else ''}.1f}" for n in (figure.value, figure.low, figure.high)
    )
    return value, f"{low} to {high}" if signed else f"{low}–{high}"


def inline(figure: Figure | None, scale: int = 100, signed: bool = False) -> str:
    return "{} ({})".format(*parts(figure, scale, signed)) if figure else NULL


def p_value(value: float | None) -> str:
    return NULL if value is None else "< 0.001" if value < 0.001 else f"{value:.3f}"
