"""`bias-agent llm`: examine the configured model, and adjudicate through batch files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli import options
from bias_agent.cli.terminal import count, emit, printable, progress, report_error, say

if TYPE_CHECKING:
    from bias_agent.agent import BiasAgent
    from bias_agent.llm.qualification import Exam
    from bias_agent.stages.llm_stage import LLMStage

_LISTED = 20  # Rejected answers that are named one by one.
CasesOption = Annotated[
    Path | None, typer.Option("--cases", help="Your own cases: a table with the columns language, text and biased.")
]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    group.command("check")(check)
    group.command("export")(export)
    group.command("import")(import_)
    app.add_typer(group, name="llm", help="Examine the configured model, or adjudicate through batch files.")


def check(
    languages: Annotated[
        list[str] | None, typer.Option("--language", help="Only this language. May be repeated.")
    ] = None,
    cases: CasesOption = None,
    cached: Annotated[bool, typer.Option("--cached", help="Use cached or imported answers.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="List the wrong answers.")] = False,
    config: options.ConfigOption = None,
) -> None:
    """Examine the model in each language, and record the result.

    Where it fails, it can only ask for review. Exit 0 if it passes everywhere, 1 if not, 2 on an error.
    """
    from bias_agent.llm.qualification import PASS_MARK
    from bias_agent.stages.llm_exam import examine, load_cases

    agent, stage = _llm_agent(config)
    papers = load_cases(agent.engine, cases, languages or ())
    emit(printable(f"{stage.info.model} at {stage.info.host}, prompt {stage.info.prompt_version}"))
    emit(f"To pass: {PASS_MARK:.0%} right on the biased cases, and on the unbiased ones.")
    failed = []
    with progress("Languages", len(papers)) as advance:
        for code, paper in papers.items():
            exam = examine(stage, code, paper, cached=cached)
            _show(exam, agent.engine.packs.title(code), verbose)
            failed += [] if exam.passed else [agent.engine.packs.title(code)]
            advance()
    emit(f"{count(stage.usage.requests, 'request')}, {count(stage.usage.tokens, 'token')}.")
    if failed:
        emit(f"In {', '.join(failed)}, this model can now only ask for review.")
    raise typer.Exit(1 if failed else 0)


def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The requests: a .jsonl file.")],
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files and folders.")] = None,
    reader: Annotated[
        str,
        typer.Option("--for", help="The command that will use the answers: check, rewrite, batch, eval or llm-check."),
    ] = "check",
    columns: Annotated[list[str] | None, typer.Option("--column", help="As in that command.")] = None,
    language: options.LanguageOption = None,
    cases: CasesOption = None,
    config: options.ConfigOption = None,
) -> None:
    """Write the pending requests as an OpenAI Batch file. Nothing is sent."""
    from bias_agent.cli.llm_export import Export
    from bias_agent.llm.batch_files import export_requests

    agent, stage = _llm_agent(config)
    job = Export(agent, stage, paths or [], agent.engine.packs.resolve(language), columns or [], cases)
    job.check_output(output)
    done = export_requests(job.questions(reader), output, stage.settings, agent.home)
    emit(printable(f"Wrote {count(done.written, 'request')} to {output}; {done.cached:,} already cached."))
    if done.left_over:
        emit(f"One batch has no room for the other {done.left_over:,}: import these answers, then export again.")
    raise typer.Exit(2 if job.failed else 0)


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Output files of an OpenAI batch.")],
) -> None:
    """Validate a batch's answers and put them in the cache. Exit 2 if any was rejected."""
    from bias_agent.llm.batch_files import import_answers
    from bias_agent.settings import default_home

    rejected = 0
    for file in files:
        done = import_answers(file, default_home())
        for place, reason in done.rejected[:_LISTED]:
            report_error(f"{file}: {place}: {reason}")
        if len(done.rejected) > _LISTED:
            report_error(f"{file}: {len(done.rejected) - _LISTED:,} more were rejected")
        emit(
            f"{printable(str(file))}: imported {count(done.stored, 'answer')}; {done.known:,} already cached; "
            f"{len(done.rejected):,} rejected; {count(done.tokens, 'token')}."
        )
        rejected += len(done.rejected)
    if rejected:
        say("Export again to repeat the requests that still have no answer.")
    raise typer.Exit(2 if rejected else 0)


def _llm_agent(config: Path | None) -> tuple["BiasAgent", "LLMStage"]:
    from bias_agent.stages.llm_stage import find_llm_stage

    agent = options.make_agent("llm", config)
    stage = find_llm_stage(agent.stages)
    assert stage is not None
    return agent, stage


def _show(exam: "Exam", name: str, verbose: bool) -> None:
    (found, biased), (spared, unbiased) = exam.score(True), exam.score(False)
    unsure = sum(answer.verdict == "unsure" for answer in exam.answers)
    unusable = sum(answer.verdict is None for answer in exam.answers)
    emit(
        f"{name} ({exam.language}): {'passed' if exam.passed else 'FAILED'}: biased {found}/{biased}, "
        f"unbiased {spared}/{unbiased}; {unsure} unsure, {unusable} unusable"
    )
    for answer in exam.answers if verbose else ():
        if not answer.right:
            emit(printable(f"  {answer.text} -> {answer.verdict or 'unusable'}: {answer.detail}"))
