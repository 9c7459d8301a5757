"""The highlights of a marked PDF. Their notes are for a publisher, who has neither the sheet nor the page."""

from collections.abc import Iterable, Mapping

from bias_agent import formats
from bias_agent.documents.decisions import by_sentence, final_sentence, settle
from bias_agent.documents.findings import BY_HAND, shown
from bias_agent.documents.models import Decision, Finding


def proposed_marks(document: formats.Markable, findings: Iterable[Finding]) -> list[formats.Mark]:
    """A mark on everything that there is to decide."""
    marks = []
    for finding in findings:
        if finding.level != "note":
            remedies = [f"Proposal: {finding.proposed}"] if finding.proposed else []
            remedies += [f"Suggestion {n}: {shown(finding, one)}" for n, one in enumerate(finding.suggestions, 1)]
            marks.append(_mark(document, finding, remedies, ", to review" if finding.level == "review" else ""))
    return marks


def upheld_marks(
    document: formats.Markable, findings: Iterable[Finding], decisions: Mapping[str, Decision]
) -> list[formats.Mark]:
    """A mark on each finding that the editor accepted, reworded or deleted, with the sentence as it should read."""
    marks = []
    for group in by_sentence(findings):
        steps = settle(group, decisions)
        for finding in group:
            if finding.id in decisions and decisions[finding.id].action != "reject":
                final = final_sentence(finding, steps).strip()
                change = f"Change to: {final}" if final else "Delete the sentence."
                marks.append(_mark(document, finding, [change if final != finding.sentence else "Please reword this."]))
    return marks


def _mark(document: formats.Markable, finding: Finding, remedies: list[str], doubt: str = "") -> formats.Mark:
    lines = [f"{finding.rule_triggered}{doubt}: {finding.reason.removesuffix(BY_HAND)}", *remedies]
    if document.locate(finding.start).line in document.scanned:
        lines.append(f"Read by OCR, which can be wrong, as: {finding.sentence}")
    return formats.Mark(finding.start, finding.end, "\n".join(lines))
