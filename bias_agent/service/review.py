"""A finished job as the routes use it. Storing decisions is left to `documents.Job`."""

import shutil
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from fastapi import HTTPException

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.documents import learning
from bias_agent.documents.decisions import Stale, final_sentence, settle
from bias_agent.documents.job import Job
from bias_agent.documents.models import Decision, Finding
from bias_agent.documents.rejections import Rejections, rejection_ids
from bias_agent.errors import InputError
from bias_agent.service.reading import PAGE, Reading, difference
from bias_agent.service.schema import Decided, FindingDetail, FindingSummary, Remedy, Results, TextPage
from bias_agent.service.stored import FINAL, OUTPUT, Upload, as_shown
from bias_agent.service.summaries import summarise_document, summarise_finding
from bias_agent.service.together import is_linked, together

_LOST = "not carried over: "
Choices = Mapping[str, Decision | None]


class OpenJob:
    """`checked` tells this check of the documents from any other."""

    def __init__(self, agent: BiasAgent, folder: Path, upload: Upload, checked: int) -> None:
        self.agent, self.folder, self.upload, self._checked = agent, folder, upload, checked
        self.job = Job.open(folder / OUTPUT)
        record = self.job.record
        record.failed = [as_shown(problem, folder) for problem in record.failed]
        record.skipped = [as_shown(problem, folder) for problem in (*record.skipped, *upload.left_out)]
        self._numbers = {document.name: number for number, document in enumerate(record.documents)}
        self._kept, self._opening = lru_cache(3)(self._read), threading.Lock()
        self._placed: dict[int, dict[int, list[Finding]]] = {}
        self._placed_at = self.job.revision
        if not record.id:  # The first release kept no note of what a review taught.
            learning.claim(agent.home, self.job.findings(), self.job.decisions(), self.job.id)

    @property
    def revision(self) -> str:
        return f"{self._checked}-{self.job.revision}"

    def results(self) -> Results:
        record, revision = self.job.record, self.revision
        return Results(
            revision=revision,
            mode=record.mode,
            documents=[summarise_document(document) for document in record.documents],
            findings=[self._summary(finding) for finding in self.job.findings()],
            rejected_earlier=len(record.rejected_earlier),
            lost=[line.removeprefix(_LOST) for line in record.warnings if line.startswith(_LOST)],
            outdated=not record.id,
            problems=[*record.failed, *record.skipped],
        )

    def reading(self, number: int) -> Reading:
        with self._opening:  # The page asks for the text and a finding together; split a book only once.
            return self._kept(number)

    def text(self, document: int, page: int, offset: int | None) -> TextPage:
        reading = self.reading(document)
        with self._opening:
            if self._placed_at != (revision := self.job.revision):  # A sentence may have been marked.
                self._placed, self._placed_at = {}, revision
            if document not in self._placed:
                self._placed[document] = reading.place(f for f in self.job.findings() if f.file == reading.name)
            placed = self._placed[document]
        return reading.page(page if offset is None else reading.index_at(offset) // PAGE, placed, self.job)

    def finding(self, key: str) -> Finding:
        if not (finding := self.job.finding(key)):
            raise HTTPException(404, "the job has no such finding")
        return finding

    def detail(self, key: str) -> FindingDetail:
        finding, group = self.finding(key), self.job.group(key)
        decisions = self.job.decisions(f.id for f in group)
        reading = self.reading(self._numbers[finding.file])
        name, sentence, at = finding.file, finding.sentence, reading.index_at(finding.sentence_start)
        return FindingDetail(
            finding=finding,
            decision=decisions.get(key),
            proposal=difference(name, sentence, finding.proposed) if finding.proposed else None,
            remedies=[
                Remedy(strategy=s.strategy, decision=Decision.of(s), change=difference(name, sentence, s.sentence))
                for s in finding.suggestions
            ],
            outcome=difference(name, sentence, final_sentence(finding, settle(group, decisions))),
            glosses=self.agent.engine.glosses(reading.sentences[at]) if at < len(reading.sentences) else {},
            linked=[other.id for other in group if is_linked(finding, other)],
        )

    def choose(self, keys: Sequence[str], decision: Decision | None, expected: Choices) -> Decided:
        """One decision on each of these findings and on those that must follow. Of several, a clash is skipped."""
        self._check_seen(expected)
        changes: dict[str, Decision | None] = {}
        for key in keys:
            group = self.job.group(key)
            more = together(self.finding(key), decision, group, self._after(group, changes))
            try:
                self._check_fit(
                    group, self._after(group, {f.id: changes[f.id] for f in group if f.id in changes} | more)
                )
            except (HTTPException, InputError):
                if len(keys) == 1:
                    raise
            else:
                changes |= more
        return self._record(changes, expected)

    def decide(self, decisions: Choices, expected: Choices) -> Decided:
        """Refuse now what the final document could not take, rather than when it is downloaded."""
        self._check_seen(expected)
        groups = (self.job.group(key) for key, decision in decisions.items() if decision)
        for group in {group[0].id: group for group in groups}.values():
            self._check_fit(group, self._after(group, decisions))
        return self._record(decisions, expected)

    def mark(self, document: int, offset: int, reason: str) -> FindingSummary:
        reading = self.reading(document)
        if (index := reading.index_at(offset)) == len(reading.sentences):
            raise InputError(f"{reading.name}: there is no sentence at offset {offset}")
        return self._summary(self.job.mark_sentence(reading.name, reading.document, reading.sentences[index], reason))

    def unmark(self, key: str) -> None:
        self.job.unmark(key)
        self.discard_final()

    def forget_rejections(self) -> None:
        """Those that kept findings out of this job."""
        store = Rejections(self.agent.home)
        store.forget({key for f in self.job.record.rejected_earlier for key in rejection_ids(f)} & store.read().keys())

    def discard_final(self) -> None:
        if (self.folder / FINAL).exists():
            shutil.rmtree(self.folder / FINAL)

    def _record(self, decisions: Choices, expected: Choices) -> Decided:
        self.discard_final()
        previous, placed_is_current = self.revision, self._placed_at == self.job.revision
        try:
            sentences = self.job.decide(decisions, expected)
        except Stale as error:
            raise HTTPException(412, str(error)) from error
        if placed_is_current:
            self._placed_at += 1
        return Decided(sentences=sentences, decisions=dict(decisions), previous=previous, revision=self.revision)

    def _check_seen(self, expected: Choices) -> None:
        made = self.job.decisions(expected)
        if any(made.get(key) != decision or not self.job.finding(key) for key, decision in expected.items()):
            raise HTTPException(412, "this sentence has been decided differently meanwhile; look at it again")

    def _after(self, group: Sequence[Finding], changes: Choices) -> dict[str, Decision]:
        made = self.job.decisions(finding.id for finding in group)
        return {f.id: decision for f in group if (decision := changes.get(f.id, made.get(f.id)))}

    def _check_fit(self, group: Sequence[Finding], decisions: Mapping[str, Decision]) -> None:
        try:
            steps = settle(group, decisions)
        except InputError as error:
            raise HTTPException(409, str(error)) from error
        first = group[0]
        # A proposal that is made unasked is known to fit, so deciding many need not open every document.
        if all(f.applied and f.id not in _reworded(decisions) for f in steps.values()):
            return
        document = self.reading(self._numbers[first.file]).document
        if document.writable and not all(document.can_apply(formats.Change(*step)) for step in steps):
            raise InputError(
                f"{first.file}, {first.place}: this change cannot be written without harm to the file; "
                "change other words, or make it by hand in the finished document"
            )

    def _read(self, number: int) -> Reading:
        if number >= len(self._numbers):
            raise HTTPException(404, f"the job has no document {number}; they count from 0")
        stored = self.job.record.documents[number]
        document = self.job.source(stored.name)
        sentences = self.agent.engine.split(document.text, self.upload.language).sentences
        return Reading(stored.name, document, sentences, (sentence.start for sentence in stored.unjudged))

    def _summary(self, finding: Finding) -> FindingSummary:
        return summarise_finding(self.job, finding, self._numbers[finding.file])


def _reworded(decisions: Mapping[str, Decision]) -> set[str]:
    return {key for key, decision in decisions.items() if decision.action in ("edit", "delete")}
