"""A file of rows in, a file of results out: streamed, in order, and resumed after a stop."""

import hashlib
import os
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from itertools import islice
from pathlib import Path

from bias_agent.agent import BiasAgent
from bias_agent.batch.checkpoint import resumable, side_files
from bias_agent.batch.output import output_format
from bias_agent.batch.rows import read_batch
from bias_agent.batch.summary import BatchSummary
from bias_agent.errors import InputError
from bias_agent.formats.limits import naming
from bias_agent.parallel.recipe import Recipe
from bias_agent.parallel.stream import analyze_chunks, chunked


def run_batch(
    agent: BiasAgent,
    source: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    language: str | None = None,
    column: str | None = None,
    executor: Executor | None = None,
    on_progress: Callable[[int], None] = lambda rows: None,
    on_notice: Callable[[str], None] = lambda message: None,
) -> BatchSummary:
    """Write one result for each row of `source`. A bad row becomes an error row, and the summary counts it.

    `output` appears only when it is whole. A run that was stopped goes on from its last checkpoint if the input
    and the settings are the same. `on_progress` is given each further number of rows that are done.
    """
    source, output = Path(source), Path(output)
    form = output_format(output)
    rows = read_batch(agent, source, language=language, column=column)
    _check_paths(source, output)
    fingerprint = _fingerprint(agent, source, (agent.engine.packs.resolve(language), column))
    with resumable(output, fingerprint, on_notice) as partial:
        done = partial.state.summary.rows
        on_progress(done)
        with closing(analyze_chunks(agent, chunked(islice(rows, done, None)), form.render, executor)) as pieces:
            for content, summary in pieces:
                lead = form.between if partial.state.summary.rows else form.opening
                partial.append(lead.encode() + content, summary)
                on_progress(summary.rows)
        partial.finish((form.closing if partial.state.summary.rows else form.opening + form.closing).encode())
    return partial.state.summary


def _check_paths(source: Path, output: Path) -> None:
    with naming(source):
        source.stat()
        if not source.is_file():
            raise InputError(f"{source}: a batch reads one file of rows; for a folder of documents, use check")
    with naming(output):
        if output.is_dir():
            raise InputError(f"{output}: this is a folder; name the file to write")
        if any(path.exists() and path.samefile(source) for path in (output, *side_files(output))):
            raise InputError(f"{output}: this would overwrite the input; choose another name")


def _fingerprint(agent: BiasAgent, source: Path, options: object) -> str:
    with naming(source), source.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").hexdigest()
    return hashlib.sha256(repr((content, source.suffix, options, Recipe.of(agent).key())).encode()).hexdigest()
