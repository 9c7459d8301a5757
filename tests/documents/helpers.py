"""A lesson with one finding of each kind, and ways to read and fill in what a job writes."""

import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from lxml import etree
from openpyxl import load_workbook

SAMPLES = Path(__file__).parents[2] / "samples"
FIREMAN, FIREFIGHTER = "A fireman must be ready at night.", "A firefighter must be ready at night."
ENGINEER, FIXED_ENGINEER = "The woman engineer checks the bridge.", "The engineer checks the bridge."
CLAIM = "Women cannot lead a country."
SPEECH = "“We need a man in every town,” said Kabelo."
ORDINARY = "The children walk to school every morning."
LESSON = "\n\n".join([FIREMAN, ENGINEER, CLAIM, SPEECH, ORDINARY]) + "\n"
REWRITTEN = LESSON.replace(FIREMAN, FIREFIGHTER).replace(ENGINEER, FIXED_ENGINEER)
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

needs_office = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")


def office(kind, paths, out):
    profile = f"-env:UserInstallation={(out / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", out, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=180)


def rows(sheet, tab="Review"):
    header, *values = load_workbook(sheet)[tab].values
    return [dict(zip(header, row, strict=True)) for row in values]


def fill(sheet, cells):
    """`cells` maps a sentence to its decision, or to {heading: value}."""
    book = load_workbook(sheet)
    header, *others = book["Review"].rows
    column = {cell.value: cell.column - 1 for cell in header}
    for sentence, values in cells.items():
        row = next(row for row in others if row[column["Sentence"]].value == sentence)
        for heading, value in ({"Decision": values} if isinstance(values, str) else values).items():
            row[column[heading]].value = value
    book.save(sheet)


def word_text(path, accept):
    """The paragraphs of a Word file after accepting, or rejecting, every tracked change."""
    with zipfile.ZipFile(path) as package:
        body = etree.fromstring(package.read("word/document.xml"))
    etree.strip_elements(body, _W + ("del" if accept else "ins"))
    return ["".join(paragraph.itertext(_W + "t", _W + "delText")) for paragraph in body.iter(_W + "p")]


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
