"""A model's vectors, kept so that no sentence is embedded twice."""

import base64
import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import numpy as np

from bias_agent.files import data_dir, write_atomic
from bias_agent.retrieval.embedding import Vectors

VERSION = 1


class VectorCache:
    """One SQLite file a model. It holds hashes, not texts. If it cannot be used, the vectors are made again."""

    def __init__(self, home: Path, model: str) -> None:
        self.path = home / "vectors" / f"v{VERSION}" / f"{_key(model).hex()[:12]}.sqlite3"

    def get(self, texts: Iterable[str]) -> dict[str, Vectors]:
        found = {}
        try:
            with self._open() as database:
                for text in texts:
                    if row := database.execute("SELECT vector FROM vectors WHERE key = ?", (_key(text),)).fetchone():
                        found[text] = np.frombuffer(row[0], "<f4")
        except (OSError, sqlite3.Error):
            pass
        return found

    def put(self, vectors: Mapping[str, Vectors]) -> None:
        rows = [(_key(text), vector.astype("<f4").tobytes()) for text, vector in vectors.items()]
        try:
            with self._open() as database, database:
                database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
        except (OSError, sqlite3.Error):
            pass

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path, timeout=30)) as database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
                yield database
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self.path.unlink(missing_ok=True)
            raise


def shipped_vectors(texts: Iterable[str]) -> dict[str, Vectors]:
    """LaBSE's vectors of the shipped examples, which would take minutes on first use."""
    stored, found = _shipped(), {}
    for text in texts:
        if packed := stored.get(_key(text).hex()):
            vector = np.frombuffer(base64.b64decode(packed), np.int8).astype(np.float32)
            found[text] = vector / np.linalg.norm(vector)
    return found


def write_shipped_vectors(vectors: Mapping[str, Vectors], path: Path) -> None:
    """A line a text: its hash, and its vector at a byte a number."""
    packed = {_key(text).hex(): np.rint(127 * v / np.abs(v).max()).astype(np.int8) for text, v in vectors.items()}
    write_atomic(path, "".join(f"{key} {base64.b64encode(packed[key].tobytes()).decode()}\n" for key in sorted(packed)))


@cache
def _shipped() -> dict[str, str]:
    lines = (data_dir("knowledge_base") / "meaning" / "vectors.txt").read_text("ascii").splitlines()
    return dict(map(str.split, lines))


def _key(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:16]
