"""Read the pages that have no text with RapidOCR, whose wheel holds its models."""

import hashlib
import math
import re
import threading
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from bias_agent.files import write_atomic
from bias_agent.formats import limits
from bias_agent.formats.ocr import Ocr
from bias_agent.formats.pdf.page import BULLET, Line, Page, Quad, Run, rows_of
from bias_agent.formats.pdf.session import Session

_SURE_PAGE = 0.95  # The engine's mean confidence, below which a page counts as not read.
_SURE_LINE = 0.6  # Below this, a line is a smudge or part of a drawing.
_SIZE_OF_BOX = 0.72  # The font size, as a share of the height of the box round a line.
_GUTTER = 1.6  # In font sizes.
_MISREAD_BULLET = re.compile(r"^[V0>](?= [^\W\d]{2}| [A-Z] )")  # An arrow or a ring.
_turn_to_read = threading.Lock()

Point = tuple[float, float]


class _Piece(NamedTuple):
    """A line or a word, with its corners in pixels, clockwise from the top left."""

    text: str
    corners: list[Point]


class _Seen(NamedTuple):
    whole: _Piece
    words: list[_Piece]
    score: float
    has_bullet: bool = False


class Reading(BaseModel):
    """What the engine saw on one page. `corners` are those of the picture, in the file's coordinates."""

    version: Literal[1] = 1
    width: int
    height: int
    corners: Quad
    lines: list[_Seen]

    @property
    def confidence(self) -> float:
        """Dotted answer lines and specks hold few letters, and so count for little."""
        weights = [max(sum(map(str.isalnum, line.whole.text)), 1) for line in self.lines]
        total = sum(weight * line.score for weight, line in zip(weights, self.lines, strict=True))
        return total / sum(weights) if weights else 1.0

    @property
    def lies_on_its_side(self) -> bool:
        tall = sum(math.dist(c[0], c[3]) > 2 * math.dist(c[0], c[1]) for (_, c), *_ in self.lines)
        return 2 * tall > len(self.lines)


def read_scans(
    session: Session, ocr: Ocr, path: Path, data: bytes, numbers: list[int]
) -> Iterator[tuple[int, Page | None]]:
    """Each page by its number; None for one that was read poorly."""
    key = hashlib.sha256(data).hexdigest()[:32]
    for done, number in enumerate(numbers):
        if ocr.progress:
            ocr.progress(path, done, len(numbers))
        kept = ocr.store / f"{key}-{number}.json" if ocr.store else None
        if not (reading := _stored(kept)):
            reading = read_page(session, number)
            if kept:
                write_atomic(kept, reading.model_dump_json())
        yield number, _page(reading) if reading.confidence >= _SURE_PAGE else None
    if ocr.progress:
        ocr.progress(path, len(numbers), len(numbers))


def _stored(path: Path | None) -> Reading | None:
    try:
        return Reading.model_validate_json(path.read_bytes()) if path else None
    except (OSError, ValidationError):  # It is only a cache.
        return None


def read_page(session: Session, number: int) -> Reading:
    """A page that reads poorly may have been scanned on its side or upside down."""
    Ocr.require()
    readings = [first := _recognise(session, number, 0)]
    for turn in (1, 3) if first.lies_on_its_side else (2,):
        if readings[-1].confidence >= _SURE_PAGE and not readings[-1].lies_on_its_side:
            break
        readings.append(_recognise(session, number, turn))
    return max(readings, key=lambda reading: (bool(reading.lines), not reading.lies_on_its_side, reading.confidence))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    settings = {"log_level": "critical", "text_score": 0.0, "use_cls": False, "return_word_box": True}
    # Lines are found on a smaller picture than they are read from, which takes a third of the time.
    finding = {"Det.limit_type": "max", "Det.limit_side_len": 1280}
    return RapidOCR(params={**{f"Global.{key}": value for key, value in settings.items()}, **finding})


def _recognise(session: Session, number: int, turn: int) -> Reading:
    width, height, pixels, corners = session.ask("draw", number - 1, limits.MAX_PAGE_PIXELS, turn)
    reading = Reading(width=width, height=height, corners=corners, lines=[])
    if min(width, height) < 32:
        return reading
    with _turn_to_read:
        engine = _engine()
        from PIL import Image

        found = engine(picture := Image.frombytes("L", (width, height), pixels))
    if getattr(found, "txts", None):
        words = found.word_results if len(found.word_results) == len(found.txts) else [()] * len(found.txts)
        for text, box, score, own in zip(found.txts, found.boxes, found.scores, words, strict=True):
            pieces = [_Piece(word, _points(place)) for word, _, place in own if place is not None]
            whole = _Piece(text, _points(box))
            reading.lines.append(_Seen(whole, pieces, float(score), _follows_a_blot(picture, whole.corners)))
    return reading


def _follows_a_blot(picture: Any, corners: list[Point]) -> bool:
    """Whether a small shape stands alone just before a line. The engine passes over most bullets."""
    (left, top), height = corners[0], math.dist(corners[0], corners[3])
    if left < 2.5 * height or height < 8:
        return False
    strip = picture.crop((left - 2.5 * height, top, left - 0.1 * height, top + height)).reduce(2)
    if not (ink := strip.point(lambda grey: 255 * (grey < 128)).getbbox()):
        return False
    sides = (ink[2] - ink[0]) / strip.height, (ink[3] - ink[1]) / strip.height
    return bool(ink[0]) and 0.15 < min(sides) <= max(sides) < min(0.75, 2 * min(sides))


def _points(box: Any) -> list[Point]:
    return [(float(x), float(y)) for x, y in box]


def _page(reading: Reading) -> Page:
    """The lines as runs on a page that is turned straight. Its lengths are scaled to those of an A4 page."""
    lines = [line for line in reading.lines if line.score >= _SURE_LINE and line.whole.text.strip()]
    scale = 842 / max(reading.width, reading.height)
    page = Page(box=(0, 0, reading.width * scale, reading.height * scale))
    if not lines:
        return page
    longest = sorted((line.whole.corners for line in lines), key=lambda c: c[0][0] - c[1][0])[: len(lines) // 2 + 1]
    slant = median(math.atan2(c[1][1] - c[0][1], c[1][0] - c[0][0]) for c in longest)
    usual = median(math.dist(c[0], c[3]) for c in longest)

    def straight(a: Point, b: Point) -> Point:
        """The middle of two points."""
        x, y = (a[0] + b[0] - reading.width) / 2, (a[1] + b[1] - reading.height) / 2
        x, y = x * math.cos(slant) + y * math.sin(slant), y * math.cos(slant) - x * math.sin(slant)
        return (x + reading.width / 2) * scale, (y + reading.height / 2) * scale

    for line in lines:
        text, corners = _MISREAD_BULLET.sub(BULLET, line.whole.text), line.whole.corners
        height = math.dist(corners[0], corners[3])
        size = max((usual if 0.7 < height / usual < 1.3 else height) * _SIZE_OF_BOX * scale, 1)
        base = straight(corners[0], corners[2])[1] + 0.3 * size
        boxes = _letter_boxes(line)
        spans = [(straight(box[0], box[3])[0], straight(box[1], box[2])[0]) for box in boxes]
        shown = [index for index, letter in enumerate(text) if not letter.isspace()]
        begun = shown[0]
        if line.has_bullet:
            page.dots.append(
                (spans[begun][0] - size, base - 0.5 * size, spans[begun][0] - 0.6 * size, base - 0.1 * size)
            )
        for index, following in zip(shown, [*shown[1:], 0], strict=True):
            if not following or (following > index + 1 and spans[following][0] - spans[index][1] > _GUTTER * size):
                quads = [_on_page(reading, box) for box in boxes[begun : index + 1]]
                left, right = spans[begun][0], spans[index][1]
                page.runs.append(Run(text[begun : index + 1], left, right, base, size, False, 0, quads))
                begun = following
    ordered = (line.runs[0] for row in rows_of(Line(run, 0) for run in page.runs) for line in row)
    page.runs = [run._replace(first=number) for number, run in enumerate(ordered)]
    return page


def _letter_boxes(line: _Seen) -> list[list[Point]]:
    """A box for each character, by sharing out that of its word."""
    text = line.whole.text
    agree = "".join(word.text for word in line.words) == "".join(text.split())
    boxes = []
    for word, (a, b, c, d) in line.words if agree else [_Piece("".join(text.split()), line.whole.corners)]:
        cuts = [(_between(a, b, n / len(word)), _between(d, c, n / len(word))) for n in range(len(word) + 1) if word]
        boxes += [[left[0], right[0], right[1], left[1]] for left, right in pairwise(cuts)]
    letters = iter(boxes)
    return [boxes[0] if letter.isspace() else next(letters) for letter in text]


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _on_page(reading: Reading, box: list[Point]) -> Quad:
    x0, y0, x1, y1, x2, y2 = reading.corners[:6]
    shares = [(box[corner][0] / reading.width, box[corner][1] / reading.height) for corner in (0, 1, 3, 2)]
    return tuple(
        value for u, v in shares for value in (x0 + u * (x1 - x0) + v * (x2 - x0), y0 + u * (y1 - y0) + v * (y2 - y0))
    )
