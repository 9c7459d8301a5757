"""The items whose people could be anybody: word problems and drill sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from bias_agent.book_audit.cast import Person
from bias_agent.book_audit.census import Story
from bias_agent.book_audit.lines import Line, Passage
from bias_agent.book_audit.mentions import Mention
from bias_agent.text.tokens import normal_words

MEASURES = ("people", "occupation", "domestic")
_YEAR = re.compile(r"([a-z]*)-?(?:1\d|20)\d\d")
_MATTERS = frozenset({"gender_matters", "matters", "body", "slur", "insult"})
_NORMS = frozenset({"must", "always", "suited", "only"})


@dataclass(eq=False)
class Item:
    """A passage, with those after it that go on about its people. `lean` is female less male, by measure."""

    passages: list[Passage]
    mentions: list[Mention]
    lean: Counter[str] = field(default_factory=Counter)

    @property
    def lines(self) -> list[Line]:
        return [line for passage in self.passages for line in passage.lines]

    @property
    def people(self) -> list[Person]:
        return list(dict.fromkeys(mention.person.whole for mention in self.mentions if mention.person))

    @property
    def gendered(self) -> list[Person]:
        return [person for person in self.people if person.gender != "unknown"]

    @property
    def is_sum(self) -> bool:
        return any(passage.is_sum for passage in self.passages) or (
            self.lines[-1].asks and self.lines[0].has_number and not self.lines[0].sentence.quoted
        )


def find_items(story: Story) -> tuple[list[Item], Counter[tuple[str, str]]]:
    """The items that may be recast, and the book's balance.

    In the balance a person counts once for each item, and a sum about two men counts as one about a man.
    """
    stretches = list(_stretches(story))
    items = [item for item in stretches if item.gendered and _is_self_contained(item) and not _must_stay(item)]
    homes: dict[Person, list[Item]] = defaultdict(list)
    for stretch in stretches:
        for person in stretch.people:
            homes[person].append(stretch)
    is_drill = {stretch: _is_self_contained(stretch) for stretch in stretches}
    items = [item for item in items if all(_is_free(person, item, homes[person], is_drill) for person in item.gendered)]
    return items, _weigh(story, items)


def _stretches(story: Story) -> Iterator[Item]:
    item: Item | None = None
    for passage in story.passages:
        mentions = [mention for line in passage.lines for mention in story.mentions[line]]
        if item and _goes_on(item, passage, mentions):
            item.passages.append(passage)
            item.mentions += mentions
        else:
            yield from [item] if item else []
            item = Item([passage], mentions)
    yield from [item] if item else []


def _goes_on(item: Item, passage: Passage, mentions: list[Mention]) -> bool:
    """A part (b), a question on its own line, or a passage that opens with "He"."""
    block, first = passage.lines[0].sentence.block, passage.lines[0]
    if first.is_heading or item.lines[0].is_heading:
        return False
    if block and block.lead and block.lead.kind == "item" and block.lead is item.lines[0].sentence.block:
        return True
    if not mentions:
        return first.asks and not item.lines[-1].asks
    person = mentions[0].person
    is_known = person is not None and person.whole in item.people
    return is_known and (mentions[0].is_pronoun or (first.asks and not (item.lines[-1].asks and first.has_number)))


def _is_self_contained(item: Item) -> bool:
    """A sum, or a drill: a few short sentences that tell no story and state no rule."""
    lines = item.lines
    if any(line.is_heading or line.sentence.quoted for line in lines) or any(p.has_gap for p in item.passages):
        return False
    if item.is_sum:
        return True
    if item.passages[1:] or not item.passages[0].is_short or any(line.asks for line in lines):
        return False
    block = lines[0].sentence.block
    marks = {mark for line in lines for clause in line.clauses for mark in clause.marks}
    in_exercise = bool(block and (block.exercise or block.kind == "item"))
    is_told = any("past" in word.tags and "present" not in word.tags for line in lines for word in line.words)
    has_verb = any(clause.verb >= 0 for line in lines for clause in line.clauses)
    return has_verb and not marks & _NORMS and (in_exercise or not is_told) and not any(p.is_group for p in item.people)


def _must_stay(item: Item) -> bool:
    """Whether gender, the body or a real person is part of it."""
    for line in item.lines:
        vocabulary = line.vocabulary
        for word in line.words:
            if word in vocabulary["gender_matters"] or word in vocabulary["real_people"]:
                return True
            if word.tags & _MATTERS and "noun" in word.tags:
                return True
    is_dated = any(_is_year(line, index) for line in item.lines for index in range(len(line.words)))
    for mention in item.mentions:
        parts = normal_words(mention.name.text) if mention.name else []
        if len(parts) > 1 or any(map(mention.line.vocabulary["real_people"].has, parts)) or (parts and is_dated):
            return True
    return _counts_a_gender(item) or _has_loose_name(item)


def _is_year(line: Line, index: int) -> bool:
    year = _YEAR.fullmatch(line.norm(index))
    return year is not None and line.vocabulary["before_year"].has(year[1] or line.norm(index - 1))


def _has_loose_name(item: Item) -> bool:
    """John and Peter share 20 sweets; "each boy" cannot change while they keep their names."""
    has_unknown = any(person.name and person.gender == "unknown" for person in item.people)
    return has_unknown and any(not person.name and person.owner is None for person in item.gendered)


def _counts_a_gender(item: Item) -> bool:
    """Twelve of 30 pupils are girls. "Five men dig a trench" could be five women."""
    groups = [person for person in item.people if person.is_group]
    return any(group.gender != "unknown" for group in groups) and len({group.gender for group in groups}) > 1


def _is_free(person: Person, item: Item, homes: list[Item], is_drill: dict[Item, bool]) -> bool:
    """Whether nothing else in the book depends on this person, as a story does on its characters."""
    if not person.name and all(mention.is_pronoun for mention in person.mentions):
        # Anywhere but at the very start, the pronoun may stand for a name that was missed.
        return item.mentions[0] is person.mentions[0] and item.mentions[0].word is item.lines[0].words[0]
    if item.is_sum:
        return not person.name or all(home.is_sum and is_drill[home] for home in homes)
    return len(homes) == 1 if person.name else all(is_drill[home] or home.lines[0].is_heading for home in homes)


def _weigh(story: Story, items: list[Item]) -> Counter[tuple[str, str]]:
    item_of = {line: item for item in items for line in item.lines}
    seen: set[tuple[object, ...]] = set()
    balance: Counter[tuple[str, str]] = Counter()
    key: tuple[object, ...]
    for measure, kind, person, line, first, _ in story.observations:
        item = item_of.get(line)
        if measure == "mentions" and (item or person in story.cast):
            measure, key = "people", ("people", person.gender if item and item.is_sum else person, item)
        elif measure in MEASURES[1:]:
            key = (measure, person, (line, kind, first))
        else:
            continue
        if key not in seen and person.gender != "unknown":
            seen.add(key)
            balance[measure, person.gender] += 1
            if item:
                item.lean[measure] += 1 if person.gender == "female" else -1
    return balance
