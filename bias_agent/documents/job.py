"""A finished run: its documents and findings, and the decisions that a program records on them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Self

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.detect.draft import Sentence
from bias_agent.documents import final
from bias_agent.documents.decisions import Stale, by_sentence, final_sentence, settle
from bias_agent.documents.findings import place_findings
from bias_agent.documents.folder import RECORD, REPORT, STATE
from bias_agent.documents.inputs import StrPath
from bias_agent.documents.journal import Journal
from bias_agent.documents.models import (
    Decision,
    Document,
    Finding,
    OnProgress,
    Review,
    SourceFile,
    load,
)
from bias_agent.documents.record import Record as Record
from bias_agent.documents.record import review_id
from bias_agent.documents.relocating import relocate
from bias_agent.documents.sheet import render_sheet
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.types import Explanation

_MARKED_RULE = "Marked by the editor"


class Job:
    """An output folder of `rewrite`. Decisions are stored as they are made; threads and processes may share them."""

    def __init__(self, folder: Path, record: Record) -> None:
        self.folder, self.record = folder, record
        self.id = record.id or review_id(folder)
        self._journal = Journal(folder / STATE, self._renewed)
        self._indexed = -1
        self._findings: dict[str, Finding] = {}
        self._groups: dict[str, list[Finding]] = {}

    @classmethod
    def open(cls, folder: StrPath) -> Self:
        """The job that `rewrite` left in `folder`."""
        path = Path(folder) / STATE / RECORD
        if not path.is_file():
            raise InputError(f"{folder}: no finished run of rewrite is in this folder")
        job = cls(Path(folder), load(Record, path))
        if not job.record.id:  # The first release read some files differently.
            job.record.findings = job._renewed(job.record.findings)
        return job

    def save(self) -> None:
        write_atomic(self.folder / STATE / RECORD, self.record.model_dump_json())

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @property
    def sheet(self) -> Path:
        """The review sheet that belongs to this run."""
        return self.folder / self.record.sheet

    @property
    def revision(self) -> int:
        """Rises with each decision or mark, whichever process makes it."""
        with self._journal.reading():
            return self._journal.revision

    def findings(self) -> list[Finding]:
        """What there is to decide, in reading order: no notes, but the sentences that the editor marked."""
        with self._journal.reading():
            return list(self._index().values())

    def finding(self, key: str) -> Finding | None:
        with self._journal.reading():
            return self._index().get(key)

    def group(self, key: str) -> list[Finding]:
        """A finding and those that are settled with it, since they share a sentence."""
        with self._journal.reading():
            if key not in self._index():
                raise InputError(f"{self.folder}: no finding has the id {key}")
            return self._groups[key]

    def decisions(self, ids: Iterable[str] | None = None) -> dict[str, Decision]:
        """The decisions recorded with `decide`, by finding id. Those typed into a sheet are not among them."""
        with self._journal.reading():
            index, made = self._index(), self._journal.decisions
            return {key: made[key] for key in (index if ids is None else ids) if key in made and key in index}

    def recorded(self) -> dict[str, Decision]:
        """`decisions`, and those on findings of earlier runs."""
        with self._journal.reading():
            return dict(self._journal.decisions)

    def source(self, name: str) -> formats.Document:
        """The original of a document, opened, if it is still what was reviewed."""
        document = self._document(name)
        return final.open_source(document, final.find_source(document, self.folder), self.record.columns, self.folder)

    def text(self, name: str) -> str:
        """The text of a document, in which its findings' offsets count."""
        return self.source(name).text

    def decide(
        self, decisions: Mapping[str, Decision | None], expected: Mapping[str, Decision | None] | None = None
    ) -> dict[str, str]:
        """Record decisions by finding id; None makes one blank again. If any cannot stand, none is recorded.

        Nor is any if the recorded ones differ from those `expected`, which raises `Stale`.
        Returns each sentence that is concerned as it will now read, under the id of every finding in it.
        """
        with self._journal.writing() as entry:
            groups = {group[0].id: group for group in map(self.group, decisions)}
            made = self._journal.decisions
            if any(made.get(key) != decision for key, decision in (expected or {}).items()):
                raise Stale(f"{self.folder}: this sentence has been decided differently meanwhile; look at it again")
            sentences: dict[str, str] = {}
            for group in groups.values():
                steps = settle(group, {f.id: one for f in group if (one := decisions.get(f.id, made.get(f.id)))})
                sentences |= {finding.id: final_sentence(finding, steps) for finding in group}
            entry.decisions = dict(decisions)
            return sentences

    def inherit(self, decisions: Mapping[str, Decision]) -> None:
        """Record decisions that were carried over. Any that now contradict each other come to light in `apply`."""
        with self._journal.writing() as entry:
            entry.decisions = dict(decisions)

    def mark(self, name: str, offset: int, agent: BiasAgent, reason: str = "") -> Finding:
        """Add a finding for a sentence that was missed: the one at `offset` in `text(name)`. Then `decide` it."""
        document = self.source(name)
        sentences = agent.engine.split(document.text).sentences
        sentence = next((s for s in sentences if 0 <= offset < s.end), None)
        if not sentence:
            raise InputError(f"{name}: there is no sentence at offset {offset}")
        return self.mark_sentence(name, document, sentence, reason)

    def mark_sentence(self, name: str, document: formats.Document, sentence: Sentence, reason: str = "") -> Finding:
        """`mark`, for a caller that has already opened and split the document."""
        return self._mark(name, document, sentence.start, sentence.end, sentence.language, reason)

    def mark_again(self, old: Finding) -> Finding:
        """Mark the sentence of an earlier run's finding, whose offsets have been brought up to date."""
        return self._mark(
            old.file, self.source(old.file), old.sentence_start, old.sentence_end, old.language, old.reason
        )

    def _mark(self, name: str, document: formats.Document, start: int, end: int, language: str, reason: str) -> Finding:
        missed = Explanation(
            span=document.text[start:end], start=start, end=end, sentence_start=start, sentence_end=end,
            rule_triggered=_MARKED_RULE, rule_id="editor", reason=reason.strip() or "The editor found bias here.",
            category="Gender", level="review", source="rule", language=language,
        )  # fmt: skip
        finding = place_findings(name, document, [missed], [])[0]
        finding = finding.model_copy(update={"source": "editor", "id": f"{finding.id}-{start}"})
        with self._journal.writing() as entry:
            entry.marked = {self._document(name).sha256: [finding]}
        return finding

    def unmark(self, finding_id: str) -> None:
        """Remove a finding that `mark` added."""
        with self._journal.writing() as entry:
            if not any(key == finding_id for _, key in self._journal.marked):
                raise InputError(f"{self.folder}: no marked sentence has the id {finding_id}")
            entry.unmarked, entry.decisions = [finding_id], {finding_id: None}

    def review(self) -> Review:
        sources = [SourceFile.model_validate(document.model_dump()) for document in self.record.documents]
        return Review(id=self.id, columns=self.record.columns, sources=sources, findings=self.findings())

    def export_sheet(self) -> bytes:
        """A review sheet with the recorded decisions filled in."""
        return render_sheet(self.review(), self.decisions(), self.record.rejected_earlier)

    def apply(
        self,
        out: StrPath,
        *,
        reviewer: str | None = None,
        track: bool = False,
        home: StrPath | None = None,
        progress: OnProgress | None = None,
    ) -> final.Applied:
        """Like `documents.apply`, with the recorded decisions in place of a sheet's."""
        paths = {document.name: final.find_source(document, self.folder) for document in self.record.documents}
        start = final.Applied(folder=Path(out))
        return final.build(self.review(), self.decisions(), paths, self.folder, start, reviewer, track, home, progress)

    def _index(self) -> dict[str, Finding]:
        """Call it while the journal is held."""
        if self._indexed != self._journal.marks_revision:
            order = {(d.sha256, d.name): number for number, d in enumerate(self.record.documents)}
            numbers = {name: number for (_, name), number in order.items()}
            found = [finding for finding in self.record.findings if finding.level != "note"]
            found += [f for (source, _), f in self._journal.marked.items() if (source, f.file) in order]
            found.sort(key=lambda finding: (numbers[finding.file], finding.start))
            self._findings = {finding.id: finding for finding in found}
            self._groups = {finding.id: group for group in by_sentence(found) for finding in group}
            self._indexed = self._journal.marks_revision
        return self._findings

    def _renewed(self, findings: list[Finding]) -> list[Finding]:
        """The findings with offsets in the text as this release reads it, where their source can still be read."""
        moved: dict[str, Finding] = {}
        for name, found in groupby(findings, lambda finding: finding.file):
            with suppress(InputError):
                moved |= relocate(list(found), self.source(name))
        return [moved.get(finding.id, finding) for finding in findings]

    def _document(self, name: str) -> Document:
        for document in self.record.documents:
            if document.name == name:
                return document
        raise InputError(f"{self.folder}: the job has no document named {name}")
