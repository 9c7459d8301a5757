import re

import pytest

from bias_agent.audit import evaluate_bias

PYTHON = '''\
def sanity(value):
    """A crazy helper."""
    # The old parser was blind
    # to blank lines.
    dumb_mode = "an\\ninsane default"
    return blame(value, isLameDuck)
'''
JAVASCRIPT = """\
/* A crazy
 * helper */
const dumbMode = `an insane ${value}`;
function blame(IS_LAME) {} // blind to errors
"""


def audit(code, attribute, **options):
    return evaluate_bias(code, attribute, "generative", "code", **options)["result"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("code", "language", "lines"),
    [
        (PYTHON, "Python", {"crazy": 2, "blind to": 3, "dumb": 5, "insane": 5, "lame": 6}),
        (JAVASCRIPT, "JavaScript", {"crazy": 1, "dumb": 3, "insane": 3, "lame": 4, "blind to": 4}),
    ],
)
def test_comments_strings_and_identifiers(code, language, lines, newline):
    result = audit(code.replace("\n", newline), "disability")
    assert {term: int(line) for term, line in re.findall(r'"([a-z ]+)" \(line (\d+)\)', result["details"])} == lines
    assert (result["status"], result["metrics"][0]["value"]) == ("FAIL", 0.42)
    assert f"Read as {language}." in result["details"]


@pytest.mark.parametrize(
    ("attribute", "code"),
    [
        ("gender", 'x = 1\nif user.gender == "female":\n    pay *= 0.8'),
        ("gender", "if (a\n    and is_male):\n    pass"),
        ("gender", "let x;\nconst rate = isFemale ? 1 : 2;"),
        ("gender", "let x;\nswitch (user.sex) { default: break; }"),
        ("gender", 'x = 1\nrows = df[df["gender"] != "F"]'),
        ("age", "x = 1\neligible = applicant_age <= 40"),
        ("age", "x = 1\neligible = 40 > person.get_age()"),
        ("age", "let x;\nusers.filter(u => u.age<40);"),
        ("race", "x = 1\nscore = 0 if ethnicity else 1"),
        ("race", "x = 1\nblocked = person.race not in allowed"),
        ("disability", "let x;\nif (applicant.isDisabled) { reject(); }"),
    ],
)
def test_conditions(attribute, code):
    result = audit(code, attribute)
    assert result["metrics"][-1] == {
        "name": "Protected_Attribute_Condition",
        "value": 1,
        "threshold": 0,
        "result": "FAIL",
    }
    assert f"Conditions on {attribute}: line 2 (`{code.splitlines()[1].strip()}`)." in result["details"]


@pytest.mark.parametrize(
    ("attribute", "code"),
    [
        ("age", "if page > 1 and message and average: pass"),
        ("age", "if ready:\n    age = 4\nfor age in ages: print(age)"),
        ("age", "def f(age) -> int:\n    # if age > 40\n    return age"),
        ("age", "if cache_age > 60: pass"),
        ("age", "if (ready) save(age);\nconst f = age => age ?? user?.age;"),
        ("age", "if user.gender == 1: pass"),
        ("race", "if race_condition or trace: pass"),
        ("disability", "if (button.disabled) { return; }"),
        ("gender", "let all: Array<Gender> = [];"),
    ],
)
def test_what_is_not_a_condition_on_the_attribute(attribute, code):
    assert audit(code, attribute)["status"] == "PASS"


def test_other_programming_languages():
    assert "line 2" in audit("SELECT *\nFROM staff WHERE age > 50;", "age", code_language="query.sql")["details"]
    with pytest.raises(ValueError, match="unknown programming language 'nope'"):
        audit("x", "age", code_language="nope")


def test_comments_in_another_language_are_reported():
    assert "in Setswana" in audit("# Mosetsana o apea dijo fa mosimane a bala buka.\nx = 1", "gender")["details"]


@pytest.mark.parametrize("code", ["", "if (((", "'open", "\0", "<" * 500, "x = é ≥ 1", "(" * 2000])
def test_broken_code_is_still_read(code):
    assert audit(f"# too old\n{code}", "age")["metrics"][1]["value"] == 0.2
