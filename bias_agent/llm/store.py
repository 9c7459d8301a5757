"""What is kept under BIAS_AGENT_HOME/llm: one small JSON file a record, so that processes need no lock."""

import json
from pathlib import Path
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.llm.verdict import Verdict

FORMAT_VERSION = 1


class Record(BaseModel):
    version: Literal[1] = 1


class CachedVerdict(Record):
    model: str
    verdict: Verdict


class PendingRequest(Record):
    """An exported request: what its answer must be validated against."""

    model: str
    sentence: str
    prompt: str = "v1"


R = TypeVar("R", bound=Record)


class Store(Generic[R]):
    """Records by hexadecimal key. A damaged file counts as absent; one from another release is an error."""

    def __init__(self, folder: Path, kind: type[R]) -> None:
        self._folder, self._kind = folder, kind

    def path(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.json"

    def get(self, key: str) -> R | None:
        try:
            data = json.loads(self.path(key).read_bytes())
            if (version := data["version"]) == FORMAT_VERSION:
                return self._kind.model_validate(data)
        except (OSError, ValueError, KeyError, TypeError):
            return None
        raise InputError(
            f"{self.path(key)}: format version {version} is not one that this release reads ({FORMAT_VERSION}); "
            "upgrade bias-agent, or delete the file"
        )

    def put(self, key: str, record: R) -> None:
        write_atomic(self.path(key), record.model_dump_json())

    def drop(self, key: str) -> None:
        self.path(key).unlink(missing_ok=True)


def verdict_cache(home: Path) -> Store[CachedVerdict]:
    return Store(home / "llm" / "cache", CachedVerdict)


def pending_requests(home: Path) -> Store[PendingRequest]:
    return Store(home / "llm" / "pending", PendingRequest)
