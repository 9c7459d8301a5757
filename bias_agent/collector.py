"""Keep Python's garbage collector from searching data that is never garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
