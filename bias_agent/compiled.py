"""Whether the engine runs as machine code."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec


def modules() -> bool:
    spec = find_spec("bias_agent.engine")
    return spec is not None and (spec.origin or "").endswith(tuple(EXTENSION_SUFFIXES))
