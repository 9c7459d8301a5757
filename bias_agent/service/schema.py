"""What the routes for jobs answer. Offsets are code points in a document's text."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from bias_agent.documents.models import Action, Decision, Finding, Problem, Progress
from bias_agent.types import Level, Strategy


class JobSummary(BaseModel):
    id: str
    created: datetime
    state: Literal["working", "ready", "failed"]
    files: list[str] = []
    folder: str | None = Field(default=None, description="The folder that holds all the files, if one does.")
    ocr: bool = False
    rebalance: bool = False
    language: str | None = Field(default=None, description="Null if it is detected.")
    progress: Progress | None = Field(default=None, description="`total` is 0 while the job waits for its turn.")
    error: str | None = None


class DocumentSummary(BaseModel):
    name: str
    writable: bool
    markable: bool = Field(description="It is not rewritten, but comes back with highlights.")
    scans: int = Field(description="Pages that OCR could read, and has not tried.")
    fully_checked: bool
    languages: dict[str, int] = Field(description="Sentences by language code.")
    unchecked: int = Field(description="Sentences in a language that has no pack.")
    unassessed: list[str]
    warnings: list[str]
    unjudged: int = Field(description="Sentences that a model should have judged, and did not.")
    outages: list[str] = Field(description="Why it did not.")
    unproven: list[str] = Field(description="The warnings that the model answered, but has not passed `llm check`.")
    notes: list[str] = Field(description="The warnings that say neither of these.")


class FindingSummary(BaseModel):
    id: str
    document: int = Field(description="Its place in `documents`, from 0.")
    sentence_start: int
    group: str = Field(description="The same for findings that share a sentence.")
    like: str = Field(description="The same for findings with one rule, the same words and the same change.")
    level: Level
    rule: str
    language: str
    words: str
    sentence: str
    heading: str
    marked: bool = Field(description="Added by the editor.")
    applied: bool = Field(description="Whether the proposal is made when nobody decides.")
    action: Action | None
    wording: str


class Revision(BaseModel):
    revision: str = Field(description="Changes with every decision, mark and check.")


class Decided(Revision):
    sentences: dict[str, str] = Field(description="Each sentence concerned as it will now read, by finding id.")
    decisions: dict[str, Decision | None] = Field(description="All that were recorded.")
    previous: str = Field(description="The revision before them.")


class Results(Revision):
    mode: str
    documents: list[DocumentSummary]
    findings: list[FindingSummary] = Field(description="In reading order. Notes are only in the audit report.")
    rejected_earlier: int = Field(description="Findings left out because they were rejected in earlier work.")
    lost: list[str] = Field(description="Decisions whose findings the last check no longer raised.")
    outdated: bool = Field(description="The first release checked it, so it has no cast until it is checked again.")
    problems: list[Problem] = Field(description="Files that were not read.")


class DiffPiece(BaseModel):
    text: str
    change: Literal["same", "removed", "added"]


class Remedy(BaseModel):
    strategy: Strategy
    decision: Decision = Field(description="The decision that picks it.")
    change: list[DiffPiece]


class FindingDetail(BaseModel):
    """The differences are of the sentence as it is read: on one line, and without Markdown's marks."""

    finding: Finding
    decision: Decision | None
    proposal: list[DiffPiece] | None = Field(description="What accepting this finding changes.")
    remedies: list[Remedy] = Field(description="The finding's suggestions.")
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
    heading: bool
    unjudged: bool = Field(description="A model should have judged it, and did not.")
    findings: list[str]
    pieces: list[TextPiece]
    outcome: list[DiffPiece] | None = Field(description="Once all its findings are decided, if they change it.")


class TextPage(BaseModel):
    page: int = Field(description="From 0.")
    pages: int
    sentences: list[SentenceView]


class Match(BaseModel):
    start: int
    text: str


class Matches(BaseModel):
    total: int
    sentences: list[Match] = Field(description="The first 50.")


class Finished(BaseModel):
    written: list[str]
    refused: list[Problem]
    warnings: list[str]
    decided: dict[str, int] = Field(description="Findings by accept, reject, edit and blank.")
    applied_blank: int = Field(description="Undecided findings whose proposal was made.")
    unresolved: list[str] = Field(description="Findings that are neither rejected nor fixed.")
    learned: int = Field(description="Sentences given to the knowledge base.")
