"""Add counts up by measure, and say which way each leans."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bias_agent.book_audit.models import Count, Gender

MEASURES = {
    "people": "People",
    "mentions": "Mentions",
    "acts": "Acts",
    "speaks": "Speaks",
    "first": "Named first in a pair",
    "occupation": "Occupations",
    "domestic": "Housework and care",
    "academic": "Study and leadership",
    "physical": "Physical work",
    "activity": "Other activities",
    "trait": "Traits",
}
MINIMUM = 4  # With fewer counts, one more would change the reading.
TOO_FEW, EVEN, UNCLEAR = "too few to judge", "about even", "no clear lean"
_Found = list[tuple[str, Count]]  # Each with the name of its book.


@dataclass
class Tally:
    """A measure, or one of its `parts`, such as a single occupation."""

    name: str
    female: _Found = field(default_factory=list)
    male: _Found = field(default_factory=list)
    unknown: _Found = field(default_factory=list)
    parts: list["Tally"] = field(default_factory=list)

    @property
    def total(self) -> int:
        """Of known gender."""
        return len(self.female) + len(self.male)

    @property
    def share(self) -> float | None:
        """The female share."""
        return len(self.female) / self.total if self.total else None

    @property
    def reading(self) -> str:
        return reading(len(self.female), len(self.male), len(self.unknown))

    def of(self, gender: Gender) -> _Found:
        return self.female if gender == "female" else self.male if gender == "male" else self.unknown

    def people(self, gender: Gender) -> int:
        """How many different people, or groups, the counts rest on."""
        return len({(book, count.who) for book, count in self.of(gender)})


def is_even(female: int, male: int) -> bool:
    """A share of 40–60%, or as near a half as an odd total allows."""
    return abs(female - male) <= max(1, (female + male) / 5)


def reading(female: int, male: int, unknown: int = 0) -> str:
    """A book is counted whole, so there is no sampling error to allow for: only few counts, or many unknowns."""
    if female + male < MINIMUM:
        return TOO_FEW
    if unknown > female + male:
        return UNCLEAR
    if is_even(female, male):
        return EVEN
    return "leans female" if female > male else "leans male"


def tallies(books: Mapping[str, Iterable[Count]]) -> dict[str, Tally]:
    """Every measure, each with its parts, the largest first."""
    measures = {measure: Tally(title) for measure, title in MEASURES.items()}
    parts: dict[str, dict[str, Tally]] = defaultdict(dict)
    for book, counts in books.items():
        for count in counts:
            found = book, count
            measures[count.measure].of(count.gender).append(found)
            if count.item:
                if count.item not in parts[count.measure]:
                    parts[count.measure][count.item] = Tally(count.item)
                parts[count.measure][count.item].of(count.gender).append(found)
    for measure, items in parts.items():
        measures[measure].parts = sorted(items.values(), key=lambda part: (-part.total, part.name))
    return measures
