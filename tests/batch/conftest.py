import pytest

from bias_agent import BiasAgent


@pytest.fixture(scope="session")
def agent(tmp_path_factory):
    return BiasAgent("rules", home=tmp_path_factory.mktemp("home"))
