"""What a job stores and what it hands to its callers."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from bias_agent.errors import InputError
from bias_agent.files import cannot_read
from bias_agent.settings import describe
from bias_agent.types import Explanation, Source, Suggestion

VERSION = 1
Action = Literal["accept", "reject", "edit", "delete"]


class Stored(BaseModel):
    """Anything that is written to disk."""

    version: int = VERSION


class Finding(Explanation, Stored):
    """An explanation and its place in a document. Offsets count in the document's text.

    `sentence` may be several sentences, if the proposal changes them together.
    """

    source: Source | Literal["editor"]  # type: ignore[assignment]
    id: str = Field(description="Stays the same for as long as the sentence, the rule and the proposal do.")
    file: str
    place: str
    sentence: str
    proposed: str | None = Field(description="The sentence with the proposal applied; null without one.")
    applied: bool = Field(description="Whether the proposal is made when nobody decides.")
    heading: str = Field(default="", description="What the sentence stands under.")
    before: str = Field(default="", description="The sentence before it.")
    after: str = Field(default="", description="The sentence after it.")
    rejected_by: list[str] = Field(default_factory=list, description="The stored rejections that leave it out.")

    def chosen(self, decision: "Decision | None") -> Suggestion | None:
        """The suggestion that a decision carries out, if any."""
        return next((one for one in self.suggestions if Decision.of(one) == decision), None)


class Decision(BaseModel):
    """What the editor says about one finding. `wording` is the whole sentence, and goes with `edit` only."""

    action: Action
    wording: str = ""

    @classmethod
    def of(cls, suggestion: Suggestion) -> Self:
        """The decision that picks a suggestion."""
        wording = " ".join(suggestion.sentence.split())
        return cls(action="edit" if wording else "delete", wording=wording)

    @model_validator(mode="after")
    def _wording_goes_with_edit(self) -> Self:
        if self.action == "edit" and not self.wording.strip():
            raise ValueError("the decision is edit, but there is no wording; type the whole sentence, or choose delete")
        if self.action != "edit" and self.wording.strip():
            raise ValueError(f"there is wording, but the decision is {self.action}; choose edit or clear the wording")
        return self


class SourceFile(BaseModel):
    """An input that was read."""

    name: str = Field(description="Its name inside the output folder, with forward slashes.")
    path: str
    relative_path: str = Field(description="The way to it from the output folder.")
    sha256: str
    writable: bool
    fully_checked: bool = Field(description="False for a scan, or when a sentence is in a language that has no pack.")
    output: str | None = Field(default=None, description="The name of its copy, if that is another: a.docx for a.doc.")
    markable: bool = Field(default=False, description="It is not rewritten, but gets a copy with highlights.")
    ocr: bool = Field(default=False, description="Some of its text was read by OCR.")

    @property
    def output_name(self) -> str:
        return self.output or self.name

    @field_validator("name", "output")
    @classmethod
    def _stays_inside(cls, name: str | None) -> str | None:
        if name is None:
            return None
        path = PureWindowsPath(name)
        if not PurePosixPath(name).name or path.anchor or ".." in path.parts:
            raise ValueError(f"{name!r} is not a name inside the output folder")
        return name


class Unchecked(BaseModel):
    """A sentence that was not checked, or not in full."""

    start: int
    end: int
    place: str
    text: str


class Document(SourceFile):
    """An input, and how much of it was assessed."""

    languages: dict[str, int] = Field(description="Sentences by language code.")
    unchecked: list[Unchecked]
    unjudged: list[Unchecked] = Field(default_factory=list, description="What a model should have judged and did not.")
    unqualified: dict[str, str] = Field(default_factory=dict, description="As in the result of an analysis.")
    unassessed: list[str]
    scans: int = Field(default=0, description="Pages that were not read, and that OCR has not tried.")
    warnings: list[str]


class Problem(BaseModel):
    """A file that was skipped or that failed. The message names it."""

    file: str
    message: str


class Review(Stored):
    """All that is needed to turn decisions into documents. The review sheet carries a copy."""

    id: str = Field(default="", description="The same for a job and for every sheet of it.")
    columns: list[str]
    sources: list[SourceFile]
    findings: list[Finding]


class Progress(BaseModel):
    """`done` of `total` files are finished; `file` is the latest, or empty at the start.

    While OCR reads `file`, `page` of its `pages` scanned pages are finished; otherwise both are 0.
    """

    done: int
    total: int
    file: str = ""
    page: int = 0
    pages: int = 0


OnProgress = Callable[[Progress], None]
_Model = TypeVar("_Model", bound=Stored)


def digest(*parts: object) -> str:
    """A hash of values that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def parse(model: type[_Model], content: str | bytes, where: object) -> _Model:
    """Read stored JSON, refusing a version that this release does not know."""
    try:
        data = json.loads(content)
    except ValueError as error:
        raise InputError(f"{where}: the stored data is damaged: {error}") from error
    version = data.get("version") if isinstance(data, dict) else None
    if version != VERSION:
        raise InputError(f"{where}: format version {version} is not known; this bias-agent reads version {VERSION}")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{where}: the stored data is damaged: {describe(error)}") from error


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise cannot_read(path, error) from error


def load(model: type[_Model], path: Path) -> _Model:
    return parse(model, read_bytes(path), path)
