"""From the puzzle document to a file for solvers."""

from collections.abc import Sequence

from acrostic_tui._formats.answers import answer_list
from acrostic_tui._formats.registry import FORMATS, Export, render
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import lay_out, what_is_left
from acrostic_tui._text.config import PAPERS


def export(
    puzzle: Puzzle, format: str, paper: str = PAPERS[0], clues: Sequence[str] = ()
) -> Export:
    """Only the answer list can be had of an unfinished fill; its open slots read "E?"."""
    if FORMATS[format].for_solvers:
        return render(lay_out(puzzle, clues), format, paper)
    if puzzle.is_filled:
        return Export(answer_list(puzzle.answers).encode())
    lines = [
        puzzle.answers[slot] if slot in puzzle.pins else f"{initial}?"
        for slot, initial in enumerate(puzzle.initials)
    ]
    return Export(answer_list(lines).encode(), (what_is_left(puzzle),))
