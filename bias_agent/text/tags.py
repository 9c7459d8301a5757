"""Read layout from HTML tags, in a page or among the lines of Markdown."""

import re
from typing import Final

from bias_agent.text.blocks import Cell, Part
from bias_agent.text.masks import BREAK

_TAG: Final = re.compile(r"<(/?)([a-zA-Z]\w*)([^<>]*)>")
_COLSPAN: Final = re.compile(r"""colspan\s*=\s*["']?(\d+)""", re.IGNORECASE)
_HEADINGS: Final = {f"h{level}": level for level in range(1, 7)}
_LISTS: Final = {"ul": "•", "ol": "1", "dl": "•"}
_ROLES: Final = frozenset({"li", "dt", "dd", "caption", "figcaption", "title", *_HEADINGS})
_WIDEST_CELL: Final = 1000


class _Table:
    def __init__(self, number: int) -> None:
        self.number = number
        self.row = 0
        self.column = 0
        self.cell: Cell | None = None
        self.taken: dict[int, int] = {}  # For a column, the last row that a tall cell fills.


class Tags:
    """Follows the open elements, and says what role text has at this point. End tags may be missing."""

    def __init__(self) -> None:
        self._role = ""
        self._lists: list[tuple[str, str]] = []  # Each open list's marker, and the role to go back to.
        self._tables: list[_Table] = []
        self._count = 0

    def next_page(self) -> "Tags":
        """Forget what the page before left open, but go on counting tables."""
        self._role, self._lists, self._tables = "", [], []
        return self

    def open(self, tag: str, columns: str = "", rows: str = "") -> None:
        if tag in _ROLES:
            self._role = tag
        elif tag in _LISTS:
            self._lists.append((_LISTS[tag], self._role))
        elif tag == "table":
            self._count += 1
            self._tables.append(_Table(self._count))
        elif self._tables and tag == "tr":
            table = self._tables[-1]
            table.row, table.column, table.cell = table.row + 1, 0, None
        elif self._tables and tag in ("td", "th"):
            self._open_cell(self._tables[-1], _span(columns), _span(rows))

    def close(self, tag: str) -> None:
        if tag in _ROLES:
            self._role = ""
        elif tag in _LISTS and self._lists:
            self._role = self._lists.pop()[1]
        elif tag == "table" and self._tables:
            self._tables.pop()

    def part(self, start: int, end: int, strong: bool = False) -> Part:
        role, cell = self._role, self._tables[-1].cell if self._tables else None
        if role in _HEADINGS:
            return Part(start, end, "heading", _HEADINGS[role], cell=cell)
        if role in ("caption", "figcaption", "title"):
            return Part(start, end, "caption", apart=role == "title")
        if role:
            depth = 2 * len(self._lists) + (role == "dd")
            return Part(start, end, "item", depth, self._lists[-1][0] if self._lists else "•", strong, cell)
        return Part(start, end, strong=strong, cell=cell)

    def _open_cell(self, table: _Table, width: int, height: int) -> None:
        while table.taken.get(table.column, -1) >= table.row:
            table.column += 1
        table.cell = Cell(table.number, table.row, table.column, width)
        if height > 1:
            table.taken.update(dict.fromkeys(range(table.column, table.column + width), table.row + height - 1))
        table.column += width
        self._role = ""


def _span(given: str) -> int:
    return max(1, min(int(given), _WIDEST_CELL)) if given.isdecimal() and len(given) < 6 else 1


def read_tags(text: str, masked: str, whole: Part) -> list[Part]:
    """The stretches between a text's block tags. Those in a table row of Markdown are left to that row."""
    parts, tags, done = [], Tags(), whole.start
    for tag in _TAG.finditer(text, whole.start, whole.end):
        name = tag[2].lower()
        if masked[tag.start()] != BREAK or name == "br":
            continue
        parts.append(tags.part(done, tag.start()))
        done = tag.end()
        if tag[1]:
            tags.close(name)
        else:
            tags.open(name, columns[1] if (columns := _COLSPAN.search(tag[3])) else "")
    return [*parts, tags.part(done, whole.end)] if parts else [whole]
