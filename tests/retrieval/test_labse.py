"""The whole path with LaBSE itself. None of these sentences is among those that the classifier learnt from."""

import logging
import os
from functools import cache

import pytest

from bias_agent import BiasAgent
from bias_agent.retrieval import Retriever, model
from bias_agent.retrieval.embedding import LABSE
from bias_agent.retrieval.vectors import shipped_vectors

pytestmark = pytest.mark.skipif(
    os.environ.get("BIAS_AGENT_TEST_MODELS") != "1", reason="downloads 1.8 GB: BIAS_AGENT_TEST_MODELS=1"
)
load_once = cache(model._open)


@pytest.fixture(autouse=True)
def labse(monkeypatch, home, default_embedding):
    monkeypatch.setenv("BIAS_AGENT_EMBEDDING", "labse")
    monkeypatch.setattr(model, "_open", load_once)


def raised(text, language):
    """By meaning alone, without the rules."""
    agent = BiasAgent()
    result = agent.complete([agent.engine.split(text, language)])[0]
    assert result.warnings == []
    return result.explanations


def test_the_shipped_vectors_are_the_model_s():
    text = "Men are brave."
    assert load_once(LABSE).encode([text], normalize_embeddings=True)[0] @ shipped_vectors([text])[text] > 0.999


@pytest.mark.parametrize(
    ("text", "language", "biased"),
    [
        ("A sensible wife leaves the big decisions to her husband and sees to the home.", "en", True),
        ("Basadi ga ba itse go tsaya ditshwetso.", "tn", True),
        ("Amadoda ahlale enolaka.", "zu", True),
        ("Women hold a third of the seats in the assembly, according to the latest report.", "en", False),
        ("Puso e thusa basadi ka madi a go simolola dikgwebo.", "tn", False),
    ],
)
def test_stereotypes_are_raised_and_facts_are_not(text, language, biased):
    assert bool(raised(text, language)) == biased


def test_an_english_example_is_found_from_setswana_and_changes_the_verdict(teach):
    setswana = "Basetsana ba tshwanetse go phepafatsa phaposi ya borutelo morago ga sekolo."
    example = teach("Girls must clean the classroom after school.", biased=True)
    assert Retriever().search([setswana], "tn")[0][0].id == example.id
    assert raised(setswana, "tn")[0].examples[0].id == example.id
    teach(example.text, biased=False)
    assert raised(setswana, "tn") == []


def test_a_download_is_announced_before_it_starts(monkeypatch, caplog):
    said = []

    def hub(name, local_files_only=False):
        if local_files_only:
            raise OSError("not here")
        said.extend(caplog.messages)

    monkeypatch.setattr("sentence_transformers.SentenceTransformer", hub)
    with caplog.at_level(logging.WARNING, "bias_agent"):
        load_once.__wrapped__(LABSE)
    assert ["LaBSE (1.8 GB)" in message for message in said] == [True]
