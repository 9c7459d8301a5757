"""Use the machine code that an install made from the engine's source, for as long as that source is unchanged.

Without it, the same modules run as Python and give the same results. `scripts/build_hook.py` makes it.
"""

import os
import sys
import zlib
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE = "_bias_agent_compiled"
SWITCH = "BIAS_AGENT_COMPILED"
# What the compiled modules are, or rely on the types of.
SOURCES = ("engine", "types", "text", "packs", "morphology", "rules", "detect", "rewrite")


def fingerprint(root: Path) -> int:
    """A checksum of the SOURCES in the package folder `root`."""
    checksum = 0
    for name in SOURCES:
        for path in sorted((root / name).glob("*.py")) or [root / f"{name}.py"]:
            checksum = zlib.crc32(path.read_bytes(), checksum)
    return checksum


@cache
def modules() -> dict[str, Path]:
    """The file of each module that runs compiled in this process."""
    if os.environ.get(SWITCH) == "0":
        return {}
    try:
        built = import_module(PACKAGE)
        if fingerprint(Path(__file__).parent) != built.FINGERPRINT:
            return {}
        import_module(f"{PACKAGE}.engine__mypyc")  # It fails if it was built for another Python.
    except (ImportError, OSError):
        return {}
    return {name: Path(built.__path__[0], name.replace(".", "/") + EXTENSION_SUFFIXES[0]) for name in built.MODULES}


class _Finder:
    def find_spec(self, name: str, _path: Sequence[str] | None, _target: object = None, /) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if package != __package__ or rest.partition(".")[0] not in SOURCES or name not in modules():
            return None
        path = str(modules()[name])
        return spec_from_file_location(name, path, loader=ExtensionFileLoader(name, path))


def install() -> None:
    sys.meta_path.insert(0, _Finder())
