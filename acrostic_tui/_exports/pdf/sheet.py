"""One puzzle laid out on pages, and pages printed to a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import ceil
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._exports.pdf import strips
from acrostic_tui._exports.pdf.flow import GUTTER, MARGIN, Pages, Strip
from acrostic_tui._exports.pdf.typesetter import SANS, Typesetter
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import NumberedPuzzle

rl_config.useA85 = 0  # this encoding only makes files larger and slower to write

# The side of a square and the size of the type shrink together.
FAIR = ((34, 12), (30, 11), (27, 10.5), (25, 10), (24, 9.5), (22, 9.5), (22, 9), (20, 8.5))
SMALL_PRINT = 7.5


@dataclass(frozen=True)
class Layout:
    """The side of a square and the size of the clues, in points, and how the clues are set."""

    side: float
    size: float
    columns: int
    beside: bool = False  # the clues stand beside a narrow grid, not under it
    apart: bool = False  # they begin a page of their own


def single_page_layouts(
    puzzle: NumberedPuzzle, room: float, sizes: Sequence[tuple[float, float]]
) -> list[Layout]:
    """Return the ways to try, best first."""
    return [
        Layout(side, size, columns, beside)
        for (side, size), beside, columns in product(sizes, (False, True), (2, 3))
        if not beside or side * puzzle.width <= room * (columns - 1) / columns - GUTTER
    ]


def add_grid_and_clues(
    pages: Pages, puzzle: NumberedPuzzle, setter: Typesetter, layout: Layout
) -> None:
    side = min(layout.side, pages.room / puzzle.width)
    if not layout.beside and side * puzzle.width > 0.93 * pages.room:
        side = pages.room / puzzle.width  # near enough to reach the margins
    grid = strips.grid(setter, puzzle, side, False, max(7, 0.62 * layout.size * (layout.size > 12)))
    column, top, skip = pages.column_width(layout.columns), pages.y, 0
    if layout.beside:
        pages.stack(grid)
        pages.y, skip = top, ceil((side * puzzle.width + GUTTER) / (column + GUTTER))
    else:
        pages.stack(grid, (pages.room - side * puzzle.width) / 2, then=layout.size * 1.2)
    if layout.apart:
        pages.turn()
    indent = strips.label_indent(setter, puzzle, layout.size)
    # Blanks line up down a column, save those of the few longest answers.
    lengths = sorted(len(answer.letters) for answer in puzzle.answers)
    pitch = (column - indent) / lengths[len(lengths) * 3 // 4]
    pitch = min(max(pitch, 14), layout.size * 2)
    clues = [strips.clue(setter, a, layout.size, indent, column, pitch) for a in puzzle.answers]
    pages.pour(clues, layout.columns, gap=0.8 * layout.size - 3, skip=skip)


def printed(
    pages: Pages, setter: Typesetter, title: str, author: str, finish: Callable[[Canvas, int], None]
) -> bytes:
    """Return the pages as a PDF. `finish` draws the foot of each, given its number from 1."""
    file, size = BytesIO(), (pages.width, pages.height)
    font: Any = setter.face(SANS)  # or the file would name Helvetica, and not embed it
    canvas = Canvas(file, pagesize=size, invariant=True, initialFontName=font)
    canvas.setTitle(unmarked(title))
    canvas.setAuthor(author)
    canvas.setSubject("Double acrostic")
    canvas.setCreator("acrostic")
    for number, page in enumerate(pages.pages, 1):
        for x, y, strip in page:
            stamp(canvas, x - MARGIN + pages.left_of(number), y, strip)
        finish(canvas, number)
        canvas.showPage()
    setter.require_drawn()
    canvas.save()
    return file.getvalue()


def stamp(canvas: Canvas, x: float, y: float, strip: Strip) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    strip.draw(canvas)
    canvas.restoreState()
