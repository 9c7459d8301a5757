"""The CPU time of a search just after one example has been added to many, beside that of a warm search.

python benchmarks/index_update.py [EXAMPLES]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from statistics import median

from bias_agent.retrieval import Example, KnowledgeBase, Retriever
from bias_agent.retrieval.shipped import shipped_examples

QUERY = "Basadi ga ba kgone go etelela pele."


def seconds(work: Callable[[], object]) -> float:
    """Of this process and its children."""

    def clock() -> float:
        return time.process_time() + os.times().children_user + os.times().children_system

    start = clock()
    work()
    return clock() - start


def main() -> None:
    size, choose = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000, random.Random(0)
    words = sorted({word for example in shipped_examples("tn") for word in example.text.split()})

    def made(count: int) -> list[Example]:
        texts = (" ".join(choose.sample(words, 10)) for _ in range(count))
        return [Example(text=text, language="tn", biased=choose.random() < 0.5, validated_by="A") for text in texts]

    with tempfile.TemporaryDirectory() as home:
        base, retriever = KnowledgeBase(home), Retriever(home, "ngrams")
        base.add(made(size))
        environment = os.environ | {"BIAS_AGENT_HOME": home, "BIAS_AGENT_EMBEDDING": "ngrams"}
        command = [sys.executable, "-m", "bias_agent", "kb", "search", QUERY, "--language", "tn"]
        searches: dict[str, Callable[[], object]] = {
            "kb search": lambda: subprocess.run(command, env=environment, check=True, capture_output=True),
            "in a running program": lambda: retriever.search([QUERY], "tn"),
        }
        for name, search in searches.items():
            first, warm, after = seconds(search), [], []
            for _ in range(3):
                base.add(made(1))
                after.append(seconds(search))
                warm.append(seconds(search))
            print(f"{name}: first {first:.3f} s, warm {median(warm):.3f} s, after adding one {median(after):.3f} s")
        retriever.close()


if __name__ == "__main__":
    main()
