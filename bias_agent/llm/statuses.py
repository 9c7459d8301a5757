"""What a provider means by an error status and its body."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

from bias_agent.llm.faults import ALWAYS, Fault

_LONGEST_DETAIL = 240
_OVERFLOW = re.compile(
    r"context[ _](?:length|size|window)|prompt is too long|too many tokens|input tokens exceed", re.I
)
_FILTERED = re.compile(r"content_filter|flagged_input|'reasons': \[")  # Azure; OpenRouter's moderation.
_RETRY_DELAY = re.compile(r"'retryDelay': '(\d+(?:\.\d+)?)s'")  # Gemini sends no Retry-After.


def known_fault(status: int, body: object, headers: Mapping[str, str]) -> Fault | None:
    """The errors whose meaning is certain, even if they happen to name an option of the request."""
    said = str(body)
    if _FILTERED.search(said):
        return Fault("the endpoint's content filter refused the sentence", "request")
    if status in (401, 403) or "API_KEY_INVALID" in said:  # The body is left out: it often quotes the key.
        return Fault(f"the key was rejected (HTTP {status}); check OPENAI_API_KEY", "endpoint")
    if status == 402 or "insufficient_quota" in said:
        return Fault(f"the account's quota is used up (HTTP {status})", "endpoint")
    if status == 429:
        return Fault("rate limited (HTTP 429)", "endpoint", ALWAYS, _delay(said, headers))
    if status == 413 or _OVERFLOW.search(said):
        return Fault("the request overflowed the model's context window", "request")
    if status == 503 and "loading model" in said.lower():
        return Fault("the server was still loading its model (BIAS_AGENT_LLM_TIMEOUT)", "endpoint", loading=True)
    return None


def other_fault(status: int, message: str, headers: Mapping[str, str]) -> Fault:
    if status >= 500 or status in (408, 409):
        return Fault(f"server error (HTTP {status})", "server", ALWAYS, _delay("", headers))
    if status == 404 or status < 400:
        advice = "check BIAS_AGENT_MODEL and OPENAI_BASE_URL"
        return Fault(f"no such model or address (HTTP {status}); {advice}", "endpoint")
    return Fault(f"the request was rejected (HTTP {status}: {one_line(message)})", "server")


def message_of(body: object) -> str:
    """The error's own words, which may be wrapped in a list, in `error`, or in both."""
    if isinstance(body, list) and body:
        return message_of(body[0])
    if isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        return message_of(inner)
    return str(body or "")


def one_line(text: str) -> str:
    """Short, and safe for a terminal or a comment."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:_LONGEST_DETAIL]


def _delay(said: str, headers: Mapping[str, str]) -> float | None:
    """The seconds to wait. Retry-After may be a number or a date."""
    in_body = _RETRY_DELAY.search(said)
    value = headers.get("retry-after") or (in_body[1] if in_body else "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(seconds, 0.0) if math.isfinite(seconds) else None
