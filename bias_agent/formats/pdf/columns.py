"""Put a page's lines in reading order: across the page, down each column, or cell by cell."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import count, groupby, pairwise, takewhile
from typing import NamedTuple

from bias_agent.formats.pdf.grids import Grid, grids_of
from bias_agent.formats.pdf.page import GUTTER, MARKER, Box, Line, Run, rows_of
from bias_agent.text.blocks import Cell

Rows = list[list[Line]]
_DEEPEST = 12
_MOST_GUTTERS = 40
_PADDING = 5  # Between a cell's rule and its text.


class Flow(NamedTuple):
    """Lines under each other. None can reach beyond `limit`."""

    lines: list[Line]
    limit: float
    cell: Cell | None = None
    narrow: bool = False  # It is a column or a cell.


class _Table(NamedTuple):
    number: int
    rows: int
    page: int
    edges: list[float]


class _Ruled(NamedTuple):
    number: int
    rows: int
    page: int
    grid: Grid
    heads: list[str]


class Layout:
    """Give it the pages in order, so that a table keeps its heads on the next page."""

    def __init__(self) -> None:
        self._tables = count()
        self._open: _Table | None = None  # A table that nothing has followed yet.
        self._ruled: _Ruled | None = None  # The same, if it has rules.
        self._stand_ins: dict[Line, Grid] = {}

    def page(self, lines: list[Line], rules: list[Box], limit: float) -> Iterator[Flow]:
        """While the columns are found, each line of a ruled table is replaced by one as wide as the table."""
        self._stand_ins = {}
        for grid in grids_of(rules):
            lines = [line for line in lines if not grid.take(line)]
            for first, *_ in rows_of(_flat(list(grid.cells.values()))):
                run = Run(
                    first.text,
                    grid.xs[0] + _PADDING,
                    grid.xs[-1] - _PADDING,
                    first.base,
                    first.size,
                    False,
                    first.order,
                )
                self._stand_ins[Line(run, first.page)] = grid
        return self._flows([*lines, *self._stand_ins], limit)

    def _flows(self, lines: list[Line], limit: float, narrow: bool = False, depth: int = 0) -> Iterator[Flow]:
        rows = rows_of(lines)
        band = _band(rows) if depth < _DEEPEST else None
        if not depth and not (band and band[0] == 0):
            band = self._last_row(rows) or band
        if band is None:
            yield from self._plain(rows, limit, narrow)
            return
        first, last, gutter = band
        edges = _edges(_flat(rows[first:last]), gutter)
        limits = [*(edge - 0.5 * GUTTER * rows[first][0].size for edge in edges), limit]
        columns: Rows = [[] for _ in limits]
        for line in _flat(rows[first:last]):
            columns[bisect_right(edges, line.left)].append(line)
        yield from self._flows(_flat(rows[:first]), limit, narrow, depth + 1)
        stored = _stored_rows(columns)
        page, begun = lines[0].page, self._open
        if begun and (begun.page != page - 1 or len(begun.edges) != len(edges)):
            begun = None
        goes_on = begun and all(abs(a - b) < 2 for a, b in zip(begun.edges, edges, strict=True))
        if (goes_on or _is_table(stored)) and self._stand_ins.keys().isdisjoint(_flat(columns)):
            yield from self._table(stored, limits, narrow, begun or _Table(next(self._tables), 0, page, edges))
        else:
            for column, own in zip(columns, limits, strict=True):
                yield from self._flows(column, own, True, depth + 1)
        yield from self._flows(_flat(rows[last:]), limit, narrow, depth + 1)

    def _last_row(self, rows: Rows) -> tuple[int, int, float] | None:
        """One row shows no gutter, but at the top of a page it may be the end of the table before."""
        if not (rows and (begun := self._open)) or begun.page != rows[0][0].page - 1:
            return None
        if len(rows[0]) != len(begun.edges) + 1:
            return None
        aligned = takewhile(lambda row: any(abs(row[-1].left - edge) < 2 for edge in begun.edges), rows)
        return (0, height, begun.edges[0] - 2) if (height := len(list(aligned))) else None

    def _plain(self, rows: Rows, limit: float, narrow: bool) -> Iterator[Flow]:
        """Rows with no gutter, and the ruled tables among them."""
        for ruled, group in groupby(rows, key=lambda row: not self._stand_ins.keys().isdisjoint(row)):
            own = list(group)
            if ruled:
                for grid in dict.fromkeys(filter(None, map(self._stand_ins.get, _flat(own)))):
                    yield from self._grid(grid)
                own = rows_of(line for line in _flat(own) if line not in self._stand_ins)
            if own:
                self._open = self._ruled = None
                yield Flow(_merged(own), limit, None, narrow)

    def _grid(self, grid: Grid) -> Iterator[Flow]:
        """Its cells, the first time that it is met. Unless it repeats its heads, it may go on from the last page."""
        cells, grid.cells = sorted(grid.cells.items()), {}
        if not cells:
            return
        page, begun = cells[0][1][0].page, self._ruled
        heads = [lines[0].text for place, lines in cells if place.row == cells[0][0].row]
        moved = begun and (page == begun.page + 1 or grid.xs[0] > begun.grid.xs[-1])
        if not (begun and moved and grid.has_columns_of(begun.grid) and heads != begun.heads):
            begun = _Ruled(next(self._tables), 0, page, grid, heads)
        self._open, self._ruled = None, begun._replace(rows=begun.rows + len(grid.ys), page=page, grid=grid)
        for place, lines in cells:
            cell = Cell(begun.number, begun.rows + place.row, place.column, place.width)
            yield Flow(_merged(rows_of(lines)), place.right - _PADDING, cell, True)

    def _table(self, stored: list[Rows], limits: list[float], narrow: bool, begun: _Table) -> Iterator[Flow]:
        table, self._ruled = begun.number, None
        for number, cells in enumerate(_whole_rows(stored), begun.rows):
            self._open = _Table(table, number + 1, _flat(cells)[0].page, begun.edges)
            others = _flat(cells[1:])
            top = min((line.base for line in others), default=0)
            between = [line for line in cells[0] if line.base < top - 1.5 * line.size]
            if between and any(abs(line.base - top) < 0.5 * line.size for line in cells[0]):
                # Short lines between two tables lie within the first column.
                yield Flow(_merged(rows_of(between)), limits[-1], None, narrow)
                cells[0] = [line for line in cells[0] if line not in between]
                table = next(self._tables)
            for column, lines in enumerate(cells):
                if lines:
                    yield Flow(_merged(rows_of(lines)), limits[column], Cell(table, number, column), True)


def _flat(rows: Rows) -> list[Line]:
    return [line for row in rows for line in row]


def _merged(rows: Rows) -> list[Line]:
    """Each row as one line: its gaps have proved to be only spaces."""
    for row in rows:
        for line in row[1:]:
            row[0].extend(line)
    return [row[0] for row in rows]


def _band(rows: Rows) -> tuple[int, int, float] | None:
    """The first row, the row after the last, and the right edge of the gutter that has most text on both sides."""
    paired: dict[Line, int] = {}  # The lines that have another to their left, with their rows.
    for index, row in enumerate(rows):
        paired.update((line, index) for line in row[1:])
        line = row[0]
        for other in (rows[index - 1][0], rows[min(index + 1, len(rows) - 1)][0]):
            if other.right < line.left and abs(other.base - line.base) < line.size:
                paired[line] = index
    best, most = None, 1
    for edge, size in list({round(line.left): (line.left, line.size) for line in paired}.values())[:_MOST_GUTTERS]:
        start, end = edge - 0.75 * GUTTER * size, edge - 0.1 * size
        crossing = [index for index, row in enumerate(rows) if any(x.left < end and x.right > start for x in row)]
        for above, below in pairwise([-1, *crossing, len(rows)]):
            if below - above - 1 <= most:
                continue
            level = sorted({index for line, index in paired.items() if above < index < below and line.left >= end
                            and min(rows[near][0].left for near in (max(index - 1, 0), index)) < start})  # fmt: skip
            if len(level) > most and _is_gutter(_flat(rows[level[0] : level[-1] + 1]), end, len(level)):
                best, most = _trimmed(rows, above + 1, level[0], below, end), len(level)
    return best


def _is_gutter(lines: list[Line], edge: float, height: int) -> bool:
    """The wide spaces of two justified lines may fall under each other."""
    left, right = [line for line in lines if line.left < edge], [line for line in lines if line.left >= edge]
    if not left or not right:
        return False
    flush = max(line.right for line in right) - min(line.right for line in right) < 1
    if flush and all(" " not in line.text and line.text[0].isalpha() for line in lines):  # Two long words a line.
        return False
    width = min(line.left for line in right) - max(line.right for line in left)
    if height > 2 or width > 2.5 * right[0].size:
        return True
    return abs(right[0].left - right[-1].left) < 0.3 and len(right) > 1


def _trimmed(rows: Rows, first: int, level: int, last: int, edge: float) -> tuple[int, int, float]:
    """Short lines above and below the columns do not cross the gutter, but are no part of them."""
    while first < level and rows[first][-1].left < edge:
        first += 1
    latest = -1
    for index in range(first, last):  # A gap in all columns, and then a line that the file stores after them.
        line = rows[index][0]
        gap = index > level + 1 and line.base - rows[index - 1][0].base > 2 * line.size
        if gap and len(rows[index]) == 1 and line.left < edge and line.order > latest:
            last = index
            break
        latest = max(latest, *(line.order for line in rows[index]))
    end = last
    while end > first + 1 and rows[end - 1][-1].left < edge:
        end -= 1
    latest = max(line.order for row in rows[first:end] for line in row)
    for index in range(end, last):
        line = rows[index][0]
        gap = line.base - rows[index - 1][0].base > 1.6 * line.size
        if line.order > latest and ((gap and last - index < 4) or not line.text[0].islower()) and index < end + 3:
            return first, index, edge
    return first, last, edge


def _edges(lines: list[Line], gutter: float) -> list[float]:
    """Where each column but the first begins."""
    edges, reached = [], None
    for line in sorted(lines, key=lambda line: line.left):
        if reached is not None and (line.left - reached > 0.6 * GUTTER * line.size or reached < gutter <= line.left):
            edges.append(line.left)
        reached = line.right if reached is None else max(reached, line.right)
    return edges


def _stored_rows(columns: Rows) -> list[Rows]:
    """The lines in the file's order, cut wherever it goes back to an earlier column. Each row has every column."""
    stored: list[Rows] = []
    reached = len(columns)
    for _, column, line in sorted(
        ((line.order, column, line) for column, lines in enumerate(columns) for line in lines), key=lambda one: one[:2]
    ):
        if column < reached:
            stored.append([[] for _ in columns])
        stored[-1][column].append(line)
        reached = column
    return stored


def _runs_on(above: list[Line], below: list[Line]) -> bool:
    last, first = above[-1].text, below[0].text
    return last.count(" ") > 1 and last[-1] not in ".!?" and first[0].islower() and not MARKER.match(first)


def _is_table(stored: list[Rows]) -> bool:
    """A file stores a table row by row. So do a scan and some programs with columns, but there the sentences run on."""
    if sum(sum(map(bool, row)) > 1 for row in stored) < 2:
        return False
    if any(_flat(above)[0].base > _flat(below)[0].base + 20 for above, below in pairwise(stored)):
        return False
    for column in zip(*stored, strict=True):
        cells = [cell for cell in column if cell]
        if sum(line.text.count(" ") for cell in cells for line in cell) < 2 * sum(map(len, cells)):
            return True
    headed = all(cell[-1].text[-1] not in ".!?," and cell[-1].text.count(" ") < 4 for cell in stored[0] if cell)
    pairs = [pair for column in zip(*stored, strict=True) for pair in pairwise(filter(None, column))]
    flowing = sum(_runs_on(*pair) for pair in pairs)
    tall = any(len(cell) > 1 for row in stored for cell in row)
    return flowing < 0.2 * len(pairs) if headed or tall else False


def _whole_rows(stored: list[Rows]) -> list[Rows]:
    """Where a table is stored line by line, a line that continues its cells joins the row above."""
    rows = stored[:1]
    for row in stored[1:]:
        pairs = [(above, below) for above, below in zip(rows[-1], row, strict=True) if below]
        close = all(above and 0 < below[0].base - above[-1].base < 1.5 * below[0].size for above, below in pairs)
        small = all(below[0].text[0].islower() and not MARKER.match(below[0].text) for _, below in pairs)
        if close and small and len(rows) > 1 and any(a[0].text[0].isupper() and _runs_on(a, b) for a, b in pairs):
            for above, below in pairs:
                above += below
        else:
            rows.append(row)
    return rows
