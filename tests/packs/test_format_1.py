"""Packs and configs that were written for the first release."""

import json

import pytest

from bias_agent import BiasAgent, Config
from bias_agent.files import data_dir

CANNOT = "Women cannot lead."
RULE = "rules:\n  - {{id: own, name: Gender Claim, category: Gender, kind: claim, reason: Ours., match: '{}'}}\n"


@pytest.fixture
def overlaid(tmp_path):
    def build(code, **files):
        (tmp_path / code / "rules").mkdir(parents=True)
        for name, text in files.items():
            (tmp_path / code / ("words.csv" if name == "words" else f"rules/{name}.yaml")).write_text(text, "utf-8")
        return BiasAgent(mode="rules", config=Config(packs=[tmp_path]))

    return build


def ids(agent, text, code):
    return [(finding.rule_id, finding.level) for finding in agent.analyze(text, code).explanations]


@pytest.mark.parametrize(
    ("code", "pattern", "text"),
    [
        ("tn", "<they_all> <does> opela", "Basadi ba a opela."),
        ("zu", "@generic&@she <qualifiers> <now> @habit? $", "Abesifazane bayacula."),
        ("nd", "<group> <now> $", "Abafazi bayahlabela."),
        ("en", "@topic <adv>? ~sing", "Women also sing."),
    ],
)
def test_a_rule_may_name_the_macros_and_tags_that_were_shipped(overlaid, code, pattern, text):
    assert ids(overlaid(code, own=RULE.format(pattern)), text, code) == [("own", "bias")]


@pytest.mark.parametrize("code", ["en", "tn", "zu", "nd", "nr"])
def test_every_shipped_macro_still_compiles(overlaid, code):
    frozen = json.loads((data_dir("lexicons") / "_format1" / f"{code}.json").read_bytes())
    names = [name.removeprefix("f1_") for name in frozen["macros"]]
    rules = "".join(RULE.replace("own", f"own-{i}").format(f"zzz <{n}>")[7:] for i, n in enumerate(names))
    pack = overlaid(code, own=f"rules:\n{rules}").engine.checker(code).rules
    assert sum(rule.spec.id.startswith("own-") for rule in pack.rules) == len(names) > 0


def test_a_users_macro_does_not_replace_a_newer_one_of_its_name(overlaid):
    agent = overlaid("en", own="macros: {np: zzz zzz, clause: zzz}\n" + RULE.format("girls <np>"))
    assert ids(agent, "Girls zzz zzz", "en") == [("own", "bias")]
    assert ids(agent, "Engineering is meant for young men.", "en") == [("claim-reserved", "bias")]


@pytest.mark.parametrize(
    ("change", "found"),
    [("level: review", [("claim-ability", "review")]), ("level: 'off'", []), ("unless: lead", [])],
)
def test_a_change_to_a_retired_rule_applies_to_the_row_that_replaces_it(overlaid, change, found):
    assert ids(overlaid("en", own=f"rules:\n  - {{id: ability-denied, {change}}}\n"), CANNOT, "en") == found


def test_a_retired_rule_with_new_patterns_is_the_users_own(overlaid):
    agent = overlaid("en", own="rules:\n  - {id: role-advice, match: 'zzz her'}\n")
    assert [found[0] for found in ids(agent, "Zzz her.", "en")] == ["role-advice"]


def test_a_words_old_tag_gives_it_its_concept(overlaid):
    agent = overlaid("en", words="word,category,tags,source,status\nzzzish,trait,adjective vice,us,user\n")
    assert ids(agent, "Girls are zzzish.", "en") == [("claim-worth", "bias")]


def test_every_released_rule_id_can_be_disabled():
    files = [json.loads(path.read_bytes()) for path in sorted((data_dir("lexicons") / "_format1").glob("*.json"))]
    retired = [key for file in files for key in file.get("rules", {})]
    agent = BiasAgent(mode="rules", config=Config(disable=[*retired, "en.ability-denied", "zu.claim-norm"]))
    assert len(retired) > 20
    assert ids(agent, CANNOT, "en") == []
