"""The puzzles, and the book, that were opened lately."""

import json
import os
from contextlib import suppress
from os.path import exists
from pathlib import Path

from acrostic_tui._system.config import read_config_file
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import data_folder
from acrostic_tui._system.limits import MAX_TEXT_BYTES
from acrostic_tui._system.writing import write_atomically

_MOST_RECENT = 200


def recent_puzzles() -> list[Path]:
    """Return the recent puzzles, newest first. A damaged list is simply empty."""
    try:
        names = json.loads(read_config_file(_recent_path(), MAX_TEXT_BYTES) or "[]")
        return [path for path in map(Path, names) if exists(path)]
    except (InputError, ValueError, TypeError, RecursionError):
        return []


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path.absolute(), *recent_puzzles()]))[:_MOST_RECENT]
    with suppress(InputError):
        write_atomically(
            _recent_path(), json.dumps(list(map(str, paths)), indent=2).encode(), make_folder=True
        )


def _recent_path() -> Path:
    return data_folder() / "recent.json"


def last_book() -> str:
    """Return the path of the book that was opened last, if it is still there."""
    with suppress(InputError, ValueError):
        name = os.fsdecode(read_config_file(_book_path(), MAX_TEXT_BYTES))
        if name and exists(name):
            return name
    return ""


def remember_book(path: Path) -> None:
    with suppress(InputError):
        write_atomically(_book_path(), os.fsencode(path.absolute()), make_folder=True)


def _book_path() -> Path:
    return data_folder() / "last-book.txt"
