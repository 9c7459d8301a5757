import pytest

from bias_agent.text.diff import word_changes
from bias_agent.text.masks import mask
from bias_agent.text.sentences import MAX_SENTENCE_LENGTH, quoted_spans, split_sentences
from bias_agent.text.tokens import normalise, tokenize


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text, mask(text), {"dr"})]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One. Two? Three!", ["One.", "Two?", "Three!"]),
        ("Dr. Moyo met J. Dube at 3.15 today.", ["Dr. Moyo met J. Dube at 3.15 today."]),
        ('"Run!" she said. He ran.', ['"Run!" she said.', "He ran."]),
        ("A line that is\r\nwrapped. Next", ["A line that is\r\nwrapped.", "Next"]),
        ("No stop\n\nhere either", ["No stop", "here either"]),
        ("No stop\r\n \r\nhere either", ["No stop", "here either"]),
        ("# Title\nthe body", ["Title", "the body"]),
        ("- one\n- two", ["one", "two"]),
        ("The cat sits\nThe dog runs", ["The cat sits", "The dog runs"]),
        ("| a b | c |", ["a b", "c"]),
        ("\ufeff  One.  ", ["One."]),
        ("He sat.She ran with Dr.Moyo at 3.15.", ["He sat.", "She ran with Dr.Moyo at 3.15."]),
        ("He had goats .This was common.", ["He had goats .", "This was common."]),
        ("____ is a man. **Girls** cook _well_", ["____ is a man.", "**Girls** cook _well_"]),
        ("[Girls](a.md) cook. **All of it.**", ["[Girls](a.md) cook.", "All of it."]),
        ("&ldquo;Go.&rdquo; She went.", ["&ldquo;Go.&rdquo;", "She went."]),
    ],
)
def test_boundaries(text, expected):
    assert sentences(text) == expected


def test_an_endless_sentence_is_cut_between_words():
    parts = sentences("word " * 2000)
    assert max(map(len, parts)) <= MAX_SENTENCE_LENGTH
    assert " ".join(parts).split() == ["word"] * 2000


def test_speech_is_found_and_apostrophes_are_not_speech():
    text = "The boys' dog can't swim. She said, “Go. Now.” He said 'it's late' twice."
    assert [text[start:end] for start, end in quoted_spans(text)] == ["“Go. Now.”", "'it's late'"]


def test_a_hyphen_or_soft_hyphen_stays_in_its_word():
    assert [token.text for token in tokenize("mosadi-ngaka, mon\u00adna can’t")] == [
        "mosadi-ngaka", ",", "mon\u00adna", "can’t",
    ]  # fmt: skip


def test_spellings_of_one_word_normalise_alike():
    assert {normalise(word) for word in ("Setšhaba", "sets\u030chaba", "SETSHA\u00adBA")} == {"setshaba"}


def test_changes_are_whole_words():
    assert word_changes("He knows it well.", "They know it well.") == [(0, 8, "They know")]
