"""Texts as unit vectors: character n-grams by default, or a sentence-transformers model."""

import os
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from bias_agent.text.masks import OPAQUE, mask
from bias_agent.text.tokens import normal_words

if TYPE_CHECKING:
    import numpy as np

    Vectors = np.ndarray[Any, np.dtype[np.float32]]
else:
    Vectors = Any

VARIABLE = "BIAS_AGENT_EMBEDDING"
DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LABSE = "sentence-transformers/LaBSE"
_ALIASES = {"sentence-transformers": DEFAULT_MODEL, "labse": LABSE, LABSE.lower(): LABSE}
_DIMENSIONS = 1024


class Embedding(Protocol):
    name: str  # Part of an index's key: it must change whenever the vectors do.
    by_meaning: bool  # A sentence lies near its translation, and the classifier reads these vectors.

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row a text, of length 1, or 0 for a text without words."""

    def try_again(self) -> None:
        """Forget that the model could not be loaded."""


class NgramEmbedding:
    """Hashed character 3–5-grams of each word. They match stems across prefixes, and need no download."""

    name = "ngrams-1"
    by_meaning = False

    def embed(self, texts: Sequence[str]) -> Vectors:
        import numpy as np

        vectors = np.zeros((len(texts), _DIMENSIONS), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            grams = {gram for word in normal_words(text) for gram in _hashed_grams(word[:60])}
            hashes = np.fromiter(grams, dtype=np.int64, count=len(grams))
            # The top bit gives each n-gram a sign, so that collisions cancel instead of adding up.
            vector += np.bincount(hashes % _DIMENSIONS, (hashes >> 31) * 2 - 1, _DIMENSIONS)
            vector /= np.linalg.norm(vector) or 1
        return vectors

    def try_again(self) -> None:
        pass


@lru_cache(maxsize=20_000)
def _hashed_grams(word: str) -> tuple[int, ...]:
    padded = f" {word} ".encode()
    return tuple(zlib.crc32(padded[at : at + size]) for size in (3, 4, 5) for at in range(len(padded) - size + 1))


def plain(text: str) -> str:
    """A text as a model reads it: on one line, without markup."""
    return " ".join("".join(c for c in mask(text) if c.isspace() or (c.isprintable() and c != OPAQUE)).split())


def model_name(name: str | None = None) -> str | None:
    """The model that a value of the variable stands for, or None for n-grams. The default is in the environment."""
    name = (name or os.environ.get(VARIABLE, "")).strip()
    return None if name.lower() in ("", "ngrams") else _ALIASES.get(name.lower(), name)


def choose_embedding(name: str | None, home: Path) -> Embedding:
    if not (model := model_name(name)):
        return NgramEmbedding()
    from bias_agent.retrieval.model import ModelEmbedding

    return ModelEmbedding(model, home)
