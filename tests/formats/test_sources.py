"""HTML, EPUB, JSON and CSV: only the edited words change."""

import csv
import io
import json
import random
import zipfile

import pytest

from bias_agent.errors import InputError
from bias_agent.formats import Change, Place, open_document
from bias_agent.text.decoding import splice
from bias_agent.text.masks import mask
from tests.support.documents import make_epub, unzip

PAGE = """<!DOCTYPE html>\r
<html><head><meta charset="utf-8"><title>Jobs</title><style>.chairman{}</style>
<script>if (a < b) x("<p>chairman</p>")</script></head>
<body><!-- chairman --><P CLASS=chairman>The&nbsp;<b>chair</b>man &amp; caf&eacute;
   R&D <code>chairman</code>.<img alt="chairman"><li>a < b<br>Next</body>"""


def test_html_reads_only_visible_text(opened):
    document = opened("a.html", PAGE)
    assert document.text == "Jobs\n\nThe\xa0chairman & café R&D \ufffc.\n\na < b\nNext\n\nchairman"
    assert document.locate(document.text.index("chairman")) == Place(4, 54, "line 4")
    assert document.unassessed == ["1 picture"]


def test_html_keeps_entities_tags_and_attributes(opened, swap):
    document = opened("a.html", PAGE)
    data = document.render(swap(document, "chairman", "<š> & co"))
    new = "&lt;š&gt; &amp; co"
    assert data.decode() == PAGE.replace("<b>chair</b>man", f"<b>{new}</b>").replace('alt="chairman', f'alt="{new}')


@pytest.mark.parametrize(("page", "wanted"), [(b"<p>man", b"<p>&#7749;"), (b"<p>\xe9 man", b"<p>\xe9 &#7749;")])
def test_html_spells_letters_that_its_encoding_may_lack(opened, swap, page, wanted):
    document = opened("a.html", page)
    assert document.render(swap(document, "man", "ṅ")) == wanted


@pytest.mark.parametrize("middle", ['<a href="x">two</a>', "<img src=a>", "<br>", "</p><p>", "<code>x</code>"])
def test_html_refuses_a_change_across_a_structure(opened, middle):
    document = opened("a.html", f"<p>one {middle} three")
    assert document.can_apply(Change(0, 3, "x"))
    assert not document.can_apply(Change(0, len(document.text), "x"))


@pytest.mark.parametrize("opener", ["<code>x", "<script/>", "<del>x", "<![CDATA[x]]>"])
def test_an_unclosed_html_element_does_not_hide_the_rest(opened, opener):
    assert opened("a.html", f"<p>One {opener}</p><p>The chairman</p>").text.endswith("The chairman")


@pytest.mark.parametrize("opener", ["Type <script> here", "<!-- note", "```\nx", "~~~", "if <b and"])
def test_markup_in_one_passage_does_not_hide_the_next(opened, opener):
    document = opened("a.json", json.dumps([f"a\n{opener}", "The chairman = 1 > 0", "End\n```\n~~~\n--></script>"]))
    assert "The chairman" in mask(document.text)


def test_epub_is_read_in_spine_order_and_only_the_edited_chapter_changes(tmp_path, swap):
    path = make_epub(tmp_path / "a.epub", ["<p>One</p>", "<p>The chairman&#8217;s</p>"], {"OPS/a.png": b"\x89PNG"})
    document = open_document(path)
    assert document.text == "One\n\nThe chairman’s"
    assert document.locate(9).label == "ch 2.xhtml, line 4"
    data = document.render(swap(document, "chairman", "head"))
    assert unzip(data) == {name: part.replace(b"chairman", b"head") for name, part in unzip(path).items()}
    first = zipfile.ZipFile(io.BytesIO(data)).infolist()[0]
    assert (first.filename, first.compress_type, first.extra) == ("mimetype", zipfile.ZIP_STORED, b"")


def test_epub_with_drm_is_refused_but_hidden_fonts_are_not(tmp_path, refusal):
    def book(locked):
        listing = f'<encryption><CipherReference URI="{locked}"/></encryption>'
        return make_epub(tmp_path / "a.epub", ["<p>One</p>"], {"META-INF/encryption.xml": listing})

    assert open_document(book("OPS/font.otf")).text == "One"
    assert "encrypted (DRM)" in refusal(book("OPS/ch%201.xhtml"))


def test_json_keeps_keys_layout_numbers_and_escapes(opened, swap):
    source = '{ "chairman" :\t["The \\u0063hairman \\"\\u00e9\\" \\/ \\ud83d\\ude00", 1.50, "12"],\r\n"b":"chairman"}'
    document = opened("a.json", source)
    assert document.text == 'The chairman "é" / 😀\n\nchairman'
    assert document.locate(len(document.text) - 8) == Place(2, 6, "line 2")
    wanted = source.replace("\\u0063hairman", '\\u0161\\"').replace(':"chairman', ':"\\u0161\\"')
    assert document.render(swap(document, "chairman", 'š"')).decode() == wanted


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '{"a":\n}', "not valid JSON at line 2, column 1"),
        ("a.jsonl", '"a"\n\n{"a": }\n', "line 3: not valid JSON at column 7"),
        ("a.html", "<p>One\n" + "<a " * 50, "line 2: a tag or comment is never closed"),
        ("a.csv", 'a,b\n1,"open\n2,x\n', "line 2: a quotation mark is not closed"),
    ],
)
def test_a_broken_source_names_its_line(opened, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: {cause}"):
        opened(name, content)


HEAD = "Reader list;;\r\n\r\nid;Text;note\r\n"
TABLE = HEAD + '1;"The ""café"" chairman;\r\nsat";chairman\r\n;;\r\n2;A chairman;=chairman()\r\n'


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [";", ",", "\t", "|"])
def test_csv_keeps_its_dialect_and_edits_the_chosen_column(opened, swap, codec, separator):
    table = TABLE.replace(";", separator)
    document = opened("a.csv", table.encode(codec), ["TEXT"])
    assert document.text == f'The "café" chairman{separator}\r\nsat\n\nA chairman'
    assert document.locate(len(document.text) - 8) == Place(7, 5, "line 7, cell 2")
    assert document.render(swap(document, "chairman", "head")) == table.replace(" chairman", " head").encode(codec)


def test_csv_reads_every_text_cell_by_default_and_quotes_only_when_it_must(opened, swap):
    document = opened("a.csv", TABLE)
    assert document.text.count("chairman") == 3
    data = document.render(swap(document, "A chairman", 'A; "b"'))
    assert data.decode() == TABLE.replace("A chairman", '"A; ""b"""')
    assert not document.can_apply(*swap(document, "A chairman", "=1+1"))


@pytest.mark.parametrize("heading", ["", "text\n", "Sentences for grade 2\n"])
def test_a_single_column_is_not_cut_at_its_commas(opened, heading):
    lines = ["The girl cooks, and the boy reads.", "We sing.", "They run, and we walk.", "Look, a bird!"]
    assert opened("a.csv", heading + "\n".join(lines)).text.split("\n\n")[-4:] == lines


def test_an_unknown_column_names_the_choices(opened):
    with pytest.raises(InputError, match=r"a\.csv: no column named 'body'; the columns are: id, Text, note$"):
        opened("a.csv", TABLE, ["text", "body"])


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("kind", ["csv", "json", "jsonl"])
def test_random_changes_give_the_wanted_values(opened, kind, seed):
    generator = random.Random(seed)

    def words():
        return "w" + "".join(generator.choices('ab ,;"\\é😀\n', k=generator.randrange(8))) + "w"

    rows, output = [["a", "b"], *([words(), words()] for _ in range(8))], io.StringIO()
    csv.writer(output).writerows(rows)
    source = {"csv": output.getvalue(), "json": json.dumps(rows), "jsonl": "\n".join(map(json.dumps, rows))}[kind]
    document = opened(f"a.{kind}", source)
    candidates = [Change(at, at + generator.randrange(4), words()) for at in range(6, len(document.text), 4)]
    changes = list(filter(document.can_apply, candidates))
    assert changes
    result = document.render(changes).decode()
    parse = {
        "csv": lambda: csv.reader(io.StringIO(result, newline=""), strict=True),
        "json": lambda: json.loads(result),
        "jsonl": lambda: map(json.loads, result.split("\n")),
    }[kind]
    assert "\n\n".join(cell for row in parse() for cell in row) == splice(document.text, [c[:3] for c in changes])


def test_a_note_number_is_kept_apart_from_its_word(opened, swap):
    document = opened("a.html", "<p>The chairman<sup>1</sup> sat")
    assert document.text == "The chairman 1 sat"
    assert document.render(swap(document, "chairman", "head")) == b"<p>The head<sup>1</sup> sat"
