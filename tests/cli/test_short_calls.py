import json
from pathlib import Path

import pytest

BIASED = "Mooki wa monna o ne a thusa molwetse."


@pytest.mark.parametrize("arguments", [[BIASED], [BIASED, "--language", "tn"], ["--mode", "rules", BIASED]])
def test_a_text_alone_prints_its_result(run, arguments):
    result = json.loads(run(*arguments).out)
    assert (result["detected_bias"], result["language_detected"]) == (True, "setswana")


@pytest.mark.parametrize("text", ["Mosadi", "", "- The children walk to school.", "We walk. " * 2000])
def test_other_texts_are_not_taken_for_options_or_paths(run, text):
    assert json.loads(run(text).out)["suggested_rewrite"] == text


@pytest.mark.parametrize("arguments", [["--batch", "in.json", "-o", "out.json"], ["-o", "out.json", "--batch=in.json"]])
def test_the_batch_flag(run, arguments):
    Path("in.json").write_text(json.dumps([BIASED]))
    assert run(*arguments).code == 0
    assert json.loads(Path("out.json").read_text("utf-8"))[0]["detected_bias"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["chek"], "did you mean `check`"),
        (["bacth", "in.json", "-o", "out.json"], "did you mean `batch`"),
        (["CHECK"], "did you mean `check`"),
        (["my books"], "bias-agent check PATH"),
        (["lesson.docx"], "bias-agent check PATH"),
        (["Mosetsana", "o", "apea"], "in quotes"),
        (["--mode", "rules", "check"], "options go after"),
    ],
)
def test_a_mistake_is_not_analysed_as_text(run, arguments, advice):
    Path("my books").mkdir()
    code, out, err = run(*arguments)
    assert (code, out) == (2, "")
    assert advice in err
