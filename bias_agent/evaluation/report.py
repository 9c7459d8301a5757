"""`report.html`: one page that needs no network. Its only script filters the list of errors."""

from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bias_agent.evaluation import display
from bias_agent.evaluation.charts import Chart
from bias_agent.evaluation.log import Record
from bias_agent.evaluation.metrics import Metrics
from bias_agent.evaluation.score import wins

_LISTED = 500  # Errors of one kind in one language and mode, or wins of one mode. The rest are in the log.


class Mistake(NamedTuple):
    mode: str
    kind: str
    record: Record


def render_report(metrics: Metrics, records: Sequence[Record], charts: Mapping[str, Chart]) -> str:
    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True,
        lstrip_blocks=True,
    )  # fmt: skip
    pages.filters.update(number="{:,}".format, base64=lambda data: b64encode(data).decode())
    pages.globals.update(display=display, charts=charts, listed=_LISTED)
    mistakes, total = _mistakes(records, list(metrics.scored))
    return pages.get_template("report.html").render(
        metrics=metrics,
        modes=metrics.scored,
        wins=lambda winner, loser: wins(records, winner, loser),
        mistakes=mistakes,
        total_mistakes=total,
    )


def _mistakes(records: Sequence[Record], modes: Sequence[str]) -> tuple[list[Mistake], int]:
    """The errors to list, false flags first, and how many there are in all."""
    seen: Counter[tuple[str, str, str]] = Counter()
    listed = []
    for record in sorted(records, key=lambda record: record.biased):
        for mode in modes:
            if record.predictions[mode].flagged != record.biased:
                kind = "miss" if record.biased else "false flag"
                seen[key := (mode, kind, record.scored_language)] += 1
                if seen[key] <= _LISTED:
                    listed.append(Mistake(mode, kind, record))
    return listed, seen.total()
