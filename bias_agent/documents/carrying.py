"""Hand earlier decisions on to a new run, whose findings may have other ids, spans and sentence ends."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from bias_agent.documents.decisions import settle, spliced
from bias_agent.documents.job import Job
from bias_agent.documents.kinship import are_kin
from bias_agent.documents.models import Decision, Finding, SourceFile
from bias_agent.documents.relocating import relocate
from bias_agent.errors import InputError


class Carrier:
    """Takes earlier reviews, oldest first. A later one has the last word, even where it is blank."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._hashes = {document.name: document.sha256 for document in job.record.documents}
        self._decided: dict[str, list[tuple[Finding, Decision, bool]]] = defaultdict(list)
        self._lost: list[Finding] = []

    def add(
        self, findings: Iterable[Finding], decisions: Mapping[str, Decision], sources: Iterable[SourceFile]
    ) -> None:
        changed = {source.name for source in sources if self._hashes.get(source.name) != source.sha256}
        for name, found in _by_file(findings).items():
            decided = [finding for finding in found if finding.id in decisions]
            if not (decided or self._decided[name]):
                continue
            moved: dict[str, Finding] = {}
            with suppress(InputError):  # The document has gone.
                moved = relocate(found, self._job.source(name))
            later = list(moved.values())
            self._decided[name] = [old for old in self._decided[name] if not _heirs(*old, later)]
            for finding in decided:
                if finding.id in moved:
                    self._decided[name].append((moved[finding.id], decisions[finding.id], name in changed))
                elif decisions[finding.id].action != "reject":
                    self._lost.append(finding)

    def finish(self) -> tuple[dict[str, Decision], list[str]]:
        """The decisions by this run's ids, and a warning for each that has no place any more.

        Where an editor reworded or deleted a sentence that is no longer flagged, the job gets a marked sentence.
        """
        findings, left_out = _by_file(self._job.findings()), _by_file(self._job.record.rejected_earlier)
        carried: dict[str, Decision] = {}
        for name, decided in self._decided.items():
            for old, decision, changed in sorted(decided, key=lambda old: not _is_wording(old[1])):
                heirs = _heirs(old, decision, changed, findings[name])
                if not heirs and _is_wording(decision) and not changed:
                    findings[name].append(self._job.mark_again(old))
                    heirs = {findings[name][-1].id: decision}
                held = [carried.setdefault(key, new) == new for key, new in heirs.items()]
                if _is_wording(decision):
                    kept = bool(held) and all(held)
                else:
                    kept = bool(held) or decision.action == "reject" or any(are_kin(old, f) for f in left_out[name])
                if not kept:
                    self._lost.append(old)
        lost = (f"{f.file}, {f.place}: the finding on “{f.span}” has changed or gone" for f in self._lost)
        return carried, [f"not carried over: {message}" for message in dict.fromkeys(lost)]


def carry_recorded(job: Job, earlier: Sequence[Finding], sources: Iterable[SourceFile]) -> list[str]:
    """Move what `Job.decide` recorded on the `earlier` run's findings to this run's. Returns warnings."""
    recorded = job.recorded()
    orphans = {f.id: recorded[f.id] for f in earlier if f.id in recorded and not job.finding(f.id)}
    if not orphans:
        return []
    carrier = Carrier(job)
    carrier.add(earlier, orphans, sources)
    carried, warnings = carrier.finish()
    job.inherit({key: decision for key, decision in carried.items() if key not in recorded})
    return warnings


def _by_file(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    files = defaultdict(list)
    for finding in findings:
        files[finding.file].append(finding)
    return files


def _is_wording(decision: Decision) -> bool:
    return decision.action in ("edit", "delete")


def _heirs(old: Finding, decision: Decision, changed: bool, findings: Iterable[Finding]) -> dict[str, Decision]:
    """The decision as it reads for each finding that takes the old one's place.

    If the file has `changed`, a sentence that ends elsewhere is another sentence.
    """
    start, end = old.sentence_start, old.sentence_end
    near = [f for f in findings if f.sentence_start < end and start < f.sentence_end]
    same = [f for f in near if (f.sentence_start, f.sentence_end) == (start, end)]
    if any(finding.id == old.id for finding in same):
        return {old.id: decision}
    kin = [finding for finding in (same if changed else near) if are_kin(old, finding)]
    if decision.action == "reject":
        return dict.fromkeys((finding.id for finding in kin), decision)
    if decision.action == "accept":  # Only this is tied to the proposal that the editor saw.
        return {finding.id: decision for finding in kin if _changes(finding) == _changes(old)}
    if same:  # The wording is the whole sentence, so any of its findings can hold it.
        return {next((finding for finding in same if finding in kin), same[0]).id: decision}
    steps = settle([old], {old.id: decision})
    for f in kin if decision.action == "edit" else ():
        fits = all(f.sentence_start <= step.start and step.end <= f.sentence_end for step in steps)
        if fits and (wording := " ".join(spliced(f.sentence, f.sentence_start, steps).split())):
            return {f.id: Decision(action="edit", wording=wording)}
    return {}


def _changes(finding: Finding) -> list[tuple[int, int, str]]:
    return sorted((edit.start, edit.end, edit.replacement) for edit in finding.proposal)
