"""Texts as unit vectors: character n-grams by default, or a sentence-transformers model."""

import os
import zlib
from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol

from bias_agent.errors import ConfigError
from bias_agent.text.tokens import normal_words

if TYPE_CHECKING:
    import numpy as np

    Vectors = np.ndarray[Any, np.dtype[np.float32]]

VARIABLE = "BIAS_AGENT_EMBEDDING"
DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_DIMENSIONS = 1024


class Embedding(Protocol):
    name: str  # Part of an index's key: it must change whenever the vectors do.

    def embed(self, texts: Sequence[str]) -> "Vectors":
        """One row a text, of length 1, or 0 for a text without words."""


class NgramEmbedding:
    """Hashed character 3–5-grams of each word. They match stems across prefixes, and need no download."""

    name = "ngrams-1"

    def embed(self, texts: Sequence[str]) -> "Vectors":
        import numpy as np

        vectors = np.zeros((len(texts), _DIMENSIONS), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            grams = {gram for word in normal_words(text) for gram in _hashed_grams(word[:60])}
            hashes = np.fromiter(grams, dtype=np.int64, count=len(grams))
            # The top bit gives each n-gram a sign, so that collisions cancel instead of adding up.
            vector += np.bincount(hashes % _DIMENSIONS, (hashes >> 31) * 2 - 1, _DIMENSIONS)
            vector /= np.linalg.norm(vector) or 1
        return vectors


@lru_cache(maxsize=20_000)
def _hashed_grams(word: str) -> tuple[int, ...]:
    padded = f" {word} ".encode()
    return tuple(zlib.crc32(padded[at : at + size]) for size in (3, 4, 5) for at in range(len(padded) - size + 1))


class ModelEmbedding:
    """A sentence-transformers model, by its name on the model hub or its folder. It is loaded on first use."""

    def __init__(self, model: str) -> None:
        if not find_spec("sentence_transformers"):
            raise ConfigError(
                f"{VARIABLE}={model} needs an extra: pip install 'bias-agent[sentence-transformers]', "
                f"or set {VARIABLE}=ngrams"
            )
        self.name = model
        self._model: Any = None
        self._fault = ""

    def embed(self, texts: Sequence[str]) -> "Vectors":
        vectors: Vectors = self._load().encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return vectors

    def _load(self) -> Any:
        if self._model is None and not self._fault:
            try:
                from sentence_transformers import SentenceTransformer

                self._model = SentenceTransformer(self.name)
            except Exception as error:  # The hub client, transformers and torch share no base class.
                self._fault = (str(error).strip() or type(error).__name__).splitlines()[0]
        if self._fault:
            raise ConfigError(f"{VARIABLE}={self.name}: cannot load the model: {self._fault}")
        return self._model


def choose_embedding(name: str | None = None) -> Embedding:
    """`ngrams`, `sentence-transformers`, or a model's name or folder. The default is in the environment."""
    name = (name or os.environ.get(VARIABLE, "")).strip()
    if name.lower() in ("", "ngrams"):
        return NgramEmbedding()
    return ModelEmbedding(DEFAULT_MODEL if name.lower() == "sentence-transformers" else name)
