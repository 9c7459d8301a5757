"""Analyse documents one by one, keeping each result on disk so that a stopped run can go on."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.book_audit.models import Listed
from bias_agent.detect.draft import Draft
from bias_agent.documents.books import Reading, read_book
from bias_agent.documents.characters import Character, cast_of
from bias_agent.documents.models import Stored, digest, load
from bias_agent.documents.outline import Line, outline_of
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.parallel.recipe import Recipe
from bias_agent.parallel.stream import Outcome, analyze_chunks, chunked
from bias_agent.text.structured import layout_key
from bias_agent.types import AnalysisResult, Explanation

_FILES_PER_TASK = 4


class Survey(BaseModel):
    """What the audit needs from one text."""

    reading: Reading
    outline: list[Line]


class Analysis(Stored):
    result: AnalysisResult
    survey: Survey
    overruled: list[Explanation]  # The rules' findings that an example or a model removed.
    degraded: bool  # A stage after the rules warned, so another try may do better.

    @property
    def warnings(self) -> list[str]:
        """The result's, but for the one that only counts the unchecked sentences."""
        return [warning for warning in self.result.warnings if not warning.startswith("Not checked:")]


@dataclass(frozen=True)
class Options:
    language: str | None
    columns: tuple[str, ...]
    characters: list[Character]
    attributes: tuple[str, ...]


class _Work(NamedTuple):
    text: str
    language: str | None
    cast: dict[str, Listed]
    attributes: tuple[str, ...]


Analysed = tuple[formats.Document, Analysis] | InputError


class Analyser:
    """Results are kept in `store`, under a hash of the text and of all that could change what is found in it."""

    def __init__(self, agent: BiasAgent, options: Options, store: Path, ocr: formats.Ocr | None = None) -> None:
        self.agent, self.options, self.store, self._ocr = agent, options, store, ocr
        self.reused = 0
        self._used: set[Path] = set()
        self._fresh: set[Path] = set()  # Written by this run.
        self._setup = Recipe.of(agent).key()

    def run(self, files: Mapping[str, Path], executor: Executor | None) -> Iterator[tuple[str, Analysed]]:
        """Each file's analysis, or the reason why it has none. With an executor, the order may change."""
        waiting: list[tuple[str, formats.Document, _Work]] = []
        for name, path in files.items():
            try:
                document = formats.open_document(path, self.options.columns, self._ocr)
                cast = cast_of(self.options.characters, name)
                work = _Work(document.text, self.options.language, cast, self.options.attributes)
                analysis = self._stored(work) or (None if executor else self._keep(work, self._analyse(work)))
            except InputError as error:
                yield name, error
                continue
            if analysis:
                yield name, (document, analysis)
            else:
                waiting.append((name, document, work))
            if len(waiting) >= 256 or sum(len(document.data) for _, document, _ in waiting) > 500_000_000:
                yield from self._on_workers(waiting, executor)  # Before the open files fill the memory.
                waiting = []
        yield from self._on_workers(waiting, executor)

    def discard_unused(self) -> None:
        """Remove the results for texts and settings that are no longer part of the job."""
        for path in set(self.store.glob("*.json")) - self._used:
            path.unlink(missing_ok=True)

    def _on_workers(
        self, waiting: list[tuple[str, formats.Document, _Work]], executor: Executor | None
    ) -> Iterator[tuple[str, Analysed]]:
        chunks = chunked((work for _, _, work in waiting), _FILES_PER_TASK)
        done = analyze_chunks(self.agent, chunks, partial(_survey_chunk, self.agent), executor)
        for (name, document, work), found in zip(waiting, (one for chunk in done for one in chunk), strict=True):
            if isinstance(found, InputError):
                yield name, InputError(f"{document.path}: {found}")
            else:
                yield name, (document, self._keep(work, found))

    def _analyse(self, work: _Work) -> Analysis:
        draft = self.agent.engine.draft(work.text, work.language)
        survey, ruled, warned = _survey(self.agent, draft, work), _findings(draft), list(draft.warnings)
        return _analysis(self.agent.complete([draft])[0], survey, ruled, warned)

    def _path(self, work: _Work) -> Path:
        path = self.store / f"{digest(self._setup, work, layout_key(work.text))[:32]}.json"
        self._used.add(path)
        return path

    def _stored(self, work: _Work) -> Analysis | None:
        try:
            analysis = load(Analysis, path := self._path(work))
        except InputError:  # It is only a cache: whatever is missing or unreadable is worked out again.
            return None
        if analysis.degraded:
            return None  # The model may have been down. Its answers are cached, so none is asked for twice.
        self.reused += path not in self._fresh
        return analysis

    def _keep(self, work: _Work, analysis: Analysis) -> Analysis:
        analysis.result.suggested_rewrite = ""  # The edits say the same in far less room.
        write_atomic(path := self._path(work), analysis.model_dump_json())
        self._fresh.add(path)
        return analysis


def _survey(agent: BiasAgent, draft: Draft, work: _Work) -> Survey:
    return Survey(
        reading=read_book(agent.engine, draft, work.cast, work.attributes),
        outline=outline_of(draft.sentences),
    )


def _findings(draft: Draft) -> list[Explanation]:
    return [finding for sentence in draft.sentences for finding in sentence.findings if finding.level != "note"]


def _analysis(result: AnalysisResult, survey: Survey, ruled: list[Explanation], warned: list[str]) -> Analysis:
    """`ruled` and `warned` are the findings and warnings as the rules left them."""
    standing = {(finding.start, finding.end, finding.rule_id) for finding in result.explanations}
    overruled = [finding for finding in ruled if (finding.start, finding.end, finding.rule_id) not in standing]
    analysis = Analysis(result=result, survey=survey, overruled=overruled, degraded=False)
    analysis.degraded = bool(result.unjudged or set(analysis.warnings) - set(warned))
    return analysis


def _survey_chunk(agent: BiasAgent, chunk: list[_Work], outcomes: list[Outcome]) -> list[Analysis | InputError]:
    """Runs on a worker, which is handed results but not the drafts that they came from."""
    analyses: list[Analysis | InputError] = []
    for work, found in zip(chunk, outcomes, strict=True):
        if isinstance(found, InputError):
            analyses.append(found)
        else:
            draft = agent.engine.draft(work.text, work.language)
            analyses.append(_analysis(found, _survey(agent, draft, work), _findings(draft), draft.warnings))
    return analyses
