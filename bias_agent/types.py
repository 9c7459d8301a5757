"""The result of an analysis. Its JSON is what every command and route prints."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Literal, Protocol

from pydantic import BaseModel, Field

Mode = Literal["rules", "retrieval", "llm", "auto"]
Level = Literal["bias", "review", "note"]
Source = Literal["rule", "retrieval", "llm"]
Status = Literal["clean", "rewritten", "flagged", "needs_review", "unchecked"]
Strategy = Literal["both", "share", "equal", "discuss", "delete", "model"]
Category = Literal["Gender", "Occupational & Role", "Gendered Wording", "Stereotypical Pronominalization"]

UNDETERMINED = "und"
_PLACE = attrgetter("start", "end")


class Span(BaseModel):
    """A stretch of the input, in code points."""

    start: int
    end: int


class Edit(Span):
    """Replace `text[start:end]` with `replacement`."""

    replacement: str
    made_by: str = Field(description="The template, example or model that made the edit.")


class Citation(BaseModel):
    """A knowledge-base example that resembles the sentence."""

    id: str
    text: str
    biased: bool
    similarity: float
    rewrite: str | None = None
    reason: str = ""
    validated_by: str | None = Field(default=None, description="Null for a model-labelled example.")


class Suggestion(BaseModel):
    """A remedy that only an editor's decision applies."""

    sentence: str = Field(description="The whole new sentence; empty to delete it.")
    strategy: Strategy
    made_by: str = Field(description="The template or model that made it.")


class Explanation(BaseModel):
    """One finding, and why it was raised."""

    span: str
    rule_triggered: str
    reason: str
    start: int
    end: int
    rule_id: str
    category: Category
    level: Level
    source: Source
    language: str
    sentence_start: int
    sentence_end: int
    proposal: list[Edit] = Field(
        default_factory=list,
        description="Verified edits that fix this finding, to be taken together. Applied only at the level `bias`.",
    )
    suggestions: list[Suggestion] = Field(default_factory=list, description="Remedies for a claim, the best first.")
    examples: list[Citation] = Field(default_factory=list)
    glosses: dict[str, str] = Field(default_factory=dict, description="English meanings of the sentence's words.")


class Unjudged(Span):
    """A sentence that a configured model should have judged, and did not. It has only the rules' result."""

    cause: str


class AnalysisResult(BaseModel):
    """What was found in one text, and the text with the safe fixes applied."""

    detected_bias: bool
    language_detected: str
    language: str
    explanations: list[Explanation]
    suggested_rewrite: str
    edits: list[Edit]
    status: Status
    warnings: list[str]
    unchecked: list[Span] = Field(description="Sentences in a language that has no pack.")
    unjudged: list[Unjudged] = Field(default_factory=list, description="If there are any, the check is incomplete.")
    unqualified: dict[str, Literal["unexamined", "failed"]] = Field(
        default_factory=dict, description="Language codes in which the LLM was used without having passed `llm check`."
    )


class _Stretch(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


def collide(edits: Sequence[_Stretch], others: Sequence[_Stretch]) -> bool:
    """Whether any two overlap, or start at one place so that their order would be a guess."""
    return any(a.start == b.start or (a.start < b.end and b.start < a.end) for a in edits for b in others)


def apply_edits(text: str, edits: Iterable[Edit], offset: int = 0) -> str:
    """Apply edits that do not overlap. `offset` is where `text` starts in the text that the edits refer to."""
    parts: list[str] = []
    done = 0
    for edit in sorted(edits, key=_PLACE):
        parts += text[done : edit.start - offset], edit.replacement
        done = edit.end - offset
    return "".join(parts) + text[done:]
