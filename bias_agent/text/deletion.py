"""What must go with a deleted sentence, so that no double space, empty bullet or half of a pair of marks is left."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from bias_agent.text.blocks import Block
from bias_agent.text.masks import CLEAR, MARKER, mask
from bias_agent.text.outline import blocks_of
from bias_agent.text.sentences import CLOSER, OPENER, REACH, split_block
from bias_agent.text.structured import parts_of

Span = tuple[int, int]

_SPACE = " \t\r\n\xa0"
_MARK = re.compile(rf"""{CLOSER.pattern}|!?\[\[?|<[a-zA-Z][^<>/]*(?:/[^<>]+)?>|[“”«»()"]""")
_PAIRS = {"“": "”", "«": "»", "(": ")"}
_OPEN_BLOCK = re.compile(r"<(p|li|ul|ol|dd|dt|h[1-6]|blockquote|figcaption)\b[^<>]*>\s*\Z", re.IGNORECASE)
_CLOSE_BLOCK = re.compile(r"\s*</(\w+)\s*>")
_REST_OF_LINE = re.compile(r"[ \t\xa0#]*+(?:(?:\r\n?|\n)(?:[ ]{0,3}(?:={3,}|-{3,})[ \t]*+(?:\r\n?|\n|\Z))?|\Z)")
_BLANK_LINES = re.compile(r"(?:[ \t]*+(?:\r\n?|\n))*+")
_AFTER_BLANK = re.compile(r"(?:\n[ \t]*\r?\n|\r[ \t]*\r)\Z")


class Deletions:
    def __init__(self, text: str) -> None:
        self._text, self._masked = text, mask(text)
        self._blocks = blocks_of(text, self._masked)
        self._parts = parts_of(text)
        self._edges: dict[Block, tuple[set[int], set[int]]] = {}

    def is_sentences(self, start: int, end: int) -> bool:
        """Whether the span is one whole sentence, or several of one block."""
        if (block := self._block(start, end)) is None:
            return False
        if block not in self._edges:
            spans = split_block(self._text, self._masked, block, ())
            self._edges[block] = {span[0] for span in spans}, {span[1] for span in spans}
        starts, ends = self._edges[block]
        return start in starts and end in ends

    def widen(self, spans: Iterable[Span]) -> list[Span]:
        """For spans that are whole sentences, in order: all that is to be cut, in order."""
        cuts: list[Span] = []
        lines: list[Span] = []
        for start, end in self._joined(map(self._with_pairs, self._joined(map(self._with_pairs, spans)))):
            start, end = self._with_pairs((start, end))
            if line := self._whole_lines(*self._with_tags(start, end)):
                lines.append(line)
            else:
                cuts += self._within_line(*self._with_tags(start, end))
        return sorted(cuts + [self._with_gap(*line) for line in self._joined(lines, lines=True)])

    def _block(self, start: int, end: int) -> Block | None:
        index = bisect_right(self._blocks, end - 1, key=lambda block: block.start) - 1
        if index < 0 or self._masked[start : self._blocks[index].start].strip():
            return None
        return self._blocks[index] if start < self._blocks[index].end else None

    def _bounds(self, offset: int) -> Span:
        """No cut leaves the file's own part: a paragraph, a cell, a string."""
        if not self._parts:
            return 0, len(self._text)
        part = self._parts[bisect_right(self._parts, offset, key=lambda part: part.start) - 1]
        return part.start, part.end

    def _joined(self, spans: Iterable[Span], lines: bool = False) -> list[Span]:
        joined: list[Span] = []
        for start, end in spans:
            if joined and not self._text[joined[-1][1] : start].strip(_SPACE):
                first = joined[-1][0]
                if self._bounds(first) == self._bounds(start) and (lines or self._same_block(joined[-1][1], end)):
                    joined[-1] = first, end
                    continue
            joined.append((start, end))
        return joined

    def _same_block(self, first: int, second: int) -> bool:
        found = {bisect_right(self._blocks, offset - 1, key=lambda block: block.start) for offset in (first, second)}
        return len(found) == 1

    def _with_pairs(self, span: Span) -> Span:
        """With the emphasis or link that holds nothing else."""
        start, end = span
        while self._masked[start - 1 : start] == CLEAR == self._masked[end : end + 1]:
            opener, closer = OPENER.search(self._text, max(0, start - REACH), start), CLOSER.match(self._text, end)
            if not opener or not closer:
                break
            start, end = opener.start(), closer.end()
        return start, end

    def _with_tags(self, start: int, end: int) -> Span:
        low, high = self._bounds(start)
        while closer := _CLOSE_BLOCK.match(self._text, end, high):
            opener = _OPEN_BLOCK.search(self._text, max(low, start - REACH), start)
            if not opener or opener[1].lower() != closer[1].lower():
                break
            start, end = opener.start(), closer.end()
        return start, end

    def _whole_lines(self, start: int, end: int) -> Span | None:
        """The lines of a span that has them to itself, but for a bullet or a number."""
        text, (low, high) = self._text, self._bounds(start)
        floor = max(low, start - REACH)
        first = max(low, *(text.rfind(mark, floor, start) + 1 for mark in "\r\n\f"))
        rest = _REST_OF_LINE.match(text, end, high)
        if first < floor or rest is None:
            return None
        marker = MARKER.match(text, first, end)
        return None if text[marker.end() if marker else first : start].strip(_SPACE + ">") else (first, rest.end())

    def _with_gap(self, start: int, end: int) -> Span:
        """Lines with a gap on both sides take one along; the last lines take the gap before them."""
        text, (low, high) = self._text, self._bounds(start)
        blank = _BLANK_LINES.match(text, end, high)
        after = blank.end() if blank else end
        if after == high:
            start = low + len(text[low:start].rstrip(_SPACE))
            keeps = 0 if start == low else len(text[start:end]) - len(text[start:end].rstrip("\r\n"))
            return start, high if start == low else end - keeps
        parted = start == low or _AFTER_BLANK.search(text, max(low, start - REACH), start)
        return start, after if parted else end

    def _within_line(self, start: int, end: int) -> list[Span]:
        text, block, (low, high) = self._text, self._block(start, end), self._bounds(start)
        if block is None or (start <= block.start and block.end <= end):
            return [(start, end)]
        closers, openers = self._halves(start, end)
        before, after = start, end
        while before > low and text[before - 1] in _SPACE:
            before -= 1
        while after < high and text[after] in _SPACE:
            after += 1
        if start <= block.start or (openers and not closers):
            end = after
        elif end >= block.end or after == end or (closers and not openers):
            start = before
        elif closers:  # What closes goes to the sentence before, what opens to the one after, and a space parts them.
            gap = next((index for index in range(closers[-1][1], openers[0][0]) if text[index] == " "), None)
            start, end, closers = before, after, closers + ([] if gap is None else [(gap, gap + 1)])
        elif before == start or "\n" not in text[end:after] or "\n" in text[before:start]:
            end = after
        else:  # The wrap stays where it was.
            start = before
        edges = [start, *(edge for kept in closers + openers for edge in kept), end]
        return [cut for cut in zip(edges[::2], edges[1::2], strict=True) if cut[0] < cut[1]]

    def _halves(self, start: int, end: int) -> tuple[list[Span], list[Span]]:
        """The closing and the opening marks in a span whose other halves lie outside it."""
        text, block = self._text, self._block(start, end)
        low, high = (block.start, block.end) if block else (start, end)
        closers: list[Span] = []
        openers: list[Span] = []
        for found in _MARK.finditer(text, start, end):
            mark = found[0]
            if mark not in '“”«»()"' and self._masked[found.start()] != CLEAR:
                continue
            if mark[0] in '*_~"':
                following = text[found.end() : found.end() + 1]
                opens = following.isalnum() or (
                    following.strip() and not text[found.start() - 1 : found.start()].strip()
                )
            else:
                opens = mark in _PAIRS or not mark.startswith(("]", "</", *_PAIRS.values()))
            if opens:
                openers.append(found.span())
            elif openers:
                openers.pop()
            else:
                closers.append(found.span())
        # A bracket that its author never closed, or never opened, goes with its sentence.
        before, after = text[max(low, start - 5 * REACH) : start], text[end : min(high, end + 5 * REACH)]
        closers = [(s, e) for s, e in closers if text[s] != ")" or before.count("(") > before.count(")")]
        openers = [(s, e) for s, e in openers if text[s] != "(" or after.count(")") > after.count("(")]
        return closers if start > low else [], openers if end < high else []
