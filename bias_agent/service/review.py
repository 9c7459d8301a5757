"""A finished job as the routes use it. Decisions and final documents are left to `documents.Job`."""

import os
import shutil
import threading
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from fastapi import HTTPException

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.documents.decisions import by_sentence, final_sentence, settle
from bias_agent.documents.job import Job
from bias_agent.documents.models import Decision, Finding, Problem
from bias_agent.documents.rejections import Rejections, rejection_id
from bias_agent.errors import InputError
from bias_agent.service.reading import PAGE, Reading, difference
from bias_agent.service.schema import DocumentSummary, FindingDetail, FindingSummary, Finished, Results, TextPage

INPUT, OUTPUT, FINAL = "input", "output", "final"


def without_folders(message: object, folder: Path) -> str:
    """A message with the job's files named as the user named them."""
    text = str(message)
    for inner in (folder / INPUT, folder / OUTPUT, folder / FINAL, folder):
        text = text.replace(f"{inner}{os.sep}", "").replace(f"{inner}: ", "")
    return text


class OpenJob:
    def __init__(self, agent: BiasAgent, folder: Path, language: str | None) -> None:
        self.agent, self.folder, self.language = agent, folder, language
        self.job = Job.open(folder / OUTPUT)
        self._numbers = {document.name: number for number, document in enumerate(self.job.record.documents)}
        self._kept, self._opening = lru_cache(3)(self._read), threading.Lock()

    def results(self) -> Results:
        record, decisions = self.job.record, self.job.decisions()
        return Results(
            mode=record.mode,
            documents=[DocumentSummary(**{**dict(d), "unchecked": len(d.unchecked)}) for d in record.documents],
            findings=[self._summary(finding, decisions.get(finding.id)) for finding in self.job.findings()],
            rejected_earlier=len(record.rejected_earlier),
            problems=[self._shown(problem) for problem in (*record.failed, *record.skipped)],
        )

    def text(self, document: int, page: int, offset: int | None) -> TextPage:
        reading = self._reading(document)
        number = page if offset is None else reading.index_at(offset) // PAGE
        return reading.page(number, self.job.findings(), self.job.decisions())

    def finding(self, key: str) -> Finding:
        for finding in self.job.findings():
            if finding.id == key:
                return finding
        raise HTTPException(404, "the job has no such finding")

    def detail(self, key: str) -> FindingDetail:
        finding, decisions = self.finding(key), self.job.decisions()
        reading = self._reading(self._numbers[finding.file])
        group = [f for f in self.job.findings() if (f.file, f.sentence_start) == (finding.file, finding.sentence_start)]
        return FindingDetail(
            finding=finding,
            decision=decisions.get(key),
            proposal=difference(finding.file, finding.sentence, finding.proposed) if finding.proposed else None,
            outcome=difference(finding.file, finding.sentence, final_sentence(finding, settle(group, decisions))),
            glosses=self.agent.engine.glosses(reading.sentences[reading.index_at(finding.sentence_start)]),
            linked=[f.id for f in group if f.id != key and _steps(f) & _steps(finding)],
        )

    def decide(self, decisions: Mapping[str, Decision | None]) -> dict[str, str]:
        """Refuse now what the final document could not take, rather than when it is downloaded."""
        after = {key: value for key, value in {**self.job.decisions(), **decisions}.items() if value}
        for group in by_sentence(self.job.findings()):
            if any(decisions.get(finding.id) for finding in group):
                self._check_fit(group, after)
        self._discard_final()
        return self.job.decide(decisions)

    def mark(self, document: int, offset: int, reason: str) -> FindingSummary:
        reading = self._reading(document)
        if (index := reading.index_at(offset)) == len(reading.sentences):
            raise InputError(f"{reading.name}: there is no sentence at offset {offset}")
        finding = self.job.mark_sentence(reading.name, reading.document, reading.sentences[index], reason)
        return self._summary(finding, self.job.decisions().get(finding.id))

    def unmark(self, key: str) -> None:
        self.job.unmark(key)
        self._discard_final()

    def forget_rejections(self) -> None:
        """Those that kept findings out of this job."""
        store = Rejections(self.agent.home)
        store.forget({rejection_id(f.sentence, f) for f in self.job.record.rejected_earlier} & store.read().keys())

    def apply(self, reviewer: str | None, track: bool) -> Finished:
        self._discard_final()
        applied = self.job.apply(self.folder / FINAL, reviewer=reviewer, track=track, home=self.agent.home)
        return Finished(
            **applied.model_dump(include={"written", "decided", "applied_blank", "learned"}),
            refused=[self._shown(problem) for problem in applied.refused],
            warnings=[without_folders(warning, self.folder) for warning in applied.warnings],
            unresolved=[finding.id for finding in applied.unresolved],
        )

    def final(self) -> tuple[str, bytes]:
        """The name and content of what `apply` wrote: the document itself, or a ZIP if there are several."""
        paths = [path for name in self._numbers if (path := self.folder / FINAL / name).is_file()]
        if not paths:
            raise HTTPException(409, "there are no finished documents with the latest decisions; call apply first")
        if len(paths) == 1:
            return paths[0].name, paths[0].read_bytes()
        content = BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in paths:
                archive.write(path, path.name)
        return "finished-documents.zip", content.getvalue()

    def _check_fit(self, group: list[Finding], decisions: Mapping[str, Decision]) -> None:
        try:
            steps = settle(group, decisions)
        except InputError as error:
            raise HTTPException(409, str(error)) from error
        if not steps:
            return
        first = group[0]
        document = self._reading(self._numbers[first.file]).document
        if document.writable and not all(document.can_apply(formats.Change(*step)) for step in steps):
            raise InputError(
                f"{first.file}, {first.place}: this change cannot be written without harm to the file; "
                "change other words, or make it by hand in the finished document"
            )

    def _discard_final(self) -> None:
        if (self.folder / FINAL).exists():
            shutil.rmtree(self.folder / FINAL)

    def _reading(self, number: int) -> Reading:
        with self._opening:  # The page asks for the text and a finding together; split a book only once.
            return self._kept(number)

    def _read(self, number: int) -> Reading:
        if number >= len(self._numbers):
            raise HTTPException(404, f"the job has no document {number}; they count from 0")
        name = self.job.record.documents[number].name
        document = self.job.source(name)
        return Reading(name, document, self.agent.engine.split(document.text, self.language).sentences)

    def _summary(self, finding: Finding, decision: Decision | None) -> FindingSummary:
        return FindingSummary(
            id=finding.id,
            document=self._numbers[finding.file],
            sentence_start=finding.sentence_start,
            level=finding.level,
            rule=finding.rule_triggered,
            language=finding.language,
            marked=finding.source == "editor",
            applied=finding.applied,
            action=decision.action if decision else None,
        )

    def _shown(self, problem: Problem) -> Problem:
        return Problem(**{key: without_folders(value, self.folder) for key, value in problem})


def _steps(finding: Finding) -> set[tuple[int, int, str]]:
    return {(edit.start, edit.end, edit.replacement) for edit in finding.proposal}
