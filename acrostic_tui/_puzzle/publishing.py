"""From the puzzle document to a file for solvers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from acrostic_tui._errors import InputError
from acrostic_tui._exports.formats import Export, Paper, answer_list, render
from acrostic_tui._exports.model import NumberedPuzzle, numbered_puzzle
from acrostic_tui._exports.numbering import number_squares
from acrostic_tui._exports.warnings import name_some
from acrostic_tui._files.atomic import write_atomically
from acrostic_tui._files.passages import read_passage
from acrostic_tui._files.text import file_name
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.storage import SUFFIX, digest, exists
from solver import slot_label


def with_numbering(puzzle: Puzzle) -> Puzzle:
    if puzzle.numbering or not puzzle.is_filled:
        return puzzle
    return replace(puzzle, numbering=number_squares(puzzle.quote, puzzle.answers))


def lay_out(puzzle: Puzzle, clues: Sequence[str] = ()) -> NumberedPuzzle:
    """`clues`, by slot, take the place of the puzzle's own. An unfinished fill is refused."""
    numbering = with_numbering(puzzle).numbering
    if numbering is None:
        raise InputError(what_is_left(puzzle))
    slots = range(len(puzzle.initials))
    return numbered_puzzle(
        quote=puzzle.quote,
        credit=puzzle.credit,
        answers=puzzle.answers,
        clues=[(clues[slot] if clues else "") or puzzle.clue(slot) for slot in slots],
        numbering=numbering,
        width=puzzle.settings.width,
        title=puzzle.title,
        byline=puzzle.byline,
        copyright=puzzle.copyright,
    )


def export(
    puzzle: Puzzle, format: str, paper: Paper = "letter", clues: Sequence[str] = ()
) -> Export:
    """Only the answer list can be had of an unfinished fill; its open slots read "E?"."""
    if format != "answers":
        return render(lay_out(puzzle, clues), format, paper)
    if puzzle.is_filled:
        return Export(answer_list(puzzle.answers).encode())
    lines = [
        puzzle.answers[slot] if slot in puzzle.pins else f"{initial}?"
        for slot, initial in enumerate(puzzle.initials)
    ]
    return Export(answer_list(lines).encode(), (what_is_left(puzzle),))


def write_export(path: Path, made: Export, puzzle: Puzzle) -> None:
    if path.suffix.lower() == SUFFIX:
        raise InputError(f"{SUFFIX} is for saved puzzles. Give the export another name.")
    if _is_quote_file(path, puzzle):
        raise InputError(f"{file_name(path)} is the puzzle's quote file. Choose another name.")
    write_atomically(path, made.content)


def what_is_left(puzzle: Puzzle) -> str:
    labels, letters = list(map(slot_label, puzzle.open_slots)), puzzle.pool.total()
    left = f"{letters} {'letter is' if letters == 1 else 'letters are'} left"
    if not labels:
        return f"The fill is unfinished: every answer is pinned, but {left}."
    answers = "answer" if len(labels) == 1 else "answers"
    return f"The fill is unfinished: {left} for {answers} {name_some(labels)}."


def _is_quote_file(path: Path, puzzle: Puzzle) -> bool:
    try:
        passage = read_passage(path.absolute()) if exists(path) and path.is_file() else None
    except InputError:
        return False
    return passage is not None and (
        digest(passage) == puzzle.source or passage.quote == puzzle.quote
    )
