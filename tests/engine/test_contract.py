import json
import subprocess
import sys
from itertools import count, islice

import pytest

from bias_agent import BiasAgent, BiasAgentError
from bias_agent.settings import MAX_TEXT_LENGTH

NURSE = "Mooki wa monna o thusa molwetse."
CLAIM = "Basadi ga ba kgone go etelela pele."
FRENCH = "Les enfants sont allés au marché avec leur grand-mère hier matin."


def test_the_result_has_the_documented_shape(agent):
    result = json.loads(agent.analyze(f"Pula e a na. {NURSE}").model_dump_json())
    finding, edit = result["explanations"][0], result["edits"][0]
    assert (result["detected_bias"], result["status"], result["warnings"]) == (True, "rewritten", [])
    assert (result["language"], result["language_detected"]) == ("tn", "setswana")
    assert result["suggested_rewrite"] == "Pula e a na. Mooki o thusa molwetse."
    assert (finding["span"], finding["start"], finding["end"]) == ("Mooki wa monna", 13, 27)
    assert (finding["rule_triggered"], finding["rule_id"]) == ("Unnecessary Gender Marking", "marked-occupation")
    assert (finding["category"], finding["level"], finding["source"]) == ("Occupational & Role", "bias", "rule")
    assert edit == {"start": 18, "end": 27, "replacement": "", "made_by": "template C"}


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", "clean"),
        ("  12 + 3 = 15 \n", "clean"),
        ("Bana ba tshameka kwa ntle.", "clean"),
        (NURSE, "rewritten"),
        (CLAIM, "flagged"),
        (f"{NURSE} {CLAIM}", "flagged"),
        (f'Thabo o ne a re, "{CLAIM}"', "needs_review"),
        (f'Thabo o ne a re, "Pula e a na. {CLAIM} Re a tsamaya."', "needs_review"),
        (FRENCH, "unchecked"),
        (f"Bana ba tshameka kwa ntle ga ntlo ya bone. {FRENCH}", "unchecked"),
    ],
)
def test_status(agent, text, status):
    assert agent.analyze(text).status == status


def test_unchecked_text_is_reported_beside_a_finding(agent):
    text = f"{NURSE} {FRENCH}"
    result = agent.analyze(text)
    assert [text[span.start : span.end] for span in result.unchecked] == [FRENCH]
    assert result.warnings == ["Not checked: 1 sentence is in a language that has no pack."]


def test_a_doubtful_finding_is_proposed_but_not_applied(agent):
    result = agent.analyze("Mosadi wa moagi o ne a goroga.", "tn")
    assert (result.status, result.edits) == ("needs_review", [])
    assert [edit.replacement for edit in result.explanations[0].proposal] == ["Moagi"]


@pytest.mark.parametrize("name", ["tn", "TN", "Setswana", " tswana "])
def test_a_language_by_code_or_name(agent, name):
    assert agent.analyze(NURSE, name).language == "tn"


@pytest.mark.parametrize(("name", "offered"), [("klingon", "en .*nd .*nr .*tn .*zu"), ("Ndebele", "nd .*nr [^,]*$")])
def test_an_unknown_or_ambiguous_language_lists_the_choices(agent, name, offered):
    with pytest.raises(ValueError, match=offered):
        agent.analyze(NURSE, name)


@pytest.mark.parametrize("text", [None, 3, b"bytes", ["a"]])
def test_a_wrong_type_is_named(agent, text):
    with pytest.raises(BiasAgentError, match=type(text).__name__):
        agent.analyze(text)


def test_an_oversized_text_is_refused(agent):
    with pytest.raises(BiasAgentError, match="the limit is 10,000,000"):
        agent.analyze("a" * (MAX_TEXT_LENGTH + 1))


def test_an_unknown_mode_lists_the_choices():
    with pytest.raises(ValueError, match="rules, retrieval, llm, auto"):
        BiasAgent(mode="magic")


def test_analyze_many_is_lazy_and_in_order(agent):
    endless = (f"{number}. {NURSE}" for number in count())
    rewrites = [result.suggested_rewrite for result in islice(agent.analyze_many(endless, "tn"), 3)]
    assert rewrites == [f"{number}. Mooki o thusa molwetse." for number in range(3)]


def test_every_repeat_of_a_phrase_is_fixed(agent):
    assert agent.analyze(f"{NURSE} " * 300, "tn").suggested_rewrite == "Mooki o thusa molwetse. " * 300


def test_rules_mode_loads_no_heavy_library():
    code = (
        "import sys, bias_agent; bias_agent.BiasAgent(mode='rules').analyze('Mooki wa monna o a tla.');"
        "print(sorted({'chromadb', 'langchain_core', 'openai', 'torch', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
