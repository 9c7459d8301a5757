"""The built-in provider: the rule engine for gender, and English term lists for everything else."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from bias_agent.agent import BiasAgent
from bias_agent.detect.draft import Sentence
from bias_agent.packs.terms import TERMS_LANGUAGE, count_words, split_pieces
from bias_agent.scoring.cues import SentenceCues
from bias_agent.scoring.lexicon import load_lexicon
from bias_agent.scoring.providers.base import BiasProvider, check_text
from bias_agent.scoring.report import Evidence, Intersection, Report, remark
from bias_agent.scoring.values import choose_dimensions, combine
from bias_agent.types import UNDETERMINED


@cache
def _rules_agent() -> BiasAgent:
    return BiasAgent(mode="rules")


class HeuristicProvider(BiasProvider):
    """A text scores what its worst sentence scores. `lexicon` is a folder of your own terms and weights."""

    name = "heuristic"

    def __init__(self, *, agent: BiasAgent | None = None, lexicon: str | os.PathLike[str] | None = None) -> None:
        self.agent = agent or _rules_agent()
        self._lexicon = load_lexicon(None if lexicon is None else Path(lexicon))

    def detect(self, text: str) -> dict[str, float]:
        report = self.assess(text)
        report.emit_warnings()
        return report.scores

    def assess(self, text: str, language: str | None = None, dimensions: Iterable[str] = ()) -> Report:
        """Scores and evidence for the core dimensions and any further ones."""
        wanted = choose_dimensions(dimensions)
        draft = self.agent.engine.draft(check_text(text), language)
        for stage in self.agent.stages:
            stage.run([draft])
        if len(draft.sentences) == 1 and draft.sentences[0].speech == ((0, len(text.strip())),):
            draft.sentences[0].speech = ()  # Marks around the whole text are packaging, not quotation.
        report = Report(
            scores=dict.fromkeys(wanted, 0.0), evidence=[], intersections=[], unassessed=[], warnings=[],
            language=UNDETERMINED, provider=self.name,
        )  # fmt: skip
        sentences: Counter[str] = Counter()
        words: Counter[str] = Counter()
        for sentence in draft.sentences:
            pieces = split_pieces(sentence.masked, sentence.start)
            is_english = language is None and self._lexicon.terms.recognises(pieces)
            code = TERMS_LANGUAGE if is_english else sentence.language
            if count := count_words(pieces):
                sentences[code] += 1
                words[code] += count
            evidence = list(self._findings(sentence))
            if code == TERMS_LANGUAGE:
                evidence += SentenceCues(sentence, pieces, self._lexicon).evidence()
            self._add(report, sentence, [item for item in evidence if item.dimension in wanted])
        report.language = max(words, key=lambda code: words[code], default=UNDETERMINED)
        if self.agent.stages:
            report.warnings += draft.warnings
        self._note_unread(report, sentences)
        return report

    def language_name(self, code: str) -> str:
        return "an unidentified language" if code == UNDETERMINED else self.agent.engine.packs.title(code)

    def _findings(self, sentence: Sentence) -> Iterator[Evidence]:
        for finding in sentence.findings:
            if weight := self._lexicon.findings[finding.level]:
                yield Evidence(
                    start=finding.start, end=finding.end, text=finding.span, dimension="gender", kind="finding",
                    weight=weight, reason=finding.reason,
                )  # fmt: skip

    def _add(self, report: Report, sentence: Sentence, evidence: Sequence[Evidence]) -> None:
        scores = _sentence_scores(evidence)
        for name, score in scores.items():
            report.scores[name] = max(report.scores[name], score)
        report.evidence += sorted(evidence, key=lambda item: item.start)
        floor = self._lexicon.factors["intersection"]
        meeting = [name for name in report.scores if name != "toxicity" and name in scores and scores[name] >= floor]
        if len(meeting) > 1:
            report.intersections.append(
                Intersection(
                    start=sentence.start, end=sentence.end, text=sentence.text, dimensions=meeting,
                    score=combine(scores[name] for name in meeting),
                )
            )  # fmt: skip

    def _note_unread(self, report: Report, sentences: Counter[str]) -> None:
        """Say, for each dimension, which sentences could not be read."""
        for name in report.scores:
            unread = {
                code: count
                for code, count in sentences.items()
                if code != TERMS_LANGUAGE and (name != "gender" or code == UNDETERMINED)
            }
            if not unread:
                continue
            if report.language in unread and not report.scores[name]:
                report.unassessed.append(name)
            languages = " and ".join(map(self.language_name, unread))
            share = (
                f"{sum(unread.values())} of {sentences.total()} sentences in " if len(sentences) > len(unread) else ""
            )
            report.evidence.append(remark(name, "unassessed", f"the heuristic cannot read {share}{languages}"))
        report.warnings += unread_warnings(report.evidence)


def unread_warnings(evidence: Iterable[Evidence]) -> list[str]:
    """One warning for all the dimensions that went unread for the same reason."""
    names = defaultdict(list)
    for item in evidence:
        if item.kind == "unassessed":
            names[item.reason].append(item.dimension)
    return [f"Not assessed for {', '.join(dimensions)}: {reason}." for reason, dimensions in names.items()]


def _sentence_scores(evidence: Iterable[Evidence]) -> dict[str, float]:
    """Terms add up, each wording once. The engine often reports the same words, so its findings do not add."""
    terms: defaultdict[str, dict[str, float]] = defaultdict(dict)
    findings: defaultdict[str, float] = defaultdict(float)
    for item in evidence:
        if item.kind == "finding":
            findings[item.dimension] = max(findings[item.dimension], item.weight)
        else:
            seen = terms[item.dimension]
            seen[item.text.lower()] = max(item.weight, seen.get(item.text.lower(), 0))
    return {name: max(findings[name], combine(terms[name].values())) for name in {*terms, *findings}}
