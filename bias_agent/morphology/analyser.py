"""Take a word apart, and put another together in the same form."""

from bias_agent.morphology.affixes import Affix, Affixes, Grammar, Kind, starts
from bias_agent.morphology.guesser import LONGEST_PREFIX, Guesser
from bias_agent.morphology.lexicon import Lexeme, Lexicon
from bias_agent.morphology.reading import Reading
from bias_agent.packs.pack import Pack
from bias_agent.text.tokens import normalise


class Morphology:
    """Analysis and generation for one language."""

    def __init__(self, pack: Pack) -> None:
        self.grammar = Grammar(pack)
        self.lexicon = Lexicon(pack)
        # For each prefix, the kinds of stem that it opens. Every start of a prefix is a key too.
        self._prefixes: dict[str, dict[Kind, Affixes]] = {}
        for kind in list(self.lexicon.kinds.values()):
            for prefix, affixes in self.grammar.table(kind).items():
                self._prefixes.setdefault(prefix, {})[kind] = affixes
        self._prefixes |= {start: {} for start in starts(self._prefixes)}
        self._guesser = Guesser(pack.language, self.grammar, self.lexicon)

    def analyse(self, word: str) -> list[Reading]:
        """The readings of a word in normal form. An unlisted word is guessed from its shape."""
        return self.look_up(word) or self._guesser.readings(word)

    def look_up(self, word: str) -> list[Reading]:
        """The readings that rest on an entry, the longest stem first."""
        readings = []
        for cut in range(min(len(word), LONGEST_PREFIX + 4) + 1):
            opens = self._prefixes.get(word[:cut])
            if opens is None:
                break
            if opens and (rest := word[cut:]) in self.lexicon.stems:
                for lexeme, kind in self.lexicon.stems[rest]:
                    if affixes := opens.get(kind):
                        readings.append(Reading(lexeme, kind.initial + rest, affixes))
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
            return Lexeme(listed.entry, listed.lemma, spelled, listed.pos, listed.noun_class, listed.tags)
        return Lexeme(None, spelled, spelled, lexeme.pos, self.lexicon.guess_class(spelled), frozenset())

    def _listed(self, word: str, pos: str, *tags: str) -> Lexeme | None:
        lexemes = self.lexicon.by_word.get(normalise(word), ())
        return next((lexeme for lexeme in lexemes if lexeme.pos == pos and lexeme.tags.issuperset(tags)), None)


def _remoteness(reading: Reading, word: str) -> int:
    if "extended" in reading.lexeme.tags or (reading.affixes.has_object and reading.lexeme.pos == "verb"):
        return 2
    return 0 if "only" in reading.lexeme.tags and reading.stem == word else 1
