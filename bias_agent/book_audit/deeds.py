"""What is counted of a person: their mentions, jobs and traits, and the kind of each thing that they do."""

from collections.abc import Iterator
from typing import NamedTuple

from bias_agent.book_audit.cast import Person
from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.mentions import Mention
from bias_agent.book_audit.verbs import Verb

_TASKS = {"domestic": "domestic", "housework": "domestic", "academic": "academic", "physical": "physical"}
_NOT_OBJECTS = frozenset({"punct", "preposition", "adverb", "linker", "and", "generalization"})
_REACH = 5  # Words from a verb to the last of its object.


class Observation(NamedTuple):
    """A count before it is final. `first` and `last` are places in the line."""

    measure: str
    item: str
    person: Person
    line: Line
    first: int
    last: int


def standing_of(person: Person, in_cast: bool) -> Iterator[Observation]:
    """Each mention; and the person and each of their jobs once, however often they are named."""
    jobs: set[str] = set()
    for mention in person.mentions:
        line, span = mention.line, (mention.first, mention.stop - 1)
        if in_cast and mention is person.mentions[0]:
            yield Observation("people", "", person, line, *span)
        if mention.name or mention.gender != "unknown" or in_cast:
            yield Observation("mentions", mention.kind, person, line, *span)
        for job in {line.vocabulary.concept(line.words[index]) for index in mention.jobs} - jobs:
            jobs.add(job)
            yield Observation("occupation", job, person, line, *span)
        for index in _qualities(mention):
            yield trait(person, line, index, mention.first)


def trait(person: Person, line: Line, index: int, anchor: int) -> Observation:
    item = line.vocabulary.concept(line.words[index])
    return Observation("trait", item, person, line, min(index, anchor), max(index, anchor))


def is_trait(line: Line, index: int) -> bool:
    word = line.words[index] if 0 <= index < len(line.words) else None
    if word is None or word.entry is None or "cap" in word.tags:
        return False
    return word.entry.category == "trait" and "slur" not in word.tags


def deeds_of(person: Person, line: Line, verb: Verb, anchor: int) -> Iterator[Observation]:
    """`anchor` is the place of the subject, or of the verb if only a concord shows the subject."""

    def seen(measure: str, item: str, index: int) -> Observation:
        return Observation(measure, item, person, line, min(anchor, index), max(anchor, index))

    yield seen("acts", "", verb.place)
    word = line.words[verb.place]
    if word in line.vocabulary["speech"] or (verb.after_quotation and word not in line.vocabulary["thinking"]):
        yield seen("speaks", "", verb.place)
    for index in (verb.place, *verb.chain):
        if activity := _activity(line, index):
            yield seen(*activity, index)


def _qualities(mention: Mention) -> Iterator[int]:
    """A trait that qualifies the noun: the brave girl, intombazane enhle, mosetsana yo montle."""
    line = mention.line
    if mention.is_pronoun:
        return
    if line.vocabulary.like:
        index = mention.stop + 1 if line.tags(mention.stop) >= {"concord", "relative"} else mention.stop
        places = [index] if index > mention.stop or "modifier" in line.tags(index) - {"possessive"} else []
    else:
        first = mention.paired_with or mention  # The brave men and women.
        places = [index for index in range(first.opening + 1, first.first) if "adjective" in line.tags(index)]
    yield from (index for index in places if is_trait(line, index) and "possessive" not in line.tags(index))


def _activity(line: Line, index: int) -> tuple[str, str] | None:
    """The first row of the language's activities that fits; or else the kind that the pack gives the verb."""
    word, following = line.words[index], _object_words(line, index)
    for activity, verbs, objects in line.vocabulary.activities:
        if verbs.spells(word) and (
            not activity.objects
            or any(line.words[place] in objects for place in following)
            or (activity.alone and not following)
        ):
            return (activity.measure, activity.item) if activity.measure else None
    if "action" not in word.tags:
        return None
    measure = next((measure for tag, measure in _TASKS.items() if tag in word.tags), "activity")
    return measure, line.vocabulary.concept(word)


def _object_words(line: Line, verb: int) -> list[int]:
    """The words after a verb, up to the end of its object. A particle may come first: "looks after the baby"."""
    places: list[int] = []
    for index in range(verb + 1, min(verb + 1 + _REACH, len(line.words))):
        if line.tags(index) & _NOT_OBJECTS and (places or line.words[index] not in line.vocabulary["particles"]):
            break
        places.append(index)
    return places
