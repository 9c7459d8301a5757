"""Counts of what was asked and what came of it."""

from collections import Counter
from threading import Lock

from pydantic import BaseModel, ConfigDict, Field, computed_field


class Usage(BaseModel):
    """Totals since the agent was made. Subtract two of them for one run."""

    model_config = ConfigDict(frozen=True)

    requests: int = Field(default=0, description="HTTP requests, retries and repairs included.")
    cache_hits: int = Field(default=0, description="Answers that needed no request.")
    verdicts: int = Field(default=0, description="Sentences that got a valid verdict, fresh or cached.")
    fallbacks: int = Field(default=0, description="Sentences that got none, and kept the rules' result.")
    refused_rewrites: int = Field(default=0, description="Sentences whose rewrite failed the verifier for good.")
    input_tokens: int = 0
    output_tokens: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __sub__(self, earlier: "Usage") -> "Usage":
        return Usage(**{name: getattr(self, name) - getattr(earlier, name) for name in Usage.model_fields})


class Meter:
    """Usage, counted from many threads."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._counts: Counter[str] = Counter()

    def add(self, **counts: int) -> None:
        with self._lock:
            self._counts.update(counts)

    def take_request(self, cap: int | None) -> bool:
        """Count one request, unless that would pass the cap."""
        with self._lock:
            if cap is not None and self._counts["requests"] >= cap:
                return False
            self._counts["requests"] += 1
            return True

    def read(self) -> Usage:
        with self._lock:
            return Usage(**self._counts)
