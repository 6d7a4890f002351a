"""Saving a puzzle where a command was told to."""

from contextlib import closing
from dataclasses import replace
from itertools import count
from os.path import exists
from pathlib import Path

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.history import History
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._store.lock import PuzzleLock
from acrostic_tui._store.overwriting import is_users, note_written
from acrostic_tui._store.puzzle_file import SUFFIX, PuzzleFile
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_PUZZLE_BYTES
from acrostic_tui._system.paths import is_same_file
from acrostic_tui._system.text import STDIN, file_name, read_bytes
from acrostic_tui._system.writing import write_atomically


class Output:
    """Where `fill -o` saves. What is there is read first, so that only a puzzle is replaced."""

    def __init__(self, path: Path, source: Path) -> None:
        taken = exists(path)
        if str(path) == STDIN or (taken and not path.is_file()):
            raise InputError(f"The puzzle must be saved to a file, and {path} is not one.")
        self._file = PuzzleFile(path, b"" if taken else None)
        self._old = _read(self._file) if taken and path.stat().st_size else None
        self._is_source = is_same_file(path, source)

    def save(self, puzzle: Puzzle, filled: bool) -> str | None:
        """Save the puzzle, and return any note about the one that was there."""
        if self._old is not None and not filled:
            return f"{file_name(self._file.path)} is left as it was."
        puzzle = with_numbering(puzzle)
        if puzzle == self._old:
            return None
        with closing(PuzzleLock(self._file.path)):
            if self._is_source and (timeline := self._file.timeline):
                history = History(*timeline)
                history.record(puzzle, "the fill command")
                self._file.save(history.timeline)
                return None
            has_work = self._old and (
                _has_work(self._old, puzzle) or is_users(self._file.path, kind="puzzles")
            )
            backup = self._back_up() if has_work else None
            self._file.saved = None  # another puzzle, with an id of its own
            note_written(self._file.save(puzzle), "puzzles")
        return f"the puzzle that was there is kept as {file_name(backup)}." if backup else None

    def _back_up(self) -> Path:
        path = self._file.path
        backups = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        backup = next(name for name in backups if not exists(name))
        write_atomically(backup, read_bytes(path, max_bytes=MAX_PUZZLE_BYTES))
        return backup


def _read(file: PuzzleFile) -> Puzzle:
    try:
        return file.read()
    except InputError as error:
        if file.path.suffix.lower() == SUFFIX:
            raise
        raise InputError(
            f"{file_name(file.path)} is not a saved puzzle, and is left as it is. Save the puzzle "
            f"as X{SUFFIX}."
        ) from error


def _has_work(old: Puzzle, new: Puzzle) -> bool:
    """Tell whether more would be lost than a fill that the command could make again."""

    def choices(puzzle: Puzzle) -> Puzzle:
        settings = replace(puzzle.settings, seed=0)
        return replace(puzzle, suggestions={}, numbering=None, source="", settings=settings)

    return choices(old) != choices(new)
