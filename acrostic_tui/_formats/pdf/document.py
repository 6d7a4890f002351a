"""The PDF: the puzzle in the roomiest layout that fits one page, and then its solution."""

from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import ceil

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._formats.pdf import strips
from acrostic_tui._formats.pdf.flow import GUTTER, MARGIN, Pages, Strip
from acrostic_tui._formats.pdf.typesetter import ITALIC, ROMAN, Typesetter
from acrostic_tui._puzzle.grid import INSTRUCTIONS, NumberedPuzzle
from acrostic_tui._text.errors import InputError

rl_config.useA85 = 0  # this encoding only makes files larger and slower to write

_PAPERS = {"letter": LETTER, "a4": A4}
_ONE_PAGE_ANSWERS = 26  # up to here, the type may get small to keep to one page
_HOPELESS_ANSWERS = 40
_SMALLEST_FAIR_SIDE = 17.0  # 6 mm
_FOOTER_SIZE = 7.5


@dataclass(frozen=True)
class _Layout:
    """The side of a square and the size of the clues, in points, and how the clues are set."""

    side: float
    size: float
    columns: int
    beside: bool = False  # the clues stand beside a narrow grid, not under it


# Squares and type shrink together, from a large-print page to a crowded one.
_FAIR = ((34, 12), (30, 11), (27, 10.5), (25, 10), (24, 9.5), (22, 9.5), (22, 9), (20, 8.5))
_CROWDED = ((20, 8), (18, 8), (18, 7.5), (17, 7), (17, 6.5))
_FLOWING = _Layout(26, 10, 2)


def as_pdf(puzzle: NumberedPuzzle, paper: str) -> tuple[bytes, tuple[str, ...]]:
    """The file, and warnings about how it will print."""
    if paper not in _PAPERS:
        raise InputError(f"There is no paper size {paper!r}: choose letter or a4.")
    setter = Typesetter()
    tries = (_puzzle_pages(puzzle, setter, paper, layout) for layout in _layouts(puzzle, paper))
    pages = next((pages for pages in tries if len(pages.pages) == 1), None)
    pages = pages or _puzzle_pages(puzzle, setter, paper, _FLOWING)
    warnings = _fit_warnings(puzzle, pages)
    _add_solution(pages, puzzle, setter)
    content = _printed(pages, puzzle, setter)
    return content, warnings + setter.warnings


def _layouts(puzzle: NumberedPuzzle, paper: str) -> list[_Layout]:
    """The ways to try for a single page, best first."""
    if len(puzzle.answers) > _HOPELESS_ANSWERS:
        return []
    sizes = _FAIR + _CROWDED if len(puzzle.answers) <= _ONE_PAGE_ANSWERS else _FAIR
    room = Pages(*_PAPERS[paper]).room
    return [
        _Layout(side, size, columns, beside)
        for (side, size), beside, columns in product(sizes, (False, True), (2, 3))
        if not beside or side * puzzle.width <= room * (columns - 1) / columns - GUTTER
    ]


def _puzzle_pages(puzzle: NumberedPuzzle, setter: Typesetter, paper: str, layout: _Layout) -> Pages:
    pages = Pages(*_PAPERS[paper])
    pages.turn()
    pages.stack(strips.masthead(setter, puzzle.heading, puzzle.byline, pages.room))
    if not _footer(puzzle, setter, pages):
        pages.stack(strips.paragraph(setter, puzzle.copyright, ROMAN, _FOOTER_SIZE, pages.room))
    pages.stack(strips.paragraph(setter, INSTRUCTIONS, ITALIC, 8.5, pages.room), then=6)
    side = min(layout.side, pages.room / puzzle.width)
    if not layout.beside and side * puzzle.width > 0.93 * pages.room:
        side = pages.room / puzzle.width  # near enough to reach the margins
    grid = strips.grid(puzzle, side, solved=False)
    column, top, skip = pages.column_width(layout.columns), pages.y, 0
    if layout.beside:
        pages.stack(grid)
        pages.y, skip = top, ceil((side * puzzle.width + GUTTER) / (column + GUTTER))
    else:
        pages.stack(grid, (pages.room - side * puzzle.width) / 2, then=layout.size * 1.2)
    indent = strips.label_indent(puzzle, layout.size)
    # Blanks line up down a column, save those of the few longest answers.
    lengths = sorted(len(answer.letters) for answer in puzzle.answers)
    pitch = (column - indent) / lengths[len(lengths) * 3 // 4]
    pitch = min(max(pitch, 14), layout.size * 2)
    clues = [strips.clue(setter, a, layout.size, indent, column, pitch) for a in puzzle.answers]
    pages.pour(clues, layout.columns, gap=0.8 * layout.size - 3, skip=skip)
    return pages


def _fit_warnings(puzzle: NumberedPuzzle, pages: Pages) -> tuple[str, ...]:
    found = []
    if len(pages.pages) > 1 and len(puzzle.answers) <= _ONE_PAGE_ANSWERS:
        found.append(f"The grid and clues do not fit one page, and take {len(pages.pages)}.")
    if pages.room / puzzle.width < _SMALLEST_FAIR_SIDE:
        most = int(pages.room / _SMALLEST_FAIR_SIDE)
        found.append(f"The squares are too small to write in; a width of {most} or less suits.")
    return tuple(found)


def _add_solution(pages: Pages, puzzle: NumberedPuzzle, setter: Typesetter) -> None:
    pages.turn()
    title = f"{puzzle.heading}: Solution"
    pages.stack(strips.masthead(setter, title, puzzle.byline, pages.room), then=8)
    pages.stack(strips.paragraph(setter, puzzle.quote, ROMAN, 13, pages.room), then=4)
    if puzzle.credit:
        pages.stack(strips.paragraph(setter, f"— {puzzle.credit}", ITALIC, 12, pages.room))
    pages.y -= 14
    # A tall grid shrinks, if that keeps the answers on its page.
    size, columns = 10.5, 3
    spare = pages.room_below - ceil(len(puzzle.answers) / columns) * size * 1.6 - 20
    side = spare / len(puzzle.rows)
    side = min(side if side >= 12 else 20, 30, pages.room / puzzle.width)
    grid = strips.grid(puzzle, side, solved=True)
    pages.stack(grid, (pages.room - side * puzzle.width) / 2, then=18)
    indent, column = strips.label_indent(puzzle, size) + 2, pages.column_width(columns)
    answers = [strips.solved_answer(setter, a, size, indent, column) for a in puzzle.answers]
    pages.pour(answers, columns, gap=2)


def _footer(puzzle: NumberedPuzzle, setter: Typesetter, pages: Pages) -> list[Strip]:
    """The copyright notice, unless it is too long for the foot of a page."""
    lines = strips.paragraph(setter, puzzle.copyright, ROMAN, _FOOTER_SIZE, pages.room - 50)
    return lines if len(lines) <= 2 else []


def _printed(pages: Pages, puzzle: NumberedPuzzle, setter: Typesetter) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, pagesize=(pages.width, pages.height), invariant=True)
    canvas.setTitle(puzzle.heading)
    canvas.setAuthor(puzzle.byline)
    canvas.setSubject("Double acrostic")
    canvas.setCreator("acrostic")
    footer = _footer(puzzle, setter, pages)
    for number, page in enumerate(pages.pages, 1):
        foot = [(MARGIN, MARGIN + 4 - i * line.height, line) for i, line in enumerate(footer)]
        for x, y, strip in page + foot:
            canvas.saveState()
            canvas.translate(x, y)
            strip.draw(canvas)
            canvas.restoreState()
        if len(pages.pages) > 2:
            canvas.setFont(ROMAN, _FOOTER_SIZE)
            canvas.drawRightString(
                pages.width - MARGIN, MARGIN - 2, f"{number} of {len(pages.pages)}"
            )
        canvas.showPage()
    canvas.save()
    return file.getvalue()
