"""A real Dask scheduler and two worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from bias_agent import BiasAgent, Config
from bias_agent.batch import run_batch
from bias_agent.cli import main
from bias_agent.parallel.executors import dask_executor
from bias_agent.parallel.recipe import WorkerError
from bias_agent.parallel.stream import CHUNK_TEXTS
from bias_agent.retrieval import Example, KnowledgeBase
from tests.support.doubtful_pack import write_doubtful_pack

distributed = pytest.importorskip("distributed")

BIASED = "Mooki wa monna o ne a thusa molwetse."
# With the dashboard off, Dask still serves a health page, by default on every interface.
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def started(folder, program, *arguments):
    folder.mkdir()
    environment = {**os.environ, "BIAS_AGENT_HOME": str(folder / "home"), "TMPDIR": str(folder)}
    environment["DASK_DISTRIBUTED__SCHEDULER__WORK_STEALING"] = "False"  # A task stays with the worker that got it.
    command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOCAL, *map(str, arguments)]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address, a client, and the workers' processes by name."""
    root = tmp_path_factory.mktemp("dask")
    contact = root / "scheduler.json"
    with ExitStack() as stack:
        scheduler = stack.enter_context(started(root / "s", "scheduler", "--port", 0, "--scheduler-file", contact))
        options = ["--scheduler-file", contact, "--no-nanny", "--nthreads", 1]
        workers = {name: stack.enter_context(started(root / name, "worker", *options, "--name", name)) for name in "ab"}
        while not contact.exists():
            assert scheduler.poll() is None, (root / "s/log").read_text()
            time.sleep(0.05)
        client = stack.enter_context(distributed.Client(scheduler_file=str(contact), set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield client.scheduler.address, client, workers


def write_rows(path, number):
    texts = [BIASED, "Bana ba ya sekolong.", "Pula e a na.", None]
    path.write_text("".join(json.dumps({"id": row, "text": texts[row % 4]}) + "\n" for row in range(number)))
    return path


def test_the_command_writes_the_same_bytes_as_a_local_run(cluster, tmp_path):
    source = write_rows(tmp_path / "in.jsonl", 4 * CHUNK_TEXTS)
    summary = run_batch(BiasAgent("rules"), source, tmp_path / "local.csv")
    with pytest.raises(SystemExit):
        main(["batch", str(source), "-o", str(tmp_path / "dask.csv"), "--scheduler", cluster[0]])
    assert summary.biased == CHUNK_TEXTS
    assert (tmp_path / "dask.csv").read_bytes() == (tmp_path / "local.csv").read_bytes()


def test_packs_config_and_examples_reach_workers_that_lack_the_files(cluster, tmp_path, monkeypatch):
    """The paths are relative and the workers run in other folders, so they cannot open them."""
    monkeypatch.chdir(tmp_path)
    judged = "The red bucket belongs to the girls on Fridays."
    KnowledgeBase("our-home").add([Example(text=judged, language="en", biased=True, validated_by="A teacher")])
    texts = ["The zibble has goats.", "Firemen put out fires.", judged]
    config = Config(packs=(write_doubtful_pack(Path("mine")),), allow=("firemen",))
    agent = BiasAgent("retrieval", config=config, home="our-home")
    with cluster[1].get_executor() as executor:
        found = list(agent.analyze_many(texts, "en", executor=executor))
    assert [result.status for result in BiasAgent("rules").analyze_many(texts, "en")] == ["clean", "rewritten", "clean"]
    assert [result.status for result in found] == ["needs_review", "clean", "flagged"]
    assert found == list(agent.analyze_many(texts, "en"))


def test_a_killed_worker_loses_and_repeats_no_row(cluster, tmp_path):
    """It leaves one worker, so it is the last to use the cluster."""
    address, client, workers = cluster
    agent, source = BiasAgent("rules"), write_rows(tmp_path / "in.jsonl", 12 * CHUNK_TEXTS)
    # Keep the victim's one thread busy, so that it dies holding chunks that it was given and has not done.
    busy = client.submit(time.sleep, 600, workers=["a"])

    def tasks_held():
        names = {where: worker["name"] for where, worker in client.scheduler_info()["workers"].items()}
        return sum(len(keys) for where, keys in client.processing().items() if names[where] == "a")

    with dask_executor(address, print) as executor, ThreadPoolExecutor(1) as background:
        run = background.submit(run_batch, agent, source, tmp_path / "dask.jsonl", executor=executor)
        while tasks_held() < 2:
            assert not run.done(), "the worker was given no chunk"
        workers["a"].kill()
        assert run.result(timeout=120) == run_batch(agent, source, tmp_path / "local.jsonl")
    assert not busy.done()
    assert (tmp_path / "dask.jsonl").read_bytes() == (tmp_path / "local.jsonl").read_bytes()


@pytest.mark.parametrize("address", ["nope://127.0.0.1:1", "127.0.0.1"])
def test_a_malformed_address_is_one_clear_error(address):
    with pytest.raises(WorkerError, match="cannot reach"), dask_executor(address, print):
        pass


def test_a_scheduler_that_is_not_there_is_one_clear_error():
    import dask

    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "200ms"}):
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(WorkerError, match="cannot reach"), dask_executor(address, print):
            pass
