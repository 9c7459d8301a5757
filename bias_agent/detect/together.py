"""Rewrite all the words for one person, or none of them."""

from bisect import bisect_right
from collections.abc import Collection
from operator import attrgetter
from typing import Final

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.types import Explanation, collide

_START: Final = attrgetter("start")
_WHOLE: Final = " The rewrite changes every word for this person in the paragraph."

Spans = Collection[tuple[int, int]]
Owner = tuple[Sentence, Explanation]


def hold_together(draft: Draft) -> None:
    """Withdraw the proposals that would change only some of a person's words, and join the rest into one finding."""
    groups = [spans for spans in draft.together.values() if len(spans) > 1]
    draft.together = {}
    withdrawn = True
    while withdrawn:  # One proposal may serve two people, so withdrawing it can undo another group.
        broken = [owners for spans in groups if (owners := _partial(draft, spans))]
        for _, finding in (owner for owners in broken for owner in owners):
            finding.proposal = []
        withdrawn = bool(broken)
    for spans in groups:
        _join([owner for span in sorted(spans) if (owner := _owner(draft, span))])


def _owner(draft: Draft, span: tuple[int, int]) -> Owner | None:
    """The finding whose proposal changes this span; a sure one before a doubtful one."""
    sentence = draft.sentences[bisect_right(draft.sentences, span[0], key=_START) - 1]
    owners = [f for f in sentence.findings if any(e.start < span[1] and span[0] < e.end for e in f.proposal)]
    return (sentence, min(owners, key=lambda finding: finding.level != "bias")) if owners else None


def _partial(draft: Draft, spans: Spans) -> list[Owner]:
    """The findings that change some of the spans, unless one decision could change them all."""
    owners = [owner for span in spans if (owner := _owner(draft, span))]
    alike = len({(id(sentence.block), finding.level) for sentence, finding in owners}) == 1
    return [] if len(owners) == len(spans) and alike and not _clashes(owners) else owners


def _clashes(owners: list[Owner]) -> bool:
    """Whether another sure finding's edits would displace one of these."""
    return any(
        other is not finding and other.level == "bias" and collide(finding.proposal, other.proposal)
        for sentence, finding in owners
        for other in sentence.findings
        if other.proposal != finding.proposal
    )


def _join(owners: list[Owner]) -> None:
    """The first finding takes the others' edits and reaches over their sentences, so that it is decided once."""
    if not owners:
        return
    first = owners[0][1]
    later = {id(finding): (sentence, finding) for sentence, finding in owners if sentence is not owners[0][0]}
    for sentence, finding in later.values():
        first.proposal = [*first.proposal, *finding.proposal]
        first.sentence_end = max(first.sentence_end, finding.sentence_end)
        sentence.findings = [other for other in sentence.findings if other is not finding]
    if later:
        first.reason += _WHOLE
        first.suggestions = []
