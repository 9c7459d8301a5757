"""Turn a generic gendered pronoun into the neutral one, and make its verbs agree.

The words come from the pack: a pronoun's `neutral`, an auxiliary's `plural`, a verb's dictionary form, and the tags
that docs/rules.md lists. Whatever they leave open raises UnsafeError, so that the sentence is flagged and not changed.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from bias_agent.detect.detector import Match, Neighbours
from bias_agent.edits.agreement import UnsafeError
from bias_agent.edits.changes import Change
from bias_agent.grammar.parse import GENDERS, Analysis, Parse

Words = Sequence[Analysis]

_FINITE: Final = frozenset({"third", "past", "modal"})
_OPENS_OBJECT: Final = frozenset({"determiner", "pronoun", "accusative"})
_BEFORE_NOUN: Final = frozenset({"determiner", "possessive", "preposition", "adjective", "numeral", "number", "verb"})
_ENDS_SUBJECT: Final = frozenset({"noun", "nominative", "relative", "unknown"})


def neutral_pronouns(parse: Parse, match: Match, neighbours: Neighbours) -> list[Change]:
    """The changes for every pronoun that stands for the capture `who`."""
    words = parse.words
    pronouns = [index for index, word in enumerate(words) if _is_pronoun(word)]
    if "who" not in match.captures or not pronouns or _carries_on(neighbours(1)):
        raise UnsafeError
    _check_reference(words, match.captures["who"], pronouns)
    changes = {index: _neutral(words[index]) for index in pronouns}
    for index in pronouns:
        if "subject" in words[index].tags:
            changes |= {verb: _plural(words[verb]) for verb in _verbs(words, index) if "third" in words[verb].tags}
    return [Change(index, index + 1, _apostrophes(text, parse)) for index, text in changes.items()]


def _is_pronoun(word: Analysis) -> bool:
    return "pronoun" in word.tags and not GENDERS.isdisjoint(word.tags)


def _carries_on(following: Sequence[Parse]) -> bool:
    """Whether the next sentence has a pronoun before anyone of its own for it to stand for."""
    words = (word for parse in following for word in parse.words)
    first = next((word for word in words if _is_pronoun(word) or word.tags & {"antecedent", "name"}), None)
    return first is not None and _is_pronoun(first)


def _check_reference(words: Words, who: tuple[int, int], pronouns: list[int]) -> None:
    """Every pronoun must be this person's, and the neutral one must not seem to be anyone else's."""
    start, end = who
    if pronouns[0] < start or len({words[index].tags & GENDERS for index in pronouns}) > 1:
        raise UnsafeError
    if any("they" in word.tags for word in words):
        raise UnsafeError
    last = max(index for index in pronouns if "reflexive" not in words[index].tags or index == pronouns[0])
    others = [word for word in (*words[:start], *words[end:last]) if not _is_pronoun(word)]
    if any(word.tags & {"animate", "anyone", "name"} for word in others):
        raise UnsafeError


def _neutral(word: Analysis) -> str:
    """A pronoun with two readings left, such as object and possessive, has no one counterpart."""
    return _only({reading.lexeme.entry.neutral for reading in word.readings if reading.lexeme.entry})


def _plural(word: Analysis) -> str:
    entries = [reading.lexeme.entry for reading in word.readings if "third" in reading.tags]
    return _only({entry.plural or entry.word for entry in entries if entry})


def _only(spellings: set[str]) -> str:
    if len(spellings) != 1 or "" in spellings:
        raise UnsafeError
    return spellings.pop()


def _apostrophes(text: str, parse: Parse) -> str:
    return text.replace("'", "’") if "’" in parse.masked else text


def _tags(words: Words, index: int) -> frozenset[str]:
    """Beyond either end of the sentence there is only punctuation."""
    return words[index].tags if 0 <= index < len(words) else frozenset({"punct"})


def _past_adverbs(words: Words, index: int) -> int:
    while _tags(words, index) & {"adverb", "reflexive"} and not _tags(words, index) & _FINITE:
        index += 1
    return index


def _verbs(words: Words, subject: int) -> Iterator[int]:
    """The finite verbs of a subject pronoun."""
    verb = _past_adverbs(words, subject + 1)
    if "contracted" in words[subject].tags:
        yield from _coordinated(words, subject, subject)
    elif "auxiliary" in _tags(words, subject - 1) and not _tags(words, verb) & {"third", "modal"}:
        if "past" in _tags(words, verb) and not _tags(words, subject - 2) & {"punct", "linker"}:
            raise UnsafeError  # A question, or a clause after the verb "to be"?
        yield subject - 1
    elif _tags(words, verb) & _FINITE:
        yield verb
        yield from _coordinated(words, subject, verb)
    else:
        raise UnsafeError


def _coordinated(words: Words, subject: int, verb: int) -> Iterator[int]:
    """Further verbs that share the subject. After another clause has begun, one could belong to either."""
    opener = _tags(words, subject - 1)
    shares = bool(opener & {"binds", "punct"})
    subordinate = "linker" in opener and "and" not in opener
    linked, awaited = verb, False
    for index in range(verb + 1, len(words)):
        word = words[index]
        if (_is_pronoun(word) and "subject" in word.tags) or word.norm in ";:":
            return
        if "and" in word.tags or word.norm == ",":
            linked = _past_adverbs(words, index + 1)
            awaited |= "preposition" in _tags(words, linked)  # A verb may yet follow: "and in the end passes".
            if _is_third(words, linked, index):
                adjoins = index == verb + 1 and "and" in word.tags
                if not (shares or adjoins) or (word.norm == "," and subordinate):
                    raise UnsafeError
                yield linked
        elif index != linked and _may_be_finite(words, index):
            if "modal" not in word.tags and (awaited or not _tags(words, index - 1) & _ENDS_SUBJECT):
                raise UnsafeError  # It has no subject of its own: "reads then writes".
            shares = False


def _may_be_finite(words: Words, index: int) -> bool:
    """Whether a word is a modal or a singular verb, where it could also be a plural noun."""
    tags = words[index].tags
    if tags & {"noun", "maybe_third"} and _tags(words, index - 1) & _BEFORE_NOUN:
        return False
    return bool(tags & {"third", "maybe_third", "modal"})


def _is_third(words: Words, index: int, link: int) -> bool:
    """Whether the word after a link is a singular verb, and not a plural noun that is spelled like one."""
    tags = _tags(words, index)
    if not tags & {"third", "maybe_third"}:
        return False
    if "third" in tags and (
        "noun" not in tags or _tags(words, index + 1) & _OPENS_OBJECT or _tags(words, link - 1) & {"adverb"}
    ):
        return True
    raise UnsafeError
