import pytest

from bias_agent import BiasAgent


@pytest.fixture(scope="session")
def agent():
    return BiasAgent(mode="rules")
