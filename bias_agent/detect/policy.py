"""Apply the one policy, `lexicons/_shared/policy.yaml`, to a frame."""

from typing import Final

from bias_agent.grammar.frames import Frame
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import CompiledRule, RuleSet
from bias_agent.packs.policy import RemedyRow, Row

_OF_MENTIONS: Final = frozenset({"gender", "kind", "number", "reference"})


class _Case:
    """One way to meet a row: a value of each wanted field, and none of the barred ones."""

    __slots__ = ("barred", "wanted")

    def __init__(self, case: dict[str, str]) -> None:
        tests = [(field.removeprefix("not_"), field.startswith("not_"), values) for field, values in case.items()]
        self.wanted = [frozenset([f"{f}={v}" for v in values.split()]) for f, barred, values in tests if not barred]
        self.barred = frozenset([f"{f}={v}" for f, barred, values in tests if barred for v in values.split()])

    def holds(self, facts: set[str]) -> bool:
        for values in self.wanted:
            if values.isdisjoint(facts):
                return False
        return self.barred.isdisjoint(facts)


class Ruling:
    """What the policy says of a frame. `rule` is None unless the row that decided raises a finding."""

    __slots__ = ("doubt", "frame", "row", "rule")

    def __init__(self, frame: Frame, row: Row | None, rule: CompiledRule | None, doubt: Row | None) -> None:
        self.frame = frame
        self.row = row  # None if no row speaks of the frame.
        self.rule = rule
        self.doubt = doubt  # The row that lowers a finding to `review`.

    @property
    def excused(self) -> bool:
        return self.row is not None and self.row.verdict == "fair"

    @property
    def level(self) -> str:
        level: str = self.rule.spec.level if self.rule is not None else "none"
        return "review" if level == "bias" and self.doubt is not None else level

    def describe(self, parse: Parse) -> str:
        rows = [f"{row.id} ({row.verdict})" for row in (self.doubt, self.row) if row is not None]
        facts = " ".join(sorted(self.frame.facts))
        decided = ", then ".join(rows) or "no row applies"
        return f"frame “{parse.tokens[self.frame.who]}”: {facts}\n    policy: {decided}"


class Policy:
    def __init__(self, rules: RuleSet) -> None:
        enabled = {rule.spec.id: rule for rule in rules.rules}
        rows = rules.pack.policy.rows
        self._cases = [(_Case(case), row, enabled.get(row.id)) for row in rows for case in row.when]
        self._remedies = [(row, [_Case(case) for case in row.when]) for row in rules.pack.policy.remedies]
        self._quick: list[tuple[_Case, Row]] = []
        for row in rows:  # The opening rows that need no clause settle most frames of most texts.
            if row.verdict != "fair" or any(f.removeprefix("not_") not in _OF_MENTIONS for c in row.when for f in c):
                break
            self._quick += [(_Case(case), row) for case in row.when]

    def dismiss(self, mention: Frame) -> Ruling | None:
        """The ruling on a mention, if it does not depend on what is said."""
        for case, row in self._quick:
            if case.holds(mention.facts):
                return Ruling(mention, row, None, None)
        return None

    def rule(self, frame: Frame) -> Ruling:
        doubt: Row | None = None
        least: Ruling | None = None
        for case, row, rule in self._cases:
            if case.holds(frame.facts):
                if row.verdict == "doubt":
                    doubt = doubt or row
                elif row.verdict == "review":
                    least = least or Ruling(frame, row, rule, doubt)
                else:
                    return least if least is not None and row.verdict == "fair" else Ruling(frame, row, rule, doubt)
        return least or Ruling(frame, None, None, doubt)

    def remedies(self, frame: Frame) -> list[RemedyRow]:
        return [row for row, cases in self._remedies if any(case.holds(frame.facts) for case in cases)]
