"""One spelling for each category label. The labels of the large sets are listed in evals/labels.csv."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import get_args

from bias_agent.files import data_dir
from bias_agent.formats import read_rows
from bias_agent.text.tokens import normal_words
from bias_agent.types import Category

_TYPO = 0.93  # How alike a misspelt label and a known one must be.


def settle_labels(spellings: Iterable[str]) -> tuple[dict[str, str], list[str]]:
    """The label to report for each spelling, and notes on those that were merged or are unknown."""
    counts = Counter(spellings)
    listed = {row.values["label"]: row.values["same_as"] for row in read_rows(data_dir("evals") / "labels.csv")}
    known = {_key(form): label for label in (*listed, *get_args(Category)) for form in (label, label.split("(")[0])}
    unknown: dict[str, str] = {}
    labels = {}
    for spelling, _ in counts.most_common():
        key = _key(spelling)
        close = get_close_matches(key, known, n=1, cutoff=_TYPO)
        labels[spelling] = known[close[0]] if close else unknown.setdefault(key or spelling, spelling)
    used = set(labels.values())  # Two names for one category are merged only where both are in use.
    labels = {spelling: listed[label] if listed.get(label) in used else label for spelling, label in labels.items()}
    notes = []
    if merged := [f"“{spelling}” as “{label}”" for spelling, label in labels.items() if spelling != label]:
        notes.append(f"Label spellings were merged: {'; '.join(merged)}.")
    if unknown:
        totals = Counter(labels[spelling] for spelling in counts.elements())
        names = ", ".join(f"“{label}” ({totals[label]:,})" for label in unknown.values())
        notes.append(f"Unknown labels, reported as they are, with their number of items: {names}.")
    return labels, notes


def _key(label: str) -> str:
    words = normal_words(label.replace("_", " ").replace("-", " "))
    return "".join(word for word in words if word != "and").replace("isation", "ization")
