"""Run each mode over the items, with the items kept out of retrieval, and log what it did."""

import os
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from bias_agent import __version__
from bias_agent.agent import BiasAgent
from bias_agent.detect.result import status_of
from bias_agent.engine import Engine
from bias_agent.errors import ConfigError
from bias_agent.evaluation.dataset import Book, Dataset
from bias_agent.evaluation.log import Finding, Header, Log, Prediction, Record, Setup
from bias_agent.evaluation.rows import Item
from bias_agent.grammar.parse import GENDERS
from bias_agent.llm.prompt import digest
from bias_agent.parallel.stream import results
from bias_agent.settings import Config
from bias_agent.types import UNDETERMINED, AnalysisResult, Edit, Explanation, apply_edits

if TYPE_CHECKING:
    from bias_agent.stages.retrieval_stage import RetrievalStage

ConfigSource = Config | str | os.PathLike[str] | None
Placed = TypeVar("Placed", Edit, Explanation)
_START = attrgetter("start")
_ORDER = ("rules", "retrieval", "llm")


def build_agents(
    modes: str | Iterable[str], config: ConfigSource = None, home: str | os.PathLike[str] | None = None
) -> list[BiasAgent]:
    """An agent for each mode, the simplest first. A mode that cannot run fails here, before any work is done."""
    names = [name.strip().lower() for name in (modes.split(",") if isinstance(modes, str) else modes) if name.strip()]
    if not names:
        raise ConfigError(f"no mode was given; choose from {', '.join(_ORDER)}")
    agents = {agent.mode: agent for agent in (BiasAgent(name, config=config, home=home) for name in names)}
    return [agents[mode] for mode in _ORDER if mode in agents]


@contextmanager
def held_out(agent: BiasAgent, items: Sequence[Item]) -> Iterator[int]:
    """Keep the items and their references out of retrieval. Yields how many of the user's examples that hides."""
    if (stage := _retrieval(agent)) is None:
        yield 0
        return
    stored = len(stage.retriever.validated())
    with stage.excluding([text for item in items for text in (item.text, item.reference) if text]):
        yield stored - len(stage.retriever.validated())


def predict(agents: Sequence[BiasAgent], dataset: Dataset, advance: Callable[[], None] | None = None) -> Log:
    """`advance` is called once for each of the dataset's texts in each mode."""
    engine, items = agents[0].engine, dataset.items
    header = Header(
        setup=_setup(agents[-1]), modes=[agent.mode for agent in agents], count=len(items),
        documents=len(dataset.books), notes=dataset.notes, errors=dataset.errors,
    )  # fmt: skip
    records = [Record(**dict(item), gender_word=_has_gender_word(engine, item), predictions={}) for item in items]
    for agent in agents:
        with held_out(agent, items) as hidden:
            for record, result in zip(records, _results(agent, dataset, header, advance), strict=True):
                record.predictions[agent.mode] = _prediction(engine, record, result)
                record.identified = None if record.language else result.language
    if hidden:
        header.notes.append(f"Validated examples kept out of retrieval, since they resemble an item: {hidden:,}.")
    if agents[-1].mode == "llm":
        _add_llm(header, agents[-1])
    return Log(header, records)


def _results(
    agent: BiasAgent, dataset: Dataset, header: Header, advance: Callable[[], None] | None
) -> Iterator[AnalysisResult]:
    """A result for each item. That of a passage is its share of the result for the whole document."""
    warnings: Counter[str] = Counter()
    for number, result in enumerate(results(agent, dataset.texts())):
        if dataset.books:
            warnings.update(warning for warning in result.warnings if not warning.startswith("Not checked:"))
            yield from _shares(dataset.books[number], result)
        else:
            yield result
        if advance:
            advance()
    header.notes += [f"{agent.mode}: warning on {n:,} of the documents: {text}" for text, n in warnings.items()]


def _shares(book: Book, result: AnalysisResult) -> Iterator[AnalysisResult]:
    """A finding belongs to the sentence in which it starts."""
    findings = sorted(result.explanations, key=_START)
    unchecked = {span.start for span in result.unchecked}
    for spans in book.spans:
        own = [finding for span in spans for finding in _within(findings, *span)]
        rewritten = []
        for start, end in spans:
            edits = _within(result.edits, start, end + 1)
            moved = [edit.model_copy(update={"start": edit.start - start, "end": edit.end - start}) for edit in edits]
            rewritten.append(apply_edits(book.text[start:end], moved))
        unread = any(start in unchecked for start, _ in spans)
        yield result.model_copy(
            update={
                "explanations": own, "status": status_of(own, unread), "suggested_rewrite": " ".join(rewritten),
                "language": UNDETERMINED if unread else result.language, "warnings": [],
            }
        )  # fmt: skip


def _within(spans: Sequence[Placed], start: int, end: int) -> Sequence[Placed]:
    return spans[bisect_left(spans, start, key=_START) : bisect_left(spans, end, key=_START)]


def _prediction(engine: Engine, item: Item, result: AnalysisResult) -> Prediction:
    findings = [
        Finding(
            rule=found.rule_triggered, rule_id=found.rule_id, level=found.level, source=found.source, span=found.span,
            reason=found.reason, examples=[example.id for example in found.examples],
        )
        for found in result.explanations
    ]  # fmt: skip
    rewrite = result.suggested_rewrite if result.suggested_rewrite != item.text else None
    verified = (
        rewrite is not None
        and result.status == "rewritten"
        and not engine.finish(engine.draft(rewrite, item.language)).detected_bias
    )
    return Prediction(
        status=result.status, findings=findings, rewrite=rewrite, verified=verified, warnings=result.warnings
    )


def _has_gender_word(engine: Engine, item: Item) -> bool:
    return any(
        word.tags & GENDERS
        for sentence in engine.split(item.text, item.language).sentences
        if sentence.language != UNDETERMINED and engine.checker(sentence.language).rules.waking.wakes(sentence.masked)
        for word in engine.checker(sentence.language).parse(sentence).words
    )


def _retrieval(agent: BiasAgent) -> "RetrievalStage | None":
    if agent.mode == "rules":
        return None
    from bias_agent.stages.retrieval_stage import RetrievalStage

    return next(stage for stage in agent.stages if isinstance(stage, RetrievalStage))


def _setup(agent: BiasAgent) -> Setup:
    setup = Setup(version=__version__, packs=agent.engine.packs.signature())
    if agent.config.disable or agent.config.allow:
        setup.config = digest([sorted(agent.config.disable), sorted(agent.config.allow)])[:12]
    if stage := _retrieval(agent):
        from bias_agent.retrieval.store import with_shipped

        examples = with_shipped(stage.retriever.validated())
        setup.knowledge_base = digest(sorted(example.model_dump_json() for example in examples))[:12]
        setup.embedding = stage.retriever.embedding.name
    return setup


def _add_llm(header: Header, agent: BiasAgent) -> None:
    from bias_agent.stages.llm_stage import find_llm_stage

    stage = find_llm_stage(agent.stages)
    assert stage is not None
    header.usage = stage.usage
    header.setup.model, header.setup.prompts = stage.info.model, stage.info.prompt_version
    header.setup.temperature = stage.settings.temperature
