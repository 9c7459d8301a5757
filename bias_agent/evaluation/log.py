"""The per-item log: a header line, then a line for each item with what every mode made of it."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from bias_agent.errors import InputError
from bias_agent.evaluation.rows import Item
from bias_agent.files import write_atomic
from bias_agent.formats import Row, read_rows
from bias_agent.llm.usage import Usage
from bias_agent.settings import describe
from bias_agent.types import Level, Source, Status

LOG_FORMAT = "bias-agent-eval-log"
LOG_VERSION = 1


class Finding(BaseModel):
    rule: str
    rule_id: str
    level: Level
    source: Source
    span: str
    reason: str
    examples: list[str] = Field(default=[], description="The ids of the knowledge-base examples that it cites.")


class Prediction(BaseModel):
    """What one mode made of one item."""

    status: Status
    findings: list[Finding] = []
    rewrite: str | None = Field(default=None, description="Null when the text was left as it is.")
    verified: bool = Field(default=False, description="Every finding is fixed, and a second reading finds no bias.")
    warnings: list[str] = []

    @property
    def flagged(self) -> bool:
        return self.status in ("rewritten", "flagged")

    @property
    def raised(self) -> bool:
        return self.flagged or self.status == "needs_review"


class Record(Item):
    """An item and its predictions, by mode."""

    identified: str | None = Field(default=None, description="The language found, if the data names none.")
    gender_word: bool = Field(description="The prediction of the any-gender-word baseline.")
    predictions: dict[str, Prediction]

    @property
    def scored_language(self) -> str:
        return self.language or self.identified or ""


class Setup(BaseModel):
    """All that produced the predictions. A part that no mode used is null."""

    version: str
    packs: str
    config: str | None = Field(default=None, description="A hash of the disabled rules and allowed phrases.")
    knowledge_base: str | None = None
    embedding: str | None = None
    prompts: str | None = None
    model: str | None = None
    temperature: float | None = None


class Header(BaseModel):
    format: str = LOG_FORMAT
    version: int = LOG_VERSION
    setup: Setup
    modes: list[str] = Field(min_length=1)
    count: int
    documents: int = Field(default=0, description="Their number, if the items are the passages and sentences of a key.")
    usage: Usage | None = None
    notes: list[str] = []
    errors: list[str] = []


@dataclass
class Log:
    header: Header
    records: list[Record]


def write_log(log: Log, path: Path) -> None:
    lines = [log.header.model_dump_json(), *(record.model_dump_json(exclude_defaults=True) for record in log.records)]
    text = "\n".join(lines) + "\n"
    for separator in "\x85\u2028\u2029":  # Valid in JSON, but some readers take them for the end of a line.
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    write_atomic(path, text)


def read_log(path: Path) -> Log:
    """A line that cannot be read is added to the header's errors, and the rest go on."""
    rows = read_rows(path)
    header = _header(next(rows, None), path)
    records, faults = [], []
    for row in rows:
        try:
            records.append(_record(row, header.modes))
        except InputError as error:
            faults.append(f"{path}: {row.place}: {error}")
    if not records:
        raise InputError(f"nothing to score: {faults[0] if faults else f'{path}: the log has no items'}")
    header.errors += faults
    if len(records) != header.count:
        header.notes.append(f"The run had {header.count:,} items, but {len(records):,} were read from its log.")
    return Log(header, records)


def _header(row: Row | None, path: Path) -> Header:
    if row is None or row.values.get("format") != LOG_FORMAT:
        raise InputError(f"{path}: not the log of a run; `bias-agent eval` writes one as items.jsonl")
    if (version := row.values.get("version")) != LOG_VERSION:
        raise InputError(f"{path}: log version {version!r} is unknown; this release reads {LOG_VERSION}, so upgrade it")
    try:
        return Header.model_validate(row.values)
    except ValidationError as error:
        raise InputError(f"{path}: {row.place}: {describe(error)}") from error


def _record(row: Row, modes: list[str]) -> Record:
    if row.error:
        raise InputError(row.error)
    try:
        record = Record.model_validate(row.values)
    except ValidationError as error:
        raise InputError(describe(error)) from error
    if missing := [mode for mode in modes if mode not in record.predictions]:
        raise InputError(f"it has no prediction for the mode {missing[0]}")
    return record
