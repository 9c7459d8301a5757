"""Examples follow the decisions that gave them."""

import pytest

from bias_agent.documents import Decision, Finding
from bias_agent.documents.learning import claim, teach
from bias_agent.retrieval import Example, KnowledgeBase

SENTENCE = "Daughters fetch the water."
FINDING = Finding(
    span=SENTENCE, rule_triggered="Rule", reason="Why.", start=0, end=26, rule_id="rule", category="Gender",
    level="review", source="editor", language="en", sentence_start=0, sentence_end=26, id="F1", file="a.txt",
    place="line 1", sentence=SENTENCE, proposed=None, applied=False,
)  # fmt: skip
REWORD = Decision(action="edit", wording="Children fetch the water.")
REJECT = Decision(action="reject")


@pytest.fixture
def download(tmp_path):
    """Gives the examples afterwards."""

    def download(review, decision, reviewer=None, documents=("a.txt",), findings=(FINDING,)):
        teach(tmp_path, findings, {"F1": decision} if decision else {}, reviewer, review, documents)
        return [(e.biased, e.validated_by) for e in KnowledgeBase(tmp_path).validated()]

    return download


def test_an_example_stands_for_as_long_as_its_decision(download):
    assert download("one", REWORD, "Naledi") == [(True, "Naledi")]
    assert download("one", REWORD) == [(True, "Naledi")]
    assert download("another", None, "Sipho") == [(True, "Naledi")]
    assert download("one", None, documents=()) == [(True, "Naledi")]  # The document was refused.
    assert download("one", REJECT) == []


def test_withdrawing_brings_back_what_the_example_replaced(download, tmp_path):
    KnowledgeBase(tmp_path).add([Example(text=SENTENCE, language="en", biased=True, validated_by="Imported")])
    download("one", REWORD, "Naledi")
    assert download("two", REJECT, "Sipho") == [(False, "Sipho")]
    assert download("two", None, findings=()) == [(False, "Sipho")]  # Checked again, and left out as rejected.
    assert download("two", None) == [(True, "Naledi")]
    assert download("one", None) == [(True, "Imported")]


def test_an_example_imported_since_is_not_withdrawn(download, tmp_path):
    download("one", REWORD, "Naledi")
    KnowledgeBase(tmp_path).add([Example(text=SENTENCE, language="en", biased=False, validated_by="Imported")])
    assert download("one", None) == [(False, "Imported")]


def test_an_example_from_before_the_ledger_can_be_withdrawn(download, tmp_path):
    download("one", REWORD, "Naledi")
    (tmp_path / "taught.json").unlink()
    claim(tmp_path, [FINDING], {"F1": REWORD}, "one")
    assert download("one", None) == []
