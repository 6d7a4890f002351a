"""Deciding what the app opens, and where it is saved."""

from contextlib import suppress
from dataclasses import dataclass, replace
from os.path import exists
from pathlib import Path

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage, digest
from acrostic_tui._store.puzzle_file import (
    SUFFIX,
    ImportedFile,
    PuzzleFile,
    numbered_paths,
    read_puzzle,
    unused_path,
)
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import STDIN
from solver import letters_of


@dataclass(frozen=True)
class Opened:
    puzzle: Puzzle
    file: PuzzleFile
    saved: Puzzle | None = None  # what the file holds, if it exists
    newer: Passage | None = None  # the quote file, if it has changed since the puzzle was saved
    notes: tuple[str, ...] = ()  # on how the quote file was read
    is_to_be_played: bool = False


def open_file(name: str) -> Opened:
    """Open a saved puzzle or a quote file. A quote resumes the puzzle saved beside it."""
    puzzle, file, note = read_puzzle(name)
    notes = (note,) if note else ()
    passage, path = Passage(puzzle.quote, puzzle.credit), user_path(name)
    if name == STDIN or not path.is_file():
        return replace(open_new(passage), puzzle=puzzle, notes=notes)
    if isinstance(file, ImportedFile):
        return _open_copy(puzzle, file)
    if file:
        return Opened(puzzle, file, puzzle)
    file = PuzzleFile(path.with_suffix(SUFFIX))
    if not exists(file.path):
        return Opened(puzzle, file, notes=notes)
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


def open_new(start: Passage | Puzzle) -> Opened:
    """A puzzle with no file of its own is kept in the user's data folder."""
    words = filter(None, map(letters_of, start.credit.replace("-", " ").split()))
    stem = "-".join(words).lower()[:40].rstrip("-")
    puzzle = start if isinstance(start, Puzzle) else Puzzle(*start)
    return Opened(puzzle, PuzzleFile(unused_path(puzzles_folder(), stem)))


def puzzles_folder() -> Path:
    folder = data_folder() / "puzzles"
    with suppress(OSError):  # the first save then says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    return folder
