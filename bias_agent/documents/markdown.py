"""Which characters of a Markdown sentence are marks that a reader does not see."""

import re
from typing import Literal, NamedTuple

from bias_agent.text.masks import CLEAR, mask

_MARK = re.compile(r"\*+|_+|~~|!?\[|\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])|<[^<>]*>|&[#\w]+;|.", re.DOTALL)
_TAG = re.compile(r"</?([\w:-]+)")
_LONGEST_EMPHASIS = {"*": 3, "_": 2, "~": 2}  # More underscores are a blank to fill in.
_ESCAPE = re.compile(r"\\[*_~]")


class Mark(NamedTuple):
    start: int
    end: int
    role: Literal["opens", "closes", "alone"]
    partner: int | None = None  # Where the other mark of its pair starts, if that is in this text.


def marks(text: str) -> list[Mark]:
    """In order. A blank, a times sign and an escaped star are text. The sentence may begin or end inside a pair."""
    escapes = [Mark(found.start(), found.start() + 1, "alone") for found in _ESCAPE.finditer(text)]
    text = _ESCAPE.sub("..", text)
    found: list[Mark] = []
    waiting: dict[str, list[int]] = {}
    for run in re.finditer(f"{CLEAR}+", mask(text)):
        for sign in _MARK.finditer(text, *run.span()):
            kind = _kind(sign[0])
            opened = waiting.setdefault(kind, [])
            if not (mark := _classify(text, sign, bool(opened))):
                continue
            if mark.role == "closes" and opened:
                opener = opened.pop()
                found[opener] = found[opener]._replace(partner=mark.start)
                mark = mark._replace(partner=found[opener].start)
            elif mark.role == "opens":
                opened.append(len(found))
            found.append(mark)
    return sorted(found + escapes)


def hidden(text: str) -> set[int]:
    """The offsets of the marks."""
    return {offset for mark in marks(text) for offset in range(mark.start, mark.end)}


def escaped(wording: str) -> str:
    """Typed text in which a star that pairs with none, as for a footnote, stays a star."""
    for mark in reversed(marks(wording)):
        if mark.partner is None and (sign := wording[mark.start : mark.end])[0] in _LONGEST_EMPHASIS:
            wording = wording[: mark.start] + "".join(f"\\{each}" for each in sign) + wording[mark.end :]
    return wording


def _kind(sign: str) -> str:
    return tag[1].lower() if (tag := _TAG.match(sign)) else "[" if sign[0] in "![]" else sign[0]


def _classify(text: str, found: re.Match[str], is_open: bool) -> Mark | None:
    sign, (start, end) = found[0], found.span()
    if sign[0] not in _LONGEST_EMPHASIS:
        if sign.startswith(("]", "</")):
            return Mark(start, end, "closes")
        return Mark(start, end, "opens" if sign[0] in "![<" and not sign.endswith("/>") else "alone")
    before, after = text[start - 1 : start].strip(), text[end : end + 1].strip()
    if len(sign) > _LONGEST_EMPHASIS[sign[0]] or not (before or after) or (before.isdigit() and after.isdigit()):
        return None
    closes = before and (is_open or not (after.isalnum() or (after and before in "\"“‘(['_*")))
    return Mark(start, end, "closes" if closes else "opens")
