import json
from pathlib import Path

import pytest

from tests.support.doubtful_pack import write_doubtful_pack
from tests.support.llm_server import LLMServer


@pytest.mark.parametrize("arguments", [["check", "in.json"], ["batch", "in.json", "-o", "out.json"]])
def test_a_dry_run_counts_requests_and_neither_sends_nor_writes(run, monkeypatch, arguments):
    Path("in.json").write_text(json.dumps(["The zibble has goats.", "We walk to school."]))
    write_doubtful_pack(Path("mine"))
    Path("bias-agent.toml").write_text('packs = ["mine"]')
    with LLMServer() as server:
        server.configure(monkeypatch)
        code, out, _ = run(*arguments, "--dry-run", "--language", "en")
    assert (code, server.requests) == (0, [])
    assert out.startswith("Dry run: 1 request would be sent")
    assert not list(Path().glob("out*"))
