"""Which stored rejections concern which findings. A rejection holds a hash of its sentence, not the sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import product
from typing import Self

from pydantic import BaseModel, Field, model_validator

from bias_agent.documents.kinship import kind_of, reaches, released_rules
from bias_agent.documents.models import digest
from bias_agent.text.masks import mask
from bias_agent.text.tokens import WORD, normal_words, normalise
from bias_agent.types import Explanation

# Wherever any release may have ended a sentence, and how far from the rejected words such an end is looked for.
_BREAK = re.compile(r"[.!?…]\W*?\s|[\r\n|\u2029]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_BREAKS, _REACH = 8, 1000
_Words = tuple[str, ...]


class Rejection(BaseModel):
    """`id` is the hash. `example` is its sentence's id in the knowledge base. The rest helps a person to know it."""

    id: str
    words: str
    rule: str
    file: str
    place: str
    finding: str
    date: date
    example: str = ""
    rule_id: str = ""
    kind: str = ""
    by: dict[str, str] = Field(default_factory=dict, description="The finding's id in each review that rejected it.")

    @model_validator(mode="after")
    def _has_an_owner(self) -> Self:
        self.by = self.by or {"": self.finding}  # Reviews of the first release have no id.
        return self


def rejection_id(sentence: str, finding: Explanation) -> str:
    """The same rule on the same words of the same sentence, whatever their case, spacing or markup."""
    return _id(finding.rule_id, _words(finding.span), _words(sentence))


def recognise(text: str, findings: Sequence[Explanation], rejections: Mapping[str, Rejection]) -> list[list[str]]:
    """For each finding, the ids of the rejections that leave it out.

    A rejection whose own finding is no longer raised passes to a finding of the same kind on the same words.
    """
    if not rejections:
        return [[] for _ in findings]
    exact = [rejection_id(text[f.sentence_start : f.sentence_end], f) if f.level != "note" else "" for f in findings]
    spent = set(exact)
    waiting: dict[str, dict[_Words, list[Rejection]]] = defaultdict(lambda: defaultdict(list))  # By their first word.
    for rejection in rejections.values():
        if rejection.id not in spent and (words := _words(rejection.words)):
            waiting[words[0]][words].append(rejection)
    return [
        [key] if key in rejections else sorted(set(_inherited(text, finding, waiting))) if key and waiting else []
        for key, finding in zip(exact, findings, strict=True)
    ]


def _inherited(
    text: str, finding: Explanation, waiting: Mapping[str, Mapping[_Words, list[Rejection]]]
) -> Iterator[str]:
    first = max(finding.sentence_start - _REACH, 0)
    around = mask(text[first : finding.sentence_end + _REACH])
    tokens = list(WORD.finditer(around))
    normal = [normalise(token[0]) for token in tokens]
    for index, word in enumerate(normal):
        for words, candidates in waiting.get(word, {}).items():
            if tuple(normal[index : index + len(words)]) != words:
                continue
            start, end = first + tokens[index].start(), first + tokens[index + len(words) - 1].end()
            rules = {rule for rejection in candidates for rule in _rules_like(rejection, finding)}
            if rules and reaches(finding, start, end):
                sentences = _sentences_around(text, start, end, finding)
                ids = {_id(rule, words, sentence) for rule, sentence in product(rules, sentences)}
                yield from (rejection.id for rejection in candidates if rejection.id in ids)


def _rules_like(rejection: Rejection, finding: Explanation) -> Iterator[str]:
    """The ids that the rejected rule may have had, if it was of the finding's kind."""
    rules = {rejection.rule_id: rejection.kind} if rejection.rule_id else released_rules(rejection.rule)
    yield from (rule for rule, kind in rules.items() if kind == kind_of(finding))
    yield finding.rule_id


def _sentences_around(text: str, start: int, end: int, finding: Explanation) -> set[_Words]:
    """The words of each stretch around `text[start:end]` that could have been cut out as a sentence."""
    starts = [found.end() for found in _BREAK.finditer(text, max(start - _REACH, 0), start)][-_BREAKS:]
    ends = [found.start() for found in _BREAK.finditer(text, end, end + _REACH)][:_BREAKS]
    starts += [at for at in (0, finding.sentence_start) if 0 <= start - at <= _REACH]
    ends += [at for at in (len(text), finding.sentence_end) if 0 <= at - end <= _REACH]
    stretches = {text[first:last] for first, last in product(starts, ends)}
    # The first release skipped entities, and read a list's letter, as in “a) …”, as a word.
    return {_words(form) for stretch in stretches for form in (stretch, f"; {_ENTITY.sub(' ', stretch)}")}


def _words(text: str) -> _Words:
    return tuple(normal_words(mask(text)))


def _id(rule: str, words: _Words, sentence: _Words) -> str:
    return "R" + digest(rule, words, sentence)[:12]
