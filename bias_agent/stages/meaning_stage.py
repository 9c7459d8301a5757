"""Raise to review what the rules missed and the classifier on LaBSE's vectors takes for a stereotype."""

from collections import Counter
from collections.abc import Sequence

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.engine import Engine
from bias_agent.errors import BiasAgentError
from bias_agent.retrieval.meaning import shipped_classifier, taught
from bias_agent.stages.llm_notices import notice
from bias_agent.stages.retrieval_stage import RetrievalStage
from bias_agent.stages.routing import is_unflagged, speaks_of_gender
from bias_agent.types import Citation, Explanation

RULE_NAME = "Similar Meaning"
RULE_ID = "retrieval.meaning"


class MeaningStage:
    """`is_last` is false if an LLM follows, which judges the same sentences whether or not this stage could."""

    def __init__(self, engine: Engine, retrieval: RetrievalStage, is_last: bool) -> None:
        self._engine, self._retrieval, self._is_last = engine, retrieval, is_last

    def run(self, drafts: Sequence[Draft]) -> None:
        """Change the drafts' findings and warnings in place. A model that cannot be loaded is a warning."""
        chosen = [(draft, sentence) for draft in drafts for sentence in draft.sentences if self._wants(sentence)]
        try:
            self._judge([sentence for _, sentence in chosen])
        except BiasAgentError as error:
            self._give_up(chosen, str(error))

    def waits(self, draft: Draft) -> bool:
        return any(map(self._wants, draft.sentences))

    def try_again(self) -> None:
        self._retrieval.try_again()

    def _wants(self, sentence: Sentence) -> bool:
        """A denial or a question lies beside its claim among the vectors, and the rules tell them apart better."""
        if not is_unflagged(sentence) or sentence.settled or not speaks_of_gender(self._engine, sentence):
            return False
        return not any(frame.has("stance", "denied", "questioned") for frame in self._engine.frames(sentence))

    def _judge(self, sentences: list[Sentence]) -> None:
        if not sentences:
            return
        retriever = self._retrieval.retriever
        odds = shipped_classifier().log_odds(retriever.embedding.embed([s.masked for s in sentences]))
        # Without validated examples, only a sentence that will be raised needs its neighbours.
        asked = [(s, value) for s, value in zip(sentences, odds, strict=True) if value > 0 or retriever.validated()]
        evidence = self._retrieval.evidence([sentence for sentence, _ in asked])
        for (sentence, value), citations in zip(asked, evidence, strict=True):
            if taught(value, sentence.language, citations) > 0 and not self._is_waived(sentence):
                sentence.findings.append(self._finding(sentence, citations))

    def _is_waived(self, sentence: Sentence) -> bool:
        span = sentence, sentence.start, sentence.end
        return self._engine.allows(*span) or self._engine.switched_off(*span)

    def _finding(self, sentence: Sentence, citations: list[Citation]) -> Explanation:
        reason = "No rule fired, but by its meaning this may be a stereotype."
        if nearest := next((citation for citation in citations if citation.biased), None):
            source = f"validated by {nearest.validated_by}" if nearest.validated_by else "model-labelled"
            reason += f" It resembles the biased example “{nearest.text}” ({source})."
        return Explanation(
            span=sentence.text,
            rule_triggered=RULE_NAME,
            reason=reason,
            start=sentence.start,
            end=sentence.end,
            rule_id=RULE_ID,
            category="Gender",
            level="review",
            source="retrieval",
            language=sentence.language,
            sentence_start=sentence.start,
            sentence_end=sentence.end,
            suggestions=self._engine.suggest(sentence),
            examples=citations,
            glosses=self._engine.glosses(sentence),
        )

    def _give_up(self, chosen: list[tuple[Draft, Sentence]], cause: str) -> None:
        counts = Counter(id(draft) for draft, _ in chosen)
        for draft in {id(draft): draft for draft, _ in chosen}.values():
            skipped = f"Nothing was judged by meaning: {cause}."
            draft.warnings.append(notice("meaning", counts[id(draft)], cause) if self._is_last else skipped)
        for _, sentence in chosen if self._is_last else ():
            sentence.unjudged = cause
