"""`BiasDetector`: one provider, with the heuristic behind it."""

import hashlib
import os
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from bias_agent.agent import BiasAgent
from bias_agent.errors import BiasAgentError, InputTypeError
from bias_agent.scoring.blend import with_provider_scores, without_provider
from bias_agent.scoring.providers.base import BiasProvider, MissingProvider, ProviderUnavailable, check_text
from bias_agent.scoring.providers.choice import DEFAULT_PROVIDER, ScoreFunction, choose_provider
from bias_agent.scoring.providers.heuristic import HeuristicProvider
from bias_agent.scoring.report import Report
from bias_agent.scoring.values import choose_dimensions, tidy

_CACHE_SIZE = 10_000
_GIVE_UP_AFTER = 5  # Failures in a row, after which the rest of a batch does not wait for the provider.

_Key = tuple[bytes, str | None]


class BiasDetector:
    """Scores text with a provider, given by name, as a `BiasProvider` or as a function.

    `dimensions` names further dimensions, or is `all`. `agent` and `lexicon` configure the heuristic.
    """

    def __init__(
        self,
        provider: str | BiasProvider | ScoreFunction | None = DEFAULT_PROVIDER,
        perspective_client: Any = None,
        detoxify_model: Any = None,
        custom_fn: ScoreFunction | None = None,
        *,
        dimensions: str | Iterable[str] = (),
        agent: BiasAgent | None = None,
        lexicon: str | os.PathLike[str] | None = None,
    ) -> None:
        self.dimensions = choose_dimensions(dimensions)
        self._heuristic = (
            provider if type(provider) is HeuristicProvider else HeuristicProvider(agent=agent, lexicon=lexicon)
        )
        self.provider = choose_provider(provider, perspective_client, detoxify_model, custom_fn, self._heuristic)
        self._cache: OrderedDict[_Key, Report] = OrderedDict()
        self._lock = threading.Lock()

    def detect(self, text: str, language: str | None = None) -> dict[str, float]:
        """A score from 0 to 1 for each dimension. Whatever was not assessed raises a `ScoringWarning`."""
        report = next(self.reports([text], language))
        report.emit_warnings()
        return dict(report.scores)

    def detect_many(self, texts: Iterable[str], language: str | None = None) -> list[dict[str, float]]:
        """`detect` for each text, in order. A repeated text is scored once."""
        scores = []
        for report in self.reports(texts, language):
            report.emit_warnings()
            scores.append(dict(report.scores))
        return scores

    def explain(self, text: str, language: str | None = None) -> dict[str, Any]:
        """The scores, with `evidence` at offsets, an `explanation`, `intersections`, `unassessed` and `warnings`."""
        return next(self.reports([text], language)).as_dict()

    def explain_many(self, texts: Iterable[str], language: str | None = None) -> list[dict[str, Any]]:
        return [report.as_dict() for report in self.reports(texts, language)]

    def counterfactual(self, text: str, language: str | None = None) -> dict[str, Any]:
        """Swap the gender terms, score both texts, and report how far each score moves (swapped minus original)."""
        before = next(self.reports([text], language))
        swapped, warnings = self._heuristic.agent.engine.swap_gender(text, language)
        after = next(self.reports([swapped], language))
        unknown = set(before.unassessed + after.unassessed)
        if swapped == text or before.provider != after.provider:
            cause = "no gender term could be swapped" if swapped == text else "different providers scored the two texts"
            warnings = [*warnings, f"The counterfactual test shows nothing, because {cause}."]
            unknown = set(self.dimensions)
        moves = {name: tidy(after.scores[name] - score) for name, score in before.scores.items() if name not in unknown}
        borrowed = {item.dimension for item in before.evidence if item.kind == "heuristic"}
        return {
            "text": text,
            "swapped_text": swapped,
            "scores": dict(before.scores),
            "swapped_scores": dict(after.scores),
            "differences": {name: moves.get(name) for name in self.dimensions},
            "max_difference": max((abs(move) for name, move in moves.items() if name not in borrowed), default=None),
            "warnings": list(dict.fromkeys([*warnings, *before.warnings, *after.warnings])),
        }

    def reports(self, texts: Iterable[str], language: str | None = None) -> Iterator[Report]:
        """The models behind `explain_many`, lazily. They are shared with the cache, so do not change them."""
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputTypeError(f"texts must be an iterable of strings, not {type(texts).__name__}")
        language = self._heuristic.agent.engine.packs.resolve(language)
        remaining = iter(texts)
        failures: list[str] = []
        while batch := [check_text(text) for text in islice(remaining, self.provider.batch_size)]:
            known = {text: report for text in batch if (report := self._recall(text, language))}
            fresh = {
                text: self._heuristic.assess(text, language, self.dimensions)
                for text in dict.fromkeys(batch)
                if text not in known
            }
            known |= self._consult(fresh, language, failures)
            yield from (known[text] for text in batch)

    def _consult(self, fresh: Mapping[str, Report], language: str | None, failures: list[str]) -> dict[str, Report]:
        """Finish the heuristic's reports with the provider's scores. An outage is never cached."""
        if isinstance(self.provider, MissingProvider):
            self.provider.detect("")
        by_language = defaultdict(list)
        for text, report in fresh.items():
            by_language[report.language].append(text)
        done: dict[str, Report] = {}
        for code, texts in by_language.items():
            try:
                reports = self._finish(texts, [fresh[text] for text in texts], code, failures)
            except ProviderUnavailable as error:
                failures.append(str(error))
                done |= {text: without_provider(fresh[text], self.provider.name, str(error)) for text in texts}
                continue
            for text, report in zip(texts, reports, strict=True):
                done[text] = self._remember(text, language, report)
        return done

    def _finish(self, texts: Sequence[str], reports: list[Report], code: str, failures: list[str]) -> list[Report]:
        provider = self.provider
        if provider is self._heuristic:
            return reports
        if not provider.supports(code):
            cause = f"it cannot read {self._heuristic.language_name(code)}"
            return [without_provider(report, provider.name, cause) for report in reports]
        if len(failures) >= _GIVE_UP_AFTER:
            raise ProviderUnavailable(f"it had failed {_GIVE_UP_AFTER} times in a row")
        try:
            answers = provider.detect_batch(texts, code)
        except BiasAgentError:
            raise
        except Exception as error:  # Another library's message may hold a key, so only its type is repeated.
            raise ProviderUnavailable(f"it raised {type(error).__name__}") from None
        failures.clear()
        reads_all = all(map(provider.supports, self._heuristic.agent.engine.packs.codes()))
        return [
            with_provider_scores(report, provider.name, answer, reads_all)
            for report, answer in zip(reports, answers, strict=True)
        ]

    def _recall(self, text: str, language: str | None) -> Report | None:
        key = _key(text, language)
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
            return self._cache.get(key)

    def _remember(self, text: str, language: str | None, report: Report) -> Report:
        with self._lock:
            self._cache[_key(text, language)] = report
            if len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)
        return report


def _key(text: str, language: str | None) -> _Key:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest(), language
