"""What a verdict may change in a sentence. The policy binds the model as it binds the rules."""

import re
from dataclasses import dataclass, field

from bias_agent.detect.draft import Sentence
from bias_agent.edits.verifier import only_dodges
from bias_agent.engine import Engine
from bias_agent.llm.verdict import Verdict, locate
from bias_agent.stages.routing import PROVERB, at_level, is_unflagged
from bias_agent.stages.verdicts import CLOSE, NEAR_COPY
from bias_agent.text.diff import word_changes
from bias_agent.types import Citation, Explanation, Suggestion

RULE_NAME = "Implicit Bias"
RULE_ID = "llm.implicit"
_BREAK = re.compile(r"[:.]\s+\S")  # As in "Rewrite: Anyone can lead. I removed the claim."


@dataclass(slots=True)
class Hearing:
    """One routed sentence. `trusted` is false when the model may only ask for review."""

    engine: Engine
    sentence: Sentence
    examples: list[Citation]
    trusted: bool
    to_fix: list[Explanation] = field(default_factory=list)

    def apply(self, verdict: Verdict) -> None:
        """Raise, confirm, clear or dispute findings, and note in `to_fix` which of them the rewrite is for."""
        sentence = self.sentence
        if verdict.verdict == "not_biased":
            if self.trusted and not sentence.settled:
                self._acquit(verdict)
            return
        first, last = locate(verdict.span, sentence.text) or (0, len(sentence.text))
        start, end = sentence.start + first, sentence.start + last
        if self.engine.allows(sentence, start, end):
            return
        is_new = not any(f.start < end and start < f.end for f in sentence.findings)
        if is_new and self.engine.switched_off(sentence, start, end):
            return
        if verdict.verdict == "biased" and self.trusted:
            self._uphold(verdict, start, end)
        elif is_unflagged(sentence):
            self._add(verdict, start, end)

    def offer(self, rewrite: str, made_by: str) -> list[str]:
        """Put a rewrite through the verifier. It becomes the proposal, or at most a suggestion, with its faults."""
        if any(not char.isprintable() for char in set(rewrite) - set(self.sentence.text)):
            return ["it adds an invisible or control character"]
        if len(_BREAK.findall(rewrite)) > len(_BREAK.findall(self.sentence.text)):
            return ["it adds a label or another sentence; give only the corrected sentence"]
        edits, faults = self.engine.propose(self.sentence, rewrite, self.to_fix, made_by)
        faults = faults or self._faults_as_claim(rewrite, made_by)
        trespasses = self._trespasses(rewrite)
        if only_dodges(faults) and not trespasses:
            self._suggest(Suggestion(sentence=rewrite, strategy="model", made_by=made_by))
        elif not faults and not trespasses:
            for finding in self.to_fix:
                finding.proposal = edits
                finding.suggestions = [
                    offer for offer in finding.suggestions if offer.strategy != "model" and offer.sentence != rewrite
                ]
        return faults or trespasses

    @property
    def suggested(self) -> bool:
        return any(offer.strategy == "model" for finding in self.to_fix for offer in finding.suggestions)

    def _suggest(self, suggestion: Suggestion) -> None:
        """Sound as language, but no proven remedy, so it comes after those that are."""
        for finding in self.to_fix:
            if suggestion.sentence not in (self.sentence.text, *(offer.sentence for offer in finding.suggestions)):
                finding.suggestions = [*finding.suggestions, suggestion]

    def _acquit(self, verdict: Verdict) -> None:
        """Doubts go. A sure finding is only disputed: it waits for an editor, who reads both reasons."""
        sentence = self.sentence
        if not sentence.quoted:
            sentence.findings[:] = [f for f in sentence.findings if f.level != "review" or _is_validated(f)]
        for finding in at_level(sentence, "bias"):
            finding.level = "review"
            finding.reason = f"{finding.reason} The model disputes this: {verdict.reason}"

    def _uphold(self, verdict: Verdict, start: int, end: int) -> None:
        sentence = self.sentence
        met = [f for f in sentence.findings if f.start < end and start < f.end]
        # Speech, and a particular person's deed or title, are rewritten only after an editor's decision.
        reserved = sentence.quoted or verdict.form == "speech" or any(f.level == "note" for f in met)
        meant = [f for f in met if f.level != "note"] or [self._add(verdict, start, end)]
        for doubt in [f for f in meant if f.level == "review"]:
            if not reserved and not _is_validated(doubt):
                doubt.level, doubt.source, doubt.reason = "bias", "llm", verdict.reason
            if verdict.form == "proverb":
                doubt.rule_triggered, doubt.proposal = PROVERB, []
        if verdict.form == "proverb":
            return
        if sure := at_level(sentence, "bias"):
            settled = all(f.proposal and f.source != "llm" for f in sure)
            self.to_fix = [] if settled else sure
        else:
            self.to_fix = meant

    def _add(self, verdict: Verdict, start: int, end: int) -> Explanation:
        """A finding of the model's own. It starts as a doubt."""
        sentence = self.sentence
        finding = Explanation(
            span=sentence.text[start - sentence.start : end - sentence.start],
            rule_triggered=PROVERB if verdict.form == "proverb" else RULE_NAME,
            reason=verdict.reason,
            start=start,
            end=end,
            rule_id=RULE_ID,
            category=verdict.category or "Gender",
            level="review",
            source="llm",
            language=sentence.language,
            sentence_start=sentence.start,
            sentence_end=sentence.end,
            suggestions=self.engine.suggest(sentence) if verdict.category in (None, "Gender") else [],
            examples=self.examples,
            glosses=self.engine.glosses(sentence),
        )
        sentence.findings.append(finding)
        sentence.findings.sort(key=lambda f: (f.start, f.end))
        return finding

    def _faults_as_claim(self, rewrite: str, made_by: str) -> list[str]:
        """Where no rule fired, the model's choice of category must not excuse the same insult about everyone."""
        if all(f.rule_id != RULE_ID or f.category == "Gender" for f in self.to_fix):
            return []
        claims = [f.model_copy(update={"category": "Gender"}) for f in self.to_fix]
        return self.engine.propose(self.sentence, rewrite, claims, made_by)[1]

    def _trespasses(self, rewrite: str) -> list[str]:
        """The verifier checks the sentence. This checks that the model kept off what is not its to change."""
        text, offset = self.sentence.text, self.sentence.start
        changes = [(start, end) for start, end, new in word_changes(text, rewrite) if (text[start:end] + new).strip()]
        kept = [(f.start, f.end, f.span) for f in at_level(self.sentence, "review") if f not in self.to_fix]
        kept += [
            (word.start, word.end, word.text)
            for word in self.engine.words(self.sentence)
            if self.engine.allows(self.sentence, word.start, word.end)
        ]
        return [
            f'"{words}" must stay as it is'
            for start, end, words in kept
            if any(offset + first < end and start < offset + last for first, last in changes)
        ]


def _is_validated(finding: Explanation) -> bool:
    """It stands on an example that a person validated, which outranks the model."""
    return finding.rule_id in (NEAR_COPY, CLOSE)
