"""Saving a puzzle where a command was told to."""

import shutil
from itertools import count
from pathlib import Path

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import with_numbering
from acrostic_tui._store.puzzle_file import SUFFIX, PuzzleFile, read_puzzle
from acrostic_tui._text.decoding import STDIN, file_name
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.paths import exists


class Output:
    """Where `fill -o` saves. What is there is read first, so that only a puzzle is replaced."""

    def __init__(self, path: Path, source: Path) -> None:
        name, taken = file_name(path), exists(path)
        if str(path) == STDIN or (taken and not path.is_file()):
            raise InputError(f"The puzzle must be saved to a file, and {path} is not one.")
        empty = not taken or not path.stat().st_size
        old, file = (None, None) if empty else read_puzzle(path)
        if not empty and file is None:
            raise InputError(f"{name} is a quote file. Save the puzzle as X{SUFFIX}.")
        self._file = file or PuzzleFile(path, b"" if taken else None)
        same = old is not None and exists(source) and path.samefile(source)
        self._back_up = (
            old is not None and not same and bool(old.clues or old.snapshots or old.pins)
        )

    def save(self, puzzle: Puzzle) -> Path | None:
        """Returns where the puzzle that was there is kept, if it had work in it."""
        backup = None
        if self._back_up:
            names = (f"{self._file.path.name}.{number}.bak" for number in count(1))
            backup = next(p for p in map(self._file.path.with_name, names) if not exists(p))
            try:
                shutil.copyfile(self._file.path, backup)
            except OSError as error:
                raise InputError(f"Cannot write {file_name(backup)}: {error.strerror}.") from error
        self._file.save(with_numbering(puzzle))
        return backup
