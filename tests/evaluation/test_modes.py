"""The comparison with an LLM, against a stand-in server, and the guard against leakage."""

import json

import pytest

from bias_agent import BiasAgent, Config
from bias_agent.errors import ConfigError
from bias_agent.evaluation import evaluate, rescore
from bias_agent.retrieval import Example, KnowledgeBase
from tests.support.doubtful_pack import write_doubtful_pack
from tests.support.llm_server import LLMServer, biased, error, not_biased, unsure

pytestmark = pytest.mark.usefixtures("no_charts")
ROWS = {
    "won": ("The zibble sold apples.", True),
    "lost": ("The zibble sold pears.", False),
    "cleared": ("The zibble sold plums.", False),
    "plain": ("The bus is late.", False),
}


@pytest.fixture
def data(jsonl):
    return jsonl(*({"id": key, "text": text, "language": "en", "biased": bias} for key, (text, bias) in ROWS.items()))


@pytest.fixture
def config(tmp_path):
    return Config(packs=(write_doubtful_pack(tmp_path / "packs"),))


@pytest.fixture
def server(monkeypatch):
    with LLMServer(lambda request: not_biased() if "plums" in request.sentence else biased("zibble")) as running:
        running.configure(monkeypatch)
        yield running


def test_the_llm_is_compared_on_the_same_items_and_its_log_is_scored_again_for_free(data, config, server, tmp_path):
    metrics = evaluate(data, "llm,rules", tmp_path / "out", config=config)
    (comparison,) = metrics.comparisons
    assert (comparison.first, comparison.first_wins, comparison.second_wins) == ("rules", ["lost"], ["won"])
    assert comparison.overall.recall_difference.value == 1
    assert comparison.overall.false_flag_rate_difference.value == pytest.approx(1 / 3)
    assert (metrics.llm.requests, metrics.llm.verdicts, metrics.llm.tokens) == (len(server.requests), 3, 360)
    assert metrics.signature.model == "stand-in" and metrics.signature.prompts.startswith("v2+")
    assert rescore(tmp_path / "out") == metrics
    assert len(server.requests) == 3
    written = "".join(path.read_text("utf-8") for path in (tmp_path / "out").glob("*.*"))
    assert "Only llm is right: 1" in written and server.environment["OPENAI_API_KEY"] not in written


def test_a_mode_that_only_asks_for_review_is_compared_with_reviews_counted(jsonl, server, command, tmp_path):
    server.answer = lambda request: unsure() if "1930" in request.sentence else not_biased()
    rows = [(f"Women won the {what} in {year}.", year == 1930) for what in ("vote", "cup") for year in (1930, 1994)]
    data = jsonl(*({"text": text, "language": "en", "biased": label} for text, label in rows))
    out = command("eval", data, "--modes", "rules,llm", "-o", "out")[1]
    assert "wins 0, loses 0" in out and "with reviews: recall +100.0" in out
    assert "With reviews: recall 100.0" in out
    assert "All, if a review counted as a flag" in (tmp_path / "out" / "report.html").read_text("utf-8")


def test_fallbacks_are_counted(data, config, server):
    server.answer = lambda request: error(400) if "apples" in request.sentence else not_biased()
    metrics = evaluate(data, ["rules", "llm"], config=config)
    assert metrics.llm.fallback_rate.value == pytest.approx(1 / 3)
    assert any("fell back to the rules on 1 of 3 sentences (33.3%)" in note for note in metrics.notes)
    assert metrics.modes["llm"].overall.needs_review == 1


@pytest.mark.parametrize("modes", ["rules,llm", "llm"])
def test_a_run_with_no_verdict_is_not_an_llm_result(data, config, server, tmp_path, modes):
    server.answer = error(401)
    evaluate(data, modes, tmp_path / "out", config=config)
    stored = json.loads((tmp_path / "out/metrics.json").read_text("utf-8"))
    assert (stored["modes"]["llm"], stored["comparisons"], stored["llm"]["fallbacks"]) == (None, [], 3)
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert "There is no LLM result" in page and ">llm<" not in page


def test_llm_mode_without_a_model_fails_before_any_work(data, tmp_path):
    with pytest.raises(ConfigError, match="no LLM is configured"):
        evaluate(data, "rules,llm", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_an_item_its_near_copy_and_its_correction_are_kept_out_of_retrieval(jsonl, config, server, tmp_path):
    text, fixed = "The zibble from the hill sold red apples at the market.", "Someone traded fruit in town on that day."
    other = "A zibble from the hill bought a goat."
    examples = [(text, True), (text.replace("red", "ripe"), True), (fixed, False), (other, True)]
    home = tmp_path / "home"
    KnowledgeBase(home).add([Example(text=t, language="en", biased=b, validated_by="a tester") for t, b in examples])
    assert BiasAgent("retrieval", config=config, home=home).analyze(text, "en").detected_bias

    data = jsonl({"text": text, "language": "en", "biased": True, "reference": fixed})
    metrics = evaluate(data, "retrieval,llm", config=config, home=home)
    assert metrics.modes["retrieval"].overall.recall.value == 0
    shown = {example["text"] for example in server.requests[0].case["examples"]}
    assert shown & {t for t, _ in examples} == {other}
    assert "Validated examples kept out of retrieval, since they resemble an item: 3." in metrics.notes


def test_a_dry_run_counts_requests_and_sends_and_writes_nothing(command, data, config, server, tmp_path):
    (tmp_path / "bias-agent.toml").write_text('packs = ["packs"]')
    code, out, _ = command("eval", data, "--modes", "rules,llm", "--dry-run")
    assert code == 0 and "3 requests would be sent" in out
    assert not server.requests and not (tmp_path / "eval-results").exists()
    assert "LLM: 3 requests, 0 cached, 360 tokens" in command("eval", data, "--modes", "rules,llm")[1]
    assert "0 requests would be sent" in command("eval", data, "--mode", "llm", "--dry-run")[1]
    assert command("eval", "--rescore", "eval-results", "--strict")[0] == 1
