"""The phrases that the user's config allows, such as titles and names."""

import re
from collections.abc import Iterable

from bias_agent.grammar.parse import GENDERS, Parse
from bias_agent.text.tokens import normalise

_PIECES = re.compile(r"\w+")


class AllowedPhrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first: dict[str, list[list[str]]] = {}
        for phrase in phrases:
            if pieces := _PIECES.findall(normalise(phrase)):
                self._by_first.setdefault(pieces[0], []).append(pieces)

    def cover(self, parse: Parse, start: int, end: int) -> bool:
        """Whether the gendered words in a range, or all its words if it has none, lie inside allowed phrases."""
        if not self._by_first:
            return False
        placed = [(index, piece) for index, word in enumerate(parse.words) for piece in _PIECES.findall(word.norm)]
        pieces = [piece for _, piece in placed]
        inside = {
            index
            for at, piece in enumerate(pieces)
            for phrase in self._by_first.get(piece, ())
            if pieces[at : at + len(phrase)] == phrase
            for index, _ in placed[at : at + len(phrase)]
        }
        words = [index for index in range(start, end) if "punct" not in parse.words[index].tags]
        return bool(words) and inside.issuperset([i for i in words if parse.words[i].tags & GENDERS] or words)
