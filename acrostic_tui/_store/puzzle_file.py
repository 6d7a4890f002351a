"""Opening and saving puzzles, never over anything that we did not put there."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from acrostic_tui._formats import acrostic
from acrostic_tui._formats.quote import parse_passage
from acrostic_tui._puzzle.advice import require_fit
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.passage import Passage, digest
from acrostic_tui._text.atomic import write_atomically
from acrostic_tui._text.decoding import decode as decode_text
from acrostic_tui._text.decoding import file_name, read_bytes
from acrostic_tui._text.errors import InputError
from acrostic_tui._text.limits import MAX_PUZZLE_BYTES, MEGABYTE
from acrostic_tui._text.paths import exists, user_path

SUFFIX = ".acrostic"
_LOOKS_SAVED = re.compile(r'\s*\{\s*"')


class PuzzleFile:
    """A puzzle's place on disk, and what we last saw there."""

    def __init__(self, path: Path, seen: bytes | None = None) -> None:
        self.path = path
        self._seen = seen

    def read(self) -> Puzzle:
        data = read_bytes(self.path, max_bytes=MAX_PUZZLE_BYTES)
        puzzle = _decode(self.path, data)
        self._seen = data
        return puzzle

    def save(self, puzzle: Puzzle) -> None:
        """Raises InputError if the file cannot be written, or someone else has changed it."""
        data = acrostic.encode(puzzle)
        if len(data) > MAX_PUZZLE_BYTES:
            limit = MAX_PUZZLE_BYTES // MEGABYTE
            raise InputError(f"The puzzle is over the limit of {limit} MB. Drop some snapshots.")
        there = read_bytes(self.path, max_bytes=MAX_PUZZLE_BYTES) if exists(self.path) else None
        if there not in (None, self._seen, data):
            name = file_name(self.path.name)
            raise InputError(f"Another program has changed {name}, so it is left as it is.")
        if there != data:
            write_atomically(self.path, data)
        self._seen = data


def read_puzzle(path: str | Path) -> tuple[Puzzle, PuzzleFile | None]:
    """A saved puzzle with its file, or a new puzzle from a quote file."""
    data = read_bytes(path, max_bytes=MAX_PUZZLE_BYTES)
    text = decode_text(data[: MEGABYTE + 1])
    if Path(path).suffix.lower() == SUFFIX or _LOOKS_SAVED.match(text):
        return _decode(path, data), PuzzleFile(user_path(str(path)), data)
    try:
        if len(data) > MEGABYTE:
            raise InputError("A quote file is limited to 1 MB.")
        passage = parse_passage(text)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from error
    return replace(Puzzle(*passage), source=digest(passage)), None


def read_workable_puzzle(path: str | Path) -> tuple[Puzzle, PuzzleFile | None]:
    """As `read_puzzle`, but a credit that the quote cannot supply is refused."""
    puzzle, file = read_puzzle(path)
    require_fit(Passage(puzzle.quote, puzzle.credit))
    return puzzle, file


def unused_path(folder: Path, stem: str) -> Path:
    """`stem` as a puzzle's name in `folder`, numbered if that is taken."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not exists(path))


def _decode(path: str | Path, data: bytes) -> Puzzle:
    try:
        return acrostic.decode(data)
    except acrostic.NewerFormatError as error:
        message = f"{file_name(path)} is from a newer version: {error} Upgrade to open it."
        raise InputError(message) from error
    except InputError as error:
        message = f"{file_name(path)} is damaged, and is left as it is: {error}"
        raise InputError(message) from error
