"""The pipeline: rules and templates, then the retriever, then the LLM."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from bias_agent.engine import Engine
from bias_agent.errors import InputTypeError
from bias_agent.refine import build_stages, resolve_mode
from bias_agent.settings import Config, default_home, load_config
from bias_agent.types import AnalysisResult

_STAGE_BATCH = 256  # Texts that the retriever and the LLM see together.


class BiasAgent:
    """Finds gender bias in a text and rewrites what it safely can. One agent may serve many threads."""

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
        return self.analyze_pairs([(text, language)])[0]

    def analyze_many(self, texts: Iterable[str], language: str | None = None) -> Iterator[AnalysisResult]:
        """Analyse any iterable of texts, lazily and in order."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputTypeError(f"texts must be an iterable of strings, not {type(texts).__name__}")
        return self._stream(iter(texts), self.engine.packs.resolve(language))

    def analyze_pairs(self, pairs: Iterable[tuple[str, str | None]]) -> list[AnalysisResult]:
        """Analyse a handful of (text, language) pairs together."""
        drafts = [self.engine.draft(text, language) for text, language in pairs]
        for stage in self.stages:
            stage.run(drafts)
        return [self.engine.finish(draft) for draft in drafts]

    def _stream(self, texts: Iterator[str], language: str | None) -> Iterator[AnalysisResult]:
        while batch := list(islice(texts, _STAGE_BATCH if self.stages else 1)):
            yield from self.analyze_pairs((text, language) for text in batch)
