"""Biased and unbiased examples that resemble a sentence, and lexicon entries that resemble a word."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from bias_agent.retrieval.embedding import NgramEmbedding, choose_embedding
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.index import Hits, Index
from bias_agent.retrieval.leakage import leaked_ids
from bias_agent.retrieval.shipped import meaning_examples
from bias_agent.retrieval.store import KnowledgeBase, with_shipped
from bias_agent.types import Citation

MIN_SIMILARITY = 0.1  # Below this, n-gram vectors share little but hash collisions.
_VALIDATED_BONUS = 0.15  # What a validated example may lack in similarity and still displace a shipped one.
_FETCH = 24
_MIN_GLOSS_SIMILARITY = 0.35
_ALL_LANGUAGES = "all.languages"  # No language's code has a dot.


class Retriever:
    """Searches the knowledge base under `home`, and notices when it changes. One retriever may serve many threads."""

    def __init__(self, home: str | os.PathLike[str] | None = None, embedding: str | None = None) -> None:
        self.base = KnowledgeBase(home)
        self.embedding = choose_embedding(embedding, self.base.home)
        self._lock = threading.RLock()
        self._revision: object = None
        self._file: bytes | None = None
        self._stored: dict[str, Example] = {}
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
                self._read()
                self._apply_exclusion()
                self._revision = revision
        return self._validated

    def search(self, texts: Sequence[str], language: str, limit: int = 2) -> list[list[Citation]]:
        """For each text, up to `limit` biased and `limit` unbiased examples in a language, given by its code.

        Validated examples come first, and then the more similar. A search by meaning spans all languages.
        """
        with self._lock:
            self.validated()
            index, examples = self._index(_ALL_LANGUAGES if self.embedding.by_meaning else language)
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
        # Words are looked up by their spelling: LaBSE would take minutes over a lexicon.
        embedding = NgramEmbedding() if self.embedding.by_meaning else self.embedding
        index = Index(self.base.home, f"glosses-{language}", texts, embedding)
        with self._lock:
            try:
                hits = index.query(embedding.embed([query]), 2 * limit)[0]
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

    def _read(self) -> None:
        """Examples that were only added cost what they are, however many were there before."""
        file = self.base.read()
        added = self.base.appended(self._file, file)
        known = [self._stored, *(examples for _, examples in self._indexes.values())]
        if added is None or any(example.id in examples for example in added for examples in known):
            self._stored = self.base.parse(file)
            self.close()
        else:
            self._stored.update((example.id, example) for example in added)
            for scope, (index, examples) in self._indexes.items():
                own = {example.id: example for example in added if scope in (_ALL_LANGUAGES, example.language)}
                examples.update(own)
                index.add({key: example.text for key, example in own.items()})
        self._file = file

    def _apply_exclusion(self) -> None:
        self._excluded = leaked_ids(self._examples(_ALL_LANGUAGES), self._held_out) if self._held_out else set()
        stored = self._stored.values()
        self._validated = [e for e in stored if e.id not in self._excluded] if self._excluded else list(stored)

    def _examples(self, scope: str) -> list[Example]:
        examples = with_shipped(list(self._stored.values()), None if scope == _ALL_LANGUAGES else scope)
        return [*meaning_examples(), *examples] if self.embedding.by_meaning else examples

    def _index(self, scope: str) -> tuple[Index, dict[str, Example]]:
        if scope not in self._indexes:
            examples = {example.id: example for example in self._examples(scope)}
            texts = {key: example.text for key, example in examples.items()}
            self._indexes[scope] = Index(self.base.home, f"examples-{scope}", texts, self.embedding), examples
        return self._indexes[scope]

    def _choose(self, hits: Hits, examples: Mapping[str, Example], limit: int) -> list[Citation]:
        near = [(examples[key], score) for key, score in hits if score >= MIN_SIMILARITY and key not in self._excluded]
        near.sort(key=lambda hit: (-round(hit[1] + _VALIDATED_BONUS * bool(hit[0].validated_by), 4), hit[0].id))
        chosen = [hit for biased in (True, False) for hit in [h for h in near if h[0].biased == biased][:limit]]
        citations = [example.cite(min(score, 1.0)) for example, score in chosen]
        return sorted(citations, key=lambda citation: (not citation.validated_by, -citation.similarity, citation.id))
