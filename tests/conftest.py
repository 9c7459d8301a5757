import pytest


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch, tmp_path_factory):
    """No test reads the developer's knowledge base or reaches the developer's model."""
    monkeypatch.setenv("BIAS_AGENT_HOME", str(tmp_path_factory.mktemp("home")))
    for name in ("BIAS_AGENT_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL", "PERSPECTIVE_API_KEY", "KALDRA_BIAS_PROVIDER"):
        monkeypatch.delenv(name, raising=False)
