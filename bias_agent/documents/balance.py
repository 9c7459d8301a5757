"""The balance of a book once decisions are applied, found by counting again only the sentences that change."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from bias_agent.book_audit.census import take_census
from bias_agent.book_audit.models import Listed, Listing
from bias_agent.book_audit.recasting import REBALANCING
from bias_agent.book_audit.vocabulary import vocabulary_of
from bias_agent.detect.splitting import sentences_of
from bias_agent.documents.books import Book
from bias_agent.documents.decisions import by_sentence, settle, spliced
from bias_agent.documents.models import Decision, Finding
from bias_agent.engine import Engine
from bias_agent.types import UNDETERMINED

Balance = Counter[tuple[str, str]]  # By measure and gender.
_ONCE_A_PERSON = ("people", "occupation")


def balance_of(books: Iterable[Book]) -> Balance:
    return Counter((count.measure, count.gender) for book in books for count in book.census.counts)


def balance_after(
    engine: Engine, book: Book, findings: Sequence[Finding], decisions: Mapping[str, Decision]
) -> Balance:
    """`findings` are the book's own."""
    changed: dict[str, list[tuple[str, str]]] = defaultdict(list)
    touched: set[int] = set()
    for group in by_sentence(findings):
        if group[0].language != UNDETERMINED and (steps := settle(group, decisions)):
            start, old = _stretch(group)
            changed[group[0].language].append((old, spliced(old, start, steps)))
            touched.update(range(start, start + len(old)))
    balance = balance_of([book])
    staying = {count.who for count in book.census.counts if count.sentence not in touched} if changed else set()
    for language, pairs in changed.items():
        listing = _known_genders(engine, book, language, any(f.rule_triggered == REBALANCING for f in findings))
        balance.subtract(_count(engine, [old for old, _ in pairs], language, listing, staying))
        balance.update(_count(engine, [new for _, new in pairs], language, listing, staying))
    return +balance


def _known_genders(engine: Engine, book: Book, language: str, is_recast: bool) -> Listing:
    """What the changed sentences cannot show by themselves: the genders of names, and the editor's corrections."""
    names = vocabulary_of(engine.packs, language).names if is_recast else {}
    listing: dict[str, Listed] = {name.casefold(): gender for gender, row in names.items() for name in row}
    for one in book.census.cast:
        if one.gender == "unknown":
            listing.pop(one.name.casefold(), None)
        elif one.corrected or not one.name.islower():
            listing[one.name.casefold()] = one.gender
    return listing


def _stretch(group: Sequence[Finding]) -> tuple[int, str]:
    """The start and the text of the overlapping sentences of a group."""
    start, text = group[0].sentence_start, ""
    for finding in group:
        text += finding.sentence[start + len(text) - finding.sentence_start :]
    return start, text


def _count(engine: Engine, passages: list[str], language: str, listing: Listing, staying: set[str]) -> Balance:
    """Someone who is also in the unchanged text stays in the cast, whatever these passages say."""
    sentences = sentences_of("\n\n".join(passages), language, engine.packs)
    counts = take_census(engine, sentences, listing).counts
    return Counter((c.measure, c.gender) for c in counts if not (c.measure in _ONCE_A_PERSON and c.who in staying))
