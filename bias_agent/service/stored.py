"""What the folder of one job holds."""

import os
from datetime import datetime
from pathlib import Path

from pydantic import Field

from bias_agent.documents.models import Problem, Stored

INPUT, OUTPUT, FINAL = "input", "output", "final"
ENTRY, CHARACTERS = "upload.json", "characters.csv"


class Upload(Stored):
    """What was asked for. It is written last, so a job without it does not exist."""

    created: datetime
    files: list[str]
    language: str | None
    left_out: list[Problem] = Field(default_factory=list)  # Files that never reached the input folder.
    ocr: bool = False
    rebalance: bool = False


def without_folders(message: object, folder: Path) -> str:
    """A message with the job's files named as the user named them."""
    text = str(message)
    for inner in (folder / INPUT, folder / OUTPUT, folder / FINAL, folder):
        text = text.replace(f"{inner}{os.sep}", "").replace(f"{inner}: ", "")
    return text.replace("\\", "/") if os.sep == "\\" else text


def as_shown(problem: Problem, folder: Path) -> Problem:
    message = without_folders(problem.message, folder)
    if message.endswith(": hidden"):
        message += ", since its name starts with a full stop; rename it to have it checked"
    return Problem(file=without_folders(problem.file, folder), message=message)
