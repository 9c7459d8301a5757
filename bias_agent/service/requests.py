"""What the routes for jobs are sent."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from bias_agent.documents.models import Decision
from bias_agent.formats.document import NOT_TEXT

_LONGEST_WORDING = 5_000  # Comparing two sentences takes time that grows with the square of their length.


def _is_text(decision: Decision) -> Decision:
    if NOT_TEXT.search(" ".join(decision.wording.split())):
        raise ValueError("the wording holds a control character; type it again")
    if len(decision.wording) > _LONGEST_WORDING:
        raise ValueError(f"the wording is longer than {_LONGEST_WORDING:,} characters; give one sentence")
    return decision


Typed = Annotated[Decision, AfterValidator(_is_text)]
Line = Annotated[str, Field(max_length=1000), AfterValidator(lambda text: " ".join(NOT_TEXT.sub(" ", text).split()))]


class _Guarded(BaseModel, extra="forbid"):
    expected: dict[str, Decision | None] = Field(
        default_factory=dict, description="The decisions that you last saw. If any has changed, the answer is 412."
    )


class Decisions(_Guarded):
    decisions: dict[str, Typed | None] = Field(description="By finding id. Null takes a decision back.")


class Choice(_Guarded):
    findings: list[str] = Field(min_length=1)
    decision: Typed | None


class Mark(BaseModel, extra="forbid"):
    document: int = Field(ge=0)
    offset: int = Field(ge=0, description="Anywhere in the sentence.")
    reason: Line = ""


class Check(BaseModel, extra="forbid"):
    """Null leaves a setting as it was."""

    ocr: bool | None = Field(default=None, description="Read scanned pages.")
    rebalance: bool | None = Field(default=None, description="Propose recastings that even out the book.")


class Apply(BaseModel, extra="forbid"):
    reviewer: str | None = Field(default=None, max_length=200, description="Adds the decisions to the knowledge base.")
    track_changes: bool = False
