"""`--dry-run`, `llm export` and `llm import`. None of them sends a request."""

import json
import shutil
from pathlib import Path

import pytest

from bias_agent.cli.dry_run import report_dry_run
from bias_agent.llm import batch_files
from bias_agent.settings import default_home
from tests.support.llm_server import Request, biased, completion, not_biased

CLAIM = "Women cannot lead."
FIXED = "Anyone can learn to lead."


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / "lesson.txt"
    path.write_text(f"This is the first page of the book. {CLAIM}\n\nThis is the second page of the book. {CLAIM}")
    return path


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def answer_file(requests_path, answer):
    """What the Batch API would return, in another order."""
    lines = []
    for line in reversed(read(requests_path)):
        given = answer(Request(line["url"], {}, line["body"], 0))
        response = {"status_code": 200, "body": getattr(given, "body", None) or completion(given).body}
        lines.append(json.dumps({"id": "r", "custom_id": line["custom_id"], "response": response, "error": None}))
    path = requests_path.with_name("answers.jsonl")
    path.write_text("\n".join(lines) + "\n")
    return path


def test_a_dry_run_counts_what_the_real_run_sends(server, make_agent, capsys):
    agent = make_agent()
    pairs = [(f"Page {number}. {CLAIM}", "en") for number in (1, 2, 2, 3)] + [("It rains.", "en")]
    agent.analyze(*pairs[0])
    report_dry_run(agent, pairs)
    out = capsys.readouterr().out
    assert "2 requests would be sent to stand-in" in out
    assert "(on this machine); 1 cached" in out
    assert len(server.requests) == 1
    agent.analyze_pairs(pairs)
    assert len(server.requests) == 3


def test_imported_answers_change_the_result_without_a_request(server, run, make_agent, lesson, tmp_path):
    requests = tmp_path / "requests.jsonl"
    assert run("llm", "export", lesson, "-o", requests)[:2] == (
        0,
        f"Wrote 2 requests to {requests}; 0 already cached.\n",
    )
    answers = answer_file(requests, lambda _: biased("Women cannot lead", FIXED))
    assert "imported 2 answers; 0 already cached; 0 rejected; 240 tokens" in run("llm", "import", answers)[1]
    assert "imported 0 answers; 2 already cached" in run("llm", "import", answers)[1]
    assert make_agent().analyze(lesson.read_text()).suggested_rewrite == lesson.read_text().replace(CLAIM, FIXED)
    assert "Wrote 0 requests" in run("llm", "export", lesson, "-o", requests)[1]
    assert server.requests == []


def test_an_exported_request_is_the_live_one(server, run, make_agent, lesson, tmp_path):
    run("llm", "export", lesson, "-o", tmp_path / "r.jsonl")
    make_agent(concurrency=1).analyze(lesson.read_text())
    line = read(tmp_path / "r.jsonl")[0]
    assert (line["method"], line["url"]) == ("POST", "/v1/chat/completions")
    assert {**line["body"], "stream": False, "max_tokens": 2000} == {**server.requests[0].body, "stream": False}


def test_a_second_export_holds_the_repairs(server, run, make_agent, lesson, tmp_path):
    requests = tmp_path / "requests.jsonl"
    for _ in range(2):
        assert "Wrote 2 requests" in run("llm", "export", lesson, "-o", requests)[1]
        answers = answer_file(requests, lambda r: biased("Women", FIXED if r.is_repair else "People cannot lead."))
        run("llm", "import", answers)
    assert (make_agent().analyze(lesson.read_text()).status, server.requests) == ("rewritten", [])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (biased("belong at home"), "not in the sentence"),
        ("no JSON", "invalid JSON"),
        (completion(not_biased(), "length"), "cut off"),
        (completion(None, refusal="No."), "refused"),
    ],
)
def test_an_invalid_answer_is_rejected_and_the_rest_are_kept(server, run, lesson, tmp_path, bad, cause):
    requests = tmp_path / "requests.jsonl"
    run("llm", "export", lesson, "-o", requests)
    answers = answer_file(requests, lambda request: bad if "first" in request.case["before"] else not_biased())
    code, out, err = run("llm", "import", answers)
    assert code == 2
    assert "imported 1 answer;" in out
    assert f"{answers}: line 2: " in err
    assert cause in err
    assert "Wrote 1 request " in run("llm", "export", lesson, "-o", requests)[1]


def test_failed_foreign_and_broken_lines_are_each_named(server, run, lesson, tmp_path):
    run("llm", "export", lesson, "-o", tmp_path / "r.jsonl")
    key = read(tmp_path / "r.jsonl")[0]["custom_id"]
    lines = [
        {"custom_id": key, "response": None, "error": {"code": "batch_expired"}},
        {"custom_id": key, "response": {"status_code": 500, "body": {}}},
        {"custom_id": key, "response": {"status_code": 200, "body": {"choices": []}}},
        {"custom_id": "0" * 40, "response": {}},
        {"custom_id": "../../elsewhere", "response": {}},
    ]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines) + '{"cut')
    code, out, err = run("llm", "import", tmp_path / "a.jsonl")
    causes = ["batch_expired", "HTTP 500", "not a chat completion", "not exported", "no custom_id", "line 6"]
    assert code == 2
    assert "6 rejected" in out
    assert all(cause in line for cause, line in zip(causes, err.splitlines(), strict=False))
    assert "holds requests" in run("llm", "import", tmp_path / "r.jsonl")[2]


def test_an_error_file_s_own_reason_is_shown(server, run, lesson, tmp_path):
    run("llm", "export", lesson, "-o", tmp_path / "r.jsonl")
    first, second = (line["custom_id"] for line in read(tmp_path / "r.jsonl"))
    body = {"error": {"message": "Unsupported value: 'temperature'\n\x1b[31m", "type": "invalid_request_error"}}
    lines = [
        {"custom_id": first, "response": {"status_code": 400, "body": body}, "error": None},
        {"custom_id": second, "response": None, "error": {"code": "batch_expired", "message": "The window ended."}},
    ]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    err = run("llm", "import", tmp_path / "a.jsonl")[2]
    assert "line 1: the request failed (HTTP 400): Unsupported value: 'temperature' [31m" in err
    assert "line 2: the request failed (batch_expired): The window ended." in err


def test_rows_are_exported_as_batch_reads_them(server, run, tmp_path):
    rows = tmp_path / "rows.jsonl"
    rows.write_text(f'{{"text": "{CLAIM}", "lang": "en"}}\n{{"text": "Abesifazane abakwazi ukuhola.", "lang": "zu"}}\n')
    assert "among the inputs" in run("llm", "export", rows, "--for", "batch", "-o", rows)[2]
    run("llm", "export", rows, "--for", "batch", "-o", tmp_path / "r.jsonl")
    assert "imported 2 " in run("llm", "import", answer_file(tmp_path / "r.jsonl", lambda _: not_biased()))[1]
    assert (run("batch", rows, "-o", tmp_path / "out.jsonl")[0], server.requests) == (0, [])


def test_an_evaluation_is_exported_with_its_items_held_out(server, run, tmp_path):
    data = tmp_path / "data.csv"
    data.write_text(f"text,language,biased\n{CLAIM},en,true\nIt rains.,en,false\n")
    run("llm", "export", data, "--for", "eval", "-o", tmp_path / "r.jsonl")
    run("llm", "import", answer_file(tmp_path / "r.jsonl", lambda _: not_biased()))
    out = run("eval", data, "--modes", "llm", "--dry-run")[1]
    assert "0 requests would be sent" in out
    assert "1 cached" in out


def test_a_model_can_be_examined_through_batch_files(server, run, tmp_path):
    run("llm", "export", "--for", "llm-check", "--language", "nr", "-o", tmp_path / "r.jsonl")
    run("llm", "import", answer_file(tmp_path / "r.jsonl", lambda _: not_biased()))
    code, out, _ = run("llm", "check", "--language", "nr", "--cached")
    assert (code, server.requests) == (1, [])
    assert "biased 0/16, unbiased 16/16" in out


def test_a_batch_stops_at_the_size_limit_and_says_so(monkeypatch, server, run, lesson, tmp_path):
    monkeypatch.setattr(batch_files, "MAX_REQUESTS", 1)
    assert "no room for the other 1" in run("llm", "export", lesson, "-o", tmp_path / "r.jsonl")[1]
    assert len(read(tmp_path / "r.jsonl")) == 1


def import_version_1(run, tmp_path, key, verdict):
    [request] = (Path(__file__).parent / "fixtures/v1/pending").rglob("*.json")
    pending = default_home() / "llm" / "pending" / key[:2]
    pending.mkdir(parents=True)
    shutil.copy(request, pending / f"{key}.json")
    line = {"custom_id": key, "response": {"status_code": 200, "body": completion(verdict).body}}
    (tmp_path / "old.jsonl").write_text(json.dumps(line))
    assert "imported 1 answer;" in run("llm", "import", tmp_path / "old.jsonl")[1]


def test_a_batch_exported_with_prompt_1_is_imported_and_used(server, run, make_agent, tmp_path):
    import_version_1(run, tmp_path, "ab" * 20, biased("Women cannot lead", FIXED))
    assert make_agent().analyze(f"Read. {CLAIM}", "en").suggested_rewrite == f"Read. {FIXED}"
    import_version_1(run, tmp_path, "cd" * 20, not_biased())  # The same sentence, somewhere else.
    assert (make_agent().analyze(CLAIM, "en").status, server.requests) == ("flagged", [])
