"""Cut whole sentences out of HTML source, with the elements that they leave empty."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

Span = tuple[int, int]

_TAG = re.compile(r"""<!--.*?-->|<!\[CDATA\[|\]\]>|<(/?)([a-zA-Z][\w:-]*)(?:"[^"]*"|'[^']*'|[^'">])*>""", re.DOTALL)
_INLINE = "a|abbr|b|big|cite|em|font|i|mark|q|small|span|strong|sub|sup|u"
_OPEN = re.compile(
    rf"<(?:({_INLINE})|(p|li|ul|ol|dl|dd|dt|h[1-6]|blockquote|figcaption))(?=[\s>])[^<>]*(?<!/)>(\s*)\Z", re.I
)
_CLOSE = re.compile(r"(\s*)</(\w+)\s*>")
_NEXT_ITEM = re.compile(r"\s*(?=<li[\s>]|</[uo]l\s*>)", re.IGNORECASE)
_INDENT = re.compile(r"(?<=\n)[ \t]*\Z")
_LINE_END = re.compile(r"[ \t]*\r?\n")
_REACH = 1000


def cuts_for(source: str, spans: Sequence[Span], kept: Sequence[Span]) -> list[Span]:
    """What to cut for these stretches, both in order. `kept` stays: pictures and page marks, in order."""
    whole: list[Span] = []
    for span in spans:
        for start, end in _balanced(source, *span, kept):
            while True:
                if whole and (start <= whole[-1][1] or _side_by_side(source, whole[-1], (start, end))):
                    start, end = whole[-1][0], max(end, whole.pop()[1])
                if (wider := _emptied(source, start, end)) is None:
                    break
                start, end = wider
            whole.append((start, end))
    return [_with_line(source, *span) for span in whole]


def _balanced(source: str, start: int, end: int, kept: Sequence[Span]) -> Iterator[Span]:
    """The stretch without the tags whose partners lie outside it."""
    staying = list(kept[bisect_left(kept, (start, 0)) : bisect_left(kept, (end, 0))])
    opened: list[tuple[str, Span]] = []
    for tag in _TAG.finditer(source, start, end):
        name = (tag[2] or "").lower()
        if name in ("br", "wbr") or any(first <= tag.start() < last for first, last in staying):
            continue
        if not name or tag[0].endswith("/>"):
            staying.append(tag.span())
        elif not tag[1]:
            opened.append((name, tag.span()))
        elif opened and opened[-1][0] == name:
            opened.pop()
        else:
            staying.append(tag.span())
    for first, last in sorted(staying + [span for _, span in opened]):
        if start < first:
            yield start, first
        start = last
    if start < end:
        yield start, end


def _side_by_side(source: str, first: Span, second: Span) -> bool:
    return source[first[1] - 1] == ">" and source[second[0]] == "<" and source[first[1] : second[0]].isspace()


def _emptied(source: str, start: int, end: int) -> Span | None:
    """The element that holds only this stretch."""
    opening = source.rfind("<", max(0, start - _REACH), start)
    if opening < 0 or not (opener := _OPEN.match(source, opening, start)):
        return None
    closer, name = _CLOSE.match(source, end), (opener[1] or opener[2]).lower()
    if closer and closer[2].lower() == name:
        spaced = opener[1] and (opener[3] or closer[1])  # That space parts the words to either side.
        return None if spaced else (opening, closer.end())
    return (opening, end) if name == "li" and _NEXT_ITEM.match(source, end) else None


def _with_line(source: str, start: int, end: int) -> Span:
    """An element that had its lines to itself takes them along."""
    rest = _LINE_END.match(source, end)
    indent = rest and source[start] == "<" and _INDENT.search(source, max(0, start - _REACH), start)
    return (indent.start(), rest.end()) if indent and rest else (start, end)
