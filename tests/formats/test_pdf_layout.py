"""What a reader sees on the page is what the engine is given."""

import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from bias_agent.formats import open_document
from bias_agent.formats.pdf.page import clean
from bias_agent.text.masks import mask
from bias_agent.text.outline import blocks_of
from tests.support.pdfs import at, typeset

LEFT = "The children of the village walk to\nschool along the river, and they all\ncome home before the sun goes"
RIGHT = "down behind the hills. Their parents\nwait for them at the gate, and then\nthey eat their supper together."


@pytest.fixture
def read(tmp_path):
    return lambda *pages: open_document(typeset(tmp_path / "a.pdf", *pages))


def paragraphs(document):
    return document.text.split("\n\n")


def blocks(document):
    """The kind, the words and the lead of each block."""
    text = document.text
    return [
        (block.kind, text[block.start : block.end], block.lead and text[block.lead.start : block.lead.end])
        for block in blocks_of(text, mask(text))
    ]


def test_a_sentence_runs_on_past_headers_footers_and_footnotes(read):
    def page(number, body):
        return at(72, 40, "Life Skills Form 1") + body + at(72, 800, f"Ministry of Education    Page {number}")

    first = at(72, 720, "Unit 2 is about school subjects. Everybody knows that girls")
    note = at(72, 760, "1 See the syllabus.", size=8)
    document = read(page(1, first + note), page(2, at(72, 80, "cannot do mathematics.")))
    assert paragraphs(document) == [
        "Unit 2 is about school subjects. Everybody knows that girls cannot do mathematics.",
        "1 See the syllabus.",
    ]
    assert [document.locate(document.text.index(word)).line for word in ("girls", "cannot", "See")] == [1, 2, 1]


@pytest.mark.parametrize("number", ["7", "- 7 -", "Page 7 of 9", "vii", "7 | P a g e"])
def test_a_page_number_is_dropped_though_no_other_page_has_one(read, number):
    assert read(at(72, 100, "We read.") + at(290, 800, number)).text == "We read."


def test_text_that_pages_share_by_chance_is_kept(read):
    pages = [at(72, 60, "The chairman sat.") + at(72, 300, f"{name} stood.") for name in ("Thabo", "Neo", "Sipho")]
    assert read(*pages).text.count("The chairman sat.") == 3


@pytest.mark.parametrize(
    ("cap", "rest", "start"),
    [("W", "omen are", "Women are"), ("A", "fter all we are", "After all we are"), ("A", "woman is", "A woman is"),
     ("O", " ngwana is", "O ngwana is")],
)  # fmt: skip
@pytest.mark.parametrize("last", [False, True])
def test_a_drop_cap_starts_its_line(read, cap, rest, start, last):
    letter, lines = at(50, 114, cap, size=36), at(86, 100, f"{rest} at home. The sun is hot today and we\nsit under a")
    document = read((lines + letter if last else letter + lines) + at(50, 128, "tree."))
    assert document.text == f"{start} at home. The sun is hot today and we sit under a tree."


@pytest.mark.parametrize("order", ["by column", "by row", "right first", "out of step"])
def test_columns_are_read_in_order_however_the_file_stores_them(read, order):
    left, right = at(72, 130, LEFT), at(270, 137 if order == "out of step" else 130, RIGHT)
    by_row = [line for pair in zip(left, right, strict=True) for line in pair]
    body = {"by column": left + right, "right first": right + left}.get(order, by_row)
    title = at(72, 100, "A day in the life of the children of our village", "Helvetica-Bold", 16)
    assert [words for _, words, _ in blocks(read(title + body))] == [title[0][2], " ".join(f"{LEFT} {RIGHT}".split())]


def test_the_wide_spaces_of_justified_lines_are_no_gutter(tmp_path):
    text = "Responsibilities notwithstanding, grandmothers everywhere encourage schoolchildren's independence. " * 6
    style = ParagraphStyle("justified", fontSize=11, leading=14, alignment=4)
    SimpleDocTemplate(str(tmp_path / "a.pdf"), rightMargin=290).build([Paragraph(text, style)])
    assert open_document(tmp_path / "a.pdf").text == text.strip()


@pytest.mark.parametrize(
    "bullet",
    [lambda y: at(72, y, "•"), lambda y: at(72, y, "➢", "ZapfDingbats"), lambda y: at(72, y, "o", "Courier"),
     lambda y: at(72, y, "-"), lambda y: [lambda canvas: canvas.circle(75, 846 - y, 2, stroke=0, fill=1)]],
    ids=["plain", "dingbat", "letter o", "dash", "drawn"],
)  # fmt: skip
def test_each_bullet_is_an_item_under_its_heading(read, bullet):
    long = "looking after the children and the sick, and making sure that they are all well fed in\nBulawayo"
    page = at(72, 100, "The mother", "Helvetica-Bold")
    for y, item in ((114, "cooking"), (128, long), (156, "Fetching water")):
        page += bullet(y) + at(90, y, item)
    assert blocks(read(page + at(72, 170, "The work is never shared."))) == [
        ("heading", "The mother", None),
        ("item", "cooking", "The mother"),
        ("item", long.replace("\n", " "), "The mother"),
        ("item", "Fetching water", "The mother"),
        ("paragraph", "The work is never shared.", None),
    ]


def test_symbol_bullets_ligatures_and_loose_accents_become_text():
    assert clean("\uf0d8  the \ufb01reman  tˇsere\x02") == "• the fireman tšere-"
    assert clean("EducaƟon aŌer wriƩen") == "Education after written"


def test_notes_without_bullets_or_full_stops_stay_apart(read):
    lines = ["Duties of children", "herding cattle", "washing the plates after supper", "Types of marriage",
             "Customary marriage is made according to custom", "Civil marriage allows one wife"]  # fmt: skip
    assert paragraphs(read(at(72, 100, "\n".join(lines)))) == lines


def test_a_number_at_the_start_of_a_wrapped_line_is_no_item(read):
    text = "The law of the land says that a child is any person who has not yet\nreached the age that it sets, which is the same for all, at the age of\n18. Nobody may marry one."  # noqa: E501
    assert read(at(72, 100, text)).text == text.replace("\n", " ")


def test_a_footnote_mark_is_no_part_of_a_word(read):
    line = at(72, 100, "Ask the chairman") + at(157, 96, "2", size=7) + at(165, 100, "about it.")
    assert read(line).text == "Ask the chairman about it."


def test_cells_keep_their_heads_on_the_next_page(read):
    def row(y, *cells):
        return [line for x, cell in zip((72, 300), cells, strict=True) for line in at(x, y, cell)]

    long = "making all of the big decisions that\nconcern the family"
    first = row(600, "Men", "Women") + row(616, "lead", "cook") + row(632, long, "clean")
    second = row(
        150, "Hunting for meat in the forest with\ntheir dogs", "Sweeping the yard and washing all\nthe plates"
    )
    assert [block[1:] for block in blocks(read(first, second))] == [
        ("Men", None),
        ("Women", None),
        ("lead", "Men"),
        ("cook", "Women"),
        (long.replace("\n", " "), "Men"),
        ("clean", "Women"),
        ("Hunting for meat in the forest with their dogs", "Men"),
        ("Sweeping the yard and washing all the plates", "Women"),
    ]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page_is_read_upright(read, degrees):
    def turn(canvas):
        canvas.translate(297, 421)
        canvas.rotate(degrees)
        canvas.translate(-297, -421)

    assert read([turn, *at(72, 300, LEFT), *at(270, 300, RIGHT)]).text == " ".join(f"{LEFT} {RIGHT}".split())


def test_a_watermark_does_not_break_a_sentence(read):
    def watermark(canvas):
        canvas.saveState()
        canvas.rotate(45)
        canvas.drawString(600, 400, "SAMPLE COPY")
        canvas.restoreState()

    lines = at(72, 200, LEFT)
    document = read([lines[0], watermark, *lines[1:]], [watermark, *at(72, 200, RIGHT)])
    assert document.text == " ".join(f"{LEFT} {RIGHT}".split())


@pytest.mark.parametrize(
    ("cut", "word"), [("in-\nlaws", "in-laws"), ("chair-\nman", "chairman"), ("mo-\nsadi", "mosadi")]
)
def test_a_compound_keeps_its_hyphen_at_the_end_of_a_line(read, cut, word):
    assert read(at(72, 100, f"They spoke of the {cut} today.")).text == f"They spoke of the {word} today."


@pytest.mark.parametrize("stop", [".", ""])
def test_a_plain_title_may_follow_a_full_line(read, stop):
    prose = f"The children all walk to the school and\ncome home before the sun goes down{stop}"
    assert blocks(read(at(72, 100, f"{prose}\nDuties of a wife\n- cook")))[-1] == ("item", "cook", "Duties of a wife")
