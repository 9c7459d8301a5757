"""What the audit learns from one text. Offsets count in that text."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel

Gender = Literal["female", "male", "unknown"]
Listed = Gender | Literal["none"]  # What an editor may say of a name. `none`: it is not a person's.
Listing = Mapping[str, Listed]  # By the name, case-folded.
GENDERS: tuple[Gender, Gender] = ("female", "male")


class Count(NamedTuple):
    """`start` and `end` hold the words that were counted, and `sentence` is where their sentence starts."""

    measure: str
    item: str
    gender: Gender
    who: str
    start: int
    end: int
    sentence: int


class Character(NamedTuple):
    """A member of the cast. The offsets hold the evidence of their gender, or else their first mention."""

    name: str
    gender: Listed
    also: list[str]
    mentions: int
    corrected: bool
    start: int
    end: int
    sentence: int


class Census(BaseModel):
    """`sentences` gives the end and the language of each sentence in which something was counted, by its start."""

    cast: list[Character] = []
    counts: list[Count] = []
    sentences: dict[int, tuple[int, str]] = {}
