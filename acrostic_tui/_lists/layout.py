"""Telling from a word list's first lines how it is laid out."""

import contextlib
import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

DELIMITERS = ";\t,|"
COMMENT_MARKS = ("#", "//")

_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:[.,]\d{0,20})?|\.\d{1,20})(?:[eE][-+]?\d\d?)?", re.ASCII)
_PERHAPS_THOUSANDS = re.compile(r"[1-9](?:\d{0,2},|\.)\d{3}")  # is 1,200 large or small?
ENTRY_NAMES = ("entry", "entries", "word", "words", "answer", "answers", "phrase", "term", "text")
SCORE_NAMES = ("score", "scores", "rating", "points", "value", "weight", "quality")
_OTHER_NAMES = ("note", "notes", "comment", "comments", "clue", "definition", "length", "id", "")
_HEADER_WITHIN = 20  # lines; a title may stand above the header


@dataclass(frozen=True)
class Layout:
    """How to read the lines of one list."""

    delimiter: str = ";"
    scored: bool = True  # most lines have a score
    comma_separated: bool = False  # a line holds several entries
    header_line: int = 0  # counted from 1; 0 if there is none
    entry_column: int = 0
    score_column: int | None = 1


def find_layout(sample: Sequence[str]) -> Layout:
    """The layout of a list that begins with these lines."""
    lines = [line for line in map(str.strip, sample) if line and not line.startswith(COMMENT_MARKS)]
    if layout := _from_header(sample):
        return layout
    scored = {delimiter: _count_scored(lines, delimiter) for delimiter in DELIMITERS}
    delimiter = max(DELIMITERS, key=scored.__getitem__)
    if scored[delimiter] and 2 * sum(scored.values()) > len(lines):
        return Layout(delimiter)
    # "Ready, set, go" among plain lines is one entry; "hula,tango" or a closing comma is not prose.
    commas = [line for line in lines if len(split_cells(line, ",")) > 1]
    tight = sum(bool(re.search(r",(?![ \d])", line)) for line in commas)
    several = 2 * len(commas) >= len(lines) or 10 * tight >= len(lines)
    return Layout(delimiter, scored=False, comma_separated=several)


def split_cells(line: str, delimiter: str) -> list[str]:
    """The cells of a line, without their quotation marks and outer spaces."""
    cells = line.split(delimiter)
    if '"' in line:
        tight = re.sub(f'" +(?=[{delimiter}]|$)', '"', line)
        # If this fails the marks are part of the entry, as in: "Weird Al" Yankovic
        with contextlib.suppress(csv.Error):
            cells = next(
                csv.reader([tight], delimiter=delimiter, skipinitialspace=True, strict=True)
            )
    return [cell.strip() for cell in cells]


def read_score(cell: str) -> int | None:
    """The whole score in a cell, if it is a number. Only 0 or less is a ban: 0.3 gives 1."""
    number = cell.partition(" #")[0].strip()
    if not _NUMBER.fullmatch(number) or _PERHAPS_THOUSANDS.fullmatch(number):
        return None
    score = float(number.replace(",", "."))
    return max(int(score + 0.5), 1) if score > 0 else 0


def _count_scored(lines: Sequence[str], delimiter: str) -> int:
    rows = (split_cells(line.lstrip(delimiter), delimiter) for line in lines if delimiter in line)
    return sum(len(cells) > 1 and read_score(cells[1]) is not None for cells in rows)


def _from_header(sample: Sequence[str]) -> Layout | None:
    """A header names the entries' column and another, so a lone "word" is an entry."""
    for number, line in enumerate(sample[:_HEADER_WITHIN], 1):
        for delimiter in DELIMITERS:
            cells = split_cells(line, delimiter)
            names = [re.split(r"[^a-z]", cell.lower())[0] for cell in cells]
            entry, score = _column(names, ENTRY_NAMES), _column(names, SCORE_NAMES)
            if entry is None or line.lstrip().startswith(COMMENT_MARKS):
                continue
            below = [split_cells(row, delimiter) for row in sample[number : number + 50]]
            if score is not None:
                numbers = [read_score(row[score]) for row in below if len(row) > score]
                alone = len(cells) <= 3 and not any(map(any, below))
                is_header = alone or any(found is not None for found in numbers)
            else:
                others = {cell.lower() for cell in cells} - {cells[entry].lower()}
                is_header = any(others) and others <= set(_OTHER_NAMES)
            if is_header and not any(_count_scored([row], delimiter) for row in sample[:number]):
                return Layout(delimiter, score is not None, False, number, entry, score)
    return None


def _column(names: list[str], wanted: Sequence[str]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)
