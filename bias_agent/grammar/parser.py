"""Turn a masked sentence into a Parse: look each word up, then let its neighbours settle its tags."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from bias_agent.grammar.matcher.encoding import Encoding
from bias_agent.grammar.matcher.matching import Pattern
from bias_agent.grammar.morphology.affixes import NO_TAGS
from bias_agent.grammar.morphology.lexicon import entry_tags
from bias_agent.grammar.parse import Analysis, Parse, Phrases
from bias_agent.grammar.vocabulary import Vocabulary
from bias_agent.grammar.waking import WAKING
from bias_agent.packs.schema import Entry
from bias_agent.text.tokens import token_texts

_HYPHEN: Final = re.compile("([-\u2010\u2011])")
_QUOTED: Final = frozenset({"quoted"})
_IN_PHRASE: Final = frozenset({"in_phrase"})
_OPENERS: Final = frozenset('"“‘«:')


class Retagging(NamedTuple):
    pattern: Pattern
    keep: frozenset[str]
    add: frozenset[str]
    remove: frozenset[str]


class Parser:
    def __init__(self, vocabulary: Vocabulary, encoding: Encoding, retags: list[Retagging]) -> None:
        self._vocabulary = vocabulary
        self._retagged = vocabulary.retagged
        self._encoding = encoding
        self._retags = retags

    def analyse(self, token: str) -> Analysis:
        return self._vocabulary.analyse(token)

    def parse(self, masked: str, quoted: Sequence[tuple[int, int]] = (), before: Pattern | None = None) -> Parse:
        """`quoted` holds the stretches that are someone's speech. With `before`, stop short of that retag."""
        tokens = token_texts(masked)
        if "-" in masked or "\u2010" in masked or "\u2011" in masked:
            tokens = [
                part for token in tokens for part in ([token] if token.isalpha() else self._split_compound(token))
            ]
        words = self._analyse_all(masked, tokens)
        for index in range(len(words) - 1):
            phrases = words[index].phrases
            if phrases is not None and _may_go_on(phrases, words[index + 1]):
                self._tag_phrase(words, index, phrases)
        parse = Parse(masked, tokens, words, self._encoding)
        if quoted:
            for index, word in enumerate(words):
                if any(start <= parse.start(index) < end for start, end in quoted):
                    words[index] = self._retagged(word, _QUOTED, NO_TAGS)
            parse.encode()
        self._apply_retags(parse, before)
        return parse

    def _apply_retags(self, parse: Parse, before: Pattern | None) -> None:
        """In order, each seeing the readings and tags that the earlier ones left."""
        words, met = parse.words, parse.met
        for retag in self._retags:
            pattern = retag.pattern
            if pattern is before:
                return
            bit = pattern.lacked
            if (bit is None or met[bit.byte] & bit.mask) and pattern.has_needs(met):
                for hit in pattern.hits(parse.search):
                    start, end = hit.captures.get("it", (0, 0))
                    for index in range(start, end):
                        word = self._vocabulary.chosen(words[index], retag.keep) if retag.keep else words[index]
                        if retag.add or retag.remove:
                            word = self._retagged(word, retag.add, retag.remove)
                        parse.replace(index, word)
                met = parse.met

    def _split_compound(self, token: str) -> list[str]:
        """An unlisted compound with a gendered part, such as mosadi-ngaka, is matched part by part."""
        parts: list[str] = _HYPHEN.split(token)
        if len(parts) == 1 or not parts[0] or self.analyse(token).entry:
            return [token]
        return parts if any(self.analyse(part).tags & WAKING for part in parts[::2]) else [token]

    def _analyse_all(self, masked: str, tokens: list[str]) -> list[Analysis]:
        """`cap` hints at a name, so a capital that a heading or an opening explains is read as lower case."""
        if len(tokens) > 1 and (masked.isupper() or (masked.istitle() and "." not in tokens)):
            return self._vocabulary.analyse_all([token.lower() for token in tokens])
        spelled = tokens.copy()
        openings = [0, 1] if len(tokens) > 1 and not tokens[0][0].isalnum() else [0][: len(tokens)]
        if not _OPENERS.isdisjoint(tokens):
            openings += [index + 1 for index, token in enumerate(tokens[:-1]) if token in _OPENERS]
        for index in openings:
            if tokens[index][1:].islower() or len(tokens[index]) == 1:
                spelled[index] = tokens[index].lower()
        return self._vocabulary.analyse_all(spelled)

    def _tag_phrase(self, words: list[Analysis], index: int, phrases: Phrases) -> None:
        """The first word of the longest listed phrase takes the phrase's tags."""
        length = 0
        found: Entry | None = None
        for second in sorted({words[index + 1].norm, *words[index + 1].lemmas}):
            for rest, entry in phrases.get(second, []):
                if length < len(rest) < len(words) - index and all(
                    words[index + 1 + at].spells(part) for at, part in enumerate(rest)
                ):
                    length, found = len(rest), entry
        if found is not None:
            words[index] = self._retagged(words[index], entry_tags(found), NO_TAGS, found)
            for inner in range(index + 1, index + 1 + length):
                words[inner] = self._retagged(words[inner], _IN_PHRASE, NO_TAGS)


def _may_go_on(phrases: Phrases, following: Analysis) -> bool:
    return following.norm in phrases or any(lemma in phrases for lemma in following.lemmas)
