"""Take a word apart, and put another together in the same form."""

from bias_agent.grammar.morphology.affixes import Affix, Grammar
from bias_agent.grammar.morphology.guesser import LONGEST_PREFIX, Guesser
from bias_agent.grammar.morphology.lexicon import Lexeme, Lexicon
from bias_agent.grammar.morphology.prefixes import Prefix
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.packs.pack import Pack
from bias_agent.text.tokens import normalise


class Morphology:
    """Analysis and generation for one language."""

    def __init__(self, pack: Pack) -> None:
        self.grammar = Grammar(pack)
        self.lexicon = Lexicon(pack)
        self._prefixes = Prefix()
        for kind in self.lexicon.kinds.values():
            for prefix, affixes in self.grammar.table(kind).items():
                self._prefixes.add(prefix).listed[kind] = affixes
        self._guesser = Guesser(pack.language, self.grammar, self.lexicon, self._prefixes)

    def analyse(self, word: str) -> list[Reading]:
        """The readings of a word in normal form. An unlisted word is guessed from its shape."""
        prefixes = self._prefixes.along(word)
        return self._listed_readings(word, prefixes) or self._guesser.readings(word, prefixes)

    def look_up(self, word: str) -> list[Reading]:
        """The readings that rest on an entry, the longest stem first."""
        return self._listed_readings(word, self._prefixes.along(word))

    def _listed_readings(self, word: str, prefixes: list[Prefix]) -> list[Reading]:
        readings = []
        for cut in range(min(len(prefixes), LONGEST_PREFIX + 5)):
            listed = prefixes[cut].listed
            if listed and (rest := word[cut:]) in self.lexicon.stems:
                for lexeme, kind in self.lexicon.stems[rest]:
                    if affixes := listed.get(kind):
                        readings.append(Reading(lexeme, kind.initial + rest, affixes))
        if len(readings) < 2:
            return readings
        # A word that is listed as it stands, or needs no extension or object prefix, is not also read as one that does.
        ranks = [_remoteness(reading, word) for reading in readings]
        best = min(ranks)
        return [reading for index, reading in enumerate(readings) if ranks[index] == best]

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
            return Lexeme(listed.entry, listed.lemma, spelled, listed.pos, listed.noun_class, listed.tags)
        return Lexeme(None, spelled, spelled, lexeme.pos, self.lexicon.guess_class(spelled), frozenset())

    def _listed(self, word: str, pos: str, *tags: str) -> Lexeme | None:
        lexemes = self.lexicon.by_word.get(normalise(word), ())
        return next((lexeme for lexeme in lexemes if lexeme.pos == pos and lexeme.tags.issuperset(tags)), None)


def _remoteness(reading: Reading, word: str) -> int:
    if "extended" in reading.lexeme.tags or (reading.affixes.has_object and reading.lexeme.pos == "verb"):
        return 2
    return 0 if "only" in reading.lexeme.tags and reading.stem == word else 1
