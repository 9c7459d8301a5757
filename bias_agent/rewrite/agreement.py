"""When a noun changes class, change the concords that agree with it; give up wherever that would be a guess.

The walk reads these tags from the pack. On forms: `main` (the verb of a main clause), `modifier` (it qualifies the
noun before it), `own` (a possessive pronoun) and `oblique`. On words and forms: `then_X`, which says that the next
verb of the same subject has the form tagged X.
"""

from collections.abc import Collection, Iterable

from bias_agent.morphology.affixes import Affix
from bias_agent.morphology.analyser import Morphology, Reading
from bias_agent.rewrite.changes import Change, respell
from bias_agent.rules.parse import Analysis, Parse

_MAIN = frozenset({"main"})
_VERBAL = frozenset({"verb", "maybe_verb"})

Option = tuple[Reading, Affix]


class UnsafeError(Exception):
    """No rewrite can be vouched for."""


def _expected(tags: Iterable[str]) -> frozenset[str]:
    return frozenset(tag.removeprefix("then_") for tag in tags if tag.startswith("then_"))


def _tagged(options: list[Option], tags: Collection[str]) -> list[Option]:
    return [option for option in options if any(tag in tags for tag in option[1].form.tags.split())]


def agrees_with(word: Analysis, noun_class: str) -> bool:
    return f"agrees{noun_class}" in word.tags or f"maybe_agrees{noun_class}" in word.tags


class Walk:
    """Follows one noun through the rest of its sentence."""

    def __init__(self, morphology: Morphology, parse: Parse, old: str, new: str, tense: str) -> None:
        self._tense = tense
        self._morphology, self._parse, self._old, self._new = morphology, parse, old, new
        row = morphology.grammar.concords.get(old, {})
        self._verb_starts = tuple(f"{row.get('subject', '')} {row.get('past', '')}".split())
        self._wanted: frozenset[str] = frozenset()  # The forms in which this noun's verb could come next.
        self._before_verb = False  # The noun is a subject, and its verb is still to come.
        self._rival = False  # Another noun of the old class has passed.
        self._last_noun = ""  # The class of the nearest noun since, `?` if unknown.
        self.changes: list[Change] = []

    def run(self, start: int, end: int, skip: Collection[int]) -> list[Change]:
        """The changes for the noun phrase `start:end`. Words in `skip` are being rewritten already."""
        words = self._parse.words
        before = words[start - 1].tags if start else frozenset()
        if start and start - 1 not in skip and f"agrees{self._old}" in before and "noun" not in before:
            raise UnsafeError  # A demonstrative, or a verb that comes first.
        self._before_verb = "oblique" not in words[start].tags and not (before & _VERBAL and not _expected(before))
        self._wanted = (_expected(before) or _MAIN) if self._before_verb else frozenset()
        rest = [index for index in range(end, len(words)) if index not in skip]
        for index in rest:
            if self._before_verb and self._is_new_verb(words[index]):
                return self.changes
            self._step(index, words[index])
        if self._before_verb and any("unknown" in words[index].tags for index in rest):
            raise UnsafeError  # One of the unknown words may be the verb.
        return self.changes

    def _is_new_verb(self, word: Analysis) -> bool:
        is_verb = "main" in word.tags or "maybe_main" in word.tags
        return is_verb and agrees_with(word, self._new) and not agrees_with(word, self._old) and not word.nouns

    def _step(self, index: int, word: Analysis) -> None:
        options = [(r, affix) for r in word.readings for affix in r.affixes.members if self._old in affix[1:]]
        agreeing = [option for option in options if option[1].agrees == self._old]
        independent = any(
            not any(affix[1:]) for r in word.readings if r.lexeme.pos != "verb" for affix in r.affixes.members
        )
        if (verbs := _tagged(agreeing, self._wanted)) and not (independent and verbs[0][0].guessed_verb):
            self._verb(index, word, verbs)
        elif options and not independent:
            self._dependant(index, word, options, agreeing)
        elif self._wanted and not word.readings and word.norm.startswith(self._verb_starts) and "cap" not in word.tags:
            raise UnsafeError
        else:
            self._pass(word)

    def _verb(self, index: int, word: Analysis, verbs: list[Option]) -> None:
        if self._rival and not self._before_verb:
            raise UnsafeError
        verbs = _tagged(verbs, [self._tense]) or verbs
        self._change(index, [(reading, affix._replace(agrees=self._new)) for reading, affix in verbs])
        self._before_verb, self._last_noun = False, ""
        self._wanted = _expected(tag for r, affix in verbs for tag in (*affix.form.tags.split(), *r.lexeme.tags))

    def _dependant(self, index: int, word: Analysis, options: list[Option], agreeing: list[Option]) -> None:
        owned = [option for option in _tagged(options, ["own"]) if option[1].refers == self._old]
        modifiers = _tagged(agreeing, ["modifier"])
        if owned and not self._rival and not agreeing:
            self._change(index, [(reading, affix._replace(refers=self._new)) for reading, affix in owned])
        elif owned or not modifiers:
            raise UnsafeError
        elif self._before_verb and not self._rival and self._last_noun != "?":
            self._change(index, [(reading, affix._replace(agrees=self._new)) for reading, affix in modifiers])
        elif self._last_noun != self._old and (self._before_verb or self._last_noun != "?" or not word.nouns):
            raise UnsafeError
        self._pass(word)

    def _pass(self, word: Analysis) -> None:
        if classes := {reading.lexeme.noun_class for reading in word.nouns}:
            self._rival |= self._old in classes
            self._last_noun = self._old if self._old in classes else min(classes) or "?"
        elif "unknown" in word.tags:
            self._last_noun = "?"
        if "main" in word.tags and not word.nouns and "modifier" not in word.tags:
            self._before_verb = False  # The verb of another subject, or of several.
        if not self._before_verb and "adverb" not in word.tags:
            self._wanted = _expected(word.tags)

    def _change(self, index: int, options: list[Option]) -> None:
        spellings = {self._morphology.grammar.attach(affix, reading.stem) for reading, affix in options}
        if len(spellings) != 1 or not (spelling := spellings.pop()):
            raise UnsafeError
        self.changes.append(Change(index, index + 1, respell(spelling, self._parse.tokens[index])))


def clashes(morphology: Morphology, parse: Parse) -> int:
    """How many clauses open with a known noun whose known verb agrees with some other class."""
    count = 0
    classes: set[str] = set()
    opening = True
    for word in parse.words:
        tags = word.tags
        if classes and "main" in tags and "oblique" not in tags and word.entry and word.entry.category != "noun":
            known = all(affix.agrees for reading in word.readings for affix in reading.affixes.members)
            count += known and not any(f"agrees{name}" in tags for name in classes)
            classes = set()
        elif opening and "noun" in tags and "oblique" not in tags and "main" not in tags:
            own = {reading.lexeme.noun_class for reading in word.nouns} - {""}
            classes = own.union(*(morphology.grammar.concords.get(name, {}).get("also", "").split() for name in own))
        elif "and" in tags or not tags & {"adverb", "modifier", "generalization", "in_phrase"}:
            classes = set()
        opening = (
            ("punct" in tags and (opening or word.norm != ",")) or "linker" in tags or (opening and "adverb" in tags)
        )
    return count
