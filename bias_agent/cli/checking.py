"""Analyse the sources of a `check`, and print each one's findings as soon as they are known."""

import json
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from bias_agent.agent import BiasAgent
from bias_agent.cli import findings
from bias_agent.cli.sources import Source, Sources
from bias_agent.cli.terminal import count, emit, printable_json, progress, say, warn
from bias_agent.documents.rejections import Rejections, honour_rejections
from bias_agent.errors import InputError
from bias_agent.parallel.stream import outcomes
from bias_agent.types import AnalysisResult


def run_check(agent: BiasAgent, sources: Sources, language: str | None, as_json: bool, notes: bool) -> Counter[str]:
    """Print the findings and a summary, and return the totals behind it."""
    totals: Counter[str] = Counter()
    records = []
    rejections = Rejections(agent.home).read()
    for source, found in _analysed(agent, sources, language):
        result = honour_rejections(source.text, found, rejections)
        # Unchecked text and rejected findings have their own place in the report.
        warnings = [warning for warning in found.warnings if not warning.startswith("Not checked:")]
        for warning in warnings:
            warn(f"{source.name}: {warning}")
        totals += findings.tally(result)
        totals += Counter(files=1, warnings=len(warnings), unreadable=source.has_no_text or source.has_unread_pages)
        totals["rejected"] += len(found.explanations) - len(result.explanations)
        if as_json:
            records.append(result.model_dump() if sources.is_one_text else _record(source, result))
        else:
            for block in findings.describe(source.text, result, source.where, notes):
                emit(block)
    totals += Counter(failed=sources.failed, skipped=sources.skipped)
    subject = "Checked " + ("the text" if sources.is_one_text else count(totals["files"], "file"))
    if not as_json:
        emit(findings.summary(totals, subject, notes))
        return totals
    emit(printable_json(json.dumps(records[0] if sources.is_one_text else records, ensure_ascii=False, indent=2)))
    if not sources.is_one_text:
        say(findings.summary(totals, subject, notes=True))
    return totals


def _analysed(agent: BiasAgent, sources: Sources, language: str | None) -> Iterator[tuple[Source, AnalysisResult]]:
    waiting: deque[Source] = deque()  # Short texts are read ahead, so that the LLM can judge them together.

    def pairs() -> Iterator[tuple[str, str | None]]:
        for source in sources:
            waiting.append(source)
            yield source.text, language

    with progress("Checking", len(sources.files), enabled=not sources.is_one_text) as advance:
        for outcome in outcomes(agent, pairs()):
            source = waiting.popleft()
            if isinstance(outcome, InputError):
                sources.fail(f"{source.name}: {outcome}")
            else:
                outcome.warnings += [f"not assessed: {content}" for content in source.unassessed]
                if source.has_no_text or (source.has_unread_pages and outcome.status == "clean"):
                    outcome.status = "unchecked"
                yield source, outcome
            advance()


def _record(source: Source, result: AnalysisResult) -> dict[str, Any]:
    """The result, with its file and the place in it of each finding."""
    record: dict[str, Any] = {"file": source.name, **result.model_dump()}
    for item in (*record["explanations"], *record["unchecked"]):
        item["line"], item["column"], item["place"] = source.locate(item["start"])
    return record
