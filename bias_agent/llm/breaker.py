"""Stop asking an endpoint that is down, and try it again later."""

import time
from collections.abc import Callable
from threading import Lock

from bias_agent.llm.faults import Fault

_PATIENCE = 3  # Sentences in a row that may exhaust their retries on server errors.
_LONGEST_REST = 8  # In cooldowns.


class Breaker:
    """Opens for `cooldown` seconds, and for twice as long each time that the endpoint is still down."""

    def __init__(self, cooldown: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._cooldown, self._clock = cooldown, clock
        self._lock = Lock()
        self._failures = 0
        self._rest = cooldown
        self._cause = ""
        self._open_until = self._paused_until = clock()
        self.answers = 0
        self.proven = False  # It has answered since the breaker last opened.

    def check(self) -> None:
        """While the breaker is open, raise the fault that opened it."""
        with self._lock:
            if self._clock() < self._open_until:
                raise Fault(self._cause, "caller")

    def reset(self) -> None:
        """End the cooldown. A pause that the endpoint asked for is still kept."""
        with self._lock:
            self._open_until, self._failures, self._rest = self._clock(), 0, self._cooldown

    def pause(self, seconds: float) -> None:
        """Retry-After speaks to every thread, not only to the one that heard it."""
        with self._lock:
            self._paused_until = max(self._paused_until, self._clock() + seconds)

    def pause_left(self) -> float:
        return max(0.0, self._paused_until - self._clock())

    def answered(self) -> None:
        with self._lock:
            self.answers += 1
            self.proven, self._failures, self._rest = True, 0, self._cooldown

    def gave_up(self, fault: Fault, answers_before: int) -> None:
        """A sentence ran out of attempts. That says nothing of the endpoint if it answered others meanwhile."""
        with self._lock:
            if fault.blame not in ("server", "endpoint") or self._clock() < self._open_until:
                return
            if self.answers != answers_before and fault.retry_after is None:
                return
            self._failures += _PATIENCE if fault.blame == "endpoint" else 1
            if self._failures >= _PATIENCE:
                self._cause, self.proven = fault.cause, False
                self._open_until = self._clock() + max(self._rest, fault.retry_after or 0)
                self._rest = min(2 * self._rest, _LONGEST_REST * self._cooldown)
