"""Adding files and folders to the library."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from os.path import isdir, isfile
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._interchange import registry
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.layout import what_is_left
from acrostic_tui._readers.clue_table import ClueTable
from acrostic_tui._store.library.collections import (
    add_collection,
    collection_file,
    collection_names,
)
from acrostic_tui._store.library.puzzles import add_puzzles, load_series
from acrostic_tui._store.library.updating import Age, Submission
from acrostic_tui._store.overwriting import when_written
from acrostic_tui._store.puzzle_file import SUFFIX, ImportedFile, PuzzleFile, read_saved_puzzle
from acrostic_tui._system.dates import day_in, today
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted
from acrostic_tui._system.text import file_name

_PUZZLES = (SUFFIX, *registry.SUFFIXES)
_TABLES = (".tsv", ".csv", ".tsv.gz", ".csv.gz")


class Added(NamedTuple):
    file: Path
    status: str  # "added", "updated", "unchanged" or "skipped"
    number: int | None = None  # of a puzzle
    collection: str | None = None
    clues: int | None = None  # in a collection
    note: str | None = None  # why it was skipped, what was left out, or what changed


def submission_of(puzzle: Puzzle, file: PuzzleFile, day: date | None = None) -> Submission:
    """Offer a puzzle, dated by `day`, or else by its file's name, content or age."""
    if not puzzle.is_filled:
        raise InputError(f"{file_name(file.path)}: {what_is_left(puzzle)}")
    is_imported = isinstance(file, ImportedFile)
    modified = file.saved.modified if file.saved else ""
    age, written = Age(), today()
    with suppress(OSError, ValueError, OverflowError):
        # An export that was copied lately is still as old as when it was made.
        age = Age(written=(is_imported and when_written(file.path)) or file.path.stat().st_mtime)
        written = date.fromtimestamp(age.written)
        if not is_imported:
            age = age._replace(edited=datetime.fromisoformat(modified).timestamp())
    named = day_in(file.path.name)
    guess = named or day_in(modified) or written
    return Submission(
        puzzle, file.id, file.path, day or guess, bool(day), bool(named), is_imported, age
    )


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
                submissions.append(submission_of(*read_saved_puzzle(path), day))
        except InputError as error:
            yield Added(path, "skipped", note=str(error))
    if name and len(tables) > 1:
        raise InputError(f"--name is for one collection, and there are {len(tables)}.")
    submissions.sort(key=lambda submission: submission.is_imported)  # Our own files know more.
    results = add_puzzles(submissions) if submissions else []
    for submission, (status, held, note) in zip(submissions, results, strict=True):
        yield Added(submission.file, status, held.number, note=note or None)
    for path in tables:
        try:
            yield _add_table(path, name, on_progress)
        except InputError as error:
            yield Added(path, "skipped", note=str(error))


def _add_table(path: Path, given: str | None, on_progress: Callable[[float], object]) -> Added:
    """Only a name that the user gave can cost a collection any of its clues."""
    # Some disks take "NYT" and "nyt" for one file.
    taken = {name.casefold(): name for name in collection_names()}
    stem = given or re.sub(r"(?i)(\.[a-z]+)?(\.gz)?$", "", path.name, count=1)
    stem = re.sub(r"[^\w -]+", "-", stem).strip(" -")[:60] or "clues"
    names = (stem + f"-{number}" * (number > 1) for number in count(1))
    name = next(
        taken.get(name.casefold(), name)
        for name in names
        if given
        or name.casefold() not in taken
        or collection_file(taken[name.casefold()]) == file_name(path.resolve())
    )
    size, skipped = add_collection(path, name, on_progress, keep=not given)
    note = f"{counted(skipped, 'row')} had no answer or no clue." if skipped else None
    return Added(path, "updated" if name.casefold() in taken else "added", None, name, size, note)


def _is_table(path: Path) -> bool:
    """Tell a table by its name, its header or its tabs, since a quote file has commas too."""
    if path.name.lower().endswith(_TABLES):
        return True
    with suppress(InputError):
        if path.suffix.lower() not in _PUZZLES and isfile(path):
            return ClueTable(path).is_sure
    return False


def _files_in(path: Path) -> Iterator[Path]:
    if not isdir(path):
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
        return path.name.lower().endswith(_TABLES) and ClueTable(path).header.line > 0
    return False
