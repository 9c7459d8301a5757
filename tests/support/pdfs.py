"""PDFs with text at chosen places, scans of them, and a second library's view of their highlights."""

import pypdfium2
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas


def at(x, y, text, font="Helvetica", size=11):
    """Lines downwards from `y`, which counts from the top of an A4 page."""
    return [(x, y + 14 * row, line, font, size) for row, line in enumerate(text.split("\n"))]


def typeset(path, *pages):
    """Each page is a list from `at`, drawn in that order. An entry may also be a function of the canvas."""
    canvas = Canvas(str(path))
    for page in pages:
        for entry in page:
            if callable(entry):
                entry(canvas)
            else:
                canvas.setFont(*entry[3:])
                canvas.drawString(entry[0], 842 - entry[1], entry[2])
        canvas.showPage()
    canvas.save()
    return path


def scan(path, *pages, spoil=lambda picture: picture):
    """The pages as pictures, of their top left corners, which OCR reads quickly."""
    source = pypdfium2.PdfDocument(typeset(path, *pages).read_bytes())
    first, *rest = (spoil(page.render(scale=2, crop=(0, 700, 0, 0)).to_pil().convert("L")) for page in source)
    first.save(path, resolution=144, save_all=True, append_images=rest)
    return path


def highlights(path):
    """The page, the words under it and the note, of each highlight."""
    found, pdf = [], pypdfium2.PdfDocument(path.read_bytes())
    for number, page in enumerate(PdfReader(path).pages):
        letters = pdf[number].get_textpage()
        for mark in (one.get_object() for one in page.get("/Annots", [])):
            if mark["/Subtype"] == "/Highlight":
                points = [float(value) for value in mark["/QuadPoints"]]
                quads = [(points[n : n + 8 : 2], points[n + 1 : n + 8 : 2]) for n in range(0, len(points), 8)]
                boxes = [(min(xs) + 1, min(ys) + 4, max(xs) - 1, max(ys) - 4) for xs, ys in quads]
                words = " ".join(letters.get_text_bounded(*box).strip() for box in boxes)
                found.append((number + 1, words, mark["/Contents"]))
    return found
