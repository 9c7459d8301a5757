"""Build documents for tests, and read Word files back with every tracked change accepted or rejected.

The readers share no code with bias_agent.formats, so they can judge it.
"""

import io
import zipfile
from xml.sax.saxutils import escape

import docx
import openpyxl
from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
NAMESPACES = (
    f'xmlns:w="{W[1:-1]}" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
CHARACTERS = {f"{W}tab": "\t", f"{W}br": "\n", f"{W}noBreakHyphen": "\u2011", f"{W}softHyphen": "\u00ad"}


def unzip(source):
    """The parts of a zip file, given as bytes or a path."""
    with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
    return path


def png():
    from PIL import Image

    picture = io.BytesIO()
    Image.new("RGB", (24, 24), "teal").save(picture, "PNG")
    picture.seek(0)
    return picture


def run(text, formatting=""):
    """The XML of a run; `formatting` is such as `<w:b/>`."""
    properties = f"<w:rPr>{formatting}</w:rPr>" if formatting else ""
    return f'<w:r>{properties}<w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*content):
    """The XML of a paragraph, from plain text and pieces of XML."""
    return "<w:p>" + "".join(item if item.startswith("<w:") else run(item) for item in content) + "</w:p>"


def field(instruction, result):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{escape(instruction)}</w:instrText></w:r>{separate}{run(result)}{end}"


def text_box(text):
    """A run with a text box as Word writes it: once as a drawing and once for older programs."""
    content = f"<w:txbxContent>{paragraph(text)}</w:txbxContent>"
    return (
        '<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:inline>'
        '<wp:extent cx="3600000" cy="600000"/><wp:docPr id="900" name="Box"/><a:graphic>'
        '<a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp>'
        '<wps:cNvSpPr txBox="1"/><wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="3600000" cy="600000"/></a:xfrm>'
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:ln><a:solidFill><a:srgbClr val="000000"/></a:solidFill>'
        f"</a:ln></wps:spPr><wps:txbx>{content}</wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic>"
        '</wp:inline></w:drawing></mc:Choice><mc:Fallback><w:pict><v:rect style="width:280pt;height:47pt">'
        f"<v:textbox>{content}</v:textbox></v:rect></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def make_docx(path, paragraphs=(), *, table=(), header=None, footer=None, footnote=None, endnote=None, picture=False):
    """A Word file. Each paragraph is plain text, a list of runs' texts, or XML from `paragraph`."""
    document = docx.Document()
    for item in paragraphs:
        xml = item if isinstance(item, str) and item.startswith("<w:") else None
        xml = xml or paragraph(*([item] if isinstance(item, str) else item))
        document.element.body[-1].addprevious(docx.oxml.parse_xml(f"<w:body {NAMESPACES}>{xml}</w:body>")[0])
    if table:
        grid = document.add_table(len(table), len(table[0]), "Table Grid")
        for row, texts in zip(grid.rows, table, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    if picture:
        document.add_picture(png())
    for part, text in ((document.sections[0].header, header), (document.sections[0].footer, footer)):
        if text:
            part.paragraphs[0].text = text
    for kind, text in (("footnote", footnote), ("endnote", endnote)):
        if text:
            _add_note(document, kind, text)
    document.save(path)
    return path


def _add_note(document, kind, text):
    raised = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'
    mark = f'<w:r {NAMESPACES}>{raised}<w:{kind}Reference w:id="1"/></w:r>'
    (document.paragraphs or [document.add_paragraph()])[0]._p.append(docx.oxml.parse_xml(mark))
    xml = (
        f"<w:{kind}s {NAMESPACES}>"
        f'<w:{kind} w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:{kind}>'
        f'<w:{kind} w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:{kind}>'
        f'<w:{kind} w:id="1">{paragraph(f"<w:r>{raised}<w:{kind}Ref/></w:r>", text)}</w:{kind}></w:{kind}s>'
    )
    part = docx.opc.part.Part(
        docx.opc.packuri.PackURI(f"/word/{kind}s.xml"),
        f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}s+xml",
        xml.encode(),
        document.part.package,
    )
    document.part.relate_to(part, f"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}s")


def accept_all(source, fallback=False):
    """The paragraphs of a Word file (bytes or a path) after accepting every change."""
    return _paragraphs(source, lambda tag, by: tag in (f"{W}del", f"{W}moveFrom"), fallback)


def reject_all(source, author=None, fallback=False):
    """The paragraphs after rejecting every change; with `author`, that author's are rejected and the rest accepted."""

    def gone(tag, by):
        added = tag in (f"{W}ins", f"{W}moveTo")
        return added if author in (None, by) else not added

    return _paragraphs(source, gone, fallback)


def _paragraphs(source, gone, fallback):
    """Body, notes, headers, footers. `fallback` includes the second copy of each text box."""
    parts = unzip(source)
    texts = []
    for kind in ("document", "footnotes", "endnotes", "header", "footer"):
        for name in sorted(name for name in parts if name.startswith(f"word/{kind}")):
            root = etree.fromstring(parts[name])
            for node in list(root.iter(f"{W}ins", f"{W}del", f"{W}moveTo", f"{W}moveFrom", FALLBACK, f"{W}pPr")):
                tracked = node.tag not in (FALLBACK, f"{W}pPr")
                if gone(node.tag, node.get(f"{W}author")) if tracked else not (fallback and node.tag == FALLBACK):
                    node.getparent().remove(node)
            for block in root.iter(f"{W}p"):
                nodes = block.iter(f"{W}t", f"{W}delText", *CHARACTERS)
                own = (node for node in nodes if next(node.iterancestors(f"{W}p")) is block)
                texts.append("".join(CHARACTERS.get(node.tag, node.text or "") for node in own))
    return [text for text in texts if text.strip()]


def comments(source):
    """The text of each comment in a Word file."""
    content = unzip(source).get("word/comments.xml")
    found = [] if content is None else etree.fromstring(content)
    return ["\n".join("".join(block.itertext()) for block in comment) for comment in found]


def make_xlsx(path, sheets):
    """A workbook from {sheet name: rows}."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path


def make_epub(path, chapters, extra=None):
    """A book from the HTML bodies of its chapters."""
    numbers = range(1, len(chapters) + 1)
    items = "".join(
        f'<item id="c{n}" href="ch%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers[::-1]
    )
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="OPS/book.opf" media-type="application/oebps-package+xml"/></rootfiles>'
        "</container>",
        "OPS/book.opf": '<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/>'
        f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
    }
    for number, body in zip(numbers, chapters, strict=True):
        parts[f"OPS/ch {number}.xhtml"] = (
            '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE html>\n'
            f'<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head>\n<body>{body}</body></html>'
        )
    return write_zip(path, parts | (extra or {}))


def make_pdf(path, pages, password=None):
    """A PDF from the text of each page; a newline starts a line. An empty text gives a page like a scan's."""
    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

    def dictionary(**entries):
        values = {key: NameObject(value) if isinstance(value, str) else value for key, value in entries.items()}
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    writer = PdfWriter()
    font = dictionary(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    for text in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = dictionary(Font=dictionary(F1=font))
        lines = " T* ".join(f"<{line.encode('cp1252').hex()}> Tj" for line in text.splitlines())
        stream = DecodedStreamObject()
        stream.set_data(f"BT /F1 11 Tf 14 TL 50 780 Td {lines} ET".encode() if text else b"50 50 400 700 re f")
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(path)
    return path
