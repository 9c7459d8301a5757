"""Take running headers, footers, page numbers and watermarks out of the text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from bias_agent.formats.pdf.page import MARKER, Line, Page, rows_of

_NUMBER = re.compile(r"\d+|\b[ivxl]{1,7}\b")
_PAGE_NUMBER = re.compile(r"\W*(?:(?:p ?a ?g ?e|pg?)\W*)?#(?: ?(?:of|/) ?#)?\W*(?:p ?a ?g ?e)?")
_MARGIN = 0.15  # The share of the page's height, at the top and at the bottom, in which they may stand.
_MOST_ROWS = 3
_REACH = (-4, -3, -2, -1, 1, 2, 3, 4)  # A running header changes with the chapter, and between left and right pages.


def without_furniture(pages: Sequence[Page], lines: Sequence[list[Line]], body_size: float) -> list[list[Line]]:
    """The lines of each page that belong to its text."""
    edges = [_edges(page, rows_of(own)) for page, own in zip(pages, lines, strict=True)]
    seen = [{_key(line): _depth(page, line) for rows in both for row in rows for line in row}
            for page, both in zip(pages, edges, strict=True)]  # fmt: skip
    kept = []
    for index, page in enumerate(pages):
        others = [seen[index + step] for step in _REACH if 0 <= index + step < len(pages)]
        dropped: set[Line] = set()
        for rows in edges[index]:
            running = 0
            while running < len(rows) and all(_runs(page, line, others, body_size) for line in rows[running]):
                running += 1
            # The first lines of two pages may be alike by chance, but those stand close to the rest.
            while running and not _stands_off([line for row in rows[:running] for line in row], lines[index]):
                running -= 1
            dropped.update(line for row in rows[:running] for line in row)
        kept.append([line for line in lines[index] if line not in dropped])
    brief = Counter(line.text for own in kept if len(own) <= _MOST_ROWS for line in own)
    return [[] if _is_stamp(page, own, brief) else own for page, own in zip(pages, kept, strict=True)]


def own_asides(pages: Sequence[Page]) -> list[list[Line]]:
    """The turned text of each page, but for what most pages repeat."""
    counts = Counter(text for page in pages for text in {run.text for run in page.asides})
    most = max(len(pages) // 2, 1)
    return [
        [line for run in page.asides if counts[run.text] <= most and (line := Line(run, number)).text]
        for number, page in enumerate(pages, 1)
    ]


def _depth(page: Page, line: Line) -> float:
    """The distance from the top edge, or, below zero, from the bottom edge, as a share of the page's height."""
    share = (line.base - page.box[1]) / max(page.box[3] - page.box[1], 1)
    return share if share < 0.5 else share - 1


def _edges(page: Page, rows: list[list[Line]]) -> tuple[list[list[Line]], list[list[Line]]]:
    """The rows in the top margin and those in the bottom one, the outermost first."""
    top = [row for row in rows[:_MOST_ROWS] if 0 <= _depth(page, row[0]) < _MARGIN]
    return top, [row for row in rows[: -_MOST_ROWS - 1 : -1] if -_MARGIN < _depth(page, row[0]) < 0]


def _key(line: Line) -> str:
    return _NUMBER.sub("#", line.text.lower()).replace(" ", "")


def _is_page_number(line: Line) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(_NUMBER.sub("#", line.text.lower()))) and line.text[-1] != "."


def _runs(page: Page, line: Line, others: list[dict[str, float]], body_size: float) -> bool:
    if _is_page_number(line):
        return True
    key, depth = _key(line), _depth(page, line)
    repeats = sum(abs(other.get(key, 1) - depth) < 0.012 for other in others)
    if depth > 0 and line.size > 1.25 * body_size:  # A title that several slides share.
        return False
    if line.size > 0.95 * body_size and (line.text[-1] in ".!?:" or MARKER.match(line.text)):
        return depth < 0 and repeats >= max(min(len(others), 2), 1)
    return repeats > (line.size > 0.95 * body_size and len(others) > 4)


def _stands_off(margin: list[Line], lines: list[Line]) -> bool:
    rest = [line for line in lines if line not in margin]
    if all(map(_is_page_number, margin)):
        return all(abs(line.base - other.base) > 1.35 * other.size for line in margin for other in rest)
    if not rest:
        return not any(line.text[-1] in ".!?" for line in margin)
    bases = sorted({round(line.base) for line in rest})
    step = median(below - above for above, below in pairwise(bases)) if len(bases) > 4 else 0
    gap = min(abs(line.base - other.base) for line in margin for other in rest)
    return gap > 1.5 * margin[0].size and gap > 1.15 * min(step, 2.5 * margin[0].size)


def _is_stamp(page: Page, lines: list[Line], brief: Counter[str]) -> bool:
    """A scanner's or a website's name on a scan, at its edge or on page after page, is not the page's text."""
    if page.cover < 0.5 or len(lines) > _MOST_ROWS:
        return False
    stamps = (abs(_depth(page, line)) < 0.08 or brief[line.text] > 1 for line in lines)
    return all(stamps) and not any(line.text[-1] in ".!?" and line.text.count(" ") > 2 for line in lines)
