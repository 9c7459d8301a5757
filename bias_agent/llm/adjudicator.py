"""Get verdicts: from the cache, or else from the endpoint, concurrently and within every limit."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import BoundedSemaphore, Event, Lock
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, wait_exponential, wait_random

from bias_agent.errors import InputError
from bias_agent.llm.breaker import Breaker
from bias_agent.llm.faults import Fault
from bias_agent.llm.prompt import Question
from bias_agent.llm.settings import LLMSettings
from bias_agent.llm.store import CachedVerdict, verdict_cache
from bias_agent.llm.usage import Meter
from bias_agent.llm.verdict import Reply, Verdict, locate, read_verdict

if TYPE_CHECKING:
    from bias_agent.llm.client import Client

LONGEST_WAIT = 60.0  # A longer Retry-After opens the breaker for that time instead of stalling the run.
LOADING_POLL = 1.0
BACKOFF = wait_exponential(multiplier=0.25, max=8) + wait_random(0, 0.1)


@dataclass(slots=True)
class Outcome:
    """A verdict, or the fault that stood in its way."""

    verdict: Verdict | None = None
    fault: Fault | None = None
    requests: int = 0
    unsaved: str = ""  # Why the verdict could not be cached.


class Adjudicator:
    """The concurrency limit, the cap and the breaker hold across all threads that share one of these."""

    def __init__(self, settings: LLMSettings, home: Path) -> None:
        self.settings = settings
        self.meter = Meter()
        self.breaker = Breaker(settings.cooldown)
        self._cache = verdict_cache(home)
        self._slots = BoundedSemaphore(settings.concurrency)
        self._lock = Lock()
        self._in_flight: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._client: Client | None = None

    def cached(self, question: Question) -> Verdict | None:
        record = self._cache.get(question.key) or (
            self._cache.get(question.earlier_key) if question.earlier_key else None
        )
        if record is None or (record.verdict.span and not locate(record.verdict.span, question.sentence)):
            return None
        return record.verdict

    def ask_all(
        self, questions: Iterable[Question], spent: Mapping[str, int] | None = None, *, fresh: bool = False
    ) -> dict[str, Outcome]:
        """An outcome for each distinct key. `spent`: requests already made for its sentence. `fresh`: no cache."""
        asked = list(questions)
        distinct = {question.key: question for question in asked}
        cancelled = Event()
        pool = ThreadPoolExecutor(self.settings.concurrency, thread_name_prefix="bias-agent-llm")
        try:
            futures = {
                key: pool.submit(self._ask, question, (spent or {}).get(key, 0), fresh, cancelled)
                for key, question in distinct.items()
            }
            outcomes = {key: future.result() for key, future in futures.items()}
        finally:
            cancelled.set()  # After Ctrl-C, requests under way still reach the cache, and no other starts.
            pool.shutdown(wait=False, cancel_futures=True)
        served = sum(outcomes[question.key].verdict is not None for question in asked)
        self.meter.add(cache_hits=served - sum(bool(o.verdict and o.requests) for o in outcomes.values()))
        return outcomes

    def _ask(self, question: Question, spent: int, fresh: bool, cancelled: Event) -> Outcome:
        with self._lock:
            turn = self._in_flight.setdefault(question.key, Lock())
        with turn:  # Another thread may be asking the same; its answer will be in the cache.
            if not fresh and (verdict := self.cached(question)):
                return Outcome(verdict)
            outcome = self._retry(question, self.settings.attempts - spent, cancelled)
            if outcome.verdict and not fresh:
                try:
                    self._cache.put(question.key, CachedVerdict(model=self.settings.model, verdict=outcome.verdict))
                except (InputError, OSError) as error:
                    outcome.unsaved = getattr(error.__cause__ or error, "strerror", None) or str(error)
            return outcome

    def _retry(self, question: Question, budget: int, cancelled: Event) -> Outcome:
        if budget < 1:
            return Outcome(fault=Fault("the sentence used up its requests (BIAS_AGENT_LLM_ATTEMPTS)", "caller"))
        outcome = Outcome()
        seen: Counter[tuple[str, int]] = Counter()

        def worth_retrying(fault: BaseException) -> bool:
            if not isinstance(fault, Fault) or (fault.timed_out and not self.breaker.proven):
                return False
            kind = fault.blame, fault.retries
            seen[kind] += 1
            return seen[kind] <= fault.retries and (fault.retry_after or 0) <= LONGEST_WAIT

        def sleep(seconds: float) -> None:
            cancelled.wait(seconds)

        retrying = Retrying(
            retry=retry_if_exception(worth_retrying), stop=stop_after_attempt(budget), wait=_wait, sleep=sleep,
            reraise=True,
        )  # fmt: skip
        answers_before = self.breaker.answers
        try:
            outcome.verdict = retrying(
                lambda: read_verdict(self._send(question, outcome, cancelled), question.sentence)
            )
        except Fault as fault:
            self.breaker.gave_up(fault, answers_before)
            outcome.fault = fault
        return outcome

    def _send(self, question: Question, outcome: Outcome, cancelled: Event) -> Reply:
        with self._slots:
            self._admit(cancelled)
            outcome.requests += 1
            try:
                reply = self._send_once_loaded(question, cancelled)
            except Fault as fault:
                if fault.retry_after and fault.retry_after <= LONGEST_WAIT:
                    self.breaker.pause(fault.retry_after)
                raise
        self.breaker.answered()
        self.meter.add(input_tokens=reply.input_tokens, output_tokens=reply.output_tokens)
        return reply

    def _send_once_loaded(self, question: Question, cancelled: Event) -> Reply:
        """Wait, within the timeout, for a server that is loading its model. That costs the sentence no attempt."""
        client = self._connect()
        deadline = time.monotonic() + self.settings.timeout
        while True:
            try:
                return client.send(question.messages)
            except Fault as fault:
                if not fault.loading or time.monotonic() + LOADING_POLL > deadline:
                    raise
            self.breaker.pause(LOADING_POLL)
            self._admit(cancelled)

    def _admit(self, cancelled: Event) -> None:
        """Wait out any Retry-After, then count a request, or raise the reason for sending none."""
        self.breaker.check()
        while (pause := self.breaker.pause_left()) and not cancelled.wait(pause):
            self.breaker.check()
        if cancelled.is_set():
            raise Fault("interrupted", "caller")
        cap = self.settings.max_requests
        if self.settings.lacks_key and cap != 0:
            raise Fault("nothing was sent, since neither OPENAI_API_KEY nor OPENAI_BASE_URL is set", "caller")
        if not self.meter.take_request(cap):
            raise Fault(f"the cap on requests was reached (BIAS_AGENT_LLM_MAX_REQUESTS={cap})", "caller")

    def _connect(self) -> "Client":
        """LangChain takes seconds to import, so a run that the cache can serve never loads it."""
        with self._lock:
            if self._client is None:
                from bias_agent.llm.client import Client

                try:
                    self._client = Client(self.settings)
                except (OSError, ValueError, ImportError) as error:  # Its message may quote a proxy's password.
                    cause = f"the HTTP client could not start ({type(error).__name__}); check proxy and SSL settings"
                    raise Fault(cause, "endpoint") from error
            return self._client


def _wait(state: RetryCallState) -> float:
    fault = state.outcome.exception() if state.outcome else None
    return 0.0 if isinstance(fault, Fault) and fault.at_once else BACKOFF(state)
