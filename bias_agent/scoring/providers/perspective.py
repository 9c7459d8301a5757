"""Toxicity from Google's Perspective API."""

import os
import threading
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from bias_agent.errors import ConfigError, InputTypeError
from bias_agent.scoring.providers.base import BiasProvider, ProviderUnavailable, split_to_fit
from bias_agent.types import UNDETERMINED

if TYPE_CHECKING:
    import httpx
    from tenacity import RetryCallState

ENDPOINT = "https://commentanalyzer.googleapis.com/v1alpha1/comments:analyze"
MAX_BYTES = 20_000
_LANGUAGES = frozenset(
    {"ar", "cs", "de", "en", "es", "fr", "hi", "id", "it", "ja", "ko", "nl", "pl", "pt", "ru", "sv", "zh"}
)
_LONGEST_WAIT = 30.0


class _Busy(ProviderUnavailable):
    """A failure that may pass."""

    def __init__(self, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class PerspectiveProvider(BiasProvider):
    """Sends text to Google, asking it not to be stored. The key travels in a header, so no logged URL holds it.

    `client` is a Google API discovery client to use in place of a key.
    """

    name = "perspective"

    def __init__(
        self,
        api_key: str | None = None,
        *,
        endpoint: str | None = None,
        requests_per_second: float = 1.0,
        timeout: float = 10.0,
        retries: int = 3,
        client: Any = None,
    ) -> None:
        if not (requests_per_second > 0 and timeout > 0 and retries >= 0):
            raise ConfigError("requests_per_second and timeout must be above 0, and retries at least 0")
        if client is not None and not hasattr(client, "comments"):
            raise InputTypeError("perspective_client must be a PerspectiveProvider or a Google API discovery client")
        self._key = (api_key or os.environ.get("PERSPECTIVE_API_KEY", "")).strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise ConfigError("the Perspective API key holds characters that no key has; copy it again")
        self._endpoint = _checked_url(endpoint or os.environ.get("PERSPECTIVE_API_URL") or ENDPOINT)
        self._client = client
        self._interval = 1 / requests_per_second
        self._timeout = timeout
        self._retries = retries
        self._turn = threading.Lock()
        self._next_request = 0.0

    def supports(self, language: str) -> bool:
        return language in _LANGUAGES or language == UNDETERMINED  # The service identifies the rest, or refuses.

    def detect(self, text: str) -> dict[str, float]:
        return self.detect_batch([text])[0]

    def detect_batch(self, texts: Sequence[str], language: str | None = None) -> list[dict[str, float]]:
        """A text over the size limit is sent in parts, and scores what its worst part scores."""
        if not self._key and self._client is None:
            raise ConfigError("the provider 'perspective' needs PERSPECTIVE_API_KEY, an api_key or a client")
        return [
            {"toxicity": max((self._score(part, language) for part in split_to_fit(text, MAX_BYTES)), default=0.0)}
            for text in texts
        ]

    def _score(self, text: str, language: str | None) -> float:
        from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

        body: dict[str, Any] = {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}, "doNotStore": True}
        if language in _LANGUAGES:
            body["languages"] = [language]
        retrying = Retrying(
            retry=retry_if_exception_type(_Busy), stop=stop_after_attempt(self._retries + 1), wait=self._pause,
            sleep=time.sleep, reraise=True,
        )  # fmt: skip
        answer = retrying(self._request, body)
        try:
            value = answer["attributeScores"]["TOXICITY"]["summaryScore"]["value"]
        except (KeyError, TypeError):
            value = None
        if not isinstance(value, int | float) or not 0 <= value <= 1:
            raise ProviderUnavailable("its answer holds no toxicity score")
        return float(value)

    def _pause(self, state: "RetryCallState") -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = error.retry_after if isinstance(error, _Busy) else 0.0
        return min(max(asked, self._interval * 2.0 ** (state.attempt_number - 1)), _LONGEST_WAIT)

    def _request(self, body: dict[str, Any]) -> Any:
        import httpx

        with self._turn:
            time.sleep(max(0.0, self._next_request - time.monotonic()))
            self._next_request = time.monotonic() + self._interval
        if self._client is not None:
            return self._client.comments().analyze(body=body).execute()
        try:
            response = httpx.post(
                self._endpoint, json=body, headers={"X-Goog-Api-Key": self._key}, timeout=self._timeout
            )
        except httpx.HTTPError as error:
            raise _Busy(f"it cannot be reached ({type(error).__name__})") from None
        return _read(response)


def _read(response: "httpx.Response") -> Any:
    """The answer's JSON. No word of an error's body is repeated, because it may quote the key or the text."""
    status = response.status_code
    if status == 429 or status >= 500:
        wait = response.headers.get("Retry-After", "")
        raise _Busy(f"it answered HTTP {status}", float(wait) if wait.isdecimal() else 0.0)
    if status in (401, 403) or (status == 400 and "API_KEY_INVALID" in response.text):
        raise ProviderUnavailable(f"it refused the API key (HTTP {status})")
    if status == 400 and "LANGUAGE_NOT_SUPPORTED" in response.text:
        raise ProviderUnavailable("it does not support this text's language")
    if status != 200:
        raise ProviderUnavailable(f"it answered HTTP {status}")
    try:
        return response.json()
    except ValueError:
        raise ProviderUnavailable("its answer is not JSON") from None


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise ConfigError("the Perspective endpoint (PERSPECTIVE_API_URL) must be an http:// or https:// address")
