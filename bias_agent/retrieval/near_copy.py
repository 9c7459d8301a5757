"""Finds known sentences that differ from a sentence by one word at most, by look-up and without vectors.

Similarity cannot do this job: one letter negates an isiZulu verb, and leaves the vectors almost equal.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from bias_agent.files import data_dir
from bias_agent.text.tokens import normal_words

T = TypeVar("T")
Words = tuple[str, ...]

_FEWEST_WORDS = 3  # Shorter sentences must have all their words in common.
_SLIP_LENGTH = 7


@dataclass(frozen=True)
class Wording:
    """One language's part of `knowledge_base/near_copy.yaml`."""

    harmless: frozenset[str] = frozenset()
    decisive: frozenset[str] = frozenset()
    alike: tuple[frozenset[str], ...] = ()

    def core(self, words: list[str]) -> Words:
        return tuple(word for word in words if word not in self.harmless)


class Match(NamedTuple, Generic[T]):
    """`found` stands in the sentence where the known one has `known`. Either, or both, may be empty."""

    value: T
    language: str
    known: str
    found: str


class NearCopies(Generic[T]):
    """Known sentences, each with a value. One changed word spares one half of a sentence, so halves are the keys."""

    def __init__(self) -> None:
        self._tables: dict[str, dict[tuple[int, Words], list[tuple[Words, bool, T]]]] = {}
        self._first: set[str] = set()
        self._last: set[str] = set()

    def add(self, text: str, language: str, value: T) -> None:
        if core := wording(language).core(normal_words(text)):
            self._first.update(core[:1], wording(language).harmless)
            self._last.update(core[-1:], wording(language).harmless)
            table = self._tables.setdefault(language, {})
            for key in _halves(core, len(core)):
                table.setdefault(key, []).append((core, "?" in text, value))

    def find(self, text: str, language: str | None = None) -> list[Match[T]]:
        """Matches in one language or in all. A question never matches a statement."""
        codes = [code for code in list(self._tables) if language in (None, code)]
        if not codes or not self._may_match(text):
            return []
        words, matches = normal_words(text), []
        for code in codes:
            core, table = wording(code).core(words), self._tables[code]
            entries = {id(entry[0]): entry for key in _keys(core) for entry in table.get(key, ())}
            for known, question, value in entries.values():
                if question == ("?" in text) and (difference := _difference(known, core)):
                    matches.append(Match(value, code, *difference))
        return matches

    def _may_match(self, text: str) -> bool:
        """A match starts or ends as a known sentence does, so most text is settled by reading two words."""
        pieces = text.split() or [""]
        first, last = normal_words(pieces[0]), normal_words(pieces[-1])
        return not first or not last or first[0] in self._first or last[-1] in self._last


def is_slip(one: str, other: str) -> bool:
    """A letter doubled, or two letters swapped, inside a long word. Prefixes and endings carry grammar."""
    if min(len(one), len(other)) < _SLIP_LENGTH - 1 or one[:3] != other[:3] or one[-1] != other[-1]:
        return False
    short, long = sorted((one, other), key=len)
    doubled = (short[: at + 1] + short[at:] for at in range(len(short)))
    swapped = (short[:at] + short[at + 1] + short[at] + short[at + 2 :] for at in range(len(short) - 1))
    return len(long) >= _SLIP_LENGTH and (long in doubled or long in swapped)


@cache
def wording(language: str) -> Wording:
    lists = _word_lists().get(language, {})
    return Wording(
        harmless=frozenset(normal_words(" ".join(lists.get("harmless", ())))),
        decisive=frozenset(normal_words(" ".join(lists.get("decisive", ())))),
        alike=tuple(frozenset(normal_words(line)) for line in lists.get("alike", ())),
    )


@cache
def _word_lists() -> dict[str, dict[str, list[str]]]:
    import yaml

    text = (data_dir("knowledge_base") / "near_copy.yaml").read_text("utf-8")
    lists: dict[str, dict[str, list[str]]] = yaml.load(text, yaml.BaseLoader)  # BaseLoader keeps `no` a word.
    return lists


def _halves(words: Words, length: int) -> tuple[tuple[int, Words], tuple[int, Words]]:
    """The keys that a known sentence of `length` words has, if it starts or ends as `words` does."""
    half = max(1, length // 2)
    return (length, words[:half]), (-length, words[-half:])


def _keys(words: Words) -> Iterator[tuple[int, Words]]:
    for length in range(len(words) - 1, len(words) + 2):
        yield from _halves(words, length)


def _difference(known: Words, found: Words) -> tuple[str, str] | None:
    """The one word that was changed, dropped or added; two empty strings if none was; None if more were."""
    if known == found:
        return "", ""
    shorter = min(len(known), len(found))
    if shorter < _FEWEST_WORDS:
        return None
    at = next((at for at in range(shorter) if known[at] != found[at]), shorter)
    dropped, added = len(known) >= len(found), len(found) >= len(known)
    if known[at + dropped :] != found[at + added :]:
        return None
    return known[at] if dropped else "", found[at] if added else ""
