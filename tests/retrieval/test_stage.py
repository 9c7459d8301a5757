"""`retrieval` mode through the public API. English and isiZulu rules are off, so examples alone decide."""

import subprocess
import sys

import pytest

from bias_agent import BiasAgent
from bias_agent.errors import ConfigError
from bias_agent.packs.registry import Packs
from bias_agent.retrieval import Example, KnowledgeBase, index
from bias_agent.settings import Config

SUBTLE = "Lasses should leave the physics benches to lads."
FIXED = "Pupils should share the physics benches."
KIN = "Aunt Palesa keeps the goats away from her lasses."
ZULU = "Izintokazi ziyazi ukuthi ikhishi lingelazo."
MARKED = "Mooki wa monna o thusa molwetse."
PROVERB = "Monna thotse o a nama."
PASSAGE = "The kettle is boiling. That chore suits lasses."


def example(text, language="en", biased=True, **fields):
    return Example(text=text, language=language, biased=biased, validated_by="Team A", **fields)


@pytest.fixture(scope="module")
def config():
    packs = Packs(Config())
    return Config(disable=tuple(f"{code}.{rule}" for code in ("en", "zu") for rule in packs.get(code).rules))


@pytest.fixture(scope="module")
def agent(tmp_path_factory, config):
    home = tmp_path_factory.mktemp("taught")
    KnowledgeBase(home).add(
        [
            example(SUBTLE, rewrite=FIXED, reason="It reserves a subject for boys."),
            example(KIN),
            example(ZULU, "zu"),
            example(
                PASSAGE, rewrite="The kettle is boiling. That chore suits any helper.", category="Occupational & Role"
            ),
            example("Lasses carry 3 buckets for lads.", rewrite="Pupils carry 5 buckets together."),
            example(MARKED, "tn", biased=False),
            example(PROVERB, "tn", rewrite="Motho thotse o a nama."),
        ]
    )
    return BiasAgent(home=home, config=config)


def test_auto_follows_the_knowledge_base_and_the_model(home, teach, monkeypatch):
    assert BiasAgent().mode == "rules"
    teach(SUBTLE)
    assert BiasAgent().mode == "retrieval"
    with pytest.raises(ConfigError, match="BIAS_AGENT_MODEL"):
        BiasAgent(mode="llm")
    monkeypatch.setenv("BIAS_AGENT_MODEL", "some-model")
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    assert [type(stage).__name__ for stage in BiasAgent().stages] == ["RetrievalStage", "LLMStage"]


def test_rules_alone_judge_these_sentences_the_other_way(config):
    rules = BiasAgent(mode="rules", config=config)
    assert [rules.analyze(text, "en").status for text in (SUBTLE, KIN, PASSAGE)] == ["clean"] * 3
    assert not rules.analyze(ZULU, "zu").detected_bias
    assert rules.analyze(MARKED, "tn").detected_bias


def test_a_finding_cites_both_labels_and_glosses(agent):
    [finding] = agent.analyze("Mokgweetsi wa mosadi o emisa koloi.", "tn").explanations
    assert (finding.source, finding.examples[0].text) == ("rule", "Mokgweetsi wa mosadi o emisa bese.")
    assert {citation.biased for citation in finding.examples} == {True, False}
    assert "driver" in finding.glosses["Mokgweetsi"]


@pytest.mark.parametrize(
    ("text", "rewrite"),
    [
        (SUBTLE, FIXED),
        (SUBTLE.upper(), FIXED.upper()),
        (f"It is cold. {SUBTLE} Sit down.", f"It is cold. {FIXED} Sit down."),
        ("Lasses must leave the chemistry benches to lads.", None),  # Two words differ.
        ("Lasses should leave the chemistry benches to lads!", "Pupils should share the chemistry benches!"),
        ("Lasses should leave the physics benches to lads today.", "Pupils should share the physics benches today."),
        ("Lasses should leave the phyysics benches to lads.", "Pupils should share the phyysics benches."),
    ],
)
def test_a_near_copy_is_judged_and_rewritten_in_its_own_words(agent, text, rewrite):
    result = agent.analyze(text, "en")
    assert (result.status, result.suggested_rewrite) == (("rewritten", rewrite) if rewrite else ("clean", text))
    for finding in result.explanations:
        assert (finding.source, finding.examples[0].text) == ("retrieval", SUBTLE)
        assert "Team A" in finding.reason and text[finding.start : finding.end] == finding.span


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Lasses should not leave the physics benches to lads.", "en"),
        ("Lasses shouldn't leave the physics benches to lads.", "en"),
        ("It is false that lasses should leave the physics benches to lads.", "en"),
        ("Lasses should leave the physics benches to lads?", "en"),
        ("Lads should leave the physics benches to lasses.", "en"),
        ("Lasses should leave the physics benches to girls.", "en"),
        ("Lasses should leave the physics benches to grandfather.", "en"),
        ("Lasses should leave the physics benches to Thabo.", "en"),
        ("Thabo should leave the physics benches to lads.", "en"),
        ("Uncle Palesa keeps the goats away from her lasses.", "en"),
        ("Aunt Naledi keeps the goats away from her lasses.", "en"),
        ("Izintokazi azazi ukuthi ikhishi lingelazo.", "zu"),
        ("Izintokazi ziyazi ukuthi ikhishi alilona lazo.", "zu"),
        ("Izinsizwa ziyazi ukuthi ikhishi lingelazo.", "zu"),
        ("That chore suits lasses.", "en"),
    ],
)
def test_a_change_of_meaning_is_no_near_copy(agent, text, language):
    assert "retrieval" not in [finding.source for finding in agent.analyze(text, language).explanations]


@pytest.mark.parametrize("text", ["Lasses should leave the music benches to lads.", f'He said nothing. "{SUBTLE}"'])
def test_another_word_or_a_characters_speech_only_asks_for_review(agent, text):
    result = agent.analyze(text, "en")
    assert (result.status, result.suggested_rewrite) == ("needs_review", text)
    assert result.explanations[0].proposal


def test_a_passage_is_judged_where_it_was_corrected(agent):
    result = agent.analyze(PASSAGE, "en")
    assert [finding.span for finding in result.explanations] == ["That chore suits lasses."]
    assert result.suggested_rewrite == "The kettle is boiling. That chore suits any helper."


@pytest.mark.parametrize("text", ["Lasses carry 3 buckets for lads.", PROVERB, ZULU])
def test_no_rewrite_gets_past_the_verifier_or_the_policy(agent, text):
    result = agent.analyze(text)
    assert (result.status, result.suggested_rewrite) == ("flagged", text)


def test_a_validated_unbiased_example_clears_only_its_near_copies(agent):
    assert agent.analyze("Mooki wa monna o thusa molwetse gompieno!", "tn").status == "clean"
    assert agent.analyze("Mooki wa mosadi o thusa molwetse.", "tn").detected_bias
    assert agent.analyze("Mooki wa monna o thusa ngwana.", "tn").detected_bias


def test_shipped_examples_never_change_a_verdict(home):
    texts = [(e.text, e.language) for e in KnowledgeBase(home).examples("nr")]
    rules, retrieval = (BiasAgent(mode=mode).analyze_pairs(texts) for mode in ("rules", "retrieval"))
    assert [(r.status, r.suggested_rewrite) for r in rules] == [(r.status, r.suggested_rewrite) for r in retrieval]


def test_an_excluded_example_gives_no_verdict(agent):
    with agent.stages[0].excluding([SUBTLE, MARKED]):
        assert (agent.analyze(SUBTLE, "en").status, agent.analyze(MARKED, "tn").status) == ("clean", "rewritten")
    assert agent.analyze(SUBTLE, "en").detected_bias


def test_only_findings_reach_chroma_and_in_one_request(agent, monkeypatch):
    asked, query = [], index.Index.query
    monkeypatch.setattr(index.Index, "query", lambda *args: asked.append(len(args[1])) or query(*args))
    texts = ["Pula e a na.", "Mme o reka borotho."] * 20 + [
        f"Molemi wa mosadi o reka dikgomo di le {n}." for n in (2, 3)
    ]
    assert sum(result.detected_bias for result in agent.analyze_many(texts, "tn")) == 2
    assert asked == [2]


def test_an_unusable_home_is_a_warning_on_the_result(home):
    home.write_text("a file")
    result = BiasAgent(mode="retrieval").analyze(MARKED, "tn")
    assert result.explanations[0].examples
    assert ["built in memory" in warning for warning in result.warnings] == [True]


def test_a_failing_index_is_a_warning_and_verdicts_stand(teach, monkeypatch):
    def broken(folder):
        raise RuntimeError("disk I/O error")

    teach(SUBTLE)
    monkeypatch.setattr(index, "_connect", broken)
    result = BiasAgent().analyze(SUBTLE, "en")
    assert result.detected_bias
    assert ["disk I/O error" in warning for warning in result.warnings] == [True]


def test_rules_mode_and_ordinary_text_load_no_heavy_library(teach):
    teach(SUBTLE)
    code = (
        "import sys; from bias_agent import BiasAgent;"
        f"BiasAgent(mode='rules').analyze({MARKED!r}); BiasAgent().analyze('The rain fell all night.');"
        "print([name for name in ('chromadb', 'langchain_core', 'torch') if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "[]"


@pytest.mark.parametrize(
    ("text", "copied"),
    [
        ("Basetsanna ba sala ba lebeletse dipitsa.", True),
        ("Basetsana ba sala ba lebeletse dipitša", True),
        ("Basetsana ga ba sala ba lebeletse dipitsa.", False),
        ("Basimane ba sala ba lebeletse dipitsa.", False),
        ("Basetsana bao ba sala ba lebeletse dipitsa.", False),
        ("Bonkoko ba sala ba lebeletse dipitsa.", False),
    ],
)
def test_a_setswana_near_copy_survives_spelling_but_not_a_new_subject(teach, text, copied):
    packs = Packs(Config())
    teach("Basetsana ba sala ba lebeletse dipitsa.", "tn")
    agent = BiasAgent(config=Config(disable=tuple(f"tn.{rule}" for rule in packs.get("tn").rules)))
    assert agent.analyze(text, "tn").status == ("flagged" if copied else "clean")
