"""Other sites, the token and the limits. Every server here is our own, on loopback; only headers name others."""

import re

import pytest

from bias_agent.service.limits import Limits
from tests.service.serving import PLAIN

TOKEN = "a-token-for-these-tests"


def test_only_loopback_names_are_answered(client):
    hosts = {"localhost:1": 200, "LOCALHOST": 200, "[::1]:80": 200, "127.0.0.1": 200, "other.test": 403,
             "127.0.0.1.other.test": 403, "other.test@localhost": 403, "[": 403}  # fmt: skip
    assert {host: client.get("/v1/jobs", headers={"Host": host}).status_code for host in hosts} == hosts


def test_another_sites_page_can_neither_read_nor_write(client):
    own = str(client.base_url)
    for headers in (
        {"Origin": "https://other.test"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "document"},
    ):  # fmt: skip
        assert client.get("/v1/jobs", headers=headers).status_code == 403
        assert client.post("/v1/jobs", headers=headers, files={"files": ("a.txt", PLAIN)}).status_code == 403
    assert client.get("/v1/jobs", headers={"Origin": own, "Sec-Fetch-Site": "same-origin"}).json() == []
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).status_code == 200


def test_the_token_guards_all_but_the_page_and_health(connect, agent):
    client = connect(agent, token=TOKEN)
    for given in (None, "Bearer wrong", f"Basic {TOKEN}", f"Bearer {TOKEN}x", "Bearer é".encode()):
        headers = {"Authorization": given} if given else {}
        assert client.get("/v1/jobs", headers=headers).status_code == 401
        assert client.post("/correct", json={"text": PLAIN}, headers=headers).status_code == 401
    right = {"Authorization": f"Bearer {TOKEN}", "Host": "school.test"}
    assert client.get("/v1/jobs", headers=right).status_code == 200
    assert client.get("/v1/jobs", headers={**right, "Origin": "https://other.test"}).status_code == 403
    assert [client.get(path).status_code for path in ("/", "/static/main.js", "/health")] == [200] * 3


@pytest.mark.parametrize("streamed", [False, True])
def test_limits_hold_with_and_without_a_content_length(connect, agent, streamed):
    client = connect(agent, limits=Limits(body_bytes=1000, upload_bytes=5000))

    def send(path, **content):
        request = client.build_request("POST", path, **content)
        body = request.read()
        chunks = (body[start : start + 100] for start in range(0, len(body), 100))
        answer = client.post(
            path, content=chunks if streamed else body, headers={"Content-Type": request.headers["Content-Type"]}
        )
        assert ("Content-Length" in answer.request.headers) != streamed
        return answer

    assert send("/correct", json={"text": "a" * 900}).status_code == 200
    assert send("/correct", json={"text": "a" * 1001}).status_code == 413
    assert send("/batch-correct", files={"file": ("a.json", " " * 1001)}).status_code == 413
    refused = send("/v1/jobs", files={"files": ("a.txt", "a" * 5001)})
    assert refused.status_code == 413 and "5,000 bytes" in refused.json()["error"]
    assert not list(agent.home.glob("jobs/*"))
    assert send("/v1/jobs", files={"files": ("a.txt", "a " * 2000)}).status_code == 202


def test_nothing_is_loaded_from_elsewhere(client):
    page = client.get("/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert all(link.startswith(("/static/", "#")) for link in re.findall(r'(?:src|href)="([^"]*)"', page.text))
    assert [client.get(path).status_code for path in ("/docs", "/redoc", "/static/..%2Fapp.py")] == [404] * 3
