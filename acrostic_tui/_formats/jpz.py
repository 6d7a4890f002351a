"""JPZ: one grid holds the quote and, below it, the answers. Cells with one number are twins."""

from collections.abc import Iterable
from math import ceil
from xml.etree.ElementTree import Element

from acrostic_tui._formats.markup import add, document
from acrostic_tui._puzzle.grid import INSTRUCTIONS, QUOTE_CLUE, NumberedPuzzle, Square

_NAMESPACE = "http://crossword.info/xml/"
_ACTIONS = {
    "reveal-word": "Reveal Word",
    "reveal-letter": "Reveal Letter",
    "check": "Check",
    "solution": "Solution",
}

Place = tuple[int, int]  # column and row, counted from 1
Cell = dict[str, object]


def as_jpz(puzzle: NumberedPuzzle) -> str:
    root = Element("crossword-compiler-applet", xmlns=_NAMESPACE + "crossword-compiler-applet")
    settings = add(root, "applet-settings")
    add(settings, "completion", puzzle.solution, only_if_correct="true")
    actions = add(settings, "actions")
    for action, label in _ACTIONS.items():
        add(actions, action, label=label)
    body = add(root, "rectangular-puzzle", xmlns=_NAMESPACE + "rectangular-puzzle")
    metadata = add(body, "metadata")
    add(metadata, "title", puzzle.heading)
    add(metadata, "creator", puzzle.byline)
    add(metadata, "copyright", puzzle.copyright)
    add(metadata, "description", INSTRUCTIONS)
    _add_acrostic(add(body, "acrostic"), puzzle)
    return document(root)


def _add_acrostic(acrostic: Element, puzzle: NumberedPuzzle) -> None:
    width, starts = _label_places(puzzle)
    left = (width - puzzle.width) // 2 + 1
    cells = {
        (left + column, 1 + row): _quote_cell(square)
        for row, squares in enumerate(puzzle.rows)
        for column, square in enumerate(squares)
    }
    words = []
    for answer, (x, y) in zip(puzzle.answers, starts, strict=True):
        cells[x, y] = _given_cell(answer.label)
        places = [(x + offset, y) for offset in range(1, len(answer.letters) + 1)]
        for place, letter, number in zip(places, answer.letters, answer.squares, strict=True):
            cells[place] = {"solution": letter, "number": number}
        words.append((answer.label, answer.printed_clue, places))
    words.append(("", QUOTE_CLUE, [(left + x, 1 + y) for x, y in puzzle.places.values()]))

    _add_grid(acrostic, cells, width)
    for index, (_, _, places) in enumerate(words, 1):
        _add_word(acrostic, index, places)
    clues = add(acrostic, "clues")
    add(clues, "title", "Clues")
    for index, (label, clue, _) in enumerate(words, 1):
        add(clues, "clue", clue, word=index, number=label)


def _label_places(puzzle: NumberedPuzzle) -> tuple[int, list[Place]]:
    """The whole grid's width, and where each answer begins, in two columns under the quote."""
    lengths = [len(answer.letters) + 1 for answer in puzzle.answers]
    half = ceil(len(lengths) / 2)
    left, right = max(lengths[:half]), max(lengths[half:], default=0)
    width = max(puzzle.width, left + 1 + right)
    second = min(max(left + 1, width // 2), width - right) + 1
    top = len(puzzle.rows) + 2
    return width, [(second if i >= half else 1, top + i % half) for i in range(len(lengths))]


def _quote_cell(square: Square) -> Cell:
    if square.is_letter:
        return {"solution": square.text, "number": square.number, "top_right_number": square.label}
    return {"type": "block"} if square.is_black else _given_cell(square.text)


def _given_cell(text: str) -> Cell:
    return {"type": "clue", "solution": text, "solve_state": text}


def _add_grid(acrostic: Element, cells: dict[Place, Cell], width: int) -> None:
    height = max(y for _, y in cells)
    grid = add(acrostic, "grid", width=width, height=height)
    add(grid, "grid-look", numbering_scheme="normal")
    for y in range(1, height + 1):
        for x in range(1, width + 1):
            add(grid, "cell", "", x=x, y=y, **cells.get((x, y), {"type": "void"}))


def _add_word(acrostic: Element, index: int, places: Iterable[Place]) -> None:
    word = add(acrostic, "word", id=index)
    for x, y in places:
        add(word, "cells", x=x, y=y)
