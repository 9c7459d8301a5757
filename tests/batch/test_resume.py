import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bias_agent import BiasAgent, Config
from bias_agent.batch import run_batch
from bias_agent.batch.checkpoint import resumable
from bias_agent.errors import InputError
from bias_agent.parallel.stream import CHUNK_TEXTS

TEXTS = ["Mooki wa monna o ne a thusa molwetse.", "Bana ba ya sekolong.", "Pula e a na.", None]


def write_rows(path, number):
    rows = ({"id": row, "text": TEXTS[row % len(TEXTS)], "lang": "tn"} for row in range(number))
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def source(tmp_path):
    return write_rows(tmp_path / "in.jsonl", 2 * CHUNK_TEXTS + 10)


def interrupt(agent, source, output):
    def stop(rows):
        if rows:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_batch(agent, source, output, on_progress=stop)


@pytest.mark.parametrize("suffix", [".json", ".jsonl", ".csv"])
def test_a_resumed_run_equals_a_whole_one_and_repeats_no_work(agent, source, tmp_path, monkeypatch, suffix):
    whole, output = tmp_path / f"whole{suffix}", tmp_path / f"out{suffix}"
    expected = run_batch(agent, source, whole)
    output.write_text("earlier results")
    interrupt(agent, source, output)
    assert output.read_text() == "earlier results"
    with Path(f"{output}.part").open("ab") as part:
        part.write(b'{"id": "half a row')
    analysed, complete = [], agent.complete
    monkeypatch.setattr(agent, "complete", lambda drafts: analysed.extend(drafts) or complete(drafts))
    assert run_batch(agent, source, output) == expected
    assert len(analysed) == expected.rows - CHUNK_TEXTS
    assert output.read_bytes() == whole.read_bytes()
    assert set(tmp_path.iterdir()) == {source, whole, output}


@pytest.mark.parametrize("change", ["input", "language", "config", "part", "record"])
def test_any_change_starts_again(agent, source, tmp_path, change):
    output, options, notices = tmp_path / "out.jsonl", {}, []
    interrupt(agent, source, output)
    if change == "input":  # The same size and the same time.
        before = source.stat()
        source.write_text(source.read_text().replace("Pula", "Pela", 1))
        os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    elif change == "language":
        options = {"language": "zu"}
    elif change == "config":
        agent = BiasAgent("rules", config=Config(allow=(TEXTS[0],)), home=agent.home)
    else:
        Path(f"{output}.{'part' if change == 'part' else 'resume'}").write_text("{")
    run_batch(agent, source, output, on_notice=notices.append, **options)
    run_batch(agent, source, tmp_path / "whole.jsonl", **options)
    assert [notice.endswith("starting again.") for notice in notices] == [True]
    assert output.read_bytes() == (tmp_path / "whole.jsonl").read_bytes()


def test_a_version_1_checkpoint_opens(tmp_path):
    shutil.copy(Path(__file__).parent / "fixtures/version-1.resume", tmp_path / "out.jsonl.resume")
    (tmp_path / "out.jsonl.part").write_bytes(b'{"id":1}\n{"id')
    with resumable(tmp_path / "out.jsonl", "fixture", print) as partial:
        assert partial.state.summary.biased == 1
    assert (tmp_path / "out.jsonl").read_bytes() == b'{"id":1}\n'


def test_a_newer_checkpoint_is_refused_and_kept(agent, source, tmp_path):
    (tmp_path / "out.json.resume").write_text('{"version": 2}')
    with pytest.raises(InputError, match="version 2 is unknown"):
        run_batch(agent, source, tmp_path / "out.json")
    assert (tmp_path / "out.json.resume").exists()


def test_two_runs_cannot_share_an_output(agent, source, tmp_path):
    with resumable(tmp_path / "out.json", "other", print), pytest.raises(InputError, match="another batch"):
        run_batch(agent, source, tmp_path / "out.json")


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["kill", "ctrl-c"])
def test_a_stopped_command_leaves_no_worker_and_resumes(agent, tmp_path, stop):
    source, output = write_rows(tmp_path / "in.jsonl", 16 * CHUNK_TEXTS), tmp_path / "out.jsonl"
    # Stall after the first checkpoint, so that the signal arrives in the middle however fast the machine is.
    script = """
import signal, time
from bias_agent.batch import checkpoint
from bias_agent.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
append = checkpoint.PartialOutput.append
checkpoint.SAVE_EVERY_SECONDS = 0
checkpoint.PartialOutput.append = lambda *arguments: (append(*arguments), time.sleep(120))
main()
"""
    command = [sys.executable, "-c", script, "batch", source, "-o", output, "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while process.poll() is None and not Path(f"{output}.resume").exists():
            time.sleep(0.02)
        if stop == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)  # The pipe closes only when the workers have gone too.
    if stop == "ctrl-c":
        assert (process.returncode, errors) == (130, "Stopped. Run the same command to resume.\n")
    assert not output.exists()
    notices = []
    run_batch(BiasAgent("rules"), source, output, on_notice=notices.append)
    assert notices == [f"Resuming after row {CHUNK_TEXTS}."]
    assert [json.loads(line)["id"] for line in output.read_bytes().splitlines()] == list(range(16 * CHUNK_TEXTS))
