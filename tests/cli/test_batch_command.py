import json
from pathlib import Path

BIASED = "Mooki wa monna o ne a thusa molwetse."
FRENCH = "Les enfants vont à l'école tous les matins avec leurs amis."


def test_bias_exits_0_and_unchecked_text_fails_only_under_strict(run):
    Path("in.json").write_text(json.dumps([BIASED, FRENCH]))
    summary = "Wrote 2 rows to out.csv: 1 with bias, 1 rewritten; 1 with text that was not checked.\n"
    code, out, err = run("batch", "in.json", "-o", "out.csv")
    assert (code, out) == (0, "")
    assert err.startswith("warning: Not checked: ")
    assert err.endswith(f"(1 row)\n{summary}")
    assert run("batch", "in.json", "-o", "out.csv", "--strict").code == 1


def test_bad_rows_exit_2_and_only_the_first_are_listed(run):
    Path("in.jsonl").write_text(json.dumps(BIASED) + "\n{broken" * 15)
    code, _, err = run("batch", "in.jsonl", "-o", "out.json")
    assert code == 2
    assert "error: in.jsonl: line 2: not valid JSON" in err
    assert "5 more bad rows" in err
    assert len(json.loads(Path("out.json").read_text("utf-8"))) == 16


def test_workers_write_the_same_bytes(run):
    Path("in.json").write_text(json.dumps([f"{BIASED} {number}" if number % 7 else None for number in range(600)]))
    alone = run("batch", "in.json", "-o", "one.json")
    assert run("batch", "in.json", "-o", "two.json", "--workers", 2).code == alone.code == 2
    assert Path("one.json").read_bytes() == Path("two.json").read_bytes()


def test_workers_and_scheduler_exclude_each_other(run):
    code, _, err = run("batch", "in.json", "-o", "out.json", "--workers", 2, "--scheduler", "unused")
    assert (code, err) == (2, "error: give --workers or --scheduler, not both\n")
