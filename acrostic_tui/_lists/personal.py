"""The constructor's own scores and bans, which lie on top of every other list."""

import codecs
from functools import lru_cache
from pathlib import Path

from acrostic_tui._lists.layout import Layout
from acrostic_tui._lists.load import WordList, lines_of
from acrostic_tui._lists.parse import ListReader, fault_in
from acrostic_tui._system.config import read_config_file
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.folders import config_folder
from acrostic_tui._system.limits import MAX_LIST_BYTES
from acrostic_tui._system.text import decode, excerpt, file_name, one_line, wide_encoding
from acrostic_tui._system.writing import write_atomically
from solver import Lexicon, letters_of

_MAX_SCORE = 999_999


def personal_path() -> Path:
    """Where the personal list is, or would be."""
    return config_folder() / "personal.dict"


def load_personal() -> WordList:
    """The personal list, which is empty if there is no file."""
    return _parse(personal_path(), read_config_file(personal_path(), MAX_LIST_BYTES))


@lru_cache(maxsize=1)
def _parse(path: Path, data: bytes) -> WordList:
    reader = ListReader(demote_possessives=False)
    lexicon = Lexicon(reader.read(lines_of(data), Layout()))
    return WordList(str(path), lexicon, tuple(f"{file_name(path)}: {w}" for w in reader.warnings))


def set_personal(text: str, score: int | None) -> int | None:
    """Give an entry a score (0 bans it; None forgets it), and return the one it had here.

    Every other line of the file stays byte for byte as it is.
    """
    spelling = one_line(text.replace(";", " ").replace("|", " ")).lstrip("#/ ")
    if cause := fault_in(spelling):
        raise InputError(f"{excerpt(text)} cannot go in the personal list ({cause}).")
    if score is not None and not 0 <= score <= _MAX_SCORE:
        raise InputError(f"A score is a whole number from 0 to {_MAX_SCORE:,}, not {score}.")

    old = read_config_file(personal_path(), MAX_LIST_BYTES)
    data = decode(old).encode() if wide_encoding(old) else old
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    lines = data.removeprefix(mark).splitlines()
    scores = _scores_by_line(lines, letters_of(spelling))
    kept = [line for place, line in enumerate(lines) if place not in scores]
    if score is not None:
        place = min(scores, default=len(lines))
        notes = lines[place].split(b";", 2)[2:] if scores else []
        cell = '"' + spelling.replace('"', '""') + '"' if '"' in spelling else spelling
        kept.insert(place, b";".join([f"{cell};{score}".encode(), *notes]))
    if kept != lines:
        line_end = b"\r\n" if b"\r\n" in data else b"\n"
        write_atomically(
            personal_path(), mark + b"".join(line + line_end for line in kept), make_folder=True
        )
    return max(scores.values(), default=None)


def _scores_by_line(lines: list[bytes], letters: str) -> dict[int, int]:
    reader, layout = ListReader(demote_possessives=False), Layout()
    return {
        place: score
        for place, line in enumerate(map(decode, lines))
        if letters in letters_of(line)
        for text, score in reader.read([line], layout)
        if letters_of(text) == letters
    }
