"""Findings that an editor rejected, remembered in the agent's home as a hash of their context."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from filelock import FileLock

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.detect.result import build_result
from bias_agent.documents.kinship import kind_of
from bias_agent.documents.learning import example_id, unteach
from bias_agent.documents.models import Decision, Finding, Stored, load
from bias_agent.documents.recognising import Rejection as Rejection
from bias_agent.documents.recognising import recognise
from bias_agent.documents.recognising import rejection_id as rejection_id
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.types import UNDETERMINED, AnalysisResult, Explanation


class _File(Stored):
    rejections: dict[str, Rejection]


def rejection_ids(finding: Finding) -> list[str]:
    """The stored rejections that left a finding out."""
    return finding.rejected_by or [rejection_id(finding.sentence, finding)]


def undo_command(finding: Finding) -> str:
    return "bias-agent rejections" + "".join(f" --forget {key}" for key in rejection_ids(finding))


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

    def record(self, findings: Iterable[Finding], decisions: Mapping[str, Decision], review: str = "") -> list[Finding]:
        """Remember what a review rejects, and forget what it has since taken back. Other reviews' rejections stand.

        Returns the findings that this review upholds and another has rejected.
        """
        keyed = [(rejection_id(f.sentence, f), f, decisions.get(f.id)) for f in findings if f.source != "editor"]
        rejected = {key: f for key, f, decision in keyed if decision and decision.action == "reject"}
        if not rejected and not self.path.exists():
            return []
        upheld = [(key, f) for key, f, decision in keyed if decision and decision.action != "reject"]
        with self._changing() as known:
            for key, f in rejected.items():
                known.setdefault(key, _rejection(key, f, review)).by[review] = f.id
            for key, finding, decision in keyed:
                by = known[key].by if key in known else {}
                if decision and decision.action != "reject":
                    by.pop(review, None)
                    if by.get("") == finding.id:  # This very finding, rejected before reviews had ids.
                        del by[""]
                elif key not in rejected and by.get(review) == finding.id:
                    del by[review]
                if not by:
                    known.pop(key, None)
            return [finding for key, finding in upheld if key in known]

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


def _rejection(key: str, f: Finding, review: str) -> Rejection:
    return Rejection(
        id=key, words=f.span, rule=f.rule_triggered, file=f.file, place=f.place, finding=f.id, date=date.today(),
        example=example_id(f), rule_id=f.rule_id, kind=kind_of(f), by={review: f.id},
    )  # fmt: skip


def honour_rejections(text: str, result: AnalysisResult, rejections: Mapping[str, Rejection]) -> AnalysisResult:
    """The result of analysing `text`, without the rejected findings and their edits. A warning counts them.

    `rejections` is `Rejections(agent.home).read()`.
    """
    kept, dropped = split_rejected(text, result.explanations, rejections)
    if not dropped:
        return result
    refused = {(edit.start, edit.end, edit.replacement) for finding in dropped for edit in finding.proposal}
    sentences = [Sentence(s.start, s.end, "", text[s.start : s.end], UNDETERMINED) for s in result.unchecked]
    flagged: list[Sentence] = []
    for f in sorted(kept, key=lambda finding: finding.sentence_start):
        if not flagged or flagged[-1].end <= f.sentence_start:  # A finding may span the sentences of others.
            flagged.append(Sentence(f.sentence_start, f.sentence_end, "", "", f.language))
        flagged[-1].end = max(flagged[-1].end, f.sentence_end)
        # A change that was rejected is not made for the sake of another finding that shares it.
        shares = any((edit.start, edit.end, edit.replacement) in refused for edit in f.proposal)
        flagged[-1].findings.append(f.model_copy(update={"proposal": [] if shares else f.proposal}))
    sentences = sorted(sentences + flagged, key=lambda sentence: sentence.start)
    honoured = build_result(Draft(text, sentences), result.language, result.language_detected)
    notice = f"Findings left out because they were rejected earlier: {len(dropped)}. See `bias-agent rejections`."
    rebuilt = ("detected_bias", "explanations", "suggested_rewrite", "edits", "status")
    changes = {name: getattr(honoured, name) for name in rebuilt}
    return result.model_copy(update={**changes, "warnings": [*result.warnings, notice]})


def split_rejected(
    text: str, findings: Sequence[Explanation], rejections: Mapping[str, Rejection]
) -> tuple[list[Explanation], list[Explanation]]:
    """The findings that stand, and those that were rejected earlier."""
    judged = list(zip(findings, recognise(text, findings, rejections), strict=True))
    return [finding for finding, keys in judged if not keys], [finding for finding, keys in judged if keys]
