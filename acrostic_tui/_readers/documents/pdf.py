"""A PDF that has a text layer, less its running heads, page numbers and footnotes."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from acrostic_tui._readers.broken_words import with_words_joined
from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._readers.documents.plain import is_heading
from acrostic_tui._readers.marks import RAISED
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES, MAX_PDF_PAGES
from acrostic_tui._system.text import check_size, one_line

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in two threads.
_LINE = re.compile("[^\\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\\s\x02\ufffe])?[\x02\ufffe]?")
_ENDS_SENTENCE = re.compile(r"(?:[.!?:…—]|--)[\"”’')\]⁰¹²³⁴-⁹]*$")
_CONTENTS_LINE = re.compile(r"(?:\. ?){6}\d+$")
_LARGER = 1.12  # Type that differs by this much from the body's is a heading or a note.


class _Line(NamedTuple):
    """The places are in points, from the bottom left corner."""

    text: str
    left: float
    right: float
    baseline: float
    size: float


def read_pdf(data: bytes) -> Document:
    pages, about = _pages_and_metadata(data)
    if 4 * sum(sum(len(line.text) for line in page) > 60 for page in pages) < max(len(pages), 1):
        raise InputError(
            "it is a scan, with no text to read. Use an EPUB, or a copy made with OCR."
        )
    size = median(
        line.size for page in pages for line in page for _ in range(1 + len(line.text) // 10)
    )
    bodies = [_without_footnotes(page, size) for page in _without_running_lines(pages, size)]
    title = one_line(about.get("Title", ""))
    is_a_file_name = re.search(
        r"(?i)\.(?:docx?|indd|pdf|qxd|qxp|tex|dvi|odt)$|^\(?untitled|^\(anon", title
    )
    author = one_line(about.get("Author", "")).removeprefix("(anonymous)")
    return Document([*_blocks(bodies, size)], "" if is_a_file_name else title, author)


def _pages_and_metadata(data: bytes) -> tuple[list[list[_Line]], dict[str, str]]:
    import pypdfium2  # It is slow to import.

    pages, characters = [], 0
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as pdf:
            if len(pdf) > MAX_PDF_PAGES:
                raise InputError(f"it has more pages than the limit of {MAX_PDF_PAGES:,}.")
            for page in pdf:
                with closing(page):
                    text = page.get_textpage()
                    check_size(characters := characters + text.count_chars(), MAX_BOOK_BYTES)
                    pages.append(_joined([*_lines_of(text)]))
            return pages, pdf.get_metadata_dict()
    except pypdfium2.PdfiumError as error:
        is_locked = re.search(r"(?i)password|security", str(error))
        fault = "protected by a password or by DRM" if is_locked else "damaged or cut short"
        raise InputError(f"it is a PDF that is {fault}.") from error


def _lines_of(page: Any) -> Iterator[_Line]:
    from pypdfium2.raw import FPDFText_GetCharOrigin, FPDFText_GetUnicode

    codes = (FPDFText_GetUnicode(page.raw, index) for index in range(page.count_chars()))
    text = "".join(chr(min(code, 0x10FFFF)) for code in codes)
    for found in _LINE.finditer(text):
        start, letters = found.start(), [*found[0]]
        middle = start + len(found[0][: len(letters) // 2 + 1].rstrip()) - 1
        _, bottom, _, top = page.get_charbox(middle, loose=True)
        FPDFText_GetCharOrigin(page, middle, c_double(), origin := c_double())
        level = origin.value
        for digit in re.finditer(r"\d", found[0]):
            if page.get_charbox(start + digit.start())[1] - level > (top - bottom) / 6:
                letters[digit.start()] = digit[0].translate(RAISED)
        # PDFium has a character of its own for a hyphen at a line's end.
        words = re.sub("[\x02\ufffe\xad]$", "-", "".join(letters))
        left, right = page.get_charbox(start, True)[0], page.get_charbox(found.end() - 1, True)[2]
        yield _Line(one_line(words), left, right, level, top - bottom)


def _joined(pieces: list[_Line]) -> list[_Line]:
    """PDFium may part a line at a raised number, and after a drop capital."""
    lines: list[_Line] = []
    for piece in pieces:
        last = lines[-1] if lines else None
        if last and re.fullmatch(r"\W?[A-Z]", last.text) and last.size > 1.5 * piece.size:
            lines[-1] = piece._replace(text=last.text + piece.text, left=last.left)
        elif last and abs(piece.baseline - last.baseline) < 0.6 * max(last.size, piece.size):
            smaller, larger = sorted((last, piece), key=lambda line: line.size)
            is_mark = smaller.text.isdecimal() and smaller.size * _LARGER < larger.size
            texts = [
                p.text.translate(RAISED) if is_mark and p is smaller else p.text
                for p in (last, piece)
            ]
            text = ("" if is_mark and smaller is piece else " ").join(texts)
            lines[-1] = larger._replace(text=text, left=last.left, right=piece.right)
        elif piece.text and not _CONTENTS_LINE.search(piece.text):
            lines.append(piece)
    return lines


def _without_running_lines(pages: list[list[_Line]], size: float) -> Iterator[list[_Line]]:
    """Running heads and page numbers stand at the edges, at heights where the words recur."""

    def words(line: _Line) -> str:
        return re.sub(r"\b[ivxlc]+\b|[\W\d]", "", line.text.lower())

    ordered = (sorted(page, key=lambda line: line.baseline) for page in pages)
    edges = [{*page[:2], *page[-2:]} for page in ordered]
    lines = [line for edge in edges for line in edge if line.size < _LARGER * size]
    uses = Counter((round(line.baseline), words(line)) for line in lines)
    heights = Counter(round(line.baseline) for line in lines)
    recurring = Counter(
        round(line.baseline)
        for line in lines
        if uses[round(line.baseline), words(line)] > 1 or not words(line)
    )
    running = {height for height in heights if 2 * recurring[height] > heights[height]}
    for page, edge in zip(pages, edges, strict=True):
        yield [line for line in page if line not in edge or round(line.baseline) not in running]


def _without_footnotes(page: list[_Line], size: float) -> list[_Line]:
    """Drop the footnotes, which are in small type below all of the body."""
    foot = min((line.baseline for line in page if line.size * _LARGER > size), default=0)
    return [line for line in page if line.baseline >= foot]


def _blocks(pages: list[list[_Line]], size: float) -> Iterator[Block]:
    drops = [a.baseline - b.baseline for page in pages for a, b in pairwise(page)]
    leading, held = median(drops or [size]), list[_Line]()
    # The first and last words of a line may be only parts of words.
    inner = (" ".join(line.text.lower().split()[1:-1]) for page in pages for line in page)
    seen = {word for text in inner for word in re.findall(r"\w+(?:-\w+)*", text)}
    for page in pages:
        last = None
        for line in page:
            # The margins are those of the lines near it, since a page may have two columns.
            near = [o for o in page if o.left < line.right and line.left < o.right] or [line]
            margin, edge = min(o.left for o in near), max(o.right for o in near)
            if held and _begins_block(line, held[-1], last, (margin, edge), leading):
                yield _block(held, size, seen)
                held = []
            held.append(last := line)
    if held:
        yield _block(held, size, seen)


def _begins_block(
    line: _Line, before: _Line, above: _Line | None, margins: tuple[float, float], leading: float
) -> bool:
    """Tell whether a line begins a paragraph. `above` is `before`, if on the same page."""
    if max(line.size, before.size) > _LARGER * min(line.size, before.size):
        return True
    drop = above.baseline - line.baseline if above else 0
    if drop > 1.3 * max(leading, line.size):
        return True
    if not _ENDS_SENTENCE.search(before.text) or line.text[0].islower():
        return is_heading([before.text]) and before.text.isupper() and not line.text.isupper()
    margin, edge = margins
    letter = (line.right - line.left) / len(line.text)
    # Margins differ from one page or column to the next, but their width does not.
    room = edge - before.right if drop > 0 else edge - margin - (before.right - before.left)
    is_indented = line.left > (before.left if drop > 0 else margin) + line.size / 2
    return is_indented or room > letter * (len(line.text.split()[0]) + 4)


def _block(lines: list[_Line], size: float, seen: set[str]) -> Block:
    texts = [line.text for line in lines]
    role = Role.INSET if lines[0].size * _LARGER < size else Role.PROSE
    if lines[0].size > _LARGER * size or is_heading(texts):
        role = Role.HEADING
    text = re.sub(r"(?<=—)\n|\n(?=—)", "", "\n".join(texts))
    return Block(with_words_joined(text, [], seen), role)
