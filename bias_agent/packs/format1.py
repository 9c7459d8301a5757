"""What a user's format 1 pack may still name: the macros, tags and claim rules that the first release shipped."""

import json
import re
from collections.abc import Container
from pathlib import Path

from pydantic import BaseModel

from bias_agent.files import data_dir
from bias_agent.packs.schema import Entry, Retag, Rule, RuleFile
from bias_agent.packs.tables import read_table

PREFIX = "f1_"  # Format 1 macros have names of their own, so that they and today's never take each other's place.
_MACRO = re.compile(r"<(\w+)>")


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


def set_apart(file: RuleFile, macros: Container[str]) -> RuleFile:
    """A user's format 1 file, with the prefix on its own macros and on those that it borrows."""

    def renamed(found: re.Match[str]) -> str:
        return f"<{PREFIX}{found[1]}>" if found[1] in file.macros or PREFIX + found[1] in macros else found[0]

    fields = json.loads(_MACRO.sub(renamed, file.model_dump_json(exclude_unset=True)))
    fields["macros"] = {PREFIX + name: lines for name, lines in fields.get("macros", {}).items()}
    return RuleFile.model_validate(fields)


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
