"""What `score` prints."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bias_agent.cli.sources import Source, Sources
from bias_agent.cli.terminal import emit, printable, printable_json, warn
from bias_agent.scoring import BiasDetector, BiasMitigation, BiasScoring
from bias_agent.scoring.config import ScoringConfig
from bias_agent.scoring.report import Report

_PASSAGE = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")
_EVIDENCE_SHOWN = 20


@dataclass(frozen=True)
class Scorer:
    detector: BiasDetector
    config: ScoringConfig
    language: str | None
    each: bool
    counterfactual: bool

    def records(self, source: Source) -> Iterator[dict[str, Any]]:
        """One for the source, or one for each of its passages. Offsets count from the start of the source."""
        passages = [(found.start(), found[0]) for found in _PASSAGE.finditer(source.text)] if self.each else []
        reports = self.detector.reports([text for _, text in passages] or [source.text], self.language)
        for (offset, text), report in zip(passages or [(0, source.text)], reports, strict=True):
            record = {"source": source.where(offset) if passages else source.name, **self._judge(report, source)}
            for item in record["evidence"] + record["intersections"]:
                if item["text"]:
                    start = item["start"] + offset
                    item.update(start=start, end=item["end"] + offset, where=source.where(start))
            if self.counterfactual:
                record["counterfactual"] = test = self.detector.counterfactual(text, self.language)
                record["warnings"] = list(dict.fromkeys(record["warnings"] + test["warnings"]))
            yield record

    def _judge(self, report: Report, source: Source) -> dict[str, Any]:
        """What was not assessed is null, and takes no part in the aggregate or the severity."""
        unassessed = list(report.scores) if source.has_no_text else report.unassessed
        scores = {name: score for name, score in report.scores.items() if name not in unassessed}
        mitigation = BiasMitigation.from_config(self.config)
        verdict = mitigation.apply(scores)
        weights = self.config.weights
        can_aggregate = any(weights is None or weights.get(name) for name in scores)
        return {
            "scores": {name: scores.get(name) for name in report.scores},
            "aggregate": BiasScoring().aggregate(scores, weights) if can_aggregate else None,
            "mitigated_scores": {name: verdict["mitigated_scores"].get(name) for name in report.scores},
            "flags": verdict["flags"],
            "severity": verdict["severity"] if scores else None,
            "recommendations": mitigation.generate_recommendations(verdict["flags"]),
            "explanation": report.model_copy(update={"unassessed": unassessed}).explanation(),
            **report.model_dump(exclude={"scores"}),
            "unassessed": unassessed,
            "warnings": [*report.warnings, *(f"Not assessed: {thing}." for thing in source.unassessed)],
        }


def print_scores(scorer: Scorer, sources: Sources, as_json: bool) -> tuple[bool, bool]:
    """Returns whether anything was flagged, and whether anything was skipped or degraded."""
    records = []
    flagged = in_doubt = False
    for source in sources:
        for record in scorer.records(source):
            flagged |= bool(record["flags"])
            in_doubt |= bool(record["warnings"])
            for message in record["warnings"]:
                warn(f"{record['source']}: {message}")
            if as_json:
                records.append(record)
            else:
                emit("\n".join(map(printable, _table(record))) + "\n")
    if as_json:
        shown = records[0] if sources.is_one_text and not scorer.each else records
        emit(printable_json(json.dumps(shown, ensure_ascii=False, indent=2)))
    return flagged, in_doubt


def _table(record: dict[str, Any]) -> Iterator[str]:
    test = record.get("counterfactual")
    summary = f"severity {record['severity']}" if record["severity"] else "not assessed"
    if record["aggregate"] is not None:
        summary += f", aggregate {record['aggregate']:.2f}"
    yield f"{record['source']}: {summary} ({record['provider']})"
    yield f"  {'dimension':<12}{'score':<14}{'flag':<6}{'after swap' if test else ''}".rstrip()
    for name, score in record["scores"].items():
        move = test["differences"][name] if test else None
        swapped = "" if not test or move is None else f"{test['swapped_scores'][name]:.2f} ({move:+.2f})"
        shown = "not assessed" if score is None else f"{score:.2f}"
        yield f"  {name:<12}{shown:<14}{'FLAG' if name in record['flags'] else '':<6}{swapped}".rstrip()
    yield from _evidence(record["evidence"])
    for meeting in record["intersections"][:_EVIDENCE_SHOWN]:
        yield f"  {meeting['where']}: dimensions meet: {', '.join(meeting['dimensions'])} ({meeting['score']:.2f})"
    if test and test["max_difference"] is not None:
        yield f"  Swapped: {_shorten(test['swapped_text'])}"
    yield from (f"  {advice}." for advice in record["recommendations"])


def _evidence(evidence: list[dict[str, Any]]) -> Iterator[str]:
    """The strongest wordings, one line each."""
    spans: dict[tuple[int, int, str], list[dict[str, Any]]] = {}
    for item in sorted(evidence, key=lambda item: -item["weight"]):
        if item["text"] and item["kind"] not in ("denied", "emphasis"):
            spans.setdefault((item["start"], item["end"], item["reason"]), []).append(item)
    for span in sorted(list(spans)[:_EVIDENCE_SHOWN]):
        first = spans[span][0]
        weights = ", ".join(f"{item['dimension']} {item['weight']:.2f}" for item in spans[span])
        yield f'  {first["where"]}: "{_shorten(first["text"])}": {first["reason"].rstrip(".")} ({weights})'
    if len(spans) > _EVIDENCE_SHOWN:
        yield f"  ... and {len(spans) - _EVIDENCE_SHOWN} weaker; --format json lists them all"


def _shorten(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 200 else text[:197] + "..."
