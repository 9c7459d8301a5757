import pytest

from bias_agent.text.masks import markup_of, mask
from bias_agent.text.tokens import normal_words


@pytest.mark.parametrize(
    ("text", "visible"),
    [
        ("See https://example.org/chairman.png now.", "see now"),
        ("Write to chairman@example.org today", "write to today"),
        ("Open img/fireman.png or `chairman_id`", "open or"),
        ("![mosadi-ngaka](img/mosadi-ngaka.png) Pula", "pula"),
        ("![A tall fireman](fireman.png)", "a tall fireman"),
        ("A [good link](http://x.org/chairman) here", "a good link here"),
        ('<p class="chairman">One <b>two</b></p>', "one two"),
        ("One <!-- chairman --> two <script>chairman()</script>", "one two"),
        ("One\n```\nchairman\n```\ntwo", "one two"),
        ("**bold** _slanted_ snake_case", "bold slanted snake_case"),
        ("1. One\n- two\n## three", "one two three"),
        ("3 < 4 and 5 > 2", "3 4 and 5 2"),
    ],
)
def test_markup_is_hidden_and_offsets_hold(text, visible):
    assert len(mask(text)) == len(text)
    assert " ".join(normal_words(mask(text))) == visible


@pytest.mark.parametrize("opener", ["```", "~~~", "<!--", "<script>", "`", "[", "<b"])
def test_markup_that_never_closes_hides_nothing(opener):
    assert "chairman" in mask(f"One\n\n{opener}\n\nThe chairman")


def test_markup_of_lists_what_is_hidden():
    assert markup_of("A **bold** [link](a.html)") == "****[](a.html)"
