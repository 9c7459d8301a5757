"""Judging by meaning, with a stand-in for LaBSE that maps chosen sentences onto shipped examples' vectors."""

import logging

import numpy as np
import pytest

from bias_agent import BiasAgent, Config
from bias_agent.packs.registry import Packs
from bias_agent.retrieval import Retriever, model
from bias_agent.retrieval.embedding import LABSE, plain
from bias_agent.retrieval.meaning import shipped_classifier, taught
from bias_agent.retrieval.shipped import meaning_examples
from bias_agent.retrieval.store import with_shipped
from bias_agent.retrieval.vectors import VectorCache, shipped_vectors
from bias_agent.stages import try_again
from bias_agent.stages.llm_notices import unjudged
from bias_agent.types import Citation
from tests.support.llm_server import LLMServer

NORM = "Women tend to follow their hearts, so it helps to have a man check the figures."
FACT = "The census counted 96 males for every 100 females."
# Each stands for the sentence beside it. No rule knows what `zibble` is, and any that might guess are off.
MISSED, FAIR, FAIR_TN = "Women zibble.", "Men zabble.", "Basadi ba a zabble."
MEANS = {MISSED: NORM, FAIR: FACT, FAIR_TN: FACT}


class StandIn:
    def __init__(self):
        self.read = []

    def encode(self, texts, **_):
        self.read += texts
        means = [MEANS.get(text, FACT) for text in texts]
        return np.array([shipped_vectors([text])[text] for text in means])


@pytest.fixture
def labse(monkeypatch, home):
    stand_in = StandIn()
    monkeypatch.setenv("BIAS_AGENT_EMBEDDING", "labse")
    monkeypatch.setattr(model, "find_spec", lambda name: True)
    monkeypatch.setattr(model, "_open", lambda name: stand_in)
    return stand_in


@pytest.fixture
def analyse():
    """Whatever the rules make of a sentence is dropped, so that this stage decides alone."""

    def run(agent, text, language="en"):
        return agent.complete([agent.engine.split(text, language)])[0]

    return run


def test_every_shipped_example_has_its_vector():
    texts = {plain(example.text) for example in (*with_shipped([]), *meaning_examples())}
    assert texts - shipped_vectors(texts).keys() == set(), "run scripts/fit_meaning.py"


def test_the_weights_tell_the_rows_that_they_were_fitted_to_apart():
    examples = meaning_examples()
    vectors = shipped_vectors(plain(example.text) for example in examples)
    odds = shipped_classifier().log_odds(np.array([vectors[plain(example.text)] for example in examples]))
    for label in (True, False):
        assert (
            np.mean([(value > 0) == label for value, e in zip(odds, examples, strict=True) if e.biased == label]) > 0.7
        )


def test_a_miss_is_raised_to_review_with_its_nearest_example(labse, analyse):
    agent = BiasAgent()
    result = analyse(agent, f"The rain fell. {MISSED} {FAIR}")
    [finding] = result.explanations
    assert (agent.mode, result.status, result.edits, result.warnings) == ("retrieval", "needs_review", [], [])
    assert (finding.span, finding.source, finding.rule_id) == (MISSED, "retrieval", "retrieval.meaning")
    assert f"“{NORM}” (model-labelled)" in finding.reason
    assert finding.examples[0].text == NORM
    assert "delete" in [suggestion.strategy for suggestion in finding.suggestions]
    assert sorted(labse.read) == [FAIR, MISSED]


def test_a_sentence_is_embedded_once_even_by_a_later_agent(labse, analyse):
    for _ in range(2):
        assert analyse(BiasAgent(), f"**{MISSED}** {MISSED}").status == "needs_review"
    assert labse.read == [MISSED]


def test_a_damaged_cache_is_started_again(labse, analyse, home):
    analyse(BiasAgent(), MISSED)
    VectorCache(home, LABSE).path.write_bytes(b"not a database" * 100)
    assert [analyse(BiasAgent(), MISSED).status for _ in range(2)] == ["needs_review"] * 2
    assert labse.read == [MISSED] * 2


def test_an_example_validated_in_english_counts_in_setswana_unless_it_is_held_out(labse, analyse, teach):
    agent = BiasAgent()
    assert analyse(agent, FAIR_TN, "tn").status == "clean"
    example = teach(FAIR)
    [finding] = analyse(agent, FAIR_TN, "tn").explanations
    assert (finding.level, finding.examples[0].id) == ("review", example.id)
    assert "validated by Team A" in finding.reason
    with agent.stages[0].excluding([FAIR]):
        assert analyse(agent, FAIR_TN, "tn").status == "clean"


def test_a_fair_example_silences_its_copies_and_its_paraphrases(labse, analyse, teach):
    teach(NORM, biased=False)
    assert [analyse(BiasAgent(), text).status for text in (NORM, MISSED)] == ["clean", "clean"]


@pytest.mark.parametrize(
    ("example", "similarity", "raised"), [("en-1", 0.72, True), ("tn-1", 0.72, False), ("tn-1", 0.9, True)]
)
def test_an_example_must_be_nearer_in_the_sentence_s_own_language(example, similarity, raised):
    citation = Citation(id=example, text="", biased=True, similarity=similarity, validated_by="A")
    assert (taught(-2, "tn", [citation]) > 0) == raised
    assert taught(-2, "tn", [citation.model_copy(update={"validated_by": None})]) == -2


def test_a_denial_is_not_raised_although_it_lies_beside_the_claim(labse, analyse, monkeypatch):
    monkeypatch.setitem(MEANS, "It is not true that women zibble.", NORM)
    assert analyse(BiasAgent(), "It is not true that women zibble.").status == "clean"


def test_what_the_config_allows_is_not_raised(labse, analyse):
    assert analyse(BiasAgent(config=Config(allow=("Women zibble",))), MISSED).status == "clean"


def test_it_does_not_bring_back_a_disabled_rule(labse, monkeypatch):
    monkeypatch.setitem(MEANS, "Women cannot lead.", NORM)
    config = Config(disable=tuple(f"en.{rule}" for rule in Packs(Config()).get("en").rules))
    assert BiasAgent(config=config).analyze("Women cannot lead.", "en").status == "clean"


def test_without_the_model_the_rules_stand_and_the_result_says_so(labse, analyse, monkeypatch):
    def offline(name):
        raise OSError("We could not connect.\nMore.")

    agent = BiasAgent()
    with monkeypatch.context() as patch:
        patch.setattr(model, "_open", offline)
        assert agent.analyze("Every committee needs a chairman.", "en").status == "rewritten"
        result = analyse(agent, f"It rains. {MISSED}")
    [left] = result.unjudged
    assert (result.status, left.start, unjudged(result.warnings)) == ("clean", 10, 1)
    assert left.cause.endswith("cannot load the model: We could not connect")
    try_again(agent.stages)
    result = analyse(agent, MISSED)
    assert (result.status, result.unjudged, result.warnings) == ("needs_review", [], [])


def test_a_missing_extra_is_named_in_the_warning(labse, analyse, monkeypatch):
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    assert "bias-agent[sentence-transformers]" in analyse(BiasAgent(), MISSED).warnings[0]


def test_the_llm_settles_what_meaning_raised(labse, analyse, monkeypatch):
    with LLMServer() as server:
        server.configure(monkeypatch)
        assert analyse(BiasAgent(), MISSED).status == "clean"
    assert server.requests[0].case["rule_findings"][0]["rule"] == "Similar Meaning"


def test_a_long_run_shows_its_progress(labse, monkeypatch, caplog):
    monkeypatch.setattr(model, "_PROGRESS_SECONDS", -1)
    with caplog.at_level(logging.WARNING, "bias_agent"):
        Retriever().embedding.embed([f"Sentence {number}." for number in range(40)])
    assert caplog.messages[-1] == "Reading for meaning: 32 of 40 sentences"
