"""Measure the Nguni word analyses against the CTexT and SADiLaR morphology corpus.

    python benchmarks/morphology.py DATA [CODE…]

DATA is a folder with `morphology-<code>.tsv`: token, analysis, lemma and part of speech, and a `<LINE…>` row before
each sentence. "Among" is the share of words with the corpus's value among theirs; "alone", with that value only.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bias_agent import BiasAgent

PARTS = {"verb": {"verb"}, "noun": {"noun", "singular", "plural"}}
TENSES = {"present", "past", "future", "potential"}


def sentences(path: Path) -> Iterator[list[list[str]]]:
    for block in re.split(r"<LINE.*", path.read_text("utf-8")):
        if rows := [cells for line in block.splitlines() if len(cells := line.split("\t")) == 4]:
            yield rows


def number(noun_class: str) -> str:
    """Classes 1 and 1a, and 2 and 2a, have the same concords."""
    return noun_class.removesuffix("a").lstrip("0")


def comparisons(analysis: str, part: str, tags: set[str]) -> Iterator[tuple[str, str, set[str]]]:
    """Each feature that the corpus marks on this word, its value there, and the values that we give it."""
    labels = re.findall(r"\[(\w+)\]", analysis)
    parts = {name for name, signs in PARTS.items() if signs & tags}
    if "NStem" in labels and "VRoot" not in labels and part.startswith(("N", "POSS", "ADV", "COP")):
        if classes := re.findall(r"\[(?:NPrePre|BPre|NPre)(\d+a?)\]", analysis):
            yield "noun", "noun", parts
            yield "noun class", number(classes[-1]), {number(tag[5:]) for tag in tags if tag.startswith("class")}
    elif "VRoot" in labels and part in ("V", "REL"):
        yield "verb", "verb", parts
        polarity = {"negative" if "negative" in tags else "positive"} if "verb" in parts else set()
        yield (
            ("negated verb", "negative", polarity) if "NegPre" in labels else ("affirmed verb", "positive", polarity)
        )
        if "PassExt" in labels:
            yield "passive", "passive", tags & {"passive"}
        if concord := re.search(r"\[(?:SC|RelConc)(\d+a?)\]", analysis):
            yield "concord", number(concord[1]), {number(tag[6:]) for tag in tags if tag.startswith("agrees")}
        marks = {"Pres": "present", "Fut": "future", "Pot": "potential", "Perf": "past", "Past": "past"}
        if part == "V" and (tense := next((marks[label] for label in labels if label in marks), None)):
            yield "marked tense", tense, ({"past"} if "perfect" in tags else set()) | tags & TENSES


def measure(agent: BiasAgent, path: Path, code: str) -> None:
    outcomes: defaultdict[tuple[str, bool], list[tuple[bool, bool]]] = defaultdict(list)
    for rows in sentences(path):
        text, starts = "", {}
        for row in rows:
            starts[len(text)] = row
            text += row[0] + " "
        for sentence in agent.engine.split(text, code).sentences:
            for word in agent.engine.words(sentence) if sentence.language == code else ():
                if row := starts.get(word.start, []):
                    tags = {tag.removeprefix("maybe_") for tag in word.tags}
                    for feature, value, ours in comparisons(row[1], row[3], tags):
                        outcomes[feature, word.entry is not None].append((value in ours, ours == {value}))
    print(f"{code:16}{'listed':>8}{'among':>7}{'alone':>7}{'unlisted':>10}{'among':>7}{'alone':>7}")
    for feature in sorted({feature for feature, _ in outcomes}):
        line = f"  {feature:14}"
        for listed, width in ((True, 8), (False, 10)):
            found = outcomes[feature, listed]
            shares = [sum(column) / len(found) for column in zip(*found, strict=True)]
            line += f"{len(found):{width}}" + "".join(f"{share:7.2f}" for share in shares)
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("codes", nargs="*", default=["zu", "nr", "xh"])
    options = parser.parse_args()
    agent = BiasAgent(mode="rules")
    for code in options.codes:
        measure(agent, options.data / f"morphology-{code}.tsv", code)


if __name__ == "__main__":
    main()
