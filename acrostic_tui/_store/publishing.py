"""From the puzzle document to a file for solvers."""

from collections.abc import Sequence
from pathlib import Path

from acrostic_tui._formats.answers import answer_list
from acrostic_tui._formats.quote import read_passage
from acrostic_tui._formats.registry import FORMATS, Export, render
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import lay_out, what_is_left
from acrostic_tui._puzzle.passage import digest
from acrostic_tui._store.puzzle_file import SUFFIX
from acrostic_tui._text.atomic import write_atomically
from acrostic_tui._text.config import PAPERS
from acrostic_tui._text.decoding import file_name
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.paths import exists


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


def write_export(path: Path, made: Export, puzzle: Puzzle) -> None:
    if path.suffix.lower() == SUFFIX:
        raise InputError(f"{SUFFIX} is for saved puzzles. Give the export another name.")
    if _is_quote_file(path, puzzle):
        raise InputError(f"{file_name(path)} is the puzzle's quote file. Choose another name.")
    write_atomically(path, made.content)


def _is_quote_file(path: Path, puzzle: Puzzle) -> bool:
    try:
        passage = read_passage(path.absolute()) if exists(path) and path.is_file() else None
    except InputError:
        return False
    return passage is not None and (
        digest(passage) == puzzle.source or passage.quote == puzzle.quote
    )
