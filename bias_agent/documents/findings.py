"""Give an analysis its places in a document, and write a document with its changes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bias_agent import formats
from bias_agent.documents import markup
from bias_agent.documents.decisions import by_sentence, settle
from bias_agent.documents.models import Decision, Finding, digest
from bias_agent.documents.outline import Line, context
from bias_agent.types import Edit, Explanation, Suggestion, apply_edits

BY_HAND = " The change cannot be written into this file; make it by hand."


def place_findings(
    name: str,
    document: formats.Document,
    explanations: Iterable[Explanation],
    edits: Iterable[Edit],
    outline: Sequence[Line] = (),
) -> list[Finding]:
    """`edits` are the ones that the analysis applied."""
    made = {(edit.start, edit.end, edit.replacement) for edit in edits}
    repeats: Counter[str] = Counter()
    findings = []
    for found in explanations:
        sentence = document.text[found.sentence_start : found.sentence_end]
        proposed = apply_edits(sentence, found.proposal, found.sentence_start) if found.proposal else None
        steps = [(edit.start, edit.end, edit.replacement) for edit in found.proposal]
        fits = all(document.can_apply(formats.Change(*step)) for step in steps)
        reason = found.reason if fits else found.reason + BY_HAND
        # No offset goes into the id, so a decision outlives a change elsewhere in the document.
        key = digest(name, sentence, found.rule_id, found.start - found.sentence_start, found.span, proposed)
        repeats[key] += 1
        findings.append(
            Finding(
                **{
                    **dict(found),
                    "reason": reason,
                    **context(document.text, outline, found.sentence_start, found.sentence_end),
                },
                id="F" + digest(key, repeats[key])[:12],
                file=name,
                place=document.locate(found.start).label,
                sentence=sentence,
                proposed=proposed,
                applied=found.level == "bias" and bool(steps) and fits and made.issuperset(steps),
            )
        )
    return findings


def changes_for(findings: Iterable[Finding], decisions: Mapping[str, Decision]) -> list[formats.Change]:
    """One document's changes, each with the comment that Word shows beside it."""
    changes = []
    for group in by_sentence(findings):
        for step, finding in settle(group, decisions).items():
            comment = f"{_preface(finding, decisions.get(finding.id))}{finding.rule_triggered}: {finding.reason}"
            changes.append(formats.Change(*step, comment))
    return changes


def _preface(finding: Finding, decision: Decision | None) -> str:
    if decision and decision.action == "delete":
        return "Deleted by the editor. "
    if decision and decision.action == "edit":
        return "A suggestion that the editor chose. " if finding.chosen(decision) else "The editor's wording. "
    return ""


def remarks_for(findings: Iterable[Finding]) -> list[formats.Change]:
    """A Word comment, and no change, on each finding that waits for the editor."""
    return [formats.Change(f.start, f.end, f.span, remark(f)) for f in findings if f.level != "note" and not f.applied]


def remark(finding: Finding) -> str:
    """Why a finding waits for the editor, and on further lines what they could do."""
    lines = [f"{finding.rule_triggered}, for you to decide: {finding.reason}"]
    if finding.proposal:
        lines.append(f"Proposal: {markup.joined(markup.after(finding))}")
    lines += [f"Suggestion {n}: {shown(finding, one)}" for n, one in enumerate(finding.suggestions, 1)]
    return "\n".join(lines)


def shown(finding: Finding, suggestion: Suggestion) -> str:
    """A suggestion as an editor reads it."""
    return markup.joined(markup.as_read(finding.file, [(suggestion.sentence, False)])) or "Delete the sentence."
