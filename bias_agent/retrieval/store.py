"""A team's validated examples: one plain file, which is the source of truth for every index."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from bias_agent.errors import InputError
from bias_agent.files import sweep, write_atomic
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.shipped import shipped_examples, shipped_languages
from bias_agent.settings import default_home, describe

FORMAT = "bias-agent-examples"
VERSION = 1
_LOCK_SECONDS = 120


class Added(NamedTuple):
    """How many examples were new, replaced an earlier verdict on their sentence, or were stored already."""

    new: int
    updated: int
    unchanged: int


class KnowledgeBase:
    """The shipped examples, and those that the user has stored under `home`."""

    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self.home = Path(home) if home else default_home()
        self.path = self.home / "knowledge_base" / "examples.jsonl"

    def has_user_examples(self) -> bool:
        """Whether anything has been stored. A file that cannot be examined counts, so that its fault is reported."""
        return self.revision() is not None

    def revision(self) -> tuple[int, ...] | None:
        """A value that changes whenever the stored examples do. None if there are none."""
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def validated(self) -> list[Example]:
        """The user's examples, oldest first."""
        return list(self.parse(self.read()).values())

    def read(self) -> bytes | None:
        """The file as it is, or None if there is none."""
        try:
            return self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise InputError(f"{self.path}: cannot read the validated examples: {error.strerror}") from error

    def parse(self, data: bytes | None) -> dict[str, Example]:
        """The examples in the file's bytes, by id."""
        if data is None:
            return {}
        lines = data.removeprefix(b"\xef\xbb\xbf").splitlines()
        self._check_header(lines[0] if lines else b"")
        parsed = (self._parse(line, number) for number, line in enumerate(lines[1:], 2) if line.strip())
        return {example.id: example for example in parsed}

    def appended(self, before: bytes | None, now: bytes | None) -> list[Example] | None:
        """The examples on the lines that the file has gained. None if it has changed in any other way."""
        if not (before and now and before.endswith(b"\n") and now.startswith(before)):
            return None
        try:
            return [self._parse(line, 0) for line in now[len(before) :].splitlines() if line.strip()]
        except InputError:  # Parsing the whole file will name the line.
            return None

    def examples(self, language: str | None = None) -> list[Example]:
        """Validated examples, then the shipped ones that none of them replaces."""
        return with_shipped(self.validated(), language)

    def add(self, examples: Iterable[Example]) -> Added:
        """Store examples. One with the same words as a stored one replaces it. Safe across processes."""
        incoming = {example.id: example for example in examples}
        for example in incoming.values():
            if not example.validated_by:
                raise InputError(f"the example {example.text!r} does not say who validated it")
        if not incoming:
            return Added(0, 0, 0)
        with self._locked():
            stored = {example.id: example for example in self.validated()}
            new = len(incoming.keys() - stored.keys())
            unchanged = sum(stored.get(key) == example for key, example in incoming.items())
            if unchanged < len(incoming):
                self._write((stored | incoming).values())
        return Added(new, len(incoming) - new - unchanged, unchanged)

    def remove(self, ids: Iterable[str]) -> None:
        """Withdraw stored examples. If an id is unknown, none is withdrawn."""
        unwanted = set(ids)
        with self._locked():
            stored = self.validated()
            if unknown := unwanted - {example.id for example in stored}:
                raise InputError(f"no validated example has the id {min(unknown)!r}; `kb list --validated` shows them")
            if kept := [example for example in stored if example.id not in unwanted]:
                self._write(kept)
            else:
                self.path.unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                sweep(self.path.parent)
                yield
        except Timeout as error:
            raise InputError(f"{self.path}: another process is still writing the examples; try again") from error
        except OSError as error:
            raise InputError(
                f"{self.path}: cannot store the examples: {error.strerror}; set BIAS_AGENT_HOME to a writable folder"
            ) from error

    def _write(self, examples: Iterable[Example]) -> None:
        header = json.dumps({"format": FORMAT, "version": VERSION})
        write_atomic(self.path, "\n".join([header, *(example.model_dump_json() for example in examples), ""]))

    def _check_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
        except ValueError:
            header = None
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise InputError(f"{self.path}: line 1: not a file of examples; move it away and use `kb import` on it")
        if header.get("version") != VERSION:
            raise InputError(
                f"{self.path}: line 1: version {header.get('version')!r} is unknown; "
                f"this release reads version {VERSION}, so upgrade bias-agent"
            )

    def _parse(self, line: bytes, number: int) -> Example:
        try:
            example = Example.model_validate_json(line)
        except ValidationError as error:
            raise InputError(f"{self.path}: line {number}: {describe(error)}; repair or delete that line") from error
        if not example.validated_by:
            raise InputError(f"{self.path}: line {number}: validated_by is empty; repair or delete that line")
        return example


def with_shipped(validated: list[Example], language: str | None = None) -> list[Example]:
    """`validated`, then the shipped examples of other sentences, in one language or in all."""
    own = [example for example in validated if language in (None, example.language)]
    taken = {example.id for example in own}
    codes = [language] if language else shipped_languages()
    return own + [example for code in codes for example in shipped_examples(code) if example.id not in taken]
