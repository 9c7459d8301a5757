"""A real server on a free loopback port, and short ways to call it."""

import threading
import time
from contextlib import contextmanager

import uvicorn

from bias_agent.service import server

FIREMAN = "A fireman must be ready at any hour."
POLICEMAN = "Every policeman wears a uniform."
SALESMAN = "A salesman needs a good memory."
PLAIN = "The rain fell on the village all night."
SETSWANA = "Mosetsana o apaya bogobe fa mosimane a bala buka."


@contextmanager
def running(app):
    """Yields the address, without the last slash."""
    with server.listen("127.0.0.1", 0) as listener:
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=1)
        instance = uvicorn.Server(config)
        thread = threading.Thread(target=instance.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield server.address(listener).rstrip("/")
        finally:
            instance.should_exit = True
            thread.join(30)


def until(condition):
    """The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def start(client, files, **form):
    """Upload {name: text or bytes}, and return the job's address."""
    answer = client.post("/v1/jobs", files=[("files", item) for item in files.items()], data=form)
    assert answer.status_code == 202, answer.text
    return f"/v1/jobs/{answer.json()['id']}"


def finished(client, job):
    until(lambda: client.get(job).json()["state"] != "working")
    return job


def upload(client, files, **form):
    return finished(client, start(client, files, **form))


def finding_ids(client, job):
    return [finding["id"] for finding in client.get(f"{job}/results").json()["findings"]]


def decide(client, job, decisions):
    return client.patch(f"{job}/decisions", json={"decisions": decisions})


def final(client, job, **options):
    assert client.post(f"{job}/apply", json=options).json()["refused"] == []
    return client.get(f"{job}/final")
