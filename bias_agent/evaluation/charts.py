"""The charts, as SVG and PNG. They are drawn without pyplot, so they need no display and keep no global state."""

import io
import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, PercentFormatter

from bias_agent.evaluation.metrics import Figure, Metrics, Scores

# From the Okabe-Ito palette, which readers with colour blindness can tell apart.
_COLOURS = {"rules": "#0072b2", "retrieval": "#009e73", "llm": "#e69f00"}
_GREY, _WRONG, _INK = "#b9bfc7", "#d55e00", "#1d2530"
_WIDTH = 7.5
_MOST_CATEGORIES = 20

Similarities = Mapping[str, Sequence[tuple[float, float]]]


class Chart(NamedTuple):
    title: str
    svg: bytes
    png: bytes


def draw_charts(metrics: Metrics, similarities: Similarities) -> dict[str, Chart]:
    """The charts by file name. `similarities` holds each mode's pairs of chrF: its output's, and the input's."""
    drawn = {
        "detection_by_category": ("Detection by category", _categories(metrics)),
        "rules_triggered": ("Rules triggered", _rules(metrics)),
        "rewrite_similarity": ("Rewrite similarity to the reference", _similarity(similarities)),
        "mode_comparison": ("Modes and baselines", _modes(metrics)),
    }
    charts = {}
    for name, (title, canvas) in drawn.items():
        canvas.suptitle(title, fontweight="bold")
        svg, png = io.BytesIO(), io.BytesIO()
        canvas.savefig(png, format="png", dpi=300)
        canvas.set_layout_engine("none")  # The layout is settled; it is the slow part.
        canvas.savefig(svg, format="svg", metadata={"Date": None, "Creator": None, "Format": None, "Type": None})
        charts[name] = Chart(title, svg.getvalue(), png.getvalue())
    return charts


def _categories(metrics: Metrics) -> Canvas:
    tables = {
        mode: {name: g for name, g in found.by_category.items() if g.recall} or {"All items": found.overall}
        for mode, found in metrics.scored.items()
    }
    if not tables or not metrics.biased:
        return _empty("No biased item was scored.")
    groups = next(iter(tables.values()))
    names = sorted(groups, key=lambda name: -groups[name].counts.positives)[:_MOST_CATEGORIES]
    series = {mode: [table[name].recall for name in names] for mode, table in tables.items()}
    series["any gender word"] = [groups[name].baselines.any_gender_word.recall for name in names]
    canvas, (axes,) = _canvas(1.6 + len(names) * (0.12 + 0.15 * len(series)))
    for index, (label, figures) in enumerate(series.items()):
        height = 0.8 / len(series)
        places = [row - 0.4 + height * (index + 0.5) for row in range(len(names))]
        _bars(axes, places, figures, height, [_COLOURS.get(label, _GREY)] * len(names), label)
    _name_rows(axes, [f"{_short(name)} (n = {groups[name].counts.positives:,})" for name in names])
    cut = f"; the {len(names)} largest categories" if len(names) < len(groups) else ""
    axes.set_xlabel(f"Recall, with 95% interval{cut}")
    canvas.legend(loc="outside lower center", ncols=len(series), frameon=False)
    return canvas


def _rules(metrics: Metrics) -> Canvas:
    names = list(dict.fromkeys(rule for found in metrics.scored.values() for rule in found.by_rule))
    if not names:
        return _empty("No rule flagged an item.")
    canvas, panels = _canvas(1.8 + 0.3 * len(names), len(metrics.scored), share_x=True)
    for axes, (mode, found) in zip(panels, metrics.scored.items(), strict=True):
        right = [found.by_rule[name].counts.tp if name in found.by_rule else 0 for name in names]
        wrong = [found.by_rule[name].counts.fp if name in found.by_rule else 0 for name in names]
        axes.barh(range(len(names)), right, color=_COLOURS["rules"], label="biased items")
        bars = axes.barh(range(len(names)), wrong, left=right, color=_WRONG, label="unbiased items (false flags)")
        axes.bar_label(bars, [f"{a + b:,}" for a, b in zip(right, wrong, strict=True)], padding=2, fontsize=8)
        axes.use_sticky_edges = False
        axes.margins(x=0.2)
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.set(title=mode, xlabel="Items flagged")
    panels[0].set_xlim(left=0)
    _name_rows(panels[0], [_short(name) for name in names])
    canvas.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    return canvas


def _similarity(similarities: Similarities) -> Canvas:
    if not (pairs := next(iter(similarities.values()), None)):
        return _empty("No scored item has a reference rewrite.")
    series = {"unchanged input": [unchanged for _, unchanged in pairs]}
    series |= {mode: [output for output, _ in scored] for mode, scored in similarities.items()}
    canvas, (axes,) = _canvas(3.6)
    colours = [_COLOURS.get(label, _GREY) for label in series]
    axes.hist(list(series.values()), bins=range(0, 101, 10), color=colours, label=list(series))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(xlabel=f"Sentence chrF (n = {len(pairs):,})", ylabel="Items", xlim=(0, 100), xticks=range(0, 101, 10))
    canvas.legend(loc="outside lower center", ncols=len(series), frameon=False)
    return canvas


def _modes(metrics: Metrics) -> Canvas:
    if not metrics.scored:
        return _empty("No mode has a result.")
    baselines = next(iter(metrics.scored.values())).overall.baselines
    systems: dict[str, Scores] = {mode: found.overall for mode, found in metrics.scored.items()}
    systems |= {"any gender word": baselines.any_gender_word, "flag everything": baselines.flag_everything}
    titles = {"precision": "Precision", "recall": "Recall", "f1": "F1", "false_flag_rate": "False-flag rate"}
    canvas, panels = _canvas(1.4 + 0.32 * len(systems), len(titles))
    for axes, (name, title) in zip(panels, titles.items(), strict=True):
        figures = [getattr(scores, name) for scores in systems.values()]
        _bars(axes, range(len(systems)), figures, 0.7, [_COLOURS.get(label, _GREY) for label in systems])
        axes.set(title=title, xticks=[0, 0.5, 1])
    _name_rows(panels[0], list(systems))
    canvas.supxlabel("With 95% intervals", fontsize="medium")
    return canvas


def _bars(
    axes: Axes, places: Sequence[float], figures: Sequence[Figure | None], height: float, colours: Sequence[str],
    label: str = "",
) -> None:  # fmt: skip
    axes.barh(places, [figure.value if figure else 0 for figure in figures], height, color=colours, label=label)
    for place, figure in zip(places, figures, strict=True):
        if figure:
            axes.plot([figure.low, figure.high], [place, place], color=_INK, linewidth=0.9)
        else:
            axes.text(0.04, place, "undefined", va="center", fontsize=8, color=_INK)
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _canvas(height: float, columns: int = 1, share_x: bool = False) -> tuple[Canvas, list[Axes]]:
    canvas = Canvas(figsize=(_WIDTH, height), layout="constrained")
    panels = list(canvas.subplots(1, columns, sharex=share_x, sharey=True, squeeze=False)[0])
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
        axes.tick_params(labelsize=9)
    return canvas, panels


def _name_rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), names, parse_math=False)  # A label with dollar signs is not a formula.
    axes.set_ylim(len(names) - 0.5, -0.5)


def _short(name: str) -> str:
    printable = "".join(character if character.isprintable() else " " for character in name)
    return textwrap.fill(printable, 40, max_lines=2, placeholder="…")


def _empty(reason: str) -> Canvas:
    canvas = Canvas(figsize=(_WIDTH, 1.1), layout="constrained")
    canvas.text(0.5, 0.35, reason, ha="center")
    return canvas
