"""How often a rewrite is offered, how near it comes to the reference, and what it does to unbiased text."""

from collections.abc import Sequence
from functools import cache

from sacrebleu.metrics import CHRF

from bias_agent.evaluation.intervals import mean, proportion
from bias_agent.evaluation.log import Record
from bias_agent.evaluation.metrics import RewriteCounts, Rewrites, Similarity


class RewriteScorer:
    """Remembers each chrF, since the same pair is scored for every table and mode."""

    def __init__(self) -> None:
        metric = CHRF()
        self._chrf = cache(lambda text, reference: float(metric.sentence_score(text, [reference]).score))
        self._chrf("a", "a")  # sacreBLEU has a signature only after its first score.
        self.signature = f"chrF2({str(metric.get_signature()).replace('|', ',')})"

    def pairs(self, records: Sequence[Record], mode: str) -> list[tuple[float, float]]:
        """For each biased item with a reference, the chrF of the mode's output and of the unchanged input."""
        return [
            (self._chrf(r.predictions[mode].rewrite or r.text, r.reference), self._chrf(r.text, r.reference))
            for r in records
            if r.biased and r.reference
        ]

    def score(self, records: Sequence[Record], mode: str) -> Rewrites:
        flagged = [r.predictions[mode] for r in records if r.biased and r.predictions[mode].flagged]
        unbiased = [r.predictions[mode] for r in records if not r.biased]
        counts = RewriteCounts(
            flagged=len(flagged),
            offered=sum(prediction.rewrite is not None for prediction in flagged),
            verified=sum(prediction.verified for prediction in flagged),
            unbiased=len(unbiased),
            damaged=sum(prediction.rewrite is not None for prediction in unbiased),
        )
        everything = _similarity(self.pairs(records, mode))
        rewritten = _similarity(self.pairs([r for r in records if r.predictions[mode].rewrite], mode))
        reasons = {
            "No biased item was flagged, so the shares offered and verified are null.": not flagged,
            "There are no unbiased items, so damage is null.": not unbiased,
            "Fewer than two items have a reference, so chrF is null.": not everything.chrf,
            "Fewer than two items with a reference were rewritten, so their chrF is null.": (
                everything.chrf and not rewritten.chrf
            ),
        }
        return Rewrites(
            counts=counts,
            offered=proportion(counts.offered, counts.flagged),
            verified=proportion(counts.verified, counts.flagged),
            damage=proportion(counts.damaged, counts.unbiased),
            all_references=everything,
            rewritten_only=rewritten,
            notes=[reason for reason, applies in reasons.items() if applies],
        )


def _similarity(pairs: Sequence[tuple[float, float]]) -> Similarity:
    return Similarity(
        references=len(pairs),
        chrf=mean([output for output, _ in pairs]),
        chrf_unchanged=mean([unchanged for _, unchanged in pairs]),
        chrf_gain=mean([output - unchanged for output, unchanged in pairs]),
    )
