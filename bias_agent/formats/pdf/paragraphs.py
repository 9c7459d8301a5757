"""Decide which line ends are only wraps, within a column and from one column or page to the next."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise, zip_longest

from bias_agent.formats.pdf.columns import Flow
from bias_agent.formats.pdf.page import MARKER, Line
from bias_agent.text.blocks import Cell
from bias_agent.text.cues import cues
from bias_agent.text.lines import ending

_STOPS = ".!?…"
_HYPHENS = "-\u00ad\u2010"
_LOOK_BACK = 8  # The footnotes and captions that may stand between the halves of a sentence.


class Paragraph:
    """`margin` and `width` are those of the column in which its last line stands."""

    __slots__ = ("apart", "cell", "lines", "margin", "tight", "width")

    def __init__(self, line: Line, cell: Cell | None = None, tight: bool = False, apart: bool = False) -> None:
        self.lines, self.cell, self.tight, self.apart = [line], cell, tight, apart
        self.margin, self.width = line.right, 0.0


def usual_leading(flows: Iterable[Flow]) -> float:
    """The distance between wrapped lines, in font sizes."""
    steps = Counter(
        round((below.base - above.base) / below.size, 1)
        for flow in flows
        for above, below in pairwise(flow.lines)
        if _plainly_wraps(above, below)
    )
    return min(steps.most_common(1)[0][0], 3) if steps else 1.3


def paragraphs_of(flows: Iterable[Flow], leading: float) -> list[Paragraph]:
    done: list[Paragraph] = []
    for flow in flows:
        first, *rest = _split(flow, leading)
        if begun := _begun(done, first):
            begun.lines += first.lines
            begun.margin, begun.width = first.margin, first.width
            done += rest
        else:
            done += [first, *rest]
    return done


def _starts_small(line: Line) -> bool:
    return line.text.lstrip("\"'“‘(")[:1].islower() and not MARKER.match(line.text)


def _plainly_wraps(above: Line, below: Line) -> bool:
    return _starts_small(below) and above.text[-1] not in ".!?:" and (len(above.text) > 30 or above.text.count(" ") > 2)


def _split(flow: Flow, leading: float) -> Iterator[Paragraph]:
    lines = flow.lines
    wrapped = sorted(above.right for above, below in pairwise(lines) if _plainly_wraps(above, below))
    # Where no line is seen to wrap, as on a page of notes, the longest is no sign of the margin.
    margin = wrapped[len(wrapped) * 9 // 10] if wrapped else max(flow.limit, *(line.right for line in lines))
    width = margin - min(line.left for line in lines)
    paragraph = Paragraph(lines[0], flow.cell)
    paragraph.margin, paragraph.width = margin, width
    for above, line, below in zip_longest(lines[:-1], lines[1:], lines[2:]):
        spaced = line.base - above.base > (leading + 0.3) * max(line.size, above.size)
        if _continues(paragraph, line, spaced, flow.narrow) and not _titles_a_list(paragraph, line, below):
            paragraph.lines.append(line)
        else:
            yield paragraph
            paragraph = Paragraph(line, flow.cell, tight=not spaced)
            paragraph.margin, paragraph.width = margin, width
    yield paragraph


def _titles_a_list(paragraph: Paragraph, line: Line, below: Line | None) -> bool:
    """A plain title may follow a paragraph whose last line happens to be full."""
    above = paragraph.lines[-1]
    if _is_unfinished(above) or ending(line.text) in _STOPS or _starts_small(line):
        return False
    if line.right > paragraph.margin - 0.25 * paragraph.width or line.left > paragraph.lines[0].left + 1:
        return False
    bulleted = below is not None and MARKER.match(below.text) is not None
    return cues().announces_list(line.text.rstrip(":")) or (bulleted and ending(above.text) in _STOPS)


def _room(paragraph: Paragraph, line: Line) -> float:
    """The share of the width that would be left, had the next word been put on the paragraph's last line."""
    word = (len(line.text.partition(" ")[0]) + 1) * (line.right - line.left) / len(line.text)
    return (paragraph.margin - paragraph.lines[-1].right - word) / max(paragraph.width, 1)


def _same_size(above: Line, line: Line) -> bool:
    slack = 1.3 if line.runs[0].quads else 1.08  # OCR only estimates it.
    return above.size < slack * line.size and line.size < slack * above.size


def _is_unfinished(line: Line) -> bool:
    last = line.text.rpartition(" ")[2]
    last = last.lower() if len(last) > 1 and last.isupper() else last
    return last[-1] in ",&/(" or last in cues().unfinished or (last[-1] in _HYPHENS and last[-2:-1].isalpha())


def _opens_item(paragraph: Paragraph, line: Line) -> bool:
    """A dash or a number may also fall at the start of a wrapped line: "… aged under" "18. They …"."""
    if not (marker := MARKER.match(line.text)):
        return False
    above = paragraph.lines[-1]
    if marker[0][0] not in "–—(0123456789" or _room(paragraph, line) > 0 or ending(above.text) in _STOPS + ":;":
        return True
    first = paragraph.lines[0]
    if line.indent - line.left > (0.5 * len(marker[0]) + 0.7) * line.size:  # A tab follows it.
        return True
    if MARKER.match(first.text):
        return first.indent == first.left or abs(line.left - first.indent) > 1
    return line.left - above.left > 1


def _continues(paragraph: Paragraph, line: Line, spaced: bool, narrow: bool) -> bool:
    first, above = paragraph.lines[0], paragraph.lines[-1]
    if _starts_small(line):
        full = not spaced and paragraph.margin - above.right < 0.1 * paragraph.width
        return full or _small_letter_continues(paragraph, line, spaced, _room(paragraph, line))
    if _opens_item(paragraph, line):
        return False
    last, room = ending(above.text), _room(paragraph, line)
    if not _same_size(above, line) or line.base - above.base > 3.2 * line.size:
        return False
    if above.bold != line.bold and (room > 0 or last in _STOPS or first is above):
        return False
    if _is_unfinished(above) and not spaced:
        return True
    item = MARKER.match(first.text) is not None
    hangs = (
        item
        and line.left > first.left + 0.4 * line.size
        and (first.indent == first.left or abs(line.left - first.indent) < 2)
    )
    if spaced or (not hangs and line.left - above.left > 0.8 * line.size and last in _STOPS + ":"):
        return False
    if last == ":" and not hangs and first is above and above.text.count(" ") < 8:
        return False
    if last in _STOPS + ":;":
        outdented = item and line.left < above.indent - 0.4 * line.size
        return room < (0.1 if hangs else 0.02) and not outdented
    if above.text.isupper() != line.text.isupper() and not hangs and len(line.text) > 5:
        return False
    if line.text.partition(" ")[0].lower() in cues().opening and line.text[1:2].islower() and not above.bold:
        # "The" or "They" starts a sentence, though the line above has no full stop, unless both are in a title.
        return room < 0 and (
            hangs
            or (first is not above and above.text.rpartition(" ")[2].istitle() and line.text.split()[:2][-1].istitle())
        )
    return room < (0.02 if narrow and not hangs else 0.06)


def _small_letter_continues(paragraph: Paragraph, line: Line, spaced: bool, room: float) -> bool:
    """It nearly always does. The exception is a list with no bullets, whose lines stop far short of the margin."""
    first, above = paragraph.lines[0], paragraph.lines[-1]
    if line.base - above.base > 4 * line.size and (room > 0.1 or ending(above.text) in _STOPS):
        return False
    if room < 0.1 or _is_unfinished(above):
        return not (spaced and ending(above.text) in _STOPS + ":")
    if spaced or ending(above.text) in _STOPS + ":;" or not _same_size(above, line) or above.bold != line.bold:
        return False
    if cues().announces_list(above.text) and ending(line.text) not in _STOPS:
        return False
    return (
        not (first is above and _starts_small(above) and ending(line.text) not in _STOPS) and above.text.count(" ") > 0
    )


def _begun(done: list[Paragraph], new: Paragraph) -> Paragraph | None:
    """The paragraph of an earlier column or page that `new` continues."""
    line = new.lines[0]
    if cell := new.cell:
        for paragraph in reversed(done[-3 * _LOOK_BACK :]):
            if paragraph.cell and (paragraph.cell.table, paragraph.cell.column) == (cell.table, cell.column):
                above = paragraph.lines[-1]
                cut = _is_unfinished(above) or (_plainly_wraps(above, line) and _room(paragraph, line) < 0.05)
                return paragraph if cut and (above.page < line.page or line.base < above.base) else None
        return None
    for back, paragraph in enumerate(reversed(done[-_LOOK_BACK:])):
        above = paragraph.lines[-1]
        if paragraph.cell is not None or line.page - above.page > 1:
            return None
        if above.size < line.size and not _same_size(above, line):
            continue
        if not _same_size(above, line) or ending(above.text) in _STOPS + ":" or _opens_item(paragraph, line):
            return None
        if _starts_small(line):
            alike = above.bold == line.bold and (above.page < line.page or above.text.count(" ") > 1)
            return paragraph if alike or _is_unfinished(above) or _room(paragraph, line) < 0.1 else None
        if back or above.bold != line.bold or line.text.isupper():
            return None
        opens = line.text.partition(" ")[0].lower() in cues().opening
        prose = len(paragraph.lines) > 1 and (len(new.lines) > 1 or ending(line.text) in _STOPS)
        return paragraph if _is_unfinished(above) or (prose and not opens and _room(paragraph, line) < 0.02) else None
    return None
