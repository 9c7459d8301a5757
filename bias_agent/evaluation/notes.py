"""What a reader must know before quoting a run's figures."""

from collections import Counter
from collections.abc import Iterator

from bias_agent.evaluation.intervals import NO_NEGATIVES, NO_POSITIVES
from bias_agent.evaluation.log import Log
from bias_agent.evaluation.metrics import Metrics, ModeMetrics
from bias_agent.evaluation.sample import FEWEST_GROUPS

_WARNINGS_SHOWN = 8
_FEW_DIFFERENCES = 10


def run_notes(metrics: Metrics, log: Log) -> Iterator[str]:
    if metrics.errors:
        yield f"Rows or files that could not be read, and are in no figure: {len(metrics.errors):,}."
    yield from _llm_notes(metrics)
    yield from _group_notes(metrics, log)
    if not metrics.unbiased or not metrics.biased:
        yield NO_NEGATIVES if metrics.biased else NO_POSITIVES
    elif metrics.scored:
        yield from _lopsided(next(iter(metrics.scored.values())))
    for mode, found in metrics.scored.items():
        yield from (f"{mode}: {note}" for note in found.overall.notes if note not in (NO_NEGATIVES, NO_POSITIVES))
        if count := found.overall.needs_review:
            yield f"{mode}: items that were only sent to review count as not flagged: {count:,}."
        if count := found.overall.unchecked:
            yield (
                f"{mode}: items in a language that has no pack were not checked, and count as not flagged, "
                f"which lowers both recall and the false-flag rate: {count:,}."
            )
    for comparison in metrics.comparisons:
        if (differing := len(comparison.first_wins) + len(comparison.second_wins)) < _FEW_DIFFERENCES:
            yield (
                f"{comparison.first} and {comparison.second} differ on only {differing} of the items, so the intervals "
                "of their differences are too narrow; rely on the exact test."
            )
    for mode in metrics.modes:
        warnings = Counter(warning for record in log.records for warning in record.predictions[mode].warnings)
        for warning, count in warnings.most_common(_WARNINGS_SHOWN):
            yield f"{mode}: warning on {count:,} of the items: {warning}"


def _group_notes(metrics: Metrics, log: Log) -> Iterator[str]:
    noun = "documents" if log.header.documents else "groups"
    if log.header.documents:
        yield (
            "The biased items are the key's passages, and the unbiased ones are all other sentences. "
            f"Doubtful passages, on which a flag is neither right nor wrong: {metrics.doubtful:,}."
        )
    if metrics.groups:
        yield f"Intervals and tests resample whole {noun}, of which there are {metrics.groups:,}."
    elif any(count > 1 for count in Counter(record.group for record in log.records if record.group).values()):
        yield f"With fewer than {FEWEST_GROUPS} {noun}, intervals treat items as independent, and are too narrow."


def _llm_notes(metrics: Metrics) -> Iterator[str]:
    llm = metrics.llm
    if "llm" in metrics.modes and not (llm and llm.verdicts):
        cause = "no sentence needed it"
        if llm and llm.fallbacks:
            cause = f"it fell back to the rules on every sentence meant for it ({llm.fallbacks:,})"
        yield f"There is no LLM result, because the model gave no verdict: {cause}."
    elif llm and llm.fallbacks:
        total = llm.fallbacks + llm.verdicts
        yield (
            f"The LLM fell back to the rules on {llm.fallbacks:,} of {total:,} sentences "
            f"({llm.fallbacks / total:.1%}), so the llm figures are partly those of the rules."
        )


def _lopsided(found: ModeMetrics) -> Iterator[str]:
    """Groups with one kind of item only. They are the same in every mode."""
    for noun, groups in (("Languages", found.by_language), ("Categories", found.by_category), ("Files", found.by_file)):
        for note, lack in ((NO_NEGATIVES, "unbiased"), (NO_POSITIVES, "biased")):
            if names := [name for name, group in groups.items() if note in group.notes]:
                which = "all" if len(names) == len(groups) else ", ".join(names)
                yield f"{noun} with no {lack} items, whose precision and F1 are therefore null: {which}."
    if found.by_category and not found.category_macro_f1:
        yield "Macro-F1 over categories is null, since it needs biased and unbiased items in every category."
    if any(not group.counts.positives or not group.counts.negatives for group in found.by_file.values()):
        yield "Overall precision and F1 depend on how many items each file adds; recall and false flags compare better."
