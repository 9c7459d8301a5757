"""What another process needs in order to build the same agent, even on a machine that shares no files."""

import hashlib
import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Protocol

from bias_agent.detect.draft import Draft
from bias_agent.engine import Engine
from bias_agent.errors import BiasAgentError, InputError
from bias_agent.files import data_dir
from bias_agent.packs.policy import SHARED
from bias_agent.settings import Config
from bias_agent.types import AnalysisResult

_AGENTS_KEPT = 4
_LLM_SETTINGS = ("BIAS_AGENT_MODEL", "OPENAI_BASE_URL", "BIAS_AGENT_LLM_ROUTING")  # Those that change results.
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
    version: str

    def complete(self, drafts: Sequence[Draft]) -> list[AnalysisResult]: ...


@dataclass(frozen=True)
class Recipe:
    """An agent's settings and the user's own files. It holds no API key."""

    factory: Callable[..., Agent]
    mode: str
    config: Config
    home: Path
    packs: tuple[Path, ...]  # Each language's folder, and each of the policy, under `config.packs`.
    files: dict[str, bytes]
    version: str
    packs_signature: str
    embedding: str

    @classmethod
    def of(cls, agent: Agent, mode: str | None = None) -> "Recipe":
        mode = mode or agent.mode
        loaded = agent.engine.packs
        layers = (folder for folders in (*loaded.folders.values(), loaded.policy.folders) for folder in folders)
        packs = tuple(folder for folder in layers if folder.parent != data_dir("lexicons"))
        return cls(
            type(agent), mode, agent.config, agent.home, packs, _read_files(mode, packs, agent.home),
            agent.version, loaded.signature(), _embedding(mode),
        )  # fmt: skip

    def key(self) -> str:
        """A hash that changes whenever the settings, the packs, the knowledge base or the model do."""
        model = [os.environ.get(name) for name in _LLM_SETTINGS if self.mode == "llm"]
        settings = self.version, self.packs_signature, self.mode, self.embedding, model, str(self.home)
        digest = hashlib.sha256(repr((settings, self.config.model_dump_json())).encode())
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
        if self.embedding != _embedding(self.mode):
            raise WorkerError(f"a worker has another embedding; set {self.embedding} on every worker")
        config, home = (self.config, self.home) if self._files_are_here() else self._unpack()
        agent = self.factory(self.mode, config=config, home=home)
        if agent.version != self.version:
            raise WorkerError(f"a worker has bias-agent {agent.version}; install {self.version} on every worker")
        if agent.engine.packs.signature() != self.packs_signature:
            raise WorkerError("a worker has other language packs; install the same bias-agent on every worker")
        return agent

    def _files_are_here(self) -> bool:
        """Then the worker shares the caller's index. It never creates the caller's home on another machine."""
        try:
            has_home = self.mode == "rules" or self.home.is_dir()
            return has_home and _read_files(self.mode, self.packs, self.home) == self.files
        except (OSError, InputError):
            return False

    def _unpack(self) -> tuple[Config, Path]:
        """Write the user's files to a private folder that lasts as long as this process."""
        root = Path(tempfile.mkdtemp(prefix="bias-agent-"))
        # Unlike atexit, this also runs in the processes of a pool.
        Finalize(None, shutil.rmtree, (root, True), exitpriority=0)
        for name, content in self.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        packs = tuple(
            root / str(n) / ("" if folder.name == SHARED else folder.name) for n, folder in enumerate(self.packs)
        )
        return self.config.model_copy(update={"packs": packs}), root / "home"


def built(key: str) -> Agent | None:
    """The agent that this process has already built from the recipe with this key."""
    return _built.get(key)


def _embedding(mode: str) -> str:
    if mode == "rules":
        return ""
    from bias_agent.retrieval.embedding import VARIABLE

    return f"{VARIABLE}={os.environ.get(VARIABLE, '').strip() or 'ngrams'}"


def _read_files(mode: str, packs: Sequence[Path], home: Path) -> dict[str, bytes]:
    paths = {
        f"{number}/{path.relative_to(folder.parent).as_posix()}": path
        for number, folder in enumerate(packs)
        for path in folder.rglob("*")
    }
    if mode != "rules":
        from bias_agent.retrieval import KnowledgeBase

        examples = KnowledgeBase(home).path
        paths[f"home/{examples.relative_to(home).as_posix()}"] = examples
    try:
        return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read the file: {error.strerror}") from error
