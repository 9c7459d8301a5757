from pathlib import Path

import pytest

from bias_agent.errors import ConfigError
from bias_agent.llm.settings import LLMSettings

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("url", "host", "leaves"),
    [
        ("", "api.openai.com", True),
        ("http://localhost:11434/v1", "localhost:11434", False),
        ("http://[::1]:8080/v1", "[::1]:8080", False),
        ("http://127.0.0.1.example.org/v1", "127.0.0.1.example.org", True),
        ("https://me:password@llm.example.org/v1?key=k", "llm.example.org", True),
    ],
)
def test_where_text_would_go(monkeypatch, url, host, leaves):
    monkeypatch.setenv("BIAS_AGENT_MODEL", "m")
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    settings = LLMSettings.from_environment()
    assert (settings.host, settings.leaves_machine, settings.lacks_key) == (host, leaves, not url)
    assert "password" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BIAS_AGENT_MODEL", " "),
        ("BIAS_AGENT_LLM_TIMEOUT", "soon"),
        ("BIAS_AGENT_LLM_TIMEOUT", "nan"),
        ("BIAS_AGENT_LLM_CONCURRENCY", "0"),
        ("BIAS_AGENT_LLM_MAX_REQUESTS", "-1"),
        ("OPENAI_BASE_URL", "localhost:8080/secret"),
        ("OPENAI_BASE_URL", "http://localhost:secret/v1"),
        ("OPENAI_API_KEY", "sk-secret\nkey"),
        ("OPENAI_API_KEY", "“sk-secret”"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it_and_shows_no_secret(monkeypatch, name, value):
    monkeypatch.setenv("BIAS_AGENT_MODEL", "m")
    monkeypatch.setenv(name, value)
    with pytest.raises(ConfigError, match=name) as raised:
        LLMSettings.from_environment()
    assert "secret" not in str(raised.value)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("page", [".env.example", "docs/llm.md"])
def test_every_setting_is_documented(page):
    text = (ROOT / page).read_text("utf-8")
    assert [field.alias for field in LLMSettings.model_fields.values() if field.alias not in text] == []
