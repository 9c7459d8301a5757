"""The model-labelled examples in `knowledge_base/`."""

import csv
from functools import cache

from bias_agent.files import data_dir
from bias_agent.retrieval.example import Example


def shipped_languages(folder: str = "examples") -> list[str]:
    return sorted(path.stem for path in (data_dir("knowledge_base") / folder).glob("*.csv"))


@cache
def shipped_examples(language: str) -> tuple[Example, ...]:
    """One language's examples. A row's kind gives its label, its category and its reason."""
    if language not in shipped_languages():
        return ()
    return tuple(example for _, example in labelled("examples", language))


@cache
def meaning_examples() -> tuple[Example, ...]:
    """The further rows that the classifier learnt from. Only a search by meaning cites them."""
    return tuple(example for code in shipped_languages("meaning") for _, example in labelled("meaning", code))


def labelled(folder: str, language: str) -> list[tuple[str, Example]]:
    """The examples of one file, each after its kind."""
    kinds = {row["kind"]: row for row in _rows("kinds.csv")}
    return [(row["kind"], _example(row, kinds[row["kind"]], language)) for row in _rows(f"{folder}/{language}.csv")]


def _example(row: dict[str, str], kind: dict[str, str], language: str) -> Example:
    meaning = f" In English: {row['english']}" if row.get("english") else ""
    return Example.model_validate(
        {
            "text": row["text"],
            "language": language,
            "biased": kind["biased"],
            "rewrite": row.get("rewrite"),
            "reason": kind["reason"] + meaning,
            "category": kind["category"] or None,
        }
    )


def _rows(name: str) -> list[dict[str, str]]:
    with (data_dir("knowledge_base") / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
