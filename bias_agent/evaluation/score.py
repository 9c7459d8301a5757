"""From a log to the metrics. Nothing here reads a pack or calls a model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from bias_agent.evaluation import intervals
from bias_agent.evaluation.log import Log, Record
from bias_agent.evaluation.metrics import (
    Baselines,
    Comparison,
    Counts,
    Difference,
    Group,
    LLMUse,
    Metrics,
    ModeMetrics,
    Scores,
    Signature,
)
from bias_agent.evaluation.notes import run_notes
from bias_agent.evaluation.rewrites import RewriteScorer
from bias_agent.llm.prompt import digest

NO_CATEGORY = "(no category)"


def score_log(log: Log, rewrites: RewriteScorer) -> Metrics:
    header, records, usage = log.header, log.records, log.header.usage
    modes = [mode for mode in header.modes if mode != "llm" or (usage and usage.verdicts)]
    biased = sum(record.biased for record in records)
    llm = None
    if usage:
        llm = LLMUse(
            **dict(usage), fallback_rate=intervals.proportion(usage.fallbacks, usage.fallbacks + usage.verdicts)
        )
    metrics = Metrics(
        signature=_signature(log, rewrites),
        items=len(records),
        biased=biased,
        unbiased=len(records) - biased,
        notes=[],
        errors=header.errors,
        modes={mode: _mode(records, mode, rewrites) if mode in modes else None for mode in header.modes},
        comparisons=[_compare(records, first, second) for first, second in combinations(modes, 2)],
        llm=llm,
    )
    metrics.notes = [*run_notes(metrics, log), *header.notes]
    return metrics


def wins(records: Sequence[Record], winner: str, loser: str) -> list[Record]:
    """The items that only `winner` gets right."""
    return [r for r in records if r.predictions[winner].flagged == r.biased != r.predictions[loser].flagged]


def _mode(records: Sequence[Record], mode: str, rewrites: RewriteScorer) -> ModeMetrics:
    def groups(key: Callable[[Record], str | None]) -> dict[str, Group]:
        return {name: _group(members, mode) for name, members in _split(records, key).items()}

    unlabelled = NO_CATEGORY if any(record.category for record in records) else None
    by_category = groups(lambda record: record.category or unlabelled)
    return ModeMetrics(
        overall=_group(records, mode),
        category_macro_f1=intervals.mean_f1([g.counts for name, g in by_category.items() if name != NO_CATEGORY]),
        by_language=groups(_language),
        by_category=by_category,
        by_kind=groups(lambda record: record.kind),
        by_file=groups(lambda record: record.file),
        by_rule=_by_rule(records, mode),
        rewrites=rewrites.score(records, mode),
        rewrites_by_language={code: rewrites.score(part, mode) for code, part in _split(records, _language).items()},
    )


def _group(records: Sequence[Record], mode: str) -> Group:
    predictions = [record.predictions[mode] for record in records]
    statuses = Counter(prediction.status for prediction in predictions)
    shown = _counts(records, (p.flagged or p.status == "needs_review" for p in predictions))
    return Group(
        **dict(intervals.scores(_counts(records, (prediction.flagged for prediction in predictions)))),
        needs_review=statuses["needs_review"],
        unchecked=statuses["unchecked"],
        recall_with_review=intervals.proportion(shown.tp, shown.positives),
        false_flag_rate_with_review=intervals.proportion(shown.fp, shown.negatives),
        baselines=Baselines(
            flag_everything=intervals.scores(_counts(records, (True for _ in records))),
            any_gender_word=intervals.scores(_counts(records, (record.gender_word for record in records))),
        ),
    )


def _by_rule(records: Sequence[Record], mode: str) -> dict[str, Scores]:
    """Each rule as a detector of its own over all the items, the busiest first."""
    fired = [{f.rule for f in record.predictions[mode].findings if f.level == "bias"} for record in records]
    totals = Counter(rule for rules in fired for rule in rules)
    return {
        rule: intervals.scores(_counts(records, (rule in rules for rules in fired)))
        for rule in sorted(totals, key=lambda rule: (-totals[rule], rule))
    }


def _compare(records: Sequence[Record], first: str, second: str) -> Comparison:
    def difference(part: Sequence[Record]) -> Difference:
        cells = Counter((r.biased, r.predictions[first].flagged, r.predictions[second].flagged) for r in part)
        biased, unbiased = (
            (cells[b, True, True], cells[b, True, False], cells[b, False, True], cells[b, False, False])
            for b in (True, False)
        )
        return intervals.difference(biased, unbiased)

    return Comparison(
        first=first,
        second=second,
        overall=difference(records),
        by_language={code: difference(part) for code, part in _split(records, _language).items()},
        first_wins=[record.id for record in wins(records, first, second)],
        second_wins=[record.id for record in wins(records, second, first)],
    )


def _counts(records: Sequence[Record], flags: Iterable[bool]) -> Counts:
    cells = Counter(zip((record.biased for record in records), flags, strict=True))
    return Counts(tp=cells[True, True], fn=cells[True, False], fp=cells[False, True], tn=cells[False, False])


def _language(record: Record) -> str:
    return record.scored_language


def _split(records: Sequence[Record], key: Callable[[Record], str | None]) -> dict[str, list[Record]]:
    parts = defaultdict(list)
    for record in records:
        if name := key(record):
            parts[name].append(record)
    return dict(sorted(parts.items(), key=lambda part: (part[0] == NO_CATEGORY, part[0])))


def _signature(log: Log, rewrites: RewriteScorer) -> Signature:
    """The data's hash is taken from the log, so a label that was corrected there changes it."""
    data = digest([[r.text, r.language, r.biased, r.category, r.reference] for r in log.records])[:12]
    methods = f"wilson,bootstrap(n:{intervals.RESAMPLES},seed:{intervals.SEED}),{rewrites.signature}"
    parts = {**dict(log.header.setup), "data": data, "methods": methods}
    return Signature(**parts, id=digest(parts)[:12])
