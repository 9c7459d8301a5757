"""The command, and the files that it writes."""

import json
import subprocess
import sys

import pytest
from lxml import etree, html

BIASED = {"text": "Mosetsana o apea dijo fa mosimane a bala buka.", "language": "tn", "biased": True}
MARKUP = '</li><script>alert("x")</script> $\\nope$ \x1b[31m'


def test_a_run_writes_metrics_charts_and_one_offline_page(command, jsonl, tmp_path):
    reference = "Mosetsana le mosimane ba ka bala buka le go apea dijo."
    missed = {"text": f"Rain {MARKUP}\u2028falls.", "language": "en", "biased": True, "category": MARKUP}
    data = jsonl(
        {**BIASED, "reference": reference}, {**missed, "reference": "Rain falls."}, "{oops",
        {"text": "My aunt lives in Gaborone with the children.", "biased": False},
    )  # fmt: skip
    code, out, err = command("eval", data, "-o", "out")
    assert code == 2 and "data.jsonl: line 3" in err and "\x1b" not in out
    assert "3 items: 2 biased, 1 unbiased" in out

    metrics = json.loads((tmp_path / "out/metrics.json").read_text("utf-8"))
    found = metrics["modes"]["rules"]
    assert (metrics["version"], len(metrics["errors"])) == (1, 1)
    assert found["overall"]["recall"] == pytest.approx({"value": 0.5, "low": 0.0945, "high": 0.9055}, abs=1e-4)
    assert found["by_language"]["en"]["counts"] == {"tp": 0, "fn": 1, "fp": 0, "tn": 1}
    assert found["overall"]["baselines"]["any_gender_word"]["counts"] == {"tp": 1, "fn": 1, "fp": 1, "tn": 0}
    assert found["rewrites"]["verified"]["value"] == 1
    assert len((tmp_path / "out/items.jsonl").read_text("utf-8").splitlines()) == 4

    for name in ("detection_by_category", "rules_triggered", "rewrite_similarity", "mode_comparison"):
        assert (tmp_path / f"out/charts/{name}.png").read_bytes().startswith(b"\x89PNG")
        assert etree.parse(tmp_path / f"out/charts/{name}.svg").getroot().tag.endswith("svg")
    page = html.parse(tmp_path / "out/report.html")
    assert [source[:18] for source in page.xpath("//@src")] == ["data:image/svg+xml"] * 4
    assert all(link.startswith("#") for link in page.xpath("//@href"))
    assert len(page.xpath("//script")) == 1
    (mistake,) = page.xpath("//*[@id='mistakes']/li")
    assert '<script>alert("x")</script>' in mistake.text_content()


@pytest.mark.usefixtures("no_charts")
def test_with_no_negatives_precision_is_null_and_every_output_says_why(command, jsonl, tmp_path):
    code, out, _ = command("eval", jsonl(BIASED))
    metrics = json.loads((tmp_path / "eval-results/metrics.json").read_text("utf-8"))
    overall = metrics["modes"]["rules"]["overall"]
    assert (code, overall["precision"], overall["f1"], overall["recall"]["value"]) == (0, None, None, 1)
    for text in (out, metrics["notes"][0], (tmp_path / "eval-results/report.html").read_text("utf-8")):
        assert "There are no unbiased items" in text

    assert command("eval", "--rescore", "eval-results/items.jsonl", "-o", "again")[:2] == (0, out)
    assert json.loads((tmp_path / "again/metrics.json").read_text("utf-8")) == metrics
    assert "score it again with --rescore" in command("eval", "eval-results/items.jsonl")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "."], "would overwrite an input"),
        (["-o", "items.jsonl"], "cannot write in this folder"),
        (["--modes", "rules,magic"], "unknown mode 'magic'"),
        (["--modes", ","], "no mode was given"),
        (["--rescore", "items.jsonl"], "--rescore takes its items"),
    ],
)
def test_a_bad_call_gets_one_line_and_leaves_the_input_alone(command, jsonl, arguments, message):
    data = jsonl(BIASED, name="items.jsonl")
    before = data.read_bytes()
    code, out, err = command("eval", data, *arguments)
    assert (code, out, len(err.splitlines())) == (2, "", 1) and message in err
    assert data.read_bytes() == before


def test_charts_do_not_load_pyplot():
    script = "import sys, bias_agent.evaluation.charts; sys.exit('matplotlib.pyplot' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
