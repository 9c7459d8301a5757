"""Which class opens which file. A format's module and library are imported on first use."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path, PurePosixPath

from bias_agent.formats.document import Document
from bias_agent.formats.limits import UnsupportedFormat, naming, read_bytes, too_long
from bias_agent.formats.ocr import Ocr
from bias_agent.formats.office import find_libreoffice
from bias_agent.settings import MAX_TEXT_LENGTH

_CONVERTED = (".doc", ".rtf", ".odt")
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
        "pdf.document.PdfDocument": ".pdf",
        "slides.document.SlidesDocument": ".pptx",
        "converted.ConvertedDocument": " ".join(_CONVERTED),
    }.items()
    for suffix in suffixes.split()
}
SUFFIXES = frozenset(_READERS)
_SAVE_AS = {
    **dict.fromkeys((".docm", ".dotx", ".pages"), "DOCX"),
    **dict.fromkeys((".xls", ".xlsm", ".xlsb", ".ods", ".numbers"), "XLSX"),
    **dict.fromkeys((".ppt", ".pps", ".ppsx", ".pptm", ".odp"), "PPTX"),
}


def why_unsupported(path: Path) -> str | None:
    """The reason to skip a file of this name, if there is one."""
    suffix = path.suffix.lower()
    if suffix in _CONVERTED and not find_libreoffice():
        return f"{suffix} files are read through LibreOffice; install it from libreoffice.org, or save it as DOCX"
    if suffix in _READERS:
        return None
    if not suffix:
        return "the name has no extension; add .txt if it is text"
    return f"{suffix} files are not read" + (f"; save it as {_SAVE_AS[suffix]}" if suffix in _SAVE_AS else "")


def copy_names(names: Iterable[str]) -> dict[str, str]:
    """The name of each file's copy. That of `a.doc` is `a.docx`, or `a.doc.docx` if another file could claim that."""
    wanted = {name: _converted_name(name) for name in names}
    folders = {str(folder).casefold() for name in wanted for folder in PurePosixPath(name).parents}
    claims = Counter([*map(str.casefold, wanted.values()), *folders])
    for name, copy in wanted.items():
        if copy != name and claims[copy.casefold()] > 1:
            spares = (f"{name}{f' ({number})' if number > 1 else ''}.docx" for number in count(1))
            wanted[name] = next(spare for spare in spares if not claims[spare.casefold()])
            claims[wanted[name].casefold()] += 1
    return wanted


def _converted_name(name: str) -> str:
    path = PurePosixPath(name)
    return str(path.with_suffix(".docx")) if path.suffix.lower() in _CONVERTED else name


def open_document(path: str | os.PathLike[str], columns: Sequence[str] = (), ocr: Ocr | None = None) -> Document:
    """Open a file by its extension. `columns` chooses columns of a CSV or XLSX file, and `ocr` reads a PDF's scans."""
    path = Path(path)
    with naming(path):
        if reason := why_unsupported(path):
            path.stat()
            raise UnsupportedFormat(f"{path}: {reason}")
        module, _, name = _READERS[path.suffix.lower()].rpartition(".")
        reader = getattr(import_module(f"bias_agent.formats.{module}"), name)
        reader = partial(reader, ocr=ocr) if path.suffix.lower() == ".pdf" else reader
        document: Document = reader(path, read_bytes(path), [columns] if isinstance(columns, str) else columns)
        if len(document.text) > MAX_TEXT_LENGTH:
            raise too_long()
    return document
