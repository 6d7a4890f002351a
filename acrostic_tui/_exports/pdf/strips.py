"""The parts of a page: lines of text, rows of the grid, and clues with their blanks."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._exports.model import Answer, NumberedPuzzle, Square, short_label
from acrostic_tui._exports.pdf.flow import Strip
from acrostic_tui._exports.pdf.typesetter import BOLD, ITALIC, ROMAN, Typesetter

_SANS, _SANS_BOLD = "Helvetica", "Helvetica-Bold"
_LEADING = 1.12


def paragraph(setter: Typesetter, text: str, font: str, size: float, room: float) -> list[Strip]:
    return [
        Strip(size * _LEADING, partial(_line, setter, 0, line, font, size))
        for line in setter.wrap(text, font, size, room)
    ]


def masthead(setter: Typesetter, title: str, byline: str, room: float) -> list[Strip]:
    """The title over a rule, with the byline beside it if there is space."""
    size, small = (20.0 if setter.width(title, BOLD, 20) <= room else 15.0), 11.0
    byline_at = room - setter.width(byline, ITALIC, small)

    def both(canvas: Canvas) -> None:
        _line(setter, 0, title, BOLD, size, canvas)
        setter.draw(canvas, byline_at, -0.8 * size, byline, ITALIC, small)

    def rule(canvas: Canvas) -> None:
        canvas.setLineWidth(1.2)
        canvas.line(0, -1, room, -1)

    if setter.width(title, BOLD, size) + size <= byline_at:
        return [Strip(size * _LEADING, both), Strip(5, rule)]
    return [
        *paragraph(setter, title, BOLD, size, room),
        *paragraph(setter, byline, ITALIC, small, room),
        Strip(5, rule),
    ]


def grid(puzzle: NumberedPuzzle, side: float, solved: bool) -> list[Strip]:
    """A strip for each row, in squares of `side` points."""
    widest = f"{len(puzzle.places)}{'M' * len(short_label(puzzle.answers[-1].label))}"
    small = min(7.0, side * 0.28)
    abreast = min(small, (side - 3) / stringWidth(widest, _SANS, 1))
    # Where a number and a label would be tiny side by side, the label goes to the bottom corner.
    low = abreast < 0.75 * small and not solved
    draw = partial(_row, side, small if low else abreast, low, solved)
    return [Strip(side, partial(draw, row)) for row in puzzle.rows]


def clue(
    setter: Typesetter, answer: Answer, size: float, indent: float, room: float, pitch: float
) -> list[Strip]:
    """A clue beside its label, over blanks that are `pitch` apart, or closer to save a line."""
    room -= indent
    count = len(answer.squares)
    tightest = 12.0 if max(answer.squares) < 1000 else 15.0
    per_line = ceil(count / ceil(count / int(room / tightest)))
    pitch = min(max(pitch, tightest), room / per_line)
    return _labelled(setter, answer.label, answer.printed_clue, size, indent, room) + [
        Strip(
            size * 1.25 + 8, partial(_blanks, answer.squares[i : i + per_line], indent, pitch, size)
        )
        for i in range(0, count, per_line)
    ]


def solved_answer(
    setter: Typesetter, answer: Answer, size: float, indent: float, room: float
) -> list[Strip]:
    return _labelled(setter, answer.label, answer.spelling.upper(), size, indent, room - indent)


def label_indent(puzzle: NumberedPuzzle, size: float) -> float:
    """The space that the widest label needs."""
    labels = (f"{short_label(answer.label)}. " for answer in puzzle.answers)
    return max(stringWidth(label, _SANS_BOLD, size * 0.9) for label in labels) + 1


def _labelled(
    setter: Typesetter, label: str, text: str, size: float, indent: float, room: float
) -> list[Strip]:
    first, *rest = setter.wrap(text, ROMAN, size, room)

    def opening(canvas: Canvas) -> None:
        canvas.setFont(_SANS_BOLD, size * 0.9)
        canvas.drawString(0, -0.8 * size, f"{short_label(label)}.")
        _line(setter, indent, first, ROMAN, size, canvas)

    return [
        Strip(size * _LEADING, opening),
        *(Strip(size * _LEADING, partial(_line, setter, indent, t, ROMAN, size)) for t in rest),
    ]


def _line(setter: Typesetter, x: float, text: str, font: str, size: float, canvas: Canvas) -> None:
    setter.draw(canvas, x, -0.8 * size, text, font, size)


def _blanks(numbers: Sequence[int], x: float, pitch: float, size: float, canvas: Canvas) -> None:
    y, length = -size * 1.25 - 1, pitch - 2.5
    starts = [x + index * pitch for index in range(len(numbers))]
    canvas.setLineWidth(0.5)
    canvas.lines([(start, y, start + length, y) for start in starts])
    canvas.setFont(_SANS, 6.5 if pitch >= 16 else 5.8)
    for start, number in zip(starts, numbers, strict=True):
        canvas.drawCentredString(start + length / 2, y - 6.5, str(number))


def _row(
    side: float, small: float, low: bool, solved: bool, row: Sequence[Square], canvas: Canvas
) -> None:
    canvas.setLineWidth(0.6)
    for column, square in enumerate(row):
        canvas.rect(column * side, -side, side, side, fill=square.is_black)
    canvas.setFont(_SANS, small)
    for column, square in enumerate(row):
        if square.is_letter:
            left, top = column * side, -small * 0.75 - 1.3
            canvas.drawString(left + 1.2, top, str(square.number))
            canvas.drawRightString(
                left + side - 1.2, 1.5 - side if low else top, short_label(square.label)
            )
    canvas.setFont(_SANS_BOLD, side * 0.55)
    for column, square in enumerate(row):
        if square.is_given or (solved and square.is_letter):
            drop = 0.85 if solved else 0.7
            canvas.drawCentredString((column + 0.5) * side, -drop * side, square.text)
