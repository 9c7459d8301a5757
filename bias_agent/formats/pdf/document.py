"""A PDF as paragraphs. It cannot be rewritten, but a copy can carry the findings as highlights."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from bias_agent.formats.document import Change, PassageDocument, Place, has_letters
from bias_agent.formats.limits import Unreadable, naming, too_long
from bias_agent.formats.marks import Mark, Markable
from bias_agent.formats.ocr import Ocr
from bias_agent.formats.pdf.flow import Stretch, Text, body_lines
from bias_agent.formats.pdf.page import Line, Page, Run
from bias_agent.formats.pdf.session import Damaged, Session
from bias_agent.formats.pdf.vocabulary import Vocabulary
from bias_agent.settings import MAX_TEXT_LENGTH

_NO_TEXT = "no text (a scan or a picture)"
_GARBLED = "text in a font that cannot be read"
_DAMAGED = "damaged or too large to read"
_POOR = "too unclear for OCR to read"
_NO_LETTER = re.compile("[\x00\x03-\x08\x0b-\x1f\ue000-\uf8ff\ufffd]")


class PdfDocument(Markable, PassageDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = (), ocr: Ocr | None = None) -> None:
        super().__init__(path, data)
        self.scanned = []
        self._causes: dict[int, str] = {}  # Why a page has no text.
        with Session(data) as session:
            pages = self._read(session)
            vocabulary = Vocabulary(pages)
            lines = body_lines(pages, vocabulary)
            bare = (n for n, page in enumerate(pages, 1) if not _has_text(lines[n - 1]) and _may_hide_text(page))
            if ocr and (waiting := [number for number in bare if self._causes.get(number) != _DAMAGED]):
                self._recognise(session, ocr, pages, waiting)
                vocabulary = Vocabulary(pages)
                lines = body_lines(pages, vocabulary)
        self._text = Text(pages, lines, vocabulary)
        self._join(self._text.passages, self._text.parts)
        self._account(pages, lines)

    def _read(self, session: Session) -> list[Page]:
        pages, length = [], 0
        for number in range(1, session.pages + 1):
            try:
                runs, asides, *rest = session.ask("read", number - 1)
            except Damaged:
                runs, asides, rest, self._causes[number] = [], [], [], _DAMAGED
            page = Page([Run(*run) for run in runs], [Run(*run) for run in asides], *rest)
            text = "".join(run.text[1:] for run in page.runs)  # A first character may be a symbol font's bullet.
            if len(_NO_LETTER.findall(text)) > 0.1 * len(text) + 3:
                page.runs, self._causes[number] = [], _GARBLED
            pages.append(page)
            if (length := length + len(text)) > MAX_TEXT_LENGTH:
                raise too_long()
        if list(self._causes.values()).count(_DAMAGED) == len(pages):
            raise Unreadable("not a readable PDF file: none of its pages can be read")
        return pages

    def _recognise(self, session: Session, ocr: Ocr, pages: list[Page], numbers: list[int]) -> None:
        from bias_agent.formats.pdf.scans import read_scans

        for number, page in read_scans(session, ocr, self.path, self.data, numbers):
            if page is None:
                self._causes[number] = _POOR
            elif page.runs:
                pages[number - 1] = page
                self.scanned.append(number)
                self._causes.pop(number, None)

    def _account(self, pages: list[Page], lines: list[list[Line]]) -> None:
        """List what was not read. A blank page hides nothing, unless the whole file seems blank."""
        for number, own in enumerate(lines, 1):
            if not _has_text(own):
                self._causes.setdefault(number, _NO_TEXT)
        self.unread = sorted(
            n for n, cause in self._causes.items() if cause != _NO_TEXT or _may_hide_text(pages[n - 1])
        )
        for cause in (_NO_TEXT, _GARBLED, _POOR, _DAMAGED):
            numbers = sorted(number for number, own in self._causes.items() if own == cause)
            self.unassessed += [f"{pages}: {cause}" for pages in page_ranges(numbers)]
        self._note(sum(page.pictures for page in pages), "picture")

    def _place(self, index: int, offset: int) -> Place:
        page, distance = self._text.place(self._starts[index] + offset)
        return Place(page, distance + 1, f"page {page}" + (" (read by OCR)" if page in self.scanned else ""))

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        raise Unreadable("a PDF cannot be rewritten")

    def mark(self, marks: Iterable[Mark]) -> bytes:
        by_page: defaultdict[int, list[tuple[list[Stretch], str]]] = defaultdict(list)
        for start, end, note in sorted(marks):
            own: defaultdict[int, list[Stretch]] = defaultdict(list)
            for page, stretch in self._text.stretches(start, end):
                own[page].append(stretch)
            for page, stretches in own.items():  # A highlight cannot span pages, so each has one with the note.
                by_page[page].append((stretches, note))
        if not by_page:
            return self.data
        with naming(self.path), Session(self.data) as session:
            for page, highlights in by_page.items():
                session.ask("mark", page - 1, highlights)
            return bytes(session.ask("save"))


def _has_text(lines: list[Line]) -> bool:
    return any(has_letters(line.text) for line in lines)


def _may_hide_text(page: Page) -> bool:
    """A picture or a drawing may; a blank page may not, nor one with only a number or a running header."""
    return bool(page.pictures) or not (page.empty or page.runs)


def page_ranges(numbers: list[int]) -> list[str]:
    """[1, 2, 3, 7] as "pages 1–3" and "page 7"."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return [f"page {first}" if first == last else f"pages {first}–{last}" for first, last in spans]
