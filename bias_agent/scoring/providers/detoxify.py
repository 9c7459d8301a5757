"""Toxicity from a Detoxify model on this machine."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bias_agent.errors import ConfigError, InputTypeError
from bias_agent.scoring.providers.base import BiasProvider, ProviderUnavailable, split_to_fit
from bias_agent.scoring.values import number
from bias_agent.types import UNDETERMINED

MODEL_TYPES = ("original", "unbiased", "multilingual", "original-small", "unbiased-small")
_MULTILINGUAL = frozenset({"en", "es", "fr", "it", "pt", "ru", "tr", UNDETERMINED})
_MAX_BYTES = 500  # The models silently drop what follows 512 tokens, and a token has at least one byte.


class DetoxifyProvider(BiasProvider):
    """Uses `model`, or loads one on first use: `model_type` by download, or a `checkpoint` file that you trust."""

    name = "detoxify"
    batch_size = 16

    def __init__(
        self,
        model: Any = None,
        *,
        model_type: str = "original",
        checkpoint: str | os.PathLike[str] | None = None,
        huggingface_config_path: str | os.PathLike[str] | None = None,
        device: str = "cpu",
    ) -> None:
        if model is not None and not hasattr(model, "predict"):
            raise InputTypeError(f"a Detoxify model must have a predict method, and {type(model).__name__} has none")
        if model_type not in MODEL_TYPES:
            raise ConfigError(f"unknown Detoxify model {model_type!r}; choose from {', '.join(MODEL_TYPES)}")
        if checkpoint is not None and not Path(checkpoint).is_file():
            raise ConfigError(f"{checkpoint}: no such checkpoint file")
        self._model = model
        self._options = {
            "model_type": model_type,
            "checkpoint": checkpoint and os.fspath(checkpoint),
            "huggingface_config_path": huggingface_config_path and os.fspath(huggingface_config_path),
            "device": device,
        }
        self._lock = threading.Lock()

    def supports(self, language: str) -> bool:
        return language in _MULTILINGUAL if self._options["model_type"] == "multilingual" else language == "en"

    def detect(self, text: str) -> dict[str, float]:
        return self.detect_batch([text])[0]

    def detect_batch(self, texts: Sequence[str], language: str | None = None) -> list[dict[str, float]]:
        """A long text is read in parts, and scores what its worst part scores."""
        parts = [(index, part) for index, text in enumerate(texts) for part in split_to_fit(text, _MAX_BYTES)]
        worst = [0.0] * len(texts)
        for start in range(0, len(parts), self.batch_size):
            batch = parts[start : start + self.batch_size]
            for (index, _), score in zip(batch, self._predict([part for _, part in batch]), strict=True):
                worst[index] = max(worst[index], number("Detoxify's toxicity score", score))
        return [{"toxicity": score} for score in worst]

    def _predict(self, parts: list[str]) -> list[object]:
        with self._lock:
            if self._model is None:
                self._model = self._load()
            answer = self._model.predict(parts if len(parts) > 1 else parts[0])
        if "toxicity" not in answer:
            raise ConfigError(f"the Detoxify model has no toxicity class, only {', '.join(answer)}")
        scores = answer["toxicity"]
        return list(scores) if isinstance(scores, list | tuple) or len(parts) > 1 else [scores]

    def _load(self) -> Any:
        try:
            from detoxify import Detoxify
        except ImportError as error:
            raise ConfigError("the provider 'detoxify' needs an extra: pip install '.[detoxify]'") from error
        try:
            return Detoxify(**self._options)
        except Exception as error:  # torch and transformers raise many kinds.
            if checkpoint := self._options["checkpoint"]:
                cause = " ".join(str(error).split())[:200]
                raise ConfigError(f"{checkpoint}: cannot load the Detoxify checkpoint: {cause}") from error
            raise ProviderUnavailable(f"its model could not be fetched or loaded ({type(error).__name__})") from error
