"""Biased and unbiased examples that resemble a sentence, and lexicon entries that resemble a word."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from bias_agent.retrieval.embedding import choose_embedding
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.index import Hits, Index
from bias_agent.retrieval.leakage import leaked_ids
from bias_agent.retrieval.store import KnowledgeBase, with_shipped
from bias_agent.types import Citation

MIN_SIMILARITY = 0.1  # Below this, n-gram vectors share little but hash collisions.
_VALIDATED_BONUS = 0.15  # What a validated example may lack in similarity and still displace a shipped one.
_FETCH = 24
_MIN_GLOSS_SIMILARITY = 0.35


class Retriever:
    """Searches the knowledge base under `home`, and notices when it changes. One retriever may serve many threads."""

    def __init__(self, home: str | os.PathLike[str] | None = None, embedding: str | None = None) -> None:
        self.base = KnowledgeBase(home)
        self.embedding = choose_embedding(embedding)
        self._lock = threading.RLock()
        self._revision: object = None
        self._stored: list[Example] = []
        self._validated: list[Example] = []
        self._held_out: list[str] = []
        self._excluded: set[str] = set()
        self._indexes: dict[str, tuple[Index, dict[str, Example]]] = {}
        self._warning: str | None = None

    @property
    def warnings(self) -> list[str]:
        """What has been degraded in the searches so far."""
        return [self._warning] if self._warning else []

    def validated(self) -> list[Example]:
        """The validated examples in force. It is the same list object until they change."""
        if (revision := self.base.revision()) != self._revision:
            with self._lock:
                self._stored = self.base.validated()
                self.close()
                self._apply_exclusion()
                self._revision = revision
        return self._validated

    def search(self, texts: Sequence[str], language: str, limit: int = 2) -> list[list[Citation]]:
        """For each text, up to `limit` biased and `limit` unbiased examples in a language, given by its code.

        Validated examples come first, and then the more similar.
        """
        with self._lock:
            self.validated()
            index, examples = self._index(language)
            results: list[list[Citation]] = [[] for _ in texts]
            if not examples or not texts:
                return results
            vectors = self.embedding.embed(texts)
            pending = [at for at, vector in enumerate(vectors) if vector.any()]
            # Chroma's filters cost more than a longer list, so ask for more until both labels have turned up.
            count = max(_FETCH, 4 * limit)
            while pending:
                unsettled = []
                for at, hits in zip(pending, index.query(vectors[pending], count), strict=True):
                    results[at] = self._choose(hits, examples, limit)
                    if len(results[at]) < 2 * limit and count < len(examples) and hits[-1][1] >= MIN_SIMILARITY:
                        unsettled.append(at)
                pending, count = unsettled, count * 8
            self._warning = self._warning or index.warning
            return results

    def search_glossary(self, query: str, language: str, glosses: Mapping[str, str], limit: int = 5) -> dict[str, str]:
        """The entries of `glosses` whose word or English meaning resembles the query, nearest first."""
        texts = {f"word:{word}": word for word in glosses} | {f"gloss:{word}": gloss for word, gloss in glosses.items()}
        index = Index(self.base.home, f"glosses-{language}", texts, self.embedding)
        with self._lock:
            try:
                hits = index.query(self.embedding.embed([query]), 2 * limit)[0]
            finally:
                index.close()
            self._warning = self._warning or index.warning
        words = dict.fromkeys(key.partition(":")[2] for key, score in hits if score >= _MIN_GLOSS_SIMILARITY)
        return {word: glosses[word] for word in list(words)[:limit]}

    @contextmanager
    def excluding(self, texts: Iterable[str]) -> Iterator[None]:
        """Keep these texts, their near copies and their corrections out of every search, in every thread."""
        before = self._held_out
        self.validated()
        try:
            self._hold_out([*before, *texts])
            yield
        finally:
            self._hold_out(before)

    def close(self) -> None:
        """Release the index files. A later search opens them again."""
        with self._lock:
            while self._indexes:
                self._indexes.popitem()[1][0].close()

    def _hold_out(self, texts: list[str]) -> None:
        with self._lock:
            self._held_out = texts
            self._apply_exclusion()

    def _apply_exclusion(self) -> None:
        self._excluded = leaked_ids(with_shipped(self._stored), self._held_out) if self._held_out else set()
        self._validated = [example for example in self._stored if example.id not in self._excluded]

    def _index(self, language: str) -> tuple[Index, dict[str, Example]]:
        if language not in self._indexes:
            examples = {example.id: example for example in with_shipped(self._stored, language)}
            texts = {key: example.text for key, example in examples.items()}
            self._indexes[language] = Index(self.base.home, f"examples-{language}", texts, self.embedding), examples
        return self._indexes[language]

    def _choose(self, hits: Hits, examples: Mapping[str, Example], limit: int) -> list[Citation]:
        near = [(examples[key], score) for key, score in hits if score >= MIN_SIMILARITY and key not in self._excluded]
        near.sort(key=lambda hit: (-round(hit[1] + _VALIDATED_BONUS * bool(hit[0].validated_by), 4), hit[0].id))
        chosen = [hit for biased in (True, False) for hit in [h for h in near if h[0].biased == biased][:limit]]
        citations = [example.cite(min(score, 1.0)) for example, score in chosen]
        return sorted(citations, key=lambda citation: (not citation.validated_by, -citation.similarity, citation.id))
