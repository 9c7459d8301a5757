"""What a batch found, in a size that does not grow with the rows."""

import re
from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel, Field

from bias_agent.batch.rows import BatchRow
from bias_agent.errors import InputError
from bias_agent.parallel.stream import Outcome

_ERRORS_KEPT = 10
_WARNINGS_KEPT = 30
_SENTENCE_COUNT = re.compile(r"\b\d[\d,]*(?= sentences)")  # Or one kind of warning could crowd out the others.


class BatchSummary(BaseModel):
    """Counts of rows. A row with several kinds of finding counts under each."""

    rows: int = 0
    biased: int = 0
    rewritten: int = 0
    doubtful: int = 0
    unchecked: int = 0
    errors: int = 0
    first_errors: list[str] = Field(default_factory=list)
    warnings: dict[str, int] = Field(default_factory=dict, description="The first few, and how many rows have each.")

    @classmethod
    def of(cls, rows: Sequence[BatchRow], outcomes: Sequence[Outcome]) -> "BatchSummary":
        errors = [row.describe(o) for row, o in zip(rows, outcomes, strict=True) if isinstance(o, InputError)]
        results = [outcome for outcome in outcomes if not isinstance(outcome, InputError)]
        return cls(
            rows=len(rows),
            biased=sum(result.detected_bias for result in results),
            rewritten=sum(result.status == "rewritten" for result in results),
            doubtful=sum(any(found.level == "review" for found in result.explanations) for result in results),
            unchecked=sum(bool(result.unchecked) for result in results),
            errors=len(errors),
            first_errors=errors[:_ERRORS_KEPT],
            warnings=Counter(_SENTENCE_COUNT.sub("N", text) for result in results for text in result.warnings),
        )

    def __add__(self, later: "BatchSummary") -> "BatchSummary":
        counts = {name: value + getattr(later, name) for name, value in self if isinstance(value, int)}
        warnings = Counter(self.warnings) + Counter(later.warnings)
        return BatchSummary(
            **counts,
            first_errors=(self.first_errors + later.first_errors)[:_ERRORS_KEPT],
            warnings=dict(list(warnings.items())[:_WARNINGS_KEPT]),
        )
