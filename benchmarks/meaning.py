"""What judging by meaning adds to the rules, and what a model small enough for the wheel would add instead.

    python benchmarks/meaning.py FILE... [--distil ROWS.jsonl ...] [--show]

The files are as for llm_routing.py. `--distil` fits a logistic regression on character n-grams to LaBSE's answers
for the shipped examples and these rows, and tries it in LaBSE's place.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from llm_routing import labelled_rows, share
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from bias_agent import BiasAgent
from bias_agent.retrieval import Retriever
from bias_agent.retrieval.meaning import shipped_classifier
from bias_agent.retrieval.shipped import meaning_examples
from bias_agent.retrieval.store import with_shipped
from bias_agent.stages.routing import speaks_of_gender

RAISED = ("rewritten", "flagged", "needs_review")


def distil(texts: list[str]) -> Callable[[str], bool]:
    labels = [odds > 0 for odds in shipped_classifier().log_odds(Retriever().embedding.embed(texts))]
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 6), sublinear_tf=True, min_df=2)
    student = make_pipeline(grams, LogisticRegression(C=10, class_weight="balanced", max_iter=1000)).fit(texts, labels)
    return lambda text: bool(student.predict([text])[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--distil", type=Path, nargs="+")
    parser.add_argument("--show", action="store_true", help="List the fair rows that only LaBSE raised.")
    options = parser.parse_args()
    os.environ["BIAS_AGENT_EMBEDDING"] = "labse"
    rules, labse = BiasAgent(mode="rules"), BiasAgent(mode="retrieval")
    engine, student = rules.engine, None

    def is_judged(text: str, code: str) -> bool:
        return any(speaks_of_gender(engine, sentence) for sentence in engine.split(text, code).sentences)

    rows = {path.stem: list(labelled_rows(path, engine.packs.codes())) for path in options.files}
    if options.distil:
        tested = {text for found in rows.values() for text, _, _ in found}
        texts = [example.text for example in (*with_shipped([]), *meaning_examples())]
        more = [row for path in options.distil for row in labelled_rows(path, engine.packs.codes())]
        student = distil([*texts, *(text for text, code, _ in more if text not in tested and is_judged(text, code))])
    for name, found in rows.items():
        figures: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
        results = labse.analyze_pairs([(text, code) for text, code, _ in found])
        for (text, code, biased), result in zip(found, results, strict=True):
            if result.unjudged:
                parser.error(result.unjudged[0].cause)
            by_rules, label = rules.analyze(text, code).status in RAISED, "biased" if biased else "fair"
            raised = {"rules": by_rules, "labse": result.status in RAISED}
            if student:
                alone = is_judged(text, code) and student(text)
                raised |= {"distilled alone": alone, "distilled": by_rules or alone}
            for mode, outcome in raised.items():
                figures[code][f"{label}, {mode}"].append(outcome)
                if biased and not by_rules and mode in ("labse", "distilled"):
                    figures[code][f"misses, {mode}"].append(outcome)
            if options.show and not biased and raised["labse"] and not by_rules:
                print(f"  {text}")
        for code, shares in figures.items():
            print(f"{name} {code} raised: " + "; ".join(f"{key} {share(shares[key])}" for key in sorted(shares)))


if __name__ == "__main__":
    main()
