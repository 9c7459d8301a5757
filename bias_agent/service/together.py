"""What one decision on the page means for the other findings of its sentence."""

import re
from collections.abc import Mapping, Sequence

from bias_agent.documents import markup
from bias_agent.documents.models import Decision, Finding


def together(
    finding: Finding, decision: Decision | None, group: Sequence[Finding], made: Mapping[str, Decision]
) -> dict[str, Decision | None]:
    """Wording and deletion cover the whole sentence, so they settle, or reopen, its other findings too."""
    changes = {finding.id: decision}
    for other in (other for other in group if other.id != finding.id):
        theirs = made.get(other.id)
        same_words = finding.sentence_start <= other.sentence_start and other.sentence_end <= finding.sentence_end
        if decision and _is_whole(decision):
            covered = same_words and (decision.action == "delete" or other.sentence == finding.sentence)
            stays_rejected = theirs and theirs.action == "reject" and _keeps(decision.wording, other)
            if covered and not stays_rejected:
                changes[other.id] = decision
        elif is_linked(finding, other):
            changes[other.id] = decision
        elif theirs and _is_whole(theirs) and other.sentence_start == finding.sentence_start:
            # Rejecting words that the wording kept leaves the wording to the other finding.
            spared = decision and decision.action == "reject" and _keeps(theirs.wording, finding)
            if not spared and (decision or made.get(finding.id) == theirs):
                changes[other.id] = None
    return changes


def is_linked(finding: Finding, other: Finding) -> bool:
    """Whether they share a change, and so must be decided alike."""
    steps = [{(edit.start, edit.end, edit.replacement) for edit in each.proposal} for each in (finding, other)]
    return finding.id != other.id and bool(steps[0] & steps[1])


def _is_whole(decision: Decision) -> bool:
    return decision.action in ("edit", "delete")


def _keeps(wording: str, finding: Finding) -> bool:
    words, wording = (markup.plain(finding.file, text).strip() for text in (finding.span, wording))
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", wording, re.IGNORECASE))
