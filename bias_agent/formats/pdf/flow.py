"""From pages to one text with its structure, and from a stretch of that text back to the page."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bias_agent.formats.pdf.columns import Layout
from bias_agent.formats.pdf.furniture import own_asides, without_furniture
from bias_agent.formats.pdf.page import MARKER, Line, Page, Quad, clean, lines_of
from bias_agent.formats.pdf.paragraphs import Paragraph, paragraphs_of, usual_leading
from bias_agent.formats.pdf.vocabulary import Vocabulary
from bias_agent.text.blocks import Part

_LONGEST_HEADING = 140

Stretch = tuple[int, int] | Quad  # A range of a page's characters, or an area of a scan.


def body_lines(pages: Sequence[Page], vocabulary: Vocabulary) -> list[list[Line]]:
    """Each page's lines, without the running ones."""
    lines = [lines_of(page, number, vocabulary.is_a_word) for number, page in enumerate(pages, 1)]
    return without_furniture(pages, lines, _body_size(lines))


class Text:
    """`passages` are the paragraphs, and `parts` their roles, with offsets in them when joined by blank lines."""

    def __init__(self, pages: Sequence[Page], lines: Sequence[list[Line]], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.passages: list[str] = []
        self.parts: list[Part] = []
        self._lines: list[Line] = []
        self._starts: list[int] = []
        self._page_starts: dict[int, int] = {}
        self._body = _body_size(lines)
        layout = Layout()
        flows = [
            flow
            for page, own in zip(pages, lines, strict=True)
            for flow in layout.page(own, page.rules, _limit(page, own))
        ]
        paragraphs = paragraphs_of(flows, usual_leading(flows))
        paragraphs += [Paragraph(line, apart=True) for own in own_asides(pages) for line in own]
        self._ranks = sorted({round(p.lines[0].size) for p in paragraphs if self._is_large(p)}, reverse=True)
        self._indents: list[float] = []
        for paragraph in paragraphs:
            self._add(paragraph)

    def place(self, offset: int) -> tuple[int, int]:
        """The page, and the distance from the start of its text."""
        if not self._lines:
            return 1, 0
        page = self._lines[max(bisect_right(self._starts, offset) - 1, 0)].page
        return page, offset - self._page_starts[page]

    def stretches(self, start: int, end: int) -> Iterator[tuple[int, Stretch]]:
        """Where `text[start:end]` stands, with each page's number."""
        for index in range(max(bisect_right(self._starts, start) - 1, 0), bisect_right(self._starts, end - 1)):
            line = self._lines[index]
            for run, offset in zip(line.runs, line.starts, strict=True):
                offset += self._starts[index]
                reach = [len(clean(run.text[: n + 1])) + offset for n in range(len(run.text))]
                shown = [n for n, at in enumerate(reach) if start < at <= end and not run.text[n].isspace()]
                if shown and run.quads:
                    first, last = run.quads[shown[0]], run.quads[shown[-1]]
                    yield line.page, (*first[:2], *last[2:4], *first[4:6], *last[6:])
                elif shown:
                    yield line.page, (run.first + shown[0], run.first + shown[-1] + 1)

    def _add(self, paragraph: Paragraph) -> None:
        start = position = self.parts[-1].end + 2 if self.parts else 0
        pieces = []
        for line, following in zip_longest(paragraph.lines, paragraph.lines[1:]):
            self._lines.append(line)
            self._starts.append(position)
            self._page_starts.setdefault(line.page, position)
            pieces.append(self._vocabulary.wrapped(line.text, following.text) if following else line.text)
            position += len(pieces[-1])
        self.passages.append("".join(pieces))
        self.parts.append(self._part(paragraph, start, position))

    def _is_large(self, paragraph: Paragraph) -> bool:
        first = paragraph.lines[0]
        if first.size < (1.4 if first.runs[0].quads else 1.14) * self._body or paragraph.cell or paragraph.apart:
            return False
        short = sum(len(line.text) for line in paragraph.lines) < _LONGEST_HEADING
        return short and paragraph.lines[-1].text[-1] not in ".,;!" and (first.text[0].isalnum() or first.bold)

    def _part(self, paragraph: Paragraph, start: int, end: int) -> Part:
        first = paragraph.lines[0]
        part = Part(start, end, "cell" if paragraph.cell else "paragraph", 0, "", all(x.bold for x in paragraph.lines))
        part = part._replace(cell=paragraph.cell, apart=paragraph.apart, tight=paragraph.tight)
        if self._is_large(paragraph):
            self._indents = []
            return part._replace(kind="heading", level=min(self._ranks.index(round(first.size)) + 1, 9))
        if not MARKER.match(first.text):
            self._indents = []
            return part
        # An item's depth is the number of open lists that stand to its left.
        left = first.left - (paragraph.margin - paragraph.width if paragraph.cell else 0)
        self._indents = [*(one for one in self._indents if 4 < left - one < 120), left]
        return part._replace(kind="paragraph", level=len(self._indents) - 1)


def _body_size(lines: Sequence[list[Line]]) -> float:
    sizes: Counter[float] = Counter()
    for own in lines[:: len(lines) // 50 + 1]:
        for line in own:
            sizes[round(line.size, 0 if line.runs[0].quads else 1)] += len(line.text)
    return sizes.most_common(1)[0][0] if sizes else 10


def _limit(page: Page, lines: list[Line]) -> float:
    """Where the right margin is, if it is as wide as the left one."""
    left = min((line.left for line in lines), default=0)
    return page.box[2] - min(max(left - page.box[0], 0), 90)
