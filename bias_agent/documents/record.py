"""What a run of `rewrite` found."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from bias_agent.documents.decisions import by_sentence, fixed_by, settle
from bias_agent.documents.folder import FINDINGS, RECORD, STATE
from bias_agent.documents.models import Decision, Document, Finding, Problem, Stored, digest, load, parse, read_bytes
from bias_agent.errors import InputError


class Record(Stored):
    """It does not change until `rewrite` runs again."""

    id: str = ""  # Empty if the first release wrote it.
    mode: str
    columns: list[str]
    documents: list[Document] = Field(default_factory=list)
    findings: list[Finding] = Field(default_factory=list)  # At every level, notes too.
    rejected_earlier: list[Finding] = Field(default_factory=list)
    skipped: list[Problem] = Field(default_factory=list)
    failed: list[Problem] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)
    reused: int = 0  # Documents whose analysis came from an earlier run.
    sheet: str = ""

    def totals(self, decisions: Mapping[str, Decision] | None = None) -> dict[str, int]:
        """Findings as `rewritten`, `flagged` (bias left in place), `review` or `note`, and `unchecked` sentences.

        With `decisions`, the findings are counted as they stand after those, and some as `rejected`.
        """
        totals = dict.fromkeys(("rewritten", "flagged", "review", "note"), 0)
        fixed = {finding.id for finding in self.findings if finding.applied}
        if decisions is not None:
            totals["rejected"] = 0
            fixed = {f.id for g in by_sentence(self.findings) for f in fixed_by(g, decisions, settle(g, decisions))}
        for f in self.findings:
            if decisions and f.id in decisions and decisions[f.id].action == "reject":
                totals["rejected"] += 1
            else:
                totals["rewritten" if f.id in fixed else "flagged" if f.level == "bias" else f.level] += 1
        return {**totals, "unchecked": sum(len(document.unchecked) for document in self.documents)}


def review_id(folder: Path) -> str:
    return digest(str(folder.resolve()))[:16]


def earlier_record(folder: Path) -> Record:
    """What is left of the last run in an output folder: all of it, its findings alone, or nothing."""
    with suppress(InputError):
        return load(Record, folder / STATE / RECORD)
    record = Record(mode="", columns=[])
    with suppress(InputError):
        record.findings = [parse(Finding, line, FINDINGS) for line in read_bytes(folder / FINDINGS).splitlines()]
    return record
