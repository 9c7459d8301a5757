"""All calls to PDFium. This file runs as a program of its own, which `session.py` starts and watches.

PDFium is not safe in threads, and a bad file can crash it, hang it or fill the memory. The program imports nothing
from bias_agent, so that it starts quickly; requests and answers are pickled plain values.
"""

import ctypes
import hashlib
import io
import math
import pickle
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

Box = tuple[float, float, float, float]
Widths = dict[tuple[bytes, float], dict[str, float]]  # Of the letters met so far, by font and size.
Quad = tuple[float, ...]  # x and y of the top left, top right, bottom left and bottom right corners.

_SPACES = " \t\xa0"
# PDFium puts a code for a hyphen and the line end after it.
_LINE = re.compile(r"[^ \t\xa0\r\n\x02\ufffe][^\r\n\x02\ufffe]*(?:[\x02\ufffe]|(?<![ \t\xa0]))")
_OPENER = re.compile(r"(\S|\(?\w{1,3}[.)])[ \t\xa0]+")
_WORD = re.compile(r"[^ \t\xa0]+")
_SPACE = re.compile(r"[\r\n]* ")
_NOTE_MARK = re.compile(r"[0-9](?<=[a-z]{2}[a-z.,;:?!”’)].)[0-9]?(?!\w)")
_IDS = re.compile(rb"/ID\[<(\w+)><(\w{32})>\]")
_WIDE_GAP = 0.8  # In font sizes. A wider space may be a gutter.
_MOST_SHAPES = 3000  # A page with more is a drawing, and its dots are not bullets.
_THICKEST_RULE, _SHORTEST_RULE = 4.0, 6.0
_MOST_SEGMENTS = 200  # Of one path that draws a table's rules.


@cache
def _is_bold(font: bytes) -> bool:
    return bool(re.search(rb"(?i)bold|black|heavy|demi|-medi|cmbx|sfbx", font))


@cache
def _is_dingbats(font: bytes) -> bool:
    return bool(re.search(rb"(?i)wingding|webding|dingbat", font))


def _upright(box: Box, turn: int) -> Box:
    """Left, top, right and bottom, with y growing downwards, for text that is turned by so many right angles."""
    left, bottom, right, top = box
    if turn % 2:
        return (bottom, left, top, right) if turn == 1 else (-top, -right, -bottom, -left)
    return (-right, bottom, -left, top) if turn else (left, -top, right, -bottom)


class _Letters:
    """The characters of a page, by their number."""

    def __init__(self, page: Any, widths: Widths) -> None:
        self._widths = widths
        self._walls: list[Box] = []  # The rules that stand across the lines of text.
        self.page = page.get_textpage()
        self._raw = self.page.raw
        count = max(self.page.count_chars(), 0)
        self.text: str = self.page.get_text_range(errors="replace") if count else ""
        if len(self.text) != count:  # PDFium left some out, or two are one letter.
            codes = (raw.FPDFText_GetUnicode(self._raw, index) for index in range(count))
            self.text = "".join(chr(code) if code <= sys.maxunicode else "\ufffd" for code in codes)
        self._rect, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y, self._name = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(256)
        self._named = -1  # The character whose font is in `_name`.

    def box(self, index: int) -> Box:
        rect = self._rect
        raw.FPDFText_GetLooseCharBox(self._raw, index, rect)
        return rect.left, rect.bottom, rect.right, rect.top

    def stance(self, index: int) -> tuple[int, float]:
        """The number of right angles by which a character is turned (-1 for a slant), and its size."""
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._raw, index, matrix)
        turns = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        size = abs(raw.FPDFText_GetFontSize(self._raw, index)) * math.hypot(matrix.c, matrix.d)
        if not math.isfinite(turns + size):
            return -1, 1.0
        return round(turns) % 4 if abs(turns - round(turns)) < 0.12 else -1, max(size, 1.0)

    def font(self, index: int) -> bytes:
        if index != self._named:
            self._name.value, self._named = b"", index
            raw.FPDFText_GetFontInfo(self._raw, index, self._name, 256, None)
        return self._name.value

    def runs(self, rules: list[Box]) -> tuple[int, list[tuple[Any, ...]], list[tuple[Any, ...]]]:
        """The way that most text is turned, the runs that are turned so, and the others."""
        self.text = text = _NOTE_MARK.sub(self._unless_raised, self.text)
        lines = []
        turns: Counter[int] = Counter()
        for line in _LINE.finditer(text):
            start, end = line.span()
            turn, size = self.stance(self._middle(start, end))
            lines.append((start, end, turn, size))
            turns[turn] += (end - start) * (turn >= 0)
        main = max(turns.most_common(1)[0][0], 0) if turns else 0
        self._walls = [box for rule in rules if (box := _upright(rule, main))[2] - box[0] < _THICKEST_RULE]
        runs = [run for start, end, turn, size in lines if turn == main for run in self._split(start, end, main, size)]
        runs = [part for run in runs for part in self._without_drop_cap(run, main)]
        return main, runs, [self._run(start, end, main) for start, end, turn, _ in lines if turn != main]

    def _without_drop_cap(self, run: tuple[Any, ...], turn: int) -> list[tuple[Any, ...]]:
        """PDFium gives a drop cap to any one of the lines beside it."""
        text, size, start = run[0], run[4], run[6]
        if not (text[0].isupper() and (rest := text[1:].lstrip(_SPACES)) and self.stance(start)[1] > 1.6 * size):
            return [run]
        return [self._run(start, start + 1, turn), self._run(start + len(text) - len(rest), start + len(text), turn)]

    def _middle(self, start: int, end: int) -> int:
        middle = (start + end) // 2
        while self.text[middle] in _SPACES:
            middle -= 1
        return middle

    def _unless_raised(self, number: re.Match[str]) -> str:
        """A footnote's number is no part of the word or the sentence before it."""
        small = self.stance(number.start())[1] < 0.85 * self.stance(number.start() - 1)[1]
        return "\x01" * len(number[0]) if small else number[0]

    def _split(self, start: int, end: int, turn: int, size: float) -> Iterator[tuple[Any, ...]]:
        """Cut a line at wide gaps, and after a first letter or number, which may be a bullet or a drop cap."""
        if opener := _OPENER.match(self.text, start, end):
            yield self._run(start, opener.end(1), turn)
            start = opener.end()
        whole = self._run(start, end, turn, size)
        walls = [box[0] for box in self._walls if box[1] < whole[3] - 0.3 * size < box[3]]
        walls = [x for x in walls if whole[1] < x < whole[2]]
        if not walls and self._is_evenly_spaced(start, end, turn, whole[2] - whole[1], size):
            yield whole
            return
        words = [word.span() for word in _WORD.finditer(self.text, start, end)]
        gaps = [self._gap(before[1], after[0], turn) for before, after in pairwise(words)]
        for number, gap in enumerate(gaps):
            wide = not -size < gap < _WIDE_GAP * size
            if wide and 0 < gap < 4 * size:  # In a justified line, the next space is just as wide.
                wide = sum(abs(other - gap) < 0.03 * gap for other in gaps[max(number - 1, 0) : number + 2]) < 2
            if walls and not wide:
                following = _upright(self.box(words[number + 1][0]), turn)[0]
                wide = any(following - gap < x < following for x in walls)
            if wide:
                yield self._run(start, words[number][1], turn)
                start = words[number + 1][0]
        yield whole if start == words[0][0] else self._run(start, end, turn)

    def _gap(self, end: int, start: int, turn: int) -> float:
        before, after = self.box(end - 1), self.box(start)
        return _upright(after, turn)[0] - _upright(before, turn)[2] if turn else after[0] - before[2]

    def _is_evenly_spaced(self, start: int, end: int, turn: int, width: float, size: float) -> bool:
        """Whether the letters and even spaces account for a line's width. It saves measuring every space."""
        text, font = self.text[start:end], self.font(start)
        widths = self._widths.setdefault((font, size), {})
        try:
            spare = width - sum(map(widths.__getitem__, text))
        except KeyError:
            for letter in set(text).difference(widths):
                index = start + text.index(letter)
                if letter == " ":
                    widths[letter] = min(self._gap(index, index + 1, turn), 0.35 * size)
                elif self.font(index) == font and self.stance(index)[1] == size:
                    left, _, right, _ = _upright(self.box(index), turn)
                    widths[letter] = right - left
            return False
        if "  " in text or (spaces := text.count(" ")) < 3:
            return " " not in text
        if abs(spare) < 0.3 * size:
            return True
        first = start + text.index(" ")
        stretch = self._gap(first, first + 1, turn) - widths[" "]
        return stretch < 2 * size and abs(spare - stretch * spaces) < 0.4 * size

    def _run(self, start: int, end: int, turn: int, size: float = 0) -> tuple[Any, ...]:
        """The fields of a `page.Run`."""
        middle, text, font = self._middle(start, end), self.text[start:end], self.font(start)
        if _is_dingbats(font) or (text == "o" and b"Courier" in font and self.font(end + 1) not in (font, b"")):
            text = "•" + text[1:]  # These fonts draw a bullet for a letter.
        if len(text) == 1 and (space := _SPACE.match(self.text, end)):  # Only this tells "A" "woman" from "A" "ll".
            text += "" if raw.FPDFText_IsGenerated(self._raw, space.end() - 1) else " "
        raw.FPDFText_GetCharOrigin(self._raw, middle, self._x, self._y)
        base = _upright((self._x.value, self._y.value) * 2, turn)[1]
        left, right = _upright(self.box(start), turn)[0], _upright(self.box(end - 1), turn)[2]
        bold = _is_bold(font) and all(_is_bold(self.font(at)) for at in (middle, max(end - 2, middle)))
        if text[0].islower() and self.text[max(start - 2, 0) : start] in (" ", "\n "):
            text, start = f" {text}", start - 1
        return text, left, right, base, size or self.stance(middle)[1], bold, start

    def quad(self, start: int, end: int) -> Quad:
        boxes = [self.box(index) for index in range(start, end) if not self.text[index].isspace()] or [self.box(start)]
        left, bottom = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right, top = max(box[2] for box in boxes), max(box[3] for box in boxes)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        turn = max(self.stance(start)[0], 0)
        return tuple(value for corner in (0, 1, 3, 2) for value in corners[corner - turn])


def _pictures_in(shape: Any, kind: int, depth: int = 0) -> int:
    if kind != raw.FPDF_PAGEOBJ_FORM or depth > 15:
        return int(kind == raw.FPDF_PAGEOBJ_IMAGE)
    inner = (raw.FPDFFormObj_GetObject(shape, index) for index in range(raw.FPDFFormObj_CountObjects(shape)))
    return sum(_pictures_in(one, raw.FPDFPageObj_GetType(one), depth + 1) for one in inner)


def _is_rule(box: Box) -> bool:
    thickness, length = sorted((box[2] - box[0], box[3] - box[1]))
    return thickness < _THICKEST_RULE and length > _SHORTEST_RULE


def _strokes(path: Any) -> Iterator[Box]:
    """The box round each straight line of a path, which may be a cell's frame or a whole grid."""
    fill, stroked, matrix, x, y = ctypes.c_int(), ctypes.c_int(), raw.FS_MATRIX(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, fill, stroked)
    if not stroked.value or (count := raw.FPDFPath_CountSegments(path)) > _MOST_SEGMENTS:
        return
    raw.FPDFPageObj_GetMatrix(path, matrix)
    on_page, last = pdfium.PdfMatrix.from_raw(matrix).on_point, (0.0, 0.0)
    for index in range(count):
        raw.FPDFPathSegment_GetPoint(segment := raw.FPDFPath_GetPathSegment(path, index), x, y)
        point = on_page(x.value, y.value)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
            yield min(last[0], point[0]), min(last[1], point[1]), max(last[0], point[0]), max(last[1], point[1])
        last = point


def _drawings(page: Any) -> tuple[int, float, list[Box], list[Box]]:
    """The number of pictures, their area, the shapes that are small enough to be bullets, and the rules."""
    pictures, area, dots = 0, 0.0, []
    rules: list[Box] = []
    count, edges = raw.FPDFPage_CountObjects(page), [ctypes.c_float() for _ in range(4)]
    for index in range(count):
        shape = raw.FPDFPage_GetObject(page, index)
        kind = raw.FPDFPageObj_GetType(shape)
        if kind == raw.FPDF_PAGEOBJ_TEXT or (kind == raw.FPDF_PAGEOBJ_PATH and count > _MOST_SHAPES):
            continue
        raw.FPDFPageObj_GetBounds(shape, *edges)
        left, bottom, right, top = box = edges[0].value, edges[1].value, edges[2].value, edges[3].value
        if 2.2 < right - left < 15 and 0.7 < (top - bottom) / (right - left) < 1.4:
            dots.append(box)
        elif kind == raw.FPDF_PAGEOBJ_PATH and len(rules) < _MOST_SHAPES:
            rules += [box] if _is_rule(box) else filter(_is_rule, _strokes(shape))
        elif found := _pictures_in(shape, kind):
            pictures, area = pictures + found, area + (right - left) * (top - bottom)
    return pictures, area, dots, rules


class Worker:
    """Each public method is a request. Pages count from 0."""

    def open(self, data: bytes) -> int:
        self._pdf = pdfium.PdfDocument(data)
        self._widths: Widths = {}
        return len(self._pdf)

    def read(self, number: int) -> tuple[Any, ...]:
        """The fields of a `page.Page`."""
        with closing(self._pdf[number]) as page:
            pictures, area, dots, rules = _drawings(page.raw)
            turn, runs, asides = _Letters(page, self._widths).runs(rules)
            dots, rules = ([_upright(box, turn) for box in boxes] for boxes in (dots, rules))
            cover = area / max(page.get_width() * page.get_height(), 1)
            empty = not raw.FPDFPage_CountObjects(page.raw)
            return runs, asides, _upright(page.get_bbox(), turn), dots, pictures, cover, empty, rules

    def draw(self, number: int, side: int, turn: int) -> tuple[int, int, bytes, Quad]:
        """The width, height and grey pixels of a page with this longer side, and where its corners are."""
        with closing(self._pdf[number]) as page:
            scale = side / max(*page.get_size(), 1)
            bitmap = page.render(scale=scale, rotation=90 * turn, grayscale=True, draw_annots=False)
            width, height, place = bitmap.width, bitmap.height, bitmap.get_posconv(page).to_page
            corners = (*place(0, 0), *place(width, 0), *place(0, height), *place(width, height))
            return width, height, bytes(bitmap.buffer), corners

    def mark(self, number: int, marks: list[tuple[list[tuple[int, int] | Quad], str]]) -> None:
        """Add a highlight for each note. It covers ranges of characters, or quadrilaterals on a scan."""
        with closing(self._pdf[number]) as page:
            letters = _Letters(page, self._widths)
            for stretches, note in marks:
                _highlight(page, [letters.quad(*map(int, one)) if len(one) == 2 else one for one in stretches], note)
            # Drawing, here out of sight, makes PDFium give each highlight the appearance that some viewers need.
            with closing(pdfium.PdfBitmap.new_native(1, 1, raw.FPDFBitmap_BGRx)) as bitmap:
                raw.FPDF_RenderPageBitmap(bitmap, page, 8, 8, 1, 1, 0, raw.FPDF_ANNOT)

    def save(self) -> bytes:
        output = io.BytesIO()
        self._pdf.save(output)
        saved = output.getvalue()
        if not (ids := _IDS.search(saved, max(saved.rfind(b"trailer"), 0))):
            return saved
        # PDFium draws the copy's id at random, and the file's too if it had none.
        copy = hashlib.sha256(saved[: ids.start()]).hexdigest()[: len(ids[2])].upper().encode()
        file = ids[1] if self._pdf.get_identifier() else copy
        return saved[: ids.start()] + b"/ID[<%s><%s>]" % (file, copy) + saved[ids.end() :]


def _highlight(page: Any, quads: list[Quad], note: str) -> None:
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    for quad in quads:
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, raw.FS_QUADPOINTSF(*quad))
    xs, ys = [x for quad in quads for x in quad[::2]], [y for quad in quads for y in quad[1::2]]
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(min(xs), max(ys), max(xs), min(ys)))
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, 255, 230, 70, 255)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    for key, value in ((b"T", "bias-agent"), (b"Contents", note)):
        text = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le", "replace"))
        raw.FPDFAnnot_SetStringValue(annotation, key, ctypes.cast(text, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(annotation)


def serve() -> None:
    """Answer each request with a value and a cause of failure, until the caller goes."""
    worker = Worker()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        name, arguments = pickle.load(sys.stdin.buffer)
        try:
            answer = getattr(worker, name)(*arguments), ""
        except pdfium.PdfiumError as error:
            locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            answer = None, "encrypted" if locked else "damaged"
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
