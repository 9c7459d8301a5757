"""An editor's work survives other reviews, kills, held files and a full disk."""

import errno
import os
from pathlib import Path

import pytest

from bias_agent import BiasAgent, documents, files, formats
from bias_agent.documents import Decision, Job, Rejections
from bias_agent.documents.decisions import Stale
from bias_agent.documents.relocating import relocate
from bias_agent.errors import InputError
from tests.documents.helpers import FIREMAN, LESSON, REWRITTEN, fill

ACCEPT, REJECT = Decision(action="accept"), Decision(action="reject")


@pytest.mark.parametrize("other", [None, ACCEPT])
def test_only_the_review_that_made_a_rejection_takes_it_back(rewrite, agent, tmp_path, other):
    first, second = rewrite(out=tmp_path / "first"), rewrite(out=tmp_path / "second")
    key = first.findings()[0].id
    second.decide({key: REJECT})
    second.apply(tmp_path / "final")
    first.decide({key: other})
    warnings = first.apply(tmp_path / "final").warnings
    assert len(Rejections(agent.home).read()) == 1
    assert any("another review rejected" in warning for warning in warnings) == bool(other)
    second.decide({key: None})
    second.apply(tmp_path / "final")
    assert not Rejections(agent.home).read()


def test_a_finding_that_a_reviewer_s_example_hides_is_listed_as_rejected(rewrite, agent, books, tmp_path):
    job = rewrite()
    job.decide({job.findings()[0].id: REJECT})
    job.apply(tmp_path / "final", reviewer="Lerato")
    again = documents.rewrite(books, job.folder, agent=BiasAgent("retrieval", config=agent.config))
    assert [finding.span for finding in again.record.rejected_earlier] == ["fireman"]


def test_two_open_jobs_see_each_other_and_a_stale_decision_is_refused(rewrite):
    one = rewrite()
    other, key, revision = Job.open(one.folder), one.findings()[0].id, one.revision
    other.decide({key: REJECT}, expected={key: None})
    with pytest.raises(Stale):
        one.decide({key: ACCEPT}, expected={key: None})
    assert one.decisions() == {key: REJECT} and one.revision == revision + 1
    assert one.record.totals(one.decisions()) == one.record.totals() | {"rewritten": 1, "rejected": 1}


def test_half_a_decision_left_by_a_kill_harms_no_other(rewrite):
    job = rewrite()
    first, second, *_ = (finding.id for finding in job.findings())
    job.decide({first: REJECT})
    with (job.folder / ".bias-agent/decisions.jsonl").open("ab") as journal:
        journal.write(b'{"version":1,"deci')
    Job.open(job.folder).decide({second: ACCEPT})
    assert Job.open(job.folder).decisions() == job.decisions() == {first: REJECT, second: ACCEPT}


def test_findings_are_found_again_in_text_that_is_read_differently(rewrite, books):
    (books / "lesson.md").write_text(f"{LESSON}\n{FIREMAN}\n", "utf-8")
    findings = rewrite().findings()
    (books / "lesson.md").write_text(
        f"Title\n\n{LESSON}\n{FIREMAN}\n".replace(" ", "  ").replace("bridge", "road"), "utf-8"
    )
    document = formats.open_document(books / "lesson.md")
    moved = list(relocate(findings, document).values())
    assert sorted(f.span for f in moved) == ["Women  cannot", "fireman", "fireman", "man  in  every"]
    edits = {(edit.start, document.text[edit.start : edit.end]) for f in moved for edit in f.proposal}
    assert sorted(words for _, words in edits) == ["fireman", "fireman", "man"]


def refuse(monkeypatch, name, times):
    """As Windows does, while another program holds the file."""
    real, left = os.replace, [times]

    def replace(source, target):
        if name in (Path(source).name, Path(target).name) and left[0]:
            left[0] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    return left


def test_a_file_that_a_scanner_briefly_holds_does_not_end_the_run(rewrite, monkeypatch):
    left = refuse(monkeypatch, "lesson.md", 3)
    assert (rewrite().folder / "lesson.md").read_text("utf-8") == REWRITTEN and left == [0]


def test_a_sheet_that_is_open_in_excel_gets_advice(cli, rewrite, books, monkeypatch, tmp_path):
    job = rewrite()
    (job.folder / "~$review.xlsx").touch()
    assert "seems to be open" in documents.apply(job.sheet, tmp_path / "final").warnings[0]
    monkeypatch.setattr(files, "PATIENCE", 0)
    refuse(monkeypatch, "review.xlsx", -1)
    code, printed = cli("rewrite", books, "-o", job.folder)
    assert code == 2 and "review.xlsx" in printed and "close it and run again" in printed
    assert not list(job.folder.glob(".*.part*"))


def test_a_full_disk_gets_one_line_and_spares_the_old_sheet(rewrite, books):
    resource = pytest.importorskip("resource")
    sheet = rewrite().sheet
    fill(sheet, {FIREMAN: "reject"})
    saved, limits = sheet.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    (books / "lesson.md").write_text(FIREMAN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, limits[1]))
    try:
        with pytest.raises(InputError, match=r"review-2.xlsx: cannot write the file: File too large"):
            rewrite()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert sheet.read_bytes() == saved


def test_twin_files_in_a_first_run_are_not_called_unchanged(rewrite, books):
    (books / "twin.md").write_bytes(LESSON.encode())
    assert [rewrite().record.reused, rewrite().record.reused] == [0, 2]
