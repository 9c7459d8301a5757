"""One PDF, open in a process of its own, within limits of time and memory."""

import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

from bias_agent.formats import limits, processes
from bias_agent.formats.limits import Unreadable

_CAUSES = {
    "encrypted": "the file is encrypted; save a copy without the password",
    "damaged": "not a readable PDF file: it is damaged, cut short, or another kind of file",
}


class Damaged(Unreadable):
    """PDFium refused a request, and can take more."""


class Session:
    """`ask` calls a method of `worker.Worker`."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._spent = 0.0

    def __enter__(self) -> Self:
        if not self._data:
            raise Unreadable("the file is empty")
        command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
        self._process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._line = ThreadPoolExecutor(1)  # A pipe has no timeout on Windows, so a thread waits on it.
        try:
            self.pages: int = self.ask("open", self._data)
            if self.pages > limits.MAX_PAGES:
                raise Unreadable(f"the file has more than the limit of {limits.MAX_PAGES:,} pages; split it")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        processes.end(self._process)
        self._line.shutdown()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                pipe.close()

    def ask(self, request: str, *arguments: object) -> Any:
        subject = f"page {arguments[0] + 1}" if arguments and isinstance(arguments[0], int) else "the file"
        started, answer = time.monotonic(), self._line.submit(self._exchange, request, arguments)
        while not wait([answer], 0.25).done:
            if time.monotonic() - started > limits.MAX_PAGE_SECONDS:
                raise Unreadable(f"{subject} takes more than the limit of {limits.MAX_PAGE_SECONDS} seconds to read")
            if processes.memory(self._process) > limits.MAX_PDF_MEMORY:
                raise Unreadable(f"{subject} needs more than the limit of {limits.MAX_PDF_MEMORY // limits.MB:,} MB")
        self._spent += 0 if request == "draw" else time.monotonic() - started  # OCR shows progress, and may be long.
        if self._spent > limits.MAX_PDF_SECONDS:
            raise Unreadable(f"the file takes more than the limit of {limits.MAX_PDF_SECONDS} seconds; split it")
        try:
            value, cause = answer.result()
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise Unreadable(f"not a readable PDF file: {subject} stopped the PDF reader") from error
        if cause:
            raise Damaged(_CAUSES[cause])
        return value

    def _exchange(self, request: str, arguments: tuple[object, ...]) -> Any:
        pickle.dump((request, arguments), self._process.stdin)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)
