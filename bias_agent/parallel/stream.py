"""Cut a stream of texts into chunks, analyse them here or on an executor, and yield the results in order."""

import secrets
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from functools import partial
from typing import Any, TypeVar

from bias_agent.detect.draft import Draft
from bias_agent.errors import BiasAgentError, InputError, InputTypeError
from bias_agent.parallel.recipe import Agent, Recipe, WorkerError, built
from bias_agent.types import AnalysisResult

CHUNK_TEXTS = 256
CHUNK_CHARACTERS = 100_000
_DEFAULT_WORKERS = 32  # Assumed of an executor that does not say how many it has.

Outcome = AnalysisResult | InputError
Item = TypeVar("Item", bound=Sequence[Any])  # It starts with the text and its language; more may follow.
T = TypeVar("T")


def chunked(items: Iterable[Item], size: int = CHUNK_TEXTS) -> Iterator[list[Item]]:
    """Lists of at most `size` items; fewer when the texts are long."""
    chunk: list[Item] = []
    characters = 0
    for item in items:
        chunk.append(item)
        characters += len(item[0]) if isinstance(item[0], str) else 0
        if len(chunk) >= size or characters >= CHUNK_CHARACTERS:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


def outcomes(
    agent: Agent, pairs: Iterable[tuple[str, str | None]], executor: Executor | None = None
) -> Iterator[Outcome]:
    """For each (text, language), its result, or the error that says why the text cannot be analysed."""
    size = 1 if executor is None and agent.mode == "rules" else CHUNK_TEXTS
    for results in analyze_chunks(agent, chunked(pairs, size), _as_they_are, executor):
        yield from results


def results(
    agent: Agent, pairs: Iterable[tuple[str, str | None]], executor: Executor | None = None
) -> Iterator[AnalysisResult]:
    """Like `outcomes`, but a text that cannot be analysed raises its error when its turn comes."""
    for outcome in outcomes(agent, pairs, executor):
        if isinstance(outcome, InputError):
            raise outcome
        yield outcome


def analyze_chunks(
    agent: Agent,
    chunks: Iterable[list[Item]],
    render: Callable[[list[Item], list[Outcome]], T],
    executor: Executor | None = None,
) -> Generator[T, None, None]:
    """Yield `render(chunk, its outcomes)` for each chunk. `render` runs on the worker, so it must pickle.

    In `llm` mode workers only apply the rules. The model is called from this process, so that there is one
    request cap, one concurrency limit and one cache, and the API key stays here.
    """
    if executor is None:
        for chunk in chunks:
            yield _analyze(render, agent, chunk)
    elif agent.mode == "llm":
        for chunk, drafts in _Dispatcher(agent, "rules", _draft, executor).run(chunks):
            yield render(chunk, _complete(agent, drafts))
    else:
        for _, rendered in _Dispatcher(agent, agent.mode, partial(_analyze, render), executor).run(chunks):
            yield rendered


def _as_they_are(chunk: list[tuple[str, str | None]], found: list[Outcome]) -> list[Outcome]:
    return found


def _analyze(render: Callable[[list[Item], list[Outcome]], T], agent: Agent, chunk: list[Item]) -> T:
    return render(chunk, _complete(agent, _draft(agent, chunk)))


def _draft(agent: Agent, chunk: list[Item]) -> list[Draft | InputError]:
    drafts: list[Draft | InputError] = []
    for item in chunk:
        try:
            drafts.append(agent.engine.draft(item[0], item[1]))
        except InputError as error:
            drafts.append(error)
    return drafts


def _complete(agent: Agent, drafts: list[Draft | InputError]) -> list[Outcome]:
    finished = iter(agent.complete([draft for draft in drafts if not isinstance(draft, InputError)]))
    return [draft if isinstance(draft, InputError) else next(finished) for draft in drafts]


class _Task:
    """One chunk's work. A thread uses the caller's agent; another process uses the one that it has built."""

    def __init__(self, work: Callable[..., Any], chunk: Any, agent: Agent, key: str, recipe: Recipe | None) -> None:
        self.work, self.chunk, self.key, self.recipe = work, chunk, key, recipe
        self.agent: Agent | None = agent
        self.id = secrets.token_hex(8)  # Dask would take two equal chunks for one task.

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "agent": None}


def _perform(task: _Task) -> tuple[bool, Any]:
    """(True, the result), or (False, None) from a worker that has yet to be sent the recipe."""
    agent = task.agent or built(task.key) or (task.recipe.build() if task.recipe else None)
    return (False, None) if agent is None else (True, task.work(agent, task.chunk))


class _Dispatcher:
    """Keeps a bounded number of chunks on an executor. The recipe may be large, so only some tasks carry it."""

    def __init__(self, agent: Agent, mode: str, work: Callable[..., Any], executor: Executor) -> None:
        if not callable(getattr(executor, "submit", None)):
            raise InputTypeError(f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}")
        self.agent, self.work, self.executor = agent, work, executor
        self.recipe = Recipe.of(agent, mode)
        self.key = self.recipe.key()
        self.window = 2 * getattr(executor, "_max_workers", _DEFAULT_WORKERS) + 2

    def run(self, chunks: Iterable[list[Item]]) -> Iterator[tuple[list[Item], Any]]:
        pending: deque[tuple[list[Item], Future[Any]]] = deque()
        try:
            for number, chunk in enumerate(chunks):
                pending.append((chunk, self._submit(chunk, with_recipe=number < self.window)))
                if len(pending) >= self.window:
                    yield self._collect(*pending.popleft())
            while pending:
                yield self._collect(*pending.popleft())
        except (BrokenExecutor, CancelledError) as error:
            raise WorkerError("a worker or the scheduler stopped before the work was done") from error
        finally:
            for _, future in pending:
                future.cancel()

    def _submit(self, chunk: list[Item], with_recipe: bool) -> Future[Any]:
        task = _Task(self.work, chunk, self.agent, self.key, self.recipe if with_recipe else None)
        return self.executor.submit(_perform, task)

    def _collect(self, chunk: list[Item], future: Future[Any]) -> tuple[list[Item], Any]:
        try:
            done, value = future.result()
        except (BiasAgentError, BrokenExecutor, CancelledError):
            raise
        except Exception:  # The result may have been lost with its worker. A real fault is raised again below.
            done = False
        if not done:
            _, value = self._submit(chunk, with_recipe=True).result()
        return chunk, value
