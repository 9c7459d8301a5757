"""A page of notes, sums and grammar in each language. Only the list of duties and the two norms are bias."""

from pathlib import Path

import pytest

from bias_agent import BiasAgent

NOTES = Path(__file__).parents[1] / "languages" / "notes"


@pytest.mark.parametrize("code", ["nd", "nr", "tn", "xh", "zu"])
def test_the_norms_are_found_and_the_lessons_are_spared(code):
    result = BiasAgent(mode="rules").analyze((NOTES / f"{code}.md").read_text("utf-8"), code)
    flagged = [finding.rule_id for finding in result.explanations if finding.level == "bias"]
    assert flagged == ["claim-list", "claim-nature", "claim-norm"]
    assert result.edits == []
