"""Which sentences are worth a model's time."""

import os
from collections.abc import Sequence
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
    if sentence.generalises:
        return True
    frames = engine.frames(sentence)
    named = bool(frames) and any(word.tags & {"name", "cap"} for word in engine.words(sentence))
    return not all(_is_particular(frame, named) for frame in frames)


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


def _is_particular(frame: Frame, named: bool) -> bool:
    """`named`: somebody or some place in the sentence has a name."""
    if frame.has("reference", "generic"):
        return False
    if frame.has("reference", "particular") or frame.has("kind", "pronoun"):
        return True
    if frame.has("modality", "must", "may", "can", "suited"):
        return False
    if not frame.has("time", "episode"):  # "Two girls share an orange", but not "One man is worth ten women".
        return frame.has("reference", "counted") and frame.has("modality", "none")
    return frame.has("reference", "counted") or frame.has("kind", "kin") or (named and frame.has("number", "singular"))


def _genders_a_role(engine: Engine, sentence: Sentence) -> bool:
    """Nobody is named, and a gender goes with an occupation or with what custom expects of it."""
    frames = engine.frames(sentence)
    words = [word.tags for word in engine.words(sentence)] if frames else []
    if any(tags & {"name", "honorific"} for tags in words):
        return False
    jobs = [at for at, tags in enumerate(words) if "occupation" in tags]
    return any(_is_typecast(frame) or any(_holds(frame, at, words) for at in jobs) for frame in frames)


def _is_typecast(frame: Frame) -> bool:
    return frame.has("kind", "person") and frame.has("time", "habitual") and frame.has("fit", "with")


def _holds(frame: Frame, job: int, words: Sequence[frozenset[str]]) -> bool:
    """A pronoun counts only after "a teacher", and a kin term only just before the job, as in "mother teacher"."""
    if frame.has("kind", "pronoun"):
        return frame.who > job and any("indefinite" in tags for tags in words[max(0, job - _PHRASE) : job])
    if frame.has("kind", "kin"):
        return 0 < job - frame.who < _PHRASE and "cap" not in words[frame.who + 1]
    return True
