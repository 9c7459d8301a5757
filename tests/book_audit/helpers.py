import csv
import html
import re


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def totals(job, measure, file="(all)"):
    """Female, male and unknown, from counts.csv."""
    rows = table(job.folder / "counts.csv")
    row = next(row for row in rows if (row["file"], row["measure"], row["item"]) == (file, measure, ""))
    return int(row["female"]), int(row["male"]), int(row["unknown"])


def shown(page):
    """A page's text."""
    return " ".join(html.unescape(re.sub(r"<style>.*?</style>|<[^>]+>", " ", page, flags=re.DOTALL)).split())
