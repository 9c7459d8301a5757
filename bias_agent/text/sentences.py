"""Sentence boundaries and quoted speech in masked text."""

import re
from collections.abc import Container, Iterator
from typing import Final

MAX_SENTENCE_LENGTH: Final = 1000  # Longer runs are cut, so that the work on one sentence is bounded.
_SHORT_LINE: Final = 40

# Each expression opens with one class of characters, which lets `re` skip ahead quickly.
_AFTER_NEWLINE: Final = r"(?:(?<=\r)\n?+|(?<=\n))"
_PARAGRAPH_END: Final = re.compile(
    rf"[\u2029\f\r\n](?:(?<![\r\n])[\u2029\f]*|{_AFTER_NEWLINE}(?:[ \t\xa0\x1f]*+[\r\n]{_AFTER_NEWLINE})+)"
)
_STOP: Final = re.compile(rf"""[.!?…\r\n](?:{_AFTER_NEWLINE}|(?<![.!?…].)[.!?…]*+["'”’»)\]\x1f]*+(?=\s))""")
_QUOTE_MARK: Final = re.compile("[\"“«'‘]")
_NEXT_WORD: Final = re.compile(r"""[\s"'“‘«(\[]{0,40}(\w{0,2})""")
_LAST_WORD: Final = re.compile(r"\w+$")
_CONTENT: Final = re.compile(r"[^\s\ufeff](?:.*[^\s\ufeff])?", re.DOTALL)
_QUOTED: Final = re.compile(
    r"""["“«](?=\S)[^"“”«»\u2029]{1,1500}["”»]|(?<!\w)['‘](?=\w)(?:[^'‘’\u2029]|(?<=\w)['’](?=\w)){1,1500}['’](?!\w)"""
)


def split_sentences(text: str, masked: str, abbreviations: Container[str] = ()) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the white space around it."""
    spans: list[tuple[int, int]] = []
    for start, end in _paragraphs(text, masked):
        for stop in _STOP.finditer(masked, start, end):
            if _ends_sentence(masked, start, stop, abbreviations):
                _add(spans, masked, start, stop.end())
                start = stop.end()
        _add(spans, masked, start, end)
    return spans


def quoted_spans(masked: str) -> list[tuple[int, int]]:
    """The stretches between quotation marks, in order. One may hold several sentences."""
    return [found.span() for found in _QUOTED.finditer(masked)] if _QUOTE_MARK.search(masked) else []


def _paragraphs(text: str, masked: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in _PARAGRAPH_END.finditer(masked):
        yield from _heading_apart(text, start, gap.start())
        start = gap.end()
    yield from _heading_apart(text, start, len(masked))


def _heading_apart(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A Markdown heading ends with its line, even when no blank line follows."""
    if start and text[start - 1] == "#" and (line_end := text.find("\n", start, end)) >= 0:
        yield start, line_end
        start = line_end
    yield start, end


def _ends_sentence(masked: str, start: int, stop: re.Match[str], abbreviations: Container[str]) -> bool:
    following = _NEXT_WORD.match(masked, stop.end())
    opening = following[1] if following else ""
    if stop[0].isspace():
        # A line break is a wrap, unless it parts two short lines that each start like a sentence.
        line = masked[start : stop.start()].strip() if stop.start() - start <= _SHORT_LINE else ""
        return line[:1].isupper() and line[-1].isalnum() and len(opening) == 2 and opening.istitle()
    if stop[0] != ".":
        return not opening.islower()
    last = _LAST_WORD.search(masked, max(start, stop.start() - 12), stop.start())
    return not (last and (last[0].lower() in abbreviations or (len(last[0]) == 1 and last[0].isupper())))


def _add(spans: list[tuple[int, int]], masked: str, start: int, end: int) -> None:
    while start < end:
        cut = end
        if end - start > MAX_SENTENCE_LENGTH:
            half, limit = start + MAX_SENTENCE_LENGTH // 2, start + MAX_SENTENCE_LENGTH
            cut = masked.rfind(", ", half, limit) + 1 or masked.rfind(" ", half, limit) + 1 or limit
        if content := _CONTENT.search(masked, start, cut):
            spans.append(content.span())
        start = cut
