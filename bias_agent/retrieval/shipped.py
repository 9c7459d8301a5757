"""The model-labelled examples in `knowledge_base/`."""

import csv
from functools import cache

from bias_agent.files import data_dir
from bias_agent.retrieval.example import Example


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in (data_dir("knowledge_base") / "examples").glob("*.csv"))


@cache
def shipped_examples(language: str) -> tuple[Example, ...]:
    """One language's examples. A row's kind gives its label, its category and its reason."""
    if language not in shipped_languages():
        return ()
    kinds = {row["kind"]: row for row in _rows("kinds.csv")}
    return tuple(_example(row, kinds[row["kind"]], language) for row in _rows(f"examples/{language}.csv"))


def _example(row: dict[str, str], kind: dict[str, str], language: str) -> Example:
    meaning = f" In English: {row['english']}" if row["english"] else ""
    return Example.model_validate(
        {
            "text": row["text"],
            "language": language,
            "biased": kind["biased"],
            "rewrite": row["rewrite"],
            "reason": kind["reason"] + meaning,
            "category": kind["category"] or None,
        }
    )


def _rows(name: str) -> list[dict[str, str]]:
    with (data_dir("knowledge_base") / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
