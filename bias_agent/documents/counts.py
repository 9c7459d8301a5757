"""The audit's counts, what may be read into them, and their CSV files."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from bias_agent import formats
from bias_agent.documents.attributes import AttributeCheck
from bias_agent.documents.markup import Pieces, as_read, joined
from bias_agent.documents.mentions import Mention
from bias_agent.documents.models import VERSION, Document, Finding

MEASURES = {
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
MINIMUM = 30  # Fewer counts than this get no reading.
TOO_FEW = "too few to judge"
ALL_BOOKS = "(all)"
_Z = 1.96


class Evidence(NamedTuple):
    """A count, with its place and its sentence."""

    mention: Mention
    file: str
    place: str
    sentence: Pieces


class Book(NamedTuple):
    """Everything that a run learned about one document."""

    document: Document
    findings: list[Finding]
    rejected_earlier: list[Finding]
    evidence: list[Evidence]
    attributes: list[AttributeCheck]


@dataclass
class Tally:
    """A measure, or one of its `parts`, such as a single occupation."""

    name: str
    female: list[Evidence] = field(default_factory=list)
    male: list[Evidence] = field(default_factory=list)
    parts: list["Tally"] = field(default_factory=list)

    @property
    def total(self) -> int:
        return len(self.female) + len(self.male)

    @property
    def share(self) -> float | None:
        """The female share."""
        return len(self.female) / self.total if self.total else None

    @property
    def reading(self) -> str:
        return reading(len(self.female), len(self.male))


def reading(female: int, male: int) -> str:
    """A lean needs a share outside 40–60%, and a 95% Wilson interval that leaves out a half."""
    total = female + male
    if total < MINIMUM:
        return TOO_FEW
    if 2 * total <= 5 * female <= 3 * total:
        return "about even"
    if abs(female - male) <= _Z * sqrt(total):  # The score test, which the Wilson interval inverts.
        return "no clear lean"
    return "leans female" if female > male else "leans male"


def gather_evidence(name: str, document: formats.Document, mentions: Iterable[Mention]) -> list[Evidence]:
    evidence = []
    for m in mentions:
        cuts = ((m.sentence_start, m.start, False), (m.start, m.end, True), (m.end, m.sentence_end, False))
        sentence = as_read(name, [(document.text[start:end], marked) for start, end, marked in cuts])
        evidence.append(Evidence(m, name, document.locate(m.start).label, sentence))
    return evidence


def tallies(books: Iterable[Book]) -> dict[str, Tally]:
    """Every measure, each with its parts, the largest first."""
    measures = {measure: Tally(title) for measure, title in MEASURES.items()}
    parts: dict[str, dict[str, Tally]] = defaultdict(dict)
    for evidence in (evidence for book in books for evidence in book.evidence):
        measure, item, gender = evidence.mention[:3]
        for tally in (measures[measure], *([parts[measure].setdefault(item, Tally(item))] if item else [])):
            (tally.female if gender == "female" else tally.male).append(evidence)
    for measure, found in parts.items():
        measures[measure].parts = sorted(found.values(), key=lambda part: (-part.total, part.name))
    return measures


def counts_csv(books: Sequence[Book]) -> bytes:
    def rows() -> Iterator[Sequence[object]]:
        for name, chosen in ((ALL_BOOKS, books), *((book.document.name, [book]) for book in books)):
            for measure, whole in tallies(chosen).items():
                for item, tally in (("", whole), *((part.name, part) for part in whole.parts)):
                    share = "" if tally.share is None else round(tally.share, 3)
                    yield name, measure, item, len(tally.female), len(tally.male), share, tally.reading

    return _csv(("file", "measure", "item", "female", "male", "female_share", "reading"), rows())


def mentions_csv(books: Sequence[Book]) -> bytes:
    rows = (
        (e.file, e.place, e.mention.language, *e.mention[:3], e.sentence[1][0], joined(e.sentence))
        for book in books
        for e in book.evidence
    )
    return _csv(("file", "place", "language", "measure", "item", "gender", "words", "sentence"), rows)


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*header, "version"])
    writer.writerows([*map(formats.safe_cell, row), VERSION] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.
