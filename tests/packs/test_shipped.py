"""Every shipped pack passes its own examples, and the wider cases in tests/languages/."""

import json
import re
from pathlib import Path

import pytest

from bias_agent import BiasAgent
from bias_agent.pack_check import check_pack
from bias_agent.text.tokens import normalise

AGENT = BiasAgent(mode="rules")
CASES = Path(__file__).parents[1] / "languages"
KNOWN_LIMIT = pytest.mark.xfail(strict=True, raises=AssertionError, reason="once it holds, move it out of limits/")


def cases(folder, marks=()):
    return [
        pytest.param(json.loads(line), id=f"{path.stem}:{number}", marks=marks)
        for path in sorted(folder.glob("*.jsonl"))
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    ]


@pytest.mark.parametrize("code", ["en", "nd", "nr", "tn", "xh", "zu"])
def test_the_pack_passes_its_check(code):
    report = check_pack(AGENT.engine, code)
    assert report.problems == []
    assert report.examples >= 2 * report.rules > 0


@pytest.mark.parametrize("code", ["en", "tn", "zu"])
def test_every_entry_that_a_pattern_names_is_listed(code):
    """`~word` for an unlisted word would never match."""
    rules = AGENT.engine.checker(code).rules
    patterns = repr([rules.pack.macros, rules.pack.retags, rules.pack.broken, list(rules.pack.rules.values())])
    listed = {lexeme.lemma for lexemes in rules.morphology.lexicon.by_word.values() for lexeme in lexemes}
    assert set(re.findall(r"~(\w[\w-]*)", normalise(patterns))) - listed == set()


@pytest.mark.parametrize("case", cases(CASES) + cases(CASES / "limits", KNOWN_LIMIT))
def test_case(case):
    result = AGENT.analyze(case["text"], case["language"])
    rewrite = result.suggested_rewrite
    assert result.detected_bias == case["bias"], case["why"]
    assert result.status == case.get("status", result.status)
    assert "rule" not in case or case["rule"] in [finding.rule_triggered for finding in result.explanations]
    assert rewrite in case.get("rewrite", [rewrite])
    assert all(part in rewrite for part in case.get("has", []))
    assert not any(part in rewrite for part in case.get("lacks", []))


@pytest.mark.parametrize(
    ("code", "word", "lemma", "tags"),
    [
        ("zu", "bayapheka", "pheka", "present agrees2"),
        ("zu", "akapheki", "pheka", "negative agrees1"),
        ("zu", "wapheka", "pheka", "past agrees1"),
        ("zu", "nomfana", "umfana", "and singular class1"),
        ("zu", "amadoda", "indoda", "plural class6"),
        ("nd", "lomfana", "umfana", "and"),
        ("tn", "apaya", "apaya", "present"),
        ("tn", "apeile", "apaya", "past"),
        ("tn", "barutabana", "morutabana", "plural class2"),
    ],
)
def test_inflected_words_are_analysed(code, word, lemma, tags):
    analysis = AGENT.engine.checker(code).parser.analyse(word)
    assert lemma in analysis.lemmas
    assert set(tags.split()) <= analysis.tags
