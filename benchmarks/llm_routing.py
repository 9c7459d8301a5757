"""What would reach the LLM: of the biased rows that the rules leave clean, and of the fair rows. Sends nothing.

    python benchmarks/llm_routing.py FILE... [--show]

A row has `biased`, and either `text` and `language` or a column for each language's code.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bias_agent import BiasAgent
from bias_agent.formats import read_rows
from bias_agent.stages.routing import is_unflagged, routed


def labelled_rows(path: Path, codes: list[str]) -> Iterator[tuple[str, str, bool]]:
    """Each row's text, language and label."""
    for row in (row.values for row in read_rows(path) if not row.error):
        texts = {row["language"]: row["text"]} if "text" in row else row
        yield from ((texts[code], code, row["biased"]) for code in codes if code in texts)


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} of {len(outcomes):,}" if outcomes else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--show", action="store_true", help="List the misses that the default would not send.")
    options, engine = parser.parse_args(), BiasAgent(mode="rules").engine
    print("| File | Language | Misses sent | Misses sent, `narrow` | Fair sentences sent | Fair, `narrow` |")
    for path in options.files:
        sent: dict[str, dict[tuple[bool, str], list[bool]]] = defaultdict(lambda: defaultdict(list))
        for text, code, biased in labelled_rows(path, engine.packs.codes()):
            draft = engine.draft(text, code)
            if biased and not all(map(is_unflagged, draft.sentences)):
                continue
            for scope in ("gender", "narrow"):
                places = routed(engine, draft, scope)
                each = [at in places for at in range(len(draft.sentences))]
                sent[code][biased, scope] += [bool(places)] if biased else each
            if biased and options.show and not sent[code][True, "gender"][-1]:
                print(f"  {text}")
        for code, found in sent.items():
            cells = [share(found[biased, scope]) for biased in (True, False) for scope in ("gender", "narrow")]
            print(f"| {path.stem} | {code} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
