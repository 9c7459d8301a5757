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

_MOST_PAIRS: Final = 3  # More of "he or she" than this in one sentence is no longer readable.
_FINITE: Final = frozenset({"third", "past", "modal"})
_OPENS_OBJECT: Final = frozenset({"determiner", "pronoun", "accusative"})
_BEFORE_NOUN: Final = frozenset({"determiner", "possessive", "preposition", "adjective", "numeral", "number", "verb"})
_ENDS_SUBJECT: Final = frozenset({"noun", "nominative", "relative", "unknown"})


def neutral_pronouns(parse: Parse, match: Match, neighbours: Neighbours) -> list[Change]:
    """The changes for every pronoun of the sentence, all of which must stand for the match's person."""
    words = parse.words
    pronouns = _own_pronouns(words, match)
    if not pronouns:
        return []
    link = match.link
    if link and "impersonal" in link.person.head.tags:
        return _as_changes({index: _own_form(link.person.head, words[index]) for index in pronouns}, parse)
    if link and link.person.definite:
        raise UnsafeError  # After "the President", a plural pronoun seems to be someone else's.
    if any("they" in word.tags for word in words):
        raise UnsafeError
    start, end = match.captures.get("who", (0, 0))
    if any("gendered" in word.tags and not _is_pronoun(word) for word in (*words[:start], *words[end:])):
        raise UnsafeError  # "A doctor should love their wife" is no fairer.
    last = max(index for index in pronouns if "reflexive" not in words[index].tags or index == pronouns[0])
    others = [word for word in (*words[:start], *words[end:last]) if not _is_pronoun(word)]
    if any(word.tags & {"animate", "anyone", "someone"} for word in others):
        raise UnsafeError
    if link and link.refers == "carried" and any(_has_plural_rival(parse) for parse in neighbours(-1)[-1:]):
        raise UnsafeError
    changes = {index: _neutral(words[index]) for index in pronouns}
    for index in pronouns:
        if "subject" in words[index].tags:
            changes |= _plural_verbs(words, index)
    return _as_changes(changes, parse)


def plural_verbs(parse: Parse, match: Match) -> list[Change]:
    """The changes for the verbs of the capture `who`, when a plural takes its place."""
    if "who" not in match.captures:
        raise UnsafeError
    return _as_changes(_plural_verbs(parse.words, match.captures["who"][1] - 1), parse)


def paired_pronouns(parse: Parse, match: Match, either: str) -> list[Change]:
    """Each pronoun with its opposite beside it, which needs no verb to change."""
    words = parse.words
    pronouns = _own_pronouns(words, match)
    if len(pronouns) > _MOST_PAIRS or any("contracted" in words[index].tags for index in pronouns):
        raise UnsafeError
    subjects = [index for index in pronouns if "subject" in words[index].tags]
    if len(subjects) > 1 or any("punct" in _tags(words, index + 1) for index in subjects):
        raise UnsafeError  # Too clumsy to print: "as he or she thinks he or she is", "isn't he or she?"
    if any("someone" in word.tags and not GENDERS.isdisjoint(word.tags) for word in words):
        raise UnsafeError
    changes = {}
    for index in pronouns:
        opposite = _only({reading.lexeme.entry.opposite for reading in words[index].readings if reading.lexeme.entry})
        pair = (words[index].norm, opposite) if "male" in words[index].tags else (opposite, words[index].norm)
        changes[index] = f" {either} ".join(pair)
    return _as_changes(changes, parse)


def _own_pronouns(words: Words, match: Match) -> list[int]:
    pronouns = [index for index, word in enumerate(words) if _is_pronoun(word)]
    if not pronouns:
        return pronouns
    if len({words[index].tags & GENDERS for index in pronouns}) > 1:
        raise UnsafeError
    if pronouns[0] < (match.link.pronoun if match.link else match.captures.get("who", (len(words),))[0]):
        raise UnsafeError
    if any(words[index].tags & {"inclusive", "someone_elses"} for index in pronouns):
        raise UnsafeError
    return pronouns


def _is_pronoun(word: Analysis) -> bool:
    return "pronoun" in word.tags and not GENDERS.isdisjoint(word.tags)


def _has_plural_rival(earlier: Parse) -> bool:
    """Whether "they" could seem to be something in the sentence before. After a pronoun, only people could."""
    words = earlier.words
    after = max((index for index, word in enumerate(words) if _is_pronoun(word)), default=-1)
    return any(
        "they" in word.tags
        or ("plural" in word.tags and "third" not in word.tags and (after < 0 or "animate" in word.tags))
        for word in words
    )


def _plural_verbs(words: Words, subject: int) -> dict[int, str]:
    return {verb: _plural(words[verb]) for verb in _verbs(words, subject) if "third" in words[verb].tags}


def _as_changes(changes: dict[int, str], parse: Parse) -> list[Change]:
    return [Change(index, index + 1, _apostrophes(text, parse)) for index, text in changes.items()]


def _neutral(word: Analysis) -> str:
    """A pronoun with two readings left, such as object and possessive, has no one counterpart."""
    return _only({reading.lexeme.entry.neutral for reading in word.readings if reading.lexeme.entry})


def _own_form(noun: Analysis, pronoun: Analysis) -> str:
    """A word such as "one" lists its own pronouns as `forms`, by the tag of the pronoun that each replaces."""
    entries = [reading.lexeme.entry for reading in noun.readings]
    forms = [pair.split("=") for entry in entries if entry for pair in entry.forms.split()]
    return _only({form for tag, form in forms if tag in pronoun.tags and "contracted" not in pronoun.tags})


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
