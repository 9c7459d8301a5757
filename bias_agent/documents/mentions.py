"""A shallow parse for the audit: who is mentioned, and what the words beside them say that they are and do."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from bias_agent.detect.draft import Draft
from bias_agent.documents.characters import Gender
from bias_agent.documents.people import Person, find_people, index_names
from bias_agent.engine import Engine
from bias_agent.rules.parse import Word
from bias_agent.types import UNDETERMINED

_REACH = 4  # How many words may stand between a person and what is said of them.
_VERB = frozenset({"verb", "action", "speech"})
_NOT_SUBJECT = frozenset({"oblique", "possessive"})
_TASKS = ("domestic", "academic", "physical")
_QUOTES = frozenset("\"”’'»")


class Mention(NamedTuple):
    """One count. `start` and `end` hold the words that were counted."""

    measure: str
    item: str
    gender: Gender
    start: int
    end: int
    sentence_start: int
    sentence_end: int
    language: str


class _Link(NamedTuple):
    measure: str
    item: str
    person: Person
    word: int  # The far end of the words that make the link.


def find_mentions(engine: Engine, draft: Draft, cast: Mapping[str, Gender]) -> list[Mention]:
    names = index_names(cast)
    mentions = []
    for sentence in draft.sentences:
        if sentence.language == UNDETERMINED:
            continue
        words = engine.words(sentence)
        for measure, item, person, index in _links(words, find_people(words, names)):
            span = words[min(person.first, index)].start, words[max(person.stop - 1, index)].end
            mentions.append(
                Mention(measure, item, person.gender, *span, sentence.start, sentence.end, sentence.language)
            )
    return mentions


def _links(words: Sequence[Word], people: list[Person]) -> Iterator[_Link]:
    partners = {left: right for left, right in pairwise(people) if _are_joined(words, left, right)}
    taken = {index for person in people for index in range(person.first, person.stop)}
    for person in people:
        yield _Link("mentions", person.kind, person, person.first)
        partner = partners.get(person)
        if partner and partner.gender != person.gender and person not in partners.values():
            yield _Link("first", "", person, partner.stop - 1)
        head = last = person
        while head in partners.values():
            head = next(left for left, right in partners.items() if right == head)
        while last in partners:
            last = partners[last]
        following = _following(words, last.stop, taken) if _is_subject(words, head) else []
        yield from _deeds(words, person, following)
        yield from _descriptions(words, person, following)
        if _follows_speech(words, head):
            yield _Link("speaks", "", person, head.first - 1)


def _are_joined(words: Sequence[Word], left: Person, right: Person) -> bool:
    """Girls and boys; abafana namantombazane. In "saw her and he ran", the two are in different clauses."""
    between = words[left.stop : right.first]
    joiners = [word for word in between if "and" in word.tags]
    if ("pronoun" in left.tags) != ("pronoun" in right.tags) or (
        "subject" in right.tags and "subject" not in left.tags
    ):
        return False
    if not between:
        return "and" in right.tags
    return len(between) <= 2 and joiners == [between[0]] and not between[-1].tags & (_VERB | {"punct"})


def _is_subject(words: Sequence[Word], person: Person) -> bool:
    if "pronoun" in person.tags and person.tags & {"subject", "object"}:
        return "subject" in person.tags
    before = list(takewhile(_is_modifier, reversed(words[max(person.first - 3, 0) : person.first])))
    governor = words[: person.first - len(before)][-1:]
    return not person.tags & _NOT_SUBJECT and not any(word.tags & (_VERB | {"prep"}) for word in governor)


def _is_modifier(word: Word) -> bool:
    return bool(word.tags & {"det", "adj", "trait", "possessive"}) and not word.tags & _VERB


def _following(words: Sequence[Word], start: int, taken: set[int]) -> list[int]:
    """The words after a subject, up to a mark or another person."""
    near = range(start, min(start + _REACH + 1, len(words)))
    return list(takewhile(lambda index: index not in taken and "punct" not in words[index].tags, near))


def _deeds(words: Sequence[Word], person: Person, following: list[int]) -> Iterator[_Link]:
    """What the subject's first verb says."""
    for index in following:
        tags = words[index].tags
        if tags & {"neg", "and", "conj"}:
            return
        if tags & _VERB and not tags & {"aux", "cop"}:
            yield _Link("acts", "", person, index)
            if "speech" in tags:
                yield _Link("speaks", "", person, index)
            if "action" in tags:
                yield _Link(
                    next((task for task in _TASKS if task in tags), "activity"), _label(words[index]), person, index
                )
            return


def _descriptions(words: Sequence[Word], person: Person, following: list[int]) -> Iterator[_Link]:
    """An occupation or a trait in the word itself, just before it, or after it with no verb between."""
    own = range(person.first, person.stop)
    before = [person.first - 1] if person.first and "pronoun" not in person.tags else []
    after = takewhile(
        lambda i: not words[i].tags & {"neg", "and", "conj", "prep"} and not _is_full_verb(words[i]), following
    )
    for index in (*own, *before, *after):
        for measure in ("occupation", "trait"):
            if measure in words[index].tags:
                yield _Link(measure, _label(words[index]), person, index)


def _is_full_verb(word: Word) -> bool:
    return bool(word.tags & _VERB) and not word.tags & {"aux", "cop", "trait", "occupation"}


def _follows_speech(words: Sequence[Word], person: Person) -> bool:
    """ "Come," said Mother; "Woza," kusho umama."""
    before = words[max(person.first - 4, 0) : person.first]
    verb = next((index for index, word in enumerate(before) if "speech" in word.tags), None)
    if verb is None or person.tags & (_NOT_SUBJECT | {"object"}) or not all(map(_is_modifier, before[verb + 1 :])):
        return False
    return any(word.text in _QUOTES for word in before[:verb][-2:])


def _label(word: Word) -> str:
    """The English gloss, so that the languages' counts add up."""
    return (word.entry.gloss or word.entry.word).split(";")[0].strip() if word.entry else word.norm
