"""The jobs in the agent's home: each is a folder of uploads and what `documents.rewrite` made of them."""

import logging
import re
import secrets
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from fastapi import HTTPException, UploadFile

from bias_agent import documents, formats
from bias_agent.agent import BiasAgent
from bias_agent.documents.folder import STATE
from bias_agent.documents.models import Problem, Progress, load
from bias_agent.errors import BiasAgentError, InputError
from bias_agent.files import replace, write_atomic
from bias_agent.service import uploads
from bias_agent.service.review import OpenJob
from bias_agent.service.schema import JobSummary
from bias_agent.service.stored import CHARACTERS, ENTRY, FINAL, INPUT, OUTPUT, Upload, as_shown, without_folders
from bias_agent.stages import try_again

_ID = re.compile(r"[0-9a-f]{16}")
_DELETED = "deleted"
_RECORD = Path(OUTPUT, STATE, "job.json")
_JOBS_AT_ONCE = 3
_UNREADABLE = "the browser could not read it; close any program that holds it, and send it again"


@dataclass
class _Run:
    progress: Progress = field(default_factory=lambda: Progress(done=0, total=0))
    error: str | None = None


class _Deleted(Exception):
    """The job was deleted while it ran."""


class Workspace:
    def __init__(self, agent: BiasAgent) -> None:
        self.agent = agent
        self.root = agent.home.resolve() / "jobs"
        self._runs: dict[str, _Run] = {}  # Those that are under way, or that failed since the server started.
        self._lock = threading.RLock()
        self._turns = threading.Semaphore(_JOBS_AT_ONCE)
        self._writing: dict[str, threading.Lock] = {}
        self._load = lru_cache(4)(self._load_job)
        for marker in self.root.glob(f"*/{_DELETED}"):
            _remove(marker.parent)

    def create(
        self, files: Sequence[UploadFile], language: str | None, ocr: bool = False, unreadable: Sequence[str] = ()
    ) -> JobSummary:
        """Store the files and start on them. `unreadable` names files that the sender could not open."""
        if ocr:
            formats.Ocr.require()
        folder = self.root / secrets.token_hex(8)
        try:
            (folder / INPUT).mkdir(parents=True)
            names, left_out = uploads.store(files, folder / INPUT)
            left_out += [uploads.problem(name, _UNREADABLE) for name in unreadable]
            if not (found := formats.discover([folder / INPUT])).files:
                skipped = [Problem(file="", message=f"{path}: {reason}") for path, reason in found.skipped]
                causes = [as_shown(problem, folder).message for problem in (*skipped, *left_out)]
                raise InputError(". ".join(causes) or f"{names[0]}: this is a temporary file, not a document")
            names.sort(key=str.casefold)
            entry = Upload(created=datetime.now(UTC), files=names, language=language, left_out=left_out, ocr=ocr)
            write_atomic(folder / ENTRY, entry.model_dump_json())
        except BaseException:
            _remove(folder)
            raise
        return self.summary(folder.name)

    def summaries(self) -> list[JobSummary]:
        """Newest first."""
        found = []
        for path in self.root.glob(f"*/{ENTRY}"):
            with suppress(HTTPException, FileNotFoundError):  # Deleted meanwhile.
                found.append(self.summary(path.parent.name))
        return sorted(found, key=lambda summary: summary.created, reverse=True)

    def summary(self, key: str) -> JobSummary:
        """A job that is neither finished nor running was cut short by a restart, and goes on from here."""
        with self._lock:
            folder = self._folder(key)
            try:
                entry = load(Upload, folder / ENTRY)
            except InputError as error:  # It stays in the list, so that it can be deleted.
                created = datetime.fromtimestamp((folder / ENTRY).stat().st_mtime, UTC)
                return JobSummary(id=key, created=created, state="failed", error=without_folders(error, folder))
            if key not in self._runs and not (folder / _RECORD).exists():
                self._start(key, entry)
            run = self._runs.get(key)
            if run and run.error and (folder / _RECORD).exists():  # Another server with this home finished it.
                run = None
        return JobSummary(
            id=key,
            created=entry.created,
            files=entry.files,
            folder=uploads.common_folder(entry.files),
            language=entry.language,
            ocr=entry.ocr,
            rebalance=entry.rebalance,
            state="ready" if not run else "failed" if run.error else "working",
            progress=run.progress if run else None,
            error=run.error if run else None,
        )

    @contextmanager
    def reading(self, key: str) -> Iterator[OpenJob]:
        """A finished job. Errors name its files as the user knows them."""
        summary, folder = self.summary(key), self.root / key
        if summary.state != "ready":
            raise HTTPException(409, summary.error or "the documents are still being checked; ask again shortly")
        try:
            yield self._load(key, (folder / _RECORD).stat().st_mtime_ns)
        except (InputError, OSError) as error:
            self._folder(key)  # A 404, if it was deleted meanwhile.
            if isinstance(error, OSError):
                raise
            raise InputError(without_folders(error, folder)) from error

    @contextmanager
    def writing(self, key: str) -> Iterator[OpenJob]:
        """The same, for one request at a time."""
        with self._turn_to_write(key), self.reading(key) as job:
            yield job

    def run_again(self, key: str, **options: bool) -> JobSummary:
        """Check the files again, with these fields of `Upload` changed. Decisions stay as long as their findings do."""
        if options.get("ocr"):
            formats.Ocr.require()
        with self._lock:
            if self.summary(key).state != "working":
                if options:
                    entry = load(Upload, self.root / key / ENTRY).model_copy(update=options)
                    write_atomic(self.root / key / ENTRY, entry.model_dump_json())
                (self.root / key / _RECORD).unlink(missing_ok=True)
                shutil.rmtree(self.root / key / FINAL, ignore_errors=True)
                self._runs.pop(key, None)
            return self.summary(key)

    def delete(self, key: str) -> None:
        """The job is gone at once. If it is running, its files go when the current document is done."""
        with self._turn_to_write(key), self._lock:
            folder = self._folder(key)
            replace(folder / ENTRY, folder / _DELETED)
            run = self._runs.pop(key, None)
            self._load.cache_clear()
        if not run or run.error or not run.progress.total:
            _remove(folder)

    def _turn_to_write(self, key: str) -> threading.Lock:
        return self._writing.setdefault(self._folder(key).name, threading.Lock())

    def _folder(self, key: str) -> Path:
        if not _ID.fullmatch(key) or not (self.root / key / ENTRY).is_file():
            raise HTTPException(404, "there is no such job; it may have been deleted")
        return self.root / key

    def _load_job(self, key: str, modified: int) -> OpenJob:
        return OpenJob(self.agent, self.root / key, load(Upload, self.root / key / ENTRY), modified)

    def _start(self, key: str, entry: Upload) -> None:
        # A daemon, so that Ctrl+C need not wait for a book: `rewrite` resumes where it was stopped.
        self._runs[key] = run = _Run()
        threading.Thread(target=self._work, args=(key, entry, run), name=f"job-{key}", daemon=True).start()

    def _work(self, key: str, entry: Upload, run: _Run) -> None:
        folder, failure = self.root / key, None

        def tell(progress: Progress) -> None:
            with self._lock:
                if key not in self._runs:
                    raise _Deleted
                run.progress = progress

        try:
            with self._turns, suppress(_Deleted):
                tell(Progress(done=0, total=len(entry.files)))
                if self.agent.mode != "rules":  # A person is waiting, so a cooldown must not answer for the model.
                    try_again(self.agent.stages)
                documents.rewrite(
                    folder / INPUT,
                    folder / OUTPUT,
                    agent=self.agent,
                    language=entry.language,
                    characters=folder / CHARACTERS if (folder / CHARACTERS).exists() else None,
                    ocr=entry.ocr,
                    rebalance=entry.rebalance,
                    progress=tell,
                )
        except (BiasAgentError, OSError) as error:
            failure = without_folders(error, folder)
        except Exception:
            logging.getLogger(__name__).exception("job %s failed", key)
            failure = "bias-agent failed on these documents; the window in which it runs shows the details"
        with self._lock:
            run.error, deleted = failure, key not in self._runs
            if not failure:
                self._runs.pop(key, None)
        if deleted:
            _remove(folder)


def _remove(folder: Path) -> None:
    """The marker goes last, so that a removal that is cut short is finished at the next start."""
    for part in folder.glob("*/"):
        shutil.rmtree(part, ignore_errors=True)
    if not any(part.is_dir() for part in folder.glob("*")):
        shutil.rmtree(folder, ignore_errors=True)
