"""Work that an editor stored with the first release. `released/` holds the files just as it wrote them."""

import shutil
from pathlib import Path

import pytest

from bias_agent import BiasAgent, documents
from bias_agent.documents import Decision, Job, Rejections, honour_rejections
from tests.documents.helpers import rows, word_text

REJECTED = [
    "Women cannot lead a country.",
    "Women cannot lead the\nBotswana team.",
    "a) Men are stronger leaders than women.",
    "A doctor must wash his hands. He must also wear gloves.",
    "Basadi ga ba kgone go etelela pele.",
    "Mooki wa monna o ne a thusa molwetse.",
    "Abesifazane abakwazi ukuhola.",
]
SETSWANA = [REJECTED[4], "Bana ba ka apaya.", "Banna ba botlhale go feta basadi.", REJECTED[5]]


@pytest.fixture
def kept(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "released", tmp_path / "kept"))


@pytest.fixture
def rejections(kept):
    return Rejections(kept / "home").read()


def assert_as_released(kept, final, walk="walk to school every morning"):
    for name in ("english.md", "isizulu.txt"):
        expected = (kept / "final" / name).read_text("utf-8").replace("walk to school every morning", walk)
        # Whether “chairmen”, accepted without a proposal, now has one is the rules' business.
        assert [line for line in (final / name).read_text("utf-8").splitlines() if "cannot be" not in line] == [
            line for line in expected.splitlines() if "cannot be" not in line
        ]
    assert word_text(final / "setswana.docx", accept=True) == SETSWANA


def spans(agent, text, rejections):
    return [f.span for f in honour_rejections(text, agent.analyze(text), rejections).explanations if f.level != "note"]


def test_its_sheet_applies(kept):
    applied = documents.apply(kept / "job/review.xlsx", kept / "new")
    assert not applied.refused and applied.decided == {"reject": 10, "edit": 3, "accept": 7}
    assert_as_released(kept, kept / "new")


def test_its_job_opens_whole_and_takes_more_decisions(kept):
    job = Job.open(kept / "job")
    assert len(job.findings()) == len(job.decisions()) == 22
    assert all(job.text(f.file)[f.start : f.end] == f.span for f in job.findings())
    assert not job.apply(kept / "new").refused
    assert_as_released(kept, kept / "new", "cycle to school")
    job.decide({job.findings()[0].id: None})
    assert len(Job.open(kept / "job").decisions()) == 21


@pytest.mark.parametrize("text", REJECTED)
def test_its_rejections_hold(shipped, rejections, text):
    assert spans(shipped, text, {}) and not spans(shipped, text, rejections)


def test_a_rejection_passes_to_another_rule_span_and_cut_but_no_further(agent, shipped, rejections):
    for text in REJECTED[:2]:
        assert spans(agent, text, {}) == ["Women cannot"] and not spans(agent, f"Read this. {text}", rejections)
    assert spans(agent, "Women cannot lead a country like ours.", rejections)
    assert spans(agent, "Women cannot lead a country. Women cannot swim.", rejections) == ["Women cannot"]
    assert spans(shipped, "Women cannot be chairmen.", rejections) == ["chairmen"]


def test_the_command_that_is_shown_undoes_an_inherited_rejection(cli, rewrite, agent, books, kept):
    shutil.copy(kept / "home/rejections.json", agent.home)
    (earlier,) = rows(rewrite().sheet, "Rejected earlier")
    assert cli(*earlier["To undo, run"].split()[1:])[0] == 0
    assert not rewrite().record.rejected_earlier


@pytest.mark.parametrize("lost", ["review.xlsx", ".bias-agent/decisions.json", ".bias-agent/job.json"])
def test_its_decisions_outlive_a_new_run(shipped, kept, lost):
    """Those in the sheet and those in the job, each without the other."""
    (kept / "job" / lost).unlink()
    job = documents.rewrite(kept / "books", kept / "job", agent=shipped)
    assert not documents.apply(job.sheet, kept / "new").refused
    if lost == ".bias-agent/decisions.json":
        assert_as_released(kept, kept / "new")
    else:
        assert not job.apply(kept / "direct").refused
        assert_as_released(kept, kept / "direct", "cycle to school")


def test_wording_is_kept_when_its_finding_has_gone_or_is_cut_differently(agent, kept):
    job = Job.open(kept / "job")
    cut = next(finding for finding in job.findings() if finding.sentence == "Women cannot lead the")
    job.decide({cut.id: Decision(action="edit", wording="Anyone can lead the")})
    job = documents.rewrite(kept / "books", kept / "job", agent=BiasAgent("rules", config=agent.config))
    job.apply(kept / "new")
    text = (kept / "new/english.md").read_text("utf-8")
    assert "Anyone can lead the\nBotswana team." in text and "Everyone can help in the kitchen." in text
