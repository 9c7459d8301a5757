import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


@pytest.fixture(autouse=True)
def closed_endpoint(monkeypatch):
    """Unless a test starts the stand-in, Perspective's address is a port of ours that refuses connections."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PERSPECTIVE_API_URL", f"http://127.0.0.1:{reserved.getsockname()[1]}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield


class StandIn(BaseHTTPRequestHandler):
    """Speaks Perspective's format. It plays the server's `script` first, then scores the word "rotten" high."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "key": self.headers["X-Goog-Api-Key"], "body": body})
        text = body["comment"]["text"]
        summary = {"value": 0.93 if "rotten" in text else 0.07, "type": "PROBABILITY"}
        status, answer, headers = 200, {"attributeScores": {"TOXICITY": {"summaryScore": summary}}}, {}
        if self.server.script:
            status, answer, headers = self.server.script.pop(0)
        elif len(text.encode()) > 20480:
            status, answer = 400, {"error": {"code": 400, "message": "Comment text was too many bytes."}}
        payload = answer.encode() if isinstance(answer, str) else json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(payload), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def perspective(closed_endpoint, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.requests, server.script = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("PERSPECTIVE_API_URL", f"http://127.0.0.1:{server.server_port}/v1alpha1/comments:analyze")
        yield server
        server.shutdown()


class Clock:
    now = 100.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The Perspective client's waits move this clock, and take no time."""
    monkeypatch.setattr("bias_agent.scoring.providers.perspective.time", fake := Clock())
    return fake
