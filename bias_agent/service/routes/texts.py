"""The server's settings, and analysis, scores and audits of what is sent with the request."""

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bias_agent import __version__, formats
from bias_agent.audit import evaluate_bias
from bias_agent.audit.result import Metric, Verdict
from bias_agent.formats.ocr import HOW_TO_INSTALL
from bias_agent.scoring import BiasDetector
from bias_agent.scoring.report import Report
from bias_agent.service.context import Shared
from bias_agent.service.limits import Limits
from bias_agent.service.strict_json import StrictRoute
from bias_agent.types import AnalysisResult

router = APIRouter(prefix="/v1", route_class=StrictRoute, tags=["texts"])
Cell = str | bool | int | float


class Status(BaseModel):
    version: str
    mode: str
    model: str | None
    model_host: str | None
    text_leaves_machine: bool = Field(description="Whether analysis sends sentences to a model on another machine.")
    score_provider: str = Field(description="`perspective` sends the text of /v1/score to Google.")
    language: str | None = Field(description="For requests that name none. Null: it is detected.")
    languages: dict[str, str] = Field(description="Names by code.")
    formats: list[str]
    ocr: bool = Field(description="Whether scans can be read.")
    how_to_get_ocr: str
    limits: Limits


class TextRequest(BaseModel, extra="forbid"):
    text: str = Field(examples=["A fireman must be ready at any hour."])
    language: str | None = Field(default=None, description="A code, a name, or `auto`.", examples=["en"])


class ScoreRequest(TextRequest):
    dimensions: list[Literal["age", "disability", "religion", "class", "region", "all"]] = []


class Scores(Report):
    explanation_text: str = Field(alias="explanation")


class AuditRequest(BaseModel, extra="forbid"):
    protected_attribute: Literal["gender", "race", "age", "disability"]
    task_type: Literal["generative", "classification"] = "generative"
    content: str | None = Field(default=None, description="Text or code. Classification takes the three lists.")
    content_type: Literal["text", "code"] = "text"
    language: str | None = None
    code_language: str | None = None
    predictions: list[Cell] | None = None
    labels: list[Cell] | None = None
    groups: list[Cell] | None = None
    positive_label: Cell | None = None


class AuditResult(BaseModel):
    status: Verdict
    metrics: list[Metric]
    details: str


class Audit(BaseModel):
    result: AuditResult


@router.get("/status")
def status(context: Shared) -> Status:
    """The mode, whether text leaves the machine, the languages and the limits."""
    agent, model = context.agent, None
    if agent.mode == "llm":
        from bias_agent.stages.llm_stage import find_llm_stage

        model = stage.info if (stage := find_llm_stage(agent.stages)) else None
    return Status(
        version=__version__,
        mode=agent.mode,
        model=model.model if model else None,
        model_host=model.host if model else None,
        text_leaves_machine=bool(model and model.leaves_machine),
        score_provider=context.detector.provider.name,
        language=context.language,
        languages={code: agent.engine.packs.title(code) for code in agent.engine.packs.codes()},
        formats=sorted(formats.SUFFIXES),
        ocr=formats.Ocr.available(),
        how_to_get_ocr=HOW_TO_INSTALL,
        limits=context.limits,
    )


@router.post("/analyze")
async def analyze(body: TextRequest, context: Shared) -> AnalysisResult:
    """Find gender bias in one text. Offsets are code points, not UTF-16 units."""
    return await context.analyze(body.text, body.language)


@router.post("/score")
async def score(body: ScoreRequest, context: Shared) -> Scores:
    """Scores from 0 to 1, with their evidence. `dimensions` adds to toxicity, political, gender and racial."""
    language, provider = context.resolve(body.language), context.detector.provider

    def work() -> Scores:
        detector = BiasDetector(provider, dimensions=body.dimensions, agent=context.agent)
        report = next(detector.reports([body.text], language))
        return Scores(**dict(report), explanation=report.explanation())

    return await context.run(work, len(body.text), context.agent.mode == "llm" or provider.name != "heuristic")


@router.post("/audit", response_model=Audit)
async def audit(body: AuditRequest, context: Shared) -> dict[str, Any]:
    """Pass or fail for one protected attribute, on English text, source code or a classifier's output."""
    arguments = dict(body)
    if body.task_type == "classification":
        arguments["content"] = None  # The library would take it for the path of a table on this machine.
    return await context.run(lambda: evaluate_bias(**arguments), len(body.content or body.predictions or ""))
