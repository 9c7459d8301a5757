"""Read a book whole, and count its people and what they do."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bias_agent.book_audit.cast import BY_EDITOR, Cast, Person
from bias_agent.book_audit.deeds import Observation, standing_of
from bias_agent.book_audit.lines import Line, Passage, read_passages
from bias_agent.book_audit.mentions import Mention, find_mentions
from bias_agent.book_audit.models import Census, Character, Count, Listed, Listing
from bias_agent.book_audit.names import Names
from bias_agent.book_audit.reader import Reader
from bias_agent.detect.draft import Sentence
from bias_agent.engine import Engine


class Story(NamedTuple):
    """`cast` holds the single characters under their names in `cast.csv`, in order of appearance."""

    passages: list[Passage]
    mentions: dict[Line, list[Mention]]
    observations: list[Observation]
    cast: dict[Person, str]
    struck: dict[Person, str]  # Those whom the editor says are no people.


def read_story(engine: Engine, sentences: Sequence[Sentence], listing: Listing) -> Story:
    """Only the rows of `listing` that differ from the text have any effect, so an unedited `cast.csv` has none."""
    passages = read_passages(engine, sentences)
    story = _follow(passages, Names(passages, {}), {})
    found = {name.casefold(): person.gender for person, name in story.cast.items()}
    if differing := {name: said for name, said in listing.items() if found.get(name) != said}:
        bare = _by_bare_name(story, differing)
        story = _follow(passages, Names(passages, differing), bare | differing)
    return story


def take_census(engine: Engine, sentences: Sequence[Sentence], listing: Listing) -> Census:
    story = read_story(engine, sentences, listing)
    names, lines = dict(story.cast), {}
    counts = []
    for measure, item, person, line, first, last in story.observations:
        if person not in story.struck and (person in story.cast or person.gender != "unknown"):
            if person not in names:
                names[person] = f"({_noun(person)} {len(names) - len(story.cast) + 1})"
            span = line.words[first].start, line.words[last].end
            counts.append(Count(measure, item, person.gender, names[person], *span, line.sentence.start))
            lines[line.sentence.start] = line.sentence
    cast = [_character(person, name, person.gender) for person, name in story.cast.items()]
    cast += [_character(person, name, "none") for person, name in story.struck.items()]
    lines |= {_clue(person).line.sentence.start: _clue(person).line.sentence for person in story.struck}
    places = {start: (sentence.end, sentence.language) for start, sentence in sorted(lines.items())}
    return Census.model_construct(cast=cast, counts=counts, sentences=places)


def _follow(passages: list[Passage], names: Names, corrections: Listing) -> Story:
    mentions = {line: find_mentions(line, names.of(line)) for passage in passages for line in passage.lines}
    cast = Cast(names, corrections)
    cast.enrol([mention for found in mentions.values() for mention in found])
    reader = Reader(cast, mentions)
    for passage in passages:
        reader.read(passage)
    people = [person for person in cast.people if not person.merged and person.mentions]
    for person in people:
        person.mentions.sort(key=lambda mention: mention.word.start)
    members = _labelled([person for person in people if _is_member(person, corrections)])
    struck = {person: name for person, name in members.items() if corrections.get(name.casefold()) == "none"}
    for person, name in members.items():
        if (said := corrections.get(name.casefold(), "none")) != "none":
            person.gender, person.certainty = said, BY_EDITOR
    members = {person: name for person, name in members.items() if person not in struck}
    observations = [one for person in people for one in standing_of(person, person in members)]
    observations += [one._replace(person=one.person.whole) for one in reader.observations]
    observations.sort(key=lambda one: one.line.words[one.first].start)
    return Story(passages, mentions, observations, members, struck)


def _by_bare_name(story: Story, listing: Listing) -> dict[str, Listed]:
    """A list may call "Dr Moyo" or "Sipho Dube" by one word. It does not turn Mr Dube into Mrs Dube."""
    return {
        name.casefold(): listing[part]
        for person, name in story.cast.items()
        if person.name and (person.gender == "unknown" or not any(mention.title for mention in person.mentions))
        for part in name.casefold().split()[:1] + name.casefold().split()[-1:] * bool(person.mentions[0].title)
        if part in listing and listing[part] != person.gender and part != name.casefold()
    }


def _is_member(person: Person, corrections: Listing) -> bool:
    """A single somebody who has a name, a gender or a job."""
    if person.is_group:
        return False
    if person.name:
        return person.is_particular or person.gender != "unknown" or person.name.casefold() in corrections
    return person.is_particular and (person.gender != "unknown" or any(mention.jobs for mention in person.mentions))


def _labelled(people: list[Person]) -> dict[Person, str]:
    """Each under a name that no other has: the second "driver" is "driver (2)"."""
    seen: Counter[str] = Counter()
    labels = {}
    for person in sorted(people, key=lambda person: person.mentions[0].word.start):
        name = person.name or _noun(person)
        seen[name.casefold()] += 1
        labels[person] = name if (number := seen[name.casefold()]) == 1 else f"{name} ({number})"
    return labels


def _noun(person: Person) -> str:
    return _spelled(next((mention for mention in person.mentions if not mention.is_pronoun), person.mentions[0]))


def _spelled(mention: Mention) -> str:
    if mention.head < 0 and mention.name:
        return mention.name.text
    word = mention.line.words[mention.head]
    return word.entry.word if word.entry and not mention.is_plural else word.norm


def _clue(person: Person) -> Mention:
    return person.clue if person.clue and person.certainty < BY_EDITOR else person.mentions[0]


def _character(person: Person, name: str, gender: Listed) -> Character:
    clue = _clue(person)
    words = clue.line.words
    others = dict.fromkeys(_spelled(mention) for mention in person.mentions if not mention.is_pronoun)
    also = [other for other in others if other.casefold() not in name.casefold()]
    corrected = person.certainty == BY_EDITOR or gender == "none"
    span = words[clue.first].start, words[clue.stop - 1].end
    return Character(name, gender, also, len(person.mentions), corrected, *span, clue.line.sentence.start)
