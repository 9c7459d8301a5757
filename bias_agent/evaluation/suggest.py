"""Rank the unlisted words of a corpus that stand where a pack's occupations and traits stand.

Nothing here knows a language. A frame is a word's own prefixes and its neighbours. The shipped examples and the
corpus show which frames the listed occupations and traits favour, and an unlisted word scores by the frames it fills.
"""

import csv
import io
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bias_agent.detect.draft import Sentence
from bias_agent.engine import Engine
from bias_agent.formats import safe_cell
from bias_agent.grammar.parse import GENDERS, Analysis
from bias_agent.packs.tables import read_table
from bias_agent.retrieval.shipped import meaning_examples, shipped_examples

CATEGORIES = ("occupation", "trait")
_COLUMNS = ("word", "category", "source", "status")
_MINIMUM_SCORE = 0.2
_FRAMES_COUNTED = 3
_SHORTEST_WORD = 3
_CONTEXT = 70  # Characters on each side of the word.
_EDGE, _GENDERED = "<edge>", "<gendered>"

Frame = tuple[str, ...]


class Suggestion(NamedTuple):
    word: str
    category: str
    occurrences: int
    score: float
    context: str


@dataclass(slots=True)
class _Candidate:
    count: int = 0
    capitalised: int = 0
    contexts: dict[Frame, str] = field(default_factory=dict)


class Suggester:
    """Feed it texts with `read`, then ask for `ranked`."""

    def __init__(self, engine: Engine, language: str | None = None) -> None:
        self._engine, self._language = engine, engine.packs.resolve(language)
        self._tallies: dict[str, _Tally] = {}
        self.sentences: Counter[str] = Counter()

    def read(self, text: str) -> None:
        for sentence in self._engine.split(text, self._language).sentences:
            self.sentences[sentence.language] += 1
            if sentence.language in self._engine.packs.folders:
                if sentence.language not in self._tallies:
                    self._tallies[sentence.language] = _Tally(self._engine, sentence.language)
                self._tallies[sentence.language].add(sentence)

    @property
    def language(self) -> str | None:
        """The language of most of the corpus. A word table holds one language, so only its words are ranked."""
        return max(self._tallies, key=self.sentences.__getitem__, default=None)

    def ranked(self) -> list[Suggestion]:
        found = self._tallies[self.language].suggestions() if self.language else ()
        return sorted(found, key=lambda s: (-round(s.score, 2), -s.occurrences, s.word))

    def as_csv(self, suggestions: Iterable[Suggestion]) -> str:
        """Rows in the columns of the pack's own words.csv. It has none for evidence, so that goes under `source`."""
        tables = [folder / "words.csv" for folder in self._engine.packs.folders.get(self.language or "", ())]
        rows = next((read_table(path, _COLUMNS, None) for path in reversed(tables) if path.exists()), [])
        table = io.StringIO()
        writer = csv.DictWriter(table, list(rows[0][1]) if rows else _COLUMNS, lineterminator="\n")
        writer.writeheader()
        for s in suggestions:
            evidence = f"corpus; count {s.occurrences}; score {s.score:.2f}; {s.context}"
            writer.writerow({"word": safe_cell(s.word), "category": s.category, "source": evidence, "status": "user"})
        return table.getvalue()


class _Tally:
    """Which words fill which frames, in one language."""

    def __init__(self, engine: Engine, code: str) -> None:
        self._checker = engine.checker(code)
        self._listed: dict[Frame, dict[str, frozenset[str]]] = defaultdict(dict)
        self._candidates: dict[str, _Candidate] = {}
        self._unlisted: Counter[Frame] = Counter()
        for text in _examples(engine, code):
            for sentence in engine.split(text, code).sentences:
                self.add(sentence, collect=False)

    def add(self, sentence: Sentence, collect: bool = True) -> None:
        parse = self._checker.parse(sentence)
        signs = [_EDGE] * 3 + [_sign(word) for word in parse.words] + [_EDGE] * 2
        for index, word in enumerate(parse.words):
            if word.tags & {"punct", "number", "code", "in_phrase"}:
                continue
            frames = _frames(signs[index : index + 6], _form(word))
            if "unknown" not in word.tags or word.entry:
                for frame in frames:
                    self._listed[frame][word.entry.word if word.entry else word.norm] = word.tags
            elif collect and len(word.norm) >= _SHORTEST_WORD and word.norm.replace("-", "").isalpha():
                start, end = parse.start(index), parse.end(index)
                self._collect(word, parse.tokens[index], frames, _context(sentence.masked, start, end))

    def suggestions(self) -> Iterator[Suggestion]:
        weights = {category: self._weights(category) for category in CATEGORIES}
        for word, candidate in self._candidates.items():
            if candidate.capitalised == candidate.count:  # A name.
                continue
            ranked = {
                category: sorted(((known[f], f) for f in candidate.contexts if f in known), reverse=True)
                for category, known in weights.items()
            }
            scores = {c: 1 - math.prod(1 - w for w, _ in found[:_FRAMES_COUNTED]) for c, found in ranked.items()}
            category = max(scores, key=scores.__getitem__)
            if scores[category] >= _MINIMUM_SCORE:
                context = candidate.contexts[ranked[category][0][1]]
                yield Suggestion(word, category, candidate.count, scores[category], context)

    def _collect(self, word: Analysis, token: str, frames: Sequence[Frame], context: str) -> None:
        """A noun is counted without its prefixes, if the pack can tell what they are."""
        nouns = sorted(word.nouns, key=lambda r: ("agent" not in r.tags, r.stem != word.norm))
        stem = nouns[0].stem if nouns else word.norm
        spelled = token.lower() if stem == word.norm else stem  # The token keeps its accents.
        candidate = self._candidates.setdefault(spelled, _Candidate())
        candidate.count += 1
        candidate.capitalised += "cap" in word.tags
        for frame in frames:
            if frame not in candidate.contexts:
                candidate.contexts[frame] = context
                self._unlisted[frame] += 1

    def _weights(self, category: str) -> dict[Frame, float]:
        """The category's share of a frame's listed words, shrunk where few are listed and many are not."""
        return {
            frame: hits / (len(words) + 1 + math.sqrt(self._unlisted[frame]))
            for frame, words in self._listed.items()
            if self._unlisted[frame] and (hits := sum(category in tags for tags in words.values()))
        }


def _examples(engine: Engine, code: str) -> Iterator[str]:
    """The rules' examples show where occupations stand, and the knowledge base's claims where traits do."""
    for member in engine.packs.lineage(code):
        yield from (example.text for rule in engine.packs.get(member).rules.values() for example in rule.examples)
        yield from (example.text for example in shipped_examples(member))
        yield from (example.text for example in meaning_examples() if example.language == member)


def _sign(word: Analysis) -> str:
    """Every gendered word is the same neighbour, and so is every stop."""
    return _GENDERED if word.tags & GENDERS else _EDGE if word.norm in ".!?" else word.norm


def _form(word: Analysis) -> str:
    """The word's prefixes, where a language joins them to the word."""
    reading = next(iter(word.nouns or word.readings), None)
    return word.norm.removesuffix(reading.stem[1:])[:-1] if reading and word.norm.endswith(reading.stem[1:]) else ""


def _frames(window: Sequence[str], form: str) -> list[Frame]:
    """`window` holds the three signs before a word, its own, and the two after it."""
    third, second, before, _, after, then = window
    return [
        (before, f"{form}_"),
        (second, before, f"{form}_"),
        (third, second, before, f"{form}_"),
        (f"{form}_", after),
        (f"{form}_", after, then),
        (before, f"{form}_", after),
    ]


def _context(text: str, start: int, end: int) -> str:
    left, right = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    left = f"… {left.partition(' ')[2]}" if start > _CONTEXT else left
    right = f"{right.rpartition(' ')[0]} …" if len(text) - end > _CONTEXT else right
    shown = left + text[start:end] + right
    return " ".join("".join(c if c.isprintable() else " " for c in shown).split())
