"""The PDF: the puzzle in the roomiest layout that fits one page, and then its solution."""

from math import ceil

from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._exports.pdf import strips
from acrostic_tui._exports.pdf.flow import MARGIN, Pages, Strip
from acrostic_tui._exports.pdf.paper import page_size
from acrostic_tui._exports.pdf.sheet import (
    FAIR,
    SMALL_PRINT,
    Layout,
    add_grid_and_clues,
    printed,
    single_page_layouts,
    stamp,
)
from acrostic_tui._exports.pdf.typesetter import ITALIC, ROMAN, Typesetter
from acrostic_tui._exports.registry import Part
from acrostic_tui._puzzle.grid import INSTRUCTIONS, NumberedPuzzle

_ONE_PAGE_ANSWERS = 26  # up to here, the type may get small to keep to one page
_HOPELESS_ANSWERS = 40
_SMALLEST_FAIR_SIDE = 17.0  # 6 mm
_CROWDED = ((20, 8), (18, 8), (18, 7.5), (17, 7), (17, 6.5))
_FLOWING = Layout(26, 10, 2)


def as_pdf(puzzle: NumberedPuzzle, paper: str, part: Part) -> tuple[bytes, tuple[str, ...]]:
    """Return the file, and warnings about how it will print."""
    setter, pages, warnings = Typesetter(), Pages(*page_size(paper)), tuple[str, ...]()
    if part is not Part.SOLUTION:
        layouts = _layouts(puzzle, pages.room)
        tries = (_puzzle_pages(puzzle, setter, paper, layout) for layout in layouts)
        pages = next((p for p in tries if len(p.pages) == 1), None) or _puzzle_pages(
            puzzle, setter, paper, _FLOWING
        )
        warnings = _fit_warnings(puzzle, pages)
    if part is not Part.PUZZLE:
        _add_solution(pages, puzzle, setter)
    footer = _footer(puzzle, setter, pages)

    def finish(canvas: Canvas, number: int) -> None:
        for place, line in enumerate(footer):
            stamp(canvas, MARGIN, MARGIN + 4 - place * line.height, line)
        if len(pages.pages) > (2 if part is Part.USUAL else 1):
            canvas.setFont(ROMAN, SMALL_PRINT)
            canvas.drawRightString(
                pages.width - MARGIN, MARGIN - 2, f"{number} of {len(pages.pages)}"
            )

    return printed(pages, setter, puzzle.heading, puzzle.byline, finish), warnings


def _layouts(puzzle: NumberedPuzzle, room: float) -> list[Layout]:
    if len(puzzle.answers) > _HOPELESS_ANSWERS:
        return []
    sizes = FAIR + _CROWDED if len(puzzle.answers) <= _ONE_PAGE_ANSWERS else FAIR
    return single_page_layouts(puzzle, room, sizes)


def _puzzle_pages(puzzle: NumberedPuzzle, setter: Typesetter, paper: str, layout: Layout) -> Pages:
    pages = Pages(*page_size(paper))
    pages.turn()
    pages.stack(strips.masthead(setter, puzzle.heading, puzzle.byline, pages.room))
    if not _footer(puzzle, setter, pages):
        pages.stack(strips.paragraph(setter, puzzle.copyright, ROMAN, SMALL_PRINT, pages.room))
    pages.stack(strips.paragraph(setter, INSTRUCTIONS, ITALIC, 8.5, pages.room), then=6)
    add_grid_and_clues(pages, puzzle, setter, layout)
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
    pages.stack(strips.paragraph(setter, f"— {puzzle.credit}", ITALIC, 12, pages.room))
    pages.stack(strips.paragraph(setter, puzzle.source_line, ROMAN, 10, pages.room))
    pages.y -= 14
    # A tall grid shrinks, if that keeps the answers on its page.
    size, columns = 10.5, 3
    spare = pages.room_below - ceil(len(puzzle.answers) / columns) * size * 1.6 - 20
    side = spare / len(puzzle.rows)
    side = min(side if side >= 12 else 20, 30, pages.room / puzzle.width)
    grid = strips.grid(setter, puzzle, side, solved=True)
    pages.stack(grid, (pages.room - side * puzzle.width) / 2, then=18)
    indent, column = strips.label_indent(setter, puzzle, size) + 2, pages.column_width(columns)
    answers = [strips.solved_answer(setter, a, size, indent, column) for a in puzzle.answers]
    pages.pour(answers, columns, gap=2)


def _footer(puzzle: NumberedPuzzle, setter: Typesetter, pages: Pages) -> list[Strip]:
    """Return the copyright notice, unless it is too long for the foot of a page."""
    lines = strips.paragraph(setter, puzzle.copyright, ROMAN, SMALL_PRINT, pages.room - 50)
    return lines if len(lines) <= 2 else []
