import os

import pytest

SETTINGS = ("BIAS_AGENT_", "OPENAI_", "PERSPECTIVE_", "KALDRA_")
KEPT = ("BIAS_AGENT_TEST_", "BIAS_AGENT_COMPILED")


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch, tmp_path_factory):
    """No test reads the developer's knowledge base or reaches the developer's model."""
    for name in list(os.environ):
        if name.startswith(SETTINGS) and not name.startswith(KEPT):
            monkeypatch.delenv(name)
    monkeypatch.setenv("BIAS_AGENT_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("BIAS_AGENT_ENV_FILE", "")
