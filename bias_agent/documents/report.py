"""`report.html`: one page that needs no network and runs no script."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count
from pathlib import PurePath
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bias_agent import __version__
from bias_agent.book_audit import tallies
from bias_agent.book_audit.answers import plain_answers
from bias_agent.book_audit.recasting import REBALANCING
from bias_agent.documents import markup
from bias_agent.documents.balance import Balance, balance_after, balance_of
from bias_agent.documents.books import Book, measures_of
from bias_agent.documents.decisions import by_sentence, final_sentence, fixed_by, settle
from bias_agent.documents.models import Decision, Document, Finding, Problem
from bias_agent.documents.record import Record
from bias_agent.documents.rejections import undo_command
from bias_agent.engine import Engine
from bias_agent.text.diff import word_changes
from bias_agent.types import UNDETERMINED

_LISTED = 10  # Sentences shown for one row and gender. The rest are in mentions.csv.
_PARTS = 12  # Rows shown under a measure. The rest are in counts.csv.


class Outcome(NamedTuple):
    """A finding, with its sentence as it was and as it will read or is proposed. `after` is None if neither."""

    finding: Finding
    before: markup.Pieces
    after: markup.Pieces | None


class _Chapter(NamedTuple):
    """The report's part on one document."""

    book: Book
    document: Document
    measures: dict[str, tallies.Tally]
    outcomes: dict[str, list[Outcome]]
    balances: dict[str, Balance]


def templates() -> Environment:
    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True,
        lstrip_blocks=True,
    )  # fmt: skip
    pages.globals.update(
        markup=markup, tallies=tallies, version=__version__, today=date.today().isoformat(), new_id=count().__next__
    )
    return pages


def render_report(
    record: Record,
    findings: Sequence[Finding],
    decisions: Mapping[str, Decision],
    books: Sequence[Book],
    engine: Engine,
    on_page: bool = False,
) -> str:
    """`findings` are those that can be decided, the editor's own among them."""

    def languages(chosen: Sequence[Book]) -> str:
        sentences = sum((Counter(book.languages) for book in chosen), Counter[str]())
        return ", ".join(
            f"{'not identified' if code == UNDETERMINED else engine.packs.title(code)} {number:,}"
            for code, number in sentences.most_common()
        )

    by_file: dict[str, list[Finding]] = defaultdict(list)
    for finding in (*findings, *(finding for finding in record.findings if finding.level == "note")):
        by_file[finding.file].append(finding)
    named = {book.name: book for book in books}
    chapters = [
        _chapter(engine, named[d.name], d, by_file[d.name], decisions) for d in record.documents if d.name in named
    ]
    pages = templates()
    pages.globals.update(listed=_LISTED, parts=_PARTS, undo_command=undo_command, answers=plain_answers, books=named)
    return pages.get_template("report.html").render(
        record=record,
        chapters=chapters,
        totals=sum((Counter({kind: len(found) for kind, found in c.outcomes.items()}) for c in chapters), Counter()),
        overall=chapters[0].measures if len(chapters) == 1 else measures_of(books),
        balances=_added([chapter.balances for chapter in chapters]),
        unjudged=sum(len(document.unjudged) for document in record.documents),
        failed=[without_path(problem, record) for problem in record.failed],
        skipped=[without_path(problem, record) for problem in record.skipped],
        languages=languages,
        on_page=on_page,
        packs=engine.packs.signature(),
    )


def without_path(problem: Problem, record: Record) -> str:
    """The message, naming the file only as far as the job does: a report is passed on to other people."""
    path, _, cause = problem.message.partition(": ")
    if not (cause and PurePath(path).name == PurePath(problem.file).name):
        return problem.message
    if path != problem.file:
        return f"{problem.file}: {cause}"
    roots = [PurePath(d.path).parents[len(PurePath(d.name).parts) - 1] for d in record.documents]
    root = next((root for root in roots if PurePath(path).is_relative_to(root)), PurePath(path).parent)
    return f"{PurePath(path).relative_to(root).as_posix() if PurePath(path).is_absolute() else path}: {cause}"


def _chapter(
    engine: Engine, book: Book, document: Document, findings: list[Finding], decisions: Mapping[str, Decision]
) -> _Chapter:
    outcomes = _outcomes(findings, decisions, document.writable)
    after = balance_after(engine, book, findings, decisions) if document.writable else balance_of([book])
    hoped = {outcome.finding.id: Decision(action="accept") for outcome in outcomes.get("recast", [])}
    recast = balance_after(engine, book, findings, {**hoped, **decisions}) if hoped else after
    balances = {"Original": balance_of([book]), "After the changes": after, "With every recasting": recast}
    return _Chapter(book, document, measures_of([book]), outcomes, balances)


def _outcomes(findings: list[Finding], decisions: Mapping[str, Decision], writable: bool) -> dict[str, list[Outcome]]:
    """The findings as `rewritten`, `rejected`, `recast` (proposed), or what is left by its level."""
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    for group in by_sentence(findings):
        steps = settle(group, decisions) if writable else {}
        fixed = fixed_by(group, decisions, steps) if writable else []
        for f in group:
            if f.id in decisions and decisions[f.id].action == "reject":
                outcomes["rejected"].append(Outcome(f, markup.flagged(f), None))
            elif f in fixed:
                outcomes["rewritten"].append(Outcome(f, *_marked(f, final_sentence(f, steps))))
            else:
                shown = _marked(f, f.proposed) if f.proposed else (markup.flagged(f), None)
                outcomes["recast" if f.rule_triggered == REBALANCING else f.level].append(Outcome(f, *shown))
    if notes := [Outcome(f, markup.flagged(f), None) for f in findings if f.level == "note"]:
        outcomes["note"] = notes
    return dict(outcomes)


def _marked(finding: Finding, new: str) -> tuple[markup.Pieces, markup.Pieces]:
    """The sentence before and after, with the words that differ marked."""
    old, before, after, done = finding.sentence, [], [], 0
    for start, end, words in word_changes(old, new):
        before += [(old[done:start], False), (old[start:end], True)]
        after += [(old[done:start], False), (words, True)]
        done = end
    rest = old[done:], False
    return markup.as_read(finding.file, [*before, rest]), markup.as_read(finding.file, [*after, rest])


def _added(books: list[dict[str, Balance]]) -> dict[str, Balance]:
    return {title: sum((book[title] for book in books), Balance()) for title in (books[0] if books else ())}
