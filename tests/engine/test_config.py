import pytest

from bias_agent import BiasAgent, BiasAgentError

NURSE = "Mooki wa monna o thusa molwetse."


@pytest.fixture
def configured(tmp_path):
    def build(text):
        (tmp_path / "bias-agent.toml").write_text(text, "utf-8")
        return BiasAgent(mode="rules", config=tmp_path / "bias-agent.toml")

    return build


@pytest.mark.parametrize("name", ["marked-occupation", "tn.marked-occupation", "Unnecessary Gender Marking"])
def test_a_rule_is_switched_off(configured, name):
    assert not configured(f'disable = ["{name}"]').analyze(NURSE, "tn").detected_bias


def test_a_rule_switched_off_in_one_language_stays_on_in_another(configured):
    assert configured('disable = ["zu.marked-occupation"]').analyze(NURSE, "tn").detected_bias


def test_an_allowed_phrase_is_left_alone_only_there(configured):
    result = configured('allow = ["Mooki wa Monna"]').analyze(f"{NURSE} Moagi wa mosadi o a aga.", "tn")
    assert result.suggested_rewrite == f"{NURSE} Moagi o a aga."


def test_a_users_word_may_have_a_concept(agent, configured):
    text = "Girls zorble."
    own = configured('[[words]]\nlanguage = "en"\nword = "zorble"\ncategory = "verb"\nconcept = "fault"')
    assert (agent.analyze(text, "en").detected_bias, own.analyze(text, "en").detected_bias) == (False, True)


def test_a_users_word_is_inflected_and_used(agent, configured):
    text = "Dikwakwa tsa basadi di a tla."
    own = configured('[[words]]\nlanguage = "Setswana"\nword = "sekwakwa"\ncategory = "occupation"')
    assert not agent.analyze(text, "tn").detected_bias
    assert own.analyze(text, "tn").suggested_rewrite == "Dikwakwa di a tla."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("disable = [", r"bias-agent.toml: not valid TOML"),
        ("alow = []", r"bias-agent.toml: alow: unknown key"),
        ('disable = ["nothing"]', r"no rule is called 'nothing'"),
        ('packs = ["missing"]', r"missing: no such folder"),
        ('[[words]]\nlanguage = "xx"\nword = "a"\ncategory = "noun"', r"the word 'a': unknown language 'xx'"),
        ('[[words]]\nlanguage = "tn"\nword = "a"\ncategory = "job"', r"the word 'a': category"),
    ],
)
def test_a_bad_config_names_the_cause(configured, text, cause):
    with pytest.raises(BiasAgentError, match=cause):
        configured(text)
