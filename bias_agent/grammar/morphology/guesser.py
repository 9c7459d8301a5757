"""Read a word that is in no list by its shape."""

import re
from functools import lru_cache
from operator import itemgetter
from typing import Final

from bias_agent.grammar.morphology.affixes import NO_TAGS, VOWELS, Affixes, Grammar, tag_set
from bias_agent.grammar.morphology.lexicon import Lexeme, Lexicon, noun_tags
from bias_agent.grammar.morphology.prefixes import Prefix
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.packs.schema import Language

LONGEST_PREFIX: Final = 10
_LONGEST_WORD: Final = 40
_SHORTEST_STEM: Final = 3
_LONGEST_ENDING: Final = 7
_VERB_INITIALS: Final = ("", "a", "e", "o")
_INNERMOST: Final = re.compile(r"\[[^\]]*\]|\([^()\[]*\)")
_RANK: Final = itemgetter(0)


class Guesser:
    def __init__(self, language: Language, grammar: Grammar, lexicon: Lexicon, prefixes: Prefix) -> None:
        self._grammar, self._lexicon = grammar, lexicon
        shapes = [f"{_from_start(shape.match)}(?P<_{rank}>)" for rank, shape in enumerate(language.shapes)]
        self._first_shape = re.compile("|".join(shapes) or "(?!)")
        self._shapes = {f"_{rank}": (rank, shape.noun_class, shape.tags) for rank, shape in enumerate(language.shapes)}
        self._shape_tags = lru_cache(None)(self._tags_of_shape)
        signs = {name: tuple(letters.split()) for name, letters in language.guess_verbs.items()}
        self._extensions = [(signs.pop(name), tag_set(name)) for name in language.extensions if name in signs]
        self._endings = {"" if name == "plain" else name: letters for name, letters in signs.items()}
        letters = sorted({end for ends in signs.values() for end in ends}, key=len, reverse=True)
        self._ending = re.compile(f"(?:{'|'.join(map(re.escape, letters)) or '(?!)'})$")
        self._marked: set[Affixes] = set()
        self._add_openings(language, prefixes)

    def readings(self, word: str, prefixes: list[Prefix]) -> list[Reading]:
        """Nouns come first, in the order of their shapes, which a pack lists from the surest to the vaguest.

        Of two with one shape, the one with the longer prefix comes first. So it is with verbs.
        """
        if len(word) > _LONGEST_WORD:
            return []
        nouns: list[tuple[int, Reading]] = []
        verbs: list[Reading] = []
        found = self._ending.search(word, max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM))
        ending = found[0] if found else None  # The longest: abaxoxanga does not end in -a.
        for cut in range(min(len(word) - _SHORTEST_STEM, LONGEST_PREFIX, len(prefixes) - 1), -1, -1):
            is_marked = False
            for kind, letters, affixes in prefixes[cut].guessed:
                if (letters and letters != ending) or (not kind.initial and word[cut] in VOWELS):
                    continue
                stem = kind.initial + word[cut:]
                if letters:
                    verbs.append(Reading(Lexeme(None, stem, stem, "verb", "", self._verb_tags(word)), stem, affixes))
                    is_marked = is_marked or affixes in self._marked
                elif shape := self._first_shape.match(stem):
                    rank, noun_class, tags = self._shapes[shape.lastgroup or ""]
                    noun_class = noun_class or self._lexicon.guess_class(stem)
                    lexeme = Lexeme(None, stem, stem, "noun", noun_class, self._shape_tags(tags, noun_class))
                    nouns.append((rank * _LONGEST_WORD - cut, Reading(lexeme, stem, affixes)))
            if is_marked:  # In bazoxoxa, -zo- is the future, not the start of a stem.
                ending = None
        if len(nouns) > 1:
            nouns.sort(key=_RANK)
        return [reading for _, reading in nouns] + verbs

    def _verb_tags(self, word: str) -> frozenset[str]:
        for letters, tags in self._extensions:
            if word.endswith(letters):
                return tags
        return NO_TAGS

    def _add_openings(self, language: Language, prefixes: Prefix) -> None:
        joined = {parts.partition("+")[2] for table in language.joins.values() for parts in table}
        long_vowels = [vowel * 2 for vowel in VOWELS if vowel * 2 in joined]
        for initial in ["", *VOWELS, *long_vowels] if self._shapes else []:
            kind = self._lexicon.kind("noun", "", initial)
            for prefix, affixes in self._grammar.table(kind).items():
                if prefix or initial not in long_vowels:  # Or every word could be such a noun, clipped.
                    prefixes.add(prefix).guessed.append((kind, "", affixes))
        for ending, spellings in self._endings.items():
            forms = self._grammar.forms.get(("verb", ending), [])
            marked = {form.prefix for form in forms if self._has_marker(form.prefix)}
            for initial in _VERB_INITIALS:
                kind = self._lexicon.kind("verb", ending, initial)
                for prefix, affixes in self._grammar.table(kind).items():
                    if prefix != initial and not affixes.has_object:  # An object prefix is left on the stem.
                        prefixes.add(prefix).guessed += [(kind, letters, affixes) for letters in spellings]
                        if not initial and any(affix.form.prefix in marked for affix in affixes.members):
                            self._marked.add(affixes)

    def _has_marker(self, prefix: str) -> bool:
        """Whether a form's prefix holds more than concords: a sign of tense, mood or negation."""
        return any(part.strip("{}[]?") not in self._grammar.columns for part in prefix.split("+"))

    def _tags_of_shape(self, tags: str, noun_class: str) -> frozenset[str]:
        plural = "plural" in tags.split() or self._grammar.concords.get(noun_class, {}).get("number") == "plural"
        return noun_tags(noun_class, plural).union(tags.split())


def _from_start(expression: str) -> str:
    """An expression that matches at the start of a word if `expression` matches anywhere in it."""
    outline, changed = re.sub(r"\\.", "", expression), 1
    while changed:
        outline, changed = _INNERMOST.subn("", outline)
    return expression if expression.startswith("^") and "|" not in outline else f".*?(?:{expression})"
