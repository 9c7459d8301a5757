"""Whether two findings name the same fault, although rules, spans and sentence ends change between releases."""

import csv
from functools import cache
from pathlib import Path

from bias_agent.types import Explanation

_REBALANCING = "Rebalancing"


@cache
def _released() -> dict[str, dict[str, str]]:
    """The kind of each rule of the first release, by its name and id. Its rejections record neither id nor kind."""
    rules: dict[str, dict[str, str]] = {}
    with Path(__file__).with_name("released_rules.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            rules.setdefault(row["name"], {})[row["id"]] = row["kind"]
    return rules


def released_rules(name: str) -> dict[str, str]:
    """The kind of each rule that had this name in the first release, by its id."""
    return _released().get(name, {})


def kind_of(finding: Explanation) -> str:
    """`wording`, `claim` or `rebalancing`."""
    rules = released_rules(finding.rule_triggered)
    if finding.rule_triggered == _REBALANCING:
        return "rebalancing"
    if finding.rule_id in rules:
        return rules[finding.rule_id]
    if rules:
        return "wording" if "wording" in rules.values() and not finding.suggestions else "claim"
    return "wording" if any(edit.made_by.startswith("template") for edit in finding.proposal) else "claim"


def reaches(finding: Explanation, start: int, end: int) -> bool:
    """Whether the finding's words, or those that it would change, overlap a stretch of the text."""
    parts = [(finding.start, finding.end), *((edit.start, edit.end) for edit in finding.proposal)]
    return any(first < end and start < last for first, last in parts)


def are_kin(old: Explanation, new: Explanation) -> bool:
    """Both have their offsets in the same text."""
    return reaches(new, old.start, old.end) and (old.rule_id == new.rule_id or kind_of(old) == kind_of(new))
