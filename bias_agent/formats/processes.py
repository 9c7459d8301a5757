"""Watch and end a program that we started. On Windows, Python and LibreOffice each do their work in a child."""

from contextlib import suppress

import psutil


def memory(process: psutil.Popen) -> int:
    """The bytes that it and its children hold."""
    with suppress(psutil.Error):
        return sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
    return 0


def end(process: psutil.Popen) -> None:
    with suppress(psutil.Error):
        for one in (*process.children(recursive=True), process):
            with suppress(psutil.Error):
                one.kill()
    process.wait()
