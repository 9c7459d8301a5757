import threading
from contextlib import ExitStack

import httpx
import pytest

from bias_agent import BiasAgent, Config
from bias_agent.engine import Engine
from bias_agent.service.app import create_app
from tests.service.serving import running


@pytest.fixture(scope="session")
def engine():
    return Engine(Config())


@pytest.fixture
def agent(engine):
    """With this test's own home, and packs that are loaded once for all."""
    agent = BiasAgent(mode="rules")
    agent.engine = engine
    return agent


@pytest.fixture
def connect():
    """Start a server for an agent, and give a client of it."""
    with ExitStack() as stack:

        def connect(agent, **options):
            url = stack.enter_context(running(create_app(agent, **options)))
            limits = httpx.Limits(max_connections=200)
            return stack.enter_context(httpx.Client(base_url=url, timeout=120, trust_env=False, limits=limits))

        yield connect


@pytest.fixture
def client(connect, agent):
    return connect(agent)


class Gate:
    """A stage that holds every text with the word HOLD until it is opened."""

    def __init__(self):
        self.open, self.reached = threading.Event(), threading.Event()

    def run(self, drafts):
        if any("HOLD" in draft.text for draft in drafts):
            self.reached.set()
            self.open.wait(120)


@pytest.fixture
def gate(agent):
    agent.stages.append(gate := Gate())
    yield gate
    gate.open.set()
