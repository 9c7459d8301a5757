"""A book's people, and which of them each name or noun means."""

from collections import defaultdict
from dataclasses import dataclass, field

from bias_agent.book_audit.lines import Passage
from bias_agent.book_audit.mentions import Mention
from bias_agent.book_audit.models import Gender, Listing
from bias_agent.book_audit.names import Names

BY_PRONOUN, BY_NOUN, BY_EDITOR = 1, 2, 3  # How sure a gender is.


@dataclass(eq=False)
class Person:
    """One character, or one group. `clue` is the mention that gave their gender."""

    mentions: list[Mention] = field(default_factory=list)
    name: str = ""
    gender: Gender = "unknown"
    certainty: int = 0
    clue: Mention | None = None
    is_group: bool = False
    is_particular: bool = False  # Somebody in the story or the sum, and not "a good husband".
    concepts: set[str] = field(default_factory=set)
    owner: "Person | None" = None  # Whose mother or son this is.
    scope: Passage | None = None  # The sum outside which they do not exist.
    merged: "Person | None" = None

    @property
    def whole(self) -> "Person":
        return self.merged.whole if self.merged else self

    def fits(self, gender: Gender) -> bool:
        return "unknown" in (gender, self.gender) or gender == self.gender

    def learn(self, mention: Mention, certainty: int) -> None:
        if mention.gender != "unknown" and certainty > self.certainty:
            self.gender, self.certainty, self.clue = mention.gender, certainty, mention

    def take(self, mention: Mention) -> None:
        mention.person = self
        self.mentions.append(mention)
        self.learn(mention, BY_PRONOUN if mention.is_pronoun else BY_NOUN)
        if mention.head >= 0 and not mention.is_pronoun and not mention.title:
            self.concepts.add(mention.line.vocabulary.concept(mention.word))
        if mention.owner and mention.owner.person and self.owner is None:
            self.owner = mention.owner.person


class Cast:
    """`corrections` are the genders that hold whatever the text says."""

    def __init__(self, names: Names, corrections: Listing) -> None:
        self.people: list[Person] = []
        self._names, self._corrections = names, corrections
        self._named: dict[tuple[str, Gender], Person] = {}
        self._parts: dict[str, list[Person]] = defaultdict(list)  # By the first and the last word of a name.
        self._nouns: dict[tuple[str, bool], list[Person]] = defaultdict(list)

    def new(self) -> Person:
        self.people.append(Person())
        return self.people[-1]

    def enrol(self, mentions: list[Mention]) -> None:
        """Give every name its person. The fullest go first, so that "Dube" can join the only "Mrs Dube"."""
        named = [(mention, mention.name) for mention in mentions if mention.name]
        firsts: dict[Person, Mention] = {}
        for mention, name in sorted(named, key=lambda pair: (not pair[0].title, -pair[1].text.count(" "))):
            key = name.key, mention.gender if mention.title else "unknown"
            if key not in self._named:
                namesake = self._namesake(name.key, key[1])
                if namesake and not mention.title and _is_parent_of(firsts[namesake], mention):
                    namesake = None
                self._named[key] = namesake or self._christen(mention, name.text, name.key)
                firsts.setdefault(self._named[key], mention)
            person = self._named[key]
            person.is_particular |= name.key in self._names.sure or bool(mention.title)
            mention.person = person
            person.learn(mention, BY_NOUN)

    def _namesake(self, key: str, gender: Gender) -> Person | None:
        others = [person for person in self._parts[key] if person.fits(gender)]
        return others[0] if len(others) == 1 else None

    def _christen(self, mention: Mention, text: str, key: str) -> Person:
        person = self.new()
        person.name = f"{mention.title} {text}".strip()
        for part in {key, key.split()[0], key.split()[-1]}:
            self._parts[part].append(person)
        if (said := self._corrections.get(person.name.casefold(), "none")) != "none":
            person.gender, person.certainty = said, BY_EDITOR
        return person

    def meant_by(self, mention: Mention, passage: Passage) -> Person:
        """The person whom a noun means: the latest who was called so, or a new one."""
        vocabulary, word = mention.line.vocabulary, mention.word
        known = self._nouns[vocabulary.concept(word), mention.is_plural]
        owner = mention.owner.person.whole if mention.owner and mention.owner.person else None
        is_local = passage.is_sum and ("kin" not in mention.tags or owner is not None)
        is_new = vocabulary["indefinite"].has(mention.line.norm(mention.opening)) and not mention.is_plural
        for person in () if is_new else (person.whole for person in reversed(known)):
            same_owner = not (owner and owner.name and person.owner and person.owner.whole.name) or (
                person.owner.whole is owner
            )
            in_reach = person.scope is passage or not (person.scope or is_local)
            if in_reach and same_owner and person is not owner and person.fits(mention.gender):
                return person
        if word in vocabulary["children"] and not mention.is_plural and (child := self._child_of(owner, mention)):
            return child
        person = self.new()
        person.is_group, person.scope = mention.is_plural, passage if is_local else None
        return person

    def note(self, mention: Mention, person: Person) -> None:
        person.take(mention)
        if mention.head >= 0 and not mention.is_pronoun:
            known = self._nouns[mention.line.vocabulary.concept(mention.word), mention.is_plural]
            if person in known:
                known.remove(person)
            known.append(person)

    def _child_of(self, parent: Person | None, mention: Mention) -> Person | None:
        """After "Kala's mother", "her son" is Kala."""
        if parent and parent.owner and any(m.word in m.line.vocabulary["parents"] for m in parent.mentions):
            child = parent.owner.whole
            return child if child.gender == mention.gender else None
        return None

    def merge(self, kept: Person, other: Person) -> None:
        """The text has said that these two are one."""
        kept, other = kept.whole, other.whole
        if kept is other or (kept.name and other.name) or kept.is_group != other.is_group:
            return
        if min(kept.certainty, other.certainty) >= BY_NOUN and not kept.fits(other.gender):
            return
        kept, other = (other, kept) if other.name else (kept, other)
        other.merged = kept
        kept.mentions += other.mentions
        kept.concepts |= other.concepts
        kept.owner = kept.owner or other.owner
        kept.is_particular |= other.is_particular or bool(kept.name)
        if other.clue:
            kept.learn(other.clue, other.certainty)


def _is_parent_of(titled: Mention, bare: Mention) -> bool:
    """In a story that has already brought in Hare, "Mother Hare" is somebody else."""
    return (
        bool(titled.title) and titled.word in titled.line.vocabulary["parents"] and bare.word.start < titled.word.start
    )
