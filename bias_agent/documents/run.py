"""The `rewrite` job, from the input files to everything in the output folder."""

import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from bias_agent import formats
from bias_agent.agent import BiasAgent
from bias_agent.documents.analysis import Analyser, Analysis, Options
from bias_agent.documents.attributes import parse_attributes
from bias_agent.documents.audit import with_recastings, write_audit
from bias_agent.documents.books import Book, book_of
from bias_agent.documents.carrying import carry_recorded
from bias_agent.documents.characters import cast_of, names_book, read_characters
from bias_agent.documents.findings import changes_for, place_findings, remarks_for
from bias_agent.documents.folder import FINDINGS, SCANS, STATE, OutputFolder, open_folder
from bias_agent.documents.inputs import StrPath, find_inputs, readable
from bias_agent.documents.job import Job
from bias_agent.documents.marks import proposed_marks
from bias_agent.documents.models import Document, Finding, OnProgress, Problem, Progress, Unchecked
from bias_agent.documents.recognising import recognise
from bias_agent.documents.record import Record, earlier_record, review_id
from bias_agent.documents.rejections import Rejection, Rejections, honour_rejections
from bias_agent.documents.sheet_keeper import provide_sheet
from bias_agent.errors import InputError
from bias_agent.formats.registry import copy_names
from bias_agent.types import Explanation, Span


class _Done(NamedTuple):
    """Everything that a run learned about one document."""

    document: Document
    findings: list[Finding]
    rejected_earlier: list[Finding]
    audit: Book


def rewrite(
    paths: StrPath | Iterable[StrPath],
    out: StrPath,
    *,
    agent: BiasAgent | None = None,
    mode: str | None = None,
    language: str | None = None,
    columns: Sequence[str] = (),
    accept_all: bool = False,
    characters: StrPath | None = None,
    audit: str | Iterable[str] = (),
    rebalance: bool = False,
    ocr: bool = False,
    executor: Executor | None = None,
    progress: OnProgress | None = None,
) -> Job:
    """Write rewritten copies of files and folders to `out`, with a review sheet, an audit and the findings.

    Give an `agent`, or the `mode` of a new one. A file that cannot be read is listed in `job.record.failed`, and the
    rest go on. `progress` is called before the first file and after each; if it raises, the run stops and can resume.
    With `ocr`, scanned pages are read, and `progress` is also called for each of those.
    """
    if agent and mode:
        raise InputError("give an agent or a mode, not both")
    if ocr:
        formats.Ocr.require()
    agent, out = agent or BiasAgent(mode or "auto"), Path(out)
    options = Options(
        language=agent.engine.packs.resolve(language),
        columns=(columns,) if isinstance(columns, str) else tuple(columns),
        characters=read_characters(Path(characters)) if characters else [],
        attributes=parse_attributes(audit),
    )
    files, skipped = find_inputs(paths, out, Path(characters) if characters else None)
    earlier = earlier_record(out)
    record = Record(id=earlier.id or review_id(out), mode=agent.mode, columns=list(options.columns), skipped=skipped)
    for book in sorted({c.book for c in options.characters if c.book and not any(names_book(c, n) for n in files)}):
        record.warnings.append(f"{readable(characters)}: no document is called {book}")
    rejections = Rejections(agent.home).read()
    tell = progress or (lambda _: None)
    books: dict[str, _Done] = {}
    copies, names = copy_names(files), {path: name for name, path in files.items()}

    def tell_page(path: Path, page: int, pages: int) -> None:
        tell(Progress(done=len(books) + len(record.failed), total=len(files), file=names[path], page=page, pages=pages))

    with open_folder(out) as folder:
        scans = formats.Ocr(out / SCANS, tell_page) if ocr else None
        analyser = Analyser(agent, options, out / STATE / "results", scans)
        tell(Progress(done=0, total=len(files)))
        for done, (name, analysed) in enumerate(analyser.run(files, executor), 1):
            try:
                if isinstance(analysed, InputError):
                    raise analysed
                document, analysis = analysed
                if rebalance:
                    cast = cast_of(options.characters, name)
                    analysis.result = with_recastings(agent, document, analysis.result, options.language, cast)
                books[name] = _rewrite_one(
                    folder, name, copies[name], document, analysis, rejections, not accept_all, ocr
                )
            except InputError as error:
                record.failed.append(Problem(file=name, message=readable(error)))
            tell(Progress(done=done, total=len(files), file=name))
        record.reused = analyser.reused
        job = Job(out, record)
        _finish(job, folder, [books[name] for name in files if name in books], agent, characters, earlier)
        analyser.discard_unused()
    return job


def _rewrite_one(
    folder: OutputFolder,
    name: str,
    copy: str,
    document: formats.Document,
    analysis: Analysis,
    rejections: Mapping[str, Rejection],
    track: bool,
    ocr: bool,
) -> _Done:
    path, text = document.path.resolve(), document.text
    if readable(path) != str(path):
        raise InputError(f"{document.path}: the name is not valid text; rename the file or its folder")
    result = honour_rejections(text, analysis.result, rejections)
    findings = place_findings(name, document, result.explanations, result.edits, analysis.survey.outline)
    pdf = document if isinstance(document, formats.Markable) else None
    if pdf is None:
        folder.write(copy, document.render(changes_for(findings, {}) + remarks_for(findings), track))
    elif not pdf.unchecked:  # The copy of a scan that was not read would look clean.
        folder.write(copy, pdf.mark(proposed_marks(pdf, findings)))
    summary = Document(
        name=name,
        path=str(path),
        relative_path=_way(folder.path, path),
        sha256=hashlib.sha256(document.data).hexdigest(),
        writable=document.writable,
        fully_checked=not (result.unchecked or document.unchecked or (pdf and pdf.unread)),
        output=None if copy == name else copy,
        markable=bool(pdf and not pdf.unchecked),
        ocr=bool(pdf and pdf.scanned),
        scans=len(pdf.unread) if pdf and not ocr else 0,
        languages=analysis.survey.reading.languages,
        unchecked=_placed(document, result.unchecked),
        unjudged=_placed(document, result.unjudged),
        unqualified=dict(result.unqualified),
        unassessed=document.unassessed,
        warnings=analysis.warnings,
    )
    return _Done(
        summary,
        findings,
        _rejected_earlier(name, document, [*analysis.result.explanations, *analysis.overruled], rejections),
        book_of(name, document, analysis.survey.reading),
    )


def _placed(document: formats.Document, spans: Iterable[Span]) -> list[Unchecked]:
    return [
        Unchecked(start=s.start, end=s.end, place=document.locate(s.start).label, text=document.text[s.start : s.end])
        for s in spans
    ]


def _rejected_earlier(
    name: str, document: formats.Document, found: Sequence[Explanation], rejections: Mapping[str, Rejection]
) -> list[Finding]:
    rejected = [pair for pair in zip(found, recognise(document.text, found, rejections), strict=True) if pair[1]]
    findings = place_findings(name, document, [finding for finding, _ in rejected], [])
    for finding, (_, keys) in zip(findings, rejected, strict=True):
        finding.rejected_by = keys
    return findings


def _way(start: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, start.resolve())).as_posix()
    except ValueError:  # Another drive, on Windows.
        return str(path)


def _finish(
    job: Job, folder: OutputFolder, books: list[_Done], agent: BiasAgent, characters: StrPath | None, earlier: Record
) -> None:
    record = job.record
    record.documents = [book.document for book in books]
    record.findings = [finding for book in books for finding in book.findings]
    record.rejected_earlier = [finding for book in books for finding in book.rejected_earlier]
    record.warnings += carry_recorded(job, earlier.findings, earlier.documents)
    record.sheet = provide_sheet(job, folder)
    folder.write(FINDINGS, "".join(f"{finding.model_dump_json()}\n" for finding in record.findings).encode())
    write_audit(job, folder, [book.audit for book in books], agent, Path(characters) if characters else None)
    record.warnings += map(readable, folder.warnings)
    job.save()
