"""Keep Python's garbage collector from searching data that is never garbage."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_rarely() -> None:
    """For a process that is ours alone. Most of its objects stay, or are freed without the collector."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Or Python searches every pack for garbage as it exits.


@contextmanager
def long_lived() -> Iterator[None]:
    """For a block that makes many objects which all stay. They go straight to the oldest generation."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
        if not gc.get_freeze_count():  # What the program froze itself must stay frozen.
            gc.freeze()
            gc.unfreeze()
    finally:
        if was_enabled:
            gc.enable()
