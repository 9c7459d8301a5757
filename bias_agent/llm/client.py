"""One request to the endpoint through LangChain, and each way it can fail as a Fault."""

import re
import time
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import openai
from langchain_core.messages import convert_to_messages
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from bias_agent.llm.faults import ALWAYS, Fault
from bias_agent.llm.settings import LLMSettings
from bias_agent.llm.statuses import known_fault, message_of, one_line, other_fault
from bias_agent.llm.verdict import RESPONSE_FORMAT, Reply

_CONNECT_TIMEOUT = 5.0
# What an endpoint may reject, and the words by which its error says so. The first that applies is given up.
_OPTIONAL = {
    "temperature": re.compile("temperature"),
    "max_tokens": re.compile("max_tokens"),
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
        address = urlsplit(settings.base_url)
        query, key = dict(parse_qsl(address.query)), settings.api_key or SecretStr("none")
        is_azure = "api-version" in query
        # Ollama reads only the older name for the cap on tokens. OpenAI refuses a request that has both.
        self._rejected = {"max_tokens"} if is_azure or address.hostname == "api.openai.com" else set()
        self._chat = _UntracedChat(
            model=settings.model,
            base_url=address._replace(query="").geturl(),
            default_query=query,
            default_headers={"api-key": key.get_secret_value()} if is_azure else None,
            api_key=key,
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
            body = error.body or error.message
            raise self._status_fault(error.status_code, body, error.response.headers, rejected) from None
        except (openai.OpenAIError, ValueError, TypeError, LookupError, AttributeError) as error:
            # The libraries raise any of these for a 200 whose body is empty, HTML or some other JSON.
            match error.args:
                case [{"code": int(status)} as body]:  # OpenRouter sends errors inside a 200.
                    raise self._status_fault(status, body, {}, rejected) from None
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
        return Fault(f"the connection failed ({one_line(self._settings.redact(detail))})", "endpoint", ALWAYS)

    def _options(self, rejected: frozenset[str]) -> dict[str, Any]:
        """Sent as they are. The client's own structured output costs CPU, and raises where we want the reply."""
        limits = [name for name in ("max_completion_tokens", "max_tokens") if name not in rejected] or ["max_tokens"]
        options: dict[str, Any] = dict.fromkeys(limits, self._settings.max_tokens)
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

    def _status_fault(self, status: int, body: object, headers: Mapping[str, str], rejected: frozenset[str]) -> Fault:
        if fault := known_fault(status, body, headers):
            return fault
        for option, words in _OPTIONAL.items():
            if option not in rejected and words.search(str(body)):
                self._rejected.add(option)
                return Fault(f"the endpoint does not support {option} (HTTP {status})", "request", ALWAYS, at_once=True)
        return other_fault(status, self._settings.redact(message_of(body)), headers)


def _tokens(usage: object) -> tuple[int, int]:
    counts = usage if isinstance(usage, dict) else {}
    return int(counts.get("prompt_tokens") or 0), int(counts.get("completion_tokens") or 0)
