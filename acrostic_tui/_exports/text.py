"""The puzzle as plain text, to be read in a fixed-width font."""

import textwrap
from collections.abc import Iterable, Sequence

from acrostic_tui._puzzle.emphasis import starred
from acrostic_tui._puzzle.grid import INSTRUCTIONS, Answer, NumberedPuzzle, Square, short_label
from acrostic_tui._puzzle.tags import unbroken_words

_LINE = 79


def as_text(puzzle: NumberedPuzzle) -> str:
    """Return the blank grid, with number and label under each square, and then the clues."""
    size = max(3, puzzle.number_length)
    indent = puzzle.label_length + 2
    paragraphs = [
        _wrap(starred(puzzle.heading)) + _wrap(puzzle.byline),
        _wrap(INSTRUCTIONS.replace("’", "'")),
        *(_grid_row(row, size) for row in puzzle.rows),
        *(_clue(answer, size, indent) for answer in puzzle.answers),
        _wrap(puzzle.copyright),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def as_key(puzzle: NumberedPuzzle) -> str:
    answers = [f"{short_label(a.label)}. {a.spelling.upper()}" for a in puzzle.answers]
    solution = [*_wrap(puzzle.solution), *_wrap(puzzle.source_line)]
    paragraphs = [_wrap(f"{starred(puzzle.heading)}: Solution"), solution, answers]
    return "\n\n".join([*map("\n".join, paragraphs), filled_grid(puzzle)]) + "\n"


def filled_grid(puzzle: NumberedPuzzle) -> str:
    size = max(3, puzzle.number_length)
    return "\n\n".join("\n".join(_grid_row(row, size, solved=True)) for row in puzzle.rows)


def _grid_row(row: Sequence[Square], size: int, solved: bool = False) -> list[str]:
    faces, numbers, labels = zip(*(_square(square, size, solved) for square in row), strict=True)
    return [_spaced(cells, size) for cells in (faces, numbers, labels)]


def _square(square: Square, size: int, solved: bool) -> tuple[str, str, str]:
    if square.is_letter:
        return square.text if solved else "_" * size, str(square.number), short_label(square.label)
    return ("#" * size if square.is_black else square.text.center(size)), "", ""


def _clue(answer: Answer, size: int, indent: int) -> list[str]:
    margin = " " * indent
    lines = _wrap(
        starred(answer.printed_clue), f"{short_label(answer.label)}.".ljust(indent), margin
    )
    per_line = (_LINE - indent + 1) // (size + 1)
    for start in range(0, len(answer.squares), per_line):
        numbers = answer.squares[start : start + per_line]
        lines.append("")
        lines.append(margin + _spaced(["_" * size] * len(numbers), size))
        lines.append(margin + _spaced(map(str, numbers), size))
    return lines


def _spaced(cells: Iterable[str], size: int) -> str:
    return " ".join(cell.ljust(size) for cell in cells).rstrip()


def _wrap(text: str, first: str = "", rest: str = "") -> list[str]:
    glued = " ".join(word.replace(" ", "\xa0") for word in unbroken_words(text))
    lines = textwrap.wrap(
        glued, _LINE, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )
    return [line.replace("\xa0", " ") for line in lines]
