"""The text that the benchmarks run on."""

import csv
import json
import random
from itertools import cycle, islice
from pathlib import Path

from bias_agent import BiasAgent

SETS = ("ordinary-tn", "ordinary-zu", "bridge-tn", "bridge-zu")
_GENERATED = 3000
_ORDINARY_PER_BIASED = 49

Sets = dict[str, list[str]]


def load_sets(folder: Path) -> Sets:
    """The `text` of each line of `NAME.jsonl`, for each of the sets."""
    paths = {name: folder / f"{name}.jsonl" for name in SETS}
    if missing := [path.name for path in paths.values() if not path.is_file()]:
        raise SystemExit(f"{folder}: no {', '.join(missing)}")
    return {
        name: [json.loads(line)["text"] for line in path.read_bytes().splitlines() if line.strip()]
        for name, path in paths.items()
    }


def generate_sets() -> Sets:
    """Stand-ins for the sets, drawn from the sentences that the packs' rules must and must not match."""
    packs, chance = BiasAgent("rules").engine.packs, random.Random(0)
    sets = {}
    for code in ("tn", "zu"):
        rules = packs.get(code).rules.values()
        ordinary = [text for rule in rules for text in rule.counterexamples]
        biased = [example.text for rule in rules for example in rule.examples]
        sets[f"ordinary-{code}"] = chance.choices(ordinary, k=_GENERATED)
        sets[f"bridge-{code}"] = chance.choices(biased, k=_GENERATED)
    return {name: sets[name] for name in SETS}


def mixed(sets: Sets) -> list[tuple[str, str]]:
    """(text, language) pairs in both languages, shuffled; one in fifty is from a biased set."""
    pairs = []
    for code in ("tn", "zu"):
        ordinary = sets[f"ordinary-{code}"]
        pairs += [(text, code) for text in ordinary + sets[f"bridge-{code}"][: len(ordinary) // _ORDINARY_PER_BIASED]]
    random.Random(0).shuffle(pairs)
    return pairs


def write_rows(path: Path, sets: Sets, number: int) -> Path:
    """A JSONL or CSV file of `number` rows with the ids 0, 1, 2 and so on."""
    rows = ({"id": n, "text": text, "lang": code} for n, (text, code) in enumerate(islice(cycle(mixed(sets)), number)))
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            writer = csv.DictWriter(file, ["id", "text", "lang"])
            writer.writeheader()
            writer.writerows(rows)
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows)
    return path
