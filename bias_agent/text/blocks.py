"""A text's structure: its headings, paragraphs, list items and table cells."""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

BlockKind = Literal["heading", "paragraph", "item", "cell", "caption", "question"]
UNMARKED: Final = " "  # The marker of an item that has none.


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """`text[start:end]`, without its bullet or number, and what it stands under."""

    start: int
    end: int
    kind: BlockKind = "paragraph"
    heading: "Block | None" = None  # The nearest heading above; a heading's is the one of the level above.
    lead: "Block | None" = None  # The heading, line or item that opens an item's list; a cell's column head.
    row_head: "Block | None" = None  # Of a cell: the first cell of its row, unless that is a sentence.
    exercise: bool = False  # It is a question, or part of an exercise, whatever its kind.


class Cell(NamedTuple):
    """A place in a table. Any numbers will do that grow in reading order."""

    table: int
    row: int
    column: int
    width: int = 1  # In columns.


class Part(NamedTuple):
    """What a file says about one stretch of its text. The rest is inferred when parts become blocks.

    A paragraph is whatever the file gives no role: its lines may still prove to be headings or items.
    """

    start: int
    end: int
    kind: BlockKind = "paragraph"
    level: int = 0  # Of a heading, 1 to 9; of an item, its depth.
    marker: str = ""  # Of an item: "1", "a", "i" or its bullet.
    strong: bool = False  # All bold or underlined, or in larger type.
    cell: Cell | None = None
    apart: bool = False  # Outside the flow, under no heading: a footnote, a running header, a picture's description.
    tight: bool = False  # On the line after the part before it, with no gap.


DESCRIPTION: Final = Part(0, 0, "caption", apart=True)  # The role of a picture's alt text.
