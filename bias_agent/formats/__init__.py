"""Read documents and tables as people save them, and write them back with only the edited words changed."""

from bias_agent.formats.cells import safe_cell, safe_xlsx_cell
from bias_agent.formats.decoding import decode, read_text
from bias_agent.formats.discovery import Discovery, discover
from bias_agent.formats.document import Change, Document, Place
from bias_agent.formats.limits import UnsupportedFormat
from bias_agent.formats.marks import Mark, Markable
from bias_agent.formats.ocr import Ocr
from bias_agent.formats.registry import SUFFIXES, open_document
from bias_agent.formats.rows import Row, read_rows

__all__ = [
    "SUFFIXES",
    "Change",
    "Discovery",
    "Document",
    "Mark",
    "Markable",
    "Ocr",
    "Place",
    "Row",
    "UnsupportedFormat",
    "decode",
    "discover",
    "open_document",
    "read_rows",
    "read_text",
    "safe_cell",
    "safe_xlsx_cell",
]
