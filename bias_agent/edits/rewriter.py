"""Choose a template for each finding in a sentence, and compose the ones that the verifier accepts together."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bias_agent.detect.detector import Match
from bias_agent.detect.point import MARKER, is_many
from bias_agent.edits.changes import Splice, spliced, to_splices
from bias_agent.edits.templates import Template
from bias_agent.edits.verifier import Original, Verifier
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import CompiledFix, RuleSet
from bias_agent.types import Suggestion, collide

_PREFERENCE: Final = "ACEBD"
_JUDGEMENTS: Final = frozenset({"#fault", "#insult", "#foible"})
_MOST_TRIALS: Final = 12  # For one sentence, after its fixes failed together.


class Proposal(NamedTuple):
    template: str
    splices: list[Splice]


class Rewriter:
    def __init__(self, rules: RuleSet, verifier: Verifier) -> None:
        self._rules = rules
        self._verifier = verifier

    def propose(self, original: Original) -> dict[Match, Proposal]:
        """A verified proposal for each match that has one. Those of sure findings hold together."""
        sure = [match for match in original.matches if match.level == "bias" and match.rule.fixes]
        proposals = self._compose(original, sorted(sure, key=_preference)) if sure else {}
        for match in [m for m in original.matches if m.level == "review" and m.rule.fixes][:_MOST_TRIALS]:
            alone = next((p for p in self.candidates(original, match) if self._holds(original, {match: p})), None)
            if alone:
                proposals[match] = alone
        return proposals

    def offers(self, original: Original, match: Match) -> list[Suggestion]:
        """What the rule's fixes with an `offer` make of the sentence. Only an editor's decision applies one."""
        offers = []
        for fix in match.rule.fixes:
            if not fix.spec.offer:
                continue
            if (proposal := self._filled(original, match, fix)) and self._holds(original, {match: proposal}):
                sentence, made_by = spliced(original.text, proposal.splices), f"template {proposal.template}"
                offers.append(Suggestion(sentence=sentence, strategy=fix.spec.offer, made_by=made_by))
        return offers

    def _compose(self, original: Original, matches: list[Match]) -> dict[Match, Proposal]:
        first_choice: dict[Match, Proposal] = {}
        for match in matches:
            if proposal := next(self._fitting(original, match, first_choice), None):
                first_choice[match] = proposal
        if not first_choice or self._holds(original, first_choice, final=True):
            return first_choice
        chosen: dict[Match, Proposal] = {}
        for match in matches[:_MOST_TRIALS]:
            for proposal in self._fitting(original, match, chosen):
                if self._holds(original, chosen | {match: proposal}):
                    chosen[match] = proposal
                    break
        return chosen if chosen and self._holds(original, chosen, final=True) else {}

    def _fitting(self, original: Original, match: Match, chosen: dict[Match, Proposal]) -> Iterator[Proposal]:
        taken = [splice for proposal in chosen.values() for splice in proposal.splices]
        for proposal in self.candidates(original, match):
            if not taken or not collide(proposal.splices, taken):
                yield proposal

    def candidates(self, original: Original, match: Match) -> Iterator[Proposal]:
        """What each of the rule's fixes would do, before the verifier has seen it."""
        # Taking the gender out of a claim that nothing can fix would leave the same claim about everyone.
        if any(
            other is not match and other.touches(match.start, match.end) and _forbids(other, match, original.parse)
            for other in original.matches
        ):
            return
        for fix in match.rule.fixes:
            if not fix.spec.offer and (proposal := self._filled(original, match, fix)):
                yield proposal

    def _filled(self, original: Original, match: Match, fix: CompiledFix) -> Proposal | None:
        changes = Template(self._rules, original.parse, match, original.neighbours).changes(fix)
        splices = to_splices(original.text, original.parse, changes) if changes else []
        return Proposal(fix.spec.template, splices) if splices else None

    def _holds(self, original: Original, proposals: dict[Match, Proposal], *, final: bool = False) -> bool:
        """A `final` rewrite must also leave nothing that a second pass would change."""
        rewritten = spliced(original.text, [splice for proposal in proposals.values() for splice in proposal.splices])
        verdict = self._verifier.check(original, rewritten, list(proposals))
        if verdict.faults or not final:
            return not verdict.faults
        after = verdict.result
        left = [match for match in after.matches if match.level == "bias"][:_MOST_TRIALS]
        return not any(self._holds(after, {match: p}) for match in left for p in self.candidates(after, match))


def _forbids(claim: Match, match: Match, parse: Parse) -> bool:
    """A mere doubt stops a change of wording only if that would pass a judgement, or a group's habit, on to others."""
    if claim.rule.spec.kind not in ("claim", "proverb") or claim.level not in ("bias", "review"):
        return False
    if claim.level == "bias" or claim.rule.spec.kind == "proverb" or match.rule.spec.kind != "wording":
        return True
    return any(not _JUDGEMENTS.isdisjoint(word.tags) for word in parse.words[match.end :]) or (
        match.rule.spec.name == MARKER and is_many(parse.words[match.start : match.end])
    )


def _preference(match: Match) -> int:
    return _PREFERENCE.find(match.rule.fixes[0].spec.template) % (len(_PREFERENCE) + 1)
