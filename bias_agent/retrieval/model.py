"""A sentence-transformers model as an embedding: loaded late, cached, and open about what it downloads."""

import logging
import threading
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from bias_agent.errors import ConfigError
from bias_agent.retrieval.embedding import LABSE, VARIABLE, Vectors, plain
from bias_agent.retrieval.vectors import VectorCache, shipped_vectors

_BATCH = 32
_PROGRESS_SECONDS = 10
_log = logging.getLogger("bias_agent")  # Its warnings reach standard error unless the program says otherwise.


class ModelEmbedding:
    """By its name on the model hub, or its folder. It is loaded at the first text that has no stored vector."""

    def __init__(self, model: str, home: Path) -> None:
        self.name = model
        self.by_meaning = model == LABSE
        self._cache = VectorCache(home, model)
        self._lock = threading.Lock()
        self._model: Any = None
        self._fault = ""
        if not self.by_meaning:  # Judging by meaning says what it left out, and lets the rules' result stand.
            self._require_extra()

    def embed(self, texts: Sequence[str]) -> Vectors:
        cleaned = [plain(text) for text in texts]
        wanted = {text for text in cleaned if any(map(str.isalnum, text))}
        with self._lock:
            known = shipped_vectors(wanted) if self.by_meaning else {}
            known |= self._cache.get(wanted - known.keys())
            known |= self._compute(sorted(wanted - known.keys(), key=lambda text: (len(text), text)))
        blank = np.zeros_like(next(iter(known.values()), np.zeros(1, np.float32)))
        return np.array([known.get(text, blank) for text in cleaned], np.float32)

    def try_again(self) -> None:
        self._fault = ""

    def _compute(self, texts: list[str]) -> dict[str, Vectors]:
        """Each batch is stored as it is made, so that an interrupted run goes on where it stopped."""
        found: dict[str, Vectors] = {}
        model: Any = self._load() if texts else None
        said = time.monotonic()
        for at in range(0, len(texts), _BATCH):
            if time.monotonic() - said > _PROGRESS_SECONDS:
                _log.warning("Reading for meaning: %s of %s sentences", f"{at:,}", f"{len(texts):,}")
                said = time.monotonic()
            batch = texts[at : at + _BATCH]
            vectors = model.encode(batch, normalize_embeddings=True, show_progress_bar=False)
            made = dict(zip(batch, vectors, strict=True))
            self._cache.put(made)
            found |= made
        return found

    def _load(self) -> Any:
        if self._model is None and not self._fault:
            self._require_extra()
            try:
                self._model = _open(self.name)
            except Exception as error:  # The hub client, transformers and torch share no base class.
                self._fault = (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
        if self._fault:
            raise ConfigError(f"{VARIABLE}={self.name}: cannot load the model: {self._fault}")
        return self._model

    def _require_extra(self) -> None:
        if not find_spec("sentence_transformers"):
            raise ConfigError(
                f"{VARIABLE}={self.name} needs an extra: pip install 'bias-agent[sentence-transformers]', "
                f"or set {VARIABLE}=ngrams"
            )


def _open(name: str) -> Any:
    """A model that is on this machine is opened without the network."""
    from huggingface_hub.constants import HF_HUB_CACHE
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging as bars

    were_shown = bars.is_progress_bar_enabled()
    try:
        bars.disable_progress_bar()
        return SentenceTransformer(name, local_files_only=True)
    except OSError:
        if Path(name).exists():
            raise
    finally:
        if were_shown:
            bars.enable_progress_bar()
    size = " (1.8 GB)" if name == LABSE else ""
    _log.warning("Downloading the model %s%s from Hugging Face to %s. No text is sent.", name, size, HF_HUB_CACHE)
    return SentenceTransformer(name)
