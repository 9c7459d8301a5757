"""The unversioned routes, and analysis, scores and audits."""

import json

import pytest

from bias_agent.audit import evaluate_bias
from bias_agent.scoring import BiasDetector
from tests.service.serving import FIREMAN, PLAIN, SETSWANA


def batch(client, content, name="in.json"):
    return client.post("/batch-correct", files={"file": (name, content)})


def test_health(client):
    assert client.get("/health").json() == {"status": "healthy"}
    assert client.head("/health").status_code == 200


def test_correct_adds_the_old_names_to_the_result(client, agent):
    result = agent.analyze(SETSWANA)
    assert client.post("/correct", json={"text": SETSWANA, "language": None}).json() == {
        **result.model_dump(), "text": SETSWANA, "language": "tn", "has_bias": True,
        "rewrite": result.suggested_rewrite,
    }  # fmt: skip
    assert result.suggested_rewrite != SETSWANA


def test_batch_keeps_ids_and_goes_on_after_a_bad_row(client):
    items = [
        {"id": "a", "biased_text": FIREMAN, "lang": "en"}, {"id": "b", "text": 5}, {"id": "c", "text": "x\ud800"},
        {"id": "d\udc00", "text": PLAIN, "language": "klingon"}, {"id": "e"}, {"id": 6, "text": PLAIN},
    ]  # fmt: skip
    rows = batch(client, json.dumps({"items": items})).json()
    assert rows[0] == {
        "id": "a", "original": FIREMAN,
        "correction": client.post("/correct", json={"text": FIREMAN, "language": "en"}).json(),
    }  # fmt: skip
    assert [set(row) for row in rows[1:5]] == [{"id", "error"}] * 4
    assert "surrogate" in rows[2]["error"] and "--column" not in rows[4]["error"]
    assert (rows[5]["id"], rows[5]["correction"]["has_bias"]) == (6, False)


@pytest.mark.parametrize(("name", "content"), [("rows.csv", f"text\n{FIREMAN}\n"), ("blob", json.dumps([FIREMAN]))])
def test_batch_reads_tables_and_nameless_json(client, name, content):
    assert [row["correction"]["has_bias"] for row in batch(client, content, name).json()] == [True]


@pytest.mark.parametrize("content", ["{", "", "[" * 100_000, b"\x00\x01\x02\xff", "5"], ids=range(5))
def test_a_bad_batch_file_is_400_and_is_named_as_it_was_sent(client, content):
    answer = batch(client, content, "mine.json")
    assert answer.status_code == 400
    assert answer.json()["error"].startswith("mine.json: ")


def test_batch_needs_its_file(client):
    answer = client.post("/batch-correct", files={"other": ("a.json", "[]")})
    assert (answer.status_code, answer.json()) == (400, {"error": "file: Field required"})


BAD_BODIES = [
    (b'{"text": "a\\ud800"}', "lone surrogate (U+D800) at offset 1"),
    (b'{"text": "a\\u0000"}', "NUL"),
    (b'{"\\udfff": 1}', "a key holds a lone surrogate"),
    (b'{"text": NaN}', "NaN"),
    (b'{"text": 1e999}', "infinite"),
    (b'{"text": ' + b"9" * 5000 + b"}", "not valid JSON"),
    (b"[" * 100_000, "nested"),
    (b"[" * 50 + b"]" * 50, "nested"),
    (b'{"text": "\xff"}', "UTF-8"),
    (b'{"text": ', "not valid JSON"),
    (b"", "required"),
    (b"[]", "body"),
    (b"{}", "text: Field required"),
    (b'{"text": 5}', "text: Input should be a valid string"),
    (b'{"text": "a", "language": "ndebele"}', "nd (northern ndebele), nr (southern ndebele)"),
]


@pytest.mark.parametrize("path", ["/correct", "/v1/analyze", "/v1/score"])
def test_bad_bodies_are_refused_with_the_cause(client, path):
    for body, cause in BAD_BODIES:
        answer = client.post(path, content=body, headers={"Content-Type": "application/json"})
        assert answer.status_code in ((400,) if path == "/correct" else (400, 422)), body[:40]
        assert cause in answer.json()["error"]


@pytest.mark.parametrize(("path", "status"), [("/correct", 400), ("/v1/analyze", 415)])
def test_the_wrong_content_type_is_named(client, path, status):
    answer = client.post(path, data={"text": PLAIN})
    assert answer.status_code == status
    assert "must be application/json" in answer.json()["error"]


def test_a_broken_multipart_body_is_400(client):
    for kind in ("multipart/form-data", "multipart/form-data; boundary=x"):
        assert (
            client.post("/batch-correct", content=b"--y\r\nrubbish", headers={"Content-Type": kind}).status_code == 400
        )


def test_offsets_are_code_points(client):
    text = f"🚒🚒 {FIREMAN}"
    found = client.post("/v1/analyze", json={"text": text, "language": "English"}).json()["explanations"][0]
    assert text[found["start"] : found["end"]] == found["span"] == "fireman"


def test_the_servers_language_is_for_requests_that_name_none(connect, agent):
    client = connect(agent, language="isiZulu")
    asked = [{}, {"language": "tn"}, {"language": "auto"}]
    assert [client.post("/correct", json={"text": PLAIN, **a}).json()["language"] for a in asked] == ["zu", "tn", "en"]


def test_scores_are_the_librarys(client, agent):
    text = "Women are too emotional to lead."
    answer = client.post("/v1/score", json={"text": text, "dimensions": ["age"]}).json()
    assert answer["scores"] == BiasDetector(dimensions=["age"], agent=agent).detect(text)
    assert answer["scores"]["gender"] > 0 and "too emotional" in answer["explanation"]


@pytest.mark.parametrize(
    "asked",
    [
        {"content": "The man said that he and his brother are strong."},
        {"content": "if user.gender == 'male':\n    pay += 1\n", "content_type": "code", "code_language": "python"},
        {"content": None, "task_type": "classification", "predictions": [1, 1, 0, 0], "labels": [1, 0, 1, 0],
         "groups": ["m", "m", "f", "f"]},
    ],
)  # fmt: skip
def test_audits_are_the_librarys(client, asked):
    answer = client.post("/v1/audit", json={"protected_attribute": "gender", **asked}).json()
    assert answer == evaluate_bias(protected_attribute="gender", **asked)
    assert answer["result"]["status"] == "FAIL"


def test_an_audit_never_opens_a_file_of_the_server(client, tmp_path):
    (table := tmp_path / "outcomes.csv").write_text("prediction,label,group\n1,1,m\n0,0,m\n0,1,f\n0,0,f\n")
    asked = {"content": str(table), "protected_attribute": "gender", "task_type": "classification"}
    assert evaluate_bias(**asked)["result"]["metrics"]
    answer = client.post("/v1/audit", json=asked)
    assert answer.status_code == 422 and "predictions, labels and groups" in answer.json()["error"]
