"""What the routes share: the agent, the jobs, and the threads on which slow work runs."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request

from bias_agent.agent import BiasAgent
from bias_agent.detect.draft import Draft
from bias_agent.retrieval import Retriever
from bias_agent.scoring import BiasDetector
from bias_agent.service.limits import Limits
from bias_agent.service.workspace import Workspace
from bias_agent.stages import waits_on_model
from bias_agent.types import AnalysisResult

_SHORT = 20_000  # Characters.
_T = TypeVar("_T")


class Context:
    """Short texts, long ones and those that wait on another service have their own threads, so none starves."""

    def __init__(self, agent: BiasAgent, language: str | None, limits: Limits) -> None:
        self.agent, self.limits = agent, limits
        self.language = agent.engine.packs.resolve(language)
        self.workspace = Workspace(agent)
        self._short, self._long, self._waiting = CapacityLimiter(8), CapacityLimiter(2), CapacityLimiter(32)

    @cached_property
    def detector(self) -> BiasDetector:
        """With the provider that the environment names."""
        return BiasDetector(agent=self.agent)

    @cached_property
    def retriever(self) -> Retriever:
        """For examples that are asked for by name. It opens no index until then."""
        return Retriever(self.agent.home)

    def resolve(self, language: str | None) -> str | None:
        """A request's language. With none it is the server's; `auto` always detects it."""
        language = (language or "").strip()
        if not language:
            return self.language
        return None if language.lower() == "auto" else self.agent.engine.packs.resolve(language)

    async def run(self, work: Callable[[], _T], size: int, waits: bool = False) -> _T:
        """Do work on a text of `size` characters off the event loop. `waits`: it may call a model or a provider."""
        limiter = self._waiting if waits else self._long if size > _SHORT else self._short
        return await to_thread.run_sync(work, limiter=limiter)

    async def analyze(self, text: str, language: str | None) -> AnalysisResult:
        """As `agent.analyze`, but a text that the rules settle never queues behind those that need the LLM."""
        code = self.resolve(language)

        def by_rules() -> tuple[Draft, bool]:
            draft = self.agent.engine.draft(text, code)
            return draft, self.agent.mode != "rules" and waits_on_model(self.agent.stages, draft)

        draft, waits = await self.run(by_rules, len(text))
        return await self.run(lambda: self.agent.complete([draft])[0], len(text), waits)


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


Shared = Annotated[Context, Depends(_context)]
