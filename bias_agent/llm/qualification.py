"""What `llm check` found out about a model, language by language."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, computed_field

from bias_agent.llm.prompt import digest
from bias_agent.llm.store import Record, Store
from bias_agent.llm.verdict import Label

Standing = Literal["passed", "failed", "unexamined"]
PASS_MARK = 0.8  # Of the biased cases, and of the unbiased ones: one answer for everything cannot pass.


class ExamAnswer(BaseModel):
    text: str
    biased: bool
    verdict: Label | None
    detail: str  # The model's reason, or why its answer was unusable.

    @property
    def right(self) -> bool:
        return self.verdict == ("biased" if self.biased else "not_biased")


class Exam(Record):
    """One model's answers in one language. The result follows from the answers."""

    model: str
    language: str
    prompt_version: str
    date: datetime
    answers: list[ExamAnswer]

    def score(self, biased: bool) -> tuple[int, int]:
        """Right answers and cases, among the biased or the unbiased ones."""
        answers = [answer for answer in self.answers if answer.biased == biased]
        return sum(answer.right for answer in answers), len(answers)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return all(cases and right / cases >= PASS_MARK for right, cases in (self.score(True), self.score(False)))


class Qualifications:
    """Read from disk on each use, so that a running server sees a new `llm check`."""

    def __init__(self, home: Path, model: str, prompt_version: str) -> None:
        self._store = Store(home / "llm" / "checks", Exam)
        self._model, self._prompt_version = model, prompt_version

    def standing(self, language: str) -> Standing:
        """A pass lapses when the prompt changes. A failure stands until the model passes."""
        exam = self._store.get(self._key(language))
        if exam is None:
            return "failed" if self._store.path(self._key(language)).exists() else "unexamined"
        if not exam.passed:
            return "failed"
        return "passed" if exam.prompt_version == self._prompt_version else "unexamined"

    def record(self, language: str, answers: Sequence[ExamAnswer]) -> Exam:
        exam = Exam(
            model=self._model,
            language=language,
            prompt_version=self._prompt_version,
            date=datetime.now(UTC).replace(microsecond=0),
            answers=list(answers),
        )
        self._store.put(self._key(language), exam)
        return exam

    def _key(self, language: str) -> str:
        return digest([self._model, language])
