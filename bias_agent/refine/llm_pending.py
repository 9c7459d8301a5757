"""The requests that a run would make, found without sending any."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from bias_agent.llm.prompt import Question
from bias_agent.refine import Stage
from bias_agent.refine.llm_stage import LLMStage

_BATCH = 256


def pending_questions(
    stage: LLMStage, stages: Sequence[Stage], pairs: Iterable[tuple[str, str | None]]
) -> Iterator[tuple[Question, bool]]:
    """Each distinct request for these (text, language) pairs, and whether its answer is cached."""
    seen: set[str] = set()
    pairs = iter(pairs)
    while drafts := [stage.engine.draft(text, language) for text, language in islice(pairs, _BATCH)]:
        for earlier in stages[: stages.index(stage)]:
            earlier.run(drafts)
        for question, cached in stage.pending(drafts):
            if question.key not in seen:
                seen.add(question.key)
                yield question, cached
