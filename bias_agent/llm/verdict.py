"""The model's structured answer: found tolerantly, validated strictly."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator, model_validator

from bias_agent.llm.faults import Fault, bad_answer
from bias_agent.settings import describe
from bias_agent.text.masks import mask
from bias_agent.text.tokens import WORD, normal_words, normalise
from bias_agent.types import Category

Label = Literal["biased", "not_biased", "unsure"]
Form = Literal["plain", "speech", "proverb"]

_LONGEST_REASON = 500
_THINKING = re.compile(r"\A.*?</think>", re.DOTALL)  # Some servers put the opening tag in the prompt.
_CATEGORIES = {name.lower(): name for name in get_args(Category)}
_DETAILS = ("form", "span", "category", "rewrite")
_FILLERS = ("", "-", "n/a", "none", "null")
_PROPERTIES = {
    "reason": {"type": "string"},
    "verdict": {"type": "string", "enum": list(get_args(Label))},
    "form": {"type": "string", "enum": list(get_args(Form))},
    "span": {"type": "string"},
    "category": {"type": "string", "enum": list(get_args(Category))},
    "rewrite": {"type": "string"},
}
# No unions and no references: the subset of JSON Schema that every endpoint's grammar engine takes.
SCHEMA = {"type": "object", "properties": _PROPERTIES, "required": list(_PROPERTIES), "additionalProperties": False}
RESPONSE_FORMAT = {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": SCHEMA}}


def _is_filler(key: str, value: object) -> bool:
    text = str(value).strip().lower()
    if key == "category":
        return text not in _CATEGORIES
    return text not in get_args(Form) if key == "form" else text in _FILLERS


class Verdict(BaseModel):
    """What the model made of one sentence. An empty `span` or `rewrite` means none."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    reason: str = ""
    verdict: Label
    form: Form = "plain"
    span: str = ""
    category: Category | None = None
    rewrite: str = ""

    @model_validator(mode="before")
    @classmethod
    def _only_what_counts(cls, data: Any) -> Any:
        """Null is absent. So is a filler such as "N/A" in a field that only a `biased` verdict needs."""
        if not isinstance(data, dict):
            return data
        is_biased = str(data.get("verdict")).strip().lower() == "biased"
        return {
            key: value
            for key, value in data.items()
            if value is not None and (is_biased or key not in _DETAILS or not _is_filler(key, value))
        }

    @field_validator("verdict", "form", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return re.sub(r"[ -]", "_", value.strip().lower()) if isinstance(value, str) else value

    @field_validator("category", mode="before")
    @classmethod
    def _category(cls, value: Any) -> Any:
        name = value.strip().lower() if isinstance(value, str) else None
        return None if name in ("", "none") else _CATEGORIES.get(name or "", value)

    @field_validator("reason")
    @classmethod
    def _one_line(cls, reason: str) -> str:
        """The reason reaches terminals and Word comments, which control characters would damage."""
        reason = " ".join("".join(c if c.isprintable() else " " for c in reason).split())
        return reason if len(reason) <= _LONGEST_REASON else reason[: _LONGEST_REASON - 1] + "…"

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not self.reason:
            raise ValueError("it gives no reason")
        if self.verdict == "biased" and not (self.span and self.category):
            raise ValueError("it says biased but lacks a span or a category")
        return self


@dataclass(frozen=True, slots=True)
class Reply:
    """One chat completion, whether it came over HTTP or in a batch file."""

    content: str
    finish_reason: str | None = None
    refused: bool = False
    input_tokens: int = 0
    output_tokens: int = 0


def read_verdict(reply: Reply, sentence: str) -> Verdict:
    """The verdict in a reply about `sentence`, or a Fault."""
    if reply.refused or reply.finish_reason == "content_filter":
        raise Fault("the model refused to answer", "answer")
    if reply.finish_reason == "length":
        raise Fault("the answer was cut off at the token limit (BIAS_AGENT_LLM_MAX_TOKENS)", "answer")
    if not reply.content.strip():
        raise bad_answer("the answer was empty")
    try:
        verdict = Verdict.model_validate(_the_object(reply.content))
    except ValidationError as error:
        raise bad_answer(f"the answer was not a valid verdict ({describe(error)})") from None
    check_span(verdict, sentence)
    return verdict


def check_span(verdict: Verdict, sentence: str) -> None:
    """A verdict that quotes what the sentence does not say is about some other text."""
    if verdict.span and locate(verdict.span, sentence) is None:
        raise bad_answer("the answer quoted a span that is not in the sentence")


def locate(span: str, sentence: str) -> tuple[int, int] | None:
    """Where the span's words stand in the sentence, whatever its line breaks, markup, capitals and accents."""
    wanted = normal_words(mask(span))
    words = list(WORD.finditer(mask(sentence)))
    forms = [normalise(word[0]) for word in words]
    if not wanted:
        return None
    for first in range(len(forms) - len(wanted) + 1):
        if forms[first : first + len(wanted)] == wanted:
            return words[first].start(), words[first + len(wanted) - 1].end()
    return None


def _the_object(content: str) -> Any:
    """The one JSON object in a reply, which may be fenced or follow a preamble. Two would be ambiguous."""
    for text in (_THINKING.sub("", content), content):  # The tag may only be quoted, inside the object.
        with suppress(ValueError, RecursionError):
            return json.loads(text[text.index("{") : text.rindex("}") + 1], strict=False)
        if not content.lstrip().startswith(("{", "`")):
            break  # A draft among the thoughts is no answer.
    raise bad_answer("the answer was invalid JSON")
