"""The metrics that count words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from bias_agent.audit.lexicon import IGNORE, Lexicon, WordMetric
from bias_agent.audit.result import Metric, first_few, judge
from bias_agent.packs.terms import Match, Piece

_LONGEST_NAME = 6  # Words in the name of a group.


def find_terms(passages: Iterable[Sequence[Piece]], lexicon: Lexicon) -> list[Match]:
    """The terms that count. A contextual one must have a word for its group nearby, in the same passage."""
    return [
        match
        for pieces in passages
        for match in lexicon.terms.find(pieces)
        if not match.term.needs or _in_context(match, pieces, lexicon)
    ]


def _in_context(match: Match, pieces: Sequence[Piece], lexicon: Lexicon) -> bool:
    reach = lexicon.near[match.term.needs]
    first = max(0, match.first - reach - _LONGEST_NAME)
    # A fresh search, because a longer term may hide the word: "wheelchair" in "wheelchair bound".
    nearby = lexicon.terms.find(pieces[first : match.stop + reach + _LONGEST_NAME], only=(match.term.needs, IGNORE))
    return any(
        other.term.group != IGNORE and max(first + other.first - match.stop, match.first - first - other.stop) <= reach
        for other in nearby
    )


def measure(
    matches: Sequence[Match], attribute: str, lexicon: Lexicon, line_of: Callable[[int], int] | None = None
) -> tuple[list[Metric], list[str]]:
    """The attribute's metrics, and sentences that name what was found."""
    chosen = {name: metric for name, metric in lexicon.metrics.items() if metric.attribute == attribute}
    metrics = [judge(name, _value(metric, matches), lexicon.thresholds[name]) for name, metric in chosen.items()]
    groups = dict.fromkeys(group for metric in chosen.values() for group in metric.groups + metric.against)
    notes = [
        f"Found ({group.replace('_', ' ')}): {_name_terms(found, line_of)}."
        for group in groups
        if (found := [match for match in matches if match.term.group == group])
    ]
    return metrics, notes or [f"None of the listed terms for {attribute} was found."]


def _value(metric: WordMetric, matches: Sequence[Match]) -> Fraction:
    if metric.out_of:
        distinct = {match.term for match in matches if match.term.group in metric.groups}
        return min(Fraction(len(distinct), metric.out_of), Fraction(1))
    mentions = Counter(match.term.group for match in matches)
    one, other = (sum(mentions[group] for group in side) for side in (metric.groups, metric.against))
    return Fraction(abs(one - other), (one + other) or 1)


def _name_terms(matches: Sequence[Match], line_of: Callable[[int], int] | None) -> str:
    starts = defaultdict(list)
    for match in matches:
        starts[match.term.name].append(match.start)
    names = []
    for name, offsets in starts.items():
        times = f" x{len(offsets)}" if len(offsets) > 1 else ""
        lines = [f"line {line}" for line in sorted(set(map(line_of, offsets)))] if line_of else []
        names.append(f'"{name}"{times}' + (f" ({first_few(lines)})" if lines else ""))
    return ", ".join(names)
