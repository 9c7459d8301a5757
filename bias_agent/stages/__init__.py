"""The stages that follow the rules: validated examples, meaning, and the LLM adjudicator."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Protocol, cast, get_args

from bias_agent.detect.draft import Draft
from bias_agent.engine import Engine
from bias_agent.errors import ConfigError
from bias_agent.types import AnalysisResult, Mode, Unjudged


class Stage(Protocol):
    def run(self, drafts: Sequence[Draft]) -> None:
        """Change the drafts' findings and warnings in place."""

    def waits(self, draft: Draft) -> bool:
        """Whether `run` would have to wait for a model."""

    def try_again(self) -> None:
        """Forget that a model was down, so that the next run asks it."""


def resolve_mode(mode: str, home: Path) -> str:
    """Check the mode, and settle what `auto` means here."""
    if mode not in get_args(Mode):
        raise ConfigError(f"unknown mode {mode!r}; choose one of {', '.join(get_args(Mode))}")
    if mode != "auto":
        return mode
    if os.environ.get("BIAS_AGENT_MODEL", "").strip():
        return "llm"
    from bias_agent.retrieval import KnowledgeBase
    from bias_agent.retrieval.embedding import LABSE, model_name

    return "retrieval" if model_name() == LABSE or KnowledgeBase(home).has_user_examples() else "rules"


def build_stages(mode: str, engine: Engine, home: Path) -> list[Stage]:
    """The stages of a mode, in order. Their libraries are imported only here."""
    if mode == "rules":
        return []
    from bias_agent.stages.retrieval_stage import RetrievalStage

    retrieval = RetrievalStage(engine, home)
    stages: list[Stage] = [retrieval]
    if retrieval.retriever.embedding.by_meaning:
        from bias_agent.stages.meaning_stage import MeaningStage

        stages.append(MeaningStage(engine, retrieval, is_last=mode != "llm"))
    if mode == "llm":
        from bias_agent.stages.llm_stage import LLMStage

        stages.append(LLMStage(engine, home, retrieval))
    return stages


def waits_on_model(stages: Sequence[Stage], draft: Draft) -> bool:
    return any(stage.waits(draft) for stage in stages)


def try_again(stages: Sequence[Stage]) -> None:
    """A person has asked for another try, which outranks any cooldown."""
    for stage in stages:
        stage.try_again()


def finish(engine: Engine, draft: Draft) -> AnalysisResult:
    """The result, with what the stages had to leave undone."""
    result = engine.finish(draft)
    result.unjudged = [Unjudged(start=s.start, end=s.end, cause=s.unjudged) for s in draft.sentences if s.unjudged]
    result.unqualified = cast('dict[str, Literal["unexamined", "failed"]]', dict(draft.unqualified))
    return result
