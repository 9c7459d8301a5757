"""Where a sentence itself says that two phrases are one person."""

from itertools import pairwise

from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.mentions import Mention

_BEFORE_COMPLEMENT = frozenset({"adverb", "determiner", "generalization", "auxiliary", "concord", "modal"})
_NAMING_REACH = 7  # Words from "name" to the name.


def apposed(mentions: list[Mention]) -> dict[Mention, Mention]:
    """Mrs Dube, the traffic cop, …: the noun, and the name before it."""
    pairs = {}
    for name, noun in pairwise(mention for mention in mentions if mention.role != "owner"):
        line = name.line
        if not name.name or noun.name or noun.is_pronoun or noun.is_plural or name.is_quoted:
            continue
        opening = noun.owner.first if noun.owner and noun.owner.first < noun.first else noun.opening
        opening += not line.tags(opening) & {"determiner", "possessive"}
        is_relative = noun.first == name.stop and noun.tags >= {"copula", "relative"}  # UThandi ongudokotela.
        if is_relative or (line.norm(name.stop) == "," and opening == name.stop + 1 and _is_closed(noun)):
            pairs[noun] = name
    return pairs


def _is_closed(noun: Mention) -> bool:
    """Whether no verb follows the noun before the next mark, and it is not the second of a list."""
    line = noun.line
    end = next((i for i in range(noun.stop, len(line.words)) if "punct" in line.tags(i)), len(line.words))
    if any(
        noun.first <= clause.subject < noun.stop and not clause.inherits and clause.finite < end
        for clause in line.clauses
    ):
        return False
    return not any("and" in line.tags(index) for index in (noun.stop, end + 1))


def named_as(line: Line, mentions: list[Mention], latest: Mention | None) -> dict[Mention, Mention]:
    """The daughter's name was Nangila; igama lakhe nguSipho: the name, and whose it is."""
    vocabulary = line.vocabulary
    for name in (mention for mention in mentions if mention.name and mention.head < 0 and mention.role != "owner"):
        nearby = range(max(name.first - _NAMING_REACH, 0), name.first)
        cue = next((index for index in nearby if line.words[index] in vocabulary["name_nouns"]), None)
        if cue is None:
            continue
        before = [m for m in mentions if m.first < name.first and not m.name and not m.is_plural]
        if before and (before[-1].first > cue or (before[-1].stop == cue and before[-1].role == "owner")):
            return {name: before[-1]}
        if before and line.words[cue] in vocabulary["whose_name"] and 0 <= cue - before[-1].stop <= 1:
            return {name: before[-1]}
        if any(word in vocabulary["third_own"] for word in line.words[cue + 1 : cue + 3]):
            return {name: bearer} if (bearer := before[-1] if before else latest) else {}
    return {}


def complement_of(line: Line, verb: int, mentions: list[Mention]) -> tuple[int, Mention | None]:
    """What follows a copula: the place of its first full word, and the person if that word opens their phrase."""
    index = verb if line.vocabulary.like and line.tags(verb) & {"copula", "trait"} else verb + 1
    while index != verb and line.tags(index) & _BEFORE_COMPLEMENT and "trait" not in line.tags(index):
        index += 1
    index += line.vocabulary["job_link"].has(line.norm(index))
    for mention in mentions:
        if mention.stop > index and not mention.is_pronoun and mention.role in ("plain", "is"):
            owner = mention.owner if mention.owner and mention.owner.first < mention.first else None
            return index, mention if (owner.first if owner else mention.opening) <= index else None
    return index, None


def foretold(subjects: list[list[Mention]]) -> dict[Mention, Mention]:
    """When she reached the lake, Nangila saw it: the pronoun, and the subject that comes after it."""
    if len(subjects) < 2 or len(subjects[0]) != 1 or len(subjects[1]) != 1:
        return {}
    (pronoun,), (later,) = subjects[:2]
    opens = pronoun.first == 1 and pronoun.line.words[0] in pronoun.line.vocabulary["time_links"]
    person = later.person.whole if later.person else None
    return {pronoun: later} if opens and pronoun.is_pronoun and person and person.gender == pronoun.gender else {}
