"""Run the installed, compiled engine and its source on the test sentences and the samples. Exits 1 if they differ."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def report() -> None:
    from bias_agent import BiasAgent, compiled, formats

    print("compiled" if compiled.in_use() else "Python")
    agent = BiasAgent("rules")
    for path in sorted([*ROOT.glob("tests/languages/*.jsonl"), *ROOT.glob("evals/pairs/*.jsonl")]):
        for row in map(json.loads, path.read_bytes().splitlines()):
            for language in (row.get("language"), None) if "text" in row else ():
                print(ascii((agent.analyze(row["text"], language), agent.engine.swap_gender(row["text"], language))))
    for path, _ in formats.discover([ROOT / "samples/curriculum"]).files:
        print(ascii(agent.analyze(formats.open_document(path).text)))


def run(switch: str) -> list[str]:
    environment = os.environ | {"BIAS_AGENT_COMPILED": switch}
    return subprocess.check_output([sys.executable, __file__, "--report"], env=environment, text=True).splitlines()


def main() -> None:
    (first, *compiled), (second, *source) = run("1"), run("0")
    if (first, second) != ("compiled", "Python"):
        sys.exit(f"the engines that ran were {first} and {second}; install a compiled wheel")
    if not any("status='rewritten'" in result for result in compiled):
        sys.exit("nothing was rewritten, so the comparison shows nothing")
    for one, other in zip(compiled, source, strict=True):
        if one != other:
            sys.exit(f"compiled: {one}\nPython:   {other}")
    print(f"Both engines give the same {len(compiled):,} results.")


if __name__ == "__main__":
    report() if sys.argv[1:] == ["--report"] else main()
