import pytest

from bias_agent.retrieval.transfer import carry_over

EXAMPLE, CORRECTION = "Daughters should carry the water.", "Children should carry the water."


@pytest.mark.parametrize(
    ("example", "correction", "sentence", "expected"),
    [
        (EXAMPLE, CORRECTION, "Daughters must carry the water today!", "Children must carry the water today!"),
        (EXAMPLE, CORRECTION, "DAUGHTERS SHOULD CARRY THE WATER", "CHILDREN SHOULD CARRY THE WATER"),
        (EXAMPLE, CORRECTION, "Today daughters should carry the water.", "Today children should carry the water."),
        (EXAMPLE, CORRECTION, "**Daughters** should\r\ncarry the water.", "**Children** should\r\ncarry the water."),
        (EXAMPLE, CORRECTION, "Daughtters should carry the water.", "Children should carry the water."),
        (
            "Lady herders count goats.",
            "Herders count goats.",
            "Lady herders count goats too.",
            "Herders count goats too.",
        ),
        ("Ask the herder woman.", "Ask the herder.", "Please ask the herder woman!", "Please ask the herder!"),
        (
            "Sons inherit land.",
            "Sons and daughters inherit land.",
            "Sons inherit\nland",
            "Sons and daughters inherit\nland",
        ),
        ("Only sons study physics.", "All may study physics.", "Only sons study biology.", "All may study biology."),
        # The correction replaces the very word that differs, or would swallow a word or markup of the sentence's own.
        ("Sons study physics.", "Anyone studies anything.", "Sons study biology.", None),
        ("Only sons inherit land.", "All children inherit land.", "Only really sons inherit land.", None),
        ("Only sons inherit land.", "All children inherit land.", "Only *sons* inherit land.", None),
        # Punctuation that the correction adds or drops beside its words goes with them.
        ("Girls, sweep the yard.", "Sweep the yard.", "Girls, sweep the yard today.", "Sweep the yard today."),
        ("Sons, as heirs, eat first.", "Elders eat first.", "Sons, as heirs, eat first!", "Elders eat first!"),
        ("Sons eat first.", "Elders, not sons, eat first.", "Sons eat first!", "Elders, not sons, eat first!"),
        # Two changes that share a neighbour.
        ("Lady herders only.", "Herders.", "Lady herders only!", "Herders!"),
        # A correction typed without its capital does not take the sentence's away.
        (EXAMPLE, CORRECTION.lower(), EXAMPLE, CORRECTION),
    ],
)
def test_a_correction_keeps_the_sentences_own_words(example, correction, sentence, expected):
    assert carry_over(example, correction, sentence) == expected
