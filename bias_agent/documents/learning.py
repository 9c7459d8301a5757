"""Turn a named reviewer's decisions into validated examples for the knowledge base."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from bias_agent.documents.decisions import by_sentence, final_sentence, settle
from bias_agent.documents.markup import as_read, joined
from bias_agent.documents.models import Decision, Finding
from bias_agent.retrieval import Example, KnowledgeBase
from bias_agent.types import UNDETERMINED


def teach(home: Path, findings: Iterable[Finding], decisions: Mapping[str, Decision], reviewer: str) -> int:
    """Add an example for each sentence that was decided, and return their number. A blank teaches nothing."""
    examples = [example for group in by_sentence(findings) if (example := _example(group, decisions, reviewer))]
    # A sentence that was judged one way here and the other way there depends on more than its own words.
    verdicts = {(example.id, example.biased) for example in examples}
    agreed = {example.id: example for example in examples if (example.id, not example.biased) not in verdicts}
    KnowledgeBase(home).add(agreed.values())
    return len(agreed)


def _example(group: Sequence[Finding], decisions: Mapping[str, Decision], reviewer: str) -> Example | None:
    actions = {finding.id: decisions[finding.id].action for finding in group if finding.id in decisions}
    upheld = [finding for finding in group if actions.get(finding.id) in ("accept", "edit")]
    complete = len(actions) == len(group) or "edit" in actions.values()
    finding = (upheld or group)[0]
    if not (upheld or complete) or finding.language == UNDETERMINED:
        return None
    sentences = finding.sentence, final_sentence(finding, settle(group, decisions))
    text, rewrite = (joined(as_read(finding.file, [(sentence, False)])) for sentence in sentences)
    all_fixed = "edit" in actions.values() or all(each.proposal for each in upheld)
    return Example(
        text=text,
        language=finding.language,
        biased=bool(upheld),
        rewrite=rewrite if upheld and complete and all_fixed and rewrite != text else None,
        reason=finding.reason if upheld else "A reviewer found no bias here.",
        category=finding.category if upheld else None,
        validated_by=reviewer,
    )
