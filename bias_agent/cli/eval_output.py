"""The summary that `bias-agent eval` prints."""

from collections.abc import Iterator, Sequence

from bias_agent.cli.terminal import count, printable
from bias_agent.evaluation.display import inline, p_value
from bias_agent.evaluation.metrics import Difference, Metrics, ModeMetrics, Scores


def summary(metrics: Metrics) -> Iterator[str]:
    yield (
        f"{count(metrics.items, 'item')}: {metrics.biased:,} biased, {metrics.unbiased:,} unbiased. "
        "Figures are percentages, with 95% intervals."
    )
    for mode, found in metrics.scored.items():
        yield ""
        yield from _mode(mode, found)
    yield ""
    for comparison in metrics.comparisons:
        test = "sign test" if metrics.groups else "McNemar"
        yield (
            f"{comparison.second} less {comparison.first}: {_difference(comparison.overall)}; "
            f"wins {len(comparison.second_wins):,}, loses {len(comparison.first_wins):,}; "
            f"{test} p: {p_value(comparison.overall.p_value)}"
        )
        if (raised := comparison.with_review) and raised != comparison.overall:
            yield f"  with reviews: {_difference(raised)}; {test} p: {p_value(raised.p_value)}"
    if llm := metrics.llm:
        yield (
            f"LLM: {count(llm.requests, 'request')}, {llm.cache_hits:,} cached, {count(llm.tokens, 'token')}, "
            f"{count(llm.verdicts, 'verdict')}, {count(llm.fallbacks, 'fallback')}"
        )
    for note in metrics.notes:
        yield printable(f"note: {note}")
    yield printable(f"signature: {metrics.signature}")


def _difference(found: Difference) -> str:
    recall, false_flags = found.recall_difference, found.false_flag_rate_difference
    return f"recall {inline(recall, signed=True)}, false flags {inline(false_flags, signed=True)}"


def _mode(mode: str, found: ModeMetrics) -> Iterator[str]:
    groups: list[tuple[str, Scores]] = [*found.by_language.items()] if len(found.by_language) > 1 else []
    sizes = [
        sorted(group.counts.model_dump_json() for group in by.values()) for by in (found.by_file, found.by_language)
    ]
    if len(found.by_file) > 1 and sizes[0] != sizes[1]:  # Not where the files only repeat the languages.
        groups += found.by_file.items()
    groups += [
        ("all", found.overall),
        ("baseline: any gender word", found.overall.baselines.any_gender_word),
        ("baseline: flag everything", found.overall.baselines.flag_everything),
    ]
    rows = [[mode, "biased", "unbiased", "precision", "recall", "F1", "false flags"]]
    for name, scores in groups:
        counts = scores.counts
        figures = map(inline, (scores.precision, scores.recall, scores.f1, scores.false_flag_rate))
        rows.append([printable(name), f"{counts.tp}/{counts.positives}", f"{counts.fp}/{counts.negatives}", *figures])
    yield from _aligned(rows)
    if (overall := found.overall).needs_review:
        yield (
            f"With reviews: recall {inline(overall.recall_with_review)}, "
            f"false flags {inline(overall.false_flag_rate_with_review)}"
        )
    rewrites, similarity = found.rewrites, found.rewrites.all_references
    yield (
        f"Rewrites: offered {inline(rewrites.offered)}, verified {inline(rewrites.verified)}, "
        f"damage {inline(rewrites.damage)}"
    )
    if similarity.chrf:
        yield f"chrF: {inline(similarity.chrf, 1)}; the unchanged input has {inline(similarity.chrf_unchanged, 1)}"
        yield (
            f"Word error rate: {inline(similarity.word_error_rate)}; the unchanged input has "
            f"{inline(similarity.word_error_rate_unchanged)}. Exact match: {inline(similarity.exact_match)}"
        )
    if passages := found.passages:
        raised = {"all": overall, **found.by_kind}
        yield "Flagged or sent to review: " + ", ".join(
            f"{printable(name)} {inline(group.recall_with_review)}" for name, group in raised.items()
        )
        yield (
            f"Doubtful passages raised {inline(passages.doubtful_raised)}, reviews that are not of fair text "
            f"{inline(passages.review_precision)}, edits that touch fair text {inline(passages.edits_on_fair_text)}"
        )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
