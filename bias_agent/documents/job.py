"""A finished run: its documents and findings, and the decisions that a program records on them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from filelock import FileLock
from pydantic import Field

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.detect.draft import Sentence
from bias_agent.documents import final
from bias_agent.documents.decisions import by_sentence, final_sentence, settle
from bias_agent.documents.findings import place_findings
from bias_agent.documents.folder import REPORT, STATE
from bias_agent.documents.inputs import StrPath
from bias_agent.documents.models import (
    Decision,
    Document,
    Finding,
    OnProgress,
    Problem,
    Review,
    SourceFile,
    Stored,
    load,
)
from bias_agent.documents.sheet import render_sheet
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.types import Explanation

_MARKED_RULE = "Marked by the editor"


class Record(Stored):
    """What `rewrite` found. It does not change until `rewrite` runs again."""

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

    def totals(self) -> dict[str, int]:
        """Findings as `rewritten`, `flagged` (bias left in place), `review` or `note`, and `unchecked` sentences."""
        totals = dict.fromkeys(("rewritten", "flagged", "review", "note"), 0)
        for finding in self.findings:
            totals["rewritten" if finding.applied else "flagged" if finding.level == "bias" else finding.level] += 1
        return {**totals, "unchecked": sum(len(document.unchecked) for document in self.documents)}


class _Decided(Stored):
    decisions: dict[str, Decision] = Field(default_factory=dict)
    marked: dict[str, list[Finding]] = Field(default_factory=dict)  # By the hash of their source.


class Job:
    """An output folder of `rewrite`. Decisions are stored as they are made; threads and processes may share them."""

    def __init__(self, folder: Path, record: Record) -> None:
        self.folder, self.record = folder, record
        self._decided_path = folder / STATE / "decisions.json"

    @classmethod
    def open(cls, folder: StrPath) -> Self:
        """The job that `rewrite` left in `folder`."""
        path = Path(folder) / STATE / "job.json"
        if not path.is_file():
            raise InputError(f"{folder}: no finished run of rewrite is in this folder")
        return cls(Path(folder), load(Record, path))

    def save(self) -> None:
        write_atomic(self.folder / STATE / "job.json", self.record.model_dump_json())

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @property
    def sheet(self) -> Path:
        """The review sheet that belongs to this run."""
        return self.folder / self.record.sheet

    def findings(self) -> list[Finding]:
        """What there is to decide, in reading order: no notes, but the sentences that the editor marked."""
        return self._findings(self._read())

    def decisions(self) -> dict[str, Decision]:
        """The decisions recorded with `decide`, by finding id. Those typed into a sheet are not among them."""
        decided = self._read()
        return {f.id: decided.decisions[f.id] for f in self._findings(decided) if f.id in decided.decisions}

    def source(self, name: str) -> formats.Document:
        """The original of a document, opened, if it is still what was reviewed."""
        document = self._document(name)
        return final.open_source(document, final.find_source(document, self.folder), self.record.columns)

    def text(self, name: str) -> str:
        """The text of a document, in which its findings' offsets count."""
        return self.source(name).text

    def decide(self, decisions: Mapping[str, Decision | None]) -> dict[str, str]:
        """Record decisions by finding id; None makes one blank again. If any cannot stand, none is recorded.

        Returns each sentence that is concerned as it will now read, under the id of every finding in it.
        """
        with self._changing() as decided:
            findings = self._findings(decided)
            if unknown := decisions.keys() - {finding.id for finding in findings}:
                raise InputError(f"{self.folder}: no finding has the id {min(unknown)}")
            decided.decisions = {key: value for key, value in {**decided.decisions, **decisions}.items() if value}
            groups = [group for group in by_sentence(findings) if any(f.id in decisions for f in group)]
            return {f.id: final_sentence(f, settle(group, decided.decisions)) for group in groups for f in group}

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
        # The run may have been given a language, and so have cut the sentence elsewhere; its cut holds.
        start, end = next(
            (
                (f.sentence_start, f.sentence_end)
                for f in self.record.findings
                if f.file == name and f.sentence_start < sentence.end and sentence.start < f.sentence_end
            ),
            (sentence.start, sentence.end),
        )
        missed = Explanation(
            span=document.text[start:end], start=start, end=end, sentence_start=start, sentence_end=end,
            rule_triggered=_MARKED_RULE, rule_id="editor", reason=reason.strip() or "The editor found bias here.",
            category="Gender", level="review", source="rule", language=sentence.language,
        )  # fmt: skip
        finding = place_findings(name, document, [missed], [])[0]
        finding = finding.model_copy(update={"source": "editor", "id": f"{finding.id}-{start}"})
        with self._changing() as decided:
            key = self._document(name).sha256
            decided.marked[key] = [*(f for f in decided.marked.get(key, []) if f.id != finding.id), finding]
        return finding

    def unmark(self, finding_id: str) -> None:
        """Remove a finding that `mark` added."""
        with self._changing() as decided:
            if not any(f.id == finding_id for marked in decided.marked.values() for f in marked):
                raise InputError(f"{self.folder}: no marked sentence has the id {finding_id}")
            decided.marked = {key: [f for f in marked if f.id != finding_id] for key, marked in decided.marked.items()}
            decided.decisions.pop(finding_id, None)

    def review(self) -> Review:
        sources = [SourceFile.model_validate(document.model_dump()) for document in self.record.documents]
        return Review(columns=self.record.columns, sources=sources, findings=self.findings())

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
        return final.build(self.review(), self.decisions(), paths, start, reviewer, track, home, progress)

    def _findings(self, decided: _Decided) -> list[Finding]:
        documents = self.record.documents
        order = {document.name: number for number, document in enumerate(documents)}
        marked = [f for d in documents for f in decided.marked.get(d.sha256, []) if f.file == d.name]
        found = [finding for finding in self.record.findings if finding.level != "note"]
        return sorted([*found, *marked], key=lambda finding: (order[finding.file], finding.start))

    def _document(self, name: str) -> Document:
        for document in self.record.documents:
            if document.name == name:
                return document
        raise InputError(f"{self.folder}: the job has no document named {name}")

    def _read(self) -> _Decided:
        return load(_Decided, self._decided_path) if self._decided_path.exists() else _Decided()

    @contextmanager
    def _changing(self) -> Iterator[_Decided]:
        with FileLock(self._decided_path.with_suffix(".lock")):
            decided = self._read()
            yield decided
            write_atomic(self._decided_path, decided.model_dump_json())
