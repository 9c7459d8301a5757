import http.server
import os
import threading

import psutil
import pytest

from bias_agent.formats import UnsupportedFormat, discover, limits, office, open_document
from bias_agent.formats.registry import copy_names
from tests.support.documents import write_zip

needs_office = pytest.mark.skipif(not office.find_libreoffice(), reason="LibreOffice is not installed")
RTF = rb"{\rtf1\ansi The chairman sat.}"


def odt(path, body, manifest=""):
    names = ("office", "text", "drawing", "svg-compatible")
    spaces = " ".join(f'xmlns:{name[:4]}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    kind = "application/vnd.oasis.opendocument.text"
    listed = (
        '<m:manifest xmlns:m="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0">'
        f'<m:file-entry m:full-path="/" m:media-type="{kind}"/>'
        f'<m:file-entry m:full-path="content.xml" m:media-type="text/xml">{manifest}</m:file-entry></m:manifest>'
    )
    content = (
        f'<offi:document-content {spaces} xmlns:xlink="http://www.w3.org/1999/xlink">'
        f"<offi:body><offi:text>{body}</offi:text></offi:body></offi:document-content>"
    )
    return write_zip(path, {"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": listed})


def test_a_copy_takes_no_other_files_name():
    assert copy_names(["a.doc", "b.DOC", "b.docx", "c.rtf", "c.odt", "c.rtf.docx", "d.pdf"]) == {
        "a.doc": "a.docx",
        "b.DOC": "b.DOC.docx",
        "b.docx": "b.docx",
        "c.rtf": "c.rtf (2).docx",
        "c.odt": "c.odt.docx",
        "c.rtf.docx": "c.rtf.docx",
        "d.pdf": "d.pdf",
    }


def test_without_libreoffice_the_file_is_skipped_with_advice(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    (tmp_path / "a.rtf").write_bytes(RTF)
    [(_, reason)] = discover([tmp_path]).skipped
    assert "LibreOffice; install it" in reason
    with pytest.raises(UnsupportedFormat, match="LibreOffice; install it"):
        open_document(tmp_path / "a.rtf")


@needs_office
def test_the_content_decides_how_a_doc_is_read_and_the_copy_is_always_docx(opened):
    document = opened("--tšê.doc", RTF)
    assert (document.text, document.data) == ("The chairman sat.", RTF)
    assert opened("b.docx", document.render([])).text == "The chairman sat."


@needs_office
def test_damaged_and_encrypted_files_are_not_read_as_text(tmp_path, refusal):
    for content in (b"\x01\x02 noise", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(900)):
        (tmp_path / "a.doc").write_bytes(content)
        assert refusal(tmp_path / "a.doc").startswith("not a readable DOC file")
    assert "encrypted" in refusal(odt(tmp_path / "a.odt", "", "<m:encryption-data/>"))


@needs_office
def test_nothing_that_a_file_links_to_is_fetched(tmp_path):
    asked = []

    class Recorder(http.server.BaseHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    (tmp_path / "other.txt").write_text("Private words")
    with http.server.HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        picture = f"http://127.0.0.1:{server.server_port}/a.png"
        body = (
            '<text:p>We read.<draw:frame text:anchor-type="as-char" svg-:width="1cm" svg-:height="1cm">'
            f'<draw:image xlink:href="{picture}"/></draw:frame></text:p><text:section text:name="s">'
            f'<text:section-source xlink:href="{(tmp_path / "other.txt").as_uri()}"/><text:p/></text:section>'
        )
        (tmp_path / "b.rtf").write_text(rf'{{\rtf1 We read.{{\field{{\*\fldinst INCLUDEPICTURE "{picture}" \\d}}}}}}')
        (tmp_path / "c.doc").write_text(f'<html><body><p>We read.<img src="{picture}"></p></body></html>')
        paths = [odt(tmp_path / "a.odt", body), tmp_path / "b.rtf", tmp_path / "c.doc"]
        texts = [open_document(path).text for path in paths]
        server.shutdown()
    assert asked == []
    assert all(text.startswith("We read.") and "Private" not in text for text in texts)


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
def test_a_conversion_that_hangs_is_ended_with_its_children(tmp_path, refusal, monkeypatch):
    program = tmp_path / "soffice"
    program.write_text(f"#!/bin/sh\nsleep 600 &\necho $! > '{tmp_path}/pid'\nwait\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(limits, "MAX_CONVERSION_SECONDS", 2)
    (tmp_path / "a.rtf").write_bytes(RTF)
    assert "did not convert the file within 2 seconds" in refusal(tmp_path / "a.rtf")
    living = (one for one in psutil.process_iter(["status"]) if one.pid == int((tmp_path / "pid").read_text()))
    assert all(one.info["status"] == psutil.STATUS_ZOMBIE for one in psutil.wait_procs(list(living), 2)[1])
