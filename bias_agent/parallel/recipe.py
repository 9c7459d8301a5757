"""What another process needs in order to build the same agent, even on a machine that shares no files."""

import atexit
import hashlib
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from bias_agent import __version__
from bias_agent.detect.draft import Draft
from bias_agent.engine import Engine
from bias_agent.errors import BiasAgentError
from bias_agent.settings import Config
from bias_agent.types import AnalysisResult

_PACK_SUFFIXES = {".csv", ".yaml", ".yml", ".txt", ".tsv", ".json", ".gz"}
_AGENTS_KEPT = 4
_built: dict[str, "Agent"] = {}
_building = threading.Lock()


class WorkerError(BiasAgentError):
    """A worker or a scheduler that cannot be reached, has stopped, or would give other results."""


class Agent(Protocol):
    """The part of `BiasAgent` that this layer uses."""

    mode: str
    config: Config
    home: Path
    engine: Engine

    def complete(self, drafts: Sequence[Draft]) -> list[AnalysisResult]: ...


@dataclass(frozen=True)
class Recipe:
    """An agent's settings and the user's own files. It holds no API key."""

    factory: Callable[..., Agent]
    mode: str
    config: Config
    home: Path
    files: dict[str, bytes]
    version: str
    packs_signature: str

    @classmethod
    def of(cls, agent: Agent, mode: str | None = None) -> "Recipe":
        mode = mode or agent.mode
        files = _read_files(mode, agent.config, agent.home)
        return cls(type(agent), mode, agent.config, agent.home, files, __version__, agent.engine.packs.signature())

    def key(self) -> str:
        """A hash that changes whenever the settings, the packs or the knowledge base do."""
        digest = hashlib.sha256()
        settings = (self.version, self.packs_signature, self.mode, self.config.model_dump_json(), str(self.home))
        digest.update(repr(settings).encode())
        for name, content in sorted(self.files.items()):
            digest.update(repr((name, len(content))).encode() + content)
        return digest.hexdigest()

    def build(self) -> Agent:
        """The agent, built once in each process."""
        key = self.key()
        with _building:
            if key not in _built:
                if len(_built) >= _AGENTS_KEPT:
                    del _built[next(iter(_built))]
                _built[key] = self._build()
            return _built[key]

    def _build(self) -> Agent:
        if self.version != __version__:
            raise WorkerError(f"a worker has bias-agent {__version__}; install {self.version} on every worker")
        local = self if _read_files(self.mode, self.config, self.home) == self.files else self._unpack()
        agent = self.factory(self.mode, config=local.config, home=local.home)
        if agent.engine.packs.signature() != self.packs_signature:
            raise WorkerError("a worker has other language packs; install the same bias-agent on every worker")
        return agent

    def _unpack(self) -> "Recipe":
        """Write the user's files to a private folder that lasts as long as this process."""
        root = Path(tempfile.mkdtemp(prefix="bias-agent-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
        packs = tuple(root / f"packs-{number}" for number in range(len(self.config.packs)))
        for folder in packs:
            folder.mkdir()
        for name, content in self.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        return replace(self, config=self.config.model_copy(update={"packs": packs}), home=root / "home")


def built(key: str) -> Agent | None:
    """The agent that this process has already built from the recipe with this key."""
    return _built.get(key)


def _read_files(mode: str, config: Config, home: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in _user_files(mode, config, home)}


def _user_files(mode: str, config: Config, home: Path) -> Iterator[tuple[str, Path]]:
    for number, folder in enumerate(config.packs):
        for path in folder.glob("*/**/*"):
            if path.suffix.lower() in _PACK_SUFFIXES and path.is_file():
                yield f"packs-{number}/{path.relative_to(folder).as_posix()}", path
    if mode != "rules":
        for path in home.glob("knowledge_base/*.jsonl"):
            yield f"home/{path.relative_to(home).as_posix()}", path
