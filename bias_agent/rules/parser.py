"""Turn a masked sentence into a Parse: look each word up once, then let its neighbours settle its tags."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from bias_agent.morphology.analyser import Morphology
from bias_agent.morphology.lexicon import entry_tags
from bias_agent.packs.schema import Entry
from bias_agent.rules.parse import GENDERS, Analysis, Parse
from bias_agent.rules.patterns import Compiler, Pattern
from bias_agent.text.masks import OPAQUE
from bias_agent.text.tokens import TOKEN, normalise

WORD_TAGS = frozenset({"punct", "number", "code", "unknown", "cap", "quoted", "in_phrase", "starts_phrase"})
_WAKING = GENDERS | {"wake"}
_CACHED_WORDS = 1 << 15
_TAIL = 3
_HYPHEN = re.compile("([-\u2010\u2011])")
_LETTERS = re.compile(r"[\w']+")
_NONE: frozenset[str] = frozenset()
_CAP, _QUOTED, _IN_PHRASE = frozenset({"cap"}), frozenset({"quoted"}), frozenset({"in_phrase"})
_OPENERS = frozenset('"“‘«:')

Retagging = tuple[Pattern, frozenset[str], frozenset[str]]


class Parser:
    def __init__(
        self, morphology: Morphology, compiler: Compiler, retags: Sequence[Retagging], wake_words: Collection[str]
    ) -> None:
        self.morphology = morphology
        self._compiler = compiler
        self._retags = retags
        self._wake_words = frozenset(wake_words)
        lexicon = morphology.lexicon
        self._wake_words |= {
            max([first, *rest], key=len)
            for first, phrases in lexicon.phrases.items()
            for rest, entry in phrases
            if entry_tags(entry) & _WAKING
        }
        waking = [
            stem.initial + rest for rest, stems in lexicon.stems.items() for stem in stems if stem.lexeme.tags & _WAKING
        ]
        self._tails = {_LETTERS.findall(word)[-1][-_TAIL:] for word in (*waking, *self._wake_words)}
        self._hyphenated = {word for word in waking if "-" in word}
        self.analyse = lru_cache(_CACHED_WORDS)(self._analyse)
        self._is_waking = lru_cache(_CACHED_WORDS)(self._look_up_waking)
        self._retagged = lru_cache(_CACHED_WORDS // 4)(self._retag)
        self._encoded = lru_cache(_CACHED_WORDS // 4)(self._encode)

    def wakes(self, masked: str) -> bool:
        """A quick test for whether any rule could match: is there a gendered word, or a proverb's key word?"""
        text, tails = normalise(masked), self._tails
        if any(
            self._is_waking(word.strip("'")) for word in _LETTERS.findall(text) if word[-_TAIL:] in tails or "'" in word
        ):
            return True
        return "-" in text and any(word in text for word in self._hyphenated)

    def parse(self, masked: str, quoted: Sequence[tuple[int, int]] = ()) -> Parse:
        """`quoted` holds the stretches of the sentence that are someone's speech."""
        tokens = TOKEN.findall(masked)
        if "-" in masked or not masked.isascii():
            tokens = [part for token in tokens for part in self._split_compound(token)]
        words = list(map(self.analyse, tokens))
        self._settle_capitals(masked, tokens, words)
        for index in [i for i, word in enumerate(words) if "starts_phrase" in word.tags]:
            self._tag_phrase(words, index)
        parse = Parse(masked, tokens, words)
        if quoted:
            for index, word in enumerate(words):
                if any(start <= parse.start(index) < end for start, end in quoted):
                    words[index] = self._retagged(word, _QUOTED, _NONE)
            parse.encode()
        for pattern, add, remove in self._retags:
            if not pattern.needs & parse.missing and (hits := parse.hits(pattern)):
                for index in {i for hit in hits for i in range(*hit.captures.get("it", (0, 0)))}:
                    words[index] = self._retagged(words[index], add, remove)
                parse.encode()
        return parse

    def _look_up_waking(self, norm: str) -> bool:
        return norm in self._wake_words or any(r.lexeme.tags & _WAKING for r in self.morphology.look_up(norm))

    def _split_compound(self, token: str) -> list[str]:
        """An unlisted compound with a gendered part, such as mosadi-ngaka, is matched part by part."""
        parts = _HYPHEN.split(token)
        if len(parts) == 1 or not parts[0] or self.analyse(token).entry:
            return [token]
        return parts if any(self.analyse(part).tags & _WAKING for part in parts[::2]) else [token]

    def _settle_capitals(self, masked: str, tokens: list[str], words: list[Analysis]) -> None:
        """`cap` hints at a name, so it is taken from capitals that a heading or an opening explains."""
        capitalised = [index for index, word in enumerate(words) if "cap" in word.tags]
        heading = len(capitalised) > 1 and (masked.isupper() or (masked.istitle() and "." not in tokens))
        for index in capitalised:
            opening = not index or tokens[index - 1] in _OPENERS or (index == 1 and "punct" in words[0].tags)
            if heading or (opening and (tokens[index][1:].islower() or len(tokens[index]) == 1)):
                words[index] = self._retagged(words[index], _NONE, _CAP)

    def _tag_phrase(self, words: list[Analysis], index: int) -> None:
        """The first word of a listed phrase takes the phrase's tags."""
        phrases, head = self.morphology.lexicon.phrases, words[index]
        best: tuple[int, Entry] | None = None
        for key in sorted(head.lemmas | {head.norm}):
            for rest, entry in phrases.get(key, ()):
                following = words[index + 1 : index + 1 + len(rest)]
                if len(following) == len(rest) > (best[0] if best else 0) and all(
                    part == word.norm or part in word.lemmas for part, word in zip(rest, following, strict=True)
                ):
                    best = len(rest), entry
        if best:
            words[index] = self._retagged(head, entry_tags(best[1]), _NONE, best[1])
            for inner in range(index + 1, index + 1 + best[0]):
                words[inner] = self._retagged(words[inner], _IN_PHRASE, _NONE)

    def _analyse(self, token: str) -> Analysis:
        norm = normalise(token)
        if not (token[0].isalnum() or token[0] == "_"):
            return self._finish(Analysis(norm, (), frozenset({"code" if token[0] == OPAQUE else "punct"}), _NONE, None))
        readings = self.morphology.analyse(norm)
        tags = set().union(*[reading.tags for reading in readings])
        entry = readings[0].lexeme.entry if readings else None
        lemmas = frozenset([reading.lexeme.lemma for reading in readings]) if entry else _NONE
        if not entry:
            tags.add("number" if token[0].isdigit() else "unknown")
        elif not self.morphology.lexicon.phrases.keys().isdisjoint((norm, *lemmas)):
            tags.add("starts_phrase")
        if token != token.lower():
            tags.add("cap")
        return self._finish(Analysis(norm, readings, frozenset(tags), lemmas, entry))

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
        return self._finish(Analysis(word.norm, readings, (word.tags - remove) | add, word.lemmas, entry))

    def _finish(self, word: Analysis) -> Analysis:
        asked = self._compiler.features
        spelled = [feature for feature in (word.norm, *[f"~{lemma}" for lemma in word.lemmas]) if feature in asked]
        word.code, word.bits = self._encoded(word.tags, *spelled)
        return word

    def _encode(self, tags: frozenset[str], *spelled: str) -> tuple[str, int]:
        return self._compiler.encode([*spelled, *[f"@{tag}" for tag in tags]])
