"""A Chroma collection as a cache: keyed by its content and its embedding, built under a lock, never updated.

Chroma loses vectors when two processes write, so each build goes to a new folder, which nobody else opens until
a manifest names it. The manifest holds checksums, because Chroma's native code trusts its vector files.
"""

import hashlib
import json
import secrets
import shutil
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field

from bias_agent.collector import long_lived
from bias_agent.errors import BiasAgentError, InputError
from bias_agent.files import write_atomic
from bias_agent.retrieval.embedding import Embedding

if TYPE_CHECKING:
    from bias_agent.retrieval.embedding import Vectors

VERSION = 1
_COLLECTION = "entries"
_BATCH = 2000  # Chroma refuses more than 5,461 records at once.
_MOST_HITS = 20_000  # In one request: Chroma's SQLite has a limit on variables.
_LOCK_SECONDS = 600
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


class Index:
    """Nearest neighbours among `texts`, which maps ids to texts. Not for several threads at once."""

    def __init__(self, home: Path, name: str, texts: Mapping[str, str], embedding: Embedding) -> None:
        self.warning: str | None = None  # Set once the index has had to be kept in memory.
        self._texts = texts
        self._embedding = embedding
        self._root = home / "index" / f"v{VERSION}" / f"{name}-{_digest(embedding.name)[:8]}"
        self._key = _digest(json.dumps([embedding.name, sorted(texts.items())]))
        self._folder: str | None = None
        self._client: Any = None
        self._collection: Any = None

    def query(self, vectors: "Vectors", count: int) -> list[Hits]:
        """For each vector, up to `count` ids with their cosine similarity, nearest first."""
        count = min(count, len(self._texts))
        if not count or not len(vectors):
            return [[] for _ in vectors]
        fault: Exception | None = None
        for _ in range(3):  # The stored index; another process's repair of it, or our own; a new one.
            try:
                if self._collection is None:
                    self._open(distrust=self._folder if fault else None)
                return self._ask(vectors, count)
            except BiasAgentError:
                raise
            except Exception as error:  # A damaged database surfaces as any of several unrelated classes.
                fault = error
                self.close()
        raise SearchError(f"{self._root}: the search index failed even after a rebuild: {fault}") from fault

    def close(self) -> None:
        """Release the files, or the memory. The next query opens the index again."""
        client, collection, self._client, self._collection = self._client, self._collection, None, None
        if client is not None:
            if collection is not None and collection.name != _COLLECTION:
                client.delete_collection(collection.name)
            client.close()

    def _ask(self, vectors: "Vectors", count: int) -> list[Hits]:
        hits: list[Hits] = []
        step = max(1, min(_BATCH, _MOST_HITS // count))
        for at in range(0, len(vectors), step):
            found = self._collection.query(vectors[at : at + step], n_results=count, include=["distances"])
            for ids, distances in zip(found["ids"], found["distances"], strict=True):
                if 2 * len(ids) < count or not all(key in self._texts for key in ids):
                    raise LookupError("the index does not hold the examples")
                hits.append([(key, 1 - distance) for key, distance in zip(ids, distances, strict=True)])
        return hits

    def _open(self, distrust: str | None) -> None:
        from filelock import FileLock

        try:
            self._root.mkdir(parents=True, exist_ok=True)
            with FileLock(self._root / "lock", timeout=_LOCK_SECONDS):
                stored = self._stored_folder()
                self._folder = stored if stored and stored != distrust else self._build()
                self._client = _connect(self._root / self._folder)
                self._collection = self._client.get_collection(_COLLECTION, embedding_function=None)
                # Chroma reads its vectors at the first query. Make it now, while no other process can replace them.
                self._ask(self._embedding.embed([next(iter(self._texts.values()))]), 1)
        except (OSError, InputError) as error:
            cause = getattr(error, "strerror", None) or error
            self.warning = (
                f"{self._root}: cannot store the search index ({cause}), so it is built in memory on every run; "
                "set BIAS_AGENT_HOME to a writable folder"
            )
            self._client = _connect(None)
            self._collection = self._fill(self._client, f"{_COLLECTION}-{secrets.token_hex(8)}")
        if self._collection.count() != len(self._texts):
            raise LookupError("the index has lost examples")

    def _stored_folder(self) -> str | None:
        """The folder of a whole index of these very texts, if there is one."""
        try:
            manifest = _Manifest.model_validate_json((self._root / "manifest.json").read_bytes())
            current = (manifest.version, manifest.key) == (VERSION, self._key)
            return (
                manifest.folder if current and manifest.checksums == _checksums(self._root / manifest.folder) else None
            )
        except (OSError, ValueError):
            return None

    def _build(self) -> str:
        for old in self._root.iterdir():
            if old.is_dir():  # A process that still reads it notices, and opens the new one.
                shutil.rmtree(old, ignore_errors=True)
        folder = self._root / secrets.token_hex(6)
        folder.mkdir()
        client = _connect(folder)
        try:
            self._fill(client, _COLLECTION)
        finally:
            client.close()
        manifest = _Manifest(version=VERSION, key=self._key, folder=folder.name, checksums=_checksums(folder))
        write_atomic(self._root / "manifest.json", manifest.model_dump_json())
        return folder.name

    def _fill(self, client: Any, name: str) -> Any:
        """Chroma is given vectors and no text: handed text alone, it would download a model."""
        collection = client.create_collection(name, configuration={"hnsw": dict(_HNSW)}, embedding_function=None)
        ids = sorted(self._texts)
        for at in range(0, len(ids), _BATCH):
            batch = ids[at : at + _BATCH]
            collection.add(batch, embeddings=self._embedding.embed([self._texts[key] for key in batch]))
        return collection


def _connect(folder: Path | None) -> Any:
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
    return chromadb.PersistentClient(folder, settings) if folder else chromadb.EphemeralClient(settings)


def _checksums(folder: Path) -> dict[str, int]:
    """Of the vector files. The database beside them changes whenever it is opened, and reports its own damage."""
    return {path.name: zlib.crc32(path.read_bytes()) for path in folder.glob("*/*")}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
