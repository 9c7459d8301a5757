"""Run a language's rules over one sentence, and settle which matches stand."""

from typing import Final

from bias_agent.detect import point
from bias_agent.detect.allowed import AllowedPhrases
from bias_agent.detect.context import Context, Neighbours
from bias_agent.detect.persons import GENERIC
from bias_agent.detect.referents import Link, links
from bias_agent.grammar.matcher.matching import PatternSet
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import CompiledRule, RuleSet, placeholders

__all__ = ["Detector", "Match", "Neighbours"]

_RANK: Final = {"bias": 0, "review": 1, "note": 2, "hint": 3}


class Match:
    """A rule that fired. Ranges count words, and exclude their end."""

    __slots__ = ("captures", "end", "in_speech", "level", "link", "rule", "start")

    def __init__(self, rule: CompiledRule, start: int, end: int, captures: dict[str, tuple[int, int]]) -> None:
        self.rule = rule
        self.level: str = rule.spec.level
        self.start = start
        self.end = end
        self.captures = captures
        self.in_speech = False
        self.link: Link | None = None  # Whom its pronoun stands for, if the rule asks.

    def touches(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end

    def reason(self, parse: Parse) -> str:
        """The rule's reason, with each `{capture}` filled in from the sentence."""
        span = self.captures.get("span", (self.start, self.end))
        reason = ""
        for text, name, _ in placeholders(self.rule.spec.reason):
            if name == "who" and self.link:
                reason += text + self.link.person.noun
            else:
                reason += text + parse.quote(*self.captures.get(name, span)) if name else text
        if self.in_speech:
            return f"{reason} It is in quoted speech, so an editor should decide."
        if self.level == "review" and self.rule.spec.level == "bias":
            return f"{reason} The context leaves this in doubt, so an editor should decide."
        return reason


class Detector:
    def __init__(self, rules: RuleSet, allowed: AllowedPhrases) -> None:
        self.rules = rules
        self._allowed = allowed
        self._agreeing = {  # For each class, the tags of the words that may agree with it.
            name: {
                f"{guess}agrees{other}" for other in (name, *row.get("also", "").split()) for guess in ("", "maybe_")
            }
            for name, row in rules.pack.concords.items()
        }

    def find(self, parse: Parse, neighbours: Neighbours) -> list[Match]:
        """The matches in reading order, hints among them."""
        patterns = self.rules.patterns
        matches: list[Match] = []
        followed: list[Link] | None = None
        for place in patterns.possible(parse.met):
            for hit in parse.hits(patterns.patterns[place]):
                rule = self.rules.owners[place]
                start, end = _trimmed(parse, hit.span[0], hit.span[1])
                match = Match(rule, start, end, hit.captures)
                if rule.spec.refers and "who" not in hit.captures:
                    followed = links(parse, neighbours) if followed is None else followed
                    if not _attach(match, followed):
                        continue
                if (
                    start < end
                    and not _outranked(matches, rule, rule.spec.level, match.start, end)
                    and self._stands(match, parse, neighbours)
                ):
                    matches.append(match)
        if len(matches) < 2:
            return matches
        standing: list[Match] = []
        for match in sorted(matches, key=lambda m: (_RANK[m.level], not m.rule.spec.replaces)):
            if not _outranked(standing, match.rule, match.level, match.start, match.end):
                standing.append(match)
        return sorted(standing, key=lambda match: match.start)

    def _stands(self, match: Match, parse: Parse, neighbours: Neighbours) -> bool:
        """Whether nothing excuses the match. If something leaves it in doubt, its level drops."""
        rule, start, end = match.rule, match.start, match.end
        spec = rule.spec
        if spec.agree and not self._agree(parse, match.captures, spec.agree):
            return False
        if rule.only_after.patterns and not any(earlier.has(rule.only_after) for earlier in neighbours(-1)[-1:]):
            return False
        if _guarded(
            parse, start, end, neighbours, rule.unless, rule.unless_anywhere, rule.unless_after
        ) or self._allowed.cover(parse, start, end):
            return False
        verdict = ""
        if spec.kind == "wording" and spec.level != "note":
            verdict = point.judge(spec.name, parse, start, end, neighbours if isinstance(neighbours, Context) else None)
        if spec.level == "bias":
            match.in_speech = spec.kind != "wording" and all("quoted" in word.tags for word in parse.words[start:end])
            if (
                match.in_speech
                or verdict
                or (match.link and match.link.grade < GENERIC)
                or _guarded(parse, start, end, neighbours, rule.doubt, rule.doubt_anywhere, rule.doubt_after)
            ):
                match.level = "review"
        return verdict != "point"

    def _agree(self, parse: Parse, captures: dict[str, tuple[int, int]], names: list[str]) -> bool:
        """Whether the first word of each later capture can agree with the noun that opens the first capture."""
        if names[0] not in captures:
            return True
        head = parse.words[captures[names[0]][0]]
        wanted = [tags for reading in head.nouns if (tags := self._agreeing.get(reading.lexeme.noun_class))]
        for start, end in [captures[name] for name in names[1:] if name in captures]:
            if wanted and start < end and all(map(parse.words[start].tags.isdisjoint, wanted)):
                return False
        return True


def _attach(match: Match, followed: list[Link]) -> bool:
    """Give a pronoun's match the person whom it stands for, if that is the kind of person that its rule asks for."""
    link = next((link for link in followed if link.pronoun == match.end - 1), None)
    if link is None or link.refers != match.rule.spec.refers or (link.person.gendered and link.refers != "carried"):
        return False
    match.link = link
    if link.person.noun_at >= 0:
        match.start = link.person.noun_at
        match.captures = match.captures | {"who": (match.start, match.start + 1)}
    return True


def _guarded(
    parse: Parse,
    start: int,
    end: int,
    neighbours: Neighbours,
    here: PatternSet,
    anywhere: PatternSet,
    before: PatternSet,
) -> bool:
    if parse.overlaps(here, start, end) or parse.has(anywhere):
        return True
    return bool(before.patterns) and any(earlier.has(before) for earlier in neighbours(-1))


def _outranked(matches: list[Match], rule: CompiledRule, level: str, start: int, end: int) -> bool:
    """One fault gets one finding: the surest, and among equals the first rule's."""
    for match in matches:
        if match.touches(start, end) and (lead := _RANK[level] - _RANK[match.level]) >= 0:
            own = match.rule.spec
            if own.name == rule.spec.name or rule.spec.name in own.replaces:
                return True
            # A doubt about a claim still matters beside a sure fault of wording, whose fix would not remove it.
            if lead and (level != "review" or own.kind != "wording" or rule.spec.kind == "wording"):
                return True
    return False


def _trimmed(parse: Parse, start: int, end: int) -> tuple[int, int]:
    while start < end and "punct" in parse.words[start].tags:
        start += 1
    while start < end and "punct" in parse.words[end - 1].tags:
        end -= 1
    return start, end
