"""The command. Nothing here listens beyond loopback."""

import re
import subprocess
import sys

import httpx
import pytest

from bias_agent.cli import main
from bias_agent.service import server
from tests.service.serving import FIREMAN, POLICEMAN

TOKEN = "a-token-for-these-tests"


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("BIAS_AGENT_TOKEN", raising=False)


def refused(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", *arguments])
    [line] = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2
    return line


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "school.test"])
def test_beyond_loopback_it_stops_before_it_takes_a_port(capsys, monkeypatch, host):
    monkeypatch.setattr(server, "listen", lambda *_: pytest.fail("it tried to listen"))
    assert "set BIAS_AGENT_TOKEN" in refused(capsys, "--host", host)
    monkeypatch.setenv("BIAS_AGENT_TOKEN", "short")
    assert "at least 16" in refused(capsys, "--host", host)
    monkeypatch.setenv("BIAS_AGENT_TOKEN", TOKEN)
    assert server.token_for(host) == TOKEN


def test_a_busy_port_is_one_line(capsys):
    with server.listen("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        assert refused(capsys, "--port", str(port)).startswith(f"error: port {port} is in use")


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--mode", "llm", "BIAS_AGENT_MODEL"),
        ("--language", "x", "unknown language"),
        ("--config", "no.toml", "no.toml"),
    ],
)
def test_a_bad_option_is_one_line(capsys, option, value, cause):
    assert cause in refused(capsys, "--port", "0", option, value)


def test_the_real_process_honours_its_options_and_the_token(tmp_path, monkeypatch):
    monkeypatch.setenv("BIAS_AGENT_TOKEN", TOKEN)
    (config := tmp_path / "mine.toml").write_text('allow = ["fireman"]')
    arguments = ["serve", "--port", "0", "--mode", "rules", "--language", "English", "--config", str(config)]
    with subprocess.Popen(
        [sys.executable, "-m", "bias_agent", *arguments], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                assert client.get("/v1/status").status_code == 401
                client.headers["Authorization"] = f"Bearer {TOKEN}"
                status = client.get("/v1/status").json()
                assert (status["mode"], status["language"]) == ("rules", "en")
                found = [client.post("/correct", json={"text": t}).json()["has_bias"] for t in (FIREMAN, POLICEMAN)]
                assert found == [False, True]
        finally:
            process.terminate()
