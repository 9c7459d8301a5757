"""Hand chunks to an executor's workers, and take their results back in order."""

import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from typing import Any, TypeVar

from bias_agent.errors import BiasAgentError, InputTypeError
from bias_agent.parallel.recipe import Agent, Recipe, WorkerError, built

_DEFAULT_WORKERS = 32  # Assumed of an executor that does not say how many it has.

Chunk = TypeVar("Chunk")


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


class Dispatcher:
    """Keeps a bounded number of chunks on an executor. The recipe may be large, so only some tasks carry it."""

    def __init__(self, agent: Agent, mode: str, work: Callable[..., Any], executor: Executor) -> None:
        if not callable(getattr(executor, "submit", None)):
            raise InputTypeError(f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}")
        self.agent, self.work, self.executor = agent, work, executor
        self.recipe = Recipe.of(agent, mode)
        self.key = self.recipe.key()
        self.window = 2 * getattr(executor, "_max_workers", _DEFAULT_WORKERS) + 2

    def run(self, chunks: Iterable[Chunk]) -> Iterator[tuple[Chunk, Any]]:
        pending: deque[tuple[Chunk, Future[Any]]] = deque()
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

    def _submit(self, chunk: Chunk, with_recipe: bool) -> Future[Any]:
        task = _Task(self.work, chunk, self.agent, self.key, self.recipe if with_recipe else None)
        return self.executor.submit(_perform, task)

    def _collect(self, chunk: Chunk, future: Future[Any]) -> tuple[Chunk, Any]:
        try:
            done, value = future.result()
        except (BiasAgentError, BrokenExecutor, CancelledError):
            raise
        except Exception:  # The result may have been lost with its worker. A real fault is raised again below.
            done = False
        if not done:
            _, value = self._submit(chunk, with_recipe=True).result()
        return chunk, value
