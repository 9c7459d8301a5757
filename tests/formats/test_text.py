import codecs

import pytest

from bias_agent.errors import InputError
from bias_agent.formats import Change, Place, decode, read_text

TEXT = "Café “one”\r\nThe chairman š.\rEnd\n"
ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (b"", "cp1252"),
]


@pytest.mark.parametrize(("bom", "codec"), ENCODINGS)
def test_the_encoding_and_line_ends_survive(opened, swap, bom, codec):
    document = opened("a.TXT", bom + TEXT.encode(codec))
    assert document.text == read_text(document.path) == TEXT
    assert document.render([]) == bom + TEXT.encode(codec)
    assert document.render(swap(document, "chairman", "kgôsi")) == bom + TEXT.replace("chairman", "kgôsi").encode(codec)
    assert document.locate(TEXT.index("chairman")) == Place(2, 5, "line 2")
    assert document.locate(TEXT.index("End")) == Place(3, 1, "line 3")


def test_a_mixed_file_keeps_its_untouched_bytes(opened, swap):
    document = opened("a.md", "é chairman ".encode() + b"\x93\xe9\x81\x94")
    assert document.text == "é chairman “é\x81”"
    assert document.render(swap(document, "chairman", "ṅ")) == "é ṅ ".encode() + b"\x93\xe9\x81\x94"


def test_a_letter_that_windows_1252_lacks_makes_the_file_utf8(opened, swap):
    document = opened("a.txt", "café chairman".encode("cp1252"))
    assert document.render(swap(document, "chairman", "ṅ")) == "café ṅ".encode("utf-8-sig")


def test_bytes_that_an_edit_joins_do_not_become_another_letter(opened, swap):
    document = opened("a.txt", "é É x”".encode("cp1252"))
    assert decode(document.render(swap(document, " x", ""))) == "é É”"


@pytest.mark.parametrize("text", ["“CAFÉ” is open", "le café\xa0» dit-il «"])
def test_windows_1252_that_happens_to_spell_utf8_is_still_windows_1252(opened, text):
    document = opened("a.txt", text.encode("cp1252"))
    assert document.text == text
    assert document.render([Change(0, 0, "é")]) == f"é{text}".encode("cp1252")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary data"),
        (bytes(100), "binary data"),
        (b"PK\x03\x04abc", "a zip archive"),
        (b"%PDF-1.7 text", "a PDF"),
        ("abc".encode("utf-16")[:-1], "UTF-16 text is damaged"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(InputError, match=f"^standard input: .*{cause}"):
        decode(data, "standard input")


def test_overlapping_and_outlying_changes_are_refused(opened):
    document = opened("a.txt", "one two")
    with pytest.raises(InputError, match="line 1: two changes overlap"):
        document.render([Change(2, 5, "x"), Change(0, 3, "y")])
    assert not document.can_apply(Change(5, 9, "x"))


def test_pictures_in_markdown_are_listed(opened):
    assert opened("a.md", "![](a.png) Text ![b](b.png)").unassessed == ["2 pictures"]
