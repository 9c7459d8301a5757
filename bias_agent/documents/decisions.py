"""From findings and decisions to the changes that a document receives."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from bias_agent.documents.markup import is_markdown
from bias_agent.documents.models import Decision, Finding
from bias_agent.documents.wording import changes_to_wording
from bias_agent.errors import InputError
from bias_agent.text.diff import word_changes


class Step(NamedTuple):
    """Replace a stretch of the document's text."""

    start: int
    end: int
    replacement: str


class Stale(InputError):
    """Somebody has decided otherwise since the caller last looked."""


def by_sentence(findings: Iterable[Finding]) -> list[list[Finding]]:
    """The findings that can be decided, in groups that share no sentence with another group."""
    files: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.level != "note":
            files[finding.file].append(finding)
    groups: list[list[Finding]] = []
    for found in files.values():
        reached = -1
        for finding in sorted(found, key=lambda finding: finding.sentence_start):
            if finding.sentence_start >= reached:
                groups.append([])
            groups[-1].append(finding)
            reached = max(reached, finding.sentence_end)
    return groups


def settle(findings: Sequence[Finding], decisions: Mapping[str, Decision]) -> dict[Step, Finding]:
    """The steps for one group of `by_sentence`, each with the finding that asked for it.

    A decision outranks a blank. Decisions combine unless they contradict each other, which is an InputError.
    A proposal is made whole or not at all, but for the part of it that lies in a deleted sentence.
    """
    chosen: dict[str | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        chosen[decisions[finding.id].action if finding.id in decisions else None].append(finding)
    steps: dict[Step, Finding] = {}
    for finding in sorted(chosen["delete"], key=lambda finding: -len(finding.sentence)):
        _add(steps, _outside([Step(finding.sentence_start, finding.sentence_end, "")], steps.values()), finding)
    for finding in chosen["edit"]:
        _add(steps, _reword(finding, decisions[finding.id].wording), finding)
    for finding in chosen["accept"]:
        if rejected := _sharing_a_step(finding, chosen["reject"]):
            raise _conflict(
                finding, rejected, "share one change, which is both accepted and rejected; decide them alike"
            )
        _add(steps, _outside(_still_to_make(finding, chosen["edit"], steps), chosen["delete"]), finding)
    for finding in chosen[None]:
        if finding.applied and not _sharing_a_step(finding, chosen["reject"]):
            proposal = _outside(_still_to_make(finding, chosen["edit"], steps), chosen["delete"])
            # The editor's wording is the whole sentence, so nothing is added to it unasked.
            if proposal == _outside(proposal, chosen["edit"]) and not _clash(steps, proposal):
                _add(steps, proposal, finding)
    return steps


def fixed_by(
    findings: Sequence[Finding], decisions: Mapping[str, Decision], steps: Mapping[Step, Finding]
) -> list[Finding]:
    """Those of a group whose proposal the steps make, or whose words lie in a sentence that was reworded or deleted."""
    reworded = [f for f in findings if f.id in decisions and decisions[f.id].action in ("edit", "delete")]
    asked = {finding.id for finding in steps.values()}

    def owed(finding: Finding) -> set[Step]:
        return set(_proposal(finding)) - steps.keys() if finding.proposal else {Step(finding.start, finding.end, "")}

    return [finding for finding in findings if finding.id in asked or not _outside(owed(finding), reworded)]


def final_sentence(finding: Finding, steps: Iterable[Step]) -> str:
    """The finding's sentence after the steps."""
    return spliced(finding.sentence, finding.sentence_start, steps)


def spliced(text: str, offset: int, steps: Iterable[Step]) -> str:
    """A stretch of the document that starts at `offset`, after those of the steps that touch it."""
    last = offset + len(text)
    for start, end, replacement in sorted(steps, reverse=True):
        if (start < last and offset < end) or offset <= start == end <= last:
            text = text[: max(start - offset, 0)] + replacement * (start >= offset) + text[end - offset :]
    return text


def _outside(steps: Iterable[Step], findings: Collection[Finding]) -> list[Step]:
    """The steps that lie in none of these findings' sentences."""
    return [s for s in steps if not any(f.sentence_start <= s.start and s.end <= f.sentence_end for f in findings)]


def _still_to_make(finding: Finding, reworded: Collection[Finding], steps: Collection[Step]) -> list[Step]:
    """The proposal, without the changes that the editor's wording already holds."""
    if not (reworded and finding.proposal):
        return _proposal(finding)
    changes = word_changes(finding.sentence, finding.proposed or "")
    proposal = [Step(finding.sentence_start + start, finding.sentence_start + end, new) for start, end, new in changes]
    return [step for step in proposal if not _is_within(finding, step, steps)]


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
