"""Whom a reader has in mind, and so whom a pronoun or a bare concord means."""

from collections.abc import Collection, Iterable

from bias_agent.book_audit.cast import Person
from bias_agent.book_audit.mentions import Mention

_SUBJECT, _OTHER, _OWNER, _ASIDE = 4.0, 2.0, 1.5, 1.0  # The weight that a mention gives a person.
_KEPT = 0.25  # The share of their earlier weight that is added to it.
_FADE = 0.5  # With each sentence.
_FORGOTTEN = 0.0001
_NEAR = 0.6  # Someone of unknown gender who has faded below this is not given one.
_KNOWN = 2.2  # How much likelier a pronoun is to mean someone who is known to have its gender.
_IN_FOCUS = 1.5  # The same, for the latest subject.
_LEAD = 1.3  # By how much someone of unknown gender must outweigh the next.
_LASTS = {"thing": 1, "group": 2, "person": 12}  # Sentences for which a concord alone can mean each.


class Attention:
    def __init__(self) -> None:
        self._weights: dict[Person, float] = {}
        self._focus: list[Person] = []
        self._clock = 0
        # The latest subject of each noun class, none if it was a thing, and until when it lasts. The latest is last.
        self._topics: dict[str, tuple[list[Person], int]] = {}

    @property
    def has_topic(self) -> bool:
        return any(people for people, _ in self._topics.values())

    def next_sentence(self) -> None:
        self._clock += 1
        self.fade(1)
        self._topics = {name: topic for name, topic in self._topics.items() if topic[1] >= self._clock}

    def fade(self, sentences: int) -> None:
        faded = ((person, weight * _FADE**sentences) for person, weight in self._weights.items())
        self._weights = {person: weight for person, weight in faded if weight > _FORGOTTEN}

    def notice(self, mention: Mention, person: Person, is_subject: bool) -> None:
        aside = mention.is_quoted or mention.line.is_heading
        weight = _ASIDE if aside else _SUBJECT if is_subject else _OWNER if mention.role == "owner" else _OTHER
        earlier = self._weights.get(person, 0)
        self._weights[person] = max(weight + _KEPT * earlier, earlier)
        if is_subject and not aside:
            self._focus = [*self._focus, person] if mention.paired_with else [person]

    def antecedent(self, pronoun: Mention, barred: Collection[Person]) -> Person | None:
        """None if nobody fits, or if two people of unknown gender fit about as well."""
        ranked: dict[Person, float] = {}
        for seen, weight in self._weights.items():
            person = seen.whole
            if person.is_group or person in barred or not person.fits(pronoun.gender):
                continue
            weight *= (_IN_FOCUS if seen in self._focus else 1) * _likelihood(person)
            if person.gender != "unknown" or weight >= _NEAR:
                ranked[person] = max(ranked.get(person, 0), weight * (1 if person.gender == "unknown" else _KNOWN))
        best = sorted(ranked, key=lambda person: -ranked[person])[:2]
        if best[1:] and best[0].gender == "unknown" and ranked[best[0]] < _LEAD * ranked[best[1]]:
            return best[1] if best[1].gender != "unknown" else None
        return best[0] if best else None

    def set_topic(self, noun_classes: Iterable[str], people: list[Person]) -> None:
        kind = "thing" if not people else "group" if people[1:] or people[0].is_group else "person"
        for noun_class in noun_classes:
            self._topics.pop(noun_class, None)
            self._topics[noun_class] = people, self._clock + _LASTS[kind]

    def knows(self, noun_class: str) -> bool:
        return noun_class in self._topics

    def topic(self, noun_classes: Collection[str]) -> tuple[list[Person], set[str]]:
        """Whoever was last the subject, among the classes that a concord may stand for; and their classes."""
        latest = next((topic for name, topic in reversed(self._topics.items()) if name in noun_classes), None)
        if latest is None:
            return [], set(noun_classes)
        classes = {name for name, topic in self._topics.items() if topic == latest}
        self.set_topic(classes, latest[0])
        return [person.whole for person in latest[0]], classes


def _likelihood(person: Person) -> float:
    """A bird or a friend is less readily called "she" than someone with a name, a job or a known gender."""
    if person.gender != "unknown" or (person.name and person.is_particular):
        return 1.0
    return 0.8 if person.name or any(mention.jobs for mention in person.mentions[:3]) else 0.5
