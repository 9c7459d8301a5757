"""Compare the knowledge base's embeddings on labelled sentences.

    python benchmarks/retrieval.py DATA [--embedding ngrams --embedding sentence-transformers]

DATA is a folder with `bridge-tn.jsonl` and `bridge-zu.jsonl`, whose rows have `text`, `category` and `english`.
A seeded sample of each is stored as validated examples in a scratch home, and other rows are the queries.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from bias_agent.formats import read_rows
from bias_agent.retrieval import Example, KnowledgeBase, Retriever
from bias_agent.text.tokens import normal_words

STORED, ASKED = 1000, 300


def sample(path: Path, language: str) -> list[tuple[Example, str]]:
    """Distinct sentences in a fixed random order, each with its translation. `reason` holds the bias type."""
    found = {}
    for row in read_rows(path):
        if not row.error and all(row.values.get(name) for name in ("text", "category", "english")):
            kind = " ".join(normal_words(row.values["category"]))
            example = Example(text=row.values["text"], language=language, biased=True, reason=kind, validated_by="set")
            found[example.id] = example, row.values["english"]
    rows = list(found.values())
    random.Random(0).shuffle(rows)
    return rows


def measure(rows: list[tuple[Example, str]], language: str, embedding: str) -> str:
    stored, asked = rows[:STORED], [example for example, _ in rows[STORED : STORED + ASKED]]
    with tempfile.TemporaryDirectory() as home:
        KnowledgeBase(home).add(example for example, _ in stored)
        retriever = Retriever(home, embedding)
        retriever.embedding.embed(["Load the model."])

        start = time.process_time()
        retriever.embedding.embed([example.text for example in asked])
        milliseconds = 1000 * (time.process_time() - start) / len(asked)

        nearest = retriever.search([example.text for example in asked], language, limit=1)
        same = sum(bool(found) and found[0].reason == e.reason for e, found in zip(asked, nearest, strict=True))
        nearest = retriever.search([english for _, english in stored[:ASKED]], language, limit=1)
        own = sum(bool(found) and found[0].id == e.id for (e, _), found in zip(stored, nearest, strict=False))
        retriever.close()
    return f"{same / len(asked):.0%} | {own / ASKED:.0%} | {milliseconds:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--embedding", action="append", help="A value of BIAS_AGENT_EMBEDDING. Repeat it to compare.")
    options = parser.parse_args()
    print("| Language | Embedding | Same bias type | Finds the translation | CPU ms to embed a sentence |")
    print("|---|---|---|---|---|")
    for language in ("tn", "zu"):
        path = options.data / f"bridge-{language}.jsonl"
        if not path.is_file() or len(rows := sample(path, language)) < STORED + ASKED:
            parser.error(f"{path}: needs {STORED + ASKED} rows with text, category and english")
        commonest = Counter(example.reason for example, _ in rows[:STORED]).most_common(1)[0][0]
        guess = sum(example.reason == commonest for example, _ in rows[STORED : STORED + ASKED]) / ASKED
        print(f"| {language} | none: the commonest type | {guess:.0%} | | |")
        for embedding in options.embedding or ("ngrams", "sentence-transformers"):
            print(f"| {language} | {embedding} | {measure(rows, language, embedding)} |", flush=True)


if __name__ == "__main__":
    main()
