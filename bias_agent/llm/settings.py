"""Which model to ask, where, and within what limits. All of it comes from the environment."""

import ipaddress
import os
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from bias_agent.errors import ConfigError
from bias_agent.settings import describe

DEFAULT_BASE_URL = "https://api.openai.com/v1"
_SHORTEST_SECRET = 8  # Local servers take placeholders such as "x", which occur in any text.


class LLMSettings(BaseModel):
    """Each field's alias is its environment variable."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    model: str = Field(alias="BIAS_AGENT_MODEL")
    base_url: str = Field(default=DEFAULT_BASE_URL, alias="OPENAI_BASE_URL", repr=False)
    api_key: SecretStr | None = Field(default=None, alias="OPENAI_API_KEY")
    timeout: float = Field(default=30, gt=0, le=86400, alias="BIAS_AGENT_LLM_TIMEOUT")
    concurrency: int = Field(default=4, ge=1, le=256, alias="BIAS_AGENT_LLM_CONCURRENCY")
    attempts: int = Field(default=5, ge=1, le=20, alias="BIAS_AGENT_LLM_ATTEMPTS")
    max_requests: int | None = Field(default=None, ge=0, alias="BIAS_AGENT_LLM_MAX_REQUESTS")
    max_tokens: int = Field(default=2000, ge=1, alias="BIAS_AGENT_LLM_MAX_TOKENS")
    temperature: float = Field(default=0.0, ge=0, le=2, alias="BIAS_AGENT_LLM_TEMPERATURE")
    cooldown: float = Field(default=30, gt=0, le=86400, alias="BIAS_AGENT_LLM_COOLDOWN")

    @classmethod
    def from_environment(cls) -> "LLMSettings":
        """An empty variable counts as unset."""
        names = [field.alias or "" for field in cls.model_fields.values()]
        values = {name: value for name in names if (value := os.environ.get(name, "").strip())}
        if "BIAS_AGENT_MODEL" not in values:
            raise ConfigError("no LLM is configured: set BIAS_AGENT_MODEL, and OPENAI_API_KEY or OPENAI_BASE_URL")
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise ConfigError(describe(error)) from None

    @field_validator("base_url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        # The value is never echoed: an address may hold a password.
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or not url.isprintable() or " " in url:
            raise ValueError("must be an address such as http://127.0.0.1:8080/v1")
        return url

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr) -> SecretStr:
        if not (key.get_secret_value().isascii() and key.get_secret_value().isprintable()):
            raise ValueError("holds a character that no key has; copy it again")
        return key

    @property
    def host(self) -> str:
        """The endpoint's host and port, safe to show."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    @property
    def leaves_machine(self) -> bool:
        """False only for a loopback address."""
        name = urlsplit(self.base_url).hostname or ""
        try:
            return not ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name != "localhost"

    @property
    def lacks_key(self) -> bool:
        """OpenAI's own API would refuse the request, so the text should not travel at all."""
        return self.api_key is None and self.base_url == DEFAULT_BASE_URL

    def redact(self, text: str) -> str:
        """Remove the key from whatever the endpoint sent back."""
        for secret in (self.api_key.get_secret_value() if self.api_key else "", urlsplit(self.base_url).password or ""):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[key]")
        return text
