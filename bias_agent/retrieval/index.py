"""Nearest neighbours: a stored Chroma collection, and in memory whatever has changed since it was built.

Chroma loses vectors when two processes write, so a collection is never updated. Each build goes to a new folder,
which nobody else opens until a manifest names it. The manifest holds checksums, because Chroma's native code
trusts its vector files.
"""

import hashlib
import json
import secrets
import shutil
import sys
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from bias_agent.collector import long_lived
from bias_agent.errors import BiasAgentError, InputError
from bias_agent.files import write_atomic
from bias_agent.retrieval.embedding import Embedding, Vectors

VERSION = 1
_COLLECTION = "entries"
_BATCH = 2000  # Chroma refuses more than 5,461 records at once.
_MOST_HITS = 20_000  # In one request: Chroma's SQLite has a limit on variables.
_LOCK_SECONDS = 600
_NARROW_PATHS = sys.platform == "win32"  # There, Chroma's native code misreads a user name such as Tšepo.
# A collection is rebuilt once more entries than this, and than this share of all, have changed.
_FEW_CHANGES, _FEW_CHANGES_SHARE = 200, 0.05
# One thread and a wide search make the neighbours repeatable. Syncing at once leaves readers nothing to write.
_HNSW = {"space": "cosine", "ef_search": 128, "num_threads": 1, "sync_threshold": 2, "batch_size": 2}

Hits = list[tuple[str, float]]


class SearchError(BiasAgentError):
    """Chroma failed, even with a new index."""


class _Manifest(BaseModel):
    version: int
    key: str
    folder: str = Field(pattern=r"^\w+$")
    checksums: dict[str, int]
    entries: dict[str, int] | None = None  # A checksum of each text, by its id. Earlier releases wrote none.


class Index:
    """Nearest neighbours among `texts`, which maps ids to texts. Not for several threads at once."""

    def __init__(self, home: Path, name: str, texts: Mapping[str, str], embedding: Embedding) -> None:
        self.warning: str | None = None  # Set once the index has had to be kept in memory.
        self._texts = dict(texts)
        self._embedding = embedding
        self._root = home / "index" / f"v{VERSION}" / f"{name}-{_digest(embedding.name)[:8]}"
        self._folder: str | None = None
        self._client: Any = None
        self._collection: Any = None
        self._is_open = False
        self._stored = 0  # Entries in the collection,
        self._stale: set[str] = set()  # those of them that have since been changed or removed,
        self._fresh: list[str] = []  # and the entries that it lacks, with their vectors.
        self._fresh_vectors: Any = None
        self._waiting: list[str] = []  # Those that have no vector yet.

    def add(self, texts: Mapping[str, str]) -> None:
        """Take in entries whose ids are new."""
        self._texts.update(texts)
        self._waiting += texts
        if self._collection is not None and not self._few(len(self._stale) + len(self._fresh) + len(self._waiting)):
            self.close()

    def query(self, vectors: Vectors, count: int) -> list[Hits]:
        """For each vector, up to `count` ids with their cosine similarity, nearest first."""
        count = min(count, len(self._texts))
        if not count or not len(vectors):
            return [[] for _ in vectors]
        fault: Exception | None = None
        for _ in range(3):  # The stored index; another process's repair of it, or our own; a new one.
            try:
                if not self._is_open:
                    self._open(distrust=self._folder if fault else None)
                self._embed_waiting()
                both = zip(self._ask(vectors, count), self._ask_fresh(vectors, count), strict=True)
                return [sorted(old + new, key=lambda hit: -hit[1])[:count] for old, new in both]
            except BiasAgentError:
                raise
            except Exception as error:  # A damaged database surfaces as any of several unrelated classes.
                fault = error
                self.close()
        raise SearchError(f"{self._root}: the search index failed even after a rebuild: {fault}") from fault

    def close(self) -> None:
        """Release the files and the memory. The next query opens the index again."""
        client, self._client, self._collection, self._is_open = self._client, None, None, False
        self._stored, self._stale, self._fresh, self._fresh_vectors = 0, set(), [], None
        if client is not None:
            client.close()

    def _ask(self, vectors: Vectors, count: int) -> list[Hits]:
        if self._collection is None:
            return [[] for _ in vectors]
        hits: list[Hits] = []
        count = min(count + len(self._stale), self._stored)
        step = max(1, min(_BATCH, _MOST_HITS // count))
        for at in range(0, len(vectors), step):
            found = self._collection.query(vectors[at : at + step], n_results=count, include=["distances"])
            for ids, distances in zip(found["ids"], found["distances"], strict=True):
                near = [(key, 1 - far) for key, far in zip(ids, distances, strict=True) if key not in self._stale]
                if 2 * len(ids) < count or not all(key in self._texts for key, _ in near):
                    raise LookupError("the index does not hold the examples")
                hits.append(near)
        return hits

    def _ask_fresh(self, vectors: Vectors, count: int) -> list[Hits]:
        if not self._fresh:
            return [[] for _ in vectors]
        similarities = (self._fresh_vectors @ vector for vector in vectors)
        return [[(self._fresh[at], float(row[at])) for at in (-row).argsort()[:count]] for row in similarities]

    def _embed_waiting(self) -> None:
        import numpy as np

        if self._waiting:
            vectors = self._embedding.embed([self._texts[key] for key in self._waiting])
            self._fresh_vectors = np.vstack([self._fresh_vectors, vectors]) if self._fresh else vectors
            self._fresh, self._waiting = self._fresh + self._waiting, []

    def _few(self, changes: int) -> bool:
        return changes <= max(_FEW_CHANGES, _FEW_CHANGES_SHARE * len(self._texts))

    def _open(self, distrust: str | None) -> None:
        self.close()
        lacking = sorted(self._texts)
        try:
            if not _NARROW_PATHS or str(self._root.absolute()).isascii():
                lacking = self._open_collection(distrust)
        except (OSError, InputError) as error:
            self.close()
            cause = getattr(error, "strerror", None) or error
            self.warning = (
                f"{self._root}: cannot store the search index ({cause}), so it is built in memory on every run; "
                "set BIAS_AGENT_HOME to a writable folder"
            )
        self._waiting, self._is_open = lacking, True

    def _open_collection(self, distrust: str | None) -> list[str]:
        """Open the stored collection or a new one, and return the ids that it lacks."""
        from filelock import FileLock

        wanted = {key: zlib.crc32(text.encode(errors="replace")) for key, text in self._texts.items()}
        self._root.mkdir(parents=True, exist_ok=True)
        with FileLock(self._root / "lock", timeout=_LOCK_SECONDS):
            self._folder, entries = self._reusable(wanted, distrust) or (self._build(wanted), wanted)
            self._stored, self._stale = len(entries), {key for key, _ in entries.items() - wanted.items()}
            self._client = _connect(self._root / self._folder)
            self._collection = self._client.get_collection(_COLLECTION, embedding_function=None)
            # Chroma reads its vectors at the first query. Make it now, while no other process can replace them.
            self._ask(self._embedding.embed([next(iter(self._texts.values()))]), 1)
        if self._collection.count() != self._stored:
            raise LookupError("the index has lost examples")
        return sorted(key for key, _ in wanted.items() - entries.items())

    def _reusable(self, wanted: dict[str, int], distrust: str | None) -> tuple[str, dict[str, int]] | None:
        """The folder and the entries of a whole collection of nearly these texts, if there is one."""
        try:
            manifest = _Manifest.model_validate_json((self._root / "manifest.json").read_bytes())
            if manifest.entries is None and manifest.key == self._key():
                manifest.entries = wanted
                write_atomic(self._root / "manifest.json", manifest.model_dump_json())
            if (
                manifest.entries
                and manifest.version == VERSION
                and manifest.folder != distrust
                and self._few(len(manifest.entries.items() ^ wanted.items()))
                and manifest.checksums == _checksums(self._root / manifest.folder)
            ):
                return manifest.folder, manifest.entries
        except (OSError, ValueError):
            pass
        return None

    def _build(self, entries: dict[str, int]) -> str:
        """Chroma is given vectors and no text: handed text alone, it would download a model."""
        ids = sorted(self._texts)
        vectors = self._embedding.embed([self._texts[key] for key in ids])
        for old in self._root.iterdir():
            if old.is_dir():  # A process that still reads it notices, and opens the new one.
                shutil.rmtree(old, ignore_errors=True)
        folder = self._root / secrets.token_hex(6)
        folder.mkdir()
        client = _connect(folder)
        try:
            made = client.create_collection(_COLLECTION, configuration={"hnsw": dict(_HNSW)}, embedding_function=None)
            for at in range(0, len(ids), _BATCH):
                made.add(ids[at : at + _BATCH], embeddings=vectors[at : at + _BATCH])
        finally:
            client.close()
        manifest = _Manifest(
            version=VERSION, key=self._key(), folder=folder.name, checksums=_checksums(folder), entries=entries
        )
        write_atomic(self._root / "manifest.json", manifest.model_dump_json())
        return folder.name

    def _key(self) -> str:
        return _digest(json.dumps([self._embedding.name, sorted(self._texts.items())]))


def _connect(folder: Path) -> Any:
    """An embedded client, whatever Chroma's own environment variables or a `.env` file say."""
    with long_lived():
        import chromadb
        from chromadb.config import Settings

    settings = Settings(
        _env_file=None,  # type: ignore[call-arg]
        anonymized_telemetry=False,
        chroma_api_impl="chromadb.api.rust.RustBindingsAPI",
        chroma_otel_collection_endpoint="",
        chroma_otel_granularity=None,
    )
    return chromadb.PersistentClient(folder, settings)


def _checksums(folder: Path) -> dict[str, int]:
    """Of the vector files. The database beside them changes whenever it is opened, and reports its own damage."""
    return {path.name: zlib.crc32(path.read_bytes()) for path in folder.glob("*/*")}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
