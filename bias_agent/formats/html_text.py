"""Find the passages of an HTML or XHTML source, with their offsets."""

import html
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from html.parser import HTMLParser
from itertools import accumulate

from bias_agent.formats.document import Change, Removal, has_letters
from bias_agent.formats.html_removal import cuts_for
from bias_agent.formats.limits import MAX_NESTING, Unreadable, too_deep
from bias_agent.formats.sources import Passage
from bias_agent.text.blocks import Part
from bias_agent.text.decoding import Decoded, Splice
from bias_agent.text.masks import OPAQUE
from bias_agent.text.tags import Tags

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
_SPACING = re.compile(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")
_NOT_LITERAL = re.compile(rf"&(?:#\d{{1,10}};?|#[xX][0-9a-fA-F]{{1,8}};?|[a-zA-Z]\w{{1,31}};?)|{_SPACING.pattern}")
_ATTRIBUTE = re.compile(r"""([^\s/>=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""")
_DESCRIBED = frozenset({"img", "area", "input"})
_PAGE_MARK = re.compile(r"\b(?:pagebreak|pagenum(?:ber)?|pageno)\b", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"\W{0,9}(?:[^\W\d]{1,8}\W{0,2})?(?:\d{1,5}\w?|[ivxlc]{1,8})\W{0,9}", re.IGNORECASE)
_CDATA = "<![CDATA["
_CHARSET = re.compile(r"""<(?:meta\b[^<>]*charset|\?xml[^<>]*encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)


class Page(HTMLParser):
    """`passages` holds the visible text of each block, with entities decoded and white space collapsed.

    `descriptions` holds the pictures' alt text. `tags` goes on from the page before, in a book.
    """

    def __init__(self, data: bytes, tags: Tags | None = None) -> None:
        super().__init__()
        self.source = Decoded(data)
        self.passages: list[Passage] = []
        self.roles: list[Part] = []  # Of each passage.
        self.descriptions: list[Passage] = []
        self.pictures: list[int] = []  # For each, the number of passages before it.
        self._tags = tags or Tags()
        self._kept: list[tuple[int, int]] = []  # What stays in the source when a sentence round it goes.
        self._cdata: list[int] = []  # Where each CDATA section's text starts and ends.
        self._page_mark: tuple[str, int] | None = None  # The open element that marks a printed page, and its start.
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
        splices: list[Splice] = []
        removed: list[tuple[int, int]] = []
        described = set(self.descriptions)
        for passage, local in changes:
            if passage in described:
                splices += passage.splices(local, html.escape)
            else:
                splices += map(
                    self._outside_cdata, passage.splices((c for c in local if not isinstance(c, Removal)), _escape)
                )
                removed += [passage.source_span(c) for c in local if isinstance(c, Removal)]
        splices = sorted(
            splices + [(*cut, "") for cut in cuts_for(self._text, removed, self._kept)], key=lambda s: s[:2]
        )
        # A character reference reads the same whatever encoding a browser assumes.
        declared = _CHARSET.search(self._text, 0, 4096)
        ascii_only = self._text.isascii() and not (declared and declared[1].lower().startswith("utf"))
        return self.source.encode(splices, lambda letter: f"&#{ord(letter)};", ascii_only=ascii_only)

    def _outside_cdata(self, splice: Splice) -> Splice:
        """A character reference is not read within CDATA."""
        start, end, new = splice
        inside = bisect_right(self._cdata, start) % 2
        return (start, end, f"]]>{new}{_CDATA}") if inside and ("&" in new or not new.isascii()) else splice

    def handle_data(self, data: str) -> None:
        if self._page_mark and _PAGE_NUMBER.fullmatch(data):
            if data != data.strip() and self._passage.text[-1:].strip():  # Its spaces may be all that parts two words.
                self._passage.add(" ", self._offset(), self._offset())
            return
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
        given = {name: value or "" for name, value in attrs}
        if any(_PAGE_MARK.search(given.get(name, "")) for name in ("epub:type", "role", "class")) and tag in (
            "span",
            "a",
        ):
            self._page_mark = tag, self._offset()
        if self._page_mark and tag in ("span", "a"):
            return
        self._passage.emphasis += tag in _EMPHASIS
        if tag in _UNASSESSED:
            self.unassessed[_UNASSESSED[tag]] += 1
            self._keep_tag(tag)
        if tag in _DESCRIBED and has_letters(given.get("alt", "")):
            self._describe()
        if tag in _CODE or tag == "br":
            self._passage.add(
                "\n" if tag == "br" else OPAQUE,
                self._offset(),
                self._tag_end() if tag == "br" else self._offset(),
                locked=True,
            )
        if tag == "sup":  # A note's number is not part of the word before it.
            self._passage.add(" ", self._offset(), self._offset(), locked=True)
        self._skipping = tag if tag in _UNREAD or tag in _CODE else ""
        self._edge(tag)
        self._tags.open(tag, given.get("colspan", ""), given.get("rowspan", ""))

    def handle_endtag(self, tag: str) -> None:
        self._end_data(self._offset())
        if self._page_mark and tag in ("span", "a"):
            if tag == self._page_mark[0]:
                self._kept.append((self._page_mark[1], self._text.find(">", self._offset()) + 1))
                self._page_mark = None
            return
        self._depth = max(self._depth - (tag in _NESTING), 0)
        if not self._skipping or tag == self._skipping or self._closes_code(tag):
            self._skipping = ""
            self._passage.emphasis -= tag in _EMPHASIS and self._passage.emphasis > 0
            self._edge(tag)
            self._tags.close(tag)

    def handle_comment(self, data: str) -> None:
        self._end_data(self._offset())

    def handle_decl(self, decl: str) -> None:
        self._end_data(self._offset())

    def handle_pi(self, data: str) -> None:
        self._end_data(self._offset())

    def unknown_decl(self, data: str) -> None:
        self._end_data(self._offset())
        if self._text.startswith(_CDATA, self._offset()) and not self._skipping:
            start = self._offset() + len(_CDATA)
            end = start + len(data) - len("CDATA[")
            self._cdata += [start, end + 1]
            _add_text(self._passage, self._text, start, end, _SPACING)

    def _tag_end(self) -> int:
        return self._offset() + len(self.get_starttag_text() or "")

    def _keep_tag(self, tag: str) -> None:
        self._kept.append((self._offset(), self._tag_end()))
        if _UNASSESSED[tag] == "picture":
            self.pictures.append(len(self.passages))

    def _describe(self) -> None:
        """An attribute without quotes is read, but cannot take new words."""
        for found in _ATTRIBUTE.finditer(self._text, self._offset(), self._tag_end()):
            if found[1].lower() == "alt" and found.lastindex != 1:
                self.descriptions.append(passage := Passage())
                if found[4] is None:
                    _add_text(passage, self._text, *found.span(found.lastindex or 0), _NOT_LITERAL)
                else:
                    passage.add(html.unescape(found[4]), *found.span(4), locked=True)
                return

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
        if self._data_start is not None:
            _add_text(self._passage, self._text, self._data_start, end, _NOT_LITERAL)
            self._data_start = None

    def _end_passage(self) -> None:
        passage, text = self._passage, self._passage.text
        if text.strip():
            self.passages.append(passage)
            strong = all(s.emphasised or not has_letters(text[s.start : s.end]) for s in passage.segments)
            self.roles.append(self._tags.part(0, 0, strong))
        self._passage, self._page_mark = Passage(), None


def _add_text(passage: Passage, source: str, done: int, end: int, not_literal: re.Pattern[str]) -> None:
    for found in not_literal.finditer(source, done, end):
        passage.add(source[done : found.start()], done)
        done = found.end()
        if found[0].isspace():
            passage.add(" " if passage.length else "", *found.span())
        elif (decoded := html.unescape(found[0])) != found[0]:
            passage.add(decoded, *found.span())
        else:
            done = found.start()
    passage.add(source[done:end], done)


def _escape(text: str) -> str:
    return html.escape(text, quote=False).replace("\xa0", "&#160;")
