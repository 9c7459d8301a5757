"""Refit the classifier that judges by meaning, and store LaBSE's vectors of the shipped examples.

    python scripts/fit_meaning.py [ROWS.jsonl ...] [--source NAME ...] [--hold-out FILE] [-o FOLDER]

It learns from the examples in knowledge_base/ and from any further rows with `text`, `language` and `biased`, such
as those of `kb export`. knowledge_base/README.md has the command that made the shipped weights.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from bias_agent.files import data_dir, write_atomic
from bias_agent.formats import read_rows
from bias_agent.retrieval.embedding import LABSE, Vectors, choose_embedding, plain
from bias_agent.retrieval.meaning import Classifier
from bias_agent.retrieval.shipped import labelled, shipped_languages
from bias_agent.retrieval.vectors import write_shipped_vectors
from bias_agent.settings import default_home
from bias_agent.text.tokens import normal_words

# A fault of wording, or a proverb, does not show in a sentence's meaning.
LEFT_TO_THE_RULES = {"marker", "title", "diminutive", "pronoun", "task", "contrast", "proverb", "saying"}
OWN = "knowledge_base"
LONGEST = 260  # Characters.
SOURCE_WEIGHT = 150  # No further source weighs more than this many rows, however large it is.
OWN_WEIGHT = 2
INVERSE_PENALTY = 3


class Row(NamedTuple):
    text: str
    language: str
    biased: bool
    source: str


def shipped() -> Iterator[tuple[str, Row]]:
    for folder in ("examples", "meaning"):
        for code in shipped_languages(folder):
            for kind, example in labelled(folder, code):
                yield kind, Row(example.text, code, example.biased, OWN)


def further(paths: list[Path], sources: list[str]) -> Iterator[Row]:
    """A row that names its source is used only if that source was asked for: a file may mix licences."""
    for path in paths:
        for values in (row.values for row in read_rows(path) if not row.error):
            allowed = not values.get("source") or values["source"] in sources
            if allowed and values.get("mentions_gender", True) and len(values["text"]) < LONGEST:
                yield Row(values["text"], values["language"], values["biased"], values.get("source") or path.stem)


def weights(rows: list[Row]) -> Vectors:
    """Both labels weigh the same in each language, or the classifier would learn that Setswana is mostly news."""
    sizes = Counter(row.source for row in rows)
    found = np.array([OWN_WEIGHT if r.source == OWN else min(1, SOURCE_WEIGHT / sizes[r.source]) for r in rows], "f4")
    languages, labels = np.array([row.language for row in rows]), np.array([row.biased for row in rows])
    for language in set(languages):
        half = found[languages == language].sum() / 2
        for label in set(labels[languages == language]):
            group = (languages == language) & (labels == label)
            found[group] *= half / found[group].sum()
    return found


def fit(rows: list[Row], vectors: Vectors) -> Classifier:
    model = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000)
    model.fit(vectors, [row.biased for row in rows], sample_weight=weights(rows))
    return Classifier(
        rows=dict(sorted(Counter(row.source for row in rows).items())),
        intercept=round(float(model.intercept_[0]), 4),
        weights=[round(float(weight), 4) for weight in model.coef_[0]],
    )


def words(text: object) -> str:
    return " ".join(normal_words(str(text)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", type=Path, nargs="*")
    parser.add_argument("--source", action="append", default=[], help="Use the rows with this `source`.")
    parser.add_argument("--hold-out", type=Path, action="append", default=[], help="Learn from no text in this file.")
    parser.add_argument("-o", "--output", type=Path, default=data_dir("knowledge_base") / "meaning")
    options = parser.parse_args()
    held = {words(value) for path in options.hold_out for row in read_rows(path) for value in row.values.values()}
    rows = [row for kind, row in shipped() if kind not in LEFT_TO_THE_RULES]
    rows = [row for row in [*rows, *further(options.rows, options.source)] if words(row.text) not in held]
    embedding = choose_embedding(LABSE, default_home())
    classifier = fit(rows, embedding.embed([row.text for row in rows]))
    texts = [plain(row.text) for _, row in shipped()]
    write_shipped_vectors(dict(zip(texts, embedding.embed(texts), strict=True)), options.output / "vectors.txt")
    write_atomic(options.output / "classifier.json", classifier.model_dump_json() + "\n")
    print(f"Fitted to {len(rows):,} rows: {classifier.rows}")


if __name__ == "__main__":
    main()
