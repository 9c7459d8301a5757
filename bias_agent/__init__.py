"""Find and rewrite gender bias in Setswana, isiZulu, isiXhosa, Ndebele and English teaching material."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bias_agent import compiled

if TYPE_CHECKING:
    from bias_agent.agent import BiasAgent as BiasAgent
    from bias_agent.errors import BiasAgentError as BiasAgentError
    from bias_agent.settings import Config as Config
    from bias_agent.types import AnalysisResult as AnalysisResult
    from bias_agent.types import Edit as Edit
    from bias_agent.types import Explanation as Explanation
    from bias_agent.types import Suggestion as Suggestion

__version__ = "0.1.0"

compiled.obey_switch()

# Resolved on first use, so that `bias-agent --help` does not pay for pydantic.
_EXPORTS = {
    "AnalysisResult": "types",
    "BiasAgent": "agent",
    "BiasAgentError": "errors",
    "Config": "settings",
    "Edit": "types",
    "Explanation": "types",
    "Suggestion": "types",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)
