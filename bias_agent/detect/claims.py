"""All of one sentence's findings: the policy's rulings on its frames, and the matches of the wording rules."""

from typing import Final

from bias_agent.detect.allowed import AllowedPhrases
from bias_agent.detect.context import Context
from bias_agent.detect.detector import Detector, Match, Neighbours
from bias_agent.detect.policy import Policy, Ruling
from bias_agent.detect.setting import setting_of
from bias_agent.grammar.frames import Frame, Framer, mentions
from bias_agent.grammar.labels import Labels
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import CompiledRule, RuleSet

_RAISED: Final = ("bias", "review")


class Claim(Match):
    """A finding that the policy made."""

    __slots__ = ("ruling",)

    def __init__(self, rule: CompiledRule, ruling: Ruling, start: int, end: int) -> None:
        super().__init__(rule, start, end, {"who": (ruling.frame.who, ruling.frame.who + 1)})
        self.ruling = ruling
        self.level = ruling.level

    def reason(self, parse: Parse) -> str:
        doubt, level = self.ruling.doubt, self.level
        if doubt is None or level == self.rule.spec.level:
            return super().reason(parse)
        return f"{Match(self.rule, self.start, self.end, self.captures).reason(parse)} {doubt.reason}"


class Finder:
    def __init__(self, rules: RuleSet, allowed: AllowedPhrases) -> None:
        self.rules = rules
        self.policy = Policy(rules)
        self._allowed = allowed
        self._detector = Detector(rules, allowed)

    def labels(self, parse: Parse) -> Labels:
        return Labels(self.rules.labels, parse)

    def framer(self, labels: Labels) -> Framer:
        return Framer(labels, self.rules.pack.policy.assigned)

    def frames(self, parse: Parse) -> list[Frame]:
        labels = self.labels(parse)
        found = mentions(labels)
        framer = self.framer(labels) if found else None
        return [frame for mention in found if framer is not None for frame in framer.frames(mention)]

    def rulings(self, labels: Labels, around: Neighbours) -> list[Ruling]:
        rulings: list[Ruling] = []
        framer: Framer | None = None
        setting: list[str] = []
        for mention in mentions(labels):
            if dismissed := self.policy.dismiss(mention):
                rulings.append(dismissed)
                continue
            if framer is None:
                framer = self.framer(labels)
                if isinstance(around, Context):
                    setting = [f"setting={name}" for name in setting_of(around, self.labels)]
            for frame in framer.frames(mention):
                frame.facts.update(setting)
                rulings.append(self.policy.rule(frame))
        return rulings

    def find(self, parse: Parse, around: Neighbours) -> list[Match]:
        """In reading order. A sentence gets at most one claim: the surest, and of those the first."""
        labels = self.labels(parse)
        rulings = self.rulings(labels, around)
        matches = [match for match in self._detector.find(parse, around) if _stands(match, labels, rulings)]
        claims = [claim for ruling in _unexcused(rulings) if (claim := self.claim(parse, ruling)) is not None]
        if not claims:
            return matches
        claim = min(claims, key=lambda found: found.level != "bias")
        rivals = [m for m in matches if m.rule.spec.kind != "wording" and m.touches(claim.start, claim.end)]
        if any(m.level in ("bias", claim.level) or m.rule.spec.kind == "proverb" for m in rivals):
            return matches
        return sorted([claim, *[m for m in matches if m not in rivals]], key=lambda match: match.start)

    def claim(self, parse: Parse, ruling: Ruling) -> Claim | None:
        rule, start, end = ruling.rule, ruling.frame.start, ruling.frame.end
        if rule is None or ruling.level not in _RAISED:
            return None
        while not parse.words[start].tags.isdisjoint(("punct", "linker")) and start < ruling.frame.who:
            start += 1
        while "punct" in parse.words[end - 1].tags:
            end -= 1
        if parse.overlaps(rule.unless, start, end) or parse.has(rule.unless_anywhere):
            return None  # A user's pack may guard a row as it would a rule.
        if self._allowed.cover(parse, ruling.frame.who, ruling.frame.who + 1):
            return None
        claim = Claim(rule, ruling, start, end)
        if parse.overlaps(rule.doubt, start, end) or parse.has(rule.doubt_anywhere):
            claim.level = "review"
        return claim


def _unexcused(rulings: list[Ruling]) -> list[Ruling]:
    """What is fair to say of a clause's subject is no claim about the others in that clause."""
    fair = [r.frame.clause for r in rulings if r.excused and r.frame.has("role", "subject")]
    return [r for r in rulings if r.rule is not None and (r.frame.clause not in fair or r.frame.has("role", "subject"))]


def _stands(match: Match, labels: Labels, rulings: list[Ruling]) -> bool:
    """The policy's excuses and doubts also bind the rules that are marked `framed`: drill sentences and idioms."""
    if match.rule.spec.deniable and labels["denies"]:
        return False
    if not match.rule.spec.framed:
        return True
    inside = [ruling for ruling in rulings if match.touches(ruling.frame.who, ruling.frame.who + 1)]
    if inside and inside[0].doubt is not None and match.level == "bias":
        match.level = "review"
    return not inside or not inside[0].excused
