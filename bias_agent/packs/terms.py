"""Term lists, and the whole-word matcher that scoring and auditing share."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from bias_agent.errors import ConfigError, PackError
from bias_agent.packs.tables import Model, read_table, read_yaml
from bias_agent.text.tokens import WORD, normalise, tokenize

TERMS_LANGUAGE = "en"
_VERSION = "1"
_OPTIONAL = ("forms", "dimension", "weight", "needs", "source", "status", "version")
_OFF = "off"
_PART = re.compile(r"[^-\u2010\u2011]+")
_POSSESSIVE = re.compile(r"['’ʼ][sS]$")

_Loaded = TypeVar("_Loaded")
Pattern = tuple[frozenset[str], ...]  # The words that may stand in each position.


class Piece(NamedTuple):
    """A word, one part of a hyphenated word, or a punctuation mark, in normal form."""

    norm: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Term:
    """One row of a term list. `needs` names a group that must stand nearby for the term to count."""

    name: str
    group: str
    dimensions: tuple[str, ...] = ()
    weight: float = 0.0
    needs: str = ""


class Match(NamedTuple):
    """A term at `pieces[first:stop]`, which is `text[start:end]`."""

    term: Term
    first: int
    stop: int
    start: int
    end: int


def split_pieces(text: str, offset: int = 0) -> list[Piece]:
    """Cut text for matching. A hyphen parts words as a space does, and *'s* stands by itself."""
    pieces = []
    for token in tokenize(text):
        base = offset + token.start
        owner = _POSSESSIVE.sub("", token.text)
        spans = [part.span() for part in _PART.finditer(owner)] or [(0, len(owner))]
        if owner != token.text:
            spans.append((len(owner), len(token.text)))
        pieces += [Piece(normalise(token.text[start:end]), base + start, base + end) for start, end in spans]
    return pieces


class TermList:
    """Finds terms as whole words. Where two overlap, the longer wins."""

    def __init__(self, entries: Iterable[tuple[Term, Sequence[Pattern]]]) -> None:
        self.terms: list[Term] = []
        self._by_first_word: defaultdict[str, list[tuple[Pattern, Term]]] = defaultdict(list)
        for term, patterns in entries:
            self.terms.append(term)
            for pattern in patterns:
                for word in pattern[0]:
                    self._by_first_word[word].insert(0, (pattern, term))  # On a tie, the later row wins.

    def find(self, pieces: Sequence[Piece], only: Container[str] | None = None) -> list[Match]:
        """The matches in order, for `only` these groups if given. They do not overlap."""
        candidates = []
        for first, piece in enumerate(pieces):
            for pattern, term in self._by_first_word.get(piece.norm, ()):
                stop = first + len(pattern)
                if stop > len(pieces) or (only is not None and term.group not in only):
                    continue
                if all(pieces[first + i].norm in words for i, words in enumerate(pattern)):
                    candidates.append(Match(term, first, stop, piece.start, pieces[stop - 1].end))
        taken: set[int] = set()
        matches = []
        for match in sorted(candidates, key=lambda match: match.first - match.stop):
            if taken.isdisjoint(covered := range(match.first, match.stop)):
                taken.update(covered)
                matches.append(match)
        return sorted(matches, key=lambda match: match.first)

    def recognises(self, pieces: Sequence[Piece]) -> bool:
        """Whether most of the words are listed. It settles a phrase too short for language identification."""
        listed = sum(count_words(pieces[match.first : match.stop]) for match in self.find(pieces))
        return count_words(pieces) < 2 * listed


def lexicon_files(shipped: Path, own: Path | None, name: str) -> list[Path]:
    """The shipped file of this name, then the user's if their folder has one."""
    if own is None:
        return [shipped / name]
    known = sorted(path.name for path in shipped.iterdir() if path.suffix in (".csv", ".yaml"))
    if not any((own / file).is_file() for file in known):
        raise ConfigError(f"{own}: not a lexicon folder; it must hold one of {', '.join(known)}")
    return [shipped / name, *([own / name] if (own / name).is_file() else [])]


def read_settings(shipped: Path, own: Path | None, name: str, model: type[Model]) -> list[tuple[Path, Model]]:
    """The shipped YAML file of this name, then the user's."""
    try:
        return [(path, read_yaml(path, model)) for path in lexicon_files(shipped, own, name)]
    except PackError as error:
        raise ConfigError(str(error)) from error


def cache_shipped(load: Callable[[Path | None], _Loaded]) -> Callable[[Path | None], _Loaded]:
    """Load the shipped lexicon once, but a user's folder on each call, so that their edits show."""
    shipped = cache(lambda: load(None))
    return lambda own: shipped() if own is None else load(own)


def load_terms(paths: Iterable[Path], groups: Iterable[str], dimensions: Iterable[str] = ()) -> TermList:
    """Read term lists. A later file's row replaces the row of the same term, and the group `off` removes it.

    `forms` lists other spellings, parted by `;`. Inside one, `a/b` offers two words for one position, and
    `{name}` offers every form of the row whose term is `{name}`.
    """
    rows: dict[str, tuple[str, dict[str, str]]] = {}
    for path in paths:
        try:
            table = read_table(path, ("term", "group"), _OPTIONAL)
        except PackError as error:
            raise ConfigError(str(error)) from error
        for line, cells in table:
            if cells["version"] not in ("", _VERSION):
                raise ConfigError(f"{path}:{line}: unknown version {cells['version']}; this release reads {_VERSION}")
            if not cells["term"]:
                raise ConfigError(f"{path}:{line}: the term is empty")
            rows[normalise(cells["term"]).replace("-", " ")] = (f"{path}:{line}", cells)
    sets = {key: _alternatives(row["forms"]) for key, (_, row) in rows.items() if key.startswith("{")}
    choices = {"group": sorted({*groups, _OFF}), "dimension": sorted(dimensions)}
    return TermList(
        (_term(place, row, choices), [_pattern(place, form, sets) for form in (row["term"], *_forms(row["forms"]))])
        for key, (place, row) in rows.items()
        if key not in sets and row["group"].lower() != _OFF
    )


def _forms(cell: str) -> list[str]:
    return [form.strip() for form in cell.split(";") if form.strip()]


def _alternatives(cell: str) -> frozenset[str]:
    return frozenset(normalise(form) for form in _forms(cell))


def _term(place: str, row: Mapping[str, str], choices: Mapping[str, list[str]]) -> Term:
    group, dimension, needs = (row[column].lower() for column in ("group", "dimension", "needs"))
    dimensions = tuple(dimension.split())
    for value, kind in ((group or "(empty)", "group"), (needs, "group"), *((name, "dimension") for name in dimensions)):
        if value and value not in choices[kind]:
            raise ConfigError(f"{place}: unknown {kind} {value!r}; choose from {', '.join(choices[kind]) or 'none'}")
    try:
        weight = float(row["weight"].replace(",", ".") or 0)
    except ValueError:
        weight = -1
    if not 0 <= weight <= 1:
        raise ConfigError(f"{place}: the weight must be a number from 0 to 1, not {row['weight']!r}")
    return Term(row["term"], group, dimensions, weight, needs)


def _pattern(place: str, form: str, sets: Mapping[str, frozenset[str]]) -> Pattern:
    pattern = []
    for position in normalise(form).replace("-", " ").split():
        if position.startswith("{"):
            if position not in sets:
                raise ConfigError(f"{place}: no row defines the word set {position}")
            pattern.append(sets[position])
        elif "/" in position:
            pattern.append(frozenset(position.split("/")))
        else:
            pattern += [frozenset({piece.norm}) for piece in split_pieces(position)]
    if not pattern:
        raise ConfigError(f"{place}: the term is empty")
    return tuple(pattern)


def count_words(pieces: Iterable[Piece]) -> int:
    """How many of the pieces are words rather than numbers or punctuation."""
    return sum(1 for piece in pieces if WORD.match(piece.norm) and not piece.norm.isdigit())
