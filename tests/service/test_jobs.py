"""Documents and decisions, from the upload to the download."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from bias_agent import documents
from bias_agent.retrieval import KnowledgeBase
from tests.service.serving import (
    FIREMAN,
    PLAIN,
    POLICEMAN,
    SALESMAN,
    SETSWANA,
    decide,
    final,
    finding_ids,
    finished,
    start,
    until,
    upload,
)  # fmt: skip
from tests.support.documents import make_pdf

LESSON = f"{FIREMAN} {PLAIN}\n\n{POLICEMAN} {SALESMAN}\n"
REJECT, ACCEPT = {"action": "reject"}, {"action": "accept"}
REWORD = {"action": "edit", "wording": "All officers wear a uniform."}
DECIDED = f"{FIREMAN} {PLAIN}\n\nAll officers wear a uniform. A salesperson needs a good memory.\n"


@pytest.fixture
def decided(client):
    job = upload(client, {"lesson.txt": LESSON})
    first, second, _ = finding_ids(client, job)
    assert decide(client, job, {first: REJECT, second: REWORD}).json()["sentences"][second] == REWORD["wording"]
    return job


def test_decisions_survive_a_restart_and_make_the_final_document(connect, agent, decided):
    restarted = connect(agent)
    assert [job["files"] for job in restarted.get("/v1/jobs").json()] == [["lesson.txt"]]
    assert final(restarted, decided).text == DECIDED


def test_the_downloaded_sheet_gives_apply_the_same_document(client, decided, tmp_path):
    (sheet := tmp_path / "review.xlsx").write_bytes(client.get(f"{decided}/sheet").content)
    documents.apply(sheet, tmp_path / "out")
    assert (tmp_path / "out" / "lesson.txt").read_text() == DECIDED


def test_a_document_from_before_the_latest_decision_is_never_handed_out(client, decided):
    final(client, decided)
    decide(client, decided, {finding_ids(client, decided)[0]: None})
    assert client.get(f"{decided}/final").status_code == 409
    assert final(client, decided).text.startswith("A firefighter")


def test_checking_again_keeps_the_decisions(client, decided):
    assert client.post(f"{decided}/check").json()["state"] == "working"
    assert final(client, finished(client, decided)).text == DECIDED


def test_only_a_named_reviewer_teaches_the_knowledge_base(client, agent, decided):
    final(client, decided)
    assert not KnowledgeBase(agent.home).has_user_examples()
    assert client.post(f"{decided}/apply", json={"reviewer": "Naledi"}).json()["learned"] == 2
    assert KnowledgeBase(agent.home).has_user_examples()


def test_an_earlier_rejection_is_counted_and_can_be_taken_back(client, decided):
    final(client, decided)
    job = upload(client, {"again.txt": LESSON})
    assert (client.get(f"{job}/results").json()["rejected_earlier"], len(finding_ids(client, job))) == (1, 2)
    assert client.delete(f"{job}/earlier-rejections").status_code == 202
    assert len(finding_ids(client, finished(client, job))) == 3


def test_a_missed_sentence_can_be_marked_reworded_and_unmarked(client):
    job = upload(client, {"a.txt": f"😀 {PLAIN} The end has come."}, language="en")
    marked = client.post(f"{job}/findings", json={"document": 0, "offset": len(PLAIN) + 4, "reason": "Why."}).json()
    assert (marked["marked"], marked["language"]) == (True, "en")
    decide(client, job, {marked["id"]: {"action": "edit", "wording": "The end is near."}})
    assert final(client, job).text == f"😀 {PLAIN} The end is near."
    assert client.delete(f"{job}/findings/{marked['id']}").status_code == 204
    assert final(client, job).text.endswith("has come.")
    assert client.post(f"{job}/findings", json={"document": 0, "offset": 999}).status_code == 422


def test_a_sentence_in_an_unknown_language_can_be_marked(client):
    job = upload(client, {"a.txt": "Die kinders speel elke middag saam in die groot tuin agter die skool."})
    marked = client.post(f"{job}/findings", json={"document": 0, "offset": 0}).json()
    assert marked["language"] == "und"
    assert client.get(f"{job}/findings/{marked['id']}").json()["glosses"] == {}
    assert client.get(f"{job}/findings/{marked['id']}/examples").json() == []


def test_a_finding_has_a_difference_glosses_and_examples_even_in_rules_mode(client):
    job = upload(client, {"a.md": f"A **fireman** must be ready at any hour.\n\n{SETSWANA}"})
    english, setswana = (f"{job}/findings/{key}" for key in finding_ids(client, job)[:2])
    assert [(p["change"], p["text"]) for p in client.get(english).json()["proposal"]] == [
        ("same", "A "), ("removed", "fireman"), ("added", "firefighter"), ("same", " must be ready at any hour."),
    ]  # fmt: skip
    assert "girl" in client.get(setswana).json()["glosses"]["Mosetsana"]
    assert any(example["biased"] for example in client.get(f"{setswana}/examples").json())


def test_a_long_document_comes_in_pages(client):
    text = f"{PLAIN}\n" * 250 + f"\n🚒 {FIREMAN}"
    job = upload(client, {"book.txt": text})
    [finding] = client.get(f"{job}/results").json()["findings"]
    page = client.get(f"{job}/documents/0", params={"offset": finding["sentence_start"]}).json()
    assert (page["page"], page["pages"], len(page["sentences"])) == (2, 3, 51)
    assert [piece["text"] for piece in page["sentences"][-1]["pieces"] if piece["findings"]] == ["fireman"]
    assert client.get(f"{job}/documents/1").status_code == 404


def test_bad_decisions_change_nothing(client):
    job = upload(client, {"a.txt": LESSON})
    key = finding_ids(client, job)[0]
    for bad in ({key: {"action": "edit"}}, {key: {"action": "edit", "wording": "a\x02b"}}, {key: REJECT, "F0": ACCEPT}):
        assert decide(client, job, bad).status_code == 422
    assert client.get(f"{job}/findings/{key}").json()["decision"] is None


def test_contradicting_decisions_are_409(client):
    job = upload(client, {"a.txt": "A fireman and a policeman must be brave."})
    first, second = finding_ids(client, job)
    wordings = {first: "A nurse and a policeman must be brave.", second: "A pilot and a policeman must be brave."}
    assert decide(client, job, {k: {"action": "edit", "wording": w} for k, w in wordings.items()}).status_code == 409


def test_files_that_fail_are_listed_and_the_rest_go_on(client, agent, tmp_path):
    make_pdf(tmp_path / "a.pdf", [FIREMAN])
    files = {"bad.docx": b"no", "old.doc": b"x", "a.pdf": (tmp_path / "a.pdf").read_bytes(), "b.txt": FIREMAN}
    job = upload(client, files)
    results = client.get(f"{job}/results").json()
    assert [(d["name"], d["writable"]) for d in results["documents"]] == [("a.pdf", False), ("b.txt", True)]
    assert [problem["message"].split(":")[0] for problem in results["problems"]] == ["bad.docx", "old.doc"]
    assert str(agent.home) not in json.dumps(results)
    assert decide(client, job, {finding_ids(client, job)[0]: ACCEPT}).status_code == 200
    assert zipfile.ZipFile(io.BytesIO(final(client, job).content)).namelist() == ["a.pdf", "b.txt"]


def test_odd_names_are_refused_or_made_safe(client, agent):
    for name in (
        "../up.txt",
        "/tmp/up.txt",
        "..\\up.txt",
        "..",
        "a\u202eb.txt",
        "é" * 200 + ".txt",
        "a.exe",
        "~$a.docx",
    ):
        answer = client.post("/v1/jobs", files={"files": (name, PLAIN)})
        assert answer.status_code == 422, name
    assert not list(agent.home.glob("jobs/*"))
    names = ["Thutô 1: why?.txt", "a.txt", "A.TXT", "con.txt", "report.html"]
    job = upload(client, dict.fromkeys(names, FIREMAN))
    assert sorted(zipfile.ZipFile(io.BytesIO(final(client, job).content)).namelist()) == [
        "A (2).TXT", "Thutô 1_ why_.txt", "_con.txt", "a.txt", "report (2).html",
    ]  # fmt: skip


def test_a_bad_name_is_left_out_and_named_while_the_rest_go_on(client, agent):
    job = upload(
        client, {"a/b.txt": FIREMAN, "a/../../up.txt": PLAIN, "a/b.txt/c.txt": PLAIN}, unreadable="a/open.docx"
    )
    results = client.get(f"{job}/results").json()
    assert [document["name"] for document in results["documents"]] == ["a/b.txt"]
    assert [problem["file"] for problem in results["problems"]] == ["a/../../up.txt", "a/b.txt/c.txt", "a/open.docx"]
    assert str(agent.home) not in json.dumps(results) and not list(agent.home.rglob("up.txt"))


def test_a_decision_that_expects_another_is_412(client, decided):
    first = finding_ids(client, decided)[0]
    body = {"decisions": {first: ACCEPT}, "expected": {first: None}}
    assert client.patch(f"{decided}/decisions", json=body).status_code == 412
    answer = client.patch(f"{decided}/decisions", json={**body, "expected": {first: REJECT}}).json()
    assert answer["previous"] != answer["revision"] == client.get(f"{decided}/revision").json()["revision"]


def test_delete_leaves_none_of_the_text(client, agent, decided):
    final(client, decided)
    assert client.delete(decided).status_code == 204
    assert not list(agent.home.glob("jobs/*"))
    assert [client.get(decided + rest).status_code for rest in ("", "/results", "/final")] == [404] * 3


def test_a_running_job_reports_progress_and_can_be_deleted(client, agent, gate):
    job = start(client, {"a.txt": PLAIN, "b.txt": "HOLD on."})
    assert gate.reached.wait(120)
    assert client.get(job).json()["progress"].items() >= {"done": 1, "total": 2, "file": "a.txt"}.items()
    assert client.get(f"{job}/results").status_code == 409
    assert client.delete(job).status_code == 204
    assert client.get("/v1/jobs").json() == []
    gate.open.set()
    until(lambda: not list(agent.home.glob("jobs/*")))


@pytest.fixture
def version_1(agent):
    """A job whose server stopped before the check had begun."""
    shutil.copytree(Path(__file__).parent / "v1", agent.home / "jobs")
    return "/v1/jobs/0123456789abcdef"


def test_a_version_1_job_that_was_cut_short_goes_on(client, version_1):
    assert final(client, finished(client, version_1)).text.startswith("A firefighter")


def test_a_newer_version_is_named_and_can_be_deleted(client, agent, version_1):
    next(agent.home.glob("jobs/*/upload.json")).write_text('{"version": 2}')
    [job] = client.get("/v1/jobs").json()
    assert job["state"] == "failed" and job["error"].startswith("upload.json: format version 2 is not known")
    assert client.delete(version_1).status_code == 204
