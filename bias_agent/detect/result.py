"""Turn a finished draft into the public result."""

from collections import Counter
from operator import attrgetter
from typing import Final

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.detect.together import hold_together
from bias_agent.types import UNDETERMINED, AnalysisResult, Edit, Explanation, Span, Status, apply_edits, collide

_START: Final = attrgetter("start")


def main_language(draft: Draft) -> str:
    """The language of most of the text."""
    if draft.language or len(draft.sentences) < 2:
        return draft.language or (draft.sentences[0].language if draft.sentences else UNDETERMINED)
    lengths: Counter[str] = Counter()
    for sentence in draft.sentences:
        lengths[sentence.language] += sentence.end - sentence.start
    return lengths.most_common(1)[0][0]


def build_result(draft: Draft, language: str, language_name: str) -> AnalysisResult:
    findings: list[Explanation] = []
    edits: list[Edit] = []
    unchecked: list[Span] = []
    if draft.together:
        hold_together(draft)
    for sentence in draft.sentences:
        if sentence.findings:
            findings += sorted(sentence.findings, key=_START)
            edits += _settle_edits(sentence)
        elif sentence.language == UNDETERMINED and any(map(str.isalpha, sentence.masked)):
            unchecked.append(Span(start=sentence.start, end=sentence.end))
    warnings = list(dict.fromkeys(draft.warnings)) if draft.warnings else []
    if count := len(unchecked):
        subject = "1 sentence is" if count == 1 else f"{count} sentences are"
        warnings.append(f"Not checked: {subject} in a language that has no pack.")
    status = status_of(findings, bool(unchecked))
    return AnalysisResult(
        detected_bias=status in ("rewritten", "flagged"),
        language_detected=language_name,
        language=language,
        explanations=findings,
        suggested_rewrite=apply_edits(draft.text, edits) if edits else draft.text,
        edits=edits,
        status=status,
        warnings=warnings,
        unchecked=unchecked,
    )


def _settle_edits(sentence: Sentence) -> list[Edit]:
    """The edits of the sure findings. A proposal that clashes with an earlier one is withdrawn."""
    edits: list[Edit] = []
    findings = sentence.findings
    if len(findings) > 1:  # A model or an example rewrote the whole sentence, so its edits go before a template's.
        findings = sorted(findings, key=lambda f: all(e.made_by.startswith("template") for e in f.proposal))
    for finding in findings:
        fresh = [edit for edit in finding.proposal if edit not in edits] if finding.level == "bias" else []
        if edits and collide(fresh, edits):
            finding.proposal = []
        else:
            edits += fresh
    return sorted(edits, key=_START)


def status_of(findings: list[Explanation], unchecked: bool) -> Status:
    if sure := [finding for finding in findings if finding.level == "bias"]:
        return "rewritten" if all(finding.proposal for finding in sure) else "flagged"
    if any(finding.level == "review" for finding in findings):
        return "needs_review"
    return "unchecked" if unchecked else "clean"
