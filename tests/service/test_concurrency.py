"""Slow work is held at a gate, so that no test depends on how long anything takes."""

import threading
from concurrent.futures import ThreadPoolExecutor

from bias_agent import BiasAgent
from tests.service.serving import FIREMAN, PLAIN, decide, final, finding_ids, start, until, upload
from tests.support.llm_server import LLMServer, not_biased


def test_twenty_clients_get_their_own_answers(client):
    together = threading.Barrier(20)

    def work(number):
        together.wait(120)
        text = f"A fireman must climb {number} ladders."
        answer = client.post("/correct", json={"text": text, "language": "en"}).json()
        job = upload(client, {"lesson.txt": text}, language="en")
        decide(client, job, {finding_ids(client, job)[0]: {"action": "edit", "wording": f"We climb {number} ladders."}})
        return answer["rewrite"], final(client, job).text

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(work, range(20))) == [
            (f"A firefighter must climb {number} ladders.", f"We climb {number} ladders.") for number in range(20)
        ]


def test_decisions_made_at_once_are_all_kept(client):
    job = upload(client, {"a.txt": " ".join(f"A fireman must climb {n} ladders." for n in range(20))})
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda key: decide(client, job, {key: {"action": "reject"}}), finding_ids(client, job)))
    assert [f["action"] for f in client.get(f"{job}/results").json()["findings"]] == ["reject"] * 20


def test_long_texts_and_a_book_leave_short_requests_free(client, gate):
    long_text = {"text": "HOLD on." + " " * 30_000, "language": "en"}
    start(client, {"book.txt": "HOLD on."})
    assert gate.reached.wait(120)
    gate.reached.clear()
    with ThreadPoolExecutor(12) as pool:
        held = [pool.submit(client.post, "/v1/analyze", json=long_text) for _ in range(12)]
        assert gate.reached.wait(120)
        assert client.get("/health").status_code == 200
        assert client.post("/correct", json={"text": FIREMAN}).json()["has_bias"]
        assert finding_ids(client, upload(client, {"short.txt": FIREMAN}))
        assert not any(request.done() for request in held)
        gate.open.set()
    assert {request.result().status_code for request in held} == {200}


def test_a_slow_llm_holds_only_the_requests_that_need_it(connect, monkeypatch):
    answering = threading.Event()
    with LLMServer(lambda _: answering.wait(120) and not_biased()) as model, ThreadPoolExecutor(45) as pool:
        model.configure(monkeypatch)
        monkeypatch.setenv("BIAS_AGENT_LLM_TIMEOUT", "300")
        client = connect(BiasAgent(mode="llm"))
        try:
            doubtful = {"text": "Girls often collect stamps.", "language": "en"}
            held = [pool.submit(client.post, "/correct", json=doubtful) for _ in range(45)]
            until(lambda: model.requests)
            status = client.get("/v1/status").json()
            assert (status["mode"], status["model"], status["text_leaves_machine"]) == ("llm", "stand-in", False)
            assert client.post("/correct", json={"text": PLAIN}).json()["status"] == "clean"
            assert not any(request.done() for request in held)
        finally:
            answering.set()
        assert {request.result().status_code for request in held} == {200}
