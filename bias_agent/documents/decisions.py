"""From findings and decisions to the changes that a document receives."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bias_agent.documents.markup import is_markdown
from bias_agent.documents.models import Decision, Finding
from bias_agent.documents.wording import changes_to_wording
from bias_agent.errors import InputError


class Step(NamedTuple):
    """Replace a stretch of the document's text."""

    start: int
    end: int
    replacement: str


def by_sentence(findings: Iterable[Finding]) -> list[list[Finding]]:
    """The findings that can be decided, grouped by their sentence."""
    groups: dict[tuple[str, int], list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.level != "note":
            groups[finding.file, finding.sentence_start].append(finding)
    return list(groups.values())


def settle(findings: Sequence[Finding], decisions: Mapping[str, Decision]) -> dict[Step, Finding]:
    """The steps for one sentence, each with the finding that asked for it.

    A decision outranks a blank. Decisions combine unless they contradict each other, which is an InputError.
    """
    chosen: dict[str | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        chosen[decisions[finding.id].action if finding.id in decisions else None].append(finding)
    steps: dict[Step, Finding] = {}
    for finding in chosen["edit"]:
        _add(steps, _reword(finding, decisions[finding.id].wording), finding)
    for finding in chosen["accept"]:
        if rejected := _sharing_a_step(finding, chosen["reject"]):
            raise _conflict(
                finding, rejected, "share one change, which is both accepted and rejected; decide them alike"
            )
        proposal = _reword(finding, finding.proposed) if chosen["edit"] and finding.proposed else _proposal(finding)
        _add(steps, [step for step in proposal if not (chosen["edit"] and _is_within(finding, step, steps))], finding)
    # The editor's wording is the whole sentence, so nothing is added to it unasked.
    for finding in [] if chosen["edit"] else chosen[None]:
        proposal = _proposal(finding)
        if finding.applied and not _sharing_a_step(finding, chosen["reject"]) and not _clash(steps, proposal):
            _add(steps, proposal, finding)
    return steps


def final_sentence(finding: Finding, steps: Iterable[Step]) -> str:
    """The finding's sentence after the steps."""
    sentence, offset = finding.sentence, finding.sentence_start
    for start, end, replacement in sorted(steps, reverse=True):
        sentence = sentence[: start - offset] + replacement + sentence[end - offset :]
    return sentence


def _proposal(finding: Finding) -> list[Step]:
    return [Step(edit.start, edit.end, edit.replacement) for edit in finding.proposal]


def _sharing_a_step(finding: Finding, others: Iterable[Finding]) -> Finding | None:
    return next((other for other in others if set(_proposal(finding)) & set(_proposal(other))), None)


def _is_within(finding: Finding, step: Step, steps: Iterable[Step]) -> bool:
    """Whether the editor's wording already holds this change."""
    old = set(finding.sentence[step.start - finding.sentence_start : step.end - finding.sentence_start].split())
    new = set(step.replacement.split())
    around = [set(s.replacement.split()) for s in steps if s.start <= step.start and step.end <= s.end]
    return any(new <= typed and typed.isdisjoint(old - new) for typed in around)


def _clash(steps: Mapping[Step, Finding], new: Sequence[Step]) -> Finding | None:
    for old, finding in steps.items():
        if old not in new and any(s.start == old.start or (s.start < old.end and old.start < s.end) for s in new):
            return finding
    return None


def _add(steps: dict[Step, Finding], new: Sequence[Step], finding: Finding) -> None:
    if other := _clash(steps, new):
        advice = "change the same words differently; give the whole sentence on one and leave the other blank"
        raise _conflict(other, finding, advice)
    for step in new:
        steps.setdefault(step, finding)


def _conflict(first: Finding, second: Finding, cause: str) -> InputError:
    return InputError(f"{first.file}, {first.place}: the findings {first.id} and {second.id} {cause}")


def _reword(finding: Finding, wording: str) -> list[Step]:
    changes = changes_to_wording(finding.sentence, wording, is_markdown(finding.file))
    return [Step(finding.sentence_start + start, finding.sentence_start + end, new) for start, end, new in changes]
