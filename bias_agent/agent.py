"""The pipeline: rules and templates, then the retriever, then the LLM."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path

from bias_agent import __version__
from bias_agent.detect.draft import Draft
from bias_agent.engine import Engine
from bias_agent.errors import InputTypeError
from bias_agent.parallel.recipe import Recipe
from bias_agent.parallel.stream import results
from bias_agent.settings import Config, default_home, load_config
from bias_agent.stages import build_stages, finish, resolve_mode
from bias_agent.types import AnalysisResult


class BiasAgent:
    """Finds gender bias in a text and rewrites what it safely can. One agent may serve many threads."""

    version = __version__

    def __init__(
        self,
        mode: str = "auto",
        *,
        config: Config | str | os.PathLike[str] | None = None,
        home: str | os.PathLike[str] | None = None,
    ) -> None:
        self.config = config if isinstance(config, Config) else load_config(config) if config else Config()
        self.home = Path(home) if home else default_home()
        self.mode = resolve_mode(mode, self.home)
        self.engine = Engine(self.config)
        self.stages = build_stages(self.mode, self.engine, self.home)

    def analyze(self, text: str, language: str | None = None) -> AnalysisResult:
        """Analyse one text. Without `language`, it is identified sentence by sentence."""
        draft = self.engine.draft(text, language)
        return self.complete([draft])[0] if self.stages else self.engine.finish(draft)

    def analyze_many(
        self, texts: Iterable[str], language: str | None = None, *, executor: Executor | None = None
    ) -> Iterator[AnalysisResult]:
        """Analyse any iterable of texts, lazily and in order, here or on the executor's workers."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputTypeError(f"texts must be an iterable of strings, not {type(texts).__name__}")
        code = self.engine.packs.resolve(language)
        return results(self, ((text, code) for text in texts), executor)

    def analyze_pairs(
        self, pairs: Iterable[tuple[str, str | None]], *, executor: Executor | None = None
    ) -> list[AnalysisResult]:
        """Analyse (text, language) pairs together."""
        return list(results(self, pairs, executor))

    def complete(self, drafts: Sequence[Draft]) -> list[AnalysisResult]:
        """Take the rules' drafts through the retriever and the LLM, and apply the fixes."""
        for stage in self.stages:
            stage.run(drafts)
        return [finish(self.engine, draft) for draft in drafts]

    def __reduce__(self) -> tuple[Callable[[Recipe], object], tuple[Recipe]]:
        """An agent pickles as its settings and the user's packs and examples, and is built again from them."""
        return Recipe.build, (Recipe.of(self),)
