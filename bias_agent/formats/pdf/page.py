"""What stands on a page, and its lines. Lengths are in points, with the text upright and y growing downwards."""

import math
import re
import unicodedata
from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

Box = tuple[float, float, float, float]  # Left, top, right and bottom.
Quad = tuple[float, ...]  # In the file's own coordinates: x and y of the top left, top right, bottom left and right.

BULLET = "•"
GUTTER = 0.8  # In font sizes. Text with less space than this between it is one line.
_NUMBER = r"(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\.?\)|(?:\d{1,3}|[a-hA-E]|[ivx]{1,5}|[IVX]{2,5})\.)"
_GLYPH = "[•◦▪▫●○■□◆◇❖►▶▸➢➣➤➔→⇒✓✔☐‣⁃∙·\ue000-\uf8ff]"
MARKER = re.compile(
    rf"{_GLYPH}|[-–—*]{{1,2}}>?(?=\s|[^\W\d_]|$)|{_NUMBER}(?=\s|[A-Z][a-z ]|$)|(?:\d\d?[.)]|[a-z]\))(?=[a-z]{{2}})"
    r"|\d\d?(\.\d\d?)+\.?(?= [A-Z])"
)
_LONE_MARKER = re.compile(rf"{_GLYPH}|[-–—*+>oØü§]|{_NUMBER}|\d\d?(\.\d\d?)+\.?")
_SYMBOL = re.compile("^[\ue000-\uf8ff\x00\x7f\x95\ufffd]")
_UNUSUAL = re.compile("[\x00-\x1f\x7f-\xa0ŌƞƟƩƫˆˇ\ufffd\ud800-\uf8ff\ufb00-\ufb06\ufffe\uffff]|  ")
_LOOSE_ACCENT = re.compile("([ˆˇ])([a-zA-Z])")
_CALIBRI_FT = re.compile("(?<=[a-zA-Z])Ō")
_PLAIN = {
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA1), *range(0xD800, 0xE000), 0xFFFF], " "),
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
    **dict.fromkeys((0x02, 0xFFFE), "-"),
    **str.maketrans({"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf"}),  # Calibri's ligatures, as Windows prints them.
    0x01: "",  # Stands for a footnote's number.
}


class Run(NamedTuple):
    """Text on one baseline. Its characters have the numbers from `first` on; from OCR, it has a box for each."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool
    first: int
    quads: Sequence[Quad] = ()


@dataclass
class Page:
    """`asides` are turned another way than the rest, `dots` may be drawn bullets, `cover` is the pictures' share.

    `rules` are the straight lines that it draws, level or upright.
    """

    runs: list[Run] = field(default_factory=list)
    asides: list[Run] = field(default_factory=list)
    box: Box = (0, 0, 1, 1)
    dots: list[Box] = field(default_factory=list)
    pictures: int = 0
    cover: float = 0
    empty: bool = False
    rules: list[Box] = field(default_factory=list)


def clean(text: str) -> str:
    """A run's characters as text: single spaces, no ligatures, and a plain bullet for a symbol font's."""
    if (text.isascii() and text.isprintable() and "  " not in text) or not _UNUSUAL.search(text):
        return text.strip()
    text = " ".join(_SYMBOL.sub(BULLET, text).translate(_PLAIN).split())
    return _LOOSE_ACCENT.sub(_compose, _CALIBRI_FT.sub("ft", text))


def _compose(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found[2] + ("\u0302" if found[1] == "ˆ" else "\u030c"))


class Line:
    """Runs that follow each other. `starts` has the place of each in `text`; `order` is its place in the file."""

    __slots__ = ("base", "bold", "indent", "left", "order", "page", "right", "runs", "size", "starts", "text")

    def __init__(self, run: Run, page: int) -> None:
        self.runs, self.starts, self.page, self.order = [run], [0], page, run.first
        self.text = clean(run.text)
        self.left, self.right, self.base, self.size, self.bold = run[1:6]
        self.indent = self.left  # Where the words start, after any bullet.

    def extend(self, other: "Line", space: str = " ") -> None:
        if len(other.text) > len(self.text):
            self.base, self.size, self.order = other.base, other.size, other.order
        if _LONE_MARKER.fullmatch(self.text):
            self.indent, self.bold = other.left, other.bold
        elif len(other.text) > 1:
            self.bold = self.bold and other.bold
        self.starts += [len(self.text) + len(space) + start for start in other.starts]
        self.runs += other.runs
        self.text += space + other.text
        self.right = max(self.right, other.right)


def rows_of(lines: Iterable[Line]) -> list[list[Line]]:
    """The lines that share a baseline, from the top, each row from the left."""
    rows: list[list[Line]] = []
    base = size = -math.inf
    for line in sorted(lines, key=attrgetter("base")):
        lower = line.base - base
        if lower < 0.8 * size and lower < 0.8 * line.size and lower < 0.5 * max(size, line.size):
            insort(rows[-1], line, key=attrgetter("left"))
        else:
            rows.append([line])
            base, size = line.base, line.size
    return rows


def lines_of(page: Page, number: int, is_a_word: Callable[[str, str], bool]) -> list[Line]:
    """Join runs that touch, and give each bullet and drop cap to its text. Wider gaps stay, for they may be gutters."""
    lines = [line for run in page.runs if (line := Line(run, number)).text]
    for cap in [line for line in lines if len(line.text) <= 2 and line.text[-1].isupper()]:
        _drop(cap, lines, is_a_word)
    joined: list[Line] = []
    for row in rows_of(lines):
        joined.append(row[0])
        for line in row[1:]:
            last = joined[-1]
            gap = (line.left - last.right) / min(line.size, last.size)
            misread = last.runs[0].quads and last.text in ("V", "0", ">") and line.text[0].isalpha() and gap < 2.5
            if misread or (last.text in ("o", "Ø", "ü", "§") and gap > 0.5):
                last.text = BULLET
            near = -2 < gap < GUTTER or (0 < gap < 4 and _is_marker(last, line))
            if near and not _is_ruled_off(last, line, page.rules):
                last.extend(line, " " if gap > 0.12 or last.runs[-1].text[-1] == " " or line.runs[0].quads else "")
            else:
                joined.append(line)
    for dot in page.dots[:200]:
        _bullet(dot, joined)
    return joined


def _is_ruled_off(line: Line, following: Line, rules: list[Box]) -> bool:
    middle = line.base - 0.3 * line.size
    return any(top < middle < low and line.right < left <= right < following.left for left, top, right, low in rules)


def _is_marker(line: Line, following: Line) -> bool:
    """A bare number is one too, as on an exam paper, if words follow."""
    return bool(_LONE_MARKER.fullmatch(line.text)) or (
        line.text.isdigit() and len(line.text) < 3 < following.text.count(" ")
    )


def _drop(cap: Line, lines: list[Line], is_a_word: Callable[[str, str], bool]) -> None:
    """Put a large first letter at the start of the highest line beside it."""
    beside = [
        line
        for line in lines
        if cap.size > 1.6 * line.size
        and -0.3 * cap.size < line.left - cap.right < 2 * line.size
        and cap.base - 0.85 * cap.size < line.base < cap.base + 0.4 * line.size
    ]
    if not beside:
        return
    line = min(beside, key=lambda line: (round(line.base), line.left))
    apart = " " in (cap.runs[0].text[-1], line.runs[0].text[0]) or is_a_word(cap.text[-1], line.text)
    for other in beside:
        other.left = other.indent = cap.left
    cap.extend(line, " " if apart else "")
    cap.base, cap.size, cap.bold = line.base, line.size, line.bold
    lines.remove(line)


def _bullet(dot: Box, lines: list[Line]) -> None:
    """Browsers draw their bullets, and Word allows a picture as one."""
    left, top, right, bottom = dot
    level = [line for line in lines if 0 < line.base - (top + bottom) / 2 < 0.7 * line.size and line.right > left - 10]
    line = min(level, key=lambda line: line.left, default=None)
    if line and 0 < line.left - right < 2.5 * line.size and not MARKER.match(line.text):
        line.text, line.left = f"{BULLET} {line.text}", left
        line.starts = [start + 2 for start in line.starts]
