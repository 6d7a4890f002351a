"""Reads the model-written files in labels/."""

from pathlib import Path
from typing import NamedTuple

from acrostic_tui._system.errors import InputError
from solver import letters_of

FOLDER = Path(__file__).parent / "labels"
STRUCK = FOLDER / "struck.txt"
STRUCK_SCORE = 45


class Label(NamedTuple):
    text: str
    grade: int
    meaning: str = ""


def read_lines(file: Path) -> list[str]:
    """The lines that are neither blank nor comments."""
    lines = map(str.strip, file.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def read_labels(*files: Path) -> dict[str, Label]:
    """Labels by their letters. A line such as "[85]" grades the entries that follow it, and an
    entry may have its meaning after a "|". Where files overlap, the highest grade counts.
    """
    labels: dict[str, Label] = {}
    for file in files:
        grade, seen = None, set()
        for line in read_lines(file):
            text, _, meaning = line.partition(" | ")
            if line.startswith("[") and line.endswith("]") and line[1:-1].isdecimal():
                grade = int(line[1:-1])
            elif grade is None:
                raise InputError(f'{file.name}: "{text}" comes before any [grade] line.')
            elif (letters := letters_of(text)) in seen:
                raise InputError(f'{file.name}: "{text}" is listed twice.')
            else:
                seen.add(letters)
                if letters not in labels or grade > labels[letters].grade:
                    labels[letters] = Label(text, grade, meaning)
    return labels


def read_meanings(*files: Path) -> dict[str, str]:
    """Lines of "entry | meaning", by the entry's letters."""
    pairs = (line.split(" | ", 1) for file in files for line in read_lines(file))
    return {letters_of(text): meaning for text, meaning in pairs}


def struck_letters() -> set[str]:
    return {*map(letters_of, read_lines(STRUCK))}


def files_in(name: str) -> list[Path]:
    return sorted((FOLDER / name).glob("*.txt"))
