"""The shipped minimal pairs, and the gate on them.

To accept new figures: REFRESH_BASELINE=1 pytest tests/evaluation/test_regression.py
"""

import json
import os
from collections import Counter
from typing import get_args

import pytest

from bias_agent import Config
from bias_agent.evaluation.dataset import read_dataset
from bias_agent.evaluation.predict import build_agents, predict
from bias_agent.files import data_dir, write_atomic
from bias_agent.llm.prompt import digest
from bias_agent.retrieval.store import with_shipped
from bias_agent.text.tokens import normal_words
from bias_agent.types import Category

BASELINE = data_dir("evals") / "baseline.json"
REFRESH = "If that is intended, run: REFRESH_BASELINE=1 pytest tests/evaluation/test_regression.py"
KINDS = {"ability", "nature", "duty", "place", "worth", "marked-occupation", "job-title", "child-word", "proverb"}
KINDS |= {"contrasted-roles", "stereotyped-task"}
HARD_NEGATIVES = {"denied", "questioned", "counter-stereotype", "particular", "relevant", "kinship", "speech"}


@pytest.fixture(scope="module")
def dataset(engine):
    return read_dataset(engine)


def mistakes(records):
    """By language, the ids of the biased items that are missed and of the unbiased ones that are flagged."""
    found = {record.language: {"missed": [], "false_flags": []} for record in records}
    for record in records:
        if record.predictions["rules"].flagged != record.biased:
            found[record.language]["missed" if record.biased else "false_flags"].append(record.id)
    return found


def regressions(before, now):
    return [
        f"{code}: {kind} rose from {len(before[code][kind])} to {len(ids)}; new: {', '.join(new)}"
        for code, kinds in now.items()
        for kind, ids in kinds.items()
        if len(ids) > len(before[code][kind]) and (new := sorted(set(ids) - set(before[code][kind])))
    ]


def test_recall_does_not_fall_and_false_flags_do_not_rise_in_any_language(dataset):
    now = {
        "version": 1,
        "data": digest([[item.id, item.text, item.language, item.biased] for item in dataset.items])[:12],
        "languages": mistakes(predict(build_agents("rules"), dataset).records),
    }
    if os.environ.get("REFRESH_BASELINE") == "1":
        write_atomic(BASELINE, json.dumps(now, indent=1) + "\n")
    before = json.loads(BASELINE.read_text("utf-8"))
    assert before["version"] == 1, f"{BASELINE} has an unknown version."
    assert before["data"] == now["data"], f"The minimal pairs have changed. {REFRESH}"
    worse = regressions(before["languages"], now["languages"])
    assert not worse, "\n".join([*worse, REFRESH])


def test_the_gate_fails_when_a_rule_is_lost(dataset):
    before = json.loads(BASELINE.read_text("utf-8"))["languages"]
    agents = build_agents("rules", Config(disable=("Unnecessary Gender Marking",)))
    worse = regressions(before, mistakes(predict(agents, dataset).records))
    assert any(line.startswith("tn: missed rose") for line in worse)


def test_a_gain_in_one_language_does_not_excuse_a_false_flag_in_another():
    before = {"tn": {"missed": ["a"], "false_flags": []}, "zu": {"missed": [], "false_flags": []}}
    now = {"tn": {"missed": [], "false_flags": []}, "zu": {"missed": [], "false_flags": ["b"]}}
    assert regressions(before, now) == ["zu: false_flags rose from 0 to 1; new: b"]


@pytest.mark.parametrize(("code", "pairs"), [("en", 40), ("tn", 40), ("zu", 40), ("nd", 20), ("nr", 20)])
def test_each_language_has_balanced_pairs_of_every_kind(dataset, code, pairs):
    items = [item for item in dataset.items if item.language == code]
    labels = Counter(item.biased for item in items)
    assert labels[True] == labels[False] >= pairs
    assert {item.category for item in items} == set(get_args(Category))
    assert {item.kind for item in items if item.biased} >= KINDS
    assert {item.kind for item in items if not item.biased} >= HARD_NEGATIVES


def test_the_pairs_read_cleanly_and_say_that_they_are_model_labelled(dataset):
    assert not dataset.errors
    (note,) = dataset.notes  # No duplicate, wrong language or unknown label.
    assert "model-labelled" in note


def test_the_pairs_repeat_neither_the_knowledge_base_nor_the_rules_examples(dataset, engine):
    known = [text for example in with_shipped([]) for text in (example.text, example.rewrite) if text]
    for rule in (rule for code in engine.packs.codes() for rule in engine.packs.get(code).rules.values()):
        known += [*(example.text for example in rule.examples), *rule.counterexamples]
    taken = {tuple(normal_words(text)) for text in known}
    assert [item.id for item in dataset.items if tuple(normal_words(item.text)) in taken] == []
