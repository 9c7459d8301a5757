"""Which examples would give away the answer to a test text. It errs towards leaving an example out."""

from collections.abc import Sequence

from bias_agent.retrieval.embedding import NgramEmbedding
from bias_agent.retrieval.example import Example
from bias_agent.retrieval.near_copy import NearCopies
from bias_agent.text.masks import mask
from bias_agent.text.sentences import split_sentences

_TOO_SIMILAR = 0.8
_BATCH = 1000


def leaked_ids(examples: Sequence[Example], texts: Sequence[str]) -> set[str]:
    """Examples whose text or rewrite resembles one of `texts`, and examples that are the rewrites of those."""
    leaked = _resembling(examples, texts)
    corrections = [example.rewrite for example in examples if example.id in leaked and example.rewrite]
    return leaked | _resembling(examples, corrections)


def _resembling(examples: Sequence[Example], texts: Sequence[str]) -> set[str]:
    """By n-grams, whichever embedding is in use, and by the test for a near copy, which short sentences need."""
    known = [(e, piece) for e in examples for text in (e.text, e.rewrite) if text for piece in _pieces(text)]
    pieces = list(dict.fromkeys(piece for text in texts for piece in _pieces(text)))
    embedding = NgramEmbedding()
    vectors = embedding.embed([piece for _, piece in known])
    leaked: set[str] = set()
    for at in range(0, len(pieces), _BATCH):
        closest = (vectors @ embedding.embed(pieces[at : at + _BATCH]).T).max(axis=1)
        leaked.update(example.id for (example, _), score in zip(known, closest, strict=True) if score >= _TOO_SIMILAR)
    copies: NearCopies[str] = NearCopies()
    for example, piece in known:
        copies.add(piece, example.language, example.id)
    return leaked | {match.value for piece in pieces for match in copies.find(piece)}


def _pieces(text: str) -> list[str]:
    """A text, and each of its sentences."""
    masked = mask(text)
    return list(dict.fromkeys([masked, *(masked[start:end] for start, end in split_sentences(text, masked))]))
