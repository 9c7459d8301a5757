"""Bytes to text, and edited text back to bytes with every untouched byte kept."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from bias_agent.errors import Unreadable

Splice = tuple[int, int, str]

_HEAD = 8192
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive, such as DOCX or XLSX",
    b"%PDF-": "a PDF",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"{\\rtf": "RTF",
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# A byte that is not UTF-8 is read as Windows-1252. Windows reads its five unassigned bytes as Latin-1.
_STRAY = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0x100)}
_AS_STRAY = {ord(letter): chr(code) for code, letter in _STRAY.items()}
_HAS_STRAY = re.compile("[\udc80-\udcff]")
_HAS_MULTIBYTE = re.compile("[^\x00-\x7f\udc80-\udcff]")
# Windows-1252 can spell UTF-8 by chance: É” is ɔ. Beside stray bytes, only Latin letters and symbols are believed.
_BY_CHANCE = re.compile("[\u0250-\u02af\u0370-\u1dff\u1f00-\u1fff\u2c00-\ud7ff\ue000-\ufdff]")
_LINE = re.compile(r"[^\r\n]+")
_BEYOND_ASCII = re.compile("[^\x00-\x7f]")
_BEYOND_1252 = re.compile(f"[^\x00-\x7f{''.join(_STRAY.values())}]")


def splice(text: str, splices: Iterable[Splice]) -> str:
    """Apply replacements that are in order and do not overlap."""
    pieces, done = [], 0
    for start, end, replacement in splices:
        pieces += [text[done:start], replacement]
        done = end
    return "".join([*pieces, text[done:]])


class Decoded:
    """The text of a file, and what is needed to write it back the same way."""

    def __init__(self, data: bytes) -> None:
        self._bom, self._codec = _sniff(data[:_HEAD])
        self._errors = "surrogateescape" if self._codec == "utf-8" else "strict"
        try:
            self._raw = data[len(self._bom) :].decode(self._codec, self._errors)
        except UnicodeDecodeError as error:
            raise _broken(self._codec) from error
        if stray := _HAS_STRAY.search(self._raw):
            self._raw = _LINE.sub(lambda line: _settle(line[0]), self._raw)
        self._is_1252 = bool(stray and not self._bom and not _HAS_MULTIBYTE.search(self._raw))
        self.text = self._raw.translate(_STRAY) if stray else self._raw

    def encode(
        self, splices: Sequence[Splice], escape: Callable[[str], str] | None = None, *, ascii_only: bool = False
    ) -> bytes:
        """The file with the splices applied.

        `escape` spells a letter that the encoding lacks (with `ascii_only`, any letter beyond ASCII).
        A format that has no escapes becomes UTF-8 with a BOM when it needs such a letter.
        """
        if escape and (ascii_only or self._is_1252):
            lacking = _BEYOND_ASCII if ascii_only else _BEYOND_1252
            splices = [(start, end, lacking.sub(lambda found: escape(found[0]), new)) for start, end, new in splices]
        wanted = splice(self.text, splices)
        if self._is_1252:
            if _BEYOND_1252.search(wanted):
                return wanted.encode("utf-8-sig")
            splices = [(start, end, new.translate(_AS_STRAY)) for start, end, new in splices]
        data = splice(self._raw, splices).encode(self._codec, self._errors)
        # Windows-1252 bytes that an edit brings together can happen to spell a UTF-8 letter.
        if self._raw is not self.text and Decoded(self._bom + data).text != wanted:
            return wanted.encode("utf-8-sig")
        return self._bom + data


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any size, with their line ends."""
    with path.open("rb") as file:
        bom, codec = _sniff(file.peek(_HEAD)[:_HEAD])
        file.read(len(bom))
        with io.TextIOWrapper(file, codec, "surrogateescape" if codec == "utf-8" else "strict", newline="") as lines:
            try:
                for line in lines:
                    stray = not line.isascii() and _HAS_STRAY.search(line)
                    yield _settle(line).translate(_STRAY) if stray else line
            except UnicodeDecodeError as error:
                raise _broken(codec) from error


def _settle(line: str) -> str:
    """Turn UTF-8 that arose by chance back into stray bytes."""
    if not _HAS_STRAY.search(line):
        return line
    return _BY_CHANCE.sub(lambda found: found[0].encode().decode("ascii", "surrogateescape"), line)


def _broken(codec: str) -> Unreadable:
    return Unreadable(f"the {codec[:6].upper()} text is damaged or cut short; save it again as UTF-8")


def _sniff(head: bytes) -> tuple[bytes, str]:
    for bom, codec in _BOMS:
        if head.startswith(bom):
            return bom, codec
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            raise Unreadable(f"not a text file: it is {kind}")
    for codec, high, low in (("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2])):
        if high.count(0) > len(high) * 0.6 and len(_CONTROL.findall(low)) <= len(low) * 0.1:
            return b"", codec
    controls = len(_CONTROL.findall(head))
    if controls > max(len(head) * 0.05, 2) or head.count(0) > max(len(head) * 0.002, 1):
        raise Unreadable("not a text file: it holds binary data")
    return b"", "utf-8"
