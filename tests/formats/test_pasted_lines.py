"""Word files that were typed or pasted line by line."""

import pytest

from bias_agent.formats import Change, open_document
from tests.support.documents import accept_all, comments, make_docx, paragraph, reject_all, unzip

LINES = ["Everybody in the village, from the chief down, agrees that girls", "cannot do sums. It is hot."]


def change(document, old, new):
    start = document.text.index(old)
    return Change(start, start + len(old), new, "Why.")


@pytest.mark.parametrize("track", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        (f"{LINES[0]}\n\ncannot do sums.", "", "It is hot."),
        ("that girls\n\ncannot", "that all can", "agrees that all can\n\ndo sums. It is hot."),
        ("girls\n\ncannot", "all\n\ncan", "agrees that all\n\ncan do sums. It is hot."),
    ],
)
def test_an_edit_may_cross_the_break_in_a_sentence(tmp_path, opened, old, new, left, track):
    document = open_document(make_docx(tmp_path / "a.docx", LINES))
    rendered = document.render([change(document, old, new)], track)
    assert opened("b.docx", rendered).text.removeprefix("Everybody in the village, from the chief down, ") == left
    assert (reject_all(rendered) == accept_all(document.data)) == track


def test_a_remark_stands_on_both_sides_of_the_break(tmp_path):
    document = open_document(make_docx(tmp_path / "a.docx", LINES))
    rendered = document.render([change(document, "girls\n\ncannot", "girls\n\ncannot")])
    assert accept_all(rendered) == LINES
    assert len(comments(rendered)) == 2


def test_an_edit_may_not_cross_from_one_sentence_to_the_next_paragraph(tmp_path):
    document = open_document(make_docx(tmp_path / "a.docx", [f"{LINES[0]}.", "Boys do sums."]))
    assert not document.can_apply(change(document, "girls.\n\nBoys", "all"))


def test_an_inserted_bullet_goes_with_its_item(tmp_path):
    arrow = '<w:r><w:sym w:font="Wingdings" w:char="F0D8"/></w:r>'
    lines = [paragraph(arrow, " Girls cook."), paragraph(arrow, " Boys herd. All eat."), "It ends."]
    document = open_document(make_docx(tmp_path / "a.docx", lines))
    rendered = document.render([change(document, old, "") for old in ("Girls cook.", "Boys herd.")], track=False)
    assert accept_all(rendered) == [" All eat.", "It ends."]
    assert unzip(rendered)["word/document.xml"].count(b"<w:sym ") == 1
