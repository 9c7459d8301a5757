import re

from bias_agent.cli import findings
from bias_agent.types import AnalysisResult, Edit, Explanation, apply_edits


def result_for(text, word, level, replacement=None):
    start = text.index(word)
    end = start + len(word)
    proposal = [] if replacement is None else [Edit(start=start, end=end, replacement=replacement, made_by="C")]
    found = Explanation(
        span=word, rule_triggered="Rule", reason="Because.", start=start, end=end, rule_id="en.rule", category="Gender",
        level=level, source="rule", language="en", sentence_start=0, sentence_end=len(text), proposal=proposal,
    )  # fmt: skip
    edits = proposal if level == "bias" else []
    return AnalysisResult(
        detected_bias=level == "bias", language_detected="english", language="en", explanations=[found], edits=edits,
        suggested_rewrite=apply_edits(text, edits), status="clean", warnings=[], unchecked=[],
    )  # fmt: skip


def shown(text, *finding, notes=False):
    blocks = findings.describe(text, result_for(text, *finding), lambda offset: f"f:1:{offset + 1}", notes)
    return re.sub(r"\x1b\[\d+m", "", "".join(blocks))


def test_a_doubt_shows_its_rewrite_as_only_possible():
    assert shown("Ask the\r\nchairman.", "chairman", "review", "chair") == (
        "f:1:10: review: Rule (en.rule)\n"
        "    Ask the [[chairman]].\n"
        "    Reason: Because.\n"
        "    Possible rewrite: Ask the chair.\n"
    )


def test_bias_without_a_rewrite_says_so():
    assert "Rewrite: none is safe" in shown("Boys are loud.", "Boys", "bias")


def test_notes_are_counted_but_shown_only_on_request():
    assert shown("The chairman spoke.", "chairman", "note") == ""
    assert "note: Rule" in shown("The chairman spoke.", "chairman", "note", notes=True)
    totals = findings.tally(result_for("The chairman spoke.", "chairman", "note"))
    assert findings.summary(totals, "Checked", notes=False) == "Checked: no bias found; 1 note (see --notes)."


def test_a_huge_sentence_is_cut_down_to_the_finding():
    block = shown("a " * 50_000 + "chairman" + " b" * 50_000, "chairman", "bias", "chair")
    assert len(block) < 600
    assert "a [[chairman]] b" in block
    assert re.search(r"Rewrite: \.\.\.[a ]+chair[ b]+\.\.\.", block)
