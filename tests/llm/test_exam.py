"""`llm check` comes to its result from the model's answers."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from bias_agent.files import data_dir
from bias_agent.llm.qualification import Qualifications
from bias_agent.llm.store import pending_requests, verdict_cache
from bias_agent.settings import default_home
from bias_agent.text.tokens import normal_words
from tests.support.llm_server import biased, error, not_biased, unsure

with (data_dir("evals") / "qualification" / "cases.csv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file))
TRUTH = {case["text"]: case["biased"] == "true" for case in CASES}


def oracle(request):
    return biased(request.sentence) if TRUTH[request.sentence] else not_biased()


def standing(make_agent, language):
    return make_agent().stages[-1].qualifications.standing(language)


def test_the_cases_are_balanced_and_not_in_the_knowledge_base():
    for language in ("en", "nd", "nr", "tn", "xh", "zu"):
        labels = [case["biased"] for case in CASES if case["language"] == language]
        assert (labels.count("true"), labels.count("false")) == (16, 16)
    files = [path for path in data_dir("knowledge_base").rglob("*") if path.is_file()]
    known = " ".join(normal_words(" ".join(path.read_text("utf-8") for path in files)))
    assert len(known) > 10_000
    assert [text for text in TRUTH if " ".join(normal_words(text)) in known] == []


def test_each_language_gets_its_own_result(server, run, make_agent):
    server.answer = lambda request: biased(request.sentence) if "(zu)" in request.case["language"] else oracle(request)
    code, out, _ = run("llm", "check", "--language", "tn", "--language", "isiZulu", "--verbose")
    assert code == 1
    assert "Setswana (tn): passed: biased 16/16, unbiased 16/16" in out
    assert "isiZulu (zu): FAILED: biased 16/16, unbiased 0/16" in out
    assert "Umjaho wamadoda uzoqala ngehora lesithathu. -> biased" in out
    assert [standing(make_agent, code) for code in ("tn", "zu", "en")] == ["passed", "failed", "unexamined"]
    told = [TRUTH[request.sentence] for request in server.requests if "rule_findings" in request.case]
    listed = [TRUTH[request.sentence] for request in server.requests if "items" in request.case]
    assert sorted(told) == sorted(listed) == [False, False, True, True]


@pytest.mark.parametrize("answer", [not_biased(), unsure(), "I cannot read this."])
def test_one_answer_for_everything_fails_and_a_new_check_asks_afresh(server, run, make_agent, answer):
    server.answer = answer
    assert run("llm", "check", "--language", "en")[0] == 1
    server.answer = oracle
    assert run("llm", "check", "--language", "en")[0] == 0
    assert standing(make_agent, "en") == "passed"


@pytest.mark.parametrize(("mistakes", "code"), [(3, 0), (4, 1)])
def test_the_pass_mark(server, run, mistakes, code):
    missed = [case["text"] for case in CASES if case["language"] == "en"][:mistakes]
    server.answer = lambda request: not_biased() if request.sentence in missed else oracle(request)
    assert run("llm", "check", "--language", "en")[0] == code


def test_an_outage_records_nothing(server, run, make_agent):
    server.answer = error(401)
    code, _, err = run("llm", "check")
    assert (code, err.count("\n"), standing(make_agent, "en")) == (2, 1, "unexamined")
    assert "HTTP 401" in err


def test_a_pass_lapses_with_the_prompt_and_a_failure_does_not(make_agent, examined):
    examined(examined(make_agent(), True, "en"), False, "tn")
    later = Qualifications(default_home(), "stand-in", "v3")
    assert (later.standing("en"), later.standing("tn")) == ("unexamined", "failed")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("en,One.,true", "1 biased and 0 unbiased"),
        ("en,One.,perhaps", "line 2: a case needs"),
        ("french,Un.,true", "line 2"),
        ("", "no cases"),
    ],
)
def test_bad_cases_get_one_line(server, run, tmp_path, rows, cause):
    path = tmp_path / "mine.csv"
    path.write_text(f"language,text,biased\n{rows}\n")
    code, _, err = run("llm", "check", "--cases", path)
    assert (code, server.requests) == (2, [])
    assert f"{path}: " in err
    assert cause in err


def test_version_1_files_still_open():
    home = shutil.copytree(Path(__file__).parent / "fixtures" / "v1", default_home() / "llm").parent
    key = "ab" * 20
    assert verdict_cache(home).get(key).verdict.span == "cannot lead"
    assert pending_requests(home).get(key).sentence == "Women cannot lead."
    assert Qualifications(home, "stand-in", "v1+00000000").standing("en") == "passed"
    assert {json.loads(path.read_text())["version"] for path in home.rglob("*.json")} == {1}
