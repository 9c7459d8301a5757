"""Choose the fewest items to recast, so that people, occupations and housework come near even."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from bias_agent.book_audit.census import read_story
from bias_agent.book_audit.items import MEASURES, Item, find_items
from bias_agent.book_audit.models import Listing
from bias_agent.book_audit.rewording import Recaster
from bias_agent.book_audit.tallies import is_even
from bias_agent.detect.draft import Draft
from bias_agent.engine import Engine
from bias_agent.types import Edit, Explanation

REBALANCING = "Rebalancing"
_TOPICS = {"people": "characters and sums", "occupation": "paid jobs", "domestic": "acts of housework"}
_Balance = Counter[tuple[str, str]]
_Lean = tuple[int, ...]


def propose_recastings(
    engine: Engine, draft: Draft, listing: Listing, found: Sequence[Explanation], pictures: Sequence[int] | None
) -> list[Explanation]:
    """One finding for each item. What is `found` already keeps its own remedy.

    `pictures` are offsets; None if there are some whose places are not known.
    """
    story = read_story(engine, draft.sentences, listing)
    items, balance = find_items(story)
    if all(is_even(balance[measure, "female"], balance[measure, "male"]) for measure in MEASURES):
        return []
    taken = {f.sentence_start for f in found if f.level != "note" and (f.proposal or f.category == "Gender")}
    items = [item for item in items if taken.isdisjoint(line.sentence.start for line in item.lines)]
    recaster = Recaster(engine, story, listing)
    chosen = _choose([item for item in items if any(item.lean.values()) and recaster.can_recast(item)], balance)
    return [
        _finding(draft, item, edits, balance, pictures)
        for item in sorted(chosen, key=lambda item: item.lines[0].sentence.start)
        if (edits := recaster.recast(item))
    ]


def _choose(items: list[Item], balance: _Balance) -> list[Item]:
    """Take the kind of item that helps most, until none helps; then spread each kind's share through the book."""
    kinds: dict[_Lean, list[Item]] = defaultdict(list)
    for item in items:
        kinds[tuple(item.lean[measure] for measure in MEASURES)].append(item)
    lean = tuple(balance[measure, "female"] - balance[measure, "male"] for measure in MEASURES)
    slack = [max(1, (balance[measure, "female"] + balance[measure, "male"]) // 20) for measure in MEASURES]

    def excess(state: _Lean) -> int:
        return sum(max(abs(value) - allowed, 0) for value, allowed in zip(state, slack, strict=True))

    taken: Counter[_Lean] = Counter()
    while options := {kind: _after(lean, kind) for kind, found in kinds.items() if taken[kind] < len(found)}:
        best = min(options, key=lambda kind: excess(options[kind]))
        if excess(options[best]) >= excess(lean):
            break
        taken[best] += 1
        lean = options[best]
    return [kinds[kind][(2 * n + 1) * len(kinds[kind]) // (2 * k)] for kind, k in taken.items() for n in range(k)]


def _after(lean: _Lean, kind: _Lean) -> _Lean:
    return tuple(value - 2 * step for value, step in zip(lean, kind, strict=True))


def _finding(
    draft: Draft, item: Item, edits: list[Edit], balance: _Balance, pictures: Sequence[int] | None
) -> Explanation:
    first, last = item.lines[0].sentence, item.lines[-1].sentence
    reason = f"{_lean(item.lean, balance)} This item is no fault in itself, but its people could be anybody."
    at = bisect_left(draft.sentences, first.start, key=lambda sentence: sentence.start)
    past = bisect_left(draft.sentences, last.end, key=lambda sentence: sentence.start)
    low = draft.sentences[at - 1].start if at else 0
    high = draft.sentences[past].end if past < len(draft.sentences) else len(draft.text)
    if pictures is None:
        reason += " The document has pictures: check that none shows this item."
    elif any(low <= place <= high for place in pictures):
        reason += " A picture stands beside it: check that it still matches."
    return Explanation(
        span=draft.text[first.start : last.end], start=first.start, end=last.end,
        sentence_start=first.start, sentence_end=last.end, rule_triggered=REBALANCING, rule_id="rebalancing",
        reason=reason, category="Occupational & Role", level="review", source="rule", language=first.language,
        proposal=edits,
    )  # fmt: skip


def _lean(lean: Mapping[str, int], balance: _Balance) -> str:
    """The counts that this recasting evens out."""
    parts = [
        f"{_TOPICS[measure]}: {balance[measure, 'female']} female, {balance[measure, 'male']} male"
        for measure in MEASURES
        if lean[measure] * (balance[measure, "female"] - balance[measure, "male"]) > 0
    ]
    return f"The document leans ({'; '.join(parts)})."
