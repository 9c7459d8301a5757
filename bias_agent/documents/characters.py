"""The user's list of characters: the only way in which a name gets a gender."""

from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from bias_agent.errors import InputError
from bias_agent.formats import read_rows

Gender = Literal["female", "male"]
GENDERS: tuple[Gender, Gender] = ("female", "male")
_SPELLINGS: dict[str, Gender | None] = {
    "female": "female", "f": "female", "male": "male", "m": "male", "other": None, "unknown": None, "": None,
}  # fmt: skip


class Character(NamedTuple):
    """`book` is empty for a name that means the same in every book."""

    name: str
    gender: Gender | None
    book: str


def read_characters(path: Path) -> list[Character]:
    """Read a table with the columns `name`, `gender` and, if wanted, `book`."""
    characters: dict[tuple[str, str], Character] = {}
    for row in read_rows(path, expect=("name", "gender")):
        where = f"{path}: {row.place}"
        if row.error:
            raise InputError(f"{where}: {row.error}")
        cells = {str(key).strip().casefold(): " ".join(str(value or "").split()) for key, value in row.values.items()}
        if not cells.get("name") or "gender" not in cells:
            raise InputError(f"{where}: a character needs the columns name and gender")
        if cells["gender"].casefold() not in _SPELLINGS:
            raise InputError(f"{where}: unknown gender {cells['gender']!r}; write female, male, other or unknown")
        character = Character(cells["name"], _SPELLINGS[cells["gender"].casefold()], cells.get("book", ""))
        if characters.setdefault((character.name.casefold(), character.book), character).gender != character.gender:
            raise InputError(f"{where}: {character.name} has two genders; add a column `book` to tell them apart")
    if not characters:
        raise InputError(f"{path}: the character list is empty")
    return list(characters.values())


def names_book(character: Character, book: str) -> bool:
    path = PurePosixPath(book.casefold())
    return character.book.casefold().replace("\\", "/") in (str(path), path.name, path.stem)


def cast_of(characters: list[Character], book: str) -> dict[str, Gender]:
    """The names that have a gender in this book. A row for the book outranks a general one."""
    rows = [c for c in characters if not c.book] + [c for c in characters if c.book and names_book(c, book)]
    genders = {character.name.casefold(): character.gender for character in rows}
    return {name: gender for name, gender in genders.items() if gender}
