"""Take a word apart, and put another together in the same form."""

import re
from functools import cache, cached_property
from operator import itemgetter
from typing import NamedTuple

from bias_agent.morphology.affixes import VOWELS, Affix, Affixes, Grammar
from bias_agent.morphology.lexicon import Lexeme, Lexicon, noun_tags
from bias_agent.packs.pack import Pack
from bias_agent.text.tokens import normalise

_LONGEST_WORD = 40
_LONGEST_PREFIX = 10
_SHORTEST_GUESS = 3
_NO_TAGS: frozenset[str] = frozenset()


class Reading(NamedTuple):
    """One way to read a word: a lexeme, its stem as spelled here, and the prefixes that could stand before it."""

    lexeme: Lexeme
    stem: str
    affixes: Affixes

    @property
    def guessed_verb(self) -> bool:
        return self.lexeme.entry is None and self.lexeme.pos == "verb"

    @property
    def tags(self) -> frozenset[str]:
        return _NO_TAGS.union(*self.tag_sets)

    @property
    def tag_sets(self) -> tuple[frozenset[str], ...]:
        return (self.affixes.guessed_tags,) if self.guessed_verb else (self.lexeme.tags, self.affixes.tags)


class Morphology:
    """Analysis and generation for one language."""

    def __init__(self, pack: Pack) -> None:
        self.grammar = Grammar(pack)
        self.lexicon = Lexicon(pack)
        self._shapes = [(re.compile(shape.match), shape) for shape in pack.language.shapes]
        self._any_shape = re.compile("|".join(f"(?:{shape.match})" for shape in pack.language.shapes) or "(?!)")
        self._guess_verbs = pack.language.guess_verbs
        self._shape_tags = cache(self._tags_of_shape)

    def analyse(self, word: str) -> list[Reading]:
        """The readings of a word in normal form. An unlisted word is guessed from its shape."""
        return self.look_up(word) or (self._guess(word) if len(word) <= _LONGEST_WORD else [])

    def look_up(self, word: str) -> list[Reading]:
        """The readings that rest on an entry, the longest stem first."""
        readings = []
        stems, tables = self.lexicon.stems, self.grammar.tables
        for cut in range(min(len(word), _LONGEST_PREFIX + 4) + 1):
            if (rest := word[cut:]) in stems:
                for lexeme, kind in stems[rest]:
                    if affixes := tables[kind].get(word[:cut]):
                        readings.append(Reading(lexeme, kind[2] + rest, affixes))
        if len(readings) < 2:
            return readings
        # A word that is listed as it stands, or needs no extension or object prefix, is not also read as one that does.
        ranks = [_remoteness(reading, word) for reading in readings]
        best = min(ranks)
        return [reading for reading, rank in zip(readings, ranks, strict=True) if rank == best]

    def inflect(self, lexeme: Lexeme, affix: Affix) -> str | None:
        """A lexeme in the form that `affix` describes, if it has that form."""
        stems = self.lexicon.with_ending(lexeme, affix.form.ending) if lexeme.pos == affix.form.pos else [lexeme.word]
        return self.grammar.attach(affix, stems[0]) if stems else None

    def in_form(self, lexeme: Lexeme, tag: str, noun_class: str = "") -> str | None:
        """A lexeme in the first form of `forms.csv` that carries `tag`."""
        for (pos, _), forms in self.grammar.forms.items():
            for form in forms if pos == lexeme.pos else ():
                if tag in form.tags.split():
                    return self.inflect(lexeme, Affix(form, noun_class, ""))
        return None

    def counterpart(self, lexeme: Lexeme, word: str, plural: bool) -> Lexeme | None:
        """`word` in the wanted number, as a stand-in for `lexeme`. It may be written `singular/plural`."""
        spelled, _, given_plural = word.partition("/")
        listed = self._listed(spelled, lexeme.pos)
        if plural and not (listed and "plural" in listed.tags):
            own = listed.entry.plural.split()[:1] if listed and listed.entry else []
            spelled = given_plural or (own[0] if own else self.lexicon.plural_of(spelled))
            listed = self._listed(spelled, lexeme.pos, "plural")
        if spelled in ("", "-"):
            return None
        if listed:
            return listed._replace(word=spelled)
        return Lexeme(None, spelled, spelled, lexeme.pos, self.lexicon.guess_class(spelled), frozenset())

    def _listed(self, word: str, pos: str, *tags: str) -> Lexeme | None:
        lexemes = self.lexicon.by_word.get(normalise(word), ())
        return next((lexeme for lexeme in lexemes if lexeme.pos == pos and lexeme.tags.issuperset(tags)), None)

    @cached_property
    def _guessable(self) -> dict[str, list[tuple[str, str, str, Affixes]]]:
        """For each prefix: part of speech, the letters that the word must end in, the stem's first vowel, affixes."""
        kinds = [("noun", "", "")] if self._shapes else []
        kinds += [("verb", "" if name == "plain" else name, letters) for name, letters in self._guess_verbs.items()]
        guessable: dict[str, list[tuple[str, str, str, Affixes]]] = {}
        for pos, ending, letters in kinds:
            for initial in ("", *VOWELS) if pos == "noun" else ("", "a", "e"):
                for prefix, affixes in self.grammar.tables[pos, ending, initial].items():
                    if pos == "noun" or (prefix != initial and not affixes.has_object):
                        guessable.setdefault(prefix, []).append((pos, letters, initial, affixes))
        return guessable

    def _guess(self, word: str) -> list[Reading]:
        """Nouns come first, in the order of their shapes, which a pack lists from the surest to the vaguest.

        Of two with one shape, the one with the longer prefix comes first.
        """
        nouns, readings = [], []
        for cut in range(min(len(word) - _SHORTEST_GUESS, _LONGEST_PREFIX) + 1):
            for pos, letters, initial, affixes in self._guessable.get(word[:cut], ()):
                if not word.endswith(letters) or (not initial and word[cut] in VOWELS):
                    continue
                stem = initial + word[cut:]
                if pos == "verb":
                    readings.append(Reading(Lexeme(None, stem, stem, pos, "", _NO_TAGS), stem, affixes))
                elif self._any_shape.search(stem):
                    rank, lexeme = self._shaped(stem)
                    nouns.append(((rank, -cut), Reading(lexeme, stem, affixes)))
        return [reading for _, reading in sorted(nouns, key=itemgetter(0))] + readings

    def _shaped(self, noun: str) -> tuple[int, Lexeme]:
        """The first shape that a noun has, by its place in the list, and the noun as that shape describes it."""
        rank, shape = next((rank, shape) for rank, (regex, shape) in enumerate(self._shapes) if regex.search(noun))
        noun_class = shape.noun_class or self.lexicon.guess_class(noun)
        return rank, Lexeme(None, noun, noun, "noun", noun_class, self._shape_tags(shape.tags, noun_class))

    def _tags_of_shape(self, tags: str, noun_class: str) -> frozenset[str]:
        plural = "plural" in tags.split() or self.grammar.concords.get(noun_class, {}).get("number") == "plural"
        return noun_tags(noun_class, plural).union(tags.split())


def _remoteness(reading: Reading, word: str) -> int:
    if "extended" in reading.lexeme.tags or (reading.affixes.has_object and reading.lexeme.pos == "verb"):
        return 2
    return 0 if "only" in reading.lexeme.tags and reading.stem == word else 1
