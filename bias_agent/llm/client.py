"""One request to the endpoint through LangChain, and each way it can fail as a Fault."""

import math
import re
import time
from collections.abc import Iterator, Mapping
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from langchain_core.messages import convert_to_messages
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from bias_agent.llm.faults import ALWAYS, Fault
from bias_agent.llm.settings import LLMSettings
from bias_agent.llm.verdict import RESPONSE_FORMAT, Reply

_CONNECT_TIMEOUT = 5.0
_LONGEST_DETAIL = 160
_OVERFLOW = re.compile(
    r"context[ _](?:length|size|window)|prompt is too long|too many tokens|input tokens exceed", re.I
)
# What an endpoint may reject, and the words by which its error says so. The first that applies is given up.
_OPTIONAL = {
    "temperature": re.compile("temperature"),
    "max_completion_tokens": re.compile("max_completion_tokens"),
    "json_schema": re.compile("response.?format|json.?schema|structured.output|grammar", re.I),
    "json_object": re.compile("response.?format|json.?object|json.mode", re.I),
}


class _UntracedChat(ChatOpenAI):
    def complete(self, messages: list[dict[str, str]], options: dict[str, Any]) -> ChatResult:
        """Skip `invoke` and its callbacks: an inherited LANGCHAIN_TRACING_V2 would send the text to LangSmith."""
        return self._generate(convert_to_messages(messages), extra_body=options)


class Client:
    """Safe to share between threads. It never retries: the adjudicator does."""

    def __init__(self, settings: LLMSettings) -> None:
        self._settings = settings
        self._rejected: set[str] = set()
        self._chat = _UntracedChat(
            model=settings.model,
            base_url=settings.base_url,
            api_key=settings.api_key or SecretStr("none"),
            timeout=openai.Timeout(settings.timeout, connect=min(settings.timeout, _CONNECT_TIMEOUT)),
            max_retries=0,
            use_responses_api=False,
            openai_proxy=None,
            # Neither a proxy variable nor a redirect may carry text from a local model to another machine.
            http_client=openai.DefaultHttpxClient(
                trust_env=settings.leaves_machine,
                follow_redirects=False,
                event_hooks={"response": [self._limit_reading]},
            ),
        )

    def send(self, messages: list[dict[str, str]]) -> Reply:
        rejected = frozenset(self._rejected)
        try:
            return self._reply(self._chat.complete(messages, self._options(rejected)))
        except (openai.APIConnectionError, TimeoutError) as error:
            raise self._connection_fault(error) from None
        except openai.APIStatusError as error:
            raise self._status_fault(error, rejected) from None
        except (openai.OpenAIError, ValueError, TypeError, LookupError, AttributeError):
            # The libraries raise any of these for a 200 whose body is empty, HTML or some other JSON.
            raise Fault("the response was empty or not a chat completion; check OPENAI_BASE_URL", "server", 1) from None

    def _limit_reading(self, response: Any) -> None:
        """The library's timeout restarts with each byte, and an overloaded service sends blank lines for minutes."""
        deadline, read = time.monotonic() + self._settings.timeout, response.iter_bytes

        def read_until_deadline(*arguments: Any, **options: Any) -> Iterator[bytes]:
            for chunk in read(*arguments, **options):
                if time.monotonic() > deadline:
                    raise TimeoutError
                yield chunk

        response.iter_bytes = read_until_deadline

    def _connection_fault(self, error: BaseException) -> Fault:
        chain = [error]
        while deeper := chain[-1].__cause__ or chain[-1].__context__:
            chain.append(deeper)
        if any(type(link).__name__ == "ConnectTimeout" for link in chain):
            return Fault("the connection timed out", "endpoint", retries=1, timed_out=True)
        if any(isinstance(link, openai.APITimeoutError | TimeoutError) for link in chain):
            cause = f"timed out after {self._settings.timeout:g} s (BIAS_AGENT_LLM_TIMEOUT)"
            return Fault(cause, "endpoint", retries=1, timed_out=True)
        detail = getattr(chain[-1], "strerror", None) or str(chain[-1]) or type(chain[-1]).__name__
        return Fault(f"the connection failed ({self._detail(detail)})", "endpoint", ALWAYS)

    def _options(self, rejected: frozenset[str]) -> dict[str, Any]:
        """Sent as they are. The client's own structured output costs CPU, and raises where we want the reply."""
        limit = "max_tokens" if "max_completion_tokens" in rejected else "max_completion_tokens"
        options: dict[str, Any] = {limit: self._settings.max_tokens}
        if "temperature" not in rejected:
            options["temperature"] = self._settings.temperature
        if "json_schema" not in rejected:
            options["response_format"] = RESPONSE_FORMAT
        elif "json_object" not in rejected:
            options["response_format"] = {"type": "json_object"}
        return options

    def _reply(self, result: ChatResult) -> Reply:
        generation = result.generations[0]
        return Reply(
            self._settings.redact(generation.text),
            (generation.generation_info or {}).get("finish_reason"),
            bool(generation.message.additional_kwargs.get("refusal")),
            *_tokens((result.llm_output or {}).get("token_usage")),
        )

    def _status_fault(self, error: openai.APIStatusError, rejected: frozenset[str]) -> Fault:
        status, said = error.status_code, str(error.body or error.message)
        if status in (401, 403):  # The body is left out: it often quotes the key.
            return Fault(f"the key was rejected (HTTP {status}); check OPENAI_API_KEY", "endpoint")
        if status == 429:
            if "insufficient_quota" in said:
                return Fault("the account's quota is used up (HTTP 429)", "endpoint")
            return Fault("rate limited (HTTP 429)", "endpoint", ALWAYS, _retry_after(error.response.headers))
        if status == 413 or _OVERFLOW.search(said):
            return Fault("the request overflowed the model's context window", "request")
        if "content_filter" in said:
            return Fault("the endpoint's content filter refused the sentence", "request")
        for option, words in _OPTIONAL.items():
            if option not in rejected and words.search(said):
                self._rejected.add(option)
                return Fault(f"the endpoint does not support {option} (HTTP {status})", "request", ALWAYS, at_once=True)
        if status >= 500 or status in (408, 409):
            return Fault(f"server error (HTTP {status})", "server", ALWAYS, _retry_after(error.response.headers))
        if status == 404 or status < 400:
            return Fault(
                f"no such model or address (HTTP {status}); check BIAS_AGENT_MODEL and OPENAI_BASE_URL", "endpoint"
            )
        message = error.body.get("message", said) if isinstance(error.body, dict) else said
        return Fault(f"the request was rejected (HTTP {status}: {self._detail(message)})", "server")

    def _detail(self, detail: object) -> str:
        text = "".join(c if c.isprintable() else " " for c in self._settings.redact(str(detail)))
        return " ".join(text.split())[:_LONGEST_DETAIL]


def _tokens(usage: object) -> tuple[int, int]:
    counts = usage if isinstance(usage, dict) else {}
    return int(counts.get("prompt_tokens") or 0), int(counts.get("completion_tokens") or 0)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """Retry-After in seconds. It may be given as a number or as a date."""
    value = headers.get("retry-after", "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(seconds, 0.0) if math.isfinite(seconds) else None
