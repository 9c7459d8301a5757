"""Deciding from a program, and runs that are stopped."""

import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bias_agent import BiasAgent, documents
from bias_agent.documents import Decision, Job
from bias_agent.errors import InputError
from tests.documents.helpers import FIREFIGHTER, FIREMAN, LESSON, ORDINARY, REWRITTEN, files_in
from tests.support.llm_server import LLMServer, Response, unsure


def test_recorded_decisions_and_the_exported_sheet_give_the_same_documents(rewrite, agent, tmp_path):
    job = rewrite()
    first = job.findings()[0]
    assert job.decide({first.id: Decision(action="reject")}) == {first.id: FIREMAN}
    missed = job.mark("lesson.md", job.text("lesson.md").index("school"), agent)
    job.decide({missed.id: Decision(action="edit", wording="The children cycle.")})

    job = Job.open(job.folder)
    job.apply(tmp_path / "direct")
    (tmp_path / "sent.xlsx").write_bytes(job.export_sheet())
    documents.apply(tmp_path / "sent.xlsx", tmp_path / "by-sheet")
    expected = REWRITTEN.replace(FIREFIGHTER, FIREMAN).replace(ORDINARY, "The children cycle.")
    assert [(tmp_path / name / "lesson.md").read_text("utf-8") for name in ("direct", "by-sheet")] == [expected] * 2

    job.unmark(missed.id)
    assert job.decide({first.id: None}) == {first.id: FIREFIGHTER}
    assert job.decisions() == {} and len(job.findings()) == 4


def test_decisions_that_cannot_stand_are_not_recorded(rewrite, agent):
    job = rewrite()
    first, marked = job.findings()[0], job.mark("lesson.md", 0, agent)
    for other in ({"absent": None}, {marked.id: Decision(action="edit", wording="A nurse must be ready at night.")}):
        with pytest.raises(InputError):
            job.decide({first.id: Decision(action="accept"), **other})
    assert job.decisions() == {}


def test_decisions_made_at_once_are_all_kept(rewrite, books):
    (books / "lesson.md").write_text(f"{FIREMAN}\n\n" * 12)
    job = rewrite()
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda finding: job.decide({finding.id: Decision(action="reject")}), job.findings()))
    assert len(job.decisions()) == 12


def test_an_interrupted_run_resumes_until_something_changes(rewrite, agent, books):
    def interrupt(progress):
        seen.append((progress.done, progress.total, progress.file))
        if progress.done:
            raise KeyboardInterrupt

    seen = []
    (books / "second.txt").write_text(FIREMAN)
    with pytest.raises(KeyboardInterrupt):
        rewrite(progress=interrupt)
    assert seen == [(0, 2, ""), (1, 2, "lesson.md")]
    assert rewrite().record.reused == 1
    (books / "second.txt").write_text(ORDINARY)
    job = rewrite()
    assert job.record.reused == 1 and (job.folder / "second.txt").read_text() == ORDINARY
    allowing = agent.config.model_copy(update={"allow": ("fireman",)})
    job = documents.rewrite(books, job.folder, agent=BiasAgent("rules", config=allowing))
    assert job.record.reused == 0 and FIREMAN in (job.folder / "lesson.md").read_text("utf-8")


def test_a_killed_run_resumes_and_repeats_no_answered_request(agent, books, tmp_path, monkeypatch):
    def answer(request):
        if "drive" in request.sentence and not stuck.is_set():
            stuck.set()
            return Response(hang=True)
        return unsure()

    stuck, out = threading.Event(), tmp_path / "out"
    (books / "second.txt").write_text("Women cannot drive a bus.")
    config = tmp_path / "config.toml"
    config.write_text(
        "\n".join(f"{key} = {json.dumps(value)}" for key, value in agent.config.model_dump(mode="json").items())
    )
    command = [sys.executable, "-m", "bias_agent", "rewrite", books, "-o", out, "--mode", "llm", "--config", config]
    with LLMServer(answer) as server:
        environment = {**os.environ, **server.environment}
        with subprocess.Popen(command, env=environment) as process:
            reached = stuck.wait(180)
            process.kill()
        assert reached and (out / "lesson.md").exists() and not (out / "second.txt").exists()
        (out / ".0123456789ab.part.txt").write_text("What a kill in mid-write leaves.")
        asked = len(server.requests)
        server.configure(monkeypatch)
        assert documents.rewrite(books, out, agent=BiasAgent("llm", config=config)).record.documents
    assert asked > 1 and [request.sentence for request in server.requests[asked:]] == ["Women cannot drive a bus."]
    assert {name for name in files_in(out) if not name.startswith(".bias-agent/")} == {
        "lesson.md", "second.txt", "review.xlsx", "report.html", "findings.jsonl", "counts.csv", "mentions.csv",
        "cast.csv",
    }  # fmt: skip
    assert (books / "lesson.md").read_text("utf-8") == LESSON
