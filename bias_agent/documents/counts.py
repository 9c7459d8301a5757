"""The audit's CSV files."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from bias_agent import formats
from bias_agent.documents.books import Book, CastRow, measures_of
from bias_agent.documents.markup import as_read, joined
from bias_agent.documents.models import VERSION

ALL_BOOKS = "(all)"
_Rows = Iterator[Sequence[object]]


def counts_csv(books: Sequence[Book]) -> bytes:
    def rows() -> _Rows:
        for name, chosen in ((ALL_BOOKS, books), *((book.name, [book]) for book in books)):
            for measure, whole in measures_of(chosen).items():
                for item, tally in (("", whole), *((part.name, part) for part in whole.parts)):
                    share = "" if tally.share is None else round(tally.share, 3)
                    known = len(tally.female), len(tally.male)
                    yield name, measure, item, *known, share, tally.reading, VERSION, len(tally.unknown)

    # Newer columns stand after `version`, for programs that read by position.
    header = "file", "measure", "item", "female", "male", "female_share", "reading", "version", "unknown"
    return csv_file(header, rows())


def mentions_csv(books: Sequence[Book]) -> bytes:
    def rows(book: Book) -> _Rows:
        read = {start: joined(as_read(book.name, [(text, False)])) for start, (_, text) in book.sentences.items()}
        for c in book.census.counts:
            if c.gender != "unknown":
                place, text = book.sentences[c.sentence]
                words = " ".join(text[c.start - c.sentence : c.end - c.sentence].split())
                words = words if words in read[c.sentence] else book.pieces(c)[1][0]  # It holds markup.
                yield book.name, place, book.language(c), *c[:3], words, read[c.sentence], VERSION, c.who

    header = "file", "place", "language", "measure", "item", "gender", "words", "sentence", "version", "who"
    return csv_file(header, (row for book in books for row in rows(book)))


def cast_csv(books: Sequence[Book]) -> bytes:
    header = [name for name in CastRow.model_fields if name != "corrected"]
    rows = ([*(getattr(row, name) for name in header), VERSION] for book in books for row in book.cast())
    return csv_file([*header, "version"], rows)


def csv_file(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(map(formats.safe_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.
