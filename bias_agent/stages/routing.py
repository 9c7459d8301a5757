"""Which sentences are worth a request to the LLM."""

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.engine import Engine
from bias_agent.types import UNDETERMINED, Explanation

PROVERB = "Proverb"


def at_level(sentence: Sentence, level: str) -> list[Explanation]:
    return [finding for finding in sentence.findings if finding.level == level]


def routed(engine: Engine, draft: Draft) -> list[Sentence]:
    """The sentences that the LLM is asked about."""
    return [sentence for sentence in draft.sentences if needs_llm(sentence)]


def needs_llm(sentence: Sentence) -> bool:
    """A doubt, a finding without a fix, or a general statement about a gender on which no rule fired."""
    if sentence.language == UNDETERMINED or any(f.rule_triggered == PROVERB for f in sentence.findings):
        return False  # A known proverb is explained, never rewritten: the model has nothing to add.
    sure, doubts = at_level(sentence, "bias"), at_level(sentence, "review")
    if not sure and not doubts:
        return sentence.generalises
    # A doubt in speech stays a doubt whatever the model says, so it is sent only for want of a proposal.
    return any(not finding.proposal for finding in sure + doubts) or bool(doubts and not sentence.quoted)


def is_unflagged(sentence: Sentence) -> bool:
    """Only here can a model that may do no more than ask for review change anything."""
    return all(finding.level == "note" for finding in sentence.findings)
