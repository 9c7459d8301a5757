"""The share of sentences that would reach the LLM, in files of rows with `text` and `language`. Sends nothing.

python benchmarks/llm_routing.py ordinary.jsonl ...
"""

import sys
from pathlib import Path

from bias_agent import BiasAgent
from bias_agent.batch.rows import read_batch
from bias_agent.stages.routing import needs_llm


def main() -> None:
    agent = BiasAgent(mode="rules")
    for path in map(Path, sys.argv[1:]):
        drafts = (agent.engine.draft(row.text, row.language) for row in read_batch(agent, path) if not row.error)
        routed = [needs_llm(sentence) for draft in drafts for sentence in draft.sentences]
        print(f"{path.name}: {sum(routed):,} of {len(routed):,} sentences ({sum(routed) / max(len(routed), 1):.2%})")


if __name__ == "__main__":
    main()
