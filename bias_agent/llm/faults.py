"""The ways in which a request can end without a verdict."""

from dataclasses import dataclass
from typing import Literal

from bias_agent.errors import BiasAgentError

# answer: the model's reply is unusable. request: the endpoint cannot take this sentence.
# server: it may be this sentence or the endpoint. endpoint: no other sentence would fare better.
# caller: we chose not to send it.
Blame = Literal["answer", "request", "server", "endpoint", "caller"]
ALWAYS = 1000  # As many retries as the sentence's budget allows.


@dataclass(eq=False)
class Fault(BiasAgentError):
    """`cause` is for the user's warning. It holds no key."""

    cause: str
    blame: Blame
    retries: int = 0
    retry_after: float | None = None
    timed_out: bool = False
    at_once: bool = False  # The next attempt differs, so waiting gains nothing.
    loading: bool = False  # The server is starting, which is no fault of this sentence's.

    def __str__(self) -> str:
        return self.cause


def bad_answer(cause: str) -> Fault:
    """An unusable reply, which a second try sometimes cures."""
    return Fault(cause, "answer", retries=1, at_once=True)
