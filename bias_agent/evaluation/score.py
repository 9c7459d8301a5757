"""From a log to the metrics. Nothing here reads a pack or calls a model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations

from bias_agent.evaluation import intervals
from bias_agent.evaluation.log import Log, Record
from bias_agent.evaluation.metrics import (
    Baselines,
    Comparison,
    Difference,
    Group,
    LLMUse,
    Metrics,
    ModeMetrics,
    Passages,
    Scores,
    Signature,
)
from bias_agent.evaluation.notes import run_notes
from bias_agent.evaluation.rewrites import RewriteScorer
from bias_agent.evaluation.sample import Sample
from bias_agent.llm.prompt import digest

NO_CATEGORY = "(no category)"


def score_log(log: Log, rewrites: RewriteScorer) -> Metrics:
    header, usage = log.header, log.header.usage
    records = [record for record in log.records if not record.doubtful]
    sample = Sample(records)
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
        doubtful=len(log.records) - len(records),
        groups=sample.groups if sample.grouped else None,
        notes=[],
        errors=header.errors,
        modes={mode: _mode(sample, mode, rewrites) if mode in modes else None for mode in header.modes},
        comparisons=[_compare(records, first, second) for first, second in combinations(modes, 2)],
        llm=llm,
    )
    for mode, found in metrics.scored.items():
        found.passages = _passages(log.records, mode) if header.documents else None
    metrics.notes = [*run_notes(metrics, log), *header.notes]
    return metrics


def wins(records: Sequence[Record], winner: str, loser: str) -> list[Record]:
    """The items that only `winner` gets right."""
    return [r for r in records if r.predictions[winner].flagged == r.biased != r.predictions[loser].flagged]


def _mode(sample: Sample, mode: str, rewrites: RewriteScorer) -> ModeMetrics:
    records = sample.records

    def samples(key: Callable[[Record], str | None]) -> dict[str, Sample]:
        return {name: Sample(members) for name, members in _split(records, key).items()}

    def groups(key: Callable[[Record], str | None]) -> dict[str, Group]:
        return {name: _group(part, mode) for name, part in samples(key).items()}

    unlabelled = NO_CATEGORY if any(record.category for record in records) else None
    return ModeMetrics(
        overall=_group(sample, mode),
        category_macro_f1=sample.mean_f1(_flags(records, mode), [record.category for record in records]),
        by_language=groups(_language),
        by_category=groups(lambda record: record.category or unlabelled),
        by_kind=groups(lambda record: record.kind),
        by_file=groups(lambda record: record.file),
        by_rule=_by_rule(sample, mode),
        rewrites=rewrites.score(sample, mode),
        rewrites_by_language={code: rewrites.score(part, mode) for code, part in samples(_language).items()},
    )


def _group(sample: Sample, mode: str) -> Group:
    records = sample.records
    statuses = Counter(record.predictions[mode].status for record in records)
    raised = _raised(records, mode)
    return Group(
        **dict(sample.scores(_flags(records, mode))),
        needs_review=statuses["needs_review"],
        unchecked=statuses["unchecked"],
        recall_with_review=sample.share(raised, [record.biased for record in records]),
        false_flag_rate_with_review=sample.share(raised, [not record.biased for record in records]),
        baselines=Baselines(
            flag_everything=sample.scores([True] * len(records)),
            any_gender_word=sample.scores([record.gender_word for record in records]),
        ),
    )


def _passages(records: Sequence[Record], mode: str) -> Passages:
    sample, predictions = Sample(records), [record.predictions[mode] for record in records]
    fair = [not (record.biased or record.doubtful) for record in records]
    return Passages(
        doubtful_raised=sample.share([p.raised for p in predictions], [record.doubtful for record in records]),
        review_precision=sample.share([not one for one in fair], [p.status == "needs_review" for p in predictions]),
        edits_on_fair_text=sample.share(fair, [p.rewrite is not None for p in predictions]),
    )


def _by_rule(sample: Sample, mode: str) -> dict[str, Scores]:
    """Each rule as a detector of its own over all the items, the busiest first."""
    fired = [{f.rule for f in record.predictions[mode].findings if f.level == "bias"} for record in sample.records]
    totals = Counter(rule for rules in fired for rule in rules)
    return {
        rule: sample.scores([rule in rules for rules in fired])
        for rule in sorted(totals, key=lambda rule: (-totals[rule], rule))
    }


def _compare(records: Sequence[Record], first: str, second: str) -> Comparison:
    def difference(part: Sequence[Record]) -> Difference:
        return Sample(part).difference(_flags(part, first), _flags(part, second))

    return Comparison(
        first=first,
        second=second,
        overall=difference(records),
        with_review=Sample(records).difference(_raised(records, first), _raised(records, second)),
        by_language={code: difference(part) for code, part in _split(records, _language).items()},
        first_wins=[record.id for record in wins(records, first, second)],
        second_wins=[record.id for record in wins(records, second, first)],
    )


def _flags(records: Sequence[Record], mode: str) -> list[bool]:
    return [record.predictions[mode].flagged for record in records]


def _raised(records: Sequence[Record], mode: str) -> list[bool]:
    return [record.predictions[mode].raised for record in records]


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
    # Fields that released logs lack count only where they are set, so those logs keep their hash.
    rows = [
        [r.text, r.language, r.biased, r.category, r.reference, *filter(None, (r.group, r.doubtful))]
        for r in log.records
    ]
    data = digest(rows)[:12]
    methods = f"wilson,bootstrap(n:{intervals.RESAMPLES},seed:{intervals.SEED}),{rewrites.signature}"
    parts = {**dict(log.header.setup), "data": data, "methods": methods}
    return Signature(**parts, id=digest(parts)[:12])
