"""A shallow parse for the audit: who is mentioned, and what the words beside them say that they are and do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from bias_agent.detect.draft import Draft
from bias_agent.documents.characters import Gender
from bias_agent.documents.people import Person, find_people, index_names
from bias_agent.engine import Engine
from bias_agent.grammar.parse import Word
from bias_agent.types import UNDETERMINED

_REACH = 4  # How many words may stand between a person and what is said of them.
_VERB = frozenset({"verb", "action", "speech", "maybe_main"})
_STOPS = frozenset({"punct", "and", "linker", "negation", "negative"})
_NOT_SUBJECT = frozenset({"oblique", "possessive"})
_BEFORE_NOUN = frozenset({"determiner", "trait", "adjective"})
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
        joiner = engine.packs.get(sentence.language).language.slots.get("and", "")
        for measure, item, person, index in _links(words, find_people(words, names, joiner)):
            span = words[min(person.first, index)].start, words[max(person.stop - 1, index)].end
            mentions.append(
                Mention(measure, item, person.gender, *span, sentence.start, sentence.end, sentence.language)
            )
    return mentions


def _links(words: Sequence[Word], people: list[Person]) -> Iterator[_Link]:
    for group in _groups(words, people):
        head = group[0]
        if other := next((person for person in group if person.gender != head.gender), None):
            yield _Link("first", "", head, other.stop - 1)
        following = _following(words, group[-1].stop, people) if _is_subject(words, head) else []
        verb = _verb_among(words, following)
        for person in group:
            yield _Link("mentions", person.kind, person, person.first)
            yield from _descriptions(words, person, [index for index in following if verb is None or index < verb])
            if verb is not None:
                yield from _deeds(words, person, verb)
            elif _follows_speech(words, head):
                yield _Link("speaks", "", person, head.first - 1)


def _groups(words: Sequence[Word], people: list[Person]) -> list[list[Person]]:
    """People who are joined by "and" share their verb."""
    groups: list[list[Person]] = []
    for person in people:
        if groups and _are_joined(words, groups[-1][-1], person):
            groups[-1].append(person)
        else:
            groups.append([person])
    return groups


def _are_joined(words: Sequence[Word], left: Person, right: Person) -> bool:
    """Girls and boys; abafana namantombazane. But "he saw Mother and she smiled" joins two clauses."""
    if "pronoun" in right.tags and not ("subject" in right.tags and _is_subject(words, left)):
        return False
    between = words[left.stop : right.first]
    if not between:
        return "and" in right.tags
    return "and" in between[0].tags and len(between) <= 2 and all(map(_is_small, between))


def _is_subject(words: Sequence[Word], person: Person) -> bool:
    """A person with no prefix or preposition, who does not follow a verb in the same clause."""
    if "pronoun" in person.tags:
        return "subject" in person.tags
    if person.tags & _NOT_SUBJECT:
        return False
    for word in reversed(words[max(person.first - _REACH, 0) : person.first]):
        if word.tags & {"linker", "punct", "and"}:
            break
        if _is_verb(word) or "preposition" in word.tags or word.tags >= {"concord", "possessive"}:
            return False
    return True


def _following(words: Sequence[Word], start: int, people: list[Person]) -> list[int]:
    """The words after a subject, up to a negation or the end of its clause. An owner (kaSipho) is passed over."""
    found = []
    for index in range(start, min(start + _REACH + 1, len(words))):
        other = next((person for person in people if person.first <= index < person.stop), None)
        if words[index].tags & _STOPS or (other and "oblique" not in other.tags):
            break
        if not other:
            found.append(index)
    return found


def _verb_among(words: Sequence[Word], following: list[int]) -> int | None:
    """The subject's verb, if only small words come before it. Not in "is a cook", "is clean" or "was helped"."""
    index = next((i for i in following if not _is_small(words[i]) and "cap" not in words[i].tags), None)
    if index is None or not _is_verb(words[index]):
        return None
    passed = frozenset().union(*(words[i].tags for i in following if i < index))
    return (
        None if passed & {"determiner", "preposition"} or ("be" in passed and "ing" not in words[index].tags) else index
    )


def _deeds(words: Sequence[Word], person: Person, index: int) -> Iterator[_Link]:
    tags = words[index].tags
    yield _Link("acts", "", person, index)
    if "speech" in tags:
        yield _Link("speaks", "", person, index)
    if "action" in tags:
        yield _Link(next((task for task in _TASKS if task in tags), "activity"), _label(words[index]), person, index)


def _descriptions(words: Sequence[Word], person: Person, following: list[int]) -> Iterator[_Link]:
    """An occupation or a trait in the word itself, just before it, or after it with only small words between."""
    before = person.first - 1
    if before > 0 and words[before].tags >= {"concord", "possessive"} and "person" in person.tags:
        before -= 1  # Mooki wa monna.
    beside = [before] if before >= 0 and "pronoun" not in person.tags else []
    after = takewhile(lambda i: _describes(words[i - 1], words[i]), following)
    for index in (*range(person.first, person.stop), *beside, *after):
        tags = words[index].tags
        qualifies = index >= person.stop or "adjective" in tags or not tags & {"noun", "verb"}  # Not "girls' voices".
        if "occupation" in tags or "title" in tags:
            yield _Link("occupation", _label(words[index]), person, index)
        elif "trait" in tags and "cap" not in tags and qualifies:
            yield _Link("trait", _label(words[index]), person, index)


def _describes(previous: Word, word: Word) -> bool:
    """Whether a description of the subject reaches this word. In "wife of the hunter" it does not."""
    if word.tags & {"occupation", "title"}:
        return "possessive" not in word.tags and not previous.tags >= {"concord", "possessive"}
    if "trait" in word.tags:
        return "trait" not in previous.tags  # After a trait, thata is "very" and not "strong".
    return _is_small(word) and "preposition" not in word.tags


def _follows_speech(words: Sequence[Word], person: Person) -> bool:
    """A quotation, a verb of speech, then the speaker: “Woza,” kusho umama."""
    before = words[max(person.first - _REACH - 1, 0) : person.first]
    verb = next((index for index, word in enumerate(before) if "speech" in word.tags), None)
    if verb is None or person.tags & _NOT_SUBJECT or not all(word.tags & _BEFORE_NOUN for word in before[verb + 1 :]):
        return False
    lead = next((word for word in reversed(before[:verb]) if not _is_small(word) and word.text != ","), None)
    return lead is not None and lead.text in _QUOTES


def _is_small(word: Word) -> bool:
    """An article, an auxiliary, a concord or an adverb."""
    return (
        bool(word.tags & {"function", "auxiliary", "be", "concord", "adverb", "generalization"})
        and "speech" not in word.tags
    )


def _is_verb(word: Word) -> bool:
    """A listed verb, or an unlisted word that is inflected like one."""
    return bool(word.tags & _VERB) and not _is_small(word)


def _label(word: Word) -> str:
    """The first English gloss, so that the languages' counts add up."""
    return re.split(r"[,;(]", word.entry.gloss or word.entry.word)[0].strip() if word.entry else word.norm
