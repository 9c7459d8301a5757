"""The people whom a pronoun could stand for, and what a clause says of each. It reads only the pack's tags."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bias_agent.grammar.parse import Analysis

Words = Sequence[Analysis]

# How sure it is that a person could be anyone.
KNOWN: Final = 0  # A particular person.
OPEN: Final = 1  # "The farmer": nothing has yet shown which.
LIKELY: Final = 2
GENERIC: Final = 3
ANYONE: Final = 4

# How much a mention keeps a person in mind.
AS_PRONOUN: Final = 7
AS_SUBJECT: Final = 6
AS_OTHER: Final = 4
AS_HEADING: Final = 3
IN_PASSING: Final = 2

NAMING: Final = frozenset({"antecedent", "holder", "someone"})
FINITE: Final = frozenset({"third", "present", "past", "modal"})
_PAUSES: Final = frozenset(",;:()—–")


class Person(NamedTuple):
    key: int  # Where the paragraph first names them.
    noun: str  # As written.
    head: Analysis
    grade: int = KNOWN
    weight: int = 0
    sentence: int = 0  # Of the last mention, as are `word` and `past`.
    word: int = 0
    past: bool = False
    noun_at: int = -1  # The noun's word, while it is in this sentence.
    gender: frozenset[str] = frozenset()  # Of the noun, or of the pronouns so far.
    definite: bool = False  # Only ever "the …", so that a plural pronoun would read oddly.
    guessed: bool = False  # An unlisted word that opens its sentence: a name, or just a word that no list has.
    followed: bool = False  # A pronoun has stood for them.

    @property
    def gendered(self) -> bool:
        """Whether the noun has a gender of its own, as a title does."""
        return "male" in self.head.tags or "female" in self.head.tags


class Cast(NamedTuple):
    """Who is in mind between two sentences."""

    people: tuple[Person, ...] = ()
    topic: Person | None = None  # Whom the last heading names.
    told: int = -9  # The last sentence that told of a past event.
    read: int = 0  # How many sentences this rests on.


def is_pronoun(word: Analysis) -> bool:
    """A pronoun of one gender, and not half of a pair."""
    tags = word.tags
    return "pronoun" in tags and ("male" in tags or "female" in tags) and "inclusive" not in tags


def clause_start(words: Words, index: int) -> int:
    while index and "linker" not in words[index - 1].tags and words[index - 1].norm not in _PAUSES:
        index -= 1
    return index


def is_subject(words: Words, index: int) -> bool:
    """Of a clause, or of an infinitive, as in "ask a pupil to read"."""
    if index + 2 < len(words) and "opens_infinitive" in words[index + 1].tags and "base" in words[index + 2].tags:
        return True
    # The last item of a list has no verb of its own.
    return not _is_governed(words, index) and (clause_start(words, index) == 0 or _has_verb(words, index))


def _is_governed(words: Words, index: int) -> bool:
    """Whether a verb or a preposition of its clause stands before this word, but for one that opens a question."""
    start = clause_start(words, index)
    start += "auxiliary" in words[start].tags
    end = next((at for at in range(index - 1, start - 1, -1) if "determiner" in words[at].tags), index)
    return any("preposition" in word.tags or _is_finite(word) for word in words[start:end])


def _has_verb(words: Words, index: int) -> bool:
    """Whether a verb, or a relative clause, follows before the next link or pause."""
    for word in words[index + 1 :]:
        if _is_finite(word) or word.tags & {"relative", "maybe_third"}:
            return True
        if "linker" in word.tags or word.norm in _PAUSES:
            break
    return "auxiliary" in words[clause_start(words, index)].tags


def _is_finite(word: Analysis) -> bool:
    tags = word.tags
    return not FINITE.isdisjoint(tags) and ("past" not in tags or "narrated" in tags or "auxiliary" in tags)


def verb_of(words: Words, index: int) -> frozenset[str]:
    """The tags of the verb that this word goes with: the one before it in its clause, or else the next."""
    before = words[clause_start(words, index) : index] if _is_governed(words, index) else []
    verbs = [word for word in (*before, *words[index + 1 :]) if not FINITE.isdisjoint(word.tags)]
    sure = (word for word in verbs if "noun" not in word.tags or "third" in word.tags or "past" in word.tags)
    return next((word.tags for word in sure), frozenset())


def is_supposed(words: Words, index: int) -> bool:
    """Whether this word's clause opens with a word such as "if"."""
    start = clause_start(words, index)
    return start > 0 and "supposes" in words[start - 1].tags


def share_a_clause(words: Words, first: int, second: int) -> bool:
    """In "a doctor who examines her" and "a doctor to examine her", the noun is still the verb's subject."""
    between = words[first + 1 : second]
    if between and between[0].tags & {"relative", "opens_infinitive"}:
        between = between[1:]
    return not any(word.tags & {"linker", "punct", "opens_infinitive"} for word in between)
