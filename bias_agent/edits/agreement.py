"""When a noun changes class, change the concords that agree with it; give up wherever that would be a guess.

The walk reads these tags from the pack. On forms: `main` (the verb of a main clause), `modifier` (it qualifies the
noun before it), `own` (a possessive pronoun), `oblique`, `trailing` (a verb that may carry on from the main verb with
no linking word) and `short` (a noun without its first vowel). On words and forms: `then_X`, which says that the next
verb of the same subject has the form tagged X.
"""

from collections.abc import Collection, Iterable
from typing import Final

from bias_agent.edits.changes import Change, respell
from bias_agent.grammar.morphology.affixes import Affix
from bias_agent.grammar.morphology.analyser import Morphology
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.grammar.parse import Analysis, Parse

_MAIN: Final = frozenset({"main"})
_IN_SUBJECT: Final = frozenset({"adverb", "modifier", "generalization", "in_phrase"})
_VERBAL: Final = frozenset({"verb", "maybe_verb"})

Option = tuple[Reading, Affix]


class UnsafeError(Exception):
    """No rewrite can be vouched for."""


def _expected(tags: Iterable[str]) -> frozenset[str]:
    return frozenset(tag.removeprefix("then_") for tag in tags if tag.startswith("then_"))


def _tagged(options: list[Option], tags: Collection[str]) -> list[Option]:
    return [option for option in options if any(tag in tags for tag in option[1].form.tags.split())]


def _readings(word: Analysis) -> list[Reading]:
    """Almost any unlisted word could be a noun that has lost its first vowel, so that guess is set aside."""
    if word.entry:
        return list(word.readings)
    return [reading for reading in word.readings if "short" not in reading.affixes.tags]


def _stands_alone(reading: Reading) -> bool:
    """Whether a reading is a word in its own right, which agrees with nothing."""
    return reading.lexeme.pos != "verb" and any(not any(affix[1:]) for affix in reading.affixes.members)


def agrees_with(word: Analysis, noun_class: str) -> bool:
    return f"agrees{noun_class}" in word.tags or f"maybe_agrees{noun_class}" in word.tags


class Walk:
    """Follows one noun through the rest of its sentence."""

    def __init__(self, morphology: Morphology, parse: Parse, old: str, new: str, tense: str) -> None:
        self._tense = tense
        self._morphology, self._parse, self._old, self._new = morphology, parse, old, new
        row = morphology.grammar.concords.get(old, {})
        self._verb_starts = tuple(f"{row.get('subject', '')} {row.get('past', '')}".split())
        self._object_concords = tuple(row.get("object", "").split())
        self._wanted: frozenset[str] = frozenset()  # The forms in which this noun's verb could come next.
        self._before_verb = False  # The noun is a subject, and its verb is still to come.
        self._last_noun = ""  # The class of the nearest noun since, `?` if unknown.
        self._rivals: list[int] = []  # Where other nouns of the old class have passed.
        self._last_verb = -1
        self._aside = False  # The noun follows a comma, so it may only describe an earlier subject.
        self.changes: list[Change] = []

    def run(self, start: int, end: int, skip: Collection[int]) -> list[Change]:
        """The changes for the noun phrase `start:end`. Words in `skip` are being rewritten already."""
        words = self._parse.words
        before = words[start - 1].tags if start else frozenset()
        if start and start - 1 not in skip and f"agrees{self._old}" in before and "noun" not in before:
            raise UnsafeError  # A demonstrative, or a verb that comes first.
        if any(self._has_object_concord(words[index]) for index in range(start) if index not in skip):
            raise UnsafeError
        self._before_verb = "oblique" not in words[start].tags and not (before & _VERBAL and not _expected(before))
        self._wanted = (_expected(before) or _MAIN) if self._before_verb else frozenset()
        self._aside = start > 0 and self._follows_pause(start)
        rest = [index for index in range(end, len(words)) if index not in skip]
        for index in rest:
            if self._before_verb and self._is_new_verb(words[index]):
                return self.changes
            self._step(index, words[index])
        if self._before_verb and any("unknown" in words[index].tags for index in rest):
            raise UnsafeError  # One of the unknown words may be the verb.
        return self.changes

    def _has_object_concord(self, word: Analysis) -> bool:
        """Whether an earlier verb may point ahead to this noun, as in "I saw him, the driver"."""
        verbs = [reading for reading in word.readings if reading.lexeme.pos == "verb"]
        if word.entry or word.nouns:
            return any(affix.refers == self._old for verb in verbs for affix in verb.affixes.members)
        return any(verb.stem.startswith(self._object_concords) for verb in verbs)

    def _is_new_verb(self, word: Analysis) -> bool:
        is_verb = "main" in word.tags or "maybe_main" in word.tags
        return is_verb and agrees_with(word, self._new) and not agrees_with(word, self._old) and not word.nouns

    def _step(self, index: int, word: Analysis) -> None:
        readings = _readings(word)
        options = [(r, affix) for r in readings for affix in r.affixes.members if self._old in affix[1:]]
        agreeing = [option for option in options if option[1].agrees == self._old]
        alone = [reading for reading in readings if _stands_alone(reading)]
        verbs = _tagged(agreeing, self._wanted)
        if verbs and alone and verbs[0][0].guessed_verb:
            self._verb_or_noun(index, word, verbs, alone)
        elif verbs and not (alone and self._is_object(index)):
            self._verb(index, word, verbs)
        elif options and not alone:
            self._dependant(index, word, options, agreeing)
        elif self._follows_pause(index) and _tagged(agreeing, ["trailing"]):
            raise UnsafeError  # After a comma, a noun that is spelled like a verb may be either.
        elif self._wanted and not word.readings and word.norm.startswith(self._verb_starts) and "cap" not in word.tags:
            raise UnsafeError
        else:
            self._pass(index, word)

    def _follows_pause(self, index: int) -> bool:
        return self._parse.tokens[index - 1] in (",", ";")

    def _is_object(self, index: int) -> bool:
        """Whether this word stands straight after the noun's verb, where its object would."""
        return index == self._last_verb + 1 and not self._before_verb

    def _verb_or_noun(self, index: int, word: Analysis, verbs: list[Option], nouns: list[Reading]) -> None:
        """An unlisted word with the shape of both is the verb only while the subject is waiting for one."""
        if self._before_verb and all(noun.lexeme.noun_class for noun in nouns) and not self._follows_pause(index):
            self._verb(index, word, verbs)
        elif self._is_object(index):
            self._pass(index, word)
        else:
            raise UnsafeError

    def _verb(self, index: int, word: Analysis, verbs: list[Option]) -> None:
        if self._rivals and not self._before_verb:
            raise UnsafeError
        if self._aside and self._before_verb and self._follows_pause(index):
            raise UnsafeError
        verbs = _tagged(verbs, [self._tense]) or verbs
        self._change(index, [(reading, affix._replace(agrees=self._new)) for reading, affix in verbs])
        # A noun inside the subject's own phrase ("the driver of the bus") is no rival once the verb has come.
        self._rivals = [rival for rival in self._rivals if "oblique" not in self._parse.words[rival].tags]
        self._before_verb, self._last_noun, self._last_verb = False, "", index
        self._wanted = _expected(tag for r, affix in verbs for tag in (*affix.form.tags.split(), *r.lexeme.tags))

    def _dependant(self, index: int, word: Analysis, options: list[Option], agreeing: list[Option]) -> None:
        owned = [option for option in _tagged(options, ["own"]) if option[1].refers == self._old]
        modifiers = _tagged(agreeing, ["modifier"])
        # A thing does not own itself: the noun just before a possessive pronoun is no rival for it.
        if owned and self._rivals in ([], [index - 1]) and (self._last_noun or not agreeing):
            self._change(index, [(reading, affix._replace(refers=self._new)) for reading, affix in owned])
        elif owned:
            raise UnsafeError
        elif not self._before_verb and (trailing := self._trailing(index, word, agreeing)):
            self._verb(index, word, trailing)
            return
        elif not self._before_verb and self._belongs_to_object(index, word, agreeing):
            pass
        elif not modifiers:
            raise UnsafeError
        elif self._before_verb and not self._rivals and self._last_noun != "?":
            self._change(index, [(reading, affix._replace(agrees=self._new)) for reading, affix in modifiers])
        elif self._last_noun != self._old and (self._before_verb or self._last_noun != "?" or not word.nouns):
            raise UnsafeError
        self._pass(index, word)

    def _trailing(self, index: int, word: Analysis, agreeing: list[Option]) -> list[Option]:
        """The readings of a listed verb that carries on after a comma: "…, checking the doors"."""
        if not word.entry or word.nouns or not self._follows_pause(index):
            return []
        return _tagged(agreeing, ["trailing"])

    def _belongs_to_object(self, index: int, word: Analysis, agreeing: list[Option]) -> bool:
        """Whether a word after the verb only looks as if it agreed: it is the object, or describes another noun."""
        if not agreeing or self._follows_pause(index):
            return False
        if all(reading.guessed_verb for reading, _ in agreeing):
            return self._is_object(index) or not _tagged(agreeing, _MAIN)
        attached = all(reading.lexeme.pos != "concord" for reading, _ in agreeing)
        return attached and bool(self._last_noun) and _tagged(agreeing, ["modifier"]) == agreeing

    def _pass(self, index: int, word: Analysis) -> None:
        if classes := {reading.lexeme.noun_class for reading in _readings(word) if reading.lexeme.pos == "noun"}:
            if self._old in classes:
                self._rivals.append(index)
            self._last_noun = self._old if self._old in classes else min(classes) or "?"
        elif "unknown" in word.tags:
            self._last_noun = "?"
        if "main" in word.tags and not word.nouns and "modifier" not in word.tags:
            self._before_verb = False  # The verb of another subject, or of several.
        if not self._before_verb and "adverb" not in word.tags:
            self._wanted = _expected(word.tags)
        elif self._before_verb and "linker" not in word.tags:
            self._wanted = _expected(word.tags) or self._wanted  # "Must" sets the form of the verb that follows.

    def _change(self, index: int, options: list[Option]) -> None:
        spellings = {self._morphology.grammar.attach(affix, reading.stem) for reading, affix in options}
        if len(spellings) != 1 or not (spelling := spellings.pop()):
            raise UnsafeError
        self.changes.append(Change(index, index + 1, respell(spelling, self._parse.tokens[index])))


def clashes(morphology: Morphology, parse: Parse) -> int:
    """How many clauses open with a known noun whose known verb agrees with some other class."""
    count = 0
    subject: Analysis | None = None
    opening = True
    for word in parse.words:
        tags = word.tags
        if subject and "main" in tags and "oblique" not in tags and word.entry and word.entry.category != "noun":
            count += _clash(morphology, subject, word)
            subject = None
        elif opening and "noun" in tags and "oblique" not in tags and "main" not in tags:
            subject = word if any(reading.lexeme.noun_class for reading in word.nouns) else None
        elif subject and ("and" in tags or _IN_SUBJECT.isdisjoint(tags)):
            subject = None
        opening = (
            ("punct" in tags and (opening or word.norm != ",")) or "linker" in tags or (opening and "adverb" in tags)
        )
    return count


def _clash(morphology: Morphology, subject: Analysis, verb: Analysis) -> bool:
    for reading in subject.nouns:
        own = reading.lexeme.noun_class
        also = morphology.grammar.concords.get(own, {}).get("also", "").split()
        if own and any(f"agrees{name}" in verb.tags for name in [own, *also]):
            return False
    return all(affix.agrees for reading in verb.readings for affix in reading.affixes.members)
