"""Turn changes to words into changes to characters, keeping capitals, spacing and line breaks."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from bias_agent.grammar.parse import Parse
from bias_agent.text.masks import CLEAR
from bias_agent.text.tokens import normalise

_SPACES: Final = " \t\xa0\u202f\u2009"
_BLANKS: Final = _SPACES + "\r\n"
_LINE_BREAK: Final = re.compile(r"[\r\n][\s>]*")


class Change(NamedTuple):
    """Replace the words `start:end`, or insert before `start` if the range is empty. No text deletes them."""

    start: int
    end: int
    text: str


class Splice(NamedTuple):
    """Replace the characters `start:end` of a sentence."""

    start: int
    end: int
    text: str


def respell(word: str, token: str) -> str:
    """Write the tail that a generated word shares with a token as the token does, with its accents and capitals."""
    norm = normalise(token)
    shared = 0
    while len(norm) == len(token) and shared < min(len(word), len(norm) - 1) and word[-1 - shared] == norm[-1 - shared]:
        shared += 1
    return word[: len(word) - shared] + token[len(token) - shared :]


def to_splices(text: str, parse: Parse, changes: Iterable[Change]) -> list[Splice]:
    """`text` is the sentence as written, with its markup."""
    splices: list[Splice] = []
    for change in _joined(sorted(changes)):
        splices += _replacement(parse, change) if change.text else _deletion(text, parse, change)
    return [splice for splice in splices if text[splice.start : splice.end] != splice.text]


def spliced(text: str, splices: Iterable[Splice]) -> str:
    for start, end, replacement in sorted(splices, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def _joined(changes: list[Change]) -> list[Change]:
    """A deletion next to another change becomes part of it, so that they do not both claim the space between."""
    joined: list[Change] = []
    for change in changes:
        if joined and joined[-1].end == change.start and not (joined[-1].text and change.text):
            joined[-1] = Change(joined[-1].start, change.end, joined[-1].text + change.text)
        else:
            joined.append(change)
    return joined


def _in_capitals(parse: Parse, start: int, end: int) -> bool:
    written = "".join(parse.tokens[start:end])
    return parse.masked.isupper() or (len(written) > 2 and written.isupper())


def _replacement(parse: Parse, change: Change) -> list[Splice]:
    start, end, text = change
    if _in_capitals(parse, start, end):
        text = text.upper()
    elif start < end and parse.tokens[start][0].isupper():
        heading = parse.masked.istitle() and len(parse.tokens) > 1
        text = " ".join(map(_capitalised, text.split(" "))) if heading else _capitalised(text)
    spaced = text if text[0] in ",;:" else f" {text}"
    if start == end:
        return [Splice(parse.end(start - 1), parse.end(start - 1), spaced) if start else Splice(0, 0, f"{text} ")]
    if start and parse.tokens[start] in ",;:" and parse.end(start - 1) == parse.start(start):
        text = spaced
    return [Splice(parse.start(start), parse.end(end - 1), text)]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _deletion(text: str, parse: Parse, change: Change) -> list[Splice]:
    if change.start == change.end:
        return []
    start, end = parse.start(change.start), parse.end(change.end - 1)
    if parse.masked[start - 1 : start] == CLEAR == parse.masked[end : end + 1]:  # Its emphasis goes with it.
        start = len(parse.masked[:start].rstrip(CLEAR))
        end = len(text) - len(parse.masked[end:].lstrip(CLEAR))
    left, right = len(text[:start].rstrip(_BLANKS)), len(text) - len(text[end:].lstrip(_BLANKS))
    following = parse.tokens[change.end] if change.end < len(parse.tokens) else ""
    if following[:1].isalnum() and parse.tokens[change.start][0].isupper() and _starts_clause(parse, change.start):
        at = parse.start(change.end)
        if right == at:
            return [Splice(start, at + len(following), _capitalised(following))]
        return [Splice(start, right, ""), Splice(at, at + len(following), _capitalised(following))]
    if parse.tokens[change.start] in ",;:" or (right == end and following[:1].isalnum() and text[end].isalnum()):
        return [Splice(start, end, "")]
    if left < start and end < right and (wrap := _LINE_BREAK.search(text, start, end)):
        return [Splice(left, right, wrap[0])]
    wrapped = text[left:start].strip(_SPACES) != ""
    return [Splice(start, right, "") if right > end and (wrapped or left == start) else Splice(left, end, "")]


def _starts_clause(parse: Parse, index: int) -> bool:
    return parse.opens(index) or parse.tokens[index - 1] in '"“‘«:'
