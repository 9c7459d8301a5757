"""Find what one typed line holds side by side: the cells of a table set with tabs, or a list after its title."""

import re
from itertools import accumulate, groupby, pairwise
from typing import Final

from bias_agent.text.blocks import UNMARKED, Cell, Part
from bias_agent.text.cues import cues

GUTTER: Final = re.compile(r"[ ]*+\t\s*+|[ ]{3,}+")
_CELL: Final = re.compile(r"\S+(?:[ ]{1,2}\S+)*+")
_BULLET: Final = re.compile(r"\s[•▪●➢➤❖\uf0a7\uf0b7\uf0d8]\s*+(?=[^\W\d_]{2})")
_COLON: Final = re.compile(r"([^:.\r\n]{5,80}:)[-–]?[ \t]++(?=\S)")
_LONGEST_HEAD: Final = 40
_LONGEST_ROW: Final = 300


def side_by_side(masked: str, parts: list[Part]) -> list[Part]:
    """The parts, each cut into what it holds."""
    cut: list[Part] = []
    gaps = accumulate(int(above.tight and not part.tight) for above, part in pairwise([*parts[:1], *parts]))
    for (width, _), run in groupby(parts, key=lambda part: (_width(masked, part), next(gaps))):
        rows = list(run)
        if width > 1 and len(rows) > 1 and _are_heads(masked, rows[0]):
            cut += [
                Part(found.start(), found.end(), "cell", cell=Cell(-1 - rows[0].start, number, column))
                for number, row in enumerate(rows)
                for column, found in enumerate(_CELL.finditer(masked, row.start, row.end))
            ]
        else:
            cut += [piece for row in rows for piece in _run_in(masked, row)]
    return cut


def _width(masked: str, part: Part) -> int:
    line = masked[part.start : part.end]
    if part.kind != "paragraph" or part.cell or len(line) > _LONGEST_ROW or "\n" in line or "\r" in line:
        return 0
    return len(_CELL.findall(line)) if "\t" in line or "   " in line else 0


def _are_heads(masked: str, row: Part) -> bool:
    heads = _CELL.findall(masked, row.start, row.end)
    return all(len(head) <= _LONGEST_HEAD and head[0].isupper() and head[-1] not in ".!?:" for head in heads)


def _run_in(masked: str, part: Part) -> list[Part]:
    """As in "Duties of a wife: cooking, washing" and "Duties of a wife • cooking • washing"."""
    if part.kind not in ("paragraph", "item"):
        return [part]
    gaps = [found.span() for found in _BULLET.finditer(masked, part.start, part.end)]
    marker = part.marker or "•"
    if not gaps and (title := _COLON.match(masked, part.start, part.end)) and cues().announces_list(title[1][:-1]):
        gaps, marker = [(title.end(1), title.end())], UNMARKED
    if not gaps:
        return [part]
    ends = [*(start for start, _ in gaps[1:]), part.end]
    items = [Part(gap[1], end, "item", part.level, marker, cell=part.cell) for gap, end in zip(gaps, ends, strict=True)]
    return [part._replace(end=gaps[0][0]), *items]
