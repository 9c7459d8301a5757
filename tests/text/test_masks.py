import pytest

from bias_agent.text.masks import markup_of, mask, same_markup
from bias_agent.text.structured import StructuredText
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


@pytest.mark.parametrize(
    ("text", "visible"),
    [
        ("women&rsquo;s work", "women's work"),
        ("Set&scaron;haba &amp; caf&#233;&nbsp;au", "setshaba cafe au"),
        (r"It is $manpower \times hours$ or \(chairman\) or $$x = fireman$$.", "it is or or"),
        ("The chairman has $5 and the fireman has US$10.", "the chairman has 5 and the fireman has us 10"),
        ("Pay $5 to the chairman, or 20$ later", "pay 5 to the chairman or 20 later"),
        ("See [[Fireman|the crew]] and ![[fireman]] here[^chairman]", "see the crew and here"),
        ("The boy`s chairman is the girl`s", "the boy s chairman is the girl s"),
    ],
)
def test_entities_maths_and_wikilinks(text, visible):
    assert len(mask(text)) == len(text)
    assert " ".join(normal_words(mask(text))) == visible


@pytest.mark.parametrize("text", ["The `chairman` sits.", "~~~\nchairman\n~~~", "```\nchairman\n```"])
def test_only_markdown_has_code(text):
    assert "chairman" not in mask(text)
    assert "chairman" not in mask(StructuredText(text, markdown=True))
    assert "chairman" in mask(StructuredText(text))


@pytest.mark.parametrize(
    ("sentence", "rest", "editable"),
    [
        ("Read [firemen] here.", "\n\n[Firemen]: https://example.org/a", False),
        ("Read [firemen][] here.", "", False),
        ("Read [[firemen]] here.", "", False),
        ("Read [firemen] here.", "", True),
        ("Read [firemen][1] here.", "\n\n[1]: https://example.org/a", True),
        ("Read [[Crew|firemen]] here.", "", True),
    ],
)
def test_words_that_are_also_an_address_cannot_change(sentence, rest, editable):
    masked = mask(sentence + rest)[: len(sentence)]
    assert "firemen" in masked
    assert same_markup(sentence, sentence.replace("firemen", "firefighters"), masked) == editable
    assert same_markup(sentence, sentence.replace("Read", "See"), masked)


@pytest.mark.parametrize(
    ("text", "rewritten", "kept"),
    [
        ("Mooki wa&nbsp;monna o a thusa.", "Mooki o a thusa.", True),
        ("A fireman&rsquo;s job", "A firefighter's job", True),
        ("Mooki&nbsp;wa monna&nbsp;o a thusa.", "Mookio a thusa.", False),
        ("Men &amp; women", "Men amp; women", False),
    ],
)
def test_an_entity_may_go_with_its_words_but_leaves_no_damage(text, rewritten, kept):
    assert same_markup(text, rewritten) == kept
