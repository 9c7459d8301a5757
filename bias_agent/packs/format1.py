"""What a user's format 1 pack may still name: the macros, tags and claim rules that the first release shipped."""

import json
from pathlib import Path

from pydantic import BaseModel

from bias_agent.files import data_dir
from bias_agent.packs.schema import Entry, Retag, Rule
from bias_agent.packs.tables import read_table


class Frozen(BaseModel):
    macros: dict[str, list[str]] = {}
    retags: list[Retag] = []
    rules: dict[str, Rule] = {}  # Without their patterns.
    tags: dict[str, list[str]] = {}  # The words that had each tag, as `word/category`.

    def retagged(self, entries: list[Entry]) -> list[Entry]:
        lost: dict[str, list[str]] = {}
        for tag, words in self.tags.items():
            for word in words:
                lost.setdefault(word, []).append(tag)
        return [
            entry.model_copy(update={"tags": " ".join([entry.tags, *tags])})
            if (tags := lost.get(f"{entry.word}/{entry.category}"))
            else entry
            for entry in entries
        ]


def read_frozen(code: str) -> Frozen:
    path = _folder() / f"{code}.json"
    return Frozen.model_validate(json.loads(path.read_bytes())) if path.exists() else Frozen()


def with_concepts(entries: list[Entry], lineage: list[str]) -> list[Entry]:
    """A user's word that has no concept gets the ones that its tags or its category stand for."""
    if all(entry.concept for entry in entries):
        return entries
    table = read_table(_folder() / "concepts.csv", ["language", "tag", "concept"])
    meant = {row["tag"]: row["concept"] for _, row in table if row["language"] in ("*", *lineage)}
    return [
        entry
        if entry.concept
        else entry.model_copy(
            update={"concept": " ".join(meant[tag] for tag in (entry.category, *entry.tags.split()) if tag in meant)}
        )
        for entry in entries
    ]


def _folder() -> Path:
    return data_dir("lexicons") / "_format1"
