"""The stage after the rules: validated examples judge their near copies, and findings gain evidence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.engine import Engine
from bias_agent.errors import BiasAgentError
from bias_agent.retrieval import Retriever
from bias_agent.stages.routing import is_unflagged
from bias_agent.stages.verdicts import Verdicts
from bias_agent.types import Citation


class RetrievalStage:
    """Only a sentence with a `bias` or `review` finding reaches Chroma; near copies are found by look-up."""

    def __init__(self, engine: Engine, home: Path) -> None:
        self.engine = engine
        self.retriever = Retriever(home)
        self._verdicts = Verdicts(engine)
        self._fault: str | None = None

    def run(self, drafts: Sequence[Draft]) -> None:
        """Change the drafts' findings and warnings in place."""
        if validated := self.retriever.validated():
            self._verdicts.learn(validated)
            for draft in drafts:
                self._verdicts.apply(draft)
        found = [
            (draft, sentence)
            for draft in drafts
            for sentence in draft.sentences
            if sentence.findings and not is_unflagged(sentence)
        ]
        if not found:
            return
        for (draft, sentence), citations in zip(found, self.evidence([s for _, s in found]), strict=True):
            self._attach(sentence, citations)
            draft.warnings += [warning for warning in self.warnings if warning not in draft.warnings]

    def waits(self, draft: Draft) -> bool:
        return self.retriever.embedding.by_meaning and any(not is_unflagged(s) for s in draft.sentences)

    def try_again(self) -> None:
        self._fault = None
        self.retriever.embedding.try_again()

    @property
    def warnings(self) -> list[str]:
        """Why `evidence` is degraded, if it is."""
        return [*self.retriever.warnings, *([self._fault] if self._fault else [])]

    def evidence(self, sentences: Sequence[Sentence]) -> list[list[Citation]]:
        """Each sentence's biased and unbiased neighbours in its language. Empty, with a warning, if search fails."""
        texts: dict[str, dict[str, list[Citation]]] = defaultdict(dict)
        for sentence in sentences:
            texts[sentence.language][sentence.masked] = []
        for language, found in texts.items():
            if self._fault:  # The index has been rebuilt in vain already; do not pay for that on every sentence.
                break
            try:
                found.update(zip(list(found), self.retriever.search(list(found), language), strict=True))
            except BiasAgentError as error:
                self._fault = f"findings cite no similar examples: {error}"
        return [list(texts[sentence.language][sentence.masked]) for sentence in sentences]

    def excluding(self, texts: Iterable[str]) -> AbstractContextManager[None]:
        """Keep these texts, their near copies and their corrections out of every search and every verdict."""
        return self.retriever.excluding(texts)

    def _attach(self, sentence: Sentence, citations: list[Citation]) -> None:
        glosses = self.engine.glosses(sentence)
        for finding in sentence.findings:
            if finding.level != "note":
                cited = {citation.id for citation in finding.examples}
                finding.examples = finding.examples + [c for c in citations if c.id not in cited]
                finding.glosses = dict(glosses)
