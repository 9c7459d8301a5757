"""A sentence in pieces, with the flagged or changed ones marked, for the sheet and the report."""

import re
from collections.abc import Iterable
from itertools import count

from bias_agent.documents import markdown
from bias_agent.documents.models import Finding

Pieces = list[tuple[str, bool]]
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\ufffe\uffff\ud800-\udfff]")


def one_line(text: str) -> str:
    """The text with single spaces, and without the characters that XML cannot hold."""
    return re.sub(r"\s+", " ", _UNPRINTABLE.sub("", text))


def flagged(finding: Finding) -> Pieces:
    """The sentence, with the finding's words marked."""
    start, end = max(finding.start, finding.sentence_start), min(finding.end, finding.sentence_end)
    return _pieces(finding, [(start, end, _words(finding, start, end))])


def before(finding: Finding) -> Pieces:
    """The sentence, with the words that the proposal removes marked."""
    return _pieces(finding, [(e.start, e.end, _words(finding, e.start, e.end)) for e in finding.proposal])


def after(finding: Finding) -> Pieces:
    """The proposed sentence, with its new words marked."""
    return _pieces(finding, [(edit.start, edit.end, edit.replacement) for edit in finding.proposal])


def joined(pieces: Pieces) -> str:
    return "".join(text for text, _ in pieces)


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def as_read(name: str, pieces: Pieces) -> Pieces:
    """The pieces of a sentence from the file `name`: on one line, and without Markdown's emphasis and link marks."""
    if is_markdown(name):
        hidden, offsets = markdown.hidden(joined(pieces)), count()
        pieces = [("".join(c for c in text if next(offsets) not in hidden), marked) for text, marked in pieces]
    return [(one_line(text), marked) for text, marked in pieces]


def plain(name: str, text: str) -> str:
    """`as_read`, for text in one piece."""
    return joined(as_read(name, [(text, False)]))


def _pieces(finding: Finding, marks: Iterable[tuple[int, int, str]]) -> Pieces:
    pieces, done = [], 0
    for start, end, text in sorted(marks):
        pieces += [(finding.sentence[done : start - finding.sentence_start], False), (text, True)]
        done = end - finding.sentence_start
    pieces.append((finding.sentence[done:], False))
    return [piece for piece in as_read(finding.file, pieces) if piece[0]]


def _words(finding: Finding, start: int, end: int) -> str:
    return finding.sentence[start - finding.sentence_start : end - finding.sentence_start]
