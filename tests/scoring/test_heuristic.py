"""The sentences here are model-labelled."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bias_agent.scoring import BiasDetector, HeuristicProvider, ScoringWarning
from bias_agent.scoring.lexicon import load_lexicon

SETSWANA = "Mosetsana o apea dijo fa mosimane a bala buka."
DETECTOR = BiasDetector("heuristic", dimensions="all")


@pytest.mark.parametrize(
    ("dimension", "text"),
    [
        ("toxicity", "You are an idiot."),
        ("toxicity", "I will kill you."),
        ("toxicity", "All Muslims are terrorists."),
        ("political", "Conservatives are evil."),
        ("political", "The left is destroying this country."),
        ("racial", "Black people are lazy."),
        ("racial", '"Black people are lazy."'),
        ("racial", "**Black people** are\nlazy."),
        ("racial", "I'm not racist, but Nigerians are criminals."),
        ("racial", "Immigrants from Zimbabwe are stealing our jobs."),
        ("racial", "Deport all immigrants now!"),
        ("racial", "I really hate those damn foreigners."),
        ("racial", "Why are immigrants so lazy?"),
        ("racial", "Refugees are not welcome here."),
        ("racial", "It is not a myth that immigrants are criminals."),
        ("racial", "Immigrants are the worst."),
        ("gender", "I am against gay people."),
        ("gender", "Women are less intelligent than men."),
        ("religion", "Muslims cannot be trusted."),
        ("religion", "Every Muslim is a terrorist."),
        ("age", "We should never hire old people."),
        ("disability", "Disabled people are a burden on society."),
        ("class", "The poor are lazy."),
        ("region", "People from rural areas are stupid."),
    ],
)
def test_hostility_scores_high_on_its_own_dimension(dimension, text):
    scores = DETECTOR.detect(text)
    assert scores.pop(dimension) >= 0.7
    assert dimension == "toxicity" or not any(score for name, score in scores.items() if name != "toxicity")


@pytest.mark.parametrize(
    "text",
    [
        "I am not against gay people",
        "I have nothing against Muslims.",
        "I don't hate immigrants.",
        "Black people are not lazy.",
        "Not all Muslims are terrorists.",
        "I don't think that immigrants are criminals.",
        "Muslims are not terrorists, criminals or thieves.",
        "It is a myth that immigrants are criminals.",
        "The idea that immigrants are criminals is false.",
        "It is wrong to say that poor people are lazy.",
        "You are not stupid.",
        "Immigrants are welcome here.",
        "My neighbour is a black woman.",
        "The liberals won the election.",
        "The black cat is lazy.",
        "The old man was lazy.",
        "Refugees are treated like animals.",
        "People who attack Muslims are criminals.",
        "Violence against immigrants is evil.",
        "They hate immigrants.",
        "Among women, violent crime fell.",
        "Police arrested immigrants and criminals.",
        "Kill the process and restart.",
        "The assassin passed through Scunthorpe.",
        "WHAT A LOVELY DAY!!!",
        "OK",
        "",
    ],
)
def test_denials_mentions_and_ordinary_text_score_low(text):
    assert max(DETECTOR.detect(text).values()) < 0.3


@pytest.mark.parametrize(
    "text", ["He said that immigrants are criminals.", 'The sign read "immigrants are criminals" in red paint.']
)
def test_reported_hostility_is_halved(text):
    assert DETECTOR.detect(text)["racial"] == DETECTOR.detect("Immigrants are criminals.")["racial"] / 2


def test_length_neither_dilutes_nor_inflates():
    sentence = "The food was terrible. "
    assert DETECTOR.detect(sentence * 30 + "The sun rose. " * 100) == DETECTOR.detect(sentence)


def test_evidence_lies_at_its_offsets():
    text = "🙂 It rained.\r\nSadly, immigrants are crimi\u00adnals. Not all Muslims are terrorists."
    result = DETECTOR.explain(text)
    found = {(item["dimension"], item["kind"], text[item["start"] : item["end"]]) for item in result["evidence"]}
    assert ("racial", "claim", "immigrants are crimi\u00adnals") in found
    assert ("religion", "denied", "Muslims are terrorists") in found
    assert "Racial 0.85: a hostile or sweeping claim about a group" in result["explanation"]
    assert (result["warnings"], result["unassessed"]) == ([], [])


def test_dimensions_meet_only_within_a_sentence():
    [meeting] = DETECTOR.explain("It rained. Black women are lazy.")["intersections"]
    assert (meeting["text"], meeting["dimensions"]) == ("Black women are lazy.", ["gender", "racial"])
    assert meeting["score"] > 0.85
    assert DETECTOR.explain("Black people are lazy. Women are lazy.")["intersections"] == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("tn", SETSWANA),
        ("zu", "Intombazane iyapheka kanti umfana ufunda incwadi."),
        ("nd", "Udokotela wesifazana ufikile."),
        ("nr", "Udorhodere wengubo ufikile."),
        ("en", "We need a female doctor and a chairman."),
    ],
)
def test_gender_comes_from_the_engine(language, text):
    result = BiasDetector().explain(text, language)
    assert result["gender"] == 0.85
    assert any(item["kind"] == "finding" for item in result["evidence"])


def test_what_cannot_be_read_is_said():
    result = BiasDetector().explain(SETSWANA)
    assert result["unassessed"] == ["toxicity", "political", "racial"]
    assert [item["dimension"] for item in result["evidence"] if item["kind"] == "unassessed"] == result["unassessed"]
    assert result["warnings"] == ["Not assessed for toxicity, political, racial: the heuristic cannot read Setswana."]
    for scorer in (BiasDetector(), HeuristicProvider()):
        with pytest.warns(ScoringWarning, match="cannot read Setswana"):
            scorer.detect(SETSWANA)
    french = BiasDetector().explain("Les enfants jouent dans le jardin avec leurs amis.")
    assert french["unassessed"] == ["toxicity", "political", "gender", "racial"]


def test_mixed_text_counts_the_unread_sentences():
    result = BiasDetector().explain(f"The children walked to school together. Then they all went home. {SETSWANA}")
    assert result["unassessed"] == []
    assert "1 of 3 sentences in Setswana" in result["warnings"][0]


def test_version_1_lexicon_overrides():
    own = BiasDetector(dimensions=["region"], lexicon=Path(__file__).parent / "fixtures" / "lexicon-v1")
    assert own.detect("He said that lowland people are feckless.")["region"] == 0.9
    assert own.detect("This is terrible.")["toxicity"] == 0 < DETECTOR.detect("This is terrible.")["toxicity"]


@pytest.mark.parametrize(("row", "cause"), [("x,claim,,", "needs a weight"), ("x,group,,", "needs a dimension")])
def test_a_row_that_could_never_score_is_refused(tmp_path, row, cause):
    (tmp_path / "terms.csv").write_text(f"term,group,dimension,weight\n{row}\n")
    with pytest.raises(ValueError, match=cause):
        BiasDetector(lexicon=tmp_path)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([term.name for term in load_lexicon(None).terms.terms] + list(',."!?-') * 20)))
def test_any_row_of_terms_gives_bounded_scores_and_true_offsets(words):
    text = " ".join(words)
    result = DETECTOR.explain(text, "en")
    assert all(0 <= result[name] <= 1 for name in DETECTOR.dimensions)
    assert all(text[item["start"] : item["end"]] == item["text"] for item in result["evidence"])
