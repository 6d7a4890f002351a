"""A collection: a title page, the puzzles, and the solutions at the back, with its fonts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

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
)
from acrostic_tui._exports.pdf.typesetter import BOLD, ITALIC, ROMAN, Typesetter, for_print
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import INSTRUCTIONS, MAX_WIDTH, NumberedPuzzle

_LARGE = ((40, 18), (36, 16))  # 16 points is the least that is called large print
_BINDING = 18.0  # points added to the inner margin
_COLUMN_IN_EMS = 17  # the narrowest column of clues


@dataclass(frozen=True)
class Booklet:
    title: str
    byline: str
    paper: str
    is_large_print: bool


def as_booklet(puzzles: Sequence[NumberedPuzzle], booklet: Booklet) -> bytes:
    """Return the booklet as a PDF."""
    setter, pages = Typesetter(embeds=True), _blank_pages(booklet)
    size = 16.0 if booklet.is_large_print else 10.5
    _add_title_page(pages, setter, booklet, size)
    names = [
        f"{number}. {puzzle.title}" if puzzle.title else f"Puzzle {number}"
        for number, puzzle in enumerate(puzzles, 1)
    ]
    starts, ends = [], []
    for name, puzzle in zip(names, puzzles, strict=True):
        own = _puzzle_pages(name, puzzle, setter, booklet)
        if len(own.pages) > 1 and len(pages.pages) % 2 == 0:
            pages.turn()  # so that a grid faces its clues
        starts.append(len(pages.pages) + 1)
        pages.pages += own.pages
        ends.append(len(pages.pages))
    pages.turn()
    outline = {
        **dict(zip(starts, map(unmarked, names), strict=True)),
        len(pages.pages): "Solutions",
    }
    pages.stack(strips.masthead(setter, "Solutions", "", pages.room), then=size / 2)
    solved_on = [
        _add_solution(pages, name, puzzle, setter, size)
        for name, puzzle in zip(names, puzzles, strict=True)
    ]
    notes = {end: f"Solution on page {page}" for end, page in zip(ends, solved_on, strict=True)}

    def finish(canvas: Canvas, number: int) -> None:
        if number in outline:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(outline[number], str(number))
        if number > 1:
            # The number goes to the outer edge.
            left, right = (notes.get(number, ""), str(number))[:: 1 if number % 2 else -1]
            canvas.setFont(setter.face(ROMAN), 0.85 * size)
            canvas.drawString(edge := pages.left_of(number), MARGIN - 4, left)
            canvas.drawRightString(edge + pages.room, MARGIN - 4, right)

    return printed(pages, setter, booklet.title, booklet.byline, finish)


def _blank_pages(booklet: Booklet) -> Pages:
    return Pages(*page_size(booklet.paper), binding=_BINDING)


def _add_title_page(pages: Pages, setter: Typesetter, booklet: Booklet, size: float) -> None:
    def centred(text: str, font: str, points: float, room: float) -> list[Strip]:
        def draw(line: str, canvas: Canvas) -> None:
            x = (pages.room - setter.width(line, font, points)) / 2
            setter.draw(canvas, x, -0.8 * points, line, font, points)

        lines = setter.wrap(for_print(text), font, points, room)
        return [Strip(1.25 * points, partial(draw, line)) for line in lines]

    pages.turn()
    pages.y -= pages.height / 5
    pages.stack(centred(booklet.title, BOLD, pages.room / 13, pages.room), then=size)
    pages.stack(centred(booklet.byline, ITALIC, 1.5 * size, pages.room), then=pages.height / 7)
    pages.stack(centred(INSTRUCTIONS, ROMAN, size, min(pages.room, 30 * size)))


def _puzzle_pages(name: str, puzzle: NumberedPuzzle, setter: Typesetter, booklet: Booklet) -> Pages:
    """Lay a puzzle out on one page if that is comfortable, or else on as few as will do."""
    for fitted, layout, most_pages in _layouts(puzzle, booklet):
        pages = _blank_pages(booklet)
        pages.turn()
        byline = puzzle.byline * (puzzle.byline != booklet.byline)
        pages.stack(strips.masthead(setter, name, byline, pages.room), then=2)
        pages.stack(
            strips.paragraph(setter, puzzle.copyright, ROMAN, SMALL_PRINT, pages.room), then=4
        )
        add_grid_and_clues(pages, fitted, setter, layout)
        if len(pages.pages) <= most_pages:
            break
    return pages


def _layouts(
    puzzle: NumberedPuzzle, booklet: Booklet
) -> Iterator[tuple[NumberedPuzzle, Layout, int]]:
    """Yield the layouts to try, each with its grid and the most pages that it may take."""
    blank = _blank_pages(booklet)
    sizes, room = _LARGE if booklet.is_large_print else FAIR, blank.room

    def fitted(side: float) -> NumberedPuzzle:
        return puzzle.with_width(min(puzzle.width, int(room / side)))

    def columns(size: float) -> int:
        return max(min(int(room / size / _COLUMN_IN_EMS + 0.1), 3), 1)

    if not booklet.is_large_print:
        narrow = fitted(sizes[-1][0])
        layouts = single_page_layouts(narrow, room, sizes)
        yield from (
            (narrow, layout, 1) for layout in layouts if layout.columns <= columns(layout.size)
        )
    tallest = (blank.height - 4 * MARGIN) * room / len(puzzle.squares)  # a square's area, at most
    for side, size in sizes:
        side = max(min(side, 0.95 * tallest**0.5), sizes[-1][0])
        wide = puzzle.with_width(min(int(room / side), MAX_WIDTH))
        yield wide, Layout(side, size, min(columns(size), 2), apart=True), 2
    for shrunk in (side, 0.9 * side, 0.83 * side):  # and the clues begin under the grid
        wide = puzzle.with_width(min(int(room / shrunk), MAX_WIDTH))
        yield wide, Layout(shrunk, size, min(columns(size), 2)), 2


def _add_solution(
    pages: Pages, name: str, puzzle: NumberedPuzzle, setter: Typesetter, size: float
) -> int:
    """Add a puzzle's solution, and return the page that it begins on."""
    text = [
        *strips.paragraph(setter, name, BOLD, size, pages.room),
        *strips.paragraph(setter, puzzle.quote, ROMAN, size, pages.room),
        *strips.paragraph(setter, f"— {puzzle.credit}", ITALIC, size, pages.room),
        *strips.paragraph(setter, puzzle.source_line, ROMAN, size, pages.room),
    ]
    small = max(0.85 * size, size * (size >= 16))
    columns = max(int(pages.room / small / 12), 1)
    indent, width = strips.label_indent(setter, puzzle, small), pages.column_width(columns)
    answers = [strips.solved_answer(setter, a, small, indent, width) for a in puzzle.answers]
    heights = [sum(strip.height for strip in answer) for answer in answers]
    needed = sum(strip.height for strip in text) + sum(heights) / columns + 2 * max(heights)
    if pages.room_below < needed < pages.height - 3 * MARGIN:
        pages.turn()
    start = len(pages.pages)
    pages.stack(text, then=size / 3)
    pages.pour(answers, columns, gap=0)
    pages.y -= 1.4 * size
    return start
