"""The unversioned routes, in the shapes that their existing clients read."""

import json
import re
import tempfile
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, Response, UploadFile
from pydantic import BaseModel

from bias_agent.agent import BiasAgent
from bias_agent.batch.rows import BatchRow, read_batch
from bias_agent.errors import InputError
from bias_agent.service import uploads
from bias_agent.service.context import Shared
from bias_agent.service.strict_json import StrictRoute, text_fault
from bias_agent.types import AnalysisResult

router = APIRouter(route_class=StrictRoute, tags=["unversioned"])
_TABLES = (".csv", ".tsv", ".xlsx", ".jsonl", ".ndjson")
_COMMAND_LINE_ADVICE = re.compile(r"[,;] [^,;]*--column.*")


class Health(BaseModel):
    status: Literal["healthy"]


class CorrectRequest(BaseModel):
    text: str
    language: str | None = None


class Correction(AnalysisResult):
    text: str
    has_bias: bool
    rewrite: str


class CorrectedRow(BaseModel):
    id: Any
    original: str
    correction: Correction


class BadRow(BaseModel):
    id: Any
    error: str


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> Health:
    return Health(status="healthy")


@router.post("/correct")
async def correct(body: CorrectRequest, context: Shared) -> Correction:
    """Analyse one text. A null `language` is detected."""
    if not body.text.strip():
        raise InputError("text: it is empty")
    return _correction(body.text, await context.analyze(body.text, body.language))


@router.post("/batch-correct", response_model=list[CorrectedRow | BadRow])
async def batch_correct(file: UploadFile, context: Shared) -> Response:
    """Analyse each row of a JSON, JSONL, CSV, TSV or XLSX file. A file of any other name is read as JSON."""
    agent = context.agent
    answer = await context.run(lambda: _batch(agent, file, context.language), file.size or 0, agent.mode == "llm")
    return Response(answer, media_type="application/json")


def _correction(text: str, result: AnalysisResult) -> Correction:
    return Correction(**dict(result), text=text, has_bias=result.detected_bias, rewrite=result.suggested_rewrite)


def _batch(agent: BiasAgent, file: UploadFile, language: str | None) -> str:
    rows = [_checked(row) for row in _read(agent, file, language)]
    results = iter(agent.analyze_pairs((row.text, row.language) for row in rows if not row.error))
    answers = [
        {"id": row.id, "error": f"{row.place}: {row.error}"}
        if row.error
        else {"id": row.id, "original": row.text, "correction": _correction(row.text, next(results)).model_dump()}
        for row in rows
    ]
    return json.dumps(answers)  # As ASCII, which can hold whatever id a row came with.


def _read(agent: BiasAgent, file: UploadFile, language: str | None) -> list[BatchRow]:
    name = uploads.safe_path(file.filename or "").name
    if not file.size:
        raise InputError(f"{name}: the file is empty")
    suffix = Path(name).suffix.lower()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"rows{suffix if suffix in _TABLES else '.json'}")
        uploads.save(file, path)
        try:
            return list(read_batch(agent, path, language=language))
        except InputError as error:
            raise InputError(str(error).replace(str(path), name)) from error


def _checked(row: BatchRow) -> BatchRow:
    if row.error:
        return row._replace(error=_COMMAND_LINE_ADVICE.sub("", row.error))
    fault = text_fault(row.text)
    return row._replace(error=f"the text {fault}") if fault else row
