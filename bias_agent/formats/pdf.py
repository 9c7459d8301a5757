"""PDF: each page is a passage. It can be checked, but not rewritten."""

import io
import logging
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

from bias_agent.formats.document import NOT_TEXT, Change, PassageDocument, Place, has_letters
from bias_agent.formats.limits import Unreadable, too_long
from bias_agent.settings import MAX_TEXT_LENGTH

# pypdf logs every flaw that it works round, which would otherwise reach standard error.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN_WORD = re.compile(r"(?<!\w)(\w+) ?([-\u00ad\u2010]) *\n *(?=(\w+))")
_STARTS_A_BLOCK = re.compile(r"[•▪◦*–-]\s|\d{1,3}[.)]\s")


class PdfDocument(PassageDocument):
    writable = False

    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        pages = _open(data)
        texts, pictures, length = [], 0, 0
        blank: list[int] = []
        damaged: list[int] = []
        for number, page in enumerate(pages, 1):
            try:
                text = NOT_TEXT.sub(" ", page.extract_text()).translate(_LIGATURES)
                pictures += _count_pictures(page)
            except Exception:  # pypdf lets all kinds of error out of a damaged page.
                text = ""
                damaged.append(number)
            else:
                blank += [] if has_letters(text) else [number]
            texts.append(text)
            if (length := length + len(text)) > MAX_TEXT_LENGTH:
                raise too_long()
        if len(damaged) == len(pages):
            raise Unreadable("not a readable PDF file: none of its pages can be read")
        vocabulary = {word for text in texts for word in _WORD.findall(text.lower())}
        self._join(_unwrap(_rejoin_words(text, vocabulary)) for text in texts)
        self.unassessed += [f"{pages}: no text (a scan or a picture)" for pages in _ranges(blank)]
        self.unassessed += [f"{pages}: damaged or too large to read" for pages in _ranges(damaged)]
        self._note(pictures, "picture")

    def _place(self, index: int, offset: int) -> Place:
        return Place(index + 1, offset + 1, f"page {index + 1}")

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        raise Unreadable("a PDF cannot be rewritten")


def _open(data: bytes) -> list[PageObject]:
    if not data:
        raise Unreadable("the file is empty")
    try:
        return list(PdfReader(io.BytesIO(data)).pages)  # It tries the empty password, which opens many files.
    except (FileNotDecryptedError, DependencyError) as error:
        raise Unreadable("the file is encrypted; save a copy without the password") from error
    except (LimitReachedError, RecursionError) as error:
        raise Unreadable("not a readable PDF file: it unpacks or nests beyond the limits") from error
    except Exception as error:
        raise Unreadable("not a readable PDF file: it is damaged, cut short, or another kind of file") from error


def _count_pictures(page: PageObject) -> int:
    """The pictures that the page draws. Its resources may list those of the whole file."""
    resources = page.get("/Resources")
    objects = resources.get_object().get("/XObject") if resources else None
    if not objects or (content := page.get_contents()) is None:
        return 0
    drawn = {name.decode("latin-1") for name in re.findall(rb"(/[^\s/]+)\s+Do\b", content.get_data())}
    listed = objects.get_object()
    return sum(listed[name].get("/Subtype") == "/Image" for name in drawn if name in listed)


def _rejoin_words(text: str, vocabulary: set[str]) -> str:
    """Undo hyphenation at line ends. The hyphen stays before a capital, or if the file has the word with it."""

    def join(found: re.Match[str]) -> str:
        head, hyphen, tail = found.groups()
        own = (tail[0].isupper() and not head.isupper()) or tail[0].isdigit() or f"{head}-{tail}".lower() in vocabulary
        return f"{head}-" if own and hyphen != "\u00ad" else head

    return _BROKEN_WORD.sub(join, text)


def _unwrap(text: str) -> str:
    """Join wrapped lines. A line that stops well short of the margin, before a capital, ends its paragraph."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    margin = max(map(len, lines), default=0)
    pieces, previous = [], ""
    for line in filter(None, lines):
        if previous:
            short = len(previous) + len(line.split()[0]) < 0.75 * margin
            ends = short and previous[-1] not in ",;" and not line[0].islower()
            pieces.append("\n\n" if ends or _STARTS_A_BLOCK.match(line) else " ")
        pieces.append(previous := line)
    return "".join(pieces)


def _ranges(numbers: list[int]) -> list[str]:
    """[1, 2, 3, 7] as "pages 1–3" and "page 7"."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return [f"page {first}" if first == last else f"pages {first}–{last}" for first, last in spans]
