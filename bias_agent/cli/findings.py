"""Findings as an editor reads them in a terminal."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import typer

from bias_agent.cli.terminal import count, printable
from bias_agent.types import AnalysisResult, Edit, Explanation, Span, apply_edits

_COLOURS = {"bias": "red", "review": "yellow", "note": "blue", "unchecked": "magenta"}
_WHOLE_SENTENCE = 500  # A longer sentence is cut down to the finding and its context.
_CONTEXT = 80


def describe(text: str, result: AnalysisResult, where: Callable[[int], str], notes: bool) -> Iterator[str]:
    """A block of lines for each finding and each unchecked passage, in the order of the text."""
    edits = sorted(result.edits, key=lambda edit: (edit.start, edit.end))
    shown = [found for found in result.explanations if notes or found.level != "note"]
    items: list[Explanation | Span] = [*shown, *_passages(text, result.unchecked)]
    for item in sorted(items, key=lambda item: item.start):
        lines = _finding(text, item, edits) if isinstance(item, Explanation) else _unchecked(text, item)
        yield f"{typer.style(printable(where(item.start)), bold=True)}: " + "\n    ".join(lines) + "\n"


def tally(result: AnalysisResult) -> Counter[str]:
    """Findings by level, those among the biased that have a rewrite, and unchecked sentences."""
    totals: Counter[str] = Counter(found.level for found in result.explanations)
    applied = {(edit.start, edit.end, edit.replacement) for edit in result.edits}
    totals["rewritten"] = sum(
        found.level == "bias"
        and bool(found.proposal)
        and all((edit.start, edit.end, edit.replacement) in applied for edit in found.proposal)
        for found in result.explanations
    )
    totals["unchecked"], totals["unjudged"] = len(result.unchecked), len(result.unjudged)
    return totals


def summary(totals: Counter[str], subject: str, notes: bool) -> str:
    """The closing line. It says "no bias found" without a reservation only if all the text was checked."""
    gaps = totals["unchecked"] or totals["unjudged"] or totals["failed"] or totals["skipped"] or totals["warnings"]
    parts = {
        "review": f"{totals['review']:,} to review",
        "unchecked": f"{count(totals['unchecked'], 'sentence')} not checked",
        "unjudged": f"incomplete, as the model did not judge {count(totals['unjudged'], 'sentence')}",
        "note": count(totals["note"], "note") + ("" if notes else " (see --notes)"),
        "rejected": f"{totals['rejected']:,} left out as rejected earlier (see `bias-agent rejections`)",
        "warnings": count(totals["warnings"], "warning"),
        "skipped": f"{count(totals['skipped'], 'file')} skipped",
        "failed": f"{count(totals['failed'], 'file')} could not be read",
    }
    verdict = "no bias found in what could be checked" if gaps else "no bias found"
    if not totals["files"] and totals["failed"]:
        verdict = "nothing was checked"
    elif totals["bias"]:
        verdict = f"{count(totals['bias'], 'finding')} of bias, {totals['rewritten']:,} with a rewrite"
    return f"{subject}: " + "; ".join([verdict, *(part for key, part in parts.items() if totals[key])]) + "."


def _finding(text: str, found: Explanation, applied: Sequence[Edit]) -> list[str]:
    start, end = min(found.sentence_start, found.start), max(found.sentence_end, found.end)
    if end - start > _WHOLE_SENTENCE:
        start, end = max(start, found.start - _CONTEXT), min(end, found.end + _CONTEXT)
    before, after = "..." * (start > found.sentence_start), "..." * (end < found.sentence_end)
    span = typer.style(f"[[{_line(text[found.start : found.end])}]]", fg=_COLOURS[found.level], bold=True)
    lines = [
        f"{_level(found.level)}: {printable(found.rule_triggered)} ({printable(found.rule_id)})",
        before + _line(text[start : found.start]) + span + _line(text[found.end : end]) + after,
        f"Reason: {_line(found.reason)}",
    ]
    nearby = applied[bisect_left(applied, start, key=_start) : bisect_left(applied, end + 1, key=_start)]
    is_applied = found.level == "bias" and any(edit in nearby for edit in found.proposal)
    if edits := [edit for edit in (nearby if is_applied else found.proposal) if start <= edit.start <= edit.end <= end]:
        rewrite = typer.style(before + _line(apply_edits(text[start:end], edits, start)) + after, fg="green")
        lines.append(f"{'Rewrite' if is_applied else 'Possible rewrite'}: {rewrite}")
    elif found.level == "bias" and not found.proposal and not found.suggestions:
        lines.append("Rewrite: none is safe; this needs an editor.")
    for number, suggestion in enumerate(found.suggestions, 1):
        wording = typer.style(_line(suggestion.sentence), fg="green") if suggestion.sentence else "Delete the sentence."
        lines.append(f"Suggestion {number}: {wording}")
    return lines


def _unchecked(text: str, passage: Span) -> list[str]:
    opening = text[passage.start : min(passage.end, passage.start + 2 * _CONTEXT)]
    more = passage.end - passage.start - len(opening)
    return [
        f"{_level('unchecked')}: not in a language that has a pack; if it is, and you gave no --language, name it",
        _line(opening) + (f"... ({count(more, 'more character')})" if more else ""),
    ]


def _passages(text: str, sentences: Sequence[Span]) -> list[Span]:
    """Join sentences that have no letter between them, so that a French book is one entry."""
    passages: list[Span] = []
    for sentence in sentences:
        if passages and not any(letter.isalpha() for letter in text[passages[-1].end : sentence.start]):
            passages[-1].end = sentence.end
        else:
            passages.append(sentence.model_copy())
    return passages


def _start(edit: Edit) -> int:
    return edit.start


def _level(level: str) -> str:
    return typer.style(level, fg=_COLOURS[level], bold=True)


def _line(text: str) -> str:
    return printable(text.replace("\r\n", "\n"))
