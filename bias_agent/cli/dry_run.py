"""`--dry-run`: count a run's LLM requests before paying for them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli.terminal import count, emit, printable, warn

if TYPE_CHECKING:
    from bias_agent.agent import BiasAgent

DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Count the LLM requests, send none, and stop.")]


def report_dry_run(agent: "BiasAgent", pairs: Iterable[tuple[str, str | None]]) -> None:
    """Print how many requests these (text, language) pairs need, and how many answers are cached."""
    if agent.mode != "llm":
        emit(f"Dry run: 0 requests would be sent, since {agent.mode} mode uses no LLM.")
        return
    from bias_agent.stages.llm_pending import pending_questions
    from bias_agent.stages.llm_stage import find_llm_stage

    stage = find_llm_stage(agent.stages)
    assert stage is not None
    needed = cached = characters = 0
    for question, is_cached in pending_questions(stage, agent.stages, pairs, warn):
        cached += is_cached
        if not is_cached:
            needed += 1
            characters += sum(len(message["content"]) for message in question.messages)
    where = "the text would leave this machine" if stage.info.leaves_machine else "on this machine"
    emit(
        f"Dry run: {count(needed, 'request')} would be sent to {printable(stage.info.model)} "
        f"at {stage.info.host} ({where}); {cached:,} cached."
    )
    if needed:
        emit(
            f"They hold {characters:,} characters. "
            f"Retries and repairs can raise the count to at most {needed * stage.settings.attempts:,}."
        )
    if (cap := stage.settings.max_requests) is not None and cap < needed:
        emit(f"BIAS_AGENT_LLM_MAX_REQUESTS would stop the requests at {cap:,}.")
