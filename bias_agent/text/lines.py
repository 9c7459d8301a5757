"""Read layout from lines as people type them: bullets, numbers, Markdown, and which line breaks are only wraps."""

import re
from typing import Final

from bias_agent.text.blocks import BlockKind, Cell, Part
from bias_agent.text.columns import GUTTER
from bias_agent.text.cues import cues, defines_term
from bias_agent.text.masks import BREAK, MARKER
from bias_agent.text.tokens import normalise

_LINE: Final = re.compile(r"([^\r\n\f\v\x85\u2028]*)(?:\r\n|[\r\n\v\x85\u2028]|(\f)|\Z)")
_UNDERLINE: Final = re.compile(r"[ ]{0,3}(?:(=){3,}|-{3,})\s*")
_TABLE_RULE: Final = re.compile(r"[\s|:]*+-[\s|:-]*+")
_STRONG: Final = re.compile(r"\s*(?:(\*\*|__)[^*_]+\1|<(b|strong|u)>[^<>]+</\2>):?\s*")
_VISIBLE: Final = re.compile(r"[^\s\ufeff](?:.*[^\s\ufeff])?", re.DOTALL)
_FIRST_WORD: Final = re.compile(r"\W{0,4}(\w*)")
_LAST_WORD: Final = re.compile(r"(?<![\w'’-])\w+$")
_STOP: Final = re.compile(r"[.!?…](?:\W|$)")
_CLOSERS: Final = "\"'”’»)]\x1f\u2060"
_NARROWEST: Final = 45  # A run of shorter lines shows no margin.
_LONGEST_FRAGMENT: Final = 55
_WIDEST: Final = 130  # A longer line was not wrapped at a margin.
_FULL: Final = 0.85


class _Line:
    __slots__ = ("indent", "part", "stop_follows", "visible", "width")

    def __init__(self, part: Part, visible: str, indent: int, width: int) -> None:
        self.part = part
        self.visible = visible
        self.indent = indent
        self.width = width
        self.stop_follows = False  # This line, or one that could continue it, ends a sentence.


def ending(visible: str) -> str:
    """A line's last character, closing quotes and brackets aside. A typed ":-" counts as a colon."""
    return ":" if visible.endswith((":-", ":–", ";-")) else visible.rstrip(_CLOSERS)[-1:]


def leads_in(visible: str) -> bool:
    """Whether a line announces what follows. Many people type a semicolon for that colon."""
    return ending(visible) in ":;" or cues().leads_in(visible)


def read_lines(text: str, masked: str, whole: Part) -> list[Part]:
    """The parts within one that a file gave. A heading, a caption and a one-line cell stay whole."""
    parts: list[Part] = []
    run: list[_Line] = []
    table = row = 0
    for found in _LINE.finditer(text, whole.start, whole.end):
        start, end = found.span(1)
        raw = found[1]
        if "|" in raw and whole.cell is None and _is_row(text, found, whole.end, row):
            parts += _joined(run)
            run = []
            table, row = table if row else -1 - start, row + 1
            parts += _cells(text, masked, start, end, Cell(table, row, 0))
            continue
        row = 0
        line = _line(text, masked, start, end, whole)
        if line is not None and not _UNDERLINE.fullmatch(raw):
            run.append(line)
            if not found[2]:
                continue
        elif len(run) == 1 and run[0].part.kind == "paragraph" and (rule := _UNDERLINE.fullmatch(raw)):
            run[0].part = run[0].part._replace(kind="heading", level=1 if rule[1] else 2)
        parts += _joined(run)
        run = []
    return parts + _joined(run)


def mend_breaks(masked: str, parts: list[Part]) -> list[Part]:
    """Join a sentence that is cut into a paragraph a line, as text pasted from a PDF into Word is."""
    mended: list[Part] = []  # From the last.
    for part in reversed(parts):
        if mended and _is_cut(masked, part, mended[-1]):
            mended[-1] = part._replace(end=mended[-1].end)
        else:
            mended.append(part)
    return mended[::-1]


def _is_cut(masked: str, part: Part, below: Part) -> bool:
    if not (_LONGEST_FRAGMENT <= part.end - part.start <= _WIDEST and masked[below.start].islower()):
        return False
    if part.kind not in ("paragraph", "item") or below.kind != "paragraph" or part.cell or below.cell or below.tight:
        return False
    line = masked[part.start : part.end]
    if (
        part.strong != below.strong
        or masked[part.end : below.start].strip()
        or ending(line) in ".!?…"
        or leads_in(line)
    ):
        return False
    return is_unfinished(line) or _STOP.search(masked, below.start, below.end) is not None


def _line(text: str, masked: str, start: int, end: int, whole: Part) -> _Line | None:
    marker = MARKER.match(text, start, end)
    content = _VISIBLE.search(masked, marker.end() if marker else start, end)
    if content is None:
        return None
    indent = len(marker["indent"].expandtabs(4)) if marker else content.start() - start
    kind: BlockKind = whole.kind
    level, style = whole.level, whole.marker
    if marker and kind in ("paragraph", "item"):
        if marker["hashes"]:
            kind, level = "heading", len(marker["hashes"])
        elif kind == "paragraph" or start > whole.start:
            kind, level, style = "item", level + indent // 2, _style(marker)
    strong = whole.strong or _STRONG.fullmatch(text, marker.end() if marker else start, end) is not None
    part = Part(content.start(), content.end(), kind, level, style, strong, whole.cell)
    # Only a line with a marker of its own must start a new part.
    return _Line(part, content[0], -1 if marker else indent, content.end() - start)


def _style(marker: re.Match[str]) -> str:
    if marker["section"]:
        return "1" + ".1" * marker["section"].count(".")
    if marker["bullet"] and marker["bullet"][0] in "-–—":  # Word turns only some typed hyphens into dashes.
        return "-"
    return marker["bullet"] or ("1" if marker["number"] else "i" if marker["roman"] else "a")


def _is_row(text: str, line: re.Match[str], end: int, rows: int) -> bool:
    if rows or line[1].lstrip().startswith("|"):
        return True
    following = _LINE.match(text, line.end(), end)
    return following is not None and "|" in following[1] and _TABLE_RULE.fullmatch(following[1]) is not None


def _cells(text: str, masked: str, start: int, end: int, first: Cell) -> list[Part]:
    if _TABLE_RULE.fullmatch(text, start, end):
        return []
    bars = [index for index in range(start, end) if text[index] == "|" and masked[index] == BREAK]
    edges = [*([] if bars and not text[start : bars[0]].strip() else [start - 1]), *bars, end]
    return [
        Part(content.start(), content.end(), "cell", cell=first._replace(column=column))
        for column in range(len(edges) - 1)
        if (content := _VISIBLE.search(masked, edges[column] + 1, edges[column + 1]))
    ]


def _joined(run: list[_Line]) -> list[Part]:
    """Lines with no gap between them, each joined to the one before if that was only wrapped."""
    if len(run) < 2:
        return [line.part for line in run]
    stop_follows = False
    for line in reversed(run):
        line.stop_follows = stop_follows or _STOP.search(line.visible) is not None
        stop_follows = line.stop_follows and line.indent >= 0
    margin = max([line.width for line in run if line.width <= _WIDEST] + [_NARROWEST])
    if sum(line.width > _WIDEST and " " in line.visible for line in run) * 50 > len(run):
        margin = 2 * _WIDEST  # Each paragraph is one line, so that none is full.
    parts, first, listing = [run[0].part], run[0], False
    for index in range(1, len(run)):
        above, line = run[index - 1], run[index]
        listing = (listing and line.indent >= 0) or (above is first and _opens_list(run, index))
        if line.indent >= 0 and _wraps(first, above, line, margin, listing):
            parts[-1] = parts[-1]._replace(end=line.part.end, strong=parts[-1].strong and line.part.strong)
        else:
            parts.append(line.part._replace(tight=True))
            first = line
    return parts


def _opens_list(run: list[_Line], index: int) -> bool:
    """Whether the lines from `index` are a list with no bullets, so that a small letter is no sign of a wrap."""
    above = run[index - 1].visible
    if index + 1 >= len(run) or run[index].indent < 0 or run[index + 1].indent < 0:
        return False
    first, second = run[index], run[index + 1]
    if ending(above) == ":":
        return True
    bare = max(first.width, second.width) < _NARROWEST and not _STOP.search(first.visible + " " + second.visible)
    return bare and (leads_in(above) or cues().announces_list(above))


def _wraps(first: _Line, above: _Line, line: _Line, margin: int, listing: bool) -> bool:
    if above.part.kind == "heading":
        return line.part.kind == "heading" and line.part.level == above.part.level
    if above.part.strong != line.part.strong:
        return False
    found = _FIRST_WORD.match(line.visible)
    word = found[1] if found else ""
    last = ending(above.visible)
    full = above.width + 1 + len(word) > margin * _FULL
    if last in ".!?…":
        hangs = first.part.kind == "item" and line.indent > 1
        if not hangs and _is_title(line):
            return False
        goes_on = word.islower() or hangs or (first.part.kind != "item" and above.width <= _WIDEST)
        return hangs or (goes_on and not listing and (full or word.islower() or not _is_listed(above, line)))
    if last == ":":
        runs_on = word.islower() or (full and above is not first and line.stop_follows)
        return line.visible[0] in '"“‘' or (runs_on and not listing)
    if is_unfinished(above.visible):
        return True
    if defines_term(line.visible) and last != ",":
        return False
    if GUTTER.search(above.visible) and GUTTER.search(line.visible) and word[:1].isupper():
        return False
    if last in ",;-–—/&(\u00ad":
        return not listing or full
    if not word[:1].isupper() and not word[:1].isdigit():
        if " " not in above.visible + line.visible and not _STOP.search(line.visible):  # A column of words.
            return False
        return not listing or above.width >= (_NARROWEST if full else _LONGEST_FRAGMENT)
    return not listing and _wraps_before_capital(above, line, word, full or above is not first, above is first)


def _wraps_before_capital(above: _Line, line: _Line, word: str, is_prose: bool, is_first: bool) -> bool:
    """The line above has no stop, so it is a title or a fragment unless the two read as one sentence."""
    if above.visible.isupper() and not line.visible.isupper():
        return False
    if normalise(word) in cues().opening and not above.visible.isupper():
        return False
    if not line.stop_follows or cues().is_fragment(line.visible):
        return False
    if is_first and (cues().announces_list(above.visible) or above.visible.istitle()):
        return False
    return is_prose or cues().has_clause(above.visible) or _opens_sentence(above.visible)


def _is_title(line: _Line) -> bool:
    return line.visible[0].isupper() and not line.stop_follows and cues().announces_list(line.visible.rstrip(":"))


def _is_listed(above: _Line, line: _Line) -> bool:
    """After a full stop short of the margin, a line stands alone unless both lines are running prose."""
    if cues().is_fragment(line.visible) or defines_term(line.visible):
        return True
    return ending(line.visible) not in ".!?…" or not _STOP.search(above.visible[:-2])


def is_unfinished(visible: str) -> bool:
    """Whether it ends in a word that needs another. The A of "Section A" is no article."""
    word = _LAST_WORD.search(visible, max(len(visible) - 12, 0))
    is_label = word is not None and len(word[0]) == 1 and word[0].isupper()
    return word is not None and not is_label and normalise(word[0]) in cues().unfinished


def _opens_sentence(visible: str) -> bool:
    """Three or more words that start as a sentence does: "A pupil from" is cut short, "The family" is a title."""
    words = visible.split()
    return len(words) > 3 and normalise(words[0]) in cues().opening and not cues().is_fragment(visible)
