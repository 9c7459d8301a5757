"""Read a word that is in no list by its shape."""

import re
from functools import lru_cache
from operator import itemgetter
from typing import Final

from bias_agent.grammar.morphology.affixes import NO_TAGS, VOWELS, Grammar
from bias_agent.grammar.morphology.lexicon import Lexeme, Lexicon, noun_tags
from bias_agent.grammar.morphology.prefixes import Prefix
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.packs.schema import Language

LONGEST_PREFIX: Final = 10
_LONGEST_WORD: Final = 40
_SHORTEST_STEM: Final = 3
_INNERMOST: Final = re.compile(r"\[[^\]]*\]|\([^()\[]*\)")
_RANK: Final = itemgetter(0)


class Guesser:
    def __init__(self, language: Language, grammar: Grammar, lexicon: Lexicon, prefixes: Prefix) -> None:
        self._grammar, self._lexicon = grammar, lexicon
        shapes = [f"{_from_start(shape.match)}(?P<_{rank}>)" for rank, shape in enumerate(language.shapes)]
        self._first_shape = re.compile("|".join(shapes) or "(?!)")
        self._shapes = {f"_{rank}": (rank, shape.noun_class, shape.tags) for rank, shape in enumerate(language.shapes)}
        self._shape_tags = lru_cache(None)(self._tags_of_shape)
        self._add_openings(language, prefixes)

    def readings(self, word: str, prefixes: list[Prefix]) -> list[Reading]:
        """Nouns come first, in the order of their shapes, which a pack lists from the surest to the vaguest.

        Of two with one shape, the one with the longer prefix comes first.
        """
        if len(word) > _LONGEST_WORD:
            return []
        nouns: list[tuple[int, Reading]] = []
        verbs: list[Reading] = []
        for cut in range(min(len(word) - _SHORTEST_STEM, LONGEST_PREFIX, len(prefixes) - 1) + 1):
            for kind, letters, affixes in prefixes[cut].guessed:
                pos, initial = kind.pos, kind.initial
                if not word.endswith(letters) or (not initial and word[cut] in VOWELS):
                    continue
                stem = initial + word[cut:]
                if pos == "verb":
                    verbs.append(Reading(Lexeme(None, stem, stem, pos, "", NO_TAGS), stem, affixes))
                elif found := self._first_shape.match(stem):
                    rank, noun_class, tags = self._shapes[found.lastgroup or ""]
                    noun_class = noun_class or self._lexicon.guess_class(stem)
                    lexeme = Lexeme(None, stem, stem, pos, noun_class, self._shape_tags(tags, noun_class))
                    nouns.append((rank * _LONGEST_WORD - cut, Reading(lexeme, stem, affixes)))
        if len(nouns) > 1:
            nouns.sort(key=_RANK)
        return [reading for _, reading in nouns] + verbs

    def _add_openings(self, language: Language, prefixes: Prefix) -> None:
        kinds = [("noun", "", "")] if self._shapes else []
        kinds += [("verb", "" if name == "plain" else name, end) for name, end in language.guess_verbs.items()]
        for pos, ending, letters in kinds:
            for initial in ["", *VOWELS] if pos == "noun" else ["", "a", "e"]:
                kind = self._lexicon.kind(pos, ending, initial)
                for prefix, affixes in self._grammar.table(kind).items():
                    if pos == "noun" or (prefix != initial and not affixes.has_object):
                        prefixes.add(prefix).guessed.append((kind, letters, affixes))

    def _tags_of_shape(self, tags: str, noun_class: str) -> frozenset[str]:
        plural = "plural" in tags.split() or self._grammar.concords.get(noun_class, {}).get("number") == "plural"
        return noun_tags(noun_class, plural).union(tags.split())


def _from_start(expression: str) -> str:
    """An expression that matches at the start of a word if `expression` matches anywhere in it."""
    outline, changed = re.sub(r"\\.", "", expression), 1
    while changed:
        outline, changed = _INNERMOST.subn("", outline)
    return expression if expression.startswith("^") and "|" not in outline else f".*?(?:{expression})"
