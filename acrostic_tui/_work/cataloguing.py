"""Adding files and folders to the library."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple

from acrostic_tui._interchange import registry
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import what_is_left
from acrostic_tui._readers.clue_table import ClueTable
from acrostic_tui._store.library.collections import add_collection, collection_names
from acrostic_tui._store.library.puzzles import Submission, add_puzzles, load_series
from acrostic_tui._store.puzzle_file import SUFFIX, ImportedFile, PuzzleFile, read_saved_puzzle
from acrostic_tui._system.dates import day_in, today
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._system.paths import exists
from acrostic_tui._system.text import file_name

_PUZZLES = (SUFFIX, *registry.SUFFIXES)
_TABLES = (".tsv", ".csv", ".tsv.gz", ".csv.gz")


class Added(NamedTuple):
    file: Path
    status: Literal["added", "updated", "skipped"]
    number: int | None = None  # of a puzzle
    collection: str | None = None
    clues: int | None = None  # in a collection
    note: str | None = None  # why it was skipped, or what was left out


def submission_of(puzzle: Puzzle, file: PuzzleFile, day: date | None = None) -> Submission:
    """Without a `day`, it is dated by its file's name, what that says, or when it was written."""
    if not puzzle.is_filled:
        raise InputError(f"{file_name(file.path)}: {what_is_left(puzzle)}")
    is_imported, written = isinstance(file, ImportedFile), today()
    with suppress(OSError, ValueError, OverflowError):
        written = date.fromtimestamp(file.path.stat().st_mtime)
    guess = day_in(file.path.name) or day_in(file.saved.modified if file.saved else "") or written
    return Submission(puzzle, file.id, file.path, day or guess, day is not None, is_imported)


def add_to_library(
    paths: Sequence[Path],
    day: date | None = None,
    name: str | None = None,
    on_progress: Callable[[float], object] = lambda _: None,
) -> Iterator[Added]:
    """The puzzles go in together, and then each collection. A bad file stops no other."""
    load_series()  # a library that cannot be used is said so at once
    submissions, tables = [], []
    for path in dict.fromkeys(file for given in paths for file in _files_in(given)):
        try:
            if _is_table(path):
                tables.append(path)
            else:
                submissions.append(submission_of(*read_saved_puzzle(str(path)), day))
        except InputError as error:
            yield Added(path, "skipped", note=str(error))
    submissions.sort(key=lambda submission: not submission.is_imported)  # our own files know more
    results = add_puzzles(submissions) if submissions else []
    for submission, (number, is_new) in zip(submissions, results, strict=True):
        yield Added(submission.file, "added" if is_new else "updated", number)
    for path in tables:
        try:
            yield _add_table(path, name or path.name.partition(".")[0], on_progress)
        except InputError as error:
            yield Added(path, "skipped", note=str(error))


def _add_table(path: Path, name: str, on_progress: Callable[[float], object]) -> Added:
    name = re.sub(r"[^\w -]+", "-", name).strip(" -")[:60] or "clues"
    is_new = name not in collection_names()
    count, skipped = add_collection(path, name, on_progress)
    note = f"{counted(skipped, 'row')} had no answer or no clue." if skipped else None
    return Added(path, "added" if is_new else "updated", None, name, count, note)


def _is_table(path: Path) -> bool:
    """By its name, or else by a header or tabs: a quote file has commas too."""
    if path.name.lower().endswith(_TABLES):
        return True
    with suppress(InputError):
        if path.suffix.lower() not in _PUZZLES and exists(path) and path.is_file():
            columns = ClueTable(path).columns
            return columns.has_header or columns.delimiter != ","
    return False


def _files_in(path: Path) -> Iterator[Path]:
    if not os.path.isdir(path):  # noqa: PTH112  (Path's raises on a name that is too long)
        yield path
        return
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for file in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            if file.is_file() and (file.suffix.lower() in _PUZZLES or _is_headed_table(file)):
                yield file


def _is_headed_table(path: Path) -> bool:
    """In a folder, a table is taken only if it says that it has clues."""
    with suppress(InputError):
        return path.name.lower().endswith(_TABLES) and ClueTable(path).columns.has_header
    return False
