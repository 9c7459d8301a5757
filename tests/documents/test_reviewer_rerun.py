"""What a reviewer taught changes the next run's findings. Their decisions must outlive that."""

import pytest

from bias_agent import BiasAgent, documents
from bias_agent.retrieval import Example, KnowledgeBase
from tests.documents.helpers import CLAIM, ENGINEER, FIREMAN, LESSON, fill, rows

WORDING = "Anyone can lead a country."


@pytest.fixture
def rerun(agent, books, tmp_path):
    learner = BiasAgent("retrieval", config=agent.config)
    return lambda: documents.rewrite(books, tmp_path / "out", agent=learner)


def row_of(job, sentence):
    return next((row for row in rows(job.sheet) if row["Sentence"] == sentence), None)


def test_wording_is_carried_over_when_it_has_become_the_proposal(rewrite, rerun, tmp_path):
    sheet = rewrite().sheet
    fill(sheet, {CLAIM: {"Decision": "edit", "Your wording": WORDING}, FIREMAN: "reject"})
    documents.apply(sheet, tmp_path / "final", reviewer="Lerato")
    job = rerun()
    row = row_of(job, CLAIM)
    assert (row["Proposal"], row["Decision"], row["Your wording"]) == (WORDING, "edit", WORDING)
    assert not any("not carried over" in warning for warning in job.record.warnings)


def test_a_decision_that_is_not_carried_over_is_named(rewrite, books):
    fill(rewrite().sheet, {ENGINEER: "accept"})
    (books / "lesson.md").write_text(LESSON.replace("bridge", "road"), "utf-8")
    assert rewrite().record.warnings[-1].startswith("not carried over: lesson.md, line 3: the finding on “")


def test_forgetting_a_reviewer_s_rejection_raises_the_finding_again(rewrite, rerun, agent, tmp_path):
    sheet = rewrite().sheet
    fill(sheet, {FIREMAN: "reject", ENGINEER: "reject"})
    documents.apply(sheet, tmp_path / "final", reviewer="Lerato")
    imported = Example(text=ENGINEER, language="en", biased=False, validated_by="Panel")
    KnowledgeBase(agent.home).add([imported])
    store = documents.Rejections(agent.home)
    store.forget(store.read())
    assert KnowledgeBase(agent.home).validated() == [imported]
    assert row_of(rerun(), FIREMAN)
