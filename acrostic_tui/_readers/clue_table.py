"""A collection of clues: a table with a column of answers and one of clues, of any size."""

import html
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from statistics import fmean

from acrostic_tui._readers.inline_html import has_html, typed_from_html
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_COLLECTION_BYTES
from acrostic_tui._system.tables import (
    Header,
    columns_named,
    delimiter_of,
    headers_in,
    rows_of,
    width_of,
)
from acrostic_tui._system.text import file_name, one_line, stream_lines
from solver import MAX_ENTRY_LETTERS, letters_of

NAMES = {
    "answer": ("answer", "answers", "entry", "word", "words", "solution"),
    "clue": ("clue", "clues", "cluetext", "hint", "definition"),
    "source": ("pubid", "source", "publication", "outlet", "publisher", "author"),
    "year": ("year", "date", "puzzledate", "published"),
}
_SAMPLE_LINES = 200
_LONGEST_CLUE = 1000
# Matt Ginsberg's database: the answer in 26 columns, a difficulty, a year, a source and the clue.
_FIXED_WIDTH = re.compile(r"(?=[^\t]{26}\d )(\w+?) *\d (\d{4}| {4}) (.{3}) (.*)")


class ClueTable:
    """This yields the letters, clue, source and year of each row, with "" and 0 for gaps."""

    def __init__(self, path: Path, on_progress: Callable[[float], object] = lambda _: None) -> None:
        lines = stream_lines(path, MAX_COLLECTION_BYTES, on_progress)
        sample = [line for line in islice(lines, _SAMPLE_LINES) if not line.startswith("#")]
        if 2 * sum(map(bool, map(_FIXED_WIDTH.match, sample))) > len(sample):
            sample = ["answer\tyear\tsource\tclue", *map(_with_tabs, sample)]
            lines = map(_with_tabs, lines)
        named = (h for h in headers_in(sample, NAMES) if {"answer", "clue"} <= h.columns.keys())
        if not (header := next(named, None) or _guessed(sample)):
            raise InputError(
                f"{file_name(path)} is neither a puzzle with answers nor a table of clues, which "
                'has columns "answer" and "clue".'
            )
        self.header, self.skipped = header, 0
        # A quote file has commas too, but it has a blank line before its credit.
        is_unbroken = len(sample) > 1 and "\n\n" not in "\n".join(sample).strip()
        self.is_sure = header.line > 0 or header.delimiter != "," or is_unbroken
        width = width_of(sample[header.line - 1 :][:1] if header.line else sample, header.delimiter)
        self._rows = rows_of(chain(sample[header.line :], lines), header.delimiter, True, width)

    def __iter__(self) -> Iterator[tuple[str, str, str, int]]:
        columns = self.header.columns
        answer, clue, source, year = (columns.get(key, -1) for key in NAMES)
        padding = [""] * (max(columns.values()) + 1)
        for _, cells in self._rows:
            cells += padding
            letters, text = letters_of(cells[answer]), cells[clue]
            text = typed_from_html(text) if has_html(text) else text
            text = text if text.isprintable() else one_line(text)
            if 0 < len(letters) <= MAX_ENTRY_LETTERS and 0 < len(text) <= _LONGEST_CLUE:
                yield letters, text, cells[source][:40], _year_in(cells[year])
            else:
                self.skipped += any(cells)


def _with_tabs(line: str) -> str:
    return "\t".join(found.groups()) if (found := _FIXED_WIDTH.match(line)) else line


def _guessed(sample: list[str]) -> Header | None:
    """The clues are the wordiest column. The answers are the most varied of the others."""
    if not (delimiter := delimiter_of([*map(html.unescape, sample)])):
        return None
    rows = [cells for _, cells in rows_of(sample, delimiter) if len(cells) > 1]
    columns = dict(enumerate(zip(*rows, strict=False)))
    worded = [p for p in columns if fmean(len(letters_of(c)) > 1 for c in columns[p]) > 0.8]
    if len(worded) < 2:
        return None
    clue = max(worded, key=lambda p: fmean(len(c) + 9 * (not c.isupper()) for c in columns[p]))
    worded.remove(clue)
    answer = max(worded, key=lambda p: (columns[p][0].isupper(), len({*columns[p]})))
    if columns_named([rows[0][clue]], NAMES) or fmean(len(c.split()) for c in columns[answer]) > 3:
        return None
    sources = [("source", p) for p in worded if p != answer]
    years = [("year", p) for p in columns if p != clue and all(map(_year_in, columns[p]))]
    return Header(delimiter, 0, dict(sources[:1] + years[:1], answer=answer, clue=clue))


@lru_cache(maxsize=50_000)
def _year_in(date: str) -> int:
    return int(found[0]) if (found := re.search(r"(?<!\d)(?:1[89]|20)\d\d", date)) else 0
