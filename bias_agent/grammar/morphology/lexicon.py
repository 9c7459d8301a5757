"""Every stem of every entry: singular and plural, with each ending and verb extension."""

import re
from collections.abc import Iterator
from typing import Final

from bias_agent.grammar.morphology.affixes import Kind, split_initial, tag_set
from bias_agent.packs.pack import Pack
from bias_agent.packs.schema import Entry, Substitutions
from bias_agent.text.tokens import normalise

_DEFAULT_POS: Final = {"action": "verb", "verb": "verb", "trait": "word", "generalization": "word", "function": "word"}

# A concord or a pronoun that stands alone is all prefix: it is a form of this empty stem.
_CONCORD: Final = Entry(word="", category="function", pos="concord", source="concords.csv", status="model-labelled")


class Lexeme:
    """An entry in one number, or with one extension. `word` is its dictionary form, in normal form."""

    __slots__ = ("entry", "lemma", "noun_class", "pos", "tags", "word")

    def __init__(
        self, entry: Entry | None, lemma: str, word: str, pos: str, noun_class: str, tags: frozenset[str]
    ) -> None:
        self.entry = entry
        self.lemma = lemma
        self.word = word
        self.pos = pos
        self.noun_class = noun_class
        self.tags = tags


class Spelling:
    """An ordered list of substitutions, of which the first that matches is made."""

    def __init__(self, substitutions: Substitutions) -> None:
        self._rules = [(re.compile(pattern), replacement) for pattern, replacement in substitutions]

    def __call__(self, word: str) -> str:
        """The changed word, or nothing if no substitution applies."""
        for regex, replacement in self._rules:
            if found := regex.search(word):
                if "\\" in replacement:
                    return regex.sub(replacement, word, count=1)
                return word[: found.start()] + replacement + word[found.end() :]
        return ""


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        language = pack.language
        self._concords = pack.concords
        self._plural = Spelling(language.plurals)
        self._extensions = {name: Spelling(rules) for name, rules in language.extensions.items()}
        self._endings = {
            pos: {name: Spelling(rules) for name, rules in endings.items()} for pos, endings in language.endings.items()
        }
        prefixes = [(prefix, name) for name, row in pack.concords.items() for prefix in row.get("noun", "").split()]
        self._classes = dict(reversed(prefixes))  # The first class that has each prefix.
        self._class_prefix = re.compile("|".join(map(re.escape, sorted(self._classes, reverse=True))) or "(?!)")
        self.kinds: dict[tuple[str, str, str], Kind] = {}
        self.stems: dict[str, list[tuple[Lexeme, Kind]]] = {}  # Keyed by the stem without its first vowel.
        self.phrases: dict[str, list[tuple[list[str], Entry]]] = {}  # Keyed by the first word.
        self.by_word: dict[str, list[Lexeme]] = {}
        for entry in pack.entries:
            first, *rest = normalise(entry.word).split()
            if rest:
                self.phrases.setdefault(first, []).append((rest, entry))
            else:
                self._add(entry, first)
        if any(form.pos == "concord" for form in pack.forms):
            self._add(_CONCORD, "")
        for first, phrases in self.phrases.items():
            if first not in self.by_word:
                self._add(_head_of(phrases[0][1], first), first)

    def kind(self, pos: str, ending: str, initial: str) -> Kind:
        key = pos, ending, initial
        return self.kinds.get(key) or self.kinds.setdefault(key, Kind(pos, ending, initial))

    def guess_class(self, noun: str) -> str:
        """By the longest noun prefix that it has."""
        found = self._class_prefix.match(noun)
        return self._classes[found[0]] if found else ""

    def plural_of(self, noun: str) -> str:
        """By the spelling rules alone."""
        return self._plural(noun)

    def with_ending(self, lexeme: Lexeme, ending: str) -> list[str]:
        """The stem with an ending, the usual spelling first; empty if it takes no such ending."""
        if lexeme.entry and lexeme.entry.forms and lexeme.word == lexeme.lemma:
            pairs = [pair.split("=") for pair in normalise(lexeme.entry.forms).split()]
            if listed := [form for name, form in pairs if name == ending]:
                return [form for form in listed if form != "-"]
        stem = self._endings[lexeme.pos][ending](lexeme.word) if ending else lexeme.word
        return [stem] if stem or not ending else []

    def _add(self, entry: Entry, word: str) -> None:
        for lexeme in self._lexemes(entry, word):
            self.by_word.setdefault(lexeme.word, []).append(lexeme)
            endings = self._endings.get(lexeme.pos, {})
            if entry.forms:
                stems = [(ending, stem) for ending in ("", *endings) for stem in self.with_ending(lexeme, ending)]
            else:  # The same, but quicker, for the many regular words.
                stems = [("", lexeme.word), *[(ending, spell(lexeme.word)) for ending, spell in endings.items()]]
            for ending, stem in stems:
                if stem or not ending:
                    initial, rest = split_initial(stem)
                    self.stems.setdefault(rest, []).append((lexeme, self.kind(lexeme.pos, ending, initial)))

    def _lexemes(self, entry: Entry, word: str) -> Iterator[Lexeme]:
        pos = pos_of(entry)
        tags = entry_tags(entry)
        if pos != "noun":
            yield Lexeme(entry, word, word, pos, "", tags)
            for name, extend in self._extensions.items() if pos == "verb" else ():
                if extended := extend(word):
                    yield Lexeme(entry, word, extended, pos, "", tag_set(f"verb extended {name} {_concepts(entry)}"))
            return
        noun_class, _, plural_class = entry.noun_class.partition("/")
        noun_class = noun_class or self.guess_class(word)
        row = self._concords.get(noun_class, {})
        is_plural = "plural" in tags or row.get("number") == "plural"
        yield Lexeme(entry, word, word, pos, noun_class, tags | noun_tags(noun_class, is_plural))
        plural_class = plural_class or row.get("pair", "")
        for plural in (
            [] if is_plural or entry.plural == "-" else (normalise(entry.plural) or self._plural(word)).split()
        ):
            yield Lexeme(entry, word, plural, pos, plural_class, tags | noun_tags(plural_class, plural=True))


def pos_of(entry: Entry) -> str:
    return entry.pos or _DEFAULT_POS.get(entry.category, "noun")


def entry_tags(entry: Entry) -> frozenset[str]:
    extra = "has_neutral" if entry.neutral else ""
    return tag_set(f"{entry.category} {pos_of(entry)} {entry.gender} {entry.tags} {extra} {_concepts(entry)}")


def _concepts(entry: Entry) -> str:
    return f"#{' #'.join(entry.concept.split())}" if entry.concept else ""


def noun_tags(noun_class: str, plural: bool) -> frozenset[str]:
    number = "plural" if plural else "singular"
    return tag_set(f"{number} class{noun_class}" if noun_class else number)


def _head_of(phrase: Entry, first: str) -> Entry:
    """The first word of a phrase inflects like any other, even when it has no row of its own."""
    kept = {"pos": pos_of(phrase), "noun_class": phrase.noun_class, "source": phrase.source, "status": phrase.status}
    category = kept["pos"] if kept["pos"] in ("noun", "verb") else "function"
    return Entry.model_validate({"word": first, "category": category, **kept})
