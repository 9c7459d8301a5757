import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bias_agent import BiasAgent
from bias_agent.text.blocks import Part
from bias_agent.text.masks import mask
from bias_agent.text.outline import blocks_of
from bias_agent.text.structured import StructuredText, layout_key
from tests.support.outline import outline

DUTIES = ["heading: Duties of a wife", "item: To cook < Duties of a wife", "item: To sweep < Duties of a wife"]


@pytest.mark.parametrize(
    "bullet", ["- ", "-", "* ", "• ", "•", "\uf0b7 ", "➢\t", "o\t", "Ø ", "– ", "1. ", "1.", "1) ", "(a) ", "ii. ", ""]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\n\n"])
def test_a_list_reads_the_same_however_it_is_typed(bullet, newline):
    assert outline(newline.join(["Duties of a wife", f"{bullet}To cook", f"{bullet}To sweep"])) == DUTIES


@pytest.mark.parametrize(
    "text",
    [
        "## Duties of a wife\n\n- To cook\n- To sweep\n",
        "Duties of a wife\n================\n\n+ To cook\n+ To sweep",
        "**Duties of a wife**\n1. To cook\n2. To sweep",
        "<h2>Duties of a wife</h2><ul><li>To cook<li>To sweep</ul>",
        "2.1 Duties of a wife\n- To cook\n- To sweep",
    ],
)
def test_and_however_its_heading_is_marked(text):
    assert outline(text) == DUTIES


@pytest.mark.parametrize(
    "text",
    [
        "A good pupil in\nGrade 5 does his homework.",
        "Every pupil who visits\nHarare must bring his lunch.",
        "Mooki wa\nBotswana o thusa molwetse.",
        "The person that the whole village elects every five years becomes\nChairman of the committee.",
        "Unjiniyela\nwesifazane wakha ibhuloho.",
        "Women cannot\nlead a big\ncompany.",
    ],
)
def test_a_wrap_ends_nothing(text):
    assert outline(text) == [f"paragraph: {' '.join(text.split())}"]


@pytest.mark.parametrize("title", ["Gender roles", "THE FAMILY", "Section A", "The Extended Family", "Chapter 2"])
def test_a_title_is_no_wrap(title):
    assert outline(f"{title}\nZimbabwe has many families.") == [
        f"heading: {title}",
        "paragraph: Zimbabwe has many families.",
    ]


def test_a_wrapped_item_is_one_item():
    assert outline("A wife must:\n- cook for the whole\n  family. She sweeps\n- wash") == [
        "paragraph: A wife must:",
        "item: cook for the whole family. She sweeps < A wife must:",
        "item: wash < A wife must:",
    ]


def test_lists_without_bullets_end_at_the_next_title():
    assert outline("Roles of men\nHerding\nPaying fees\nRoles of women\ncooking\nsweeping")[1:] == [
        "item: Herding < Roles of men",
        "item: Paying fees < Roles of men",
        "heading: Roles of women",
        "item: cooking < Roles of women",
        "item: sweeping < Roles of women",
    ]


@pytest.mark.parametrize("text", ["1. Men\n- herd\n2. Women\n- cook", "- Men\n  - herd\n- Women\n  - cook"])
def test_an_item_leads_the_items_under_it(text):
    assert outline(text) == ["item: Men", "item: herd < Men", "item: Women", "item: cook < Women"]


def test_an_opener_may_have_the_bullet_of_its_items():
    assert outline("• Men:\n• herd\n• plough\n• Women:\n• cook") == [
        "item: Men:", "item: herd < Men:", "item: plough < Men:", "item: Women:", "item: cook < Women:",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "| Place | Men | Women |\n|---|:-:|---|\n| Home | rest | cook |\n| | eat | |",
        "Place | Men | Women\n--- | --- | ---\nHome | rest | cook\n| | eat |",
        "<table><tr><th>Place<th>Men<th>Women<tr><td>Home<td>rest<td>cook<tr><td><td>eat</table>",
    ],
)
def test_a_cell_knows_its_heads(text):
    assert outline(text)[3:] == [
        "cell: Home < Place", "cell: rest < Men | Home", "cell: cook < Women | Home", "cell: eat < Men | Home",
    ]  # fmt: skip


def test_headings_nest():
    text = "# Family\n\n## Men\n\n## Women\n\nThey lead."
    last = blocks_of(text, mask(text))[-1]
    assert [text[b.start : b.end] for b in (last.heading, last.heading.heading)] == ["Women", "Family"]


@pytest.mark.parametrize("title", ["Exercise 3", "REVISION QUESTIONS", "Activity 2: In pairs", "Dipotso", "Imibuzo"])
def test_an_exercise_lasts_until_the_next_heading(title):
    found = outline(f"{title}\n1. Girls are weak.\n\nThe family\n\nA family is a group of people.")
    assert [line.partition(":")[0] for line in found] == ["heading?", "item?", "heading", "paragraph"]


@pytest.mark.parametrize("title", ["Exercise and health", "Umsebenzi wabafazi", "What do wives do?"])
def test_notes_are_no_exercise(title):
    assert outline(f"{title}\n- They cook.")[1].startswith("item: ")


@pytest.mark.parametrize(
    "task", ["Say whether each is true.", "Which is true?", "Girls are ____.", "Why so. (5 marks)"]
)
def test_a_task_takes_in_its_options(task):
    assert [line.partition(":")[0] for line in outline(f"{task}\na) Girls are weak.")] == ["question?", "item?"]


def test_a_caption_is_not_the_sentence_that_cites_it():
    assert outline("Fig. 2 A market\n\nFigure 2 shows a market.") == [
        "caption: Fig. 2 A market",
        "paragraph: Figure 2 shows a market.",
    ]


def test_sentences_share_their_block():
    first, second, third = BiasAgent(mode="rules").engine.split("# Jobs\nOne is here. Two is here.", "en").sentences
    assert second.block is third.block
    assert second.block.heading is first.block


def test_layout_survives_pickling_and_tells_texts_apart():
    text = StructuredText("Men\n\nherd", [Part(0, 3, "heading", 1), Part(5, 9, "item", 0, "•")])
    copy = pickle.loads(pickle.dumps(text))
    assert outline(copy) == ["heading: Men", "item: herd < Men"]
    assert layout_key(copy) == layout_key(text)
    assert len({layout_key(one) for one in (text, StructuredText(text), str(text))}) == 3


def test_terms_with_their_meanings_are_items():
    text = "Factors of production\nCapital - man made resources that are used in production\nLabour: he works."
    assert [line.partition(":")[0] for line in outline(text)] == ["heading", "item", "item"]


@pytest.mark.parametrize("opener", ["A wife must:", "A wife must:-", "A wife must;", "Her duties are as follows"])
def test_a_line_leads_into_a_list(opener):
    assert outline(f"{opener}\ncook\nwash clothes")[1:] == [f"item: cook < {opener}", f"item: wash clothes < {opener}"]


@pytest.mark.parametrize("between", ["They are as follows:", "These include", "There are many of them."])
def test_a_list_belongs_to_its_heading_across_a_line_that_adds_nothing(between):
    assert outline(f"# Duties of a wife\n{between}\n- To cook")[-1] == "item: To cook < Duties of a wife"


def test_a_person_titles_the_fragments_below_unless_people_are_the_list():
    assert outline("Father\n\nProvides food\n\nMother\n\nCooks food")[-1] == "item: Cooks food < Mother"
    assert outline("Members\n\nFather\n\nMother\n\nCousins")[-1] == "item: Cousins < Members"


@pytest.mark.parametrize("line", ["Solves problems in the home", "Uses a hoe", "Doing household chores"])
def test_an_item_is_not_taken_for_the_next_title(line):
    assert outline(f"Roles of men\nHerding\n{line}\nPloughing")[-1] == "item: Ploughing < Roles of men"


@pytest.mark.parametrize("gap", ["\t", "     "])
def test_a_table_set_with_tabs_or_spaces(gap):
    text = f"Men{gap}Women\nHunting{gap}Cooking food\n\nBoys{gap}Girls\nHerd{gap}Sweep"
    assert outline(text)[3::4] == ["cell: Cooking food < Women | Hunting", "cell: Sweep < Girls | Herd"]


def test_a_list_on_the_line_of_its_title():
    assert outline("Duties of a wife • To cook • To sweep") == DUTIES
    assert outline("Duties of a wife: to cook, to sweep.")[1] == "item: to cook, to sweep. < Duties of a wife:"
    assert len(outline("Remember: women cook, men eat.")) == 1


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.sampled_from(["Discuss", "Fig.", "2", "a)", "men", "?", "’", "-", "•", ":", " ", "…", "."]), max_size=7)
)
def test_the_short_cut_for_one_line_changes_nothing(words):
    assert outline(" ".join(words)) == outline(" ".join(words) + "\n")


@pytest.mark.parametrize(
    "markers",
    [("i.", "ii."), ("a.", "b."), ("1.", "2."), ("v\xa0 ", "v\t"), ("Ø ", "Ø\xa0"), ("-", "– "), ("=> ", "=> ")],
)
def test_markers_as_they_are_typed_or_pasted(markers):
    assert outline("Members\n{}A wife\n{}The aunt".format(*markers))[1:] == [
        "item: A wife < Members",
        "item: The aunt < Members",
    ]


@pytest.mark.parametrize("line", ["A.Moyo wrote it.", "i.e. the wife", "v is the speed."])
def test_an_initial_or_a_symbol_is_no_marker(line):
    assert outline(line + "\n") == [f"paragraph: {line}"]


def test_a_title_straight_after_a_paragraph():
    prose = "The children walk to school along the river. They all come home before the sun goes down."
    assert outline(f"{prose}\nDuties of a wife\n- To cook\n- To sweep") == [f"paragraph: {prose}", *DUTIES]


def test_a_short_line_with_nothing_under_it_is_no_heading():
    assert outline("It rains.\n\nWomen belong at home\n\n# Trade\n\n- Selling")[1] == "paragraph: Women belong at home"


def test_a_column_of_words_is_no_sentence():
    assert outline("Feminine nouns\nactress\nqueen\nheadmistress")[-1].startswith("item: headmistress")


def test_a_sentence_cut_into_paragraphs_is_mended_and_a_list_is_not():
    lines = ["Everybody in the village, from the chief down, agrees that girls", "cannot do mathematics."]
    assert outline("\n\n".join(lines)) == [f"paragraph: {' '.join(lines)}"]
    items = ["looking after the children and the sick members of the family", "fetching water"]
    assert len(outline("\n\n".join(["Duties of a wife", *items]))) == 3
