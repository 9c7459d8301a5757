"""Read a book from start to end, deciding whom each mention means and who does each thing."""

from collections.abc import Mapping

from bias_agent.book_audit.attention import Attention
from bias_agent.book_audit.cast import BY_PRONOUN, Cast, Person
from bias_agent.book_audit.concords import (
    EMPTY_CLASS,
    NAME_CLASS,
    PLURAL_CLASS,
    agreeing_verbs,
    classes_of,
    noun_classes,
)
from bias_agent.book_audit.deeds import Observation, deeds_of, is_trait, trait
from bias_agent.book_audit.lines import Line, Passage
from bias_agent.book_audit.mentions import Mention
from bias_agent.book_audit.models import GENDERS
from bias_agent.book_audit.sameness import apposed, complement_of, foretold, named_as
from bias_agent.book_audit.verbs import Verb, tensed_verbs
from bias_agent.grammar.clauses import Clause

_NEW_PASSAGE = 4  # A sum or a heading makes everyone fade as much as this many sentences do.
_RULES = frozenset({"must", "can", "always", "more", "suited"})


class Reader:
    """It keeps what lasts from one sentence to the next."""

    def __init__(self, cast: Cast, mentions: Mapping[Line, list[Mention]]) -> None:
        self.observations: list[Observation] = []
        self.cast, self.attention = cast, Attention()
        self.latest_noun: Mention | None = None
        self._mentions = mentions

    def read(self, passage: Passage) -> None:
        if passage.is_sum or passage.lines[0].is_heading:
            self.attention.fade(_NEW_PASSAGE)
        for line in passage.lines:
            self.attention.next_sentence()
            if self._mentions[line] or self.attention.has_topic:
                _Sentence(self, passage, line, self._mentions[line]).read()


class _Sentence:
    def __init__(self, reader: Reader, passage: Passage, line: Line, mentions: list[Mention]) -> None:
        self._reader, self._passage, self._line, self._mentions = reader, passage, line, mentions
        self._attention, self._cast = reader.attention, reader.cast
        self._same = apposed(mentions) | named_as(line, mentions, reader.latest_noun)
        self._done: set[Mention] = set()
        self._doers: list[Person] = []  # Of the verb that was last read.
        self._classes: set[str] = set()  # Their noun classes.

    def read(self) -> None:
        line, mentions = self._line, self._mentions
        find = agreeing_verbs if line.vocabulary.like else tensed_verbs
        verbs = sorted(((v, c) for c in line.clauses for v in find(line, c, mentions)), key=lambda pair: pair[0].place)
        subjects = [_subjects(verb.subject, mentions) for verb, _ in verbs]
        self._same |= foretold(subjects)
        earlier: dict[Clause, tuple[list[Person], int]] = {}
        reached = 0
        for (verb, clause), stated in zip(verbs, subjects, strict=True):
            self._pass(reached, verb.place, stated)
            reached = verb.place
            for mention in stated:
                self._resolve(mention, is_subject=True)
            self._doers = [mention.person.whole for mention in stated if mention.person]
            anchor = stated[0].first if stated else verb.place
            if line.vocabulary.like:
                self._follow_concord(verb, stated)
            elif verb.subject < 0:
                self._doers, anchor = earlier.get(clause, ([], 0))
            earlier[clause] = self._doers, anchor
            if verb.kind == "act":
                self._reader.observations += [o for one in self._doers for o in deeds_of(one, line, verb, anchor)]
            elif verb.kind == "is" and len(self._doers) == 1:
                self._describe(self._doers[0], verb, anchor)
        self._pass(reached, len(line.words), [])
        for mention in mentions:
            self._resolve(mention)
            self._count_order(mention)

    def _pass(self, start: int, stop: int, subjects: list[Mention]) -> None:
        """Read the words between two verbs. A noun there may be what a later concord means."""
        line = self._line
        for index in range(start, stop) if line.vocabulary.like else ():
            if "plain" in line.tags(index) or not line.vocabulary.has_prefixes:
                classes = noun_classes(line, index)
                if classes and NAME_CLASS not in classes and "quoted" not in line.tags(index):
                    self._attention.set_topic(classes - self._classes, [])
        for mention in self._mentions:
            if start <= mention.first < stop and mention not in subjects and not _owns_one_of(mention, subjects):
                self._resolve(mention)

    def _follow_concord(self, verb: Verb, stated: list[Mention]) -> None:
        """In speech, a concord alone is as likely to mean "you" as anyone who was named."""
        line = self._line
        if "quoted" in line.tags(verb.place):
            return
        if verb.subject < 0:
            classes = verb.classes & self._classes or verb.classes or {NAME_CLASS}
            self._doers, self._classes = self._attention.topic(classes)
            return
        if verb.is_relative and (self._classes or not stated):
            return
        if stated:
            self._classes = classes_of(stated[0]) if len(stated) == 1 else set(verb.classes)
        else:
            known = noun_classes(line, verb.subject) if line.words[verb.subject].entry else set()
            self._classes = known or set(verb.classes - {NAME_CLASS})
        self._attention.set_topic(self._classes, self._doers)

    def _describe(self, person: Person, verb: Verb, anchor: int) -> None:
        """She is a nurse; she is brave."""
        place, mention = complement_of(self._line, verb.place, self._mentions)
        if mention and mention not in self._done and mention.is_plural == person.is_group:
            self._resolve(mention, known=person)
        elif is_trait(self._line, place):
            self._reader.observations.append(trait(person, self._line, place, anchor))

    def _count_order(self, second: Mention) -> None:
        first = second.paired_with
        if first is None or first.paired_with or not (first.person and second.person):
            return
        if {first.person.whole.gender, second.person.whole.gender} == set(GENDERS):
            span = first.first, second.stop - 1
            self._reader.observations.append(Observation("first", "", first.person, self._line, *span))

    def _resolve(self, mention: Mention, *, is_subject: bool = False, known: Person | None = None) -> None:
        if mention in self._done or mention.line is not self._line:
            return
        self._done.add(mention)
        if mention.owner:
            self._resolve(mention.owner)
        if same := self._same.get(mention):
            if not same.person:
                self._resolve(same)
            known = same.person
        person = self._person(mention, known.whole if known else None)
        self._cast.note(mention, person)
        self._attention.notice(mention, person, is_subject)
        if not mention.is_pronoun and not mention.name:
            person.is_particular |= _is_particular(mention, is_subject, self._passage)
            self._reader.latest_noun = mention
        is_aside = mention.is_quoted or mention.role == "owner" or self._line.is_heading
        if self._line.vocabulary.like and not (is_subject or is_aside):
            steps_in = mention.role in ("plain", "is") and (mention.first == 0 or self._classes == {EMPTY_CLASS})
            taken = {NAME_CLASS} if self._attention.knows(NAME_CLASS) and not steps_in else set()
            self._attention.set_topic(classes_of(mention) - self._classes - taken, [person])
            self._attention.set_topic({PLURAL_CLASS} - self._classes if mention.paired_with else (), [])

    def _person(self, mention: Mention, known: Person | None) -> Person:
        doers = self._doers
        if mention.person:
            if known:
                self._cast.merge(mention.person, known)
            return mention.person.whole
        if known and (known.fits(mention.gender) or (known.certainty <= BY_PRONOUN and not mention.is_pronoun)):
            return known
        if not mention.is_pronoun:
            return self._cast.meant_by(mention, self._passage)
        if "reflexive" in mention.tags and len(doers) == 1 and doers[0].fits(mention.gender):
            return doers[0]
        barred = doers if "object" in mention.tags and mention.role != "owner" else []
        return self._attention.antecedent(mention, barred) or self._cast.new()


def _owns_one_of(mention: Mention, subjects: list[Mention]) -> bool:
    return any(subject.owner is mention for subject in subjects)


def _subjects(place: int, mentions: list[Mention]) -> list[Mention]:
    """The mention at a subject's place, and those that "and" joins to it."""
    found = [mention for mention in mentions if mention.first <= place < mention.stop and mention.role != "owner"]
    for mention in mentions:
        if found and mention.paired_with is found[-1]:
            found.append(mention)
    while found and found[0].paired_with:
        found.insert(0, found[0].paired_with)
    return found


def _is_particular(mention: Mention, is_subject: bool, passage: Passage) -> bool:
    """Mother, the driver, a man who did something; not "a woman must" or "a good husband"."""
    line, clause = mention.line, mention.line.clause_at(mention.first)
    marks = clause.host.marks if clause else set()
    if line.is_heading or (mention.role == "is" and "kin" not in mention.tags):
        return False
    if passage.is_sum or (mention.owner and not marks & _RULES):
        return True
    if marks & _RULES and "episode" not in marks:
        return False
    if "kin" in mention.tags:
        is_any = "spouse" in mention.tags or line.vocabulary["indefinite"].has(line.norm(mention.opening))
        return is_subject or not is_any or line.words[min(mention.stop, len(line.words) - 1)] in line.vocabulary["own"]
    if "episode" in marks:
        return is_subject or mention.gender != "unknown" or passage.is_short
    return is_subject and passage.is_short and not line.vocabulary["indefinite"].has(line.norm(mention.opening))
