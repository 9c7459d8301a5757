import io
import random
import shutil
import subprocess

import docx
import pytest
from lxml import etree

from bias_agent.errors import InputError
from bias_agent.formats import Change, open_document
from bias_agent.text.decoding import splice
from tests.support.documents import (
    W,
    accept_all,
    comments,
    field,
    make_docx,
    paragraph,
    png,
    reject_all,
    run,
    text_box,
    unzip,
    write_zip,
)

BY_NEO = 'w:author="Neo" w:date="2025-01-01T00:00:00Z"'


def control(text, settings="<w:text/>"):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"


def make_book(path):
    """A chairman in every kind of place."""
    make_docx(
        path,
        [
            paragraph(
                "The ", run("chair", "<w:b/>"), '<w:proofErr w:type="spellStart"/>', run("man", "<w:i/>"), " sat."
            ),
            paragraph("See ", f'<w:hyperlink w:anchor="top">{run("the chairman")}</w:hyperlink>'),
            paragraph("Ask ", field('HYPERLINK "#top"', "a chairman"), " on page ", field("PAGE", "1"), "."),
            paragraph(
                f'<w:ins w:id="1" {BY_NEO}>{run("A new chairman came. ")}</w:ins>',
                f'<w:del w:id="2" {BY_NEO}><w:r><w:delText>The old chairman left. </w:delText></w:r></w:del>',
                run("Our chairman waved.", f'<w:b/><w:rPrChange w:id="3" {BY_NEO}><w:rPr/></w:rPrChange>'),
            ),
            paragraph(
                '<w:bookmarkStart w:id="4" w:name="top"/>', control("Name the chairman"), '<w:bookmarkEnd w:id="4"/>'
            ),
            paragraph(
                "<w:r><w:t>co</w:t><w:noBreakHyphen/><w:t>chairman</w:t><w:tab/><w:t>a</w:t><w:br/><w:t>b</w:t></w:r>"
            ),
            paragraph("Box: ", text_box("A boxed chairman.")),
        ],
        table=[["Role", "Who"], ["Leader", "Cell chairman"]],
        header="Header chairman",
        footer="Footer chairman",
        footnote="Footnote chairman.",
        endnote="Endnote chairman.",
        picture=True,
    )
    document = docx.Document(path)
    document.add_comment(document.paragraphs[0].runs[0], "An earlier comment.", author="Neo")
    document.save(path)
    return path


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return make_book(tmp_path_factory.mktemp("word") / "book.docx")


def assert_valid(data):
    """The rules whose breach makes Word offer to repair a file."""
    roots = {name: etree.fromstring(xml) for name, xml in unzip(data).items() if name.endswith(".xml")}
    tags = [W + name for name in ("ins", "del", "rPrChange", "bookmarkStart")]
    ids = [node.get(f"{W}id") for root in roots.values() for node in root.iter(*tags)]
    assert len(ids) == len(set(ids))
    listed = sorted(node.get(f"{W}id") for node in roots.get("word/comments.xml", []))
    assert len(listed) == len(set(listed))
    for name, root in roots.items():
        assert not root.findall(f".//{W}del/{W}r/{W}t")
        assert not root.findall(f".//{W}ins/{W}ins") and not root.findall(f".//{W}del/{W}del")
        assert all(node.getparent().getparent().tag == f"{W}del" for node in root.iter(f"{W}delText"))
        assert all(node.getprevious() is None for node in root.iter(f"{W}pPr") if node.getparent().tag == f"{W}p")
        assert not root.findall(f".//{W}txbxContent//{W}commentReference")
        for mark in ("commentRangeStart", "commentRangeEnd", "commentReference"):
            found = sorted(node.get(f"{W}id") for node in root.iter(W + mark))
            assert found == (listed if name == "word/document.xml" else [])
    docx.Document(io.BytesIO(data))


def test_every_story_is_read_once_and_placed(book, swap):
    document = open_document(book)
    assert document.text.split("\n\n") == accept_all(book)
    assert [document.locate(change.start).label for change in swap(document, "chairman", "")] == [
        *(f"paragraph {number}" for number in (1, 2, 3, 4, 4, 5, 6)),
        "text box 1",
        "table 1, row 2, cell 2",
        "footnote 1",
        "endnote 1",
        "header 1",
        "footer 1",
    ]
    assert document.unassessed == ["1 picture"]
    assert not document.unchecked


def test_rejecting_gives_the_original_and_accepting_the_rewrite(book, swap):
    document = open_document(book)
    data = document.render(swap(document, "chairman", "chairperson"))
    original = accept_all(book, fallback=True)
    assert accept_all(data, fallback=True) == [text.replace("chairman", "chairperson") for text in original]
    assert reject_all(data, "bias-agent", fallback=True) == original
    assert reject_all(data) == reject_all(book)
    assert_valid(data)
    assert data == document.render(swap(document, "chairman", "chairperson"))


def test_a_clean_copy_adds_no_marks_and_keeps_earlier_ones(book, swap):
    document = open_document(book)
    data = document.render(swap(document, "chairman", "chairperson"), track=False)
    assert accept_all(data) == [text.replace("chairman", "chairperson") for text in accept_all(book)]
    assert not any(b"bias-agent" in content for content in unzip(data).values())
    assert "The old chairman left. Our chairperson waved." in reject_all(data)
    assert comments(data) == ["An earlier comment."]
    assert_valid(data)


def test_parts_without_edits_keep_their_bytes(book, swap):
    document = open_document(book)
    before, after = unzip(book), unzip(document.render(swap(document, "sat", "stood")))
    assert list(before) == list(after)
    assert {name for name in before if before[name] != after[name]} == {"word/document.xml", "word/comments.xml"}
    assert document.render([]) == book.read_bytes()


def test_comments_for_places_that_cannot_hold_one_say_where_the_change_is(book, swap):
    document = open_document(book)
    found = comments(document.render(swap(document, "chairman", "chairperson", "Use <neutral> titles.")))
    assert found[0] == "An earlier comment."
    assert found.count("Use <neutral> titles.") == 8
    for place in ("text box 1", "footnote 1", "endnote 1", "header 1", "footer 1"):
        assert f"In {place}: “chairman” → “chairperson”\nUse <neutral> titles." in found


def test_changes_in_one_sentence_share_their_comment(tmp_path, swap):
    document = open_document(make_docx(tmp_path / "a.docx", ["If he asks, he waits. Then he goes."]))
    data = document.render(swap(document, " he ", " she ") + swap(document, "asks", "calls", "Other."))
    assert comments(data) == ["Why.", "Other.", "Why."]
    assert [comment.author for comment in docx.Document(io.BytesIO(data)).comments] == ["bias-agent"] * 3
    assert_valid(data)


@pytest.mark.parametrize("track", [True, False])
def test_new_text_has_the_formatting_of_the_word_it_replaces(tmp_path, swap, track):
    path = make_docx(tmp_path / "a.docx", [paragraph("The ", run("chair", "<w:b/>"), run("man sat", "<w:i/>"))])
    document = open_document(path)
    body = etree.fromstring(unzip(document.render(swap(document, " chairman", " head"), track))["word/document.xml"])
    runs = [(t.text, [p.tag.removeprefix(W) for p in t.getparent().findall(f"{W}rPr/*")]) for t in body.iter(f"{W}t")]
    assert runs == [("The", []), (" head", ["b"]), (" sat", ["i"])]


def test_an_insertion_beside_a_link_stays_outside_it(tmp_path):
    link = f'<w:hyperlink w:anchor="a">{run("girls")}</w:hyperlink>'
    document = open_document(make_docx(tmp_path / "a.docx", [paragraph(link, " read")]))
    data = document.render([Change(5, 5, " and boys")])
    assert accept_all(data) == ["girls and boys read"]
    assert "".join(etree.fromstring(unzip(data)["word/document.xml"]).find(f".//{W}hyperlink").itertext()) == "girls"


@pytest.mark.parametrize(
    "middle",
    [
        field("REF title", "two"),
        f'<w:fldSimple w:instr="TITLE">{run("two")}</w:fldSimple>',
        f'<w:hyperlink w:anchor="a">{run("two")}</w:hyperlink>',
        control("two"),
        run("two") + '<w:r><w:br w:type="page"/></w:r>',
        run("two") + '<w:r><w:footnoteReference w:id="1"/></w:r>',
        run("two") + "</w:p><w:p>",
    ],
)
def test_a_change_across_a_structure_is_refused(tmp_path, middle):
    blocks = paragraph("one ", middle, " three").replace("</w:p><w:p>", "</w:p>\n<w:p>").split("\n")
    document = open_document(make_docx(tmp_path / "a.docx", blocks))
    across = Change(0, len(document.text), "x")
    assert document.can_apply(Change(0, 3, "x")) and not document.can_apply(across)
    with pytest.raises(InputError, match=r"a\.docx: paragraph 1: the change cannot be placed"):
        document.render([across])


@pytest.mark.parametrize(
    "locked",
    [
        field("TOC", "chairman"),
        control("chairman", '<w:lock w:val="contentLocked"/>'),
        control("chairman", '<w:dataBinding w:xpath="/title" w:storeItemID="{1}"/>'),
    ],
)
def test_text_that_word_would_restore_is_read_but_not_edited(tmp_path, swap, locked):
    document = open_document(make_docx(tmp_path / "a.docx", [paragraph("The ", locked)]))
    assert not document.can_apply(*swap(document, "chairman", "head"))


def test_a_change_across_a_picture_is_refused(tmp_path):
    source = docx.Document()
    holder = source.add_paragraph().add_run("one ")
    holder.add_picture(png())
    holder.add_text("two")
    source.save(tmp_path / "a.docx")
    document = open_document(tmp_path / "a.docx")
    assert not document.can_apply(Change(0, 7, "x"))
    data = document.render([Change(0, 4, "1 "), Change(4, 7, "2")], track=False)
    assert accept_all(data) == ["1 2"]
    assert len(docx.Document(io.BytesIO(data)).inline_shapes) == 1


def test_a_file_of_pictures_is_unchecked_and_an_empty_one_is_not(tmp_path):
    assert open_document(make_docx(tmp_path / "scan.docx", picture=True)).unchecked
    assert not open_document(make_docx(tmp_path / "empty.docx")).unchecked


def test_strict_files_are_edited_in_their_own_namespace(tmp_path, swap):
    strict = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
    parts = unzip(make_docx(tmp_path / "a.docx", ["The chairman"]))
    write_zip(tmp_path / "a.docx", {name: xml.replace(W[1:-1].encode(), strict) for name, xml in parts.items()})
    document = open_document(tmp_path / "a.docx")
    (tmp_path / "b.docx").write_bytes(document.render(swap(document, "chairman", "head")))
    assert open_document(tmp_path / "b.docx").text == "The head"
    assert strict in unzip(tmp_path / "b.docx")["word/comments.xml"]


@pytest.mark.parametrize("seed", range(8))
def test_random_changes_survive_two_rounds(book, tmp_path, seed):
    generator, path = random.Random(seed), book
    for round_number in range(2):
        document, changes, start = open_document(path), [], 0
        while (start := start + generator.randrange(9)) < len(document.text):
            new = generator.choice(["x", " š<&> ", "a\tb\u00ad", "co\u2011op", "."])
            change = Change(start, start + generator.randrange(6), new, generator.choice(["A", "B", ""]))
            if document.can_apply(change) and "\n" not in document.text[max(start - 1, 0) : change.end + 1]:
                changes.append(change)
                start = change.end
        wanted = splice(document.text, [change[:3] for change in changes])
        for track in (False, True):
            data = document.render(changes, track)
            assert "\n\n".join(accept_all(data)) == wanted
            assert_valid(data)
        assert reject_all(data, "bias-agent", fallback=True) == accept_all(book, fallback=True)
        path = tmp_path / f"{round_number}.docx"
        path.write_bytes(data)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_sees_the_changes_and_comments(book, tmp_path, swap):
    document = open_document(book)
    (tmp_path / "out.docx").write_bytes(document.render(swap(document, "chairman", "chairperson")))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fodt", "--outdir", tmp_path, tmp_path / "out.docx"]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    root = etree.parse(tmp_path / "out.fodt")
    assert len(root.findall(".//{*}annotation")) == 14
    assert "".join(root.getroot().itertext()).count("chairperson") >= 13
    assert [node.text for node in root.iterfind(".//{*}insertion//{*}creator")].count("bias-agent") == 13


@pytest.mark.parametrize("track", [True, False])
def test_changes_that_meet_at_one_offset_keep_their_order(tmp_path, track):
    document = open_document(make_docx(tmp_path / "a.docx", ["men read"]))
    data = document.render([Change(0, 0, "1"), Change(0, 0, "2"), Change(0, 3, "3"), Change(3, 3, "4")], track)
    assert accept_all(data) == ["1234 read"]
    assert_valid(data)
