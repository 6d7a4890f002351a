"""Deciding what the app opens, and where it is saved."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from acrostic_tui._puzzle.document import Origin, Puzzle
from acrostic_tui._puzzle.passage import Passage, digest
from acrostic_tui._store.puzzle_file import (
    SUFFIX,
    ImportedFile,
    PuzzleFile,
    numbered_paths,
    read_puzzle,
    unused_path,
)
from acrostic_tui._text.decoding import STDIN
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.folders import data_folder
from acrostic_tui._text.paths import exists, user_path
from solver import letters_of


@dataclass(frozen=True)
class Opened:
    puzzle: Puzzle
    file: PuzzleFile
    saved: Puzzle | None = None  # what the file holds, if it exists
    newer: Passage | None = None  # the quote file, if it has changed since the puzzle was saved


def open_file(name: str) -> Opened:
    """A saved puzzle, or a quote file: that resumes the puzzle beside it, if there is one."""
    puzzle, file = read_puzzle(name)
    passage, path = Passage(puzzle.quote, puzzle.credit), user_path(name)
    if name == STDIN or not path.is_file():
        return replace(open_new(passage), puzzle=puzzle)
    if isinstance(file, ImportedFile):
        return _open_copy(puzzle, file)
    if file:
        return Opened(puzzle, file, puzzle)
    file = PuzzleFile(path.with_suffix(SUFFIX))
    if not exists(file.path):
        return Opened(puzzle, file)
    saved = file.read()
    if digest(passage) == saved.source or passage == (saved.quote, saved.credit):
        return Opened(replace(saved, source=digest(passage)), file, saved)
    return Opened(saved, file, saved, newer=passage)


def _open_copy(puzzle: Puzzle, imported: ImportedFile) -> Opened:
    """An imported puzzle is worked on in a file beside it, which is resumed if it is there."""
    for path in numbered_paths(imported.path.parent, imported.path.stem):
        if not exists(path):
            break
        with suppress(InputError):
            if (saved := (file := PuzzleFile(path)).read()).source == puzzle.source:
                return Opened(saved, file, saved)
    return Opened(puzzle, imported.moved_to(path))


def open_new(passage: Passage, origin: Origin | None = None) -> Opened:
    """A puzzle with no file of its own is kept in the user's data folder."""
    words = filter(None, map(letters_of, passage.credit.replace("-", " ").split()))
    stem = "-".join(words).lower()[:40].rstrip("-")
    puzzle = Puzzle(*passage, origin=origin or Origin())
    return Opened(puzzle, PuzzleFile(unused_path(puzzles_folder(), stem)))


def puzzles_folder() -> Path:
    folder = data_folder() / "puzzles"
    with suppress(OSError):  # the first save then says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    return folder
