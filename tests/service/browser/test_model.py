"""The page in `llm` mode, against the stand-in."""

import pytest
from playwright.sync_api import expect

from bias_agent import BiasAgent
from tests.service.browser.steps import download, downloaded_text, expect_heading, expect_tally, paste, press
from tests.service.serving import PLAIN
from tests.support.llm_server import LLMServer, RefusingPort, Response, biased, error, not_biased

SUBTLE = "The back row is for the quiet ones."


@pytest.fixture
def model(monkeypatch):
    with LLMServer() as server:
        server.configure(monkeypatch)
        monkeypatch.setenv("BIAS_AGENT_LLM_ATTEMPTS", "1")
        monkeypatch.setenv("BIAS_AGENT_LLM_COOLDOWN", "3600")
        monkeypatch.setenv("BIAS_AGENT_LLM_ROUTING", "all")
        yield server


@pytest.fixture
def check(tab, connect):
    def check(text):
        tab.goto(str(connect(BiasAgent(mode="llm")).base_url))
        paste(tab, text)

    return check


@pytest.mark.parametrize("fault", ["refuses", "hangs"])
def test_a_dead_model_makes_the_check_incomplete(tab, model, check, monkeypatch, fault):
    model.answer = Response(hang=True)
    monkeypatch.setenv("BIAS_AGENT_LLM_TIMEOUT", "0.3")
    with RefusingPort() as port:
        if fault == "refuses":
            monkeypatch.setenv("OPENAI_BASE_URL", port.url)
        check(SUBTLE)
        expect(tab.locator("#outage")).to_contain_text("Incomplete: the model did not judge 1 sentence.")
    expect_heading(tab, "This check is incomplete")
    expect(tab.locator("#unproven")).to_be_hidden()
    expect(tab.locator("#text .sentence", has_text="not judged")).to_contain_text(SUBTLE)
    report = download(tab, "Audit report").path().read_text("utf-8")
    assert "incomplete" in report and "did not judge 1 sentence" in report


def test_check_again_asks_the_model_during_its_cooldown(tab, model, check):
    model.answer = error(401)
    check(SUBTLE)
    expect(tab.locator("#outage")).to_be_visible()
    model.answer = not_biased()
    press(tab, "Check again")
    expect_heading(tab, "No bias was found")
    expect(tab.locator("#outage")).to_be_hidden()
    expect(tab.locator("#unproven")).to_contain_text("has not been examined")
    assert [request.sentence for request in model.requests] == [SUBTLE, SUBTLE]


def test_a_finding_of_the_model_is_decided_like_any_other(tab, model, check):
    verdict = biased("the quiet ones", reason="It seats pupils by <b>gender</b>.")
    model.answer = lambda request: verdict if request.sentence == SUBTLE else not_biased()
    check(f"{PLAIN} {SUBTLE}")
    expect(tab.locator("#finding")).to_contain_text("Found by the model")
    expect(tab.locator("#finding")).to_contain_text("by <b>gender</b>.")
    press(tab, "Delete")
    expect_tally(tab, 1, 1)
    assert downloaded_text(tab) == PLAIN
