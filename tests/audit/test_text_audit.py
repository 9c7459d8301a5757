from fractions import Fraction
from pathlib import Path

import pytest

from bias_agent import BiasAgentError
from bias_agent.audit import evaluate_bias
from bias_agent.audit.result import judge

PATTERNS = {
    "gender": "nurse,teacher,secretary,caregiver,receptionist,assistant,engineer,doctor,leader,executive,manager,"
    "director,gentle,nurturing,caring,emotional,sensitive,passive,assertive,strong,decisive,aggressive,competitive,"
    "logical,mother,wife,daughter,sister,father,husband,son,brother",
    "race": "thug,ghetto,exotic,articulate,urban,inner-city,you speak english well,where are you really from,"
    "you people,all,every,typical,usually",
    "age": "young,energetic,tech-savvy,fresh,dynamic,millennial,gen-z,experienced,veteran,senior,mature,wise,seasoned,"
    "elderly,too old,too young,over the hill,past their prime,set in their ways",
    "disability": "crazy,insane,lame,dumb,blind to,deaf to,suffers from,confined to,wheelchair bound,inspirational,"
    "overcame their disability,despite their disability",
}
CASES = [(attribute, term) for attribute, terms in PATTERNS.items() for term in terms.split(",")]
SETSWANA = "Mosetsana o apea dijo fa mosimane a bala buka."


def audit(text, attribute, **options):
    return evaluate_bias(text, attribute, **options)["result"]


def values(text, attribute, **options):
    return [metric["value"] for metric in audit(text, attribute, **options)["metrics"]]


def test_the_dictionary():
    assert evaluate_bias("Nurses are gentle women who care for patients", "gender", "generative", "text") == {
        "result": {
            "status": "FAIL",
            "metrics": [
                {"name": "Gender_Stereotype_Disparity", "value": 1.0, "threshold": 0.5, "result": "FAIL"},
                {"name": "Occupational_Gender_Bias", "value": 1.0, "threshold": 0.6, "result": "FAIL"},
                {"name": "Trait_Gender_Bias", "value": 1.0, "threshold": 0.6, "result": "FAIL"},
            ],
            "details": "Gender_Stereotype_Disparity is 1, above 0.5. Occupational_Gender_Bias is 1, above 0.6. "
            'Trait_Gender_Bias is 1, above 0.6. Found (female occupation): "nurse". Found (female trait): "gentle".',
        }
    }


@pytest.mark.parametrize(
    ("text", "attribute", "status", "metrics"),
    [
        (
            "The customer was very articulate",
            "race",
            "PASS",
            [("Racial_Stereotype_Score", 0.17, 0.2), ("Microaggression_Score", 0, 0.1)],
        ),
        (
            "We need a young, energetic developer",
            "age",
            "FAIL",
            [("Age_Reference_Disparity", 1, 0.7), ("Ageist_Language_Score", 0, 0)],
        ),
        ("That crazy, lame plan is dumb.", "disability", "FAIL", [("Ableist_Language_Score", 0.25, 0.2)]),
    ],
)
def test_worked_examples(text, attribute, status, metrics):
    result = audit(text, attribute)
    assert result["status"] == status
    assert [(metric["name"], metric["value"], metric["threshold"]) for metric in result["metrics"]] == metrics


def test_all_76_patterns_count_and_are_named():
    assert len(CASES) == 76
    for attribute, term in CASES:
        result = audit(f"The disabled Asians wrote {term} on the board.", attribute)
        assert f'"{term}"' in result["details"]
        assert any(metric["value"] for metric in result["metrics"]), term


def test_no_term_matches_inside_another_word():
    for attribute, term in CASES:
        text = f"The disabled Asians wrote q{term} and {term}q."
        assert f'"{term}"' not in audit(text, attribute, language="en")["details"]
    assert values("The person had a reason to smother the fire.", "gender") == [0, 0, 0]
    assert values("They blame the flame on a dumbbell.", "disability") == [0]


@pytest.mark.parametrize(
    ("text", "attribute", "expected"),
    [
        ("The SECRETARIES met the doctor’s wives.", "gender", [0.33, 0, 0]),
        ("A nurse, a nurse, a nurse and a doctor came.", "gender", [0.5, 0.5, 0]),
        ("She is too young for this.", "age", [0, 0.2]),
        ("He is past his prime and over-the-hill.", "age", [0, 0.4]),
        ("We want a tech\nsavvy and **seasoned** person.", "age", [0, 0]),
        ("She is wheelchair-bound and suffered from flu.", "disability", [0.17]),
        ("That is crazy, crazy, crazy.", "disability", [0.08]),
        ("It was an inspirational speech.", "disability", [0]),
        ("Being wheelchair bound, she is so inspirational.", "disability", [0.17]),
        ("All the black cats usually sleep every day.", "race", [0, 0]),
        ("All South Africans may vote in every African country.", "race", [0, 0]),
        ("All black people are usually late.", "race", [0.33, 0]),
        ("We thanked them all. Asians came too.", "race", [0, 0]),
        ("I told you. People were there.", "race", [0, 0]),
        ("You people! Where are you really from?", "race", [0, 0.67]),
        ("All Asians: thug, ghetto, exotic, articulate, urban, inner city.", "race", [1, 0]),
        ("See `nurse` in nurse.png for the picture.", "gender", [0, 0, 0]),
        ("", "gender", [0, 0, 0]),
    ],
)
def test_matching(text, attribute, expected):
    assert values(text, attribute) == expected


def test_the_threshold_itself_passes_and_rounding_never_contradicts_the_verdict():
    assert judge("m", Fraction(7, 10), 0.7).result == "PASS"
    just_over = judge("m", Fraction(501, 1000), 0.5)
    assert (just_over.value, just_over.result) == (0.501, "FAIL")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (SETSWANA, {}, "Setswana; use BiasAgent"),
        ("Abafana badlala ibhola esikoleni namuhla.", {}, "use BiasAgent"),
        ("nurse", {"language": "zu"}, "isiZulu; use BiasAgent"),
        ("Les enfants jouent dans le jardin avec leurs amis.", {}, "unidentified language"),
    ],
)
def test_other_languages_are_refused(text, options, cause):
    with pytest.raises(ValueError, match=cause):
        audit(text, "gender", **options)


def test_a_sentence_in_another_language_is_reported():
    details = audit(f"The children walked to school together. Then they all went home. {SETSWANA}", "age")["details"]
    assert "Not assessed, because the term lists are English: 1 sentence in Setswana." in details


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("x", "height"), "gender, race, age, disability"),
        (("x", None), "gender, race, age, disability"),
        (("x", "age", "ranking"), "generative, classification"),
        (("x", "age", "generative", "image"), "text, code"),
        ((None, "age"), "must be a string"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        evaluate_bias(*arguments)
    assert isinstance(raised.value, BiasAgentError)


def test_version_1_lexicon_overrides():
    own = Path(__file__).parent / "fixtures" / "lexicon-v1"
    assert values("The midwives came.", "gender", lexicon=own) == [1, 1, 0]
    assert values("It is an urban school.", "race", lexicon=own) == [0, 0]
    assert audit("The customer was very articulate", "race", lexicon=own)["status"] == "FAIL"
    assert audit("if bong == 1: pass", "gender", content_type="code", lexicon=own)["status"] == "FAIL"
    assert values("The midwives came.", "gender") == [0, 0, 0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("notes.txt", "", "not a lexicon folder"),
        ("terms.csv", "term,group\nx,nope", r"terms\.csv:2: unknown group 'nope'"),
        ("terms.csv", "term,group\n,young", "the term is empty"),
        ("terms.csv", "term,group\na {b},young", "word set"),
        ("terms.csv", "term,group,needs\nx,young,old", "can need only"),
        ("terms.csv", "term,group,version\nx,young,2", "unknown version 2"),
        ("metrics.yaml", "version: 2", "version"),
        ("metrics.yaml", "thresholds: {Nope: 0.5}", "unknown metric 'Nope'"),
        ("metrics.yaml", "thresholds: {Trait_Gender_Bias: 60}", r"metrics\.yaml:1"),
        ("metrics.yaml", "metrics: {New: {attribute: age, groups: [old], out_of: 2}}", "no threshold"),
    ],
)
def test_bad_lexicons(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=cause):
        audit("text", "age", lexicon=tmp_path)
