"""The request to read scanned pages."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from bias_agent.formats.limits import Unreadable

HOW_TO_INSTALL = 'install the extra ocr: run pip install ".[ocr]" in the folder of bias-agent'


@dataclass(frozen=True)
class Ocr:
    """Read the pages of a PDF that have no text.

    Each page's result is kept in the folder `store`, so that none is read twice. `progress` is called with the file,
    the pages done and the pages to do; if it raises, the reading stops.
    """

    store: Path | None = None
    progress: Callable[[Path, int, int], None] | None = None

    @staticmethod
    def available() -> bool:
        return all(map(find_spec, ("rapidocr", "onnxruntime")))

    @classmethod
    def require(cls) -> None:
        """Raise an InputError that says how to get OCR, unless it is installed."""
        if not cls.available():
            raise Unreadable(f"OCR is not installed; {HOW_TO_INSTALL}")
