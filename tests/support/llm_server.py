"""A stand-in for an OpenAI-compatible endpoint, on loopback. It proves plumbing, never accuracy.

    with LLMServer(lambda request: biased("belong at home", rewrite="...")) as server:
        server.configure(monkeypatch)       # or pass server.environment to a subprocess
        BiasAgent(mode="llm").analyze(...)
        assert len(server.requests) == 1

`answer` gets a Request and returns a verdict (a dict), the model's raw text (a str), or a Response.
A list of those is played in order, and its last item repeats.
"""

import json
import socket
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "stand-in"
API_KEY = "sk-stand-in-0123456789abcdef"
INPUT_TOKENS, OUTPUT_TOKENS = 100, 20


def biased(span, rewrite="", category="Gender", reason="It says what a whole gender is for.", form="plain"):
    return {"reason": reason, "verdict": "biased", "form": form, "span": span, "category": category, "rewrite": rewrite}


def not_biased(reason="It makes no claim about a gender."):
    return {"reason": reason, "verdict": "not_biased", "form": "plain", "span": "", "category": "Gender", "rewrite": ""}


def unsure(reason="It can be read in two ways."):
    return {**not_biased(reason), "verdict": "unsure"}


@dataclass
class Request:
    path: str
    headers: dict
    body: dict
    time: float

    @property
    def case(self):
        """The JSON case in the first user message: sentence, before, after, rule_findings, examples, glosses."""
        return json.loads(next(m["content"] for m in self.body["messages"] if m["role"] == "user"))

    @property
    def sentence(self):
        return self.case["sentence"]

    @property
    def is_repair(self):
        return any(message["role"] == "assistant" for message in self.body["messages"])


@dataclass
class Response:
    """Any HTTP response. `hang` answers nothing, `trickle` sends endless blanks, and `drop` closes the connection."""

    body: dict | list | str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hang: bool = False
    drop: bool = False
    trickle: bool = False


def completion(content, finish_reason="stop", refusal=None):
    """A chat completion that holds a verdict or raw text."""
    content = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": content, "refusal": refusal}
    usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS}
    return Response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 0,
            "model": MODEL,
            "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
            "usage": {**usage, "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS},
        }
    )


def error(status, message="Something went wrong.", code=None, headers=None):
    return Response({"error": {"message": message, "type": "error", "code": code}}, status, headers or {})


class LLMServer:
    """Records every request in `requests`, and in `peak` the most that were open at once."""

    def __init__(self, answer=None, latency=0.0):
        self.answer = not_biased() if answer is None else answer
        self.latency = latency
        self.requests = []
        self.peak = self._open = 0
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.environment = {"BIAS_AGENT_MODEL": MODEL, "OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": API_KEY}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._http.shutdown()
        self._http.server_close()

    def configure(self, monkeypatch):
        """Point bias-agent at this server."""
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)

    def _respond(self, request):
        with self._lock:
            self.requests.append(request)
            self._open += 1
            self.peak = max(self.peak, self._open)
            answer = self.answer
            if isinstance(answer, list):
                answer = answer.pop(0) if len(answer) > 1 else answer[0]
        try:
            answer = answer(request) if callable(answer) else answer
            response = answer if isinstance(answer, Response) else completion(answer)
            self._stopping.wait(None if response.hang else self.latency)
            return response
        finally:
            with self._lock:
                self._open -= 1


class RefusingPort:
    """A loopback port that is ours but does not listen, so that connections to it are refused."""

    def __enter__(self):
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}/v1"
        return self

    def __exit__(self, *_):
        self._socket.close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    block_on_close = False


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # The client timed out or was killed.
            self.close_connection = True

    def do_POST(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            body = json.loads(data)
        except ValueError:
            body = {}
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.stand_in._respond(Request(self.path, headers, body, time.monotonic()))
        if response.hang or response.drop:
            self.close_connection = True
            return
        is_json = not isinstance(response.body, str)
        payload = (json.dumps(response.body) if is_json else response.body).encode()
        self.send_response(response.status)
        for name, value in {"Content-Type": "application/json" if is_json else "text/html", **response.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(10**9 if response.trickle else len(payload)))
        self.end_headers()
        while response.trickle and not self.server.stand_in._stopping.wait(0.02):
            self.wfile.write(b"\n")
        self.wfile.write(payload)

    def log_message(self, *_):
        pass
