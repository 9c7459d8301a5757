"""A quick test for whether any rule could match: is there a gendered word, or a proverb's key word?"""

import re
from collections.abc import Iterable
from typing import Final

from bias_agent.grammar.morphology.analyser import Morphology
from bias_agent.grammar.morphology.lexicon import entry_tags
from bias_agent.grammar.parse import GENDERS
from bias_agent.grammar.vocabulary import CACHED_WORDS
from bias_agent.text.tokens import WORD, normalise

WAKING: Final = GENDERS | {"wake"}
_TAIL: Final = 2
_LETTERS: Final = re.compile(r"\w+")


class Waking:
    def __init__(self, morphology: Morphology, sayings: Iterable[list[str]]) -> None:
        self._morphology = morphology
        lexicon = morphology.lexicon
        phrases = [
            [first, *rest]
            for first, phrases in lexicon.phrases.items()
            for rest, entry in phrases
            if entry_tags(entry) & WAKING
        ]
        # A saying or a phrase that has no waking word of its own is noticed by its longest word.
        self._key_words = {
            max(words, key=len) for words in (*sayings, *phrases) if words and not any(map(self._is_listed, words))
        }
        stems = {rest for rest, stems in lexicon.stems.items() if any(stem[0].tags & WAKING for stem in stems)}
        self._endings: dict[str, tuple[str, ...]] = {}  # By their last letters.
        for ending in stems | self._key_words:
            self._endings[ending[-_TAIL:]] = (*self._endings.get(ending[-_TAIL:], ()), ending)
        self._known: dict[str, bool] = {}

    def wakes(self, masked: str) -> bool:
        for chunk in masked.split():
            wakes = self._known.get(chunk)
            if wakes is None:
                if len(self._known) >= 2 * CACHED_WORDS:
                    self._known.clear()
                wakes = self._known[chunk] = self._look_up(chunk)
            if wakes:
                return True
        return False

    def _look_up(self, chunk: str) -> bool:
        """`chunk` is whatever stands between two spaces."""
        norm = normalise(chunk).strip('.,;:!?"()')
        if norm.isalpha():
            return self._word_wakes(norm)
        return any(self._word_wakes(word) for word in _LETTERS.findall(norm) + WORD.findall(norm))

    def _word_wakes(self, word: str) -> bool:
        endings = self._endings.get(word[-_TAIL:])
        return endings is not None and word.endswith(endings) and (word in self._key_words or self._is_listed(word))

    def _is_listed(self, word: str) -> bool:
        return any(not WAKING.isdisjoint(reading.lexeme.tags) for reading in self._morphology.look_up(word))
