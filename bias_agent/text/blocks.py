"""A text's structure: its headings, paragraphs, list items and table cells."""

from dataclasses import dataclass
from typing import Literal

BlockKind = Literal["heading", "paragraph", "item", "cell", "caption", "question"]


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """`text[start:end]`, and what it stands under."""

    start: int
    end: int
    kind: BlockKind = "paragraph"
    heading: "Block | None" = None  # The nearest heading above; a heading's is the one of the level above.
    lead: "Block | None" = (
        None  # The heading, line or item that opens an item's list; a cell's column head.
    )
    row_head: "Block | None" = None  # Of a cell: the first cell of its row.
    exercise: bool = False  # It is a question, or part of an exercise, whatever its kind.
