"""A collection of clues: a table with a column of answers and one of clues, of any size."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from acrostic_tui._readers.lines import unquote
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_COLLECTION_BYTES
from acrostic_tui._system.streaming import stream_lines
from acrostic_tui._system.text import file_name
from solver import MAX_ENTRY_LETTERS, letters_of

ANSWER_NAMES = ("answer", "answers", "entry", "word", "words", "solution")
CLUE_NAMES = ("clue", "clues", "cluetext", "hint", "definition")
_SOURCE_NAMES = ("pubid", "source", "publication", "outlet", "publisher", "author")
_YEAR_NAMES = ("year", "date", "puzzledate", "published")
_DELIMITERS = "\t|;,"
_SAMPLE_ROWS = 200
_LONGEST_CLUE = 1000
_YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d")


class Columns(NamedTuple):
    delimiter: str
    answer: int
    clue: int
    source: int | None = None
    year: int | None = None
    has_header: bool = False


class ClueTable:
    """Gives the letters, clue, source and year of each row. The last two may be "" and 0."""

    def __init__(self, path: Path, on_progress: Callable[[float], object] = lambda _: None) -> None:
        self._blocks = stream_lines(path, MAX_COLLECTION_BYTES, on_progress)
        self._start = [
            line
            for block in islice(self._blocks, 2)
            for line in block
            if line.strip() and not line.startswith(("#", "sep="))
        ]
        # A title may stand above the header.
        top = next((n for n, line in enumerate(self._start[:5]) if _named_columns(line)), 0)
        del self._start[:top]
        if (columns := _find_columns(self._start[:_SAMPLE_ROWS])) is None:
            raise InputError(
                f"{file_name(path)} is neither a puzzle with answers nor a table of clues, which "
                'has columns "answer" and "clue".'
            )
        self.columns, self.skipped = columns, 0

    def __iter__(self) -> Iterator[tuple[str, str, str, int]]:
        delimiter, answer, clue, source, year, has_header = self.columns
        lines = chain(self._start[has_header:], chain.from_iterable(self._blocks))
        years: dict[str, int] = {}
        for line in lines:
            cells = cells_of(line, delimiter)
            if len(cells) > clue + 1 and clue == self._last:
                cells[clue:] = [delimiter.join(cells[clue:]).rstrip(delimiter)]
            cells += [""] * (self._last + 1 - len(cells))
            letters, text = letters_of(cells[answer]), cells[clue].strip()
            if not (0 < len(letters) <= MAX_ENTRY_LETTERS and 0 < len(text) <= _LONGEST_CLUE):
                self.skipped += bool(line.strip())
                continue
            when = "" if year is None else cells[year]
            if when not in years:
                years[when] = int(found[0]) if (found := _YEAR.search(when)) else 0
            yield letters, text, "" if source is None else cells[source].strip()[:40], years[when]

    @cached_property
    def _last(self) -> int:
        """The last column. If that is the clue's, a stray delimiter is part of the clue."""
        return len(cells_of(self._start[0], self.columns.delimiter)) - 1


def cells_of(line: str, delimiter: str) -> list[str]:
    """A line stands alone, so that a stray quotation mark spoils no other."""
    if '"' not in line:
        return line.split(delimiter)
    if (
        delimiter == "\t"
    ):  # where "Enough!" is a clue with its marks, unless a spreadsheet doubled some
        cells = line.split(delimiter)
        all_quoted = all(cell.startswith('"') for cell in cells if not cell.isdigit())
        return [unquote(cell) if all_quoted or '""' in cell else cell for cell in cells]
    try:
        return next(csv.reader([line], delimiter=delimiter, strict=True))
    except csv.Error:
        return line.split(delimiter)


def column_named(header: Sequence[str], names: Iterable[str]) -> int | None:
    tidy = [re.sub("[^a-z]", "", cell.lower()) for cell in header]
    return next((tidy.index(name) for name in names if name in tidy), None)


def _find_columns(lines: list[str]) -> Columns | None:
    if not lines:
        return None
    guesses = (_guess_columns(lines, delimiter) for delimiter in _DELIMITERS)
    return _named_columns(lines[0]) or next(filter(None, guesses), None)


def _named_columns(line: str) -> Columns | None:
    for delimiter in _DELIMITERS:
        header = cells_of(line, delimiter)
        answer, clue = column_named(header, ANSWER_NAMES), column_named(header, CLUE_NAMES)
        if answer is not None and clue is not None:
            more = (column_named(header, names) for names in (_SOURCE_NAMES, _YEAR_NAMES))
            return Columns(delimiter, answer, clue, next(more), next(more), has_header=True)
    return None


def _guess_columns(lines: list[str], delimiter: str) -> Columns | None:
    """The clues are the wordiest column. The answers are the most varied of the others."""
    rows = [cells_of(line, delimiter) for line in lines]
    width = len(rows[0])
    rows = [row for row in rows if len(row) >= width]
    if width < 2 or len(rows) < 0.8 * len(lines):
        return None
    columns = {place: [row[place].strip() for row in rows] for place in range(width)}
    worded = [
        p for p, cells in columns.items() if fmean(len(letters_of(c)) > 1 for c in cells) > 0.8
    ]
    if len(worded) < 2:
        return None
    clue = max(worded, key=lambda p: fmean(len(c) + 9 * (not c.isupper()) for c in columns[p]))
    answer = max(
        (p for p in worded if p != clue),
        key=lambda p: (columns[p][0].isupper(), len({*columns[p]})),
    )
    is_named_otherwise = column_named([rows[0][clue]], _SOURCE_NAMES + ANSWER_NAMES) is not None
    if is_named_otherwise or fmean(len(cell.split()) for cell in columns[answer]) > 3:
        return None
    years = [p for p, cells in columns.items() if all(map(_YEAR.match, cells))]
    sources = [p for p in worded if p not in (answer, clue)]
    return Columns(delimiter, answer, clue, next(iter(sources), None), next(iter(years), None))
