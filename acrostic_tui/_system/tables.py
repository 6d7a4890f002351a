"""The one reader of tables, for word lists, clue files, collections and surveys."""

import csv
import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from statistics import multimode
from typing import NamedTuple

DELIMITERS = "\t|;,"  # The first are the least likely to be part of a cell.

_LONGEST_ROW = 250  # lines
_HEADER_WITHIN = 100  # lines, since a title or a quote may stand above it

Row = tuple[int, list[str]]  # The number of its first line, counted from 1, and its cells.
Names = Mapping[str, Sequence[str]]  # What a header may call each column, best first.


class Header(NamedTuple):
    delimiter: str
    line: int
    columns: dict[str, int]


def rows_of(
    lines: Iterable[str], delimiter: str, keeps_marks: bool = False, width: int = sys.maxsize
) -> Iterator[Row]:
    """A quoted cell may have line breaks, and a stray quotation mark spoils only its own line.

    With `keeps_marks`, "Enough!" between tabs keeps its marks unless a spreadsheet wrote the row.
    Past `width` cells, a delimiter is part of the last, as a comma in a typed clue is.
    """
    numbered, ahead = enumerate(lines, 1), deque[tuple[int, str]]()
    for row in numbered:
        ahead.append(row)
        while ahead:
            number, line = ahead.popleft()
            cells, more = line.split(delimiter), 0
            if '"' in line:
                ahead.extend(islice(numbered, (_LONGEST_ROW - len(ahead)) * (line.count('"') % 2)))
                rest = chain([line], (text for _, text in ahead))
                # Spaces are skipped only to reach a quoted cell, or "a, b" would be rejoined "a,b".
                is_spaced = re.search(f'(?:^|[{delimiter}]) +"', line)
                unquoted, more = _unquoted(rest, delimiter, bool(is_spaced))
                is_typed = '""' not in line and not more and not re.fullmatch(r'".*\t".*', line)
                if unquoted and not (keeps_marks and delimiter == "\t" and is_typed):
                    cells = unquoted
            if len(cells) > width:
                cells[width - 1 :] = [delimiter.join(cells[width - 1 :]).rstrip(delimiter)]
            if not line.startswith("sep="):
                yield number, [*map(str.strip, cells)]
            for _ in range(more):
                ahead.popleft()


def cells_of(line: str, delimiter: str) -> list[str]:
    return next((cells for _, cells in rows_of([line], delimiter)), [""])


def width_of(sample: Sequence[str], delimiter: str) -> int:
    """Return how many cells the rows usually have. Of two counts as common, it is the smaller."""
    return min(
        multimode(len(cells) for _, cells in rows_of(sample, delimiter) if any(cells)) or [1]
    )


def delimiter_of(sample: Sequence[str]) -> str | None:
    """Return the first delimiter that parts most of the rows of a table with no header."""
    for delimiter in DELIMITERS:
        rows = [cells for _, cells in rows_of(sample, delimiter) if any(cells)]
        if 2 * sum(len(cells) > 1 and not is_open(cells) for cells in rows) > len(rows):
            return delimiter
    return None


def headers_in(sample: Sequence[str], names: Names) -> Iterator[Header]:
    """Yield each of the first lines that names two or more of the columns."""
    for number, line in enumerate(sample[:_HEADER_WITHIN], 1):
        for delimiter in DELIMITERS:
            if len(columns := columns_named(cells_of(line[:2000], delimiter), names)) > 1:
                yield Header(delimiter, number, columns)


def columns_named(cells: Iterable[str], names: Names) -> dict[str, int]:
    bare = [re.sub("[^a-z#]", "", cell.lower()) for cell in cells]
    # The best name comes last, and so wins.
    return {key: bare.index(name) for key in names for name in names[key][::-1] if name in bare}


def is_open(cells: Sequence[str]) -> bool:
    """Tell whether a cell begins a quotation that it does not close."""
    return any(cell.startswith('"') and cell.count('"') % 2 for cell in cells)


def _unquoted(lines: Iterable[str], delimiter: str, is_spaced: bool) -> tuple[list[str], int]:
    """The first row's cells, or none if it is not well formed, and the further lines it takes."""
    source = (re.sub(f'" +(?=[{delimiter}]|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
    try:
        return next(reader), reader.line_num - 1
    except csv.Error:
        return [], 0
