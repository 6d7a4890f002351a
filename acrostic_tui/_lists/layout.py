"""The forms that a word list may have. Its first lines show which, by the table at the end."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, zip_longest
from statistics import fmean
from typing import NamedTuple

from acrostic_tui._lists.annotations import without_annotations
from acrostic_tui._lists.json_lists import NAMES, rows_of_json
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_LIST_LINES
from acrostic_tui._system.tables import DELIMITERS, Row, cells_of, headers_in, rows_of
from solver import letters_of

_NUMBER = r"[-+]?(?:[0-9]{1,15}(?:[.,][0-9]{0,20})?|\.[0-9]{1,20})(?:[eE][-+]?[0-9]{1,2})?"
_SCORE = re.compile(rf"(?![1-9](?:\d{{0,2}},|\.)\d{{3}}$){_NUMBER}")  # 1,200 may be large or small.
_OTHER_NAMES = ("note", "notes", "comment", "comments", "clue", "definition", "length", "id")

_Rows = Callable[[Iterable[str]], Iterator[Row]]


class Layout(NamedTuple):
    """How to read the lines of one list."""

    rows: _Rows = partial(rows_of, delimiter=";")
    entry: int = 0
    score: int | None = 1  # It is None if few lines have one.
    top: int = 0  # The last line that is no entry.
    is_guess: bool = False
    noun: str = "line"  # What warnings call a row.


def layout_of(sample: Sequence[str]) -> Layout:
    """Return the layout of a list that begins with these lines, in which the comments are blank."""
    return next(filter(None, (form(sample) for form in _FORMS)), Layout(score=None))


def read_score(cell: str) -> int | None:
    """Return the whole score in a cell, if it is a number. Only 0 or less is a ban: 0.3 gives 1."""
    if not _SCORE.fullmatch(number := cell.partition(" #")[0].strip()):
        return None
    score = float(number.replace(",", "."))
    return max(int(score + 0.5), 1) if score > 0 else 0


def _json(sample: Sequence[str]) -> Layout | None:
    is_json = re.match(r'\s*[\[{][\s\[{]*"', "".join(sample))
    return Layout(rows_of_json, score=None, noun="item") if is_json else None


def _headed(sample: Sequence[str]) -> Layout | None:
    for delimiter, top, columns in headers_in(sample[:20], {**NAMES, "other": _OTHER_NAMES}):
        rows, score = partial(rows_of, delimiter=delimiter), columns.get("score")
        below = [cells for _, cells in rows(sample[top:]) if any(cells)]
        # "word, score, square dance" is three entries.
        has_scores = any(read_score(cell) is not None for cells in below for cell in cells)
        if "entry" in columns and (score is None or has_scores or sample[top - 1].count(",") < 3):
            return Layout(rows, columns["entry"], score, top)
    return None


def _scored(sample: Sequence[str]) -> Layout | None:
    lines = [line for line in sample if line.strip()]
    counts = {
        delimiter: sum(
            read_score("".join(cells[1:2])) is not None for _, cells in rows_of(lines, delimiter)
        )
        for delimiter in ";\t,|"
    }
    if 2 * sum(counts.values()) <= len(lines):
        return None
    rows = partial(rows_of, delimiter=max(counts, key=counts.__getitem__))
    firsts = [cells[0] for _, cells in rows(lines) if len(cells) > 2]
    # In "nyt, 2004, KELP" the first cell repeats, and the number after it is no score.
    return None if len(firsts) > 3 and 2 * len({*firsts}) < len(firsts) else Layout(rows)


def _hunspell(sample: Sequence[str]) -> Layout | None:
    """Recognise Hunspell's form, which has a count and then entries with their flags."""
    flagged = sum(bool(re.search(r"\w/\w", line)) for line in sample)
    is_counted = bool(flagged) and sample[0].strip().isdecimal()
    if not is_counted and flagged <= max(len(sample) / 4, 5):
        return None
    rows = _matching(r"([^/\t]+)(?:/[^\s/]+)?(?:\s+\w\w:.*)?")
    return Layout(rows, 0, None, int(is_counted), is_guess=True)


def _in_columns(rows: _Rows, sample: Sequence[str]) -> Layout | None:
    """The entries are the first short texts that differ, and the scores count nothing else."""
    written = [row for row in rows(sample) if any(row[1])]
    table = [cells[:30] for _, cells in written if sum(map(bool, cells)) > 1]
    if 2 * len(table) <= len(written):
        return None
    columns, words = [*zip_longest(*table, fillvalue="")], {}
    for place, column in enumerate(columns):
        bare = [without_annotations(cell[:200]) for cell in column]
        if 2 * sum(len(letters) > 1 for letters in {*map(letters_of, bare)}) > min(len(table), 40):
            words[place] = fmean(len(cell.split()) for cell in bare)
    entry = next((p for p in words if words[p] < 1.6 * min(words.values()) + 0.5), None)
    if entry is None:
        return None
    score = next((p for p, c in enumerate(columns) if _are_scores(c, columns[entry])), None)
    # A line or two prove nothing: "Apollo 13", or "Alien: Covenant".
    if len(written) <= 2 and (score is None or len(table) < len(written)):
        return None
    line, first = written[0]
    is_header = any(cell.lower() in NAMES["entry"] for cell in " ".join(first).split()[:1])
    return Layout(rows, entry, score, line * is_header, is_guess=True)


def _are_scores(column: Sequence[str], entries: Sequence[str]) -> bool:
    """Tell whether most cells are numbers, which are not a count of the lines, years or lengths."""
    pairs = zip(map(read_score, column), entries, strict=True)
    scored = [(number, entry) for number, entry in pairs if number is not None]
    steps = [later - earlier for (earlier, _), (later, _) in pairwise(scored)]
    return (
        2 * len(scored) > len(column)
        and not (2 * steps.count(1) > len(steps) and min(steps) > 0)
        and not all(1500 <= number <= 2100 for number, _ in scored)
        and not all(number == len(letters_of(entry)) for number, entry in scored)
    )


def _in_columns_by_commas(sample: Sequence[str]) -> Layout | None:
    """Unlike several entries a line, a table has numbers, or a column wordier than an entry."""
    rows = partial(rows_of, delimiter=",")
    columns = [*zip(*(cells for _, cells in rows(sample) if len(cells) > 1), strict=False)]
    words = [fmean(len(cell.split()) for cell in column) for column in columns] or [0]
    has_numbers = any(read_score(column[-1]) is not None for column in columns)
    is_table = has_numbers or max(words) >= max(1.6 * min(words), 3)
    return _in_columns(rows, sample) if is_table else None


def _several_a_line(sample: Sequence[str]) -> Layout | None:
    """Among plain lines "Ready, set, go" is one entry, but "hula,tango" is not prose."""
    commas = [line for line in sample if len(cells_of(line, ",")) > 1]
    tight = sum(bool(re.search(r",(?![ \d])", line)) for line in commas)
    is_several = max(2 * len(commas), 10 * tight) >= sum(map(bool, sample))
    return Layout(_each_cell, score=None, noun="item") if is_several else None


def _each_cell(lines: Iterable[str]) -> Iterator[Row]:
    count = 0
    for number, line in enumerate(lines, 1):
        if (count := count + line.count(",") + 1) > MAX_LIST_LINES:
            raise InputError(f"it has more entries than the limit of {MAX_LIST_LINES:,}.")
        yield from ((number, [cell]) for cell in cells_of(line.partition(" #")[0], ","))


def _matching(pattern: str) -> _Rows:
    """Return a reader of rows whose cells are the groups of `pattern`."""
    match = re.compile(pattern).fullmatch
    return lambda lines: (
        (number, [*found.groups("")] if (found := match(line[:500].strip())) else [line.strip()])
        for number, line in enumerate(lines, 1)
    )


_FORMS: tuple[Callable[[Sequence[str]], Layout | None], ...] = (
    _json,
    _headed,
    _scored,
    _hunspell,
    *(partial(_in_columns, partial(rows_of, delimiter=each)) for each in DELIMITERS.strip(",")),
    # ice age: a cold spell
    partial(_in_columns, _matching(r"(.+?)(?: ?[:=] ?| [-–—=]+>? |[–—]| {2,})(\S.*)")),
    _in_columns_by_commas,
    # ice age 60
    partial(_in_columns, _matching(rf"(?:\d+[.)]? +)?(\D+?)\s+[(\[]?({_NUMBER})[)\]]?(?: +\D.*)?")),
    # 60 ice age
    partial(_in_columns, _matching(rf"({_NUMBER})\s+(\S.*)")),
    # KELP a seaweed [n -S]
    partial(_in_columns, _matching(r"([A-Z][A-Z'.-]+(?: [A-Z][A-Z'.-]+)*) +((?=.*[a-z]).+)")),
    _several_a_line,
)
