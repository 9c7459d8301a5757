"""Who is said to be what: hostile claims and acts that are tied to a group, or to "you"."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bias_agent.scoring.lexicon import Factor, Role
from bias_agent.scoring.phrases import Row

LINKS = frozenset({Role.LINK, Role.SINGULAR_LINK, Role.PAST_LINK})
PADDING = frozenset({Role.FILLER, Role.INTENSIFIER, Role.GENERIC, Role.DEFINITE, Role.ABUSE})
VERB_PHRASE = LINKS | PADDING | {Role.NEGATION}
_PREDICATES = frozenset({Role.CLAIM, Role.INSULT, Role.NEGATIVE, Role.VIRTUE})
_BEFORE_NOUN = PADDING | {Role.PARTICULAR, Role.CLAIM, Role.INSULT, Role.NEGATIVE}
_AFTER_NOUN = frozenset({Role.IGNORE, Role.MODIFIER, Role.DEFINITE, Role.PARTICULAR, Role.GENERIC})
_LISTING = frozenset({Role.GROUP, Role.CONJUNCTION})
_ACTS = frozenset({Role.HOSTILITY, Role.STANCE, Role.WELCOME})
_IN_CLAUSE = frozenset(Role) - {Role.PUNCTUATION, Role.BOUNDARY, Role.CONJUNCTION}
_AFTER_OBJECT = frozenset(Role) - _IN_CLAUSE | {Role.PREPOSITION, Role.RELATIVE, Role.INTENSIFIER}
_AIMED: dict[Role, Factor] = {Role.INSULT: "aimed_insult", Role.NEGATIVE: "aimed_negative"}
_LONGEST_ASIDE = 4  # Phrases in "immigrants [from the next town] are".


class Attack(NamedTuple):
    """The places, in the row, of a group and of the hostile term that is tied to it."""

    group: int
    term: int
    weight: float
    denied: bool


def find_attacks(row: Row, factors: Mapping[Factor, float]) -> Iterator[Attack]:
    for index, phrase in enumerate(row.phrases):
        if phrase.role not in (Role.GROUP, Role.TARGET):
            continue
        for attack in (*_predicates(row, index), *_acts(row, index), *_epithets(row, index, factors)):
            role = row.role(attack.term)
            if phrase.role is Role.TARGET and role in (Role.VIRTUE, Role.WELCOME):
                continue  # "You are not welcome to smoke here."
            weight = attack.weight
            if role in _AIMED:
                weight *= max(1, factors[_AIMED[role]] / row.phrases[attack.term].weight)
            if _is_particular(row, attack):
                weight *= factors["particular"]
            yield attack._replace(weight=weight)


def _predicates(row: Row, group: int) -> Iterator[Attack]:
    """As in "Immigrants are lazy and cannot be trusted"."""
    opening = row.skip(group, -1, _IN_CLAUSE)
    place = _subject_end(row, group)
    before = row.role(row.skip(group, -1, _BEFORE_NOUN | _LISTING))
    if before is Role.PREPOSITION or before in _ACTS or Role.RELATIVE in row.roles(opening, group):
        return  # "Attacks on Muslims are vile", "people who attack Muslims are vile"
    if before is Role.IGNORE and row.role(place + 1) is Role.SINGULAR_LINK and not row.phrases[group].singular:
        return  # "Mocking Muslims is vile"
    negated = row.negated(opening, group)
    while row.role(term := row.skip(place, 1, VERB_PHRASE)) in _PREDICATES:
        if row.phrases[group].singular and term == group + 1:
            return  # "the Nigerian criminal"
        between = row.roles(place + 1, term)
        if Role.NEGATION in between or not LINKS.isdisjoint(between):
            negated = row.negated(opening, group) != row.negated(place + 1, term)
        is_virtue = row.role(term) is Role.VIRTUE
        if negated or not is_virtue:
            yield Attack(group, term, row.phrases[term].weight, denied=negated and not is_virtue)
        place = row.skip(term, 1, (Role.CONJUNCTION, Role.PUNCTUATION)) - 1


def _subject_end(row: Row, group: int) -> int:
    """The last place of the subject that starts with this group."""
    place = row.skip(group, 1, _LISTING) - 1
    if row.role(place + 1) is Role.PREPOSITION:
        link = row.skip(place + 1, 1, _AFTER_NOUN)
        if link - place - 1 <= _LONGEST_ASIDE and row.role(link) in (Role.LINK, Role.NEGATION):
            return link - 1
    return place if row.role(place) is Role.GROUP else group


def _acts(row: Row, group: int) -> Iterator[Attack]:
    """As in "I hate ...", "Deport ..." and "Never hire ...". What others are said to do is not an attack."""
    verb = row.skip(group, -1, _BEFORE_NOUN | _LISTING)
    if (role := row.role(verb)) not in _ACTS:
        return
    if role is not Role.HOSTILITY and row.role(group + 1) not in _AFTER_OBJECT:
        return  # "I hate women being underpaid"
    subject = row.skip(verb, -1, VERB_PHRASE)
    is_command = subject < 0 and role is not Role.STANCE
    if not is_command and row.role(subject) is not Role.SPEAKER:
        return
    negated = row.negated(row.skip(verb, -1, _IN_CLAUSE), verb)
    if negated or role is not Role.WELCOME:
        yield Attack(group, verb, row.phrases[verb].weight, denied=negated and role is not Role.WELCOME)


def _epithets(row: Row, group: int, factors: Mapping[Factor, float]) -> Iterator[Attack]:
    """As in "filthy immigrants". "Violent men" picks out some men, so gender needs an outright insult."""
    phrase = row.phrases[group]
    roles = (Role.INSULT,) if phrase.dimensions == ("gender",) else (Role.INSULT, Role.CLAIM)
    is_adjective = phrase.singular and row.role(group + 1) is Role.IGNORE  # "a corrupt Nigerian firm"
    if phrase.role is Role.GROUP and row.role(group - 1) in roles and not is_adjective:
        negated = row.negated(row.skip(group, -1, VERB_PHRASE | _PREDICATES), group)
        yield Attack(group, group - 1, row.phrases[group - 1].weight * factors["attributive"], denied=negated)


def _is_particular(row: Row, attack: Attack) -> bool:
    """Whether it speaks of some people, such as "the old man" or "two Nigerians", and not of their whole group."""
    group = row.phrases[attack.group]
    if group.role is Role.TARGET:
        return False
    determiners = row.roles(row.skip(attack.group, -1, _BEFORE_NOUN) + 1, attack.group)
    if Role.PARTICULAR in determiners or Role.PAST_LINK in row.roles(attack.group, attack.term):
        return True
    if group.singular:
        is_epithet = attack.term == attack.group - 1
        return bool(determiners[:-1]) if is_epithet else Role.GENERIC not in determiners
    return Role.DEFINITE in determiners and group.dimensions == ("gender",)
