"""Build the final documents from decisions, whether they come from a sheet or from a program."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from bias_agent import formats
from bias_agent.documents.decisions import by_sentence, fixed_by, settle
from bias_agent.documents.findings import changes_for
from bias_agent.documents.folder import SCANS, OutputFolder, open_folder, protect_inputs
from bias_agent.documents.inputs import StrPath
from bias_agent.documents.learning import teach
from bias_agent.documents.marks import upheld_marks
from bias_agent.documents.models import Decision, Finding, OnProgress, Problem, Progress, Review, SourceFile
from bias_agent.documents.rejections import Rejections, undo_command
from bias_agent.documents.relocating import relocate
from bias_agent.errors import InputError
from bias_agent.settings import default_home


class Applied(BaseModel):
    """What `apply` did. The counts and `unresolved` leave out the documents that were refused."""

    folder: Path
    written: list[str] = []
    refused: list[Problem] = []
    warnings: list[str] = []
    decided: dict[str, int] = {}  # Findings by accept, reject, edit, delete and blank.
    applied_blank: int = 0  # Blank findings whose proposal was made.
    unresolved: list[Finding] = []  # Not rejected, and yet the sentence is as it was.
    unchecked: int = 0  # Documents with text that was never checked.
    learned: int = 0  # Sentences given to the knowledge base.


def apply(
    sheet: StrPath,
    out: StrPath,
    *,
    reviewer: str | None = None,
    track: bool = False,
    sources: StrPath | None = None,
    home: StrPath | None = None,
    progress: OnProgress | None = None,
) -> Applied:
    """Write the documents of a review sheet to `out`, with its decisions applied.

    A document whose source changed, or whose rows cannot be understood, is listed in `refused`; the rest are written.
    `sources` is the folder that holds the originals, if they are no longer where the sheet expects them.
    """
    from bias_agent.documents.sheet_reader import read_sheet

    sheet, out = Path(sheet), Path(out)
    filled = read_sheet(sheet)
    protect_inputs(out, (source.output_name for source in filled.review.sources), [sheet])
    if sources is not None and not Path(sources).is_dir():
        raise InputError(f"{sources}: no such folder")
    paths = {s.name: find_source(s, sheet.parent, Path(sources) if sources else None) for s in filled.review.sources}
    start = Applied(folder=out, refused=filled.problems, warnings=filled.warnings)
    return build(filled.review, filled.decisions, paths, sheet.parent, start, reviewer, track, home, progress)


def find_source(source: SourceFile, beside: Path, folder: Path | None = None) -> Path:
    """Where the original is now: in `folder`, at the same distance from the sheet as before, or where it was."""
    path = Path(source.path)
    if folder:
        places = [folder / source.name, (folder / source.name).with_name(path.name)]
    else:
        places = [(beside / source.relative_path).resolve(), path]
    return next((place for place in places if place.is_file()), places[-1])


def open_source(source: SourceFile, path: Path, columns: Sequence[str], beside: Path) -> formats.Document:
    """The original, if it is still what was reviewed. A scan is read again unless the folder `beside` has its text."""
    if not path.exists():
        raise InputError(
            f"{path}: the source of {source.name} is missing; put it back, or name its folder with --sources"
        )
    ocr = formats.Ocr(beside / SCANS if (beside / SCANS).is_dir() else None) if source.ocr else None
    document = formats.open_document(path, columns, ocr)
    if hashlib.sha256(document.data).hexdigest() != source.sha256:
        raise InputError(
            f"{path}: the file has changed since it was reviewed; run rewrite again, which carries decisions over"
        )
    return document


def build(
    review: Review,
    decisions: Mapping[str, Decision],
    paths: Mapping[str, Path],
    beside: Path,
    applied: Applied,
    reviewer: str | None,
    track: bool,
    home: StrPath | None,
    progress: OnProgress | None,
) -> Applied:
    """Write each document that `applied` does not already refuse, then remember and learn from its decisions."""
    if reviewer is not None and not reviewer.strip():
        raise InputError("the reviewer's name is empty")
    home = Path(home) if home else default_home()
    protect_inputs(applied.folder, (source.output_name for source in review.sources), paths.values())
    by_file: dict[str, list[Finding]] = defaultdict(list)
    for finding in review.findings:
        by_file[finding.file].append(finding)
    held_back = {problem.file for problem in applied.refused}
    settled: list[Finding] = []
    with open_folder(applied.folder) as folder:
        for done, source in enumerate(review.sources, 1):
            try:
                if source.name not in held_back:
                    document = open_source(source, paths[source.name], review.columns, beside)
                    _write(folder, source, document, by_file[source.name], decisions, track, applied)
                    settled += by_file[source.name]
            except InputError as error:
                applied.refused.append(Problem(file=source.name, message=str(error)))
            if progress:
                progress(Progress(done=done, total=len(review.sources), file=source.name))
    applied.warnings += folder.warnings
    applied.unchecked = sum(not source.fully_checked for source in review.sources)
    applied.decided = dict(Counter(decisions[f.id].action if f.id in decisions else "blank" for f in settled))
    for finding in Rejections(home).record(settled, decisions, review.id):
        applied.warnings.append(
            f"{finding.file}, {finding.place}: another review rejected this finding, so later runs leave it out; "
            f"to have it raised again, run: {undo_command(finding)}"
        )
    finished = paths.keys() - {problem.file for problem in applied.refused}
    applied.learned = teach(home, settled, decisions, reviewer and reviewer.strip(), review.id, finished)
    return applied


def _write(
    folder: OutputFolder,
    source: SourceFile,
    document: formats.Document,
    findings: Sequence[Finding],
    decisions: Mapping[str, Decision],
    track: bool,
    applied: Applied,
) -> None:
    if isinstance(document, formats.Markable):
        content = _marked(source.name, document, findings, decisions, applied.warnings)
    else:
        findings = _in_place(document, findings, decisions)
        content = document.render(changes_for(findings, decisions), track)
    if content is not None:
        folder.write(source.output_name, content)
        applied.written.append(source.output_name)
    for group in by_sentence(findings):
        _account(group, decisions, document.writable, applied)


def _marked(
    name: str,
    document: formats.Markable,
    findings: Sequence[Finding],
    decisions: Mapping[str, Decision],
    warnings: list[str],
) -> bytes | None:
    """The copy with what the editor upheld. A scan that was not read gets none, as it would look clean."""
    moved = relocate(findings, document)
    for finding in findings:
        if finding.id not in moved and finding.id in decisions and decisions[finding.id].action != "reject":
            warnings.append(f"{name}, {finding.place}: not marked, as this release reads “{finding.span}” differently")
    if marks := upheld_marks(document, moved.values(), decisions):
        warnings.append(f"{name}: this format cannot be rewritten; its copy marks the changes to make in its original")
    if blank := sum(finding.id not in decisions for finding in findings):
        warnings.append(f"{name}: findings with no decision are not marked ({blank}); accept those that should be")
    return None if document.unchecked else document.mark(marks)


def _in_place(
    document: formats.Document, findings: Sequence[Finding], decisions: Mapping[str, Decision]
) -> list[Finding]:
    """An earlier release may have read the file differently. Only a change that has lost its place is an error."""
    moved = relocate(findings, document)
    for finding in findings:
        decision = decisions.get(finding.id)
        if finding.id not in moved and (decision.action != "reject" if decision else finding.applied):
            raise InputError(
                f"{document.path}: {finding.place}: this release reads the sentence differently; "
                "run rewrite again, which carries the other decisions over"
            )
    return [moved[finding.id] for finding in findings if finding.id in moved]


def _account(group: Sequence[Finding], decisions: Mapping[str, Decision], written: bool, applied: Applied) -> None:
    fixed = {finding.id for finding in fixed_by(group, decisions, settle(group, decisions))}
    actions = {finding.id: decisions[finding.id].action for finding in group if finding.id in decisions}
    reworded = not {"accept", "reject"}.issuperset(actions.values())
    for finding in group:
        action, done = actions.get(finding.id), written and finding.id in fixed
        applied.applied_blank += done and not action and not reworded
        if action != "reject" and not done:
            applied.unresolved.append(finding)
        if action == "accept" and finding.id not in fixed:
            remedy = "a suggestion, or edit to reword it" if finding.suggestions else "edit to reword it"
            warning = f"{finding.file}, {finding.place}: accepted, but “{finding.span}” has no proposal, so it stays"
            applied.warnings.append(f"{warning}; choose {remedy}")
