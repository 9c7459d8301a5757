"""How much faster `llm` mode is at concurrency 16 than at 1, against a stand-in that answers in 200 ms.

    python benchmarks/llm_concurrency.py [--sentences 128]

Exits 1 if a ratio is under 12. Libraries and the index are loaded before timing; no verdict is cached.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from bias_agent import BiasAgent
from bias_agent.stages.llm_stage import find_llm_stage
from tests.support.llm_server import LLMServer

LATENCY = 0.2
TARGET = 12


def seconds(texts: list[str], requests: int, concurrency: int, home: Path) -> float:
    os.environ["BIAS_AGENT_LLM_CONCURRENCY"] = str(concurrency)
    shutil.rmtree(home / "llm", ignore_errors=True)
    agent = BiasAgent(mode="llm", home=home)
    agent.analyze("Women cannot lead.", "en")
    stage = find_llm_stage(agent.stages)
    before, start = stage.usage, time.perf_counter()
    list(agent.analyze_many(texts, "en"))
    elapsed, used = time.perf_counter() - start, stage.usage - before
    if (used.requests, used.verdicts) != (requests, requests):
        raise SystemExit(f"expected {requests} requests and verdicts, but got {used!r}")
    return elapsed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sentences", type=int, default=128, help="How many sentences reach the LLM.")
    count = parser.parse_args().sentences
    pages = [f"This is page {number}. Women cannot lead." for number in range(count)]
    for name in [name for name in os.environ if name.startswith("BIAS_AGENT_LLM_")]:
        del os.environ[name]
    ratios = []
    with LLMServer(latency=LATENCY) as server, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(server.environment)
        for name, texts in (("many texts", pages), ("one document", ["\n\n".join(pages)])):
            slow, fast = (seconds(texts, count, concurrency, Path(home)) for concurrency in (1, 16))
            ratios.append(slow / fast)
            print(f"llm, {name}, {count} requests: {slow:.2f} s at 1, {fast:.2f} s at 16: {slow / fast:.1f} times")
    return 0 if min(ratios) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
