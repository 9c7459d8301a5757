"""A sentence in pieces, with the flagged or changed ones marked, for the sheet and the report."""

import re
from collections.abc import Iterable

from bias_agent.documents.models import Finding

Pieces = list[tuple[str, bool]]
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\ufffe\uffff\ud800-\udfff]")


def one_line(text: str) -> str:
    """The text with single spaces, and without the characters that XML cannot hold."""
    return re.sub(r"\s+", " ", _UNPRINTABLE.sub("", text))


def flagged(finding: Finding) -> Pieces:
    """The sentence, with the finding's words marked."""
    return _pieces(finding, [(finding.start, finding.end, finding.span)])


def before(finding: Finding) -> Pieces:
    """The sentence, with the words that the proposal removes marked."""
    offset = finding.sentence_start
    return _pieces(
        finding, [(e.start, e.end, finding.sentence[e.start - offset : e.end - offset]) for e in finding.proposal]
    )


def after(finding: Finding) -> Pieces:
    """The proposed sentence, with its new words marked."""
    return _pieces(finding, [(edit.start, edit.end, edit.replacement) for edit in finding.proposal])


def _pieces(finding: Finding, marks: Iterable[tuple[int, int, str]]) -> Pieces:
    pieces, done = [], 0
    for start, end, text in sorted(marks):
        pieces += [(finding.sentence[done : max(start - finding.sentence_start, 0)], False), (text, True)]
        done = end - finding.sentence_start
    pieces.append((finding.sentence[done:], False))
    return [(one_line(text), marked) for text, marked in pieces if one_line(text)]
