"""Findings that an editor rejected, remembered in the agent's home as a hash of their context."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.detect.result import build_result
from bias_agent.documents.learning import example_id, unteach
from bias_agent.documents.models import Decision, Finding, Stored, digest, load
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.text.masks import mask
from bias_agent.text.tokens import normal_words
from bias_agent.types import UNDETERMINED, AnalysisResult, Explanation


class Rejection(BaseModel):
    """`id` is the hash. `example` is its sentence's id in the knowledge base. The rest helps a person to know it."""

    id: str
    words: str
    rule: str
    file: str
    place: str
    finding: str
    date: date
    example: str = ""


class _File(Stored):
    rejections: dict[str, Rejection]


def rejection_id(sentence: str, finding: Explanation) -> str:
    """The same rule on the same words of the same sentence, whatever their case, spacing or markup."""
    return "R" + digest(finding.rule_id, normal_words(mask(finding.span)), normal_words(mask(sentence)))[:12]


def undo_command(finding: Finding) -> str:
    return f"bias-agent rejections --forget {rejection_id(finding.sentence, finding)}"


class Rejections:
    """The rejections in one home folder. Several processes may use it at once."""

    def __init__(self, home: Path) -> None:
        self.path = home / "rejections.json"

    def read(self) -> dict[str, Rejection]:
        """All of them, by id."""
        return load(_File, self.path).rejections if self.path.exists() else {}

    def forget(self, ids: Iterable[str]) -> None:
        """Have these findings raised again."""
        with self._changing() as known:
            for key in dict.fromkeys(ids):
                if not known.pop(key, None):
                    raise InputError(f"{self.path}: no rejection has the id {key}")

    def record(self, findings: Iterable[Finding], decisions: Mapping[str, Decision]) -> None:
        """Remember what was rejected, and forget what the editor has since taken back or agreed with elsewhere."""
        keyed = [(rejection_id(f.sentence, f), f, decisions.get(f.id)) for f in findings if f.source != "editor"]
        rejected = {key: f for key, f, decision in keyed if decision and decision.action == "reject"}
        if not rejected and not self.path.exists():
            return
        with self._changing() as known:
            for key, f in rejected.items():
                details = {"words": f.span, "rule": f.rule_triggered, "file": f.file, "place": f.place}
                rejection = Rejection(id=key, finding=f.id, date=date.today(), example=example_id(f), **details)
                known.setdefault(key, rejection)
            for key, finding, decision in keyed:
                taken_back = key in known and key not in rejected and known[key].finding == finding.id
                if taken_back or (decision and decision.action != "reject"):
                    known.pop(key, None)

    @contextmanager
    def _changing(self) -> Iterator[dict[str, Rejection]]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock")):
                known = self.read()
                before = dict(known)
                yield known
                if undone := {rejection.example for key, rejection in before.items() if key not in known}:
                    unteach(self.path.parent, undone)  # Or the example would go on hiding the finding.
                write_atomic(self.path, _File(rejections=known).model_dump_json(indent=1))
        except OSError as error:
            raise InputError(f"{self.path}: cannot store the rejections: {error.strerror}") from error


def honour_rejections(text: str, result: AnalysisResult, rejections: Mapping[str, Rejection]) -> AnalysisResult:
    """The result of analysing `text`, without the rejected findings and their edits. A warning counts them.

    `rejections` is `Rejections(agent.home).read()`.
    """
    if not rejections:
        return result
    kept, dropped = split_rejected(text, result.explanations, rejections)
    if not dropped:
        return result
    refused = [edit for finding in dropped for edit in finding.proposal]
    sentences = {(span.start, span.end): list[Explanation]() for span in result.unchecked}
    for finding in kept:  # A change that was rejected is not made for the sake of another finding that shares it.
        proposal = [] if any(edit in refused for edit in finding.proposal) else finding.proposal
        span = finding.sentence_start, finding.sentence_end
        sentences.setdefault(span, []).append(finding.model_copy(update={"proposal": proposal}))
    rebuilt = [
        Sentence(start, end, text[start:end], text[start:end], found[0].language if found else UNDETERMINED, found)
        for (start, end), found in sorted(sentences.items(), key=lambda item: item[0])
    ]
    honoured = build_result(Draft(text, rebuilt), result.language, result.language_detected)
    notice = f"Findings left out because they were rejected earlier: {len(dropped)}. See `bias-agent rejections`."
    return honoured.model_copy(update={"warnings": [*result.warnings, notice]})


def split_rejected(
    text: str, findings: Iterable[Explanation], rejections: Mapping[str, Rejection]
) -> tuple[list[Explanation], list[Explanation]]:
    """The findings that stand, and those that were rejected earlier."""
    kept: list[Explanation] = []
    dropped: list[Explanation] = []
    for finding in findings:
        key = rejection_id(text[finding.sentence_start : finding.sentence_end], finding)
        (dropped if finding.level != "note" and key in rejections else kept).append(finding)
    return kept, dropped
