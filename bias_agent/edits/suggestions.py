"""Remedies for a claim: the policy says which suit its frame, the pack words them, and the verifier checks them."""

from collections.abc import Iterator
from typing import Final

from bias_agent.detect.claims import Claim, Finder
from bias_agent.detect.detector import Match
from bias_agent.edits.changes import Splice, spliced, to_splices
from bias_agent.edits.templates import Template
from bias_agent.edits.verifier import Original, Verifier
from bias_agent.grammar.matcher.matching import PatternSet
from bias_agent.grammar.ruleset import CompiledFix
from bias_agent.packs.schema import Fix
from bias_agent.types import Suggestion, collide

_ALWAYS: Final = PatternSet([])
_INNER_QUOTES: Final = str.maketrans('“”"', "‘’'")


class Suggester:
    def __init__(self, finder: Finder, verifier: Verifier) -> None:
        self._finder, self._verifier, self._rules = finder, verifier, finder.rules

    def suggest(self, original: Original, match: Match, made: list[Splice]) -> list[Suggestion]:
        """`made` are the sentence's own sure edits, which a new wording keeps."""
        reworded = next(self._rewordings(original, match, made), None) if isinstance(match, Claim) else None
        return [*([reworded] if reworded else []), *self.last_resorts(original.text)]

    def last_resorts(self, text: str) -> list[Suggestion]:
        """Turn the sentence into a question for the class, or delete it. They suit any claim."""
        suggestions = [Suggestion(sentence="", strategy="delete", made_by="template delete")]
        if (question := self._rules.pack.discuss) and not text.rstrip().endswith("?"):
            claim = " ".join(text.split()).rstrip(".!;:, ").translate(_INNER_QUOTES)
            asked = question.replace("{claim}", claim)
            suggestions.insert(0, Suggestion(sentence=asked, strategy="discuss", made_by="template discuss"))
        return suggestions

    def trials(self, original: Original, claim: Claim) -> Iterator[tuple[str, Suggestion, list[Splice], list[str]]]:
        """Each wording that fits, before the verifier's word is heeded: its name, result, changes and faults."""
        who = claim.ruling.frame.who
        for remedy in self._finder.policy.remedies(claim.ruling.frame):
            for wording, patterns in self._rules.remedies.get(remedy.wording, []):
                spec = Fix(template=remedy.strategy, replace=wording.replace, agree=wording.agree, tense="present")
                fix = CompiledFix(spec, _ALWAYS, _ALWAYS, _ALWAYS)
                hits = [hit for pattern in patterns.patterns for hit in original.parse.hits(pattern)]
                for hit in [h for h in hits if who in range(*h.captures.get("who", (0, 0)))][:1]:
                    place = Match(claim.rule, claim.start, claim.end, hit.captures)
                    changes = Template(self._rules, original.parse, place, original.neighbours).changes(fix)
                    if splices := to_splices(original.text, original.parse, changes):
                        text = spliced(original.text, splices)
                        made = Suggestion(sentence=text, strategy=remedy.strategy, made_by=f"template {spec.template}")
                        faults = self._verifier.check(original, text, [claim], of_claim=True).faults
                        yield remedy.wording, made, splices, faults

    def _rewordings(self, original: Original, claim: Claim, made: list[Splice]) -> Iterator[Suggestion]:
        for _, suggestion, splices, faults in self.trials(original, claim):
            if not faults:
                kept = [splice for splice in made if not collide([splice], splices)]
                suggestion.sentence = spliced(original.text, splices + kept)
                yield suggestion
