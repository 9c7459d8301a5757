"""Each word's analysis and its encoding for the patterns, worked out once and kept in bounded caches."""

from functools import lru_cache
from typing import Final

from bias_agent.grammar.matcher.encoding import Encoding
from bias_agent.grammar.morphology.affixes import NO_TAGS
from bias_agent.grammar.morphology.analyser import Morphology
from bias_agent.grammar.morphology.lexicon import entry_tags
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.grammar.parse import GENDERS, Analysis, Phrases
from bias_agent.packs.schema import Entry
from bias_agent.text.masks import OPAQUE
from bias_agent.text.tokens import normalise

CACHED_WORDS: Final = 1 << 15
WORD_TAGS: Final = frozenset({"punct", "number", "code", "unknown", "cap", "quoted", "in_phrase"})
_CAP: Final = frozenset({"cap"})
_CODE: Final = frozenset({"code"})
_PUNCT: Final = frozenset({"punct"})
_NUMBER: Final = frozenset({"number"})
_UNKNOWN: Final = frozenset({"unknown"})


class _Tagging:
    """A word's tags, encoded with whichever of its spellings the patterns ask about. Many words have the same."""

    __slots__ = ("code", "met", "tags")

    def __init__(self, tags: frozenset[str], code: bytes, met: int) -> None:
        self.tags = tags
        self.code = code
        self.met = met


class Vocabulary:
    def __init__(self, morphology: Morphology, encoding: Encoding) -> None:
        self._morphology = morphology
        self._encoding = encoding
        self._marks = encoding.finish()
        self._tag_marks = {name[1:]: mark for name, mark in self._marks.items() if name.startswith("@")}
        # The spellings that a pattern asks about or that open a phrase.
        self._notable = {name.removeprefix("~") for name in self._marks}.union(self._marks, morphology.lexicon.phrases)
        self._recent: dict[str, Analysis] = {}
        self._earlier: dict[str, Analysis] = {}
        self.retagged = lru_cache(CACHED_WORDS // 4)(self._retag)
        self.chosen = lru_cache(CACHED_WORDS // 4)(self._choose)
        self._phrases = lru_cache(CACHED_WORDS // 4)(self._index_phrases)
        self._tagging = lru_cache(CACHED_WORDS // 4)(self._merge)
        self._mark_of = lru_cache(CACHED_WORDS // 4)(self._add_up)

    def analyse(self, token: str) -> Analysis:
        """The same object each time, unless many other words have come between."""
        word = self._recent.get(token)
        if word is None:
            if len(self._recent) >= CACHED_WORDS // 2:
                self._earlier, self._recent = self._recent, {}
            word = self._recent.setdefault(token, self._earlier.get(token) or self._analyse(token))
        return word

    def analyse_all(self, tokens: list[str]) -> list[Analysis]:
        recent = self._recent
        return [recent.get(token) or self.analyse(token) for token in tokens]

    def _analyse(self, token: str) -> Analysis:
        norm = normalise(token)
        if not (token[0].isalnum() or token[0] == "_"):
            return self._build(norm, [], [_CODE if token[0] == OPAQUE else _PUNCT], (), None)
        readings = self._morphology.analyse(norm)
        entry = readings[0].lexeme.entry if readings else None
        parts: list[frozenset[str]] = []
        lemmas: list[str] = []
        for reading in readings:
            parts.append(reading.lexeme.tags)
            parts.append(reading.form_tags)
            if entry is not None and reading.lexeme.lemma not in lemmas:
                lemmas.append(reading.lexeme.lemma)
        if entry is None:
            parts.append(_NUMBER if token[0].isdigit() else _UNKNOWN)
        if token != norm and token != token.lower():
            parts.append(_CAP)
        return self._build(norm, readings, parts, tuple(lemmas), entry)

    def _retag(
        self, word: Analysis, add: frozenset[str], remove: frozenset[str], entry: Entry | None = None
    ) -> Analysis:
        readings = word.readings
        if remove and not entry:  # A reading goes with its tag, unless it is the last one.
            readings = [reading for reading in readings if not reading.tags & remove] or readings
            kept = readings[0].lexeme.entry if len(readings) < len(word.readings) else None
            entry = kept or (None if word.tags & remove & GENDERS else word.entry)
        else:
            entry = entry or word.entry
        return self._build(word.norm, readings, [word.tags - remove if remove else word.tags, add], word.lemmas, entry)

    def _choose(self, word: Analysis, wanted: frozenset[str]) -> Analysis:
        """The word with only those readings, and of each only those forms, that have a wanted tag."""
        readings = [chosen for reading in word.readings if (chosen := reading.narrowed(wanted)) is not None]
        if not readings:
            return word
        own = NO_TAGS.union(*[reading.tags for reading in word.readings])
        tags = [word.tags - own, *[reading.tags for reading in readings]]
        entries = [reading.lexeme.entry for reading in readings if reading.lexeme.entry is not None]
        lemmas = tuple(dict.fromkeys([r.lexeme.lemma for r in readings])) if entries else ()
        if word.entry is not None and " " in word.entry.word:  # It opens a listed phrase.
            entries, tags = [word.entry], [*tags, entry_tags(word.entry)]
        return self._build(word.norm, readings, tags, lemmas, entries[0] if entries else None)

    def _build(
        self,
        norm: str,
        readings: list[Reading],
        tags: list[frozenset[str]],
        lemmas: tuple[str, ...],
        entry: Entry | None,
    ) -> Analysis:
        opens_phrase = False
        spellings = []
        if norm in self._notable or not self._notable.isdisjoint(lemmas):
            listed = self._morphology.lexicon.phrases
            opens_phrase = norm in listed or any(lemma in listed for lemma in lemmas)
            spellings = [name for name in [norm, *[f"~{lemma}" for lemma in lemmas]] if name in self._marks]
        tagging = self._tagging(tuple(tags), *spellings)
        phrases = self._phrases(frozenset([norm, *lemmas])) if opens_phrase and entry is not None else None
        return Analysis(norm, readings, tagging.tags, lemmas, entry, phrases, tagging.code, tagging.met)

    def _index_phrases(self, spellings: frozenset[str]) -> Phrases:
        by_second: Phrases = {}
        for first in sorted(spellings):
            for phrase in self._morphology.lexicon.phrases.get(first, []):
                by_second.setdefault(phrase[0][0], []).append(phrase)
        return by_second

    def _merge(self, tags: tuple[frozenset[str], ...], *spellings: str) -> _Tagging:
        marks = [self._mark_of(part) for part in tags] + [self._marks[spelling] for spelling in spellings]
        met = self._encoding.met(_union(marks))
        return _Tagging(NO_TAGS.union(*tags), self._encoding.code(met), met)

    def _add_up(self, tags: frozenset[str]) -> int:
        return _union([self._tag_marks[tag] for tag in tags if tag in self._tag_marks])


def _union(marks: list[int]) -> int:
    union = 0
    for mark in marks:
        union = union | mark if union else mark
    return union
