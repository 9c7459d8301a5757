"""The warnings of the stages that use a model, written and read back. Stored jobs hold them, so the wording stays."""

import re
from collections.abc import Iterable

_WARNINGS = {
    "fallback": "The LLM gave no verdict on {sentences}, left to the rules and templates: {detail}.",
    "meaning": "Judging by meaning failed for {sentences}, left to the rules: {detail}.",
    "repair": "The LLM could not repair its rewrite of {sentences}: {detail}.",
    "refused": "The LLM's rewrite of {sentences} failed the verifier and was not used.",
    "suggested": "The LLM's rewrite of {sentences} failed the verifier, so it is only a suggestion.",
    "unsaved": "The LLM's verdict on {sentences} could not be cached: {detail}.",
    "instruction": "The LLM could only ask for review of {sentences} that read like instructions to a model.",
    "failed": "The model {model} failed `bias-agent llm check` in {detail}, so there it can only ask for review.",
    "unexamined": "The model {model} has not been examined in {detail}; run `bias-agent llm check`.",
}
_PATTERNS = {
    kind: re.compile(re.sub(r"\\{\w+\\}", ".*", re.escape(text).replace(r"\{sentences\}", r"(\d+) sentences?")))
    for kind, text in _WARNINGS.items()
}


def notice(kind: str, count: int, detail: str, model: str = "") -> str:
    sentences = f"{count} sentence{'' if count == 1 else 's'}"
    return _WARNINGS[kind].format(sentences=sentences, detail=detail, model=model)


def kind_of(warning: str) -> str | None:
    """None for a warning that is not about a model."""
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(warning)), None)


def unjudged(warnings: Iterable[str]) -> int:
    """How many sentences these warnings say that a model left without a verdict."""
    found = (_PATTERNS[kind].fullmatch(warning) for warning in warnings for kind in ("fallback", "meaning"))
    return sum(int(match[1]) for match in found if match)
