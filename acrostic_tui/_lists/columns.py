"""Lists whose lines hold more than an entry and its score, or hold them the other way round.

The first lines show how they are parted. Each line is then rewritten as `entry;score` or `entry`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, zip_longest
from statistics import fmean

from acrostic_tui._lists.annotations import without_debris
from acrostic_tui._lists.layout import COMMENT_MARKS, ENTRY_NAMES, read_score, split_cells
from solver import letters_of

_Split = Callable[[str], Sequence[str]]

_NUMBER = r"[-+]?\d{1,15}(?:\.\d{1,20})?"
_CAPITALS = r"[A-Z][A-Z'.-]+(?: [A-Z][A-Z'.-]+)*"
_PATTERNS = (
    r"(.+?)(?: ?[:=] ?| [-–—=]+>? |[–—]| {2,})(\S.*)",
    rf"(?:({_NUMBER})[.)]? +)?(\D+?) +[(\[]?({_NUMBER})[)\]]?(?: +\D.*)?",
    rf"({_NUMBER}) +(\S.*)",
    rf"(?:\d+[.)] )?({_CAPITALS}) +((?=.*[a-z]).+)",
)
_FLAGGED = re.compile(r"([^/\s][^/\t]*)(?:/([^\s/]+))?(?:\s+\w\w:.*)?")
_ODD_SPACE = re.compile(r"[^\S\t ]")  # such as a web page's no-break one
_MOST_CELLS = 30


@dataclass(frozen=True)
class Columns:
    split: _Split
    entry: int
    score: int | None

    def rewrite(self, line: str) -> str:
        cells = self.split(line.strip())
        if len(cells) <= self.entry or line.lstrip().startswith(COMMENT_MARKS):
            return line
        has_score = self.score is not None and self.score < len(cells) and cells[self.score]
        entry = cells[self.entry].strip()
        entry = '"' + entry.replace('"', '""') + '"' if {",", ";"} & {*entry} else entry
        return f"{entry};{cells[self.score]}" if self.score is not None and has_score else entry


def find_columns(sample: Sequence[str]) -> tuple[Columns, int] | None:
    """And how many lines at the top are no entries. None if a line is only its entry."""
    numbered = {
        number: line
        for number, line in enumerate(map(str.strip, sample), 1)
        if re.search(r"\w", line) and not line.startswith((*COMMENT_MARKS, ";;;"))
    }
    if not numbered:
        return None
    top, lines = next(iter(numbered)), [*numbered.values()]
    flagged = sum(bool(re.search(r"\w/\w", line)) for line in lines)
    if flagged and (lines[0].isdecimal() or flagged > max(len(lines) / 4, 5)):  # Hunspell's
        return Columns(partial(_groups, _FLAGGED), 0, None), top * lines[0].isdecimal()
    for split in _splits(lines):
        rows = [row[:_MOST_CELLS] for row in map(split, lines) if sum(map(bool, row)) > 1]
        if 2 * len(rows) > len(lines) and (chosen := _choose(rows, len(lines))):
            first = split(lines[0])[chosen[0] : chosen[0] + 1] or lines[0].split()[:1]
            is_header = len(rows) > 2 and any(cell.lower() in ENTRY_NAMES for cell in first)
            return Columns(split, *chosen), top * is_header
    return None


def repeats_first_cell(sample: Sequence[str], delimiter: str) -> bool:
    """As in "nyt, 2004, KELP, …", where the number after it is no score."""
    firsts = [line.partition(delimiter)[0] for line in sample if line.count(delimiter) > 1]
    return (
        len(firsts) > max(len(sample) / 2, 3) and all(firsts) and 2 * len({*firsts}) < len(firsts)
    )


def _splits(lines: list[str]) -> Iterator[_Split]:
    for delimiter in "\t|;":
        yield partial(_cells, delimiter)
    by_pattern = [partial(_groups, re.compile(pattern)) for pattern in _PATTERNS]
    yield from by_pattern[:1]
    if _is_a_table([split_cells(line, ",") for line in lines]):
        yield partial(_cells, ",")
    yield from by_pattern[1:]


def _is_a_table(rows: list[list[str]]) -> bool:
    """Rather than several entries a line: a column is of numbers, or wordier than an entry is."""
    width = Counter(map(len, rows)).most_common(1)[0][0]
    columns = [*zip(*(row[:width] for row in rows if len(row) >= width), strict=True)]
    words = [fmean(len(cell.split()) for cell in column) for column in columns]
    has_numbers = any(_is_numeric(column) for column in columns)
    return 1 < width <= _MOST_CELLS and (has_numbers or max(words) >= max(1.6 * min(words), 3))


def _cells(delimiter: str, line: str) -> Sequence[str]:
    return split_cells(line.strip("|") if delimiter == "|" else line, delimiter)


def _groups(pattern: re.Pattern[str], line: str) -> Sequence[str]:
    found = pattern.fullmatch(_ODD_SPACE.sub(" ", line[:500]))
    return found.groups("") if found else ()


def _choose(rows: list[Sequence[str]], lines: int) -> tuple[int, int | None] | None:
    """The entries are the first short texts that differ; the scores, numbers that count nothing."""
    columns = [*zip_longest(*rows, fillvalue="")]
    texts = {}
    for place, column in enumerate(columns):
        bare = [without_debris(cell[:200]) for cell in column]
        different = {letters for cell in bare if len(letters := letters_of(cell)) > 1}
        if 2 * len(different) > min(len(rows), 40) and not _is_numeric(column):
            texts[place] = fmean(len(cell.split()) for cell in bare)
    if not texts:
        return None
    entry = next(place for place, words in texts.items() if words < 1.6 * min(texts.values()) + 0.5)
    scores = (
        place
        for place, column in enumerate(columns)
        if _is_numeric(column) and _could_be_scores(column, columns[entry], place < entry)
    )
    score = next(scores, None)
    # A line or two prove nothing: "Apollo 13", or "Alien: Covenant".
    return (entry, score) if lines > 2 or (len(rows) == lines and score is not None) else None


def _is_numeric(column: Sequence[str]) -> bool:
    return 2 * sum(read_score(cell) is not None for cell in column) > len(column)


def _could_be_scores(column: Sequence[str], entries: Sequence[str], is_in_front: bool) -> bool:
    pairs = [(n, e) for cell, e in zip(column, entries, strict=True) if (n := read_score(cell))]
    numbers = [number for number, _ in pairs]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    is_count = is_in_front and bool(steps) and 2 * steps.count(1) > len(steps) and min(steps) > 0
    are_years = all(1500 <= number <= 2100 for number in numbers)
    return not (is_count or are_years or all(n == len(letters_of(e)) for n, e in pairs))
