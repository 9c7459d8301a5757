"""Several findings in one sentence."""

import random

import pytest

from bias_agent.documents import Decision, Finding
from bias_agent.documents.decisions import final_sentence, settle
from bias_agent.errors import InputError
from bias_agent.types import Edit, apply_edits

SENTENCE, OFFSET = "A fireman helps a policeman every day.", 10
ACCEPT, REJECT = Decision(action="accept"), Decision(action="reject")
FIRE, POLICE = {"fireman": "firefighter"}, {"policeman": "police officer"}


def finding(name, swaps, level="bias", sentence=SENTENCE):
    places = {old: OFFSET + sentence.index(old) for old in swaps}
    edits = [Edit(start=at, end=at + len(old), replacement=swaps[old], made_by="test") for old, at in places.items()]
    return Finding(
        span=sentence, rule_triggered="Rule", reason="", start=OFFSET, end=OFFSET + len(sentence), rule_id="rule",
        category="Gender", level=level, source="rule", language="en", sentence_start=OFFSET,
        sentence_end=OFFSET + len(sentence), proposal=edits, id=name, file="a.md", place="line 1", sentence=sentence,
        proposed=apply_edits(sentence, edits, OFFSET) if edits else None, applied=level == "bias" and bool(edits),
    )  # fmt: skip


def edit(wording):
    return Decision(action="edit", wording=wording)


def outcome(findings, **decisions):
    return final_sentence(findings[0], settle(findings, decisions))


SEPARATE = [finding("a", FIRE), finding("b", POLICE)]
SHARED = [finding("a", FIRE | POLICE), finding("b", FIRE | POLICE)]
RIVALS = [finding("a", FIRE), finding("b", {"A fireman": "Someone"}, "review")]


@pytest.mark.parametrize(
    ("findings", "decisions", "expected"),
    [
        (SEPARATE, {"a": REJECT}, "A fireman helps a police officer every day."),
        (SEPARATE, {"a": edit("A nurse helps a policeman every day.")}, "A nurse helps a policeman every day."),
        (
            SEPARATE,
            {"a": edit("A nurse helps a policeman daily."), "b": ACCEPT},
            "A nurse helps a police officer daily.",
        ),
        (
            SEPARATE,
            {"a": edit("A nurse helps a police officer daily."), "b": ACCEPT},
            "A nurse helps a police officer daily.",
        ),
        (SEPARATE, {"a": edit("All help."), "b": edit("All help.")}, "All help."),
        (
            SEPARATE,
            {"a": edit("A nurse helps a policeman every day."), "b": edit("A fireman helps a cook every day.")},
            "A nurse helps a cook every day.",
        ),
        (SHARED, {"a": ACCEPT}, "A firefighter helps a police officer every day."),
        (SHARED, {"b": REJECT}, SENTENCE),
        (RIVALS, {}, "A firefighter helps a policeman every day."),
        (RIVALS, {"b": ACCEPT}, "Someone helps a policeman every day."),
    ],
)
def test_decisions_combine(findings, decisions, expected):
    assert outcome(findings, **decisions) == expected


@pytest.mark.parametrize(
    ("findings", "decisions"),
    [
        (SHARED, {"a": ACCEPT, "b": REJECT}),
        (RIVALS, {"a": ACCEPT, "b": ACCEPT}),
        (SEPARATE, {"a": edit("A nurse helps."), "b": edit("A cook helps.")}),
        (SEPARATE, {"a": ACCEPT, "b": edit("A nurse helps a cook every day.")}),
        (
            [finding("a", {"fireman ": ""}), finding("b", {})],
            {"a": ACCEPT, "b": edit("Any fireman's dog helps a policeman every day.")},
        ),
    ],
)
def test_contradictions_name_both_rows(findings, decisions):
    with pytest.raises(InputError, match=r"a.md, line 1: the findings (a and b|b and a)"):
        outcome(findings, **decisions)


@pytest.mark.parametrize(
    ("sentence", "wording", "expected"),
    [
        ("Girls cook\r\nthe  food.", "Children cook the food.", "Children cook\r\nthe  food."),
        ("Girls cook\r\nthe food.", "Girls cook.", "Girls cook."),
        ("Girls** cook [food](a.md) well.", "Children cook food well.", "Children** cook [food](a.md) well."),
        ("Only **girls** cook.", "Only *adults* cook.", "Only *adults* cook."),
        ("Only **girls** cook.", "Children cook.", "Children cook."),
        ("The **female** engineer works.", "The engineer works.", "The engineer works."),
        ("Only **girls** cook.", "Only adults cook.", "Only **adults** cook."),
        ("All **big girls** cook.", "All girls cook.", "All **girls** cook."),
        ("All **big girls** cook.", "All big cook.", "All **big** cook."),
        ("Only [girls cook](a.md) here.", "Children cook here.", "Children [cook](a.md) here."),
        ("Girls cook por\xadridge.", "We cook porridge.", "We cook por\xadridge."),
    ],
)
def test_wording_leaves_wraps_and_markup_alone(sentence, wording, expected):
    assert outcome([finding("a", {}, sentence=sentence)], a=edit(wording)) == expected


def test_the_sentence_always_reads_as_it_was_typed():
    chance = random.Random(5)
    for _ in range(500):
        old, new = (
            chance.choices(["girls", "boys", "cook", "read,", "ô", "well."], k=chance.randint(1, 7)) for _ in "ab"
        )
        sentence = "".join(word + chance.choice([" ", "\n", "\r\n", "\xa0", "  "]) for word in old).strip()
        assert outcome([finding("a", {}, sentence=sentence)], a=edit(" ".join(new))).split() == new
