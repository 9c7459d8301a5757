"""Turn a named reviewer's decisions into validated examples for the knowledge base."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from bias_agent.documents.decisions import by_sentence, final_sentence, settle
from bias_agent.documents.markup import as_read, joined
from bias_agent.documents.models import Decision, Finding
from bias_agent.retrieval import Example, KnowledgeBase
from bias_agent.types import UNDETERMINED

_NO_BIAS = "A reviewer found no bias here."


def teach(home: Path, findings: Iterable[Finding], decisions: Mapping[str, Decision], reviewer: str) -> int:
    """Add an example for each sentence that was decided, and return their number. A blank teaches nothing."""
    examples = [example for group in by_sentence(findings) if (example := _example(group, decisions, reviewer))]
    # A sentence that was judged one way here and the other way there depends on more than its own words.
    verdicts = {(example.id, example.biased) for example in examples}
    agreed = {example.id: example for example in examples if (example.id, not example.biased) not in verdicts}
    KnowledgeBase(home).add(agreed.values())
    return len(agreed)


def example_id(finding: Finding) -> str:
    """The id that the finding's sentence has in the knowledge base."""
    return Example(text=_plain(finding, finding.sentence), language=finding.language, biased=False).id


def unteach(home: Path, ids: Collection[str]) -> None:
    """Withdraw those of these examples that a reviewer's rejection made. Imported ones stay."""
    base = KnowledgeBase(home)
    if taught := [e.id for e in base.validated() if e.id in ids and not e.biased and e.reason == _NO_BIAS]:
        base.remove(taught)


def _plain(finding: Finding, sentence: str) -> str:
    return joined(as_read(finding.file, [(sentence, False)]))


def _example(group: Sequence[Finding], decisions: Mapping[str, Decision], reviewer: str) -> Example | None:
    actions = {finding.id: decisions[finding.id].action for finding in group if finding.id in decisions}
    upheld = [finding for finding in group if actions.get(finding.id) in ("accept", "edit")]
    complete = len(actions) == len(group) or "edit" in actions.values()
    finding = (upheld or group)[0]
    if not (upheld or complete) or finding.language == UNDETERMINED:
        return None
    sentences = finding.sentence, final_sentence(finding, settle(group, decisions))
    text, rewrite = (_plain(finding, sentence) for sentence in sentences)
    all_fixed = "edit" in actions.values() or all(each.proposal for each in upheld)
    return Example(
        text=text,
        language=finding.language,
        biased=bool(upheld),
        rewrite=rewrite if upheld and complete and all_fixed and rewrite != text else None,
        reason=finding.reason if upheld else _NO_BIAS,
        category=finding.category if upheld else None,
        validated_by=reviewer,
    )
