"""Measure the audit's counts against a reader's, and compare the translations of each story.

    python benchmarks/book_counts.py STORIES [--books]

STORIES holds `<code>/<number>.md`, the African Storybook stories; one number is one story. `book_counts.csv` has the
model-labelled counts of 24 of them. For each book, measure and gender, the smaller of the two counts is taken as right.
"""

import argparse
import csv
from collections import Counter, defaultdict
from pathlib import Path

from bias_agent import BiasAgent
from bias_agent.book_audit.census import take_census
from bias_agent.book_audit.models import GENDERS
from bias_agent.book_audit.tallies import reading

MEASURES = ("people", "acts", "speaks", "occupation", "domestic")


def counted(agent: BiasAgent, path: Path) -> Counter[str]:
    story = path.read_text("utf-8").split("* License")[0]
    census = take_census(agent.engine, agent.engine.split(story, path.parent.name).sentences, {})
    return Counter(f"{count.measure}_{count.gender}" for count in census.counts)


def against_reader(books: dict[str, Counter[str]], each_book: bool) -> None:
    right, ours, theirs = Counter[str](), Counter[str](), Counter[str]()
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            pairs = {name: (books[row["file"]][name], int(row[name])) for name in row if name != "file"}
            if each_book:
                print(row["file"], *(f"{name} {a}/{b}" for name, (a, b) in pairs.items() if a != b))
            for name, (found, wanted) in pairs.items():
                for key in (name.split("_")[0], row["file"].split("/")[0], "all"):
                    right[key] += min(found, wanted)
                    ours[key] += found
                    theirs[key] += wanted
    for key in (*MEASURES, *sorted(theirs.keys() - {*MEASURES, "all"}), "all"):
        precision, recall = right[key] / max(ours[key], 1), right[key] / max(theirs[key], 1)
        print(f"{key:12} reader {theirs[key]:4}  audit {ours[key]:4}  precision {precision:.2f}  recall {recall:.2f}")


def between_translations(books: dict[str, Counter[str]]) -> None:
    leans = defaultdict(list)
    for name, counts in books.items():
        if (said := reading(*(counts[f"acts_{gender}"] for gender in GENDERS))).startswith("leans"):
            leans[Path(name).stem].append(said)
    several = [set(said) for said in leans.values() if len(said) > 1]
    print(f"Stories whose acts lean in two languages or more: {len(several)}")
    print(f"Of those, the same way in all: {sum(len(said) == 1 for said in several)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stories", type=Path)
    parser.add_argument("--books", action="store_true", help="print each count that differs, as audit/reader")
    options = parser.parse_args()
    agent = BiasAgent(mode="rules")
    books = {f"{path.parent.name}/{path.name}": counted(agent, path) for path in options.stories.glob("*/*.md")}
    against_reader(books, options.books)
    between_translations(books)


if __name__ == "__main__":
    main()
