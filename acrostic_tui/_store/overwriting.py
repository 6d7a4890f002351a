"""Writing an export over an earlier one, but never over the constructor's own work."""

import re
from contextlib import suppress
from pathlib import Path

from acrostic_tui._exports.manuscript import MARK
from acrostic_tui._exports.registry import Export
from acrostic_tui._interchange.registry import fingerprint
from acrostic_tui._lists.names import BUILTIN, file_of
from acrostic_tui._lists.personal import personal_path
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.grid import INSTRUCTIONS
from acrostic_tui._readers.quote import parse_passage
from acrostic_tui._store.puzzle_file import SUFFIX
from acrostic_tui._system.config import config_path, load_config
from acrostic_tui._system.errors import BookError, InputError
from acrostic_tui._system.limits import MAX_CREDIT_LETTERS, MAX_PUZZLE_BYTES, MAX_TEXT_BYTES
from acrostic_tui._system.paths import exists, is_same_file, user_path
from acrostic_tui._system.text import decode, file_name
from acrostic_tui._system.writing import write_atomically

_EXPORT = re.compile(
    r'\s*(%PDF|<\?xml|\{\s*"version":\s*"http://ipuz)|'
    r'(?s:.{0,200}name="generator" content="acrostic")'
    rf"|(?:.*\n){{1,2}}{MARK}\n|(?:.+\n){{0,3}}.*: Solution\n"
)
_SAVED_PUZZLE = re.compile(r'"format"\s*:\s*"acrostic"')
_SCORED = re.compile(r"^[^;\n]+; ?\d+\s*$", re.MULTILINE)


def write_export(
    path: Path, made: Export, puzzle: Puzzle, folder: Path, force: bool = False
) -> None:
    """`folder` is the puzzle's, where a word list of its may have moved."""
    if not force:
        check_export_path(path, puzzle, folder)
    write_atomically(path, made.content)


def check_export_path(path: Path, puzzle: Puzzle, folder: Path) -> None:
    if path.suffix.lower() == SUFFIX:
        raise InputError(f"{SUFFIX} is for saved puzzles. Give the export another name.")
    if (
        exists(path)
        and path.is_file()
        and (what := _by_place(path, puzzle, folder) or _by_content(path, puzzle))
    ):
        raise InputError(f"{file_name(path)} {what}, and is left as it is. Choose another name.")


def _by_place(path: Path, puzzle: Puzzle, folder: Path) -> str | None:
    lists = [*puzzle.settings.word_lists]
    with suppress(InputError):
        lists += load_config().word_lists
    named = [user_path(file_of(name)) for name in lists if name != BUILTIN]
    places = [*named, *(folder / place.name for place in named), personal_path()]
    if any(is_same_file(path, place) for place in places):
        return "is a word list in use"
    return "is the config file" if is_same_file(path, config_path()) else None


def _by_content(path: Path, puzzle: Puzzle) -> str | None:
    try:
        with path.open("rb") as file:
            start = file.read(MAX_PUZZLE_BYTES)
    except OSError:
        return None  # the write then says what is wrong
    if fingerprint(start) == puzzle.source:
        return "is what this puzzle was imported from"
    if start.startswith(b"PK\x03\x04") and not start.endswith(MARK.encode()):
        return "has been edited, or is another program's"
    if start.startswith(b"PK\x03\x04"):
        return None
    if start.startswith(b"SQLite format 3"):
        return "is a database"
    text = decode(start[:MAX_TEXT_BYTES])
    if _EXPORT.match(text) or " ".join(INSTRUCTIONS.split()[:8]) in text:
        return None
    if _SAVED_PUZZLE.search(text) or path.resolve().suffix.lower() == SUFFIX:
        return "is a saved puzzle"
    # An answer list is a word list too, but a short one and with no scores.
    if _SCORED.search(text) or text.count("\n") > MAX_CREDIT_LETTERS:
        return "is a word list"
    # Nor has it a blank line, or a long one, though some of its lines may look like a credit.
    if not re.search(r"\n\s*(?:\n\s*\S|[-~–—―])|(?:\S+ ){10}", text.strip()):
        return None
    try:
        parse_passage(text)
    except InputError as error:
        return "is a book" if isinstance(error, BookError) else None
    return "is a quote file"
