"""Sentence boundaries and quoted speech in masked text."""

import re
from collections.abc import Container
from typing import Final

from bias_agent.text.blocks import Block
from bias_agent.text.masks import CLEAR
from bias_agent.text.outline import blocks_of

MAX_SENTENCE_LENGTH: Final = 1000  # Longer runs are cut, so that the work on one sentence is bounded.

# It opens with one class of characters, which lets `re` skip ahead quickly. A stop may lack or follow its space.
_STOP: Final = re.compile(
    r"""[.!?…\u2029](?:(?<=\u2029)\u2029*+|(?<![.!?…].)[.!?…]*+["'”’»)\]\x1f\u2060]*+(?=\s)"""
    r"|(?<=[a-z]{2}[.?])(?=[A-Z][a-z])|(?<=[a-z] [.?])(?=[A-Z][a-z]))"
)
REACH: Final = 300  # The longest opening tag that is looked for.
OPENER: Final = re.compile(r"(?:\*{1,3}|_{1,3}|~~|!?\[\[?|<[a-zA-Z][^<>]*>)\Z")
CLOSER: Final = re.compile(r"\*{1,3}|_{1,3}|~~|\]\]|\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\])?|</\w+>")
_QUOTE_MARK: Final = re.compile("[\"“«'‘]")
_NEXT_WORD: Final = re.compile(r"""[\s"'“‘«(\[\u2060]{0,40}(\w{0,2})""")
_LAST_WORD: Final = re.compile(r"\w+$")
_CONTENT: Final = re.compile(r"[^\s\ufeff](?:.*[^\s\ufeff])?", re.DOTALL)
_QUOTED: Final = re.compile(
    r"""["“«](?=\S)[^"“”«»\u2029]{1,1500}["”»]|(?<!\w)['‘](?=\w)(?:[^'‘’\u2029]|(?<=\w)['’](?=\w)){1,1500}['’](?!\w)"""
)


def split_sentences(text: str, masked: str, abbreviations: Container[str] = ()) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the white space around it."""
    return [span for block in blocks_of(text, masked) for span in split_block(text, masked, block, abbreviations)]


def split_block(text: str, masked: str, block: Block, abbreviations: Container[str]) -> list[tuple[int, int]]:
    """The sentences of one block. A line break within it is a wrap, and ends none."""
    spans: list[tuple[int, int]] = []
    start = block.start
    for stop in _STOP.finditer(masked, start, block.end):
        if _ends_sentence(masked, start, stop, abbreviations):
            _add(spans, masked, start, stop.end())
            start = stop.end()
    _add(spans, masked, start, block.end)
    return spans if masked is text else [_with_marks(text, masked, start, end) for start, end in spans]


def _with_marks(text: str, masked: str, start: int, end: int) -> tuple[int, int]:
    """Take in the markup at either edge whose other half lies inside, as in "**Girls** cook"."""
    while masked[start - 1 : start] == CLEAR and (opener := OPENER.search(text, max(0, start - REACH), start)):
        if not _is_open(opener[0], text[start:end]):
            break
        start = opener.start()
    while masked[end : end + 1] == CLEAR and (closer := CLOSER.match(text, end)):
        if not _is_open(closer[0], text[start:end]):
            break
        end = closer.end()
    return start, end


def _is_open(mark: str, sentence: str) -> bool:
    """Whether the sentence holds one half of a pair of this kind."""
    if "[" in mark or "]" in mark:
        return sentence.count("[") != sentence.count("]")
    if mark.startswith("<"):
        name = mark.strip("</>").split()[0]
        return sentence.count(f"<{name}>") + sentence.count(f"<{name} ") != sentence.count(f"</{name}")
    return sentence.count(mark) % 2 == 1


def quoted_spans(masked: str) -> list[tuple[int, int]]:
    """The stretches between quotation marks, in order. One may hold several sentences."""
    return [found.span() for found in _QUOTED.finditer(masked)] if _QUOTE_MARK.search(masked) else []


def _ends_sentence(masked: str, start: int, stop: re.Match[str], abbreviations: Container[str]) -> bool:
    if stop[0].isspace():
        return True
    if stop[0] != ".":
        following = _NEXT_WORD.match(masked, stop.end())
        return not (following and following[1].islower())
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
