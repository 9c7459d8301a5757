"""Turn a text into blocks, each linked to its heading, the opener of its list or the heads of its table."""

import re
from itertools import pairwise
from typing import Final

from bias_agent.text.blocks import UNMARKED, Block, BlockKind, Cell, Part
from bias_agent.text.columns import side_by_side
from bias_agent.text.cues import cues, has_gap
from bias_agent.text.lines import ending, leads_in, mend_breaks, read_lines
from bias_agent.text.roles import INFERRED, assign_roles
from bias_agent.text.structured import parts_of
from bias_agent.text.tags import read_tags

_LONGEST_HEAD: Final = 100
_LONGEST_QUESTION: Final = 400  # A longer paragraph that ends in a question is prose.
_TITLE_ROWS: Final = 5  # A table's heads lie within this many rows of its top.
_DEEPEST: Final = 12
_LAYOUT_SIGN: Final = re.compile(r"[\x00-\x1f:\x85\u2022-\uffff]")


def blocks_of(text: str, masked: str) -> list[Block]:
    """The blocks in order. Together they hold every word that `masked` shows, but for bullets and numbers."""
    given = list(parts_of(text))
    if not given and _is_one_line(text, masked):  # A row of a corpus, most often.
        asks = _asks(text, text)
        return [Block(0, len(text), "question" if asks else "paragraph", exercise=asks)]
    if not given:
        whole = Part(0, len(text))
        given = read_tags(text, masked, whole) if "<" in text else [whole]
    blocks = _outlined(text, masked, [part for part in given if not part.apart])
    apart = [block for part in given if part.apart for block in _outlined(text, masked, [part])]
    return sorted(blocks + apart, key=lambda block: block.start) if apart else blocks


def _is_one_line(text: str, masked: str) -> bool:
    """Whether a text is a bare paragraph, with nothing in it that could be layout."""
    if not text or text != masked or text[0].isspace() or text[-1].isspace() or _LAYOUT_SIGN.search(text):
        return False
    return not cues().is_caption(text)


def _asks(line: str, written: str) -> bool:
    return len(line) <= _LONGEST_QUESTION and (ending(line) == "?" or cues().sets_task(line) or has_gap(written))


def _outlined(text: str, masked: str, given: list[Part]) -> list[Block]:
    parts = [part for stretch in given for part in read_lines(text, masked, stretch)]
    parts = side_by_side(masked, mend_breaks(masked, parts))
    heads = _head_rows(masked, parts)
    # A cell that holds a heading with its text is only there to lay out the page.
    frames = {a.cell for a, b in pairwise(parts) if a.cell and a.cell == b.cell and a.kind == "heading"}
    parts = [p._replace(cell=None) if p.cell and (p.cell.table not in heads or p.cell in frames) else p for p in parts]
    outline = _Outline(text, masked, heads)
    return [outline.add(part) for part in assign_roles(masked, parts)]


def _head_rows(masked: str, parts: list[Part]) -> dict[int, int | None]:
    """For each table, the row that heads its columns, if one does. A box round one cell is no table."""
    tops: dict[int, dict[int, dict[int, str]]] = {}
    for part in parts:
        if cell := part.cell:
            rows = tops.setdefault(cell.table, {})
            if cell.row in rows or len(rows) < _TITLE_ROWS:
                rows.setdefault(cell.row, {}).setdefault(cell.column, masked[part.start : part.end])
    heads: dict[int, int | None] = {}
    for table, rows in tops.items():
        if sum(map(len, rows.values())) > 1:
            # Rows of one cell above a wider one are titles, unless that cell is a head beside an empty corner.
            first = min(min(cells) for cells in rows.values())
            row = next((row for row, cells in rows.items() if len(cells) > 1 or first not in cells), min(rows))
            named = all(map(_is_name, rows[row].values()))
            heads[table] = row if named else None
    return heads


def _is_name(line: str) -> bool:
    """Whether a cell could head a row or a column. A sentence does not."""
    return len(line) <= _LONGEST_HEAD and not (ending(line) in ".!" and len(line.split()) > 2)


class _Table:
    def __init__(self, head_row: int | None, title: Block | None) -> None:
        self.head_row = head_row
        self.title = title
        self.columns: dict[int, Block] = {}
        self.first_column: int | None = None
        self.row = -1
        self.row_head: Block | None = None


class _Outline:
    def __init__(self, text: str, masked: str, head_rows: dict[int, int | None]) -> None:
        self._text, self._masked, self._head_rows = text, masked, head_rows
        self._headings: list[tuple[int, Block]] = []
        self._items: list[tuple[Part, Block]] = []  # The open items, outermost first.
        self._opener: Block | None = None  # The last block that is no item.
        self._last: Block | None = None
        self._cell_open: Cell | None = None
        self._tables: dict[int, _Table] = {}

    def add(self, part: Part) -> Block:
        line = self._masked[part.start : part.end]
        if part.cell != self._cell_open:
            self._opener, self._items, self._cell_open = None, [], part.cell
        if part.cell is not None and self._opener is None:
            block = self._cell(part, part.cell, line)
            self._opener = block if self._opens(line) and not self._is_head(part.cell) else None
        elif part.kind == "item" or part.cell is not None:  # A cell may hold a list under an opener of its own.
            block = self._item(part, line)
        else:
            block = self._heading(part, line) if part.kind == "heading" else self._paragraph(part, line)
            if part.kind != "caption" or self._opener is None:
                self._opener, self._items = self._opener_for(block, line), []
        self._last = block
        return block

    def _opener_for(self, block: Block, line: str) -> Block:
        """A list belongs to the heading, if the paragraph between them does not say what the list is."""
        heading = block.heading
        if block.kind != "paragraph" or heading is None or heading is not self._last:
            return block
        titled = cues().announces_list(self._masked[heading.start : heading.end].rstrip(".:"))
        return (
            heading if cues().says_nothing(line) or (titled and ending(line) == "." and not leads_in(line)) else block
        )

    def _above(self) -> Block | None:
        return self._headings[-1][1] if self._headings else None

    def _in_exercise(self) -> bool:
        return bool(self._headings) and self._headings[-1][1].exercise

    def _asks(self, part: Part, line: str) -> bool:
        return _asks(line, self._text[part.start : part.end])

    def _heading(self, part: Part, line: str) -> Block:
        level = part.level
        if level >= INFERRED and self._last is self._above() and self._headings and self._headings[-1][0] == level:
            level += 1  # Straight under a heading that looks the same, it is a subheading.
        while self._headings and self._headings[-1][0] >= level:
            self._headings.pop()
        # Inferred ranks are too unsure to carry an exercise far beyond its own heading.
        inherited = self._in_exercise() and (level < INFERRED or self._last is self._above())
        block = Block(part.start, part.end, "heading", self._above(), exercise=inherited or cues().opens_exercise(line))
        self._headings.append((level, block))
        return block

    def _paragraph(self, part: Part, line: str) -> Block:
        asks = part.kind == "question" or self._asks(part, line) or (":" in line[:30] and cues().opens_exercise(line))
        kind: BlockKind = "question" if asks and part.kind == "paragraph" else part.kind
        return Block(part.start, part.end, kind, self._above(), exercise=asks or self._in_exercise())

    def _item(self, part: Part, line: str) -> Block:
        self._close_items(part, line)
        lead = self._items[-1][1] if self._items else self._opener
        exercise = self._in_exercise() or self._asks(part, line) or (lead is not None and self._sets(lead, part))
        block = Block(part.start, part.end, "item", self._above(), lead, exercise=exercise)
        self._items.append((part, block))
        return block

    def _close_items(self, part: Part, line: str) -> None:
        """Leave open only the items that this one stands under."""
        items = self._items
        while items and (items[-1][0].level > part.level or len(items) >= _DEEPEST):
            items.pop()
        peers = [index for index, (other, _) in enumerate(items) if (other.level, other.marker) == part[3:5]]
        if peers:
            # Notes often give a list's opener the same bullet as its items.
            opener = items[peers[0]][0]
            adopted = self._opens(self._masked[opener.start : opener.end]) and not self._opens(line)
            del items[peers[0] + (adopted and part.marker not in ("1", "a", "i")) :]
        elif items and items[-1][0].level == part.level and part.marker == "1":
            above = items[-1][0]
            if above.marker not in ("a", "i") and not self._opens(self._masked[above.start : above.end]):
                items.pop()  # A numbered list after a bulleted one is a list of its own.

    def _opens(self, line: str) -> bool:
        return ending(line) == ":" or (ending(line) != "." and cues().announces_list(line))

    def _sets(self, lead: Block, part: Part) -> bool:
        """Whether what stands under a question or a task belongs to it. Bullets there are usually its answer."""
        if not lead.exercise:
            return False
        last = ending(self._masked[lead.start : lead.end])
        if lead.kind == "item" and lead.lead is not None and lead.lead.exercise:
            return True
        if last == "?":
            return part.marker in ("a", "i")
        return last == ":" or part.cell is not None or part.marker in ("1", "a", "i", UNMARKED)

    def _is_head(self, cell: Cell) -> bool:
        return cell.row == self._head_rows[cell.table]

    def _cell(self, part: Part, cell: Cell, line: str) -> Block:
        if cell.table not in self._tables:
            self._tables[cell.table] = _Table(self._head_rows[cell.table], self._last)
        table = self._tables[cell.table]
        exercise = (
            self._in_exercise() or ending(line) == "?" or (table.title is not None and self._sets(table.title, part))
        )
        if table.head_row is not None and cell.row <= table.head_row:
            block = Block(part.start, part.end, "cell", self._above(), exercise=exercise)
            if cell.row == table.head_row:
                for column in range(cell.column, cell.column + cell.width):
                    table.columns.setdefault(column, block)
            return block
        # A row whose first cell is empty, or merged with the one above, keeps that one's head.
        first = table.first_column is None or cell.column <= table.first_column
        row_head = None if first else table.row_head
        block = Block(part.start, part.end, "cell", self._above(), table.columns.get(cell.column), row_head, exercise)
        if first and cell.row != table.row:
            table.first_column, table.row = cell.column, cell.row
            table.row_head = block if _is_name(line) else None
        return block
