"""The parts of a page: lines of text, rows of the grid, and clues with their blanks."""

from collections.abc import Sequence
from functools import cache, partial
from math import ceil

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._exports.pdf.flow import Strip
from acrostic_tui._exports.pdf.typesetter import (
    BOLD,
    ITALIC,
    ROMAN,
    SANS,
    SANS_BOLD,
    Typesetter,
    for_print,
)
from acrostic_tui._exports.typography import typeset
from acrostic_tui._puzzle.grid import Answer, NumberedPuzzle, Square, short_label

_LEADING = 1.12
_LEFT, _CENTRE, _RIGHT = 0.0, 0.5, 1.0

_width = cache(stringWidth)


def paragraph(setter: Typesetter, text: str, font: str, size: float, room: float) -> list[Strip]:
    return [
        Strip(size * _LEADING, partial(_line, setter, 0, line, font, size))
        for line in setter.wrap(for_print(text), font, size, room)
    ]


def masthead(setter: Typesetter, title: str, byline: str, room: float) -> list[Strip]:
    """Return the title over a rule, with the byline beside it if there is space."""
    heading, by = for_print(title), for_print(byline)
    size, small = (20.0 if setter.width(heading, BOLD, 20) <= room else 15.0), 11.0
    byline_at = room - setter.width(by, ITALIC, small)

    def both(canvas: Canvas) -> None:
        _line(setter, 0, heading, BOLD, size, canvas)
        setter.draw(canvas, byline_at, -0.8 * size, by, ITALIC, small)

    def rule(canvas: Canvas) -> None:
        canvas.setLineWidth(1.2)
        canvas.line(0, -1, room, -1)

    if setter.width(heading, BOLD, size) + size <= byline_at:
        return [Strip(size * _LEADING, both), Strip(5, rule)]
    return [
        *paragraph(setter, title, BOLD, size, room),
        *paragraph(setter, byline, ITALIC, small, room),
        Strip(5, rule),
    ]


def grid(
    setter: Typesetter, puzzle: NumberedPuzzle, side: float, solved: bool, largest_mark: float = 7.0
) -> list[Strip]:
    """Return a strip for each row, in squares of `side` points."""
    widest = "0" * puzzle.number_length + "M" * puzzle.label_length
    small = min(largest_mark, side * 0.28)
    abreast = min(small, (side - 3) / setter.width(widest, SANS, 1))
    # Where a number and a label would be tiny side by side, the label goes to the bottom corner.
    low = abreast < 0.75 * small and not solved
    draw = partial(_row, setter, side, small if low else abreast, low, solved)
    return [Strip(side, partial(draw, row)) for row in puzzle.rows]


def clue(
    setter: Typesetter, answer: Answer, size: float, indent: float, room: float, pitch: float
) -> list[Strip]:
    """A clue beside its label, over blanks that are `pitch` apart, or closer to save a line."""
    room -= indent
    count = len(answer.squares)
    tightest = (12.0 if max(answer.squares) < 1000 else 15.0) * _enlargement(size) ** 1.3
    per_line = ceil(count / ceil(count / max(int(room / tightest), 1)))
    pitch = min(max(pitch, tightest), room / per_line)
    return _labelled(setter, answer.label, for_print(answer.printed_clue), size, indent, room) + [
        Strip(
            size * 1.25 + 8 * _enlargement(size),
            partial(_blanks, setter, answer.squares[i : i + per_line], indent, pitch, size),
        )
        for i in range(0, count, per_line)
    ]


def solved_answer(
    setter: Typesetter, answer: Answer, size: float, indent: float, room: float
) -> list[Strip]:
    return _labelled(
        setter, answer.label, typeset(answer.spelling.upper()), size, indent, room - indent
    )


def label_indent(setter: Typesetter, puzzle: NumberedPuzzle, size: float) -> float:
    """Return the space that the widest label needs."""
    labels = (f"{short_label(answer.label)}. " for answer in puzzle.answers)
    return max(setter.width(label, SANS_BOLD, size * 0.9) for label in labels) + 1


def _labelled(
    setter: Typesetter, label: str, text: str, size: float, indent: float, room: float
) -> list[Strip]:
    first, *rest = setter.wrap(text, ROMAN, size, room)

    def opening(canvas: Canvas) -> None:
        canvas.setFont(setter.face(SANS_BOLD), size * 0.9)
        canvas.drawString(0, -0.8 * size, f"{short_label(label)}.")
        _line(setter, indent, first, ROMAN, size, canvas)

    return [
        Strip(size * _LEADING, opening),
        *(Strip(size * _LEADING, partial(_line, setter, indent, t, ROMAN, size)) for t in rest),
    ]


def _line(setter: Typesetter, x: float, text: str, font: str, size: float, canvas: Canvas) -> None:
    setter.draw(canvas, x, -0.8 * size, text, font, size)


def _enlargement(size: float) -> float:
    """Return how much larger than usual the numbers are, beside large print."""
    return float(max(size / 12, 1) ** 1.5)


def _blanks(
    setter: Typesetter, numbers: Sequence[int], x: float, pitch: float, size: float, canvas: Canvas
) -> None:
    y, length = -size * 1.25 - 1, pitch - 2.5
    starts = [x + index * pitch for index in range(len(numbers))]
    canvas.setLineWidth(0.5)
    canvas.lines([(start, y, start + length, y) for start in starts])
    marks = [(start + length / 2, str(n)) for start, n in zip(starts, numbers, strict=True)]
    larger = _enlargement(size)
    points = (6.5 if pitch >= 16 else 5.8) * larger
    _stamp(canvas, marks, y - 6.5 * larger, setter.face(SANS), points, _CENTRE)


def _row(
    setter: Typesetter,
    side: float,
    small: float,
    low: bool,
    solved: bool,
    row: Sequence[Square],
    canvas: Canvas,
) -> None:
    placed = [(column * side, square) for column, square in enumerate(row)]
    canvas.setLineWidth(0.6)
    canvas.grid([column * side for column in range(len(row) + 1)], [0, -side])
    for x, square in placed:
        if square.is_black:
            canvas.rect(x, -side, side, side, stroke=False, fill=True)
    top = -small * 0.75 - 1.3
    numbers = [(x + 1.2, str(s.number)) for x, s in placed if s.is_letter]
    _stamp(canvas, numbers, top, setter.face(SANS), small, _LEFT)
    labels = [(x + side - 1.2, short_label(s.label)) for x, s in placed if s.is_letter]
    _stamp(canvas, labels, 1.5 - side if low else top, setter.face(SANS), small, _RIGHT)
    faces = [(x + side / 2, s.text) for x, s in placed if s.is_given or (solved and s.is_letter)]
    baseline = -side * (0.85 if solved else 0.7)
    _stamp(canvas, faces, baseline, setter.face(SANS_BOLD), side * 0.55, _CENTRE)


def _stamp(
    canvas: Canvas, marks: Sequence[tuple[float, str]], y: float, font: str, size: float, at: float
) -> None:
    """Draw numbers, labels or letters, each aligned `at` its x.

    A giant puzzle has 30,000 of them, and `drawString` would take most of its export's time.
    """
    ink = canvas.beginText()
    ink.setFont(font, size)
    for x, text in marks:
        ink.setTextOrigin(round(x - at * size * _width(text, font, 1), 2), round(y, 2))
        ink.textOut(text)
    canvas.drawText(ink)
