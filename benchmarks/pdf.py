"""`check` on a 700-page PDF beside the same text as .txt; with --ocr, OCR's character errors on rendered pages."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

import psutil
import reportlab
from corpus import generate_sets, load_sets, mixed
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bias_agent.formats import Ocr, open_document
from bias_agent.formats.processes import memory

PAGES, LINES = 700, 44
MOST_TIMES, MOST_MB = 2, 500
CHECK = [sys.executable, "-c", "from bias_agent.cli import main; main()", "check", "--mode", "rules"]
# Dots an inch, degrees of slant, blur in pixels, noise in grey levels and JPEG quality.
SCANS = {"clean": (200, 0, 0, 0, 90), "worn": (120, 1.5, 0.7, 14, 35), "bad": (60, 1.5, 1.1, 25, 20)}
MB = 1024 * 1024


def typeset(path: Path, paragraphs: Iterator[str], pages: int, lines: int = LINES) -> list[str]:
    """Fill A4 pages under a running header and above a page number. Returns the paragraphs that were set."""
    registerFont(TTFont("Vera", Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"))
    canvas, done, row = Canvas(str(path)), [], 0
    while canvas.getPageNumber() <= pages:
        done.append([])
        for line in simpleSplit(next(paragraphs), "Vera", 10, 450):
            canvas.setFont("Vera", 10)
            canvas.drawString(72, 760 - 15 * row, line)
            done[-1].append(line)
            if (row := row + 1) >= lines:
                if pages > 1:
                    canvas.drawString(72, 805, "Social Studies, Form 2")
                    canvas.drawString(290, 40, str(canvas.getPageNumber()))
                canvas.showPage()
                row = 0
                if canvas.getPageNumber() > pages:
                    break
        row += 0.5 if row else 0
    canvas.save()
    return [" ".join(paragraph) for paragraph in done]


def measure(path: Path) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of `check`, with the processes that it starts."""
    before, peak = os.times(), 0
    process = psutil.Popen([*CHECK, str(path)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, memory(process))
        time.sleep(0.05)
    if process.returncode not in (0, 1):
        raise SystemExit(f"check failed on {path.name}")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, peak / MB


def speed(folder: Path, data: Path | None) -> bool:
    sentences = [text for text, _ in mixed(load_sets(data) if data else generate_sets())]
    chance = random.Random(0)
    paragraphs = typeset(folder / "book.pdf", (" ".join(chance.choices(sentences, k=5)) for _ in count()), PAGES)
    (folder / "book.txt").write_text("\n\n".join(paragraphs), "utf-8")
    runs = [(measure(folder / "book.txt"), measure(folder / "book.pdf")) for _ in range(2)]
    plain, pdf = (min(side) for side in zip(*runs, strict=True))
    print(f"check on {PAGES} pages, {sum(map(len, paragraphs)):,} characters; the better of two runs")
    print(f"  .txt  {plain[0]:.1f} CPU seconds, {plain[1]:.0f} MB")
    print(f"  .pdf  {pdf[0]:.1f} CPU seconds, {pdf[1]:.0f} MB (at most {MOST_MB})")
    print(f"  {pdf[0] / plain[0]:.2f} times (at most {MOST_TIMES})")
    return pdf[0] <= MOST_TIMES * plain[0] and pdf[1] < MOST_MB


def scan(source: Path, target: Path, dpi: int, slant: float, blur: float, noise: int, quality: int) -> None:
    import numpy
    import pypdfium2
    from PIL import Image, ImageFilter

    page = pypdfium2.PdfDocument(source)[0].render(scale=dpi / 72, grayscale=True).to_pil()
    page = page.rotate(slant, Image.Resampling.BICUBIC, fillcolor=255).filter(ImageFilter.GaussianBlur(blur))
    grain = numpy.random.default_rng(0).normal(0, noise, (page.height, page.width))
    Image.fromarray((numpy.asarray(page) + grain).clip(0, 255).astype("uint8")).save(
        target, resolution=dpi, quality=quality
    )


def distance(wanted: str, read: str) -> int:
    """The fewest insertions, deletions and replacements."""
    row = list(range(len(read) + 1))
    for number, letter in enumerate(wanted, 1):
        above, row = row, [number]
        for index, other in enumerate(read):
            row.append(min(row[-1] + 1, above[index + 1] + 1, above[index] + (letter != other)))
    return row[-1]


def errors(folder: Path, texts: list[Path]) -> None:
    """One page of each text, in each quality."""
    for text in texts:
        wanted = " ".join(typeset(folder / "page.pdf", cycle(text.read_text("utf-8").splitlines()), 1))
        for name, quality in SCANS.items():
            scan(folder / "page.pdf", folder / "scan.pdf", *quality)
            started = time.process_time()
            document = open_document(folder / "scan.pdf", ocr=Ocr())
            read, spent = " ".join(document.text.split()), time.process_time() - started
            accents = ", ".join(f"{x} {read.count(x)} of {wanted.count(x)}" for x in "šêô" if x in wanted)
            result = f"{distance(wanted, read) / len(wanted):.2%} of {len(wanted):,} characters wrong; {accents}"
            print(f"{text.name}, {name}, {spent:.0f} CPU seconds: {'left unchecked' if document.unchecked else result}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder of JSONL sets, as for run.py")
    parser.add_argument("--ocr", type=Path, nargs="+", metavar="TEXT", help="text files with a paragraph a line")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.ocr:
            errors(Path(folder), arguments.ocr)
        elif not speed(Path(folder), arguments.data):
            raise SystemExit("The target was missed.")


if __name__ == "__main__":
    main()
