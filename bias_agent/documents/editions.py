"""Compare two editions: which findings the publisher fixed, which remain, which are new, and how the balance moved."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

from bias_agent.agent import BiasAgent
from bias_agent.book_audit.answers import plain_answers
from bias_agent.book_audit.recasting import REBALANCING
from bias_agent.book_audit.tallies import MEASURES, reading
from bias_agent.documents.balance import Balance, balance_of
from bias_agent.documents.books import measures_of, stored_books
from bias_agent.documents.counts import csv_file
from bias_agent.documents.folder import open_folder, protect_inputs
from bias_agent.documents.inputs import StrPath
from bias_agent.documents.job import Job
from bias_agent.documents.markup import flagged, joined
from bias_agent.documents.models import VERSION, Finding
from bias_agent.documents.pairing import letters, pair_findings
from bias_agent.documents.report import templates, without_path
from bias_agent.documents.run import rewrite
from bias_agent.errors import InputError

PAGE, CHANGES, BALANCE = "comparison.html", "changes.csv", "balance.csv"
Kind = Literal["fixed", "remains", "new"]
_KINDS: tuple[Kind, ...] = ("remains", "new", "fixed")
_SHORTEST = 15  # Letters. A shorter sentence, such as a heading, may be part of any other.
_Paths = StrPath | Iterable[StrPath]


class Change(NamedTuple):
    """What became of one finding. The fields of an edition that does not have it are empty."""

    change: Kind
    rule: str
    level: str
    words: str
    old_file: str
    old_place: str
    old_sentence: str
    new_file: str
    new_place: str
    new_sentence: str
    reason: str
    new_id: str


@dataclass
class Comparison:
    """`problems` say what could not be compared. `balances` and `answers` are by edition."""

    changes: list[Change]
    problems: list[str]
    balances: dict[str, Balance]
    answers: dict[str, list[str]]
    files: dict[str, list[str]]
    failed: bool  # A file could not be read.

    def totals(self) -> dict[str, int]:
        return {kind: sum(change.change == kind for change in self.changes) for kind in ("fixed", "remains", "new")}

    def html(self) -> str:
        return templates().get_template(PAGE).render(comparison=self)

    def changes_csv(self) -> bytes:
        return csv_file([*Change._fields[:-1], "version"], ([*change[:-1], VERSION] for change in self.changes))

    def balance_csv(self) -> bytes:
        rows = []
        for measure in MEASURES:
            for edition, balance in self.balances.items():
                female, male, unknown = (balance[measure, gender] for gender in ("female", "male", "unknown"))
                share = round(female / (female + male), 3) if female + male else ""
                rows.append((measure, edition, female, male, unknown, share, reading(female, male, unknown), VERSION))
        return csv_file(("measure", "edition", "female", "male", "unknown", "female_share", "reading", "version"), rows)


def compare(old: _Paths, new: _Paths, out: StrPath, *, agent: BiasAgent | None = None, **options: Any) -> Comparison:
    """Write the comparison of two editions, each files or folders in any formats, to `out`.

    `options` are those of `rewrite`, such as `language` and `characters`.
    """
    agent, out = agent or BiasAgent("auto"), Path(out)
    with TemporaryDirectory() as scratch:
        jobs = [rewrite(paths, Path(scratch, str(n)), agent=agent, **options) for n, paths in enumerate((old, new))]
        comparison = compare_jobs(*jobs)
    protect_inputs(out, (PAGE, CHANGES, BALANCE), (Path(d.path) for job in jobs for d in job.record.documents))
    with open_folder(out) as folder:
        folder.write(CHANGES, comparison.changes_csv())
        folder.write(BALANCE, comparison.balance_csv())
        folder.write(PAGE, comparison.html().encode())
    comparison.problems += folder.warnings
    return comparison


def compare_jobs(old: Job, new: Job) -> Comparison:
    """Compare two finished runs. A finding is never called fixed, or new, for want of reading the other edition."""
    before, after = _Edition(old, "old"), _Edition(new, "new")
    pairs, gone, come = pair_findings(before.findings, after.findings)
    changes = [_change("remains", was, now) for was, now in pairs]
    problems = before.problems + after.problems
    alone: list[tuple[Kind, list[Finding], _Edition, _Edition]]
    alone = [("fixed", gone, before, after), ("new", come, after, before)]
    for kind, findings, own, other in alone:
        compared = [finding for finding in findings if not other.lacks(finding.file)]
        for finding in compared:
            was, now = (finding, None) if own is before else (None, finding)
            changes.append(_change("remains" if other.still_has(finding, own) else kind, was, now))
        if left := len(findings) - len(compared):
            problems.append(f"Findings of the {own.name} edition that could not be compared, and are left out: {left}.")
    shelves = {edition.name: stored_books(edition.job.folder) for edition in (before, after)}
    return Comparison(
        sorted(changes, key=lambda change: _KINDS.index(change.change)),
        problems,
        {name: balance_of(books) for name, books in shelves.items() if books},
        {name: plain_answers(measures_of(books)) for name, books in shelves.items() if books},
        {edition.name: [d.name for d in edition.job.record.documents] for edition in (before, after)},
        failed=bool(old.record.failed or new.record.failed),
    )


class _Edition:
    def __init__(self, job: Job, name: str) -> None:
        self.job, self.name, record = job, name, job.record
        self.findings = [f for f in record.findings if f.level != "note" and f.rule_triggered != REBALANCING]
        read = [d.name for d in record.documents if d.fully_checked or sum(d.languages.values()) > len(d.unchecked)]
        causes = [without_path(problem, record) for problem in (*record.failed, *record.skipped)]
        causes += [f"{d.name}: not all of it was checked" for d in record.documents if not d.fully_checked]
        causes += [f"{d.name}: the model did not judge all of it" for d in record.documents if d.unjudged]
        if not read:
            raise InputError(f"nothing in the {name} edition could be checked: {'; '.join(causes)}")
        self.problems = [f"In the {name} edition, {cause}" for cause in causes]
        self._read = {_stem(file) for file in read}
        unread = [problem.file for problem in (*record.failed, *record.skipped)] + [d.name for d in record.documents]
        self._unread = {_stem(file) for file in unread} - self._read
        self._has_lost = bool(record.failed) or len(read) < len(record.documents)
        self._text = "".join(letters(job.text(file)) for file in read)

    def lacks(self, file: str) -> bool:
        """Whether the counterpart of the other edition's file may be one that was not read."""
        return _stem(file) in self._unread or (self._has_lost and _stem(file) not in self._read)

    def still_has(self, finding: Finding, other: "_Edition") -> bool:
        """Whether the sentence stands here too, though it was not flagged: a PDF may be cut into other sentences."""
        key = letters(finding.sentence)
        return len(key) >= _SHORTEST and self._text.count(key) >= max(other._text.count(key), 1)


def _stem(file: str) -> str:
    return PurePosixPath(file).stem.casefold()


def _change(kind: Kind, old: Finding | None, new: Finding | None) -> Change:
    finding = new or old
    assert finding is not None
    was, now = ((f.file, f.place, joined(flagged(f))) if f else ("", "", "") for f in (old, new))
    words = " ".join(finding.span.split())
    return Change(kind, finding.rule_triggered, finding.level, words, *was, *now, finding.reason, new.id if new else "")
