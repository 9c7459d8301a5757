"""Find the passages of an HTML or XHTML source, with their offsets."""

import html
import re
from collections import Counter
from collections.abc import Iterable
from html.parser import HTMLParser
from itertools import accumulate

from bias_agent.formats.decoding import Decoded
from bias_agent.formats.document import Change
from bias_agent.formats.limits import MAX_NESTING, Unreadable, too_deep
from bias_agent.formats.sources import Passage
from bias_agent.text.masks import OPAQUE

_INLINE = re.compile(
    "a|abbr|acronym|b|bdi|bdo|big|br|cite|code|data|dfn|em|font|i|ins|kbd|mark|math|nobr|o:p|q|rb|ruby|s|samp|small"
    "|span|strike|strong|time|tspan|tt|u|var|wbr"
)
_EMPHASIS = frozenset({"b", "strong", "i", "em", "u", "mark"})
_UNREAD = frozenset({"script", "style", "template", "del", "rt", "rp"})
_CODE = frozenset({"code", "kbd", "samp", "var", "math"})
_BARRIERS = frozenset({"a", "img", "input", "sup", "sub"})
_NESTING = frozenset({"div", "section", "article", "blockquote", "table", "ul", "ol", "dl", "aside", "figure", "svg"})
_UNASSESSED = {
    **dict.fromkeys(("img", "svg"), "picture"),
    **dict.fromkeys(("audio", "video"), "recording"),
    **dict.fromkeys(("iframe", "frame", "object", "embed"), "embedded object"),
}
_MAX_UNCLOSED = 20
_NOT_LITERAL = re.compile(r"&(?:#\d{1,10};?|#[xX][0-9a-fA-F]{1,8};?|[a-zA-Z]\w{1,31};?)|[ \t\r\n\f]{2,}|[\t\r\n\f]")
_CHARSET = re.compile(r"""<(?:meta\b[^<>]*charset|\?xml[^<>]*encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)


class Page(HTMLParser):
    """`passages` holds the visible text of each block, with entities decoded and white space collapsed."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self.source = Decoded(data)
        self.passages: list[Passage] = []
        self.unassessed: Counter[str] = Counter()
        self._text = self.source.text
        self._line_starts = list(accumulate((len(line) + 1 for line in self._text.split("\n")), initial=0))
        self._passage = Passage()
        self._data_start: int | None = None
        self._skipping = ""  # The element whose content is not read.
        self._depth = 0
        try:
            self.feed(self._text)
            # The parser stops at markup that never closes. Going on would take time for each opener in the rest.
            if self.rawdata.count("<") > _MAX_UNCLOSED:
                raise Unreadable(f"line {self.getpos()[0]}: a tag or comment is never closed")
            self.close()
        except Unreadable:
            raise
        except (AssertionError, ValueError) as error:
            raise Unreadable(f"line {self.getpos()[0]}: not valid HTML") from error
        self._end_data(len(self._text))
        self._end_passage()

    def render(self, changes: Iterable[tuple[Passage, list[Change]]]) -> bytes:
        splices = [splice for passage, local in changes for splice in passage.splices(local, _escape)]
        # A character reference reads the same whatever encoding a browser assumes.
        declared = _CHARSET.search(self._text, 0, 4096)
        ascii_only = self._text.isascii() and not (declared and declared[1].lower().startswith("utf"))
        return self.source.encode(splices, lambda letter: f"&#{ord(letter)};", ascii_only=ascii_only)

    def handle_data(self, data: str) -> None:
        # The parser hands over decoded text, so the source is read from here to the next piece of markup.
        if self._data_start is None and not self._skipping:
            self._data_start = self._offset()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._end_data(self._offset())
        self._depth += tag in _NESTING
        if self._depth > MAX_NESTING:
            raise too_deep()
        if self._skipping and not self._closes_code(tag):
            return
        self._passage.emphasis += tag in _EMPHASIS
        if tag in _UNASSESSED:
            self.unassessed[_UNASSESSED[tag]] += 1
        if tag in _CODE or tag == "br":
            self._passage.add("\n" if tag == "br" else OPAQUE, self._offset(), self._offset(), locked=True)
        if tag == "sup":  # A note's number is not part of the word before it.
            self._passage.add(" ", self._offset(), self._offset(), locked=True)
        self._skipping = tag if tag in _UNREAD or tag in _CODE else ""
        self._edge(tag)

    def handle_endtag(self, tag: str) -> None:
        self._end_data(self._offset())
        self._depth = max(self._depth - (tag in _NESTING), 0)
        if not self._skipping or tag == self._skipping or self._closes_code(tag):
            self._skipping = ""
            self._passage.emphasis -= tag in _EMPHASIS and self._passage.emphasis > 0
            self._edge(tag)

    def handle_comment(self, data: str) -> None:
        self._end_data(self._offset())

    def handle_decl(self, decl: str) -> None:
        self._end_data(self._offset())

    def handle_pi(self, data: str) -> None:
        self._end_data(self._offset())

    def unknown_decl(self, data: str) -> None:
        self._end_data(self._offset())

    def _closes_code(self, tag: str) -> bool:
        """An inline element that was left open must not hide the rest of the page."""
        return self._skipping not in ("script", "style", "template") and tag in ("p", "li", "td", "div")

    def _edge(self, tag: str) -> None:
        if tag in _BARRIERS or tag in _UNREAD:
            self._passage.barriers.append(self._passage.length)
        elif not _INLINE.fullmatch(tag):
            self._end_passage()

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _end_data(self, end: int) -> None:
        if self._data_start is None:
            return
        done, self._data_start = self._data_start, None
        for found in _NOT_LITERAL.finditer(self._text, done, end):
            self._passage.add(self._text[done : found.start()], done)
            done = found.end()
            if found[0].isspace():
                self._passage.add(" " if self._passage.length else "", *found.span())
            elif (decoded := html.unescape(found[0])) != found[0]:
                self._passage.add(decoded, *found.span())
            else:
                done = found.start()
        self._passage.add(self._text[done:end], done)

    def _end_passage(self) -> None:
        if self._passage.text.strip():
            self.passages.append(self._passage)
        self._passage = Passage()


def _escape(text: str) -> str:
    return html.escape(text, quote=False).replace("\xa0", "&#160;")
