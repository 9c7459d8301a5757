"""An editor's wording in Markdown."""

import random

import pytest

from bias_agent.documents.markup import as_read, joined
from bias_agent.documents.wording import changes_to_wording


def reworded(sentence, wording):
    for start, end, replacement in reversed(changes_to_wording(sentence, wording, True)):
        sentence = sentence[:start] + replacement + sentence[end:]
    return sentence


def read(sentence):
    return joined(as_read("a.md", [(sentence, False)]))


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("A **fireman** wears a ______ at work.", "A fireman wears a ______ at work."),
        ("He is run___ to the __fire__.", "He is run___ to the fire."),
        ("Work out 3 * 4 and 5*6, *boys*.", "Work out 3 * 4 and 5*6, boys."),
        ("Girls](a.md) cook\\* <u>pap</u> and **_rice", "Girls cook* pap and rice"),
    ],
)
def test_only_marks_are_hidden(sentence, shown):
    assert read(sentence) == shown


@pytest.mark.parametrize(
    ("sentence", "wording", "expected"),
    [
        ("A **fireman** wears a ______.", "A firefighter needs a ______.", "A **firefighter** needs a ______."),
        ("A fireman has a ______ on.", "The ______ is on a rescuer.", "The ______ is on a rescuer."),
        ("A [fireman](a.md) has 12.", "A firefighter has 3 * 4.", "A [firefighter](a.md) has 3 * 4."),
        ("A **big** fireman runs.", "A big firefighter* runs.", "A **big** firefighter\\* runs."),
        ("A **big** fireman\\* runs.", "A big firefighter* runs.", "A **big** firefighter\\* runs."),
        ("A [fireman](a.md) runs.", "A firefighter *runs*.", "A [firefighter](a.md) *runs*."),
        ("A **fireman** runs.", "A brave firefighter runs.", "A brave **firefighter** runs."),
        ("A **brave** fireman runs.", "A very brave young rescuer runs.", "A very **brave** young rescuer runs."),
        ("The **chairman** opens it.", "The head then closes it.", "The **head** then closes it."),
        ("Ask a **policeman** now.", "Ask a police officer now.", "Ask a **police officer** now."),
        ("**Girls** cook.", "All girls and boys cook.", "All **girls** and boys cook."),
        ("Only **_girls_** cook.", "Children cook.", "Children cook."),
        ("Girls** always cook.", "Cook.", "Cook.**"),
        ("Boys are **strong", "Boys rest", "Boys **rest"),
    ],
)
def test_markup_stays_on_its_own_words(sentence, wording, expected):
    assert reworded(sentence, wording) == expected


def test_it_reads_as_typed_and_no_pair_is_left_open():
    chance = random.Random(3)
    words = ["girls", "boys", "cook", "cooks", "read,", "______", "*", "ô", "well."]
    for _ in range(500):
        looks = ["{}", "{}", "**{}**", "[{}](a.md)", "<u>{}</u>"]
        old = [chance.choice(looks).format(w) if w.isalpha() else w for w in chance.choices(words, k=5)]
        wording = " ".join(["So", *chance.choices(words, k=chance.randint(1, 7))])
        result = reworded(" ".join(["Now", *old]), wording)
        assert read(result) == wording, (old, result)
        assert result.count("**") % 2 == 0 and result.count("[") == result.count("](a.md)"), (old, result)
