"""Follow people through a passage, and say whom each gendered pronoun stands for.

The pack tags the nouns: `antecedent` could be anyone, `anyone_at_all` surely is, `holder` is "the" holder of a role,
and `someone` is a particular person. A pronoun goes to whoever is most in mind; a close rival leaves it in doubt.
"""

from typing import Final, NamedTuple

from bias_agent.detect import persons
from bias_agent.detect.context import Context, Neighbours
from bias_agent.detect.persons import ANYONE, GENERIC, KNOWN, LIKELY, NAMING, OPEN, Cast, Person, is_pronoun, verb_of
from bias_agent.detect.point import in_a_sum
from bias_agent.grammar.parse import GENDERS, Parse

_LOOK_BACK: Final = 8  # Sentences that are read to learn who is in mind.
_FADING: Final = 2  # The weight that a mention loses with each sentence.
_CLOSE: Final = 2  # A rival within this weight leaves a doubt.
_BESIDE: Final = 4  # Words within which a noun is likelier than an opening word that may be no name.
_EXPOSITION: Final = 15  # Words in a sentence that is too long for a first reader.


class Link(NamedTuple):
    """A pronoun that may stand for someone who could be anyone."""

    pronoun: int
    person: Person
    grade: int

    @property
    def refers(self) -> str:
        """The value of a rule's `refers` that asks for it."""
        if self.person.noun_at < 0:
            return "carried"
        return "anyone" if self.person.grade == ANYONE else "assumed"


def links(parse: Parse, neighbours: Neighbours) -> list[Link]:
    """For each person who could be anyone, the first of their pronouns in this sentence."""
    if not isinstance(neighbours, Context):
        return _Reading(parse, Cast(), None).links
    return _Reading(parse, _cast_before(neighbours), neighbours).links


def _cast_before(context: Context) -> Cast:
    passage, index = context.passage, context.index
    if index not in passage.casts:
        earliest = max(0, index - _LOOK_BACK)
        start = next((at for at in range(index, earliest, -1) if at in passage.casts), earliest)
        cast = passage.casts.get(start, Cast())
        for at in range(start, index):
            if passage.draft.sentences[at].language == context.sentence.language:
                cast = _Reading(passage.parse(at), cast, Context(passage, at)).cast()
        passage.casts = {index: cast}
    return passage.casts[index]


class _Reading:
    """One sentence, read from left to right."""

    def __init__(self, parse: Parse, cast: Cast, context: Context | None) -> None:
        self._parse, self._words, self._context, self._before = parse, parse.words, context, cast
        self._index = context.index if context else 0
        self._offset = context.sentence.start if context else 0
        self._block = context.sentence.block if context else None
        self._is_heading = self._block is not None and self._block.kind == "heading"
        self._people = [] if self._is_heading else [person._replace(noun_at=-1) for person in cast.people]
        if self._block and self._block.start >= self._offset:  # A new paragraph or item.
            self._people = [person for person in self._people if not person.guessed]
        self.links: list[Link] = []
        for at, word in enumerate(self._words):
            if is_pronoun(word):
                self._follow(at)
            elif not NAMING.isdisjoint(word.tags):
                self._name(at)

    def cast(self) -> Cast:
        people = tuple(person for person in self._people if self._index - person.sentence < _LOOK_BACK)
        told = self._index if "narrated" in verb_of(self._words, 0) else self._before.told
        topic = self._before.topic
        if self._is_heading and (people or not self._under_rules()):  # "Advantages" goes on about the same person.
            topic = people[0] if people else None
        return Cast(people, topic, told, self._before.read + 1)

    def _name(self, at: int) -> None:
        word, token = self._words[at], self._parse.tokens[at]
        nameless = "name" in word.tags and word.tags.isdisjoint(("animate", "deity"))
        passage = self._context.passage if self._context else None
        if nameless and (token.isupper() or (passage and passage.count(token.lower()))):
            return  # An abbreviation, or a word that the text also writes without a capital.
        weight = persons.AS_SUBJECT if persons.is_subject(self._words, at) else persons.AS_OTHER
        person = Person(
            key=self._offset + self._parse.start(at),
            noun=token,
            head=word,
            grade=self._grade(at),
            weight=persons.IN_PASSING if "in_passing" in word.tags else weight,
            sentence=self._index,
            word=at,
            noun_at=at,
            gender=word.tags & GENDERS,
            past="narrated" in verb_of(self._words, at),
            definite="antecedent" not in word.tags,
            guessed=nameless and "cap" not in word.tags and not (passage and passage.count(token) > 1),
        )
        if same := next((other for other in self._people if other.head.norm == word.norm), None):
            self._people.remove(same)
            if "holder" in word.tags and person.grade != KNOWN:
                grade = KNOWN if same.grade == KNOWN else max(person.grade, min(same.grade, GENERIC))
                person = person._replace(grade=grade, definite=person.definite and same.definite)
            if self._block is None or same.key >= self._block.start:
                person = person._replace(key=same.key)
        self._people.append(person)
        if person.gendered and person.grade != KNOWN:
            self._join(person, at)

    def _grade(self, at: int) -> int:
        """How sure it is that the noun at `at` could be anyone."""
        tags, verb = self._words[at].tags, verb_of(self._words, at)
        if "someone" in tags or ("narrated" in verb and "timeless" not in tags):
            return KNOWN
        if in_a_sum(self._words, self._context):  # A word problem is about one imagined person.
            return KNOWN
        if "anyone_at_all" in tags:
            return ANYONE
        is_told = "narrated" in verb and "opens_infinitive" not in self._words[min(at + 1, len(self._words) - 1)].tags
        if is_told and not persons.is_supposed(self._words, at):
            return LIKELY  # What anyone did then, or what someone did once.
        if "timeless" not in tags and "narrated" in verb_of(self._words, 0) and verb.isdisjoint(("third", "modal")):
            return LIKELY if "antecedent" in tags else KNOWN  # Seen or met, in the course of an event.
        ruled = "ruling" in verb or "timeless" in tags or persons.is_supposed(self._words, at)
        if not ruled and (self._in_a_story() or ("quoted" in tags and "antecedent" not in tags)):
            return KNOWN
        after_events = self._index - self._before.told <= 1
        if "antecedent" in tags:
            return LIKELY if "uncertain" in tags or (after_events and not ruled) else GENERIC
        topic = self._before.topic
        if self._under_rules() or (topic and topic.grade >= LIKELY and topic.head.norm == self._words[at].norm):
            return GENERIC
        if ruled:
            return LIKELY if after_events or not self._before.read else GENERIC
        if after_events:
            return OPEN
        if self._expounds():
            return GENERIC
        return LIKELY if "office" in tags and self._block is not None else OPEN

    def _in_a_story(self) -> bool:
        """Whether a particular person or animal is acting, in the present, in the paragraph's last sentences."""
        start = self._block.start if self._block else 0
        return any(
            person.grade == KNOWN and person.weight >= persons.AS_SUBJECT and not person.past and not person.guessed
            for person in self._people
            if 0 < self._index - person.sentence <= 2 and person.key >= start
        )

    def _expounds(self) -> bool:
        """Whether this is a list item, or a long sentence well into a text, with no particular person in mind."""
        if any(person.grade == KNOWN and person.followed and self._weight(person) > 0 for person in self._people):
            return False
        listed = self._block is not None and self._block.kind in ("item", "cell") and not self._block.exercise
        return listed or (self._before.read > 1 and len(self._words) >= _EXPOSITION)

    def _under_rules(self) -> bool:
        """Whether the heading speaks of duties, powers or qualities."""
        context = self._context
        if context is None:
            return False
        heads = [self._parse] if self._is_heading else [context.passage.parse(at) for at in context.heads()]
        return any("describes_role" in word.tags for head in heads for word in head.words)

    def _weight(self, person: Person) -> int:
        return person.weight - _FADING * (self._index - person.sentence)

    def _candidates(self, at: int) -> list[Person]:
        """Those whom the pronoun could stand for, the likeliest last."""
        words = self._words
        people = [person for person in self._people if self._weight(person) > 0]
        if topic := self._topic():
            people.insert(0, topic._replace(weight=persons.AS_HEADING + _FADING, sentence=self._index - 1, noun_at=-1))
        if words[at].tags.isdisjoint(("subject", "possessive", "reflexive", "standalone")):
            # An object cannot stand for the subject of its own clause.
            people = [p for p in people if p.sentence < self._index or not persons.share_a_clause(words, p.word, at)]
        return sorted([person for person in people if person.gender <= words[at].tags], key=self._weight)

    def _topic(self) -> Person | None:
        """The person whom the list or the section is about, who stays in mind throughout."""
        context = self._context
        if context is None:
            return None
        for at in context.heads():
            if people := _Head(context.passage.parse(at), Cast(), Context(context.passage, at)).cast().people:
                return people[0]
        return self._before.topic

    def _follow(self, at: int) -> None:
        word, token = self._words[at], self._parse.tokens[at]
        revered = "cap" in word.tags and token.istitle() and self._words[at - 1].norm.isalpha()  # "…and His word".
        candidates = [] if revered else self._candidates(at)
        if len(candidates) > 1 and candidates[-1].guessed and candidates[-2].noun_at >= max(0, at - _BESIDE):
            candidates[-2:] = candidates[-1], candidates[-2]
        person = candidates[-1] if candidates else Person(self._offset, token, word)
        grade = self._link_grade(at, person, candidates)
        if person.grade != KNOWN:
            self._join(person, at)
        if grade >= LIKELY and not any(link.person.key == person.key for link in self.links):
            self.links.append(Link(at, person, grade))
        self._people = [other for other in self._people if other is not person]
        self._people.append(
            person._replace(
                grade=max(person.grade, grade) if grade >= min(person.grade, GENERIC) else grade,
                weight=persons.AS_PRONOUN,
                sentence=self._index,
                word=at,
                gender=word.tags & GENDERS,
                past="narrated" in verb_of(self._words, at),
                followed=True,
                guessed=False,
            )
        )

    def _link_grade(self, at: int, person: Person, candidates: list[Person]) -> int:
        words = self._words
        if person.grade == KNOWN or "someone_elses" in words[at].tags:
            return KNOWN
        if "quoted" in person.head.tags and "quoted" not in words[at].tags:
            return KNOWN  # The speaker.
        grade, verb, is_near = person.grade, verb_of(words, at), person.noun_at >= 0
        stays_general = is_near and (grade == ANYONE or "timeless" in person.head.tags)
        goes_on = person.followed and any("modal" in word.tags for word in words)
        if "narrated" in verb and not (stays_general or goes_on):
            return KNOWN
        if words[-1].norm == "?" and "possessive" in words[at].tags and self._has_subject_of_talk(at):
            return KNOWN  # A question about the person whom the passage has described.
        if "ruling" in verb:
            grade = grade + 1 if grade < GENERIC else grade
        elif grade == GENERIC and not (is_near or person.followed or self._under_rules() or self._expounds()):
            grade = LIKELY  # "A farmer lives here. He…" may open a story.
        if self._has_rival(at, person, candidates):
            return LIKELY if grade >= GENERIC else KNOWN
        return min(grade, LIKELY) if self._weight(person) <= _FADING else grade

    def _has_subject_of_talk(self, at: int) -> bool:
        tags = self._words[at].tags
        return "ones_own" not in tags and any(
            p.grade == KNOWN and p.followed and p.gender <= tags for p in self._people
        )

    def _has_rival(self, at: int, person: Person, candidates: list[Person]) -> bool:
        """Whether a particular person could be meant instead. Anyone in mind may own a thing; few can be a subject."""
        tags, is_near = self._words[at].tags, person.noun_at >= 0
        if "divine" in tags and any("deity" in other.head.tags for other in self._people):
            return True
        margin = 0 if is_near and not tags.isdisjoint(("subject", "reflexive", "ones_own")) else _CLOSE
        is_sure = is_near and (person.grade == ANYONE or "timeless" in person.head.tags)
        return any(
            other.grade == KNOWN and self._weight(other) >= self._weight(person) - margin
            for other in candidates
            if not (is_sure and other.guessed and other.noun_at < 0)
        )

    def _join(self, person: Person, at: int) -> None:
        """Note a word that must change with all the others for this person, or not at all."""
        context = self._context
        if context is not None and self._parse.masked == context.sentence.masked:
            span = self._offset + self._parse.start(at), self._offset + self._parse.end(at)
            context.passage.draft.together.setdefault(person.key, set()).add(span)


class _Head(_Reading):
    """A heading or a list's lead, read for its own people alone."""

    def _topic(self) -> Person | None:
        return None

    def _under_rules(self) -> bool:
        return any("describes_role" in word.tags for word in self._words)
