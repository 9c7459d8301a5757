"""A table in a PDF gives the cells that it would give in Word."""

from itertools import pairwise

import pytest

from bias_agent.formats import open_document
from tests.support.outline import outline
from tests.support.pdfs import at, typeset

ROWS = [["Men", "Women"], ["Hunting", "Cooking"]]
CELLS = ["cell: Men", "cell: Women", "cell: Hunting < Men", "cell: Cooking < Women | Hunting"]


@pytest.fixture
def read(tmp_path):
    return lambda *pages: outline(open_document(typeset(tmp_path / "a.pdf", *pages)).text)


def table(top, rows, xs=(72, 200, 330), height=32, drawn="lines"):
    ys = [842 - top - height * row for row in range(len(rows) + 1)]

    def rules(canvas):
        if drawn == "lines":
            canvas.grid(xs, ys)
        for left, right in pairwise(xs):
            for y in ys[1:]:
                if drawn == "boxes":
                    canvas.rect(left, y, right - left, height)
                elif drawn == "bars":  # As Word does.
                    for box in ((left, y, 0.5, height), (right, y, 0.5, height)):
                        canvas.rect(*box, stroke=0, fill=1)
                    for level in (y, y + height):
                        canvas.rect(left + 0.5, level, right - left - 0.5, 0.5, stroke=0, fill=1)

    places = (
        (x + 3, top + 12 + height * n, cell) for n, row in enumerate(rows) for x, cell in zip(xs, row, strict=False)
    )
    return [rules, *(line for place in places for line in at(*place))]


@pytest.mark.parametrize("drawn", ["lines", "boxes", "bars"])
def test_rules_part_cells_whose_words_nearly_touch(read, drawn):
    assert read(table(100, ROWS, xs=(72, 117, 170), drawn=drawn)) == CELLS


def test_a_centred_title_is_no_cell(read):
    assert read(at(230, 70, "The Family") + at(72, 90, "Work") + table(100, ROWS))[2:] == CELLS


@pytest.mark.parametrize("repeated", [False, True])
def test_heads_at_the_foot_of_a_page_head_the_next(read, repeated):
    assert read(table(650, ROWS[:1]), table(150, ROWS[not repeated :]))[-2:] == CELLS[2:]


def test_the_last_row_of_a_table_without_rules_may_be_alone_on_its_page(read):
    first = table(600, [*ROWS, ["Herding", "Washing"]], drawn=None)
    second = table(150, [["Digging", "Sweeping"]], drawn=None) + at(
        72, 200, "The work is never shared out in another way."
    )
    assert read(first, second)[-2] == "cell: Sweeping < Women | Digging"


def test_a_cell_holds_a_list(read):
    assert read(table(100, [ROWS[0], ["• herd\n• plough", "• cook\n• sweep"]]))[-1].startswith("cell: sweep < Women")


def test_a_table_stays_within_its_column_of_text(read):
    right = "The children of the village walk to\nschool along the river, and they all\ncome home at dusk."
    assert read(table(100, ROWS) + at(360, 112, right)) == [*CELLS, f"paragraph: {' '.join(right.split())}"]


def test_a_page_border_and_a_line_between_columns_are_no_table(read):
    def border(canvas):
        canvas.rect(30, 30, 535, 782)
        canvas.rect(34, 34, 527, 774)
        canvas.line(260, 100, 260, 760)

    left, right = (
        "The children of the village walk to\nschool along the river, and they",
        "come home before the sun goes\ndown.",
    )
    assert read([border, *at(72, 100, left), *at(270, 100, right)]) == [
        f"paragraph: {' '.join(f'{left} {right}'.split())}"
    ]
