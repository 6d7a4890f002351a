"""JPZ: one grid holds the quote and, below it, the answers. Cells with one number are twins."""

from collections.abc import Iterator
from itertools import islice
from math import ceil
from xml.etree.ElementTree import Element

from acrostic_tui._interchange.foreign import CROSSWORD, NO_ANSWERS, Foreign, is_pseudo_clue
from acrostic_tui._interchange.markup import (
    add,
    add_italics,
    add_metadata,
    details_in,
    document,
    typed_from_element,
    whole_number,
)
from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import QUOTE_CLUE, NumberedPuzzle, Square
from acrostic_tui._readers.inline_html import typed_from_html
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_CREDIT_LETTERS
from solver import MAX_ENTRY_LETTERS, letters_of

_NAMESPACE = "http://crossword.info/xml/"
_ACTIONS = {
    "reveal-word": "Reveal Word",
    "reveal-letter": "Reveal Letter",
    "check": "Check",
    "solution": "Solution",
}
_MOST = 2 * MAX_ENTRY_LETTERS  # cells read of one word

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
    add_metadata(body, puzzle)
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
        word = add(acrostic, "word", id=index)
        for x, y in places:
            add(word, "cells", x=x, y=y)
    clues = add(acrostic, "clues")
    add(clues, "title", "Clues")
    for index, (label, clue, _) in enumerate(words, 1):
        add_italics(add(clues, "clue", word=index, number=label), clue)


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


def read_jpz(root: Element) -> Foreign:
    acrostic = _acrostic_in(root)
    cells = {_place_of(cell): cell for cell in acrostic.iterfind("grid/cell")}
    words = {word.get("id"): word for word in acrostic.iterfind("word")}
    clued = [
        (clue, words[clue.get("word")])
        for clue in acrostic.iterfind("clues/clue")
        if clue.get("word") in words and not is_pseudo_clue("".join(clue.itertext()))
    ]
    if len(clued) > MAX_CREDIT_LETTERS:
        raise InputError(f"it has more than {MAX_CREDIT_LETTERS} answers.")
    answers = [[cells[p] for p in _places_in(word) if p in cells] for _, word in clued]
    answers = [[cell for cell in answer if _is_letter(cell)] for answer in answers]
    # The quote is on top, so it has the first cell with each number.
    firsts: dict[str | None, Place] = {}
    reading_order = sorted(cells, key=lambda place: place[::-1])
    for place in reading_order:
        if _is_letter(cells[place]):
            firsts.setdefault(cells[place].get("number"), place)
    if not firsts:
        raise InputError(NO_ANSWERS)
    last_row = max(y for _, y in firsts.values())
    quote = [p for p in reading_order if p[1] <= last_row and cells[p].get("type") != "void"]
    squares = {number: square for square, number in enumerate(firsts, 1)}
    return Foreign(
        "".join(cells[place].get("solution") or " " for place in quote).replace("–", "-"),
        ["".join(cell.get("solution", "") for cell in answer).upper() for answer in answers],
        [typed_from_element(clue) for clue, _ in clued],
        [[squares[cell.get("number")] for cell in answer] for answer in answers],
        [unmarked(typed_from_element(root.find(".//completion")))],
        details_in(root.find(".//metadata")),
        len({x for x, _ in quote}),
    )


def _acrostic_in(root: Element) -> Element:
    if (acrostic := root.find(".//acrostic")) is not None:
        return acrostic
    if (crossword := root.find(".//crossword")) is None:
        raise InputError("it holds no acrostic.")
    if not any(is_pseudo_clue("".join(clue.itertext())) for clue in crossword.iter("clue")):
        raise InputError(CROSSWORD)
    # The Crossword Nexus solver saves an acrostic as a crossword. It writes "null" for whatever a
    # cell lacks, and escapes the markup of clues.
    for cell in crossword.iter("cell"):
        cell.attrib = {
            name: value for name, value in cell.items() if value not in ("null", "undefined")
        }
    for clue in crossword.iter("clue"):
        add_italics(clue, typed_from_html(clue.text or ""))
    return crossword


def _is_letter(cell: Element) -> bool:
    return bool(cell.get("number") and letters_of(cell.get("solution", "")))


def _place_of(cell: Element) -> Place:
    return whole_number(cell.get("x")) or 0, whole_number(cell.get("y")) or 0


def _places_in(word: Element) -> Iterator[Place]:
    """A word lists its cells, or gives a range of them such as x="2-9"."""

    def span(text: str) -> range:
        ends = [whole_number(end) or 0 for end in text.split("-")]
        return range(ends[0], ends[-1] + 1)

    parts = (part for part in (word, *word.iterfind("cells")) if "x" in part.attrib)
    places = (
        (x, y)
        for p in parts
        for y in span(p.get("y", ""))[:_MOST]
        for x in span(p.get("x", ""))[:_MOST]
    )
    return islice(places, _MOST)
