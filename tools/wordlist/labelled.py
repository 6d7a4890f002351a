"""Reads the model-written files in labels/."""

from pathlib import Path

from acrostic_tui._text.errors import InputError
from solver import Entry, letters_of

FOLDER = Path(__file__).parent / "labels"


def read_lines(file: Path) -> list[str]:
    """The lines that are neither blank nor comments."""
    lines = map(str.strip, file.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def read_scores(*files: Path) -> dict[str, Entry]:
    """Entries by their letters. A line such as "[90]" gives the score of those that follow it."""
    entries: dict[str, Entry] = {}
    for file in files:
        score = None
        for line in read_lines(file):
            if line.startswith("[") and line.endswith("]") and line[1:-1].isdecimal():
                score = int(line[1:-1])
            elif score is None:
                raise InputError(f'{file.name}: "{line}" comes before any [score] line.')
            elif letters_of(line) in entries:
                raise InputError(f'{file.name}: "{line}" is listed twice.')
            else:
                entries[letters_of(line)] = Entry(line, score)
    return entries
