"""The finished documents of a job."""

import zipfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from fastapi import HTTPException

from bias_agent.documents.folder import STATE
from bias_agent.service.review import OpenJob
from bias_agent.service.schema import Finished
from bias_agent.service.stored import FINAL, as_shown, without_folders
from bias_agent.service.uploads import common_folder


def finish(opened: OpenJob, reviewer: str | None, track: bool) -> Finished:
    opened.discard_final()
    applied = opened.job.apply(opened.folder / FINAL, reviewer=reviewer, track=track, home=opened.agent.home)
    return Finished(
        **applied.model_dump(include={"written", "decided", "applied_blank", "learned"}),
        refused=[as_shown(problem, opened.folder) for problem in applied.refused],
        warnings=[without_folders(warning, opened.folder) for warning in applied.warnings],
        unresolved=[finding.id for finding in applied.unresolved],
    )


def packed(opened: OpenJob) -> tuple[str, bytes]:
    """The name and content of what `finish` wrote: the document itself, or a ZIP of several in their folders."""
    folder = opened.folder / FINAL
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_relative_to(folder / STATE))
    if not paths:
        raise HTTPException(409, "there are no finished documents with the latest decisions; call apply first")
    return _packed(opened, folder, paths, "finished")


def marked(opened: OpenJob) -> tuple[str, bytes]:
    """The same for the PDFs as the check marked them."""
    folder = opened.job.folder
    if not (paths := [folder / d.output_name for d in opened.job.record.documents if d.markable]):
        raise HTTPException(404, "the job has no PDF that can be marked")
    return _packed(opened, folder, paths, "marked")


def _packed(opened: OpenJob, folder: Path, paths: Sequence[Path], kind: str) -> tuple[str, bytes]:
    if len(paths) == 1:
        return paths[0].name, paths[0].read_bytes()
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in paths:
            archive.write(path, path.relative_to(folder).as_posix())
    title = common_folder(opened.upload.files)
    return f"{title} ({kind}).zip" if title else f"{kind}-documents.zip", content.getvalue()
