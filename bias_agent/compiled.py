"""Whether the engine runs as machine code, which a wheel may hold beside the source of each module."""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path

SWITCH = "BIAS_AGENT_COMPILED"


def in_use() -> bool:
    spec = find_spec("bias_agent.engine")
    return spec is not None and (spec.origin or "").endswith(tuple(EXTENSION_SUFFIXES))


def obey_switch() -> None:
    """With the switch at 0, let Python's own finder see only source files in this package. Call it first of all."""
    if os.environ.get(SWITCH) == "0":
        for marker in Path(__file__).parent.rglob("__init__.py"):
            folder = str(marker.parent)
            sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
