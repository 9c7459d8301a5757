"""The editor's list of characters: a corrected `cast.csv`, or any table of names and genders."""

from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bias_agent.book_audit.models import Listed
from bias_agent.errors import InputError
from bias_agent.formats import read_rows, read_text
from bias_agent.formats.cells import looks_like_formula

_SPELLINGS: dict[str, Listed | None] = {
    "female": "female", "f": "female", "male": "male", "m": "male", "other": "unknown", "unknown": "unknown",
    "none": "none", "not a person": "none", "": None,
}  # fmt: skip


class Character(NamedTuple):
    """`book` is empty for a name that means the same in every book. A gender of None is left to the text."""

    name: str
    gender: Listed | None
    book: str


def read_characters(path: Path) -> list[Character]:
    """Read a table with the columns `name`, `gender` and, if wanted, `book`."""
    characters: dict[tuple[str, str], Character] = {}
    for row in read_rows(path, expect=("name", "gender")):
        where = f"{path}: {row.place}"
        if row.error:
            raise InputError(f"{where}: {row.error}")
        cells = {str(key).strip().casefold(): _typed(value) for key, value in row.values.items()}
        if not cells.get("name") or "gender" not in cells:
            raise InputError(f"{where}: a character needs the columns name and gender")
        if (gender := " ".join(cells["gender"].casefold().split())) not in _SPELLINGS:
            raise InputError(f"{where}: unknown gender {cells['gender']!r}; write female, male, other, unknown or none")
        character = Character(" ".join(cells["name"].split()), _SPELLINGS[gender], cells.get("book", ""))
        if characters.setdefault((character.name.casefold(), character.book), character).gender != character.gender:
            raise InputError(f"{where}: {character.name} has two genders; add a column `book` to tell them apart")
    if not characters and not (path.suffix.lower() == ".csv" and "evidence" in read_text(path)):
        raise InputError(f"{path}: the character list is empty")  # Unlike the cast.csv of a book with no people.
    return list(characters.values())


def _typed(value: object) -> str:
    """A cell without the apostrophe that kept it from being read as a formula."""
    text = str(value or "").strip()
    return text[1:] if text.startswith("'") and looks_like_formula(text[1:]) else text


def names_book(character: Character, book: str) -> bool:
    path = PurePosixPath(book.casefold())
    return character.book.casefold().replace("\\", "/") in (str(path), path.name, path.stem)


def cast_of(characters: list[Character], book: str) -> dict[str, Listed]:
    """What the list says of the names in this book. The row that names the book most exactly holds."""
    rows = [c for c in characters if not c.book or names_book(c, book)]
    genders = {c.name.casefold(): c.gender for c in sorted(rows, key=lambda character: len(character.book))}
    return {name: gender for name, gender in genders.items() if gender}
