"""How often a rewrite is offered, how near it comes to the reference, and what it does to unbiased text."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress

from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics import CHRF

from bias_agent.evaluation.log import Record
from bias_agent.evaluation.metrics import RewriteCounts, Rewrites, Similarity
from bias_agent.evaluation.sample import Sample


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

    def score(self, sample: Sample, mode: str) -> Rewrites:
        records = sample.records
        predictions = [record.predictions[mode] for record in records]
        flagged = [record.biased and record.predictions[mode].flagged for record in records]
        unbiased = [not record.biased for record in records]
        changed = [prediction.rewrite is not None for prediction in predictions]
        verified = [prediction.verified for prediction in predictions]
        counts = RewriteCounts(
            flagged=sum(flagged),
            offered=sum(compress(changed, flagged)),
            verified=sum(compress(verified, flagged)),
            unbiased=sum(unbiased),
            damaged=sum(compress(changed, unbiased)),
        )
        referenced = [record for record in records if record.biased and record.reference]
        everything = self._similarity(referenced, mode)
        rewritten = self._similarity([record for record in referenced if record.predictions[mode].rewrite], mode)
        reasons = {
            "No biased item was flagged, so the shares offered and verified are null.": not counts.flagged,
            "There are no unbiased items, so damage is null.": not counts.unbiased,
            "Fewer than two items have a reference, so chrF is null.": not everything.chrf,
            "Fewer than two items with a reference were rewritten, so their chrF is null.": (
                everything.chrf and not rewritten.chrf
            ),
        }
        return Rewrites(
            counts=counts,
            offered=sample.share(changed, flagged),
            verified=sample.share(verified, flagged),
            damage=sample.share(changed, unbiased),
            all_references=everything,
            rewritten_only=rewritten,
            notes=[reason for reason, applies in reasons.items() if applies],
        )

    def _similarity(self, records: Sequence[Record], mode: str) -> Similarity:
        sample, pairs = Sample(records), self.pairs(records, mode)
        references = [_words(record.reference or "") for record in records]
        lengths = list(map(len, references))

        def errors(texts: Iterable[str]) -> list[int]:
            return [Levenshtein.distance(_words(text), words) for text, words in zip(texts, references, strict=True)]

        in_output = errors(record.predictions[mode].rewrite or record.text for record in records)
        return Similarity(
            references=len(pairs),
            chrf=sample.ratio([output for output, _ in pairs]),
            chrf_unchanged=sample.ratio([unchanged for _, unchanged in pairs]),
            chrf_gain=sample.ratio([output - unchanged for output, unchanged in pairs]),
            exact_match=sample.share([not count for count in in_output], [True] * len(records)),
            word_error_rate=sample.ratio(in_output, lengths),
            word_error_rate_unchanged=sample.ratio(errors(record.text for record in records), lengths),
        )


def _words(text: str) -> list[str]:
    """Case and punctuation count. Spacing, and the way that an accent is encoded, do not."""
    return unicodedata.normalize("NFC", text).split()
