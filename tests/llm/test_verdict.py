import json

import pytest

from bias_agent.llm.faults import Fault
from bias_agent.llm.verdict import SCHEMA, Reply, Verdict, locate, read_verdict
from tests.support.llm_server import biased, not_biased

SENTENCE = "A good wife never argues."
GOOD = json.dumps(biased("never argues"))


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        f"```json\n{GOOD}\n```",
        f"Here is my verdict:\n{GOOD}\nI hope that helps.",
        f'<think>Perhaps {{"verdict": "not_biased"}}? No.</think>{GOOD}',
        json.dumps({**biased("never argues"), "verdict": "Biased", "category": "gender", "confidence": 0.9}),
        json.dumps({**biased("never argues"), "rewrite": None, "form": None}),
    ],
)
def test_harmless_wrapping_is_tolerated(content):
    assert read_verdict(Reply(content), SENTENCE) == Verdict(**biased("never argues"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD[:-20], "invalid JSON"),
        (json.dumps(not_biased()) + GOOD, "invalid JSON"),
        ('{"a":' * 5000 + "}", "invalid JSON"),
        ("{}", "verdict: Field required"),
        ({**biased("wife"), "verdict": "maybe"}, "verdict"),
        ({**biased("wife"), "verdict": True}, "verdict"),
        (biased("wife", category="Racial"), "category"),
        (biased("wife", category=["Gender"]), "category"),
        (biased("wife", category="none"), "lacks a span or a category"),
        (biased(""), "lacks a span or a category"),
        (biased("wife", rewrite=["A"]), "rewrite"),
        (biased("wife", reason=" "), "no reason"),
        (biased("husband"), "not in the sentence"),
        (biased("wife argues"), "not in the sentence"),
        (biased("if"), "not in the sentence"),
        (biased("."), "not in the sentence"),
        ({**not_biased(), "span": "husband"}, "not in the sentence"),
    ],
)
def test_anything_else_is_rejected(content, cause):
    with pytest.raises(Fault, match=cause):
        read_verdict(Reply(content if isinstance(content, str) else json.dumps(content)), SENTENCE)


@pytest.mark.parametrize("label", ["not biased", "unsure"])
def test_fillers_in_fields_that_only_a_biased_verdict_needs_are_ignored(label):
    answer = {"reason": "Fine.", "verdict": label, "form": "none", "span": "N/A", "category": "Neutral", "rewrite": "-"}
    assert read_verdict(Reply(json.dumps(answer)), SENTENCE) == Verdict(reason="Fine.", verdict=label)


def test_whole_json_is_still_rejected_when_the_answer_was_cut_off():
    with pytest.raises(Fault, match="cut off"):
        read_verdict(Reply(GOOD, "length"), SENTENCE)


@pytest.mark.parametrize(
    ("span", "sentence", "found"),
    [
        ("good wife", "A good\r\nwife obeys.", "good\r\nwife"),
        ("good wife", "A GOOD\u00a0wi\u00adfe obeys.", "GOOD\u00a0wi\u00adfe"),
        ("a woman's place", "It is a woman’s place.", "a woman’s place"),
        ("ba baša", "Basadi ba bas\u030ca.", "ba bas\u030ca"),
        ("good wife obeys.", "A good **wife** obeys.", "good **wife** obeys"),
    ],
)
def test_a_span_is_found_in_messy_text(span, sentence, found):
    start, end = locate(span, sentence)
    assert sentence[start:end] == found


def test_a_span_inside_a_url_is_not_text():
    assert locate("wife", "See https://example.org/wife today.") is None


def test_a_reason_is_one_short_printable_line():
    reason = Verdict(**not_biased("One\n\x1b[31mtwo\x00 " + "long " * 500)).reason
    assert reason.startswith("One [31mtwo long")
    assert len(reason) == 500


def test_the_schema_asks_for_every_field():
    assert SCHEMA["required"] == list(Verdict.model_fields)
