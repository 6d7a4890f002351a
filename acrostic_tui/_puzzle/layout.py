"""From the puzzle document to the numbered puzzle that a solver sees."""

from collections.abc import Mapping
from dataclasses import replace

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.grid import NumberedPuzzle, numbered_puzzle
from acrostic_tui._puzzle.numbering import number_squares
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import name_some
from solver import slot_label


def with_numbering(puzzle: Puzzle) -> Puzzle:
    if puzzle.numbering or not puzzle.is_filled:
        return puzzle
    return replace(puzzle, numbering=number_squares(puzzle.quote, puzzle.answers))


def lay_out(puzzle: Puzzle, hints: Mapping[int, str] | None = None) -> NumberedPuzzle:
    """An unfinished fill is refused."""
    numbering = with_numbering(puzzle).numbering
    if numbering is None:
        raise InputError(what_is_left(puzzle))
    slots = range(len(puzzle.initials))
    line = source_line(puzzle)
    numbered = numbered_puzzle(
        quote=puzzle.quote,
        credit=puzzle.credit,
        answers=puzzle.answers,
        clues=[*map(puzzle.clue_or_draft, slots)],
        numbering=numbering,
        width=puzzle.settings.width,
        title=puzzle.title,
        byline=puzzle.byline,
        copyright=puzzle.copyright,
        uncut=puzzle.origin.uncut,
        source="; ".join(filter(None, (line, puzzle.origin.place))),
        source_line=line * (line != puzzle.credit),
    )
    answers = (
        replace(answer, is_draft=slot in puzzle.drafted_slots, hint=(hints or {}).get(slot, ""))
        for slot, answer in enumerate(numbered.answers)
    )
    return replace(numbered, answers=tuple(answers))


def source_line(puzzle: Puzzle) -> str:
    """The author, the whole title and the year, as far as they are known."""
    book, year = puzzle.origin.book, puzzle.origin.year
    return f"{book or puzzle.credit} ({year})" if year else book


def what_is_left(puzzle: Puzzle) -> str:
    labels, letters = list(map(slot_label, puzzle.open_slots)), puzzle.pool.total()
    left = f"{letters} {'letter is' if letters == 1 else 'letters are'} left"
    if not labels:
        return f"The fill is unfinished: every answer is pinned, but {left}."
    answers = "answer" if len(labels) == 1 else "answers"
    return f"The fill is unfinished: {left} for {answers} {name_some(labels)}."
