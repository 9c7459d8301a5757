"""A row of the review sheet: the findings of one sentence, which an editor decides together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from bias_agent.documents.models import Decision, Finding
from bias_agent.types import Edit, Suggestion, apply_edits, collide


class Row:
    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = findings
        self._edits: list[Edit] = []
        self._rivals: set[str] = set()  # Findings whose proposal clashes with a surer one.
        for finding in sorted(findings, key=lambda finding: (not finding.applied, finding.level)):
            made = {(edit.start, edit.end, edit.replacement) for edit in self._edits}
            fresh = [edit for edit in finding.proposal if (edit.start, edit.end, edit.replacement) not in made]
            if collide(fresh, self._edits):
                self._rivals.add(finding.id)
            else:
                self._edits += fresh

    @cached_property
    def whole(self) -> Finding:
        """The row as one finding, with every change that `accept` makes and every suggestion."""
        first = self.findings[0]
        suggestions: dict[str, Suggestion] = {}
        for suggestion in (one for finding in self.findings for one in finding.suggestions):
            suggestions.setdefault(suggestion.sentence, suggestion)
        return first.model_copy(
            update={
                "proposal": self._edits,
                "proposed": apply_edits(first.sentence, self._edits, first.sentence_start) if self._edits else None,
                "suggestions": sorted(suggestions.values(), key=lambda suggestion: not suggestion.sentence),
                "level": min(finding.level for finding in self.findings),
            }
        )

    @property
    def if_blank(self) -> str:
        made = [finding.applied for finding in self.findings if finding.proposal and finding.id not in self._rivals]
        return "text stays" if not any(made) else "change is made" if all(made) else "only the sure change is made"

    def spread(self, decision: Decision) -> dict[str, Decision]:
        """The row's decision as one for each finding. `accept` is not given to a proposal that the row leaves out."""
        return {f.id: decision for f in self.findings if decision.action != "accept" or f.id not in self._rivals}


def rows_of(findings: Iterable[Finding], decisions: Mapping[str, Decision]) -> list[tuple[Row, Decision | None]]:
    """A row for each sentence. Findings that were already decided differently keep a row for each decision."""
    sentences = defaultdict(list)
    for finding in findings:
        sentences[finding.file, finding.sentence_start, finding.sentence_end].append(finding)
    rows: list[tuple[Row, Decision | None]] = []
    for group in sentences.values():
        row, made = Row(group), {f.id: decisions[f.id] for f in group if f.id in decisions}
        first = next(iter(made.values()), None)
        rewords = first and first.action in ("edit", "delete") and all(other == first for other in made.values())
        if not first or rewords or row.spread(first) == made:
            rows.append((row, first))
        else:
            rows += [(Row([finding]), made.get(finding.id)) for finding in group]
    return rows
