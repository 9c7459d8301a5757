"""Which sentences are worth a model's time."""

import os
from typing import Literal, cast, get_args

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.engine import Engine
from bias_agent.errors import ConfigError
from bias_agent.grammar.frames import Frame
from bias_agent.types import UNDETERMINED, Explanation

PROVERB = "Proverb"
VARIABLE = "BIAS_AGENT_LLM_ROUTING"
Scope = Literal["gender", "narrow", "all"]
_PHRASE = 3  # Words.


def configured_scope() -> Scope:
    scope = os.environ.get(VARIABLE, "").strip().lower() or "gender"
    if scope not in get_args(Scope):
        raise ConfigError(f"{VARIABLE}: must be one of {', '.join(get_args(Scope))}")
    return cast(Scope, scope)


def routed(engine: Engine, draft: Draft, scope: Scope | None = None) -> list[int]:
    """The places in the draft of the sentences that the LLM is asked about."""
    scope = scope or configured_scope()
    return [index for index, sentence in enumerate(draft.sentences) if _is_routed(engine, sentence, scope)]


def speaks_of_gender(engine: Engine, sentence: Sentence) -> bool:
    """Whether it names a gender, and not plainly as a particular person's."""
    return sentence.generalises or not all(map(_is_particular, engine.frames(sentence)))


def needs_llm(sentence: Sentence) -> bool:
    """The narrow routing: a doubt, a finding without a fix, or a general statement that the rules half suspect."""
    sure, doubts = at_level(sentence, "bias"), at_level(sentence, "review")
    if not sure and not doubts:
        return sentence.generalises and not sentence.settled
    # A doubt in speech stays a doubt whatever the model says, so it is sent only for want of a proposal.
    return any(not finding.proposal for finding in sure + doubts) or bool(doubts and not sentence.quoted)


def at_level(sentence: Sentence, level: str) -> list[Explanation]:
    return [finding for finding in sentence.findings if finding.level == level]


def is_unflagged(sentence: Sentence) -> bool:
    """Only here can a model that may do no more than ask for review change anything."""
    return all(finding.level == "note" for finding in sentence.findings)


def _is_routed(engine: Engine, sentence: Sentence, scope: Scope) -> bool:
    if sentence.language == UNDETERMINED or any(f.rule_triggered == PROVERB for f in sentence.findings):
        return False  # A known proverb is explained, never rewritten: the model has nothing to add.
    if scope == "narrow" or sentence.settled:
        return needs_llm(sentence)
    if scope == "all":
        return any(map(str.isalpha, sentence.masked))
    return not is_unflagged(sentence) or speaks_of_gender(engine, sentence) or _genders_a_role(engine, sentence)


def _is_particular(frame: Frame) -> bool:
    if frame.has("reference", "generic"):
        return False
    if frame.has("reference", "particular") or frame.has("kind", "pronoun"):
        return True
    return frame.has("time", "episode") and (frame.has("reference", "counted") or frame.has("kind", "kin"))


def _genders_a_role(engine: Engine, sentence: Sentence) -> bool:
    """Nobody is named, and an occupation has a gender beside it, or is "a teacher" and then "he" or "she"."""
    frames = engine.frames(sentence)
    words = [word.tags for word in engine.words(sentence)] if frames else []
    if any("name" in tags for tags in words):
        return False
    for at in (at for at, tags in enumerate(words) if "occupation" in tags):
        anyone = any("indefinite" in tags for tags in words[max(0, at - _PHRASE) : at])
        for frame in frames:
            if frame.has("kind", "pronoun") and anyone and frame.who > at:
                return True
            if frame.has("kind", "person") and abs(frame.who - at) <= _PHRASE:
                return True
    return False
