"""Which class opens which file. A format's module and library are imported on first use."""

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bias_agent.formats.document import Document
from bias_agent.formats.limits import UnsupportedFormat, naming, read_bytes, too_long
from bias_agent.settings import MAX_TEXT_LENGTH

_READERS = {
    suffix: reader
    for reader, suffixes in {
        "plain.PlainDocument": ".txt .text .md .markdown",
        "word.document.WordDocument": ".docx",
        "workbook.WorkbookDocument": ".xlsx",
        "delimited.DelimitedDocument": ".csv .tsv",
        "webpage.HtmlDocument": ".html .htm .xhtml",
        "epub.EpubDocument": ".epub",
        "json_text.JsonDocument": ".json",
        "json_text.JsonLinesDocument": ".jsonl .ndjson",
        "pdf.PdfDocument": ".pdf",
    }.items()
    for suffix in suffixes.split()
}
SUFFIXES = frozenset(_READERS)
_SAVE_AS = {
    **dict.fromkeys((".doc", ".docm", ".dotx", ".odt", ".rtf", ".pages"), "DOCX"),
    **dict.fromkeys((".xls", ".xlsm", ".xlsb", ".ods", ".numbers"), "XLSX"),
    **dict.fromkeys((".ppt", ".pptx", ".odp"), "PDF"),
}


def why_unsupported(path: Path) -> str | None:
    """The reason to skip a file of this name, if there is one."""
    suffix = path.suffix.lower()
    if suffix in _READERS:
        return None
    if not suffix:
        return "the name has no extension; add .txt if it is text"
    return f"{suffix} files are not read" + (f"; save it as {_SAVE_AS[suffix]}" if suffix in _SAVE_AS else "")


def open_document(path: str | os.PathLike[str], columns: Sequence[str] = ()) -> Document:
    """Open a file by its extension. `columns` chooses the columns of a CSV or XLSX file; other formats ignore it."""
    path = Path(path)
    with naming(path):
        if reason := why_unsupported(path):
            path.stat()
            raise UnsupportedFormat(f"{path}: {reason}")
        module, _, name = _READERS[path.suffix.lower()].rpartition(".")
        reader = getattr(import_module(f"bias_agent.formats.{module}"), name)
        document: Document = reader(path, read_bytes(path), [columns] if isinstance(columns, str) else columns)
        if len(document.text) > MAX_TEXT_LENGTH:
            raise too_long()
    return document
