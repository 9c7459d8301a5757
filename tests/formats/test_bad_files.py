import contextlib
import random
import subprocess
import sys

import pytest

from bias_agent.errors import InputError
from bias_agent.formats import UnsupportedFormat, limits, open_document, read_rows
from tests.support.documents import make_docx, make_epub, make_pdf, make_xlsx, unzip, write_zip

BUILDERS = {
    "docx": lambda path: make_docx(path, ["The chairman sat."], table=[["a", "b"]], header="Top"),
    "xlsx": lambda path: make_xlsx(path, {"S": [["text", "n"], ["The chairman sat.", 1]]}),
    "epub": lambda path: make_epub(path, ["<p>The chairman sat.</p>"]),
    "pdf": lambda path: make_pdf(path, ["The chairman sat."]),
}
MAIN_PARTS = {"docx": "word/document.xml", "xlsx": "xl/worksheets/sheet1.xml", "epub": "OPS/book.opf"}


def with_main_part(tmp_path, kind, content):
    path = BUILDERS[kind](tmp_path / f"a.{kind}")
    return write_zip(path, unzip(path) | {MAIN_PARTS[kind]: content})


@pytest.mark.parametrize("kind", BUILDERS)
def test_cut_empty_and_misnamed_files(tmp_path, refusal, kind):
    path = BUILDERS[kind](tmp_path / f"a.{kind}")
    for content in (path.read_bytes()[:300], b"Just text."):
        path.write_bytes(content)
        assert refusal(path).startswith(f"not a readable {kind.upper()} file")
    path.write_bytes(b"")
    assert refusal(path) == "the file is empty"


def test_a_workbook_named_docx(tmp_path, refusal):
    assert refusal(BUILDERS["xlsx"](tmp_path / "a.docx")) == "not a readable DOCX file: it holds no document"


def test_encrypted_and_old_office_files(tmp_path, refusal):
    path, container = tmp_path / "a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
    path.write_bytes(container + "EncryptedPackage".encode("utf-16-le"))
    assert "encrypted" in refusal(path)
    path.write_bytes(container)
    assert refusal(path) == "this is an old Office file; save it as DOCX"


@pytest.mark.parametrize("kind", MAIN_PARTS)
@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_UNPACKED_SIZE", "the file unpacks to more than the limit of 2 MB"), ("MAX_PART_SIZE", "limit of 2 MB")],
)
def test_a_small_file_that_unpacks_to_a_large_one(tmp_path, refusal, monkeypatch, kind, limit, cause):
    monkeypatch.setattr(limits, limit, 2 * limits.MB)
    assert cause in refusal(with_main_part(tmp_path, kind, b" " * 3 * limits.MB))


def test_oversized_files_and_texts(tmp_path, refusal):
    path = tmp_path / "a.txt"
    path.write_text("a" * 10_000_001)
    assert "longer than the limit of 10,000,000 characters" in refusal(path)
    with path.open("wb") as file:
        file.truncate(limits.MAX_FILE_SIZE + 1)
    assert "larger than the limit of 200 MB" in refusal(path)


@pytest.mark.parametrize("depth", [201, 5000])
def test_deep_nesting(tmp_path, refusal, depth):
    paths = [with_main_part(tmp_path, kind, "<a>" * depth + "</a>" * depth) for kind in MAIN_PARTS]
    (tmp_path / "a.json").write_text("[" * depth + "]" * depth)
    (tmp_path / "a.html").write_text("<div>" * depth)
    for path in [*paths, tmp_path / "a.json", tmp_path / "a.html"]:
        assert refusal(path) == "nested more than 200 levels deep"


def test_nesting_up_to_the_limit_is_read(tmp_path):
    nested = "<w:tbl><w:tr><w:tc>" * 64 + "<w:p><w:r><w:t>Deep</w:t></w:r></w:p>" + "</w:tc></w:tr></w:tbl>" * 64
    assert open_document(make_docx(tmp_path / "a.docx", [nested])).text == "Deep"


@pytest.mark.parametrize("kind", MAIN_PARTS)
def test_xml_entities_are_refused(tmp_path, refusal, kind):
    (tmp_path / "other.txt").write_text("other")
    for entity in ('"text"', f'SYSTEM "{(tmp_path / "other.txt").as_uri()}"'):
        path = with_main_part(tmp_path, kind, f"<!DOCTYPE a [<!ENTITY e {entity}>]><a>&e;</a>")
        assert "declares XML entities" in refusal(path)
        if kind == "xlsx":
            with pytest.raises(InputError, match="declares XML entities"):
                list(read_rows(path))


@pytest.mark.parametrize("kind", BUILDERS)
def test_random_damage_never_gives_a_traceback(tmp_path, kind):
    generator, path = random.Random(1), BUILDERS[kind](tmp_path / f"a.{kind}")
    original, refused = path.read_bytes(), 0
    for _ in range(60):
        data = bytearray(original)
        for _ in range(5):
            data[generator.randrange(len(data))] = generator.randrange(256)
        path.write_bytes(data)
        refused += 1
        with contextlib.suppress(InputError):
            open_document(path)
            refused -= 1
    assert refused


def test_missing_and_unsupported_files(tmp_path, refusal):
    assert refusal(tmp_path / "gone.doc") == refusal(tmp_path / "gone.docx") == "no such file or folder"
    (tmp_path / "a.pages").write_text("x")
    with pytest.raises(UnsupportedFormat, match="save it as DOCX"):
        open_document(tmp_path / "a.pages")


def test_opening_text_imports_no_format_library(tmp_path):
    (tmp_path / "a.md").write_text("Text")
    code = "import sys, bias_agent.formats as f; f.open_document(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path / "a.md"], text=True).split()
    assert "bias_agent.formats.plain" in loaded
    assert not {"lxml", "openpyxl", "pypdf", "pypdfium2", "psutil", "docx"} & set(loaded)
