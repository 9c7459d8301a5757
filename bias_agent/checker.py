"""Everything that one language does to one sentence: parse it, find its faults, and propose verified fixes."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Final, cast

from bias_agent.detect.allowed import AllowedPhrases
from bias_agent.detect.claims import Claim, Finder
from bias_agent.detect.context import Context
from bias_agent.detect.detector import Match, Neighbours
from bias_agent.detect.draft import Sentence
from bias_agent.detect.lists import judge_list
from bias_agent.edits.changes import spliced
from bias_agent.edits.rewriter import Proposal, Rewriter
from bias_agent.edits.suggestions import Suggester
from bias_agent.edits.verifier import Original, Verifier
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import RuleSet
from bias_agent.packs.pack import Pack
from bias_agent.text.diff import word_changes
from bias_agent.types import Edit, Explanation, Level

_CLAIM_CATEGORY: Final = "Gender"
_ITEMS_NAMED: Final = 8


class Checker:
    def __init__(
        self, pack: Pack, disabled: Collection[str], allowed: AllowedPhrases, is_foreign: Callable[[str], bool]
    ) -> None:
        self.rules = RuleSet(pack, disabled)
        self.parser = self.rules.parser
        self.finder = Finder(self.rules, allowed)
        self._verifier = Verifier(self.finder, is_foreign)
        self.suggester = Suggester(self.finder, self._verifier)
        self._rewriter = Rewriter(self.rules, self._verifier)

    def parse(self, sentence: Sentence) -> Parse:
        return self.parser.parse(sentence.masked, sentence.speech)

    def check(self, sentence: Sentence, neighbours: Neighbours) -> None:
        """Fill in the sentence's findings, each with its proposal."""
        original = self._read(sentence, neighbours)
        if not original.matches:
            return
        sentence.generalises = any(m.level != "note" and m.rule.spec.kind == "claim" for m in original.matches)
        proposals = self._rewriter.propose(original)
        sentence.findings = []
        for match in original.matches:
            if match.level != "hint":
                finding = _explain(sentence, original.parse, match, proposals.get(match))
                if match.rule.spec.kind == "wording":
                    finding.suggestions = self._rewriter.offers(original, match)
                elif match.level != "note" and not finding.proposal:
                    made = [splice for m, p in proposals.items() if m.level == "bias" for splice in p.splices]
                    finding.suggestions = self.suggester.suggest(original, match, made)
                sentence.findings.append(finding)

    def check_list(self, head: Context, items: list[int]) -> None:
        """A biased list gets one finding, on the first item at fault. An item that is a claim by itself stays one."""
        sentences, rows = head.passage.draft.sentences, {row.id for row in self.rules.pack.policy.rows}
        fragments = [index for index in items if not any(f.rule_id in rows for f in sentences[index].findings)]
        judged = judge_list(self.finder, head, fragments)
        if judged is None:
            return
        claim, faulty = judged
        heading = sentences[head.index]
        absorbed = ("bias", "review") if claim.level == "bias" else ("review",)
        heading.findings = [f for f in heading.findings if f.rule_id not in rows or f.level not in absorbed]
        first, parse = sentences[faulty[0]], head.passage.parse(faulty[0])
        finding = _explain(first, parse, Match(claim.rule, 0, len(parse.words), {}), None)
        named = ", ".join(f"“{' '.join(sentences[i].masked.split()).rstrip('.;,')}”" for i in faulty[:_ITEMS_NAMED])
        more = f" and {len(faulty) - _ITEMS_NAMED} more" if len(faulty) > _ITEMS_NAMED else ""
        finding.reason = f"{claim.reason(head.passage.parse(head.index))} Its items: {named}{more}."
        finding.level = cast(Level, claim.level)
        finding.suggestions = [s for s in self.suggester.last_resorts(first.text) if s.strategy == "delete"]
        first.findings.append(finding)

    def verify(
        self, sentence: Sentence, rewritten: str, findings: Sequence[Explanation], made_by: str
    ) -> tuple[list[Edit], list[str]]:
        """Judge a whole new sentence that an example or a model offers for `findings`."""
        original = self._read(sentence, lambda _: ())
        spans = [(finding.start - sentence.start, finding.end - sentence.start) for finding in findings]
        parse = original.parse
        fixed = [
            m for m in original.matches if any(parse.start(m.start) < e and s < parse.end(m.end - 1) for s, e in spans)
        ]
        if any(m.rule.spec.kind == "proverb" for m in original.matches) or any(
            f.rule_triggered == "Proverb" for f in findings
        ):
            return [], ["a proverb is explained, never rewritten"]
        kinds = {match.rule.spec.kind for match in fixed if match.level != "hint" and not match.rule.fixes}
        of_claim = "claim" in kinds or any(f.source != "rule" and f.category == _CLAIM_CATEGORY for f in findings)
        rewritten = rewritten.strip()
        if faults := self._verifier.check(original, rewritten, fixed, of_claim=of_claim).faults:
            return [], faults
        return [
            Edit(start=sentence.start + start, end=sentence.start + end, replacement=text, made_by=made_by)
            for start, end, text in word_changes(sentence.text, rewritten)
            if not (text == " " and sentence.text[start:end].isspace())  # A line wrap that the rewrite undid.
        ], []

    def trials(self, sentence: Sentence) -> Iterator[str]:
        """For a pack's author: each rewrite that the templates can make, and what the verifier says of it."""
        original = self._read(sentence, lambda _: ())
        for match in original.matches:
            for name, made, _, found in self.suggester.trials(original, match) if isinstance(match, Claim) else ():
                yield f"remedy {name}: {made.sentence} ({_verdict(found)})"
            for proposal in self._rewriter.candidates(original, match):
                rewritten = spliced(sentence.text, proposal.splices)
                found = self._verifier.check(original, rewritten, [match]).faults
                yield f"template {proposal.template}: {rewritten} ({_verdict(found)})"

    def _read(self, sentence: Sentence, neighbours: Neighbours) -> Original:
        parse = self.parse(sentence)
        return Original(sentence.text, parse, self.finder.find(parse, neighbours), neighbours, sentence.speech)


def _verdict(faults: list[str]) -> str:
    return f"refused: {'; '.join(faults)}" if faults else "verified"


def _explain(sentence: Sentence, parse: Parse, match: Match, proposal: Proposal | None) -> Explanation:
    spec, offset = match.rule.spec, sentence.start
    start, end = parse.start(match.start), parse.end(match.end - 1)
    edits = [
        Edit(start=offset + s.start, end=offset + s.end, replacement=s.text, made_by=f"template {proposal.template}")
        for s in proposal.splices
    ] if proposal else []  # fmt: skip
    return Explanation(
        span=sentence.text[start:end],
        rule_triggered=spec.name,
        reason=match.reason(parse),
        start=offset + start,
        end=offset + end,
        rule_id=spec.id,
        category=spec.category,
        level=cast(Level, match.level),
        source="rule",
        language=sentence.language,
        sentence_start=offset,
        sentence_end=sentence.end,
        proposal=edits,
        suggestions=[],
        examples=[],
        glosses={},
    )
