"""`report.html`: one page that needs no network and runs no script."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from jinja2 import Environment, PackageLoader, StrictUndefined

from bias_agent import __version__
from bias_agent.documents import counts, markup
from bias_agent.documents.counts import Book
from bias_agent.documents.job import Record
from bias_agent.documents.rejections import undo_command
from bias_agent.engine import Engine
from bias_agent.types import UNDETERMINED

_LISTED = 50  # Sentences shown for one count. The rest are in mentions.csv.


def render_report(record: Record, books: Sequence[Book], engine: Engine, characters: int) -> str:
    def languages(chosen: Sequence[Book]) -> str:
        sentences = sum((Counter(book.document.languages) for book in chosen), Counter[str]())
        return ", ".join(
            f"{'not identified' if code == UNDETERMINED else engine.packs.title(code)} {number:,}"
            for code, number in sentences.most_common()
        )

    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True,
        lstrip_blocks=True,
    )  # fmt: skip
    pages.globals.update(markup=markup, listed=_LISTED, minimum=counts.MINIMUM, undo_command=undo_command)
    return pages.get_template("report.html").render(
        record=record,
        totals=record.totals(),
        books=[(book, counts.tallies([book])) for book in books],
        overall=counts.tallies(books),
        languages=languages,
        everything=books,
        characters=characters,
        packs=engine.packs.signature(),
        version=__version__,
        today=date.today().isoformat(),
    )
