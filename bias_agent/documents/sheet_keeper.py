"""Give a run its review sheet without touching one that somebody has worked in."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bias_agent.documents.decisions import by_sentence
from bias_agent.documents.folder import OutputFolder, sheet_names
from bias_agent.documents.job import Job
from bias_agent.documents.models import Decision, Finding, Review
from bias_agent.documents.sheet import render_sheet
from bias_agent.documents.sheet_reader import FilledSheet, read_sheet
from bias_agent.errors import InputError

_Spot = tuple[str, str, int]  # A file, a sentence, and which of its repeats in that file.


class _Decided(NamedTuple):
    spot: _Spot
    finding: Finding
    decision: Decision


def provide_sheet(job: Job, folder: OutputFolder) -> str:
    """The name of the sheet to use: the editor's own if it still fits, or else a new one that holds their decisions."""
    review = job.review()
    earlier: list[_Decided] = []
    left_behind: list[str] = []
    latest: FilledSheet | None = None
    kept = ""
    for name in sheet_names():
        if not (folder.path / name).exists():
            break
        filled = _read(folder, name)
        if folder.is_untouched(name) and filled and not filled.decisions:
            break
        if filled:
            earlier = _updated(earlier, filled)
        left_behind = [problem.message for problem in filled.problems] if filled else [f"{name} cannot be read"]
        kept, latest = name, filled
    if latest and _essence(latest.review) == _essence(review) and not (folder.path / name).exists():
        folder.warnings.append(f"{folder.path / kept} has been worked in and still fits, so it was left as it is")
        return kept
    carried, lost = _carry(earlier, review.findings, job.record.rejected_earlier)
    decisions = {**carried, **job.decisions()}
    folder.write(name, render_sheet(review, decisions, job.record.rejected_earlier))
    if kept:
        folder.warnings.append(
            f"{folder.path / kept} has been worked in, so it was left as it is. Go on in {name}, "
            "which has this run's findings and the earlier decisions"
        )
        folder.warnings += [
            f"not carried over: {finding.file}, {finding.place}: the finding on “{finding.span}” has changed or gone"
            for finding in lost
        ]
        folder.warnings += [f"not carried over: {message}" for message in left_behind]
    return name


def _spots(findings: Iterable[Finding]) -> dict[_Spot, list[Finding]]:
    repeats: Counter[tuple[str, str]] = Counter()
    spots = {}
    for group in by_sentence(findings):
        key = group[0].file, group[0].sentence
        repeats[key] += 1
        spots[(*key, repeats[key])] = group
    return spots


def _heir(old: _Decided, spots: dict[_Spot, list[Finding]]) -> Finding | None:
    """The finding that a decision now belongs to. Only `accept` is tied to the proposal that the editor saw."""
    group = spots.get(old.spot, [])
    heirs = [finding for finding in group if finding.id == old.finding.id]
    if old.decision.action != "accept":
        heirs += [f for f in group if (f.rule_id, f.span) == (old.finding.rule_id, old.finding.span)]
    if old.decision.action == "edit":  # The wording is the whole sentence, so any of its rows can hold it.
        heirs += group
    return heirs[0] if heirs else None


def _updated(earlier: list[_Decided], sheet: FilledSheet) -> list[_Decided]:
    """A later sheet has the last word, even where it is blank."""
    spots = _spots(sheet.review.findings)
    return [old for old in earlier if not _heir(old, spots)] + [
        _Decided(spot, finding, sheet.decisions[finding.id])
        for spot, group in spots.items()
        for finding in group
        if finding.id in sheet.decisions
    ]


def _carry(
    earlier: list[_Decided], findings: Iterable[Finding], rejected: Iterable[Finding]
) -> tuple[dict[str, Decision], list[Finding]]:
    """The earlier decisions by this run's ids, and the old findings whose decision has no place any more."""
    spots, left_out = _spots(findings), {finding.id for finding in rejected}
    carried: dict[str, Decision] = {}
    lost = []
    for old in sorted(earlier, key=lambda old: old.decision.action != "edit"):  # Typed wording comes first.
        if heir := _heir(old, spots):
            if carried.setdefault(heir.id, old.decision) != old.decision:
                lost.append(old.finding)
        elif old.decision.action != "reject" and old.finding.id not in left_out:
            lost.append(old.finding)
    return carried, lost


def _read(folder: OutputFolder, name: str) -> FilledSheet | None:
    try:
        return read_sheet(folder.path / name)
    except InputError:
        return None


def _essence(review: Review) -> object:
    """What `apply` depends on."""
    sources = [(source.name, source.relative_path, source.sha256) for source in review.sources]
    return review.columns, sources, [(finding.id, finding.applied) for finding in review.findings]
