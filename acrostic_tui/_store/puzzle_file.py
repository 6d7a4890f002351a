"""Opening and saving puzzles, never over anything that we did not put there."""

import re
from collections.abc import Iterator
from itertools import count
from os.path import exists, isdir
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from acrostic_tui._interchange.registry import SUFFIXES, import_puzzle, is_foreign
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.history import Timeline
from acrostic_tui._puzzle.passage import digest
from acrostic_tui._readers.quote import parse_passage, text_of_quote
from acrostic_tui._store import puzzle_format
from acrostic_tui._store.puzzle_format import Saved
from acrostic_tui._system.dates import now
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_FILE_BYTES, MAX_PUZZLE_BYTES, MEGABYTE
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import (
    check_size,
    file_name,
    read_any,
    read_bytes,
    require_text,
    signature_of,
)
from acrostic_tui._system.writing import write_atomically

SUFFIX = ".acrostic"
_LOOKS_SAVED = re.compile(r'\s*\{\s*"')


class PuzzleFile:
    """A puzzle's place on disk, and what we last saw there."""

    def __init__(self, path: Path, seen: bytes | None = None, saved: Saved | None = None) -> None:
        """A new file that is given `saved` carries on that puzzle's id."""
        self.path = path
        self.saved = saved
        self._seen, self._new_id = seen, uuid4().hex

    @property
    def id(self) -> str:
        """What the library knows the puzzle by, even before it is first saved."""
        return self.saved.id if self.saved else self._new_id

    def moved_to(self, path: Path) -> "PuzzleFile":
        """Return a new file for the same puzzle."""
        moved = PuzzleFile(path, saved=self.saved)
        moved._new_id = self._new_id
        return moved

    def read(self) -> Puzzle:
        data = read_bytes(self.path, max_bytes=MAX_PUZZLE_BYTES)
        self.saved, self._seen = _decode(self.path, data), data
        return self.saved.puzzle

    @property
    def timeline(self) -> Timeline | None:
        return self.saved.timeline if self.saved else None

    def is_as_seen(self) -> bool:
        """Tell whether the file is there. Raise InputError if someone else has changed it."""
        if not exists(self.path):
            return False
        if read_bytes(self.path, max_bytes=MAX_PUZZLE_BYTES) != self._seen:
            name = file_name(self.path.name)
            raise InputError(f"Another program has changed {name}, so it is left as it is.")
        return True

    def save(self, work: Puzzle | Timeline) -> bytes:
        """Return what was written. Raises InputError if that fails, or the file has changed."""
        timeline, time = work if isinstance(work, Timeline) else Timeline(work), now()
        id, created = self.id, self.saved.created if self.saved else time
        data = puzzle_format.encode(timeline, id, created or time, time)
        if len(data) > MAX_PUZZLE_BYTES:
            limit = MAX_PUZZLE_BYTES // MEGABYTE
            raise InputError(f"The puzzle is over the limit of {limit} MB. Drop some snapshots.")
        self.is_as_seen()
        write_atomically(self.path, data)
        self.saved, self._seen = Saved(timeline.puzzle, id, created or time, time), data
        return data


class ImportedFile(PuzzleFile):
    """Another program's file, which is only ever read."""

    def save(self, work: Puzzle | Timeline) -> bytes:
        raise InputError(f"{file_name(self.path)} was imported, and is never written to.")


class Start(NamedTuple):
    """A new puzzle from a quote file, or a saved or imported puzzle with its file."""

    puzzle: Puzzle
    file: PuzzleFile | None = None
    note: str = ""  # It says how a quote file was read, if that was a guess.


def read_puzzle(path: str | Path, credit: str | None = None) -> Start:
    """Tell what kind of file this is, and read it. A book raises BookError.

    A `credit` takes the place of a quote file's own.
    """
    suffix = Path(path).suffix.lower()
    is_puzzle = suffix == SUFFIX or suffix in SUFFIXES
    data = read_any(path, max_bytes=MAX_PUZZLE_BYTES if is_puzzle else MAX_BOOK_FILE_BYTES)
    if suffix != SUFFIX and is_foreign(data, str(path)):
        saved = _import(path, data)
        return Start(saved.puzzle, ImportedFile(user_path(str(path)), data, saved))
    if suffix == SUFFIX or _LOOKS_SAVED.match(signature_of(data)):
        require_text(data, path)
        saved = _decode(path, data)
        return Start(saved.puzzle, PuzzleFile(user_path(str(path)), data, saved))
    text = text_of_quote(data, str(path))
    try:
        passage, note = parse_passage(text, credit)
    except InputError as error:
        raise type(error)(f"{file_name(path)}: {error}") from error
    return Start(Puzzle(*passage, source=digest(passage)), note=note)


def read_saved_puzzle(file: str | Path) -> tuple[Puzzle, PuzzleFile]:
    """Read a puzzle for a command that needs its answers, and so refuses a quote file."""
    puzzle, saved, _ = read_puzzle(file)
    if saved is None:
        raise InputError(
            f"{file_name(file)} is a quote file, with no answers yet. "
            "Fill it first: acrostic fill FILE -o PUZZLE.acrostic"
        )
    return puzzle, saved


def saved_in(path: Path) -> list[Path]:
    """Return a folder's puzzles, with "9" before "10"; or else the path itself."""
    if not isdir(path):
        return [path]

    def order(file: Path) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(9), file.name.lower())

    # Other formats beside our own files are their exports.
    found = [*path.glob(f"*{SUFFIX}")] or [
        f for f in path.iterdir() if f.suffix.lower() in SUFFIXES
    ]
    if not found:
        raise InputError(f"There is no puzzle in {file_name(path)}.")
    return sorted(found, key=order)


def unused_path(folder: Path, stem: str) -> Path:
    """Return `stem` as a puzzle's name in `folder`, numbered if that is taken."""
    return next(path for path in numbered_paths(folder, stem) if not exists(path))


def numbered_paths(folder: Path, stem: str) -> Iterator[Path]:
    return (folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))


def _import(path: str | Path, data: bytes) -> Saved:
    try:
        check_size(len(data), MAX_PUZZLE_BYTES)
        puzzle, id, date = import_puzzle(data, str(path))
        return Saved(puzzle, id, date, date)
    except InputError as error:
        raise InputError(f"Cannot import {file_name(path)}: {error}") from error


def _decode(path: str | Path, data: bytes) -> Saved:
    try:
        return puzzle_format.decode(data)
    except puzzle_format.NewerFormatError as error:
        message = f"{file_name(path)} is from a newer version: {error} Upgrade to open it."
        raise InputError(message) from error
    except InputError as error:
        message = f"{file_name(path)} is damaged, and is left as it is: {error}"
        raise InputError(message) from error
