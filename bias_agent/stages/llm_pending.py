"""The requests that a run would make, found without sending any."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from bias_agent.detect.draft import Draft
from bias_agent.errors import InputError
from bias_agent.llm.prompt import Question
from bias_agent.stages import Stage
from bias_agent.stages.llm_stage import LLMStage

_SENTENCES_AT_ONCE = 2000


def pending_questions(
    stage: LLMStage, stages: Sequence[Stage], pairs: Iterable[tuple[str, str | None]], on_error: Callable[[str], None]
) -> Iterator[tuple[Question, bool]]:
    """Each distinct request for these (text, language) pairs, and whether its answer is cached."""
    seen: set[str] = set()
    for drafts in _drafts(stage, pairs, on_error):
        for earlier in stages[: stages.index(stage)]:
            earlier.run(drafts)
        for question, cached in stage.pending(drafts):
            if question.key not in seen:
                seen.add(question.key)
                yield question, cached


def _drafts(
    stage: LLMStage, pairs: Iterable[tuple[str, str | None]], on_error: Callable[[str], None]
) -> Iterator[list[Draft]]:
    drafts: list[Draft] = []
    size = 0
    for number, (text, language) in enumerate(pairs, 1):
        try:
            drafts.append(stage.engine.draft(text, language))
        except InputError as error:
            on_error(f"text {number}: {error}")
            continue
        size += 1 + len(drafts[-1].sentences)
        if size >= _SENTENCES_AT_ONCE:
            yield drafts
            drafts, size = [], 0
    yield drafts
