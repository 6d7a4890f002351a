from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._readers.books import read_book
from acrostic_tui._system.errors import InputError
from tests.small_book import AUTHOR, GARDEN, LEANING, LONG, TITLE, WISE

pytestmark = pytest.mark.usefixtures("files")

PROSE = [WISE, GARDEN, LONG, LEANING]
BREAKS = {"willingly": "will-\ningly", "prisoners": "prison-\ners", "storyteller": "story-\nteller"}


def lines_of(paragraph):
    line = ""
    for word in paragraph.split():
        head, _, tail = BREAKS.get(word.strip(","), word).partition("\n")
        if len(line + head) > 50:
            yield line.strip()
            line = ""
        line += f" {head}"
        if tail:
            yield line.strip()
            line = tail + "," * word.endswith(",")
    yield line.strip()


def write_pdf(is_indented=True, **options):
    """Five lines to a page, so that sentences and words run on from one page to the next."""
    canvas = Canvas("b.pdf", (300, 300), **options)
    canvas.setAuthor(AUTHOR)
    canvas.setTitle(TITLE)
    canvas.setFont("Times-Bold", 16)
    canvas.drawString(30, 245, "Landfall")
    lines = [(n == 0, line) for text in PROSE for n, line in enumerate(lines_of(text))]
    for page, start in enumerate(range(0, len(lines), 5), 1):
        canvas.setFont("Courier", 8)
        canvas.drawString(30, 280, f"{page}   {TITLE}" if page % 2 else f"{AUTHOR}   {page}")
        height = 230
        for is_first, line in lines[start : start + 5]:
            height -= 10 + 8 * (is_first and not is_indented)
            text = canvas.beginText(30 + 10 * (is_first and is_indented), height)
            text.textOut(line)
            if line.endswith("harvest."):
                text.setRise(3)
                text.textOut("1")
            text.setRise(0)
            canvas.drawText(text)
        canvas.setFont("Courier", 6)
        canvas.drawString(30, 60, "1 The note says that harvests are later now." * (page == 2))
        canvas.drawString(150, 20, f"- {page} -")
        canvas.showPage()
    canvas.save()
    return Path("b.pdf")


@pytest.mark.parametrize("is_indented", [True, False])
def test_a_pdf_gives_its_prose_and_nothing_else(is_indented):
    book = read_book(write_pdf(is_indented))
    assert [paragraph.text for paragraph in book.paragraphs] == PROSE
    assert (book.works, book.paragraphs[0].heading) == (((AUTHOR, TITLE),), "Landfall")


def test_a_scan_is_refused():
    canvas = Canvas("scan.pdf")
    for page in "123":
        canvas.rect(50, 50, 300, 500, fill=True)
        canvas.drawString(50, 20, page)
        canvas.showPage()
    canvas.save()
    with pytest.raises(InputError, match=r"scan\.pdf: it is a scan"):
        read_book("scan.pdf")


def test_a_locked_pdf_is_refused():
    with pytest.raises(InputError, match="password"):
        read_book(write_pdf(encrypt="secret"))
