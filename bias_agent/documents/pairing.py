"""Recognise the same finding in two editions, although pages, files and formats differ."""

import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from pathlib import PurePosixPath

from bias_agent.documents.markup import flagged, joined
from bias_agent.documents.models import Finding
from bias_agent.text.tokens import normal_words

_NOT_LETTER = re.compile(r"[\W\d_]+")
_ALIKE = 0.6  # The share of their words that two sentences with the same fault must have in common.
_REWORDED = 0.75  # The same, if the flagged words differ too.
_Pairs = list[tuple[Finding, Finding]]


def letters(text: str) -> str:
    """A text without what typesetting changes: case, spaces, hyphens, ligatures, marks and numbers."""
    return _NOT_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold())


def pair_findings(old: Sequence[Finding], new: Sequence[Finding]) -> tuple[_Pairs, list[Finding], list[Finding]]:
    """The pairs, in the order of the new edition, and the old and the new findings that have no partner."""
    partners: dict[str, Finding] = {}  # By the id of the new finding.

    def single() -> tuple[list[Finding], list[Finding]]:
        taken = {finding.id for finding in partners.values()}
        return [f for f in old if f.id not in taken], [f for f in new if f.id not in partners]

    exact: list[Callable[[Finding], Hashable]] = [
        lambda f: (_sentence(f), letters(f.span), PurePosixPath(f.file).stem),
        lambda f: (_sentence(f), letters(f.span)),
        lambda f: (_sentence(f), f.category),
    ]
    for key in exact:
        partners |= _by_key(*single(), key)
    partners |= _by_likeness(*single(), lambda f: letters(f.span), _ALIKE)
    partners |= _by_likeness(*single(), lambda f: (f.rule_triggered, f.proposal == []), _REWORDED)
    return [(partners[f.id], f) for f in new if f.id in partners], *single()


def _sentence(finding: Finding) -> str:
    return letters(joined(flagged(finding)))


def _by_key(old: list[Finding], new: list[Finding], key: Callable[[Finding], Hashable]) -> dict[str, Finding]:
    waiting: dict[Hashable, deque[Finding]] = defaultdict(deque)
    for finding in old:
        waiting[key(finding)].append(finding)
    return {finding.id: queue.popleft() for finding in new if (queue := waiting[key(finding)])}


def _by_likeness(
    old: list[Finding], new: list[Finding], key: Callable[[Finding], Hashable], least: float
) -> dict[str, Finding]:
    """Among findings with the same key, the most alike sentences pair first."""
    groups: dict[Hashable, list[tuple[Finding, list[str]]]] = defaultdict(list)
    for finding in old:
        groups[key(finding)].append((finding, normal_words(finding.sentence)))
    scored = []
    for now in new:
        words = normal_words(now.sentence)
        matcher = SequenceMatcher(None, (), words, autojunk=False)
        for was, earlier in groups[key(now)]:
            matcher.set_seq1(earlier)
            if matcher.quick_ratio() >= least and (ratio := matcher.ratio()) >= least:
                scored.append((ratio, was, now))
    partners: dict[str, Finding] = {}
    taken: set[str] = set()
    for _, was, now in sorted(scored, key=lambda score: -score[0]):
        if now.id not in partners and was.id not in taken:
            partners[now.id] = was
            taken.add(was.id)
    return partners
