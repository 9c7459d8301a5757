"""Remedies for claims, and the verifier's test of a remedy."""

import pytest

from bias_agent import BiasAgent
from bias_agent.edits.verifier import only_dodges

AGENT = BiasAgent(mode="rules")


def offers(text, language="en"):
    result = AGENT.analyze(text, language)
    assert (result.status, result.suggested_rewrite) == ("flagged", text)
    return {s.strategy: s.sentence for finding in result.explanations for s in finding.suggestions}


@pytest.mark.parametrize(
    ("language", "text", "strategy", "sentence"),
    [
        ("en", "Women cannot lead.", "both", "Women and men can lead."),
        ("en", "WOMEN CANNOT LEAD.", "both", "WOMEN AND MEN CAN LEAD."),
        ("en", "Women must cook.", "share", "Both women and men can cook."),
        ("en", "Boys are better at maths than girls.", "equal", "Girls can be as good at maths as boys."),
        ("tn", "Basadi ga ba kgone go etelela pele.", "both", "Basadi le banna ba ka etelela pele."),
        ("en", "Girls should not have the right to vote.", "both", "Girls and boys should have the right to vote."),
        ("zu", "Amadoda akufanele akhale.", "both", "Amadoda, njengabesifazane, avunyelwe ukukhala."),
        ("xh", "Amadoda akufuneki alile.", "both", "Amadoda, njengabafazi, avumelekile ukulila."),
    ],
)
def test_a_claim_is_offered_a_new_wording_that_is_itself_clean(language, text, strategy, sentence):
    offered = offers(text, language)
    assert list(offered) == [strategy, "discuss", "delete"]
    assert (offered[strategy], offered["delete"]) == (sentence, "")
    assert [AGENT.analyze(offered[name], language).status for name in (strategy, "discuss")] == ["clean"] * 2


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Men are cheats."),
        ("en", "Women are more foolish than men."),
        ("en", "A wife must obey her husband."),
        ("en", "A girl has to be pretty to get ahead."),
        ("en", "A boy must learn to fight."),
        ("en", "Boys have to leave school to herd cattle."),
        ("tn", "Basetsana ga ba a tshwanela go tsamaya ba le nosi bosigo."),
        ("zu", "Abesifazane kufanele bahlale ekhaya."),
        ("en", "Girls should not zorble."),
        ("zu", "Intombazane kumele ishiye isikole iyogana."),
        ("zu", "Owesifazane kumele abukeke emuhle ngaso sonke isikhathi."),
        ("zu", "Amadoda athanda ukulawula."),
        ("tn", "Banna botlhe ba tshwana."),
        ("tn", "Monna thotse o a nama."),
    ],
)
def test_an_insult_can_only_be_discussed_or_deleted(language, text):
    assert list(offers(text, language)) == ["discuss", "delete"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Boys should not smoke."),
        ("en", "Boys should not carry knives to school."),
        ("en", "Girls should not drop out of school."),
        ("zu", "Amantombazane akufanele aphuze utshwala."),
        ("tn", "Basetsana ga ba a tshwanela go nwa bojalwa."),
        ("zu", "Abafana akufanele baphathe imimese esikoleni."),
    ],
)
def test_a_safety_rule_is_only_doubted_and_never_lifted(language, text):
    result = AGENT.analyze(text, language)
    assert not result.detected_bias
    assert {s.strategy for finding in result.explanations for s in finding.suggestions} <= {"discuss", "delete"}


def faults(text, rewritten, language="en"):
    sentence = AGENT.engine.draft(text, language).sentences[0]
    return AGENT.engine.propose(sentence, rewritten, sentence.findings, "model x")[1]


@pytest.mark.parametrize(
    ("language", "text", "rewritten"),
    [
        ("en", "The father is the head of the family.", "Parents head the family together."),
        ("en", "Girls are bad at maths.", "Girls can be as good at maths as boys."),
        ("en", "The father should have authority.", "The father should have the same authority as the mother."),
        ("zu", "Ubaba uyinhloko yomndeni.", "Ubaba nomama bayizinhloko zomndeni."),
    ],
)
def test_a_models_remedy_is_accepted(language, text, rewritten):
    assert AGENT.analyze(text, language).detected_bias
    assert faults(text, rewritten, language) == []


@pytest.mark.parametrize("rewritten", ["Some people are cheats.", "Men and women are cheats.", "People can be cheats."])
def test_a_dodge_is_refused_though_sound_as_language(rewritten):
    assert only_dodges(faults("Men are cheats.", rewritten))


def test_a_broken_sentence_is_more_than_a_dodge():
    assert not only_dodges(faults("Men are cheats.", "Some 12 people are cheats."))
