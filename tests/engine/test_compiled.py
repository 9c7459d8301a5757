"""The compiled engine is only ever a faster copy of the source."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bias_agent import compiled

ROOT = Path(__file__).parents[2]
IS_COMPILED = "import bias_agent.rules.steps as steps; print(not hasattr(steps.word, '__code__'))"
RESULTS = """
import json, pathlib
from bias_agent import BiasAgent
agent = BiasAgent("rules")
for path in sorted(pathlib.Path("tests/languages").glob("*.jsonl")):
    for row in map(json.loads, path.read_bytes().splitlines()):
        for language in (row.get("language"), None):
            print(ascii(agent.analyze(row["text"], language)), ascii(agent.engine.swap_gender(row["text"], language)))
"""

pytestmark = pytest.mark.skipif(not compiled.modules(), reason="the engine is not compiled")


def run(code, folder=ROOT, switch="1"):
    environment = os.environ | {compiled.SWITCH: switch}
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=environment, text=True).strip()


def test_the_switch_chooses_the_engine():
    assert (run(IS_COMPILED), run(IS_COMPILED, switch="0")) == ("True", "False")


def test_both_engines_give_the_same_results():
    results = run(RESULTS).splitlines()
    assert sum("status='rewritten'" in result for result in results) > 100
    assert results == run(RESULTS, switch="0").splitlines()


def test_a_change_to_the_source_takes_effect_at_once(tmp_path):
    package = shutil.copytree(ROOT / "bias_agent", tmp_path / "bias_agent")
    assert run(IS_COMPILED, tmp_path) == "True"
    with (package / "text/tokens.py").open("a") as source:
        source.write("# Changed.\n")
    assert run(IS_COMPILED, tmp_path) == "False"
