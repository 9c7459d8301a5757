"""What all languages share: the concepts, the policy over frames, and the glossary of tags."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator

from bias_agent.errors import PackError
from bias_agent.packs.schema import Remedy, Rule, RuleId, RuleName, Strict
from bias_agent.packs.tables import locate, read_models, read_table, read_yaml
from bias_agent.types import Category

SHARED = "_shared"
FIELDS = {
    "gender": "female male",
    "kind": "person kin occupation pronoun",
    "number": "singular plural",
    "age": "adult child",
    "reference": "generic particular counted unknown",
    "extent": "always some ideal",
    "role": "subject object owner beneficiary addressee standard",
    "other": "paired named third",
    "time": "habitual episode unknown",
    "modality": "none must needless can may command suited is likes undergoes",
    "polarity": "affirmed negated reversed",
    "comparison": "more equal only",
    "fit": "with against none",
    "stance": "asserted denied questioned evidenced attributed quoted",
    "setting": "story narrative study discussion exercise custom harm body housework general",
    "form": "sentence fragment list",
    "length": "short long very_long",
}


class Concept(Strict):
    """A row of `concepts.csv`."""

    concept: str
    assigned_to: Literal["", "female", "male"] = ""
    meaning: str


class Row(Strict):
    """A row of the policy. It applies to a frame that meets any one case of `when`."""

    id: RuleId
    verdict: Literal["bias", "review", "doubt", "fair"]
    reason: str
    when: Annotated[list[dict[str, str]], BeforeValidator(lambda v: [v] if isinstance(v, dict) else v)]
    name: RuleName = "Gender Claim"
    category: Category = "Gender"

    def as_rule(self) -> Rule:
        stated = self.model_dump(include={"id", "name", "category", "reason"})
        return Rule(**stated, level="bias" if self.verdict == "bias" else "review")


class RemedyRow(Strict):
    """A way to mend the claims whose frames meet `when`."""

    strategy: Literal["both", "share", "equal"]
    wording: Remedy
    when: list[dict[str, str]]


class _PolicyFile(Strict):
    format: Literal["1"] = "1"
    rows: tuple[Row, ...] = ()
    remedies: tuple[RemedyRow, ...] = ()


@dataclass(frozen=True)
class PolicyTable:
    rows: list[Row]
    remedies: list[RemedyRow]
    concepts: dict[str, Concept]
    assigned: dict[str, str]
    renamed: dict[str, list[str]]  # For each rule id of an earlier release, the rules and rows that do its work.
    folders: list[Path]

    def tags(self) -> dict[str, str]:
        """The glossary."""
        paths = _files(self.folders, "tags.csv")
        return {row["tag"]: row["meaning"] for path in paths for _, row in read_table(path, ["tag", "meaning"])}


def read_policy(roots: Sequence[Path]) -> PolicyTable:
    """A user's row replaces the shipped row with its id; a new one comes before all the shipped rows."""
    folders = [root / SHARED for root in roots if (root / SHARED).is_dir()]
    concepts = {row.concept: row for path in _files(folders, "concepts.csv") for _, row in read_models(path, Concept)}
    rows: dict[str, Row] = {}
    remedies: list[RemedyRow] = []
    for path in _files(folders, "policy.yaml"):
        file = read_yaml(path, _PolicyFile)
        _check(
            path, file, FIELDS | dict.fromkeys(("head", "predicate", "about", "items"), f"unknown {' '.join(concepts)}")
        )
        stated = {row.id: row for row in file.rows}
        rows = {key: row for key, row in stated.items() if key not in rows} | rows | stated
        remedies = list(file.remedies) or remedies
    renamed: dict[str, list[str]] = {}
    for path in _files(folders, "renamed.csv"):
        for _, pair in read_table(path, ["old", "new"]):
            renamed.setdefault(pair["old"], []).append(pair["new"])
    assigned: dict[str, str] = {name: row.assigned_to for name, row in concepts.items() if row.assigned_to}
    return PolicyTable(list(rows.values()), remedies, concepts, assigned, renamed, folders)


def _files(folders: list[Path], name: str) -> Iterator[Path]:
    return (folder / name for folder in folders if (folder / name).exists())


def _check(path: Path, file: _PolicyFile, fields: dict[str, str]) -> None:
    tables: dict[str, Sequence[Row | RemedyRow]] = {"rows": file.rows, "remedies": file.remedies}
    for table, rows in tables.items():
        for number, row in enumerate(rows):
            for field, values in (pair for case in row.when for pair in case.items()):
                known = fields.get(field.removeprefix("not_"), "").split()
                if not known:
                    cause = f"a frame has no field {field!r}; the fields are {', '.join(fields)}"
                elif wrong := [value for value in values.split() if value not in known]:
                    cause = f"{field} cannot be {wrong[0]!r}; choose from {', '.join(known)}"
                else:
                    continue
                raise PackError(f"{locate(path, (table, number, 'when'))}: {cause}")
