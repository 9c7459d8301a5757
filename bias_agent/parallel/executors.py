"""The executors behind `--workers` and `--scheduler`."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from bias_agent.collector import collect_rarely
from bias_agent.errors import ConfigError
from bias_agent.parallel.recipe import WorkerError


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Worker processes that leave Ctrl-C to this process, and end when it does. Call it from the main thread."""
    # Spawned on every system: forking a process that has Chroma's or Rich's threads can hang.
    try:
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_start_worker)
    except ValueError as error:
        raise ConfigError(f"cannot start {workers} workers: {error}") from error
    try:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # Inherited, so it holds while they start.
        try:
            for _ in range(workers):
                pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def dask_executor(address: str, notify: Callable[[str], None]) -> Iterator[Executor]:
    """An executor on the Dask scheduler at `address`. Dask runs a dead worker's tasks again elsewhere."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm import resolve_address
    except ImportError as error:
        raise ConfigError("--scheduler needs Dask: install bias-agent with its `dask` extra") from error
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # They log tracebacks for what we report in one line.
    try:
        resolve_address(address)  # A client that is given a malformed address hangs when it is closed.
        client = Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise WorkerError(f"{address}: cannot reach a Dask scheduler: {' '.join(str(error).split())}") from error
    with client:
        executor = client.get_executor(pure=False)
        if threads := sum(client.nthreads().values()):
            executor._max_workers = threads  # As the standard pools have it; it sets how many chunks are in flight.
        else:
            notify(f"{address} has no workers yet; waiting for one")
        try:
            yield executor
        except KilledWorker as error:
            raise WorkerError(f"{address}: the same rows stopped several workers; they may lack memory") from error
        except ClosedClientError as error:
            raise WorkerError(f"{address}: lost the connection to the Dask scheduler") from error
