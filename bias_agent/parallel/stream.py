"""Cut a stream of texts into chunks, analyse them here or on an executor, and yield the results in order."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from bias_agent.detect.draft import Draft
from bias_agent.errors import InputError
from bias_agent.parallel.dispatch import Dispatcher
from bias_agent.parallel.recipe import Agent
from bias_agent.stages.routing import routed
from bias_agent.types import AnalysisResult

CHUNK_TEXTS = 256
CHUNK_CHARACTERS = 100_000
# Enough to search the index in batches. Many more waiting results would keep the garbage collector busy.
_LOCAL_CHUNK_TEXTS = {"rules": 1, "retrieval": 32}
_LLM_QUESTIONS = 128
_LLM_CHUNKS = 16

Outcome = AnalysisResult | InputError
_Drafts = list[Draft | InputError]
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
    size = _LOCAL_CHUNK_TEXTS.get(agent.mode, CHUNK_TEXTS) if executor is None else CHUNK_TEXTS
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
    if agent.mode == "llm":
        for group in _grouped(agent, _map(_draft, agent, "rules", chunks, executor)):
            found = iter(_complete(agent, [draft for _, drafts in group for draft in drafts]))
            for chunk, _ in group:
                yield render(chunk, list(islice(found, len(chunk))))
    else:
        for _, rendered in _map(partial(_analyze, render), agent, agent.mode, chunks, executor):
            yield rendered


def _map(
    work: Callable[[Agent, list[Item]], T], agent: Agent, mode: str, chunks: Iterable[list[Item]], on: Executor | None
) -> Iterator[tuple[list[Item], T]]:
    if on is None:
        return ((chunk, work(agent, chunk)) for chunk in chunks)
    return Dispatcher(agent, mode, work, on).run(chunks)


def _grouped(agent: Agent, drafted: Iterable[tuple[T, _Drafts]]) -> Iterator[list[tuple[T, _Drafts]]]:
    """Few ordinary sentences reach the LLM, so one chunk alone would leave most of its concurrency idle."""
    group, questions = [], 0
    for chunk, drafts in drafted:
        group.append((chunk, drafts))
        questions += sum(len(routed(agent.engine, draft)) for draft in drafts if isinstance(draft, Draft))
        if questions >= _LLM_QUESTIONS or len(group) >= _LLM_CHUNKS:
            yield group
            group, questions = [], 0
    if group:
        yield group


def _as_they_are(chunk: list[tuple[str, str | None]], found: list[Outcome]) -> list[Outcome]:
    return found


def _analyze(render: Callable[[list[Item], list[Outcome]], T], agent: Agent, chunk: list[Item]) -> T:
    return render(chunk, _complete(agent, _draft(agent, chunk)))


def _draft(agent: Agent, chunk: list[Item]) -> _Drafts:
    drafts: _Drafts = []
    for item in chunk:
        try:
            drafts.append(agent.engine.draft(item[0], item[1]))
        except InputError as error:
            drafts.append(error)
    return drafts


def _complete(agent: Agent, drafts: _Drafts) -> list[Outcome]:
    finished = iter(agent.complete([draft for draft in drafts if not isinstance(draft, InputError)]))
    return [draft if isinstance(draft, InputError) else next(finished) for draft in drafts]
