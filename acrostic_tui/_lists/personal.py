"""The constructor's own scores and bans, which lie on top of every other list."""

from functools import lru_cache
from pathlib import Path

from acrostic_tui._lists.layout import Layout
from acrostic_tui._lists.load import WordList, lines_of
from acrostic_tui._lists.parse import ListReader, fault_in
from acrostic_tui._system.config import read_config_file
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import config_folder
from acrostic_tui._system.limits import MAX_LIST_BYTES
from acrostic_tui._system.text import decode, excerpt, file_name, one_line, reading
from acrostic_tui._system.writing import write_atomically
from solver import Lexicon, letters_of

_MAX_SCORE = 999_999


def personal_path() -> Path:
    """Return where the personal list is, or would be."""
    return config_folder() / "personal.dict"


def load_personal() -> WordList:
    """Return the personal list, which is empty if there is no file."""
    return _parse(personal_path(), read_config_file(personal_path(), MAX_LIST_BYTES))


@lru_cache(maxsize=1)
def _parse(path: Path, data: bytes) -> WordList:
    reader = ListReader(demote_possessives=False)
    with reading(path):
        lexicon = Lexicon(reader.read(lines_of(data), Layout()))
    return WordList(str(path), lexicon, tuple(f"{file_name(path)}: {w}" for w in reader.warnings))


def set_personal(text: str, score: int | None) -> int | None:
    """Give an entry a score (0 bans it; None forgets it), and return the one it had here.

    Every other line of the file is kept, in UTF-8.
    """
    spelling = one_line(text.replace(";", " ").replace("|", " ")).lstrip("#/ ")
    if cause := fault_in(spelling):
        raise InputError(f"{excerpt(text)} cannot go in the personal list ({cause}).")
    if score is not None and not 0 <= score <= _MAX_SCORE:
        raise InputError(f"A score is a whole number from 0 to {_MAX_SCORE:,}, not {score}.")

    data = read_config_file(personal_path(), MAX_LIST_BYTES)
    with reading(personal_path()):
        lines = decode(data).splitlines()
    reader, letters = ListReader(demote_possessives=False), letters_of(spelling)
    scores = {
        place: held
        for place, line in enumerate(lines)
        if letters in letters_of(line)
        for entry, held in reader.read([line], Layout())
        if letters_of(entry) == letters
    }
    kept = [line for place, line in enumerate(lines) if place not in scores]
    if score is not None:
        place = min(scores, default=len(lines))
        notes = lines[place].split(";", 2)[2:] if scores else []
        cell = '"' + spelling.replace('"', '""') + '"' if '"' in spelling else spelling
        kept.insert(place, ";".join([cell, str(score), *notes]))
    if kept != lines:
        line_end = "\r\n" if b"\r" in data else "\n"
        content = "".join(line + line_end for line in kept).encode()
        write_atomically(personal_path(), content, make_folder=True)
    return max(scores.values(), default=None)
