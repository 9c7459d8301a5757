import shutil
from collections import Counter
from pathlib import Path

import pytest

from bias_agent.errors import InputError
from bias_agent.retrieval import Example, KnowledgeBase
from bias_agent.retrieval.shipped import shipped_examples, shipped_languages
from bias_agent.text.tokens import normal_words

FIXTURES = Path(__file__).parent / "fixtures"


def test_reading_creates_nothing(home):
    base = KnowledgeBase(home)
    assert (base.has_user_examples(), base.validated(), base.add([])) == (False, [], (0, 0, 0))
    assert not home.exists()


def test_adding_twice_changes_nothing_and_a_new_verdict_replaces_the_old(home, teach):
    example, base = teach("Girls must serve the tea."), KnowledgeBase(home)
    revision = base.revision()
    assert (base.add([example]), base.revision()) == ((0, 0, 1), revision)
    again = teach("GIRLS must serve the tea", biased=False)
    question = teach("Girls must serve the tea?")
    assert base.validated() == [again, question]


def test_a_validated_example_replaces_the_shipped_one(home, teach):
    own = teach(shipped_examples("en")[0].text, biased=False)
    assert [example for example in KnowledgeBase(home).examples("en") if example.id == own.id] == [own]


def test_an_example_needs_a_validator(home):
    with pytest.raises(InputError, match="who validated"):
        KnowledgeBase(home).add([Example(text="Boys never cry.", language="en", biased=True, validated_by=" ")])


def test_version_1_still_opens(home):
    base = KnowledgeBase(home)
    base.path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "examples-v1.jsonl", base.path)
    assert [(e.id, e.biased, e.rewrite, e.validated_by) for e in base.validated()] == [
        ("tn-ea4018968d60", True, "Bana ba tshwanetse go ga metši.", "Team A"),
        ("zu-49504db4254c", False, None, "Team B"),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": "bias-agent-examples", "version": 2}\n', "line 1: version 2 is unknown"),
        ('{"format": "bias-agent-examples", "version": 1}\n{"text": "cut', "line 2: Invalid JSON"),
        ("", "line 1: not a file of examples"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(home, teach, content, message):
    base = KnowledgeBase(home)
    base.path.parent.mkdir(parents=True)
    base.path.write_text(content)
    with pytest.raises(InputError, match=message):
        teach("Boys never cry.")
    assert base.path.read_text() == content


def test_a_home_that_cannot_be_written_is_one_clear_error(home, teach):
    home.write_text("a file")
    with pytest.raises(InputError, match="set BIAS_AGENT_HOME to a writable folder"):
        teach("Boys never cry.")


@pytest.mark.parametrize(("language", "least"), [("tn", 150), ("zu", 150), ("nd", 50), ("nr", 50), ("en", 50)])
def test_shipped_examples_are_many_varied_and_model_labelled(language, least):
    assert language in shipped_languages()
    examples = shipped_examples(language)
    assert len({example.id for example in examples}) == len(examples) >= least
    assert min(Counter(example.biased for example in examples)[label] for label in (True, False)) > least * 0.4
    assert len({example.reason.partition(" In English")[0] for example in examples}) >= 15
    for example in examples:
        assert example.validated_by is None and example.reason
        assert bool(example.category) == example.biased
        if example.rewrite:
            assert example.biased and "proverb" not in example.reason
            assert normal_words(example.rewrite) != normal_words(example.text)
