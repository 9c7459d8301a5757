"""Turn a masked sentence into a Parse: look each word up once, then let its neighbours settle its tags."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_

from bias_agent.morphology.analyser import Morphology, Reading
from bias_agent.morphology.lexicon import entry_tags
from bias_agent.packs.schema import Entry
from bias_agent.rules.matching import Encoding, Pattern, PatternSet
from bias_agent.rules.parse import GENDERS, Analysis, Parse
from bias_agent.text.masks import OPAQUE
from bias_agent.text.tokens import TOKEN, WORD, normalise

WORD_TAGS = frozenset({"punct", "number", "code", "unknown", "cap", "quoted", "in_phrase"})
_WAKING = GENDERS | {"wake"}
_CACHED_WORDS = 1 << 15
_TAIL = 2
_HYPHEN = re.compile("([-\u2010\u2011])")
_LETTERS = re.compile(r"\w+")
_NONE: frozenset[str] = frozenset()
_CAP, _QUOTED, _IN_PHRASE = frozenset({"cap"}), frozenset({"quoted"}), frozenset({"in_phrase"})
_NUMBER, _UNKNOWN = frozenset({"number"}), frozenset({"unknown"})
_OPENERS = frozenset('"“‘«:')

Retagging = tuple[Pattern, frozenset[str], frozenset[str]]


class Parser:
    def __init__(
        self, morphology: Morphology, encoding: Encoding, retags: Sequence[Retagging], sayings: Iterable[list[str]]
    ) -> None:
        self.morphology = morphology
        self._encoding = encoding
        self._retags = retags
        self._retag_patterns = PatternSet([pattern for pattern, _, _ in retags])
        lexicon = morphology.lexicon
        phrases = [
            [first, *rest]
            for first, phrases in lexicon.phrases.items()
            for rest, entry in phrases
            if entry_tags(entry) & _WAKING
        ]
        # A saying or a phrase that has no waking word of its own is noticed by its longest word.
        self._wake_words = {
            max(words, key=len)
            for words in (*sayings, *phrases)
            if words and not any(map(self._is_listed_waking, words))
        }
        stems = {rest for rest, stems in lexicon.stems.items() if any(stem[0].tags & _WAKING for stem in stems)}
        self._wake_endings: dict[str, tuple[str, ...]] = {}  # By their last letters.
        for ending in stems | self._wake_words:
            self._wake_endings[ending[-_TAIL:]] = (*self._wake_endings.get(ending[-_TAIL:], ()), ending)
        self.analyse = lru_cache(_CACHED_WORDS)(self._analyse)
        self._is_waking = lru_cache(_CACHED_WORDS)(self._look_up_waking)
        self._retagged = lru_cache(_CACHED_WORDS // 4)(self._retag)
        self._phrases = lru_cache(_CACHED_WORDS // 4)(self._index_phrases)
        self._encoded = lru_cache(_CACHED_WORDS // 4)(self._encode)
        self._number_of = lru_cache(_CACHED_WORDS // 4)(self._add_up)
        self._merged = lru_cache(_CACHED_WORDS // 4)(_NONE.union)

    def wakes(self, masked: str) -> bool:
        """A quick test for whether any rule could match: is there a gendered word, or a proverb's key word?"""
        return any(map(self._is_waking, masked.split()))

    def parse(self, masked: str, quoted: Sequence[tuple[int, int]] = ()) -> Parse:
        """`quoted` holds the stretches of the sentence that are someone's speech."""
        tokens = TOKEN.findall(masked)
        if "-" in masked or "\u2010" in masked or "\u2011" in masked:
            tokens = [
                part for token in tokens for part in ([token] if token.isalpha() else self._split_compound(token))
            ]
        words = self._analyse_all(masked, tokens)
        for index, (word, following) in enumerate(pairwise(words)):
            if word.phrases and not word.phrases.keys().isdisjoint(following.spellings):
                self._tag_phrase(words, index)
        parse = Parse(masked, tokens, words, self._encoding)
        if quoted:
            for index, word in enumerate(words):
                if any(start <= parse.start(index) < end for start, end in quoted):
                    words[index] = self._retagged(word, _QUOTED, _NONE)
            parse.encode()
        if parse.live & self._retag_patterns.carries:
            self._apply_retags(parse)
        return parse

    def _apply_retags(self, parse: Parse) -> None:
        """In order, each seeing the tags that the earlier ones left."""
        places = self._retag_patterns.possible(parse.live)
        while places:
            place = places.pop(0)
            pattern, add, remove = self._retags[place]
            if hits := pattern.hits(parse.code):
                for index in {i for hit in hits for i in range(*hit.captures.get("it", (0, 0)))}:
                    parse.words[index] = self._retagged(parse.words[index], add, remove)
                parse.encode()
                places = [later for later in self._retag_patterns.possible(parse.live) if later > place]

    def _look_up_waking(self, chunk: str) -> bool:
        """`chunk` is whatever stands between two spaces."""
        norm = normalise(chunk).strip('.,;:!?"()')
        for word in (norm,) if norm.isalpha() else (*_LETTERS.findall(norm), *WORD.findall(norm)):
            if word.endswith(self._wake_endings.get(word[-_TAIL:], ())) and (
                word in self._wake_words or self._is_listed_waking(word)
            ):
                return True
        return False

    def _is_listed_waking(self, word: str) -> bool:
        return any(reading.lexeme.tags & _WAKING for reading in self.morphology.look_up(word))

    def _split_compound(self, token: str) -> list[str]:
        """An unlisted compound with a gendered part, such as mosadi-ngaka, is matched part by part."""
        parts = _HYPHEN.split(token)
        if len(parts) == 1 or not parts[0] or self.analyse(token).entry:
            return [token]
        return parts if any(self.analyse(part).tags & _WAKING for part in parts[::2]) else [token]

    def _analyse_all(self, masked: str, tokens: list[str]) -> list[Analysis]:
        """`cap` hints at a name, so a capital that a heading or an opening explains is read as lower case."""
        if len(tokens) > 1 and (masked.isupper() or (masked.istitle() and "." not in tokens)):
            return [self.analyse(token.lower()) for token in tokens]
        spelled = tokens.copy()
        openings = [0, 1] if len(tokens) > 1 and not tokens[0][0].isalnum() else [0][: len(tokens)]
        if not _OPENERS.isdisjoint(tokens):
            openings += [index for index, token in enumerate(tokens[:-1], 1) if token in _OPENERS]
        for index in openings:
            if tokens[index][1:].islower() or len(tokens[index]) == 1:
                spelled[index] = tokens[index].lower()
        return list(map(self.analyse, spelled))

    def _tag_phrase(self, words: list[Analysis], index: int) -> None:
        """The first word of the longest listed phrase takes the phrase's tags."""
        head = words[index]
        found = [
            (rest, entry)
            for second in sorted(words[index + 1].spellings)
            for rest, entry in head.phrases.get(second, ())
            if index + len(rest) < len(words)
            and all(part in words[at].spellings for at, part in enumerate(rest, index + 1))
        ]
        if found:
            rest, entry = max(found, key=lambda phrase: len(phrase[0]))
            words[index] = self._retagged(head, entry_tags(entry), _NONE, entry)
            for inner in range(index + 1, index + 1 + len(rest)):
                words[inner] = self._retagged(words[inner], _IN_PHRASE, _NONE)

    def _index_phrases(self, spellings: frozenset[str]) -> dict[str, list[tuple[list[str], Entry]]]:
        by_second: dict[str, list[tuple[list[str], Entry]]] = {}
        for first in sorted(spellings):
            for phrase in self.morphology.lexicon.phrases.get(first, ()):
                by_second.setdefault(phrase[0][0], []).append(phrase)
        return by_second

    def _analyse(self, token: str) -> Analysis:
        norm = normalise(token)
        if not (token[0].isalnum() or token[0] == "_"):
            return self._build(norm, (), frozenset({"code" if token[0] == OPAQUE else "punct"}), _NONE, None)
        readings = self.morphology.analyse(norm)
        parts = [tags for reading in readings for tags in reading.tag_sets]
        entry = readings[0].lexeme.entry if readings else None
        lemmas = frozenset([reading.lexeme.lemma for reading in readings]) if entry else _NONE
        if not entry:
            parts.append(_NUMBER if token[0].isdigit() else _UNKNOWN)
        if token != norm and token != token.lower():
            parts.append(_CAP)
        return self._build(norm, readings, self._merged(*parts), lemmas, entry)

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
        return self._build(word.norm, readings, (word.tags - remove) | add, word.lemmas, entry)

    def _build(
        self, norm: str, readings: Sequence[Reading], tags: frozenset[str], lemmas: frozenset[str], entry: Entry | None
    ) -> Analysis:
        spellings = lemmas | {norm}
        nouns = [reading for reading in readings if reading.lexeme.pos == "noun"]
        opens_phrase = entry and not self.morphology.lexicon.phrases.keys().isdisjoint(spellings)
        phrases = self._phrases(spellings) if opens_phrase else {}
        asked = filter(self._encoding.features.__contains__, (norm, *[f"~{lemma}" for lemma in lemmas]))
        return Analysis(norm, readings, tags, lemmas, entry, nouns, spellings, phrases, *self._encoded(tags, *asked))

    def _encode(self, tags: frozenset[str], *spelled: str) -> tuple[bytes, int]:
        spelled_numbers = map(self._encoding.features.__getitem__, spelled)
        return self._encoding.encode(reduce(or_, spelled_numbers, self._number_of(tags)))

    def _add_up(self, tags: frozenset[str]) -> int:
        return reduce(or_, filter(None, map(self._encoding.features.get, [f"@{tag}" for tag in tags])), 0)
