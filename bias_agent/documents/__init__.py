"""Rewrite a folder of documents, record an editor's decisions, and audit the books."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bias_agent.documents.editions import compare as compare
    from bias_agent.documents.final import Applied as Applied
    from bias_agent.documents.final import apply as apply
    from bias_agent.documents.job import Job as Job
    from bias_agent.documents.models import Decision as Decision
    from bias_agent.documents.models import Finding as Finding
    from bias_agent.documents.models import Progress as Progress
    from bias_agent.documents.rejections import Rejections as Rejections
    from bias_agent.documents.rejections import honour_rejections as honour_rejections
    from bias_agent.documents.run import rewrite as rewrite

# Resolved on first use, so that `check` can honour rejections without loading the spreadsheet and page libraries.
_EXPORTS = {
    "compare": "editions",
    "Applied": "final",
    "apply": "final",
    "Job": "job",
    "Decision": "models",
    "Finding": "models",
    "Progress": "models",
    "Rejections": "rejections",
    "honour_rejections": "rejections",
    "rewrite": "run",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)
