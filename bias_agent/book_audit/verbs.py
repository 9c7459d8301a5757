"""The verbs of one of the engine's clauses: its own, and those that a story strings on, as in "she sat and ate"."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.mentions import Mention
from bias_agent.grammar.clauses import Clause

NEGATIVE = frozenset({"negation", "negative"})
_TENSED = frozenset({"past", "third", "maybe_third"})
_MAY_BE_VERB = _TENSED | {"verb", "auxiliary", "modal", "unknown"}
_BEFORE_VERB = frozenset({"auxiliary", "be", "modal", "contracted", "negation", "adverb", "generalization"})
_CHAIN = 6  # Words from a verb to an infinitive that completes it.


class Verb(NamedTuple):
    """`subject` is the place of a subject of its own, or -1. `chain` holds the infinitives that complete it."""

    place: int
    kind: Literal["act", "is", "other"]
    subject: int = -1
    classes: frozenset[str] = frozenset()  # The noun classes that its concord agrees with.
    chain: tuple[int, ...] = ()
    is_relative: bool = False
    after_quotation: bool = False


def tensed_verbs(line: Line, clause: Clause, mentions: list[Mention]) -> Iterator[Verb]:
    """For a language without concords, in which a verb with no subject of its own has that of the one before."""
    ends = {mention.stop - 1: mention for mention in mentions if mention.role != "owner"}
    inside = {index for mention in mentions for index in range(mention.first + 1, mention.stop)}
    reached, forms, is_denied = -1, _TENSED, False
    for index in clause.words:
        tags = line.words[index].tags
        if index <= reached or index in inside or (index != clause.finite and tags.isdisjoint(_MAY_BE_VERB)):
            continue
        before = index - 1 - (bool(line.tags(index - 1) & {"adverb", "generalization"}) and index - 1 not in ends)
        follows = ends[before] if before in ends and _may_lead(ends[before]) else None
        if is_said := _opens_speaker(line, index, index):
            subject = next((m.first for m in mentions if m.first > index and m.role != "owner"), index + 1)
        elif follows and (index == clause.finite or _is_tensed(line, index, follows)):
            subject = follows.first
            is_said = _opens_speaker(line, index, follows.first) and "punct" in line.tags(index + 1)
        elif index == clause.finite:
            subject = _own_subject(line, clause, mentions)
        elif reached >= 0 and tags & forms and _is_link(line, before) and not _is_noun_here(line, index, before):
            subject = -1
        else:
            continue
        verb = _group(line, clause, index)._replace(subject=subject, after_quotation=is_said)
        if subject < 0 and is_denied and not tags & _TENSED:
            verb = verb._replace(kind="other")  # He could not stand or walk.
        is_denied = any(line.tags(place) & NEGATIVE for place in range(index, verb.place + 1))
        reached, forms = verb.place, _TENSED | ({"base"} if tags & {"modal", "do", "narrated"} else set())
        yield verb


def _own_subject(line: Line, clause: Clause, mentions: list[Mention]) -> int:
    """Not someone who is only spoken to, as in “Mom, my apple is red”."""
    mention = next((m for m in mentions if m.first <= clause.subject < m.stop), None)
    is_addressed = mention is not None and mention.is_quoted and line.norm(mention.stop) == ","
    is_outside = mention is not None and mention.is_quoted != ("quoted" in line.tags(clause.finite))
    return len(line.words) if is_addressed or is_outside else clause.subject


def _is_link(line: Line, index: int) -> bool:
    return (
        index >= 0
        and line.words[index] in line.vocabulary["links"]
        and "quoted" not in line.tags(index) - line.tags(index + 1)
    )


def _is_noun_here(line: Line, index: int, link: int) -> bool:
    """She sells apples and cooks, but not "apples and plants"."""
    tags = line.tags(index)
    return (
        "past" not in tags
        and "action" not in tags
        and bool(tags & {"noun", "unknown"})
        and "verb" not in line.tags(link - 1)
    )


def _may_lead(mention: Mention) -> bool:
    """Whether the phrase could be a subject: no preposition governs it."""
    if mention.is_pronoun:
        return "subject" in mention.tags
    line, first = mention.line, mention.owner or mention
    before = line.tags(first.opening - bool(line.tags(first.opening) & {"determiner", "possessive"}))
    return "preposition" not in before or "linker" in before


def _is_tensed(line: Line, index: int, subject: Mention) -> bool:
    tags, word = line.tags(index), line.words[index]
    if word in line.vocabulary["naming"] or "cap" in tags:
        return False
    if "subject" in subject.tags or (subject.name and "base" in tags and _is_link(line, subject.first - 1)):
        return bool(tags & {"verb", "auxiliary", "modal", "past", "unknown"})
    return bool(tags & {"past", "modal"}) or ("third" in tags and ("noun" not in tags or subject.first < 2))


def _opens_speaker(line: Line, verb: int, start: int) -> bool:
    """“Come,” said Mother; “Come,” she cried. `start` is the first word after the quotation."""
    before = start - 2 if line.norm(start - 1) == "," else start - 1
    is_after = line.norm(before) in ('"', "'") and before > 0
    return is_after and bool(line.tags(verb) & _TENSED) and "quoted" not in line.tags(verb)


def _group(line: Line, clause: Clause, start: int) -> Verb:
    """From the first word of a verb group, past its auxiliaries, to the verb."""
    index, passed = start, set[str]()
    while line.tags(index) & _BEFORE_VERB or (index == clause.subject and index > start):
        passed |= line.tags(index)
        index += 1
    tags = line.tags(index)
    is_state = bool(passed & {"be", "with_be"}) and "ing" not in tags
    if passed & NEGATIVE:
        return Verb(index - 1, "other")
    if is_state:
        return Verb(index - 1, "is")
    if not tags & {"verb", "past", "ing", "maybe_third", "unknown"} or (passed and "cap" in tags):
        return Verb(start, "act" if "do" in passed and "determiner" in tags else "other")  # She did the washing.
    if "have" in passed and not tags & {"participle", "ing"}:
        return Verb(start, "other")
    word, vocabulary = line.words[index], line.vocabulary
    if word in vocabulary["states"] or (
        word in vocabulary["works"] and vocabulary["job_link"].has(line.norm(index + 1))
    ):
        return Verb(index, "is")
    links = takewhile(lambda i: not line.tags(i) & {"punct", "linker", "past"}, range(index + 1, index + _CHAIN))
    chain = [i + 1 for i in links if "base" in line.tags(i + 1) and line.words[i] in vocabulary["infinitive"]]
    chain += [index + 1] if "ing" in line.tags(index + 1) else []
    return Verb(index, "act", chain=tuple(chain) if word in vocabulary["helpers"] else ())
