"""What the routes for jobs answer. Offsets are code points in a document's text."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from bias_agent.documents.models import Action, Decision, Finding, Problem, Progress
from bias_agent.types import Level


class JobSummary(BaseModel):
    id: str
    created: datetime
    state: Literal["working", "ready", "failed"]
    files: list[str] = []
    language: str | None = Field(default=None, description="Null if it is detected.")
    progress: Progress | None = Field(default=None, description="`total` is 0 while the job waits for its turn.")
    error: str | None = None


class DocumentSummary(BaseModel):
    name: str
    writable: bool
    fully_checked: bool
    languages: dict[str, int] = Field(description="Sentences by language code.")
    unchecked: int = Field(description="Sentences in a language that has no pack.")
    unassessed: list[str]
    warnings: list[str]


class FindingSummary(BaseModel):
    id: str
    document: int = Field(description="Its place in `documents`, from 0.")
    sentence_start: int
    level: Level
    rule: str
    language: str
    marked: bool = Field(description="Added by the editor.")
    applied: bool = Field(description="Whether the proposal is made when nobody decides.")
    action: Action | None


class Results(BaseModel):
    mode: str
    documents: list[DocumentSummary]
    findings: list[FindingSummary] = Field(description="In reading order. Notes are only in the audit report.")
    rejected_earlier: int = Field(description="Findings left out because they were rejected in earlier work.")
    problems: list[Problem] = Field(description="Files that were not read.")


class DiffPiece(BaseModel):
    text: str
    change: Literal["same", "removed", "added"]


class FindingDetail(BaseModel):
    """The differences are of the sentence as it is read: on one line, and without Markdown's marks."""

    finding: Finding
    decision: Decision | None
    proposal: list[DiffPiece] | None = Field(description="What accepting this finding changes.")
    outcome: list[DiffPiece] = Field(description="What all the decisions so far do to the sentence.")
    glosses: dict[str, str] = Field(description="English meanings of the sentence's words, in every mode.")
    linked: list[str] = Field(description="Findings that share a change with this one, and must be decided alike.")


class TextPiece(BaseModel):
    text: str
    findings: list[str] = Field(description="The findings that cover these words.")


class SentenceView(BaseModel):
    start: int
    end: int
    language: str
    place: str
    new_paragraph: bool
    pieces: list[TextPiece]
    outcome: list[DiffPiece] | None = Field(description="Once all its findings are decided, if they change it.")


class TextPage(BaseModel):
    page: int = Field(description="From 0.")
    pages: int
    sentences: list[SentenceView]


class Finished(BaseModel):
    written: list[str]
    refused: list[Problem]
    warnings: list[str]
    decided: dict[str, int] = Field(description="Findings by accept, reject, edit and blank.")
    applied_blank: int = Field(description="Undecided findings whose proposal was made.")
    unresolved: list[str] = Field(description="Findings that are neither rejected nor fixed.")
    learned: int = Field(description="Sentences given to the knowledge base.")
