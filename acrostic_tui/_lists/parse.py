"""From the lines of a word list to its entries. A bad line is noted and skipped."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from acrostic_tui._lists.annotations import (
    ENTITY,
    has_stray_marks,
    without_debris,
    without_entities,
)
from acrostic_tui._lists.columns import find_columns, repeats_first_cell
from acrostic_tui._lists.json_lists import is_json, lines_of_json
from acrostic_tui._lists.layout import (
    COMMENT_MARKS,
    DELIMITERS,
    Layout,
    find_layout,
    read_score,
    split_cells,
)
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_ENTRY_CHARACTERS, MAX_LIST_LINES
from acrostic_tui._system.text import UNREADABLE, excerpt, printable
from solver import MAX_ENTRY_LETTERS, Entry, foreign_letters, letters_of

POSSESSIVE_SCORE = 1

_SAMPLE_LINES = 1000
_EXAMPLES = 3
_LONGEST_LINE = 10_000  # characters, unless it holds several entries
_LONGEST_CELL = 20  # lines
# An entry that needs no tidying and no checking, as nearly all do.
_CLEAN = r"[A-Za-z]++(?:[-' ][A-Za-z]++)*+"
_CLEAN_ENTRY = re.compile(_CLEAN)
_OPEN_CELL = re.compile(r'[;\t,]"(?:[^"]|"")*+$')
_CLOSED_CELL = re.compile(r'(?:[^"]|"")*+"(?:[;\t,]|$)')
_BULLET = re.compile(r"^[-*•] ")
_POSSESSIVE = re.compile(r"\S+['’][sS]")


@dataclass
class _Tally:
    """How many lines had something wrong, and the first few of them."""

    nouns: tuple[str, str] = ("line", "lines")
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, number: int, text: str, cause: str = "") -> None:
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(f"line {number} {excerpt(text)}" + (cause and f" ({cause})"))

    def report(self, message: str) -> tuple[str, ...]:
        if not self.count:
            return ()
        lines = f"{self.count:,} {self.nouns[self.count > 1]}"
        more = ", …" if self.count > len(self.examples) else ""
        return (f"{message.format(lines=lines)}: {', '.join(self.examples)}{more}",)


class ListReader:
    """Reads one list as a stream, and then tells what it skipped or had to guess."""

    def __init__(self, default_score: int = 50, *, demote_possessives: bool = True) -> None:
        self._default_score = default_score
        self._demote_possessives = demote_possessives
        self._skipped, self._dropped = _Tally(), _Tally(("entry", "entries"))
        self._unscored, self._unsplit = _Tally(), _Tally()
        self._cleaned = _Tally(("entry", "entries"))
        self._count, self._cleans = 0, True
        self._guess: tuple[str, ...] = ()

    @property
    def warnings(self) -> tuple[str, ...]:
        """One line for each kind of trouble met so far."""
        return (
            self._guess
            + self._skipped.report("skipped {lines}")
            + self._dropped.report("skipped {lines}")
            + self._unscored.report(f"gave {self._default_score} to {{lines}} with no score")
            + self._unsplit.report("read {lines} with commas as one entry each")
            + self._cleaned.report("took marks or notes off {lines}")
        )

    def read(self, lines: Iterable[str], layout: Layout | None = None) -> Iterator[tuple[str, int]]:
        """Each entry's spelling and score, in the order of the lines.

        A list whose `layout` is known was typed for this program, and so has no debris.
        """
        rest, self._cleans = iter(lines), layout is None
        sample = list(islice(rest, _SAMPLE_LINES))
        if layout is None:
            layout, rest = self._laid_out(sample, rest)
        else:
            rest = chain(sample, rest)
        usual = _usual_line(layout).fullmatch
        numbered = enumerate(rest, 1)
        header_line, scored = layout.header_line, layout.scored  # looked up once, for speed
        for number, line in numbered:
            found = usual(line) if number > header_line else None
            if found and len(text := found[1]) <= MAX_ENTRY_LETTERS:
                yield text, int(found[2]) if scored else self._score_of(text)
                continue
            for row in _whole_rows(number, line, numbered):
                yield from self._read_line(*row, layout)

    def _laid_out(self, sample: list[str], rest: Iterator[str]) -> tuple[Layout, Iterator[str]]:
        """The layout, and all the lines, which are rewritten if they have none that we read."""
        if any(map(ENTITY.search, sample)):
            sample, rest = [*map(without_entities, sample)], map(without_entities, rest)
        lines, starts = chain(sample, rest), [line[:1000] for line in sample]
        if is_json(starts[:50]):
            return Layout(scored=False), lines_of_json(lines)
        layout = find_layout(starts)
        is_usual = layout.header_line or (
            layout.scored and not repeats_first_cell(starts, layout.delimiter)
        )
        if is_usual or not (found := find_columns(starts)):
            return layout, lines
        columns, top = found
        shown = [line for line in starts[top:] if columns.rewrite(line) != line][:1]
        self._guess = tuple(
            f"read lines such as {excerpt(line)} as {excerpt(columns.rewrite(line))}"
            for line in shown
        )
        rewritten = chain([""] * top, map(columns.rewrite, islice(lines, top, None)))
        return Layout(scored=columns.score is not None), rewritten

    def _bare(self, number: int, text: str) -> str:
        if not self._cleans or len(text) > _LONGEST_LINE or _CLEAN_ENTRY.fullmatch(text):
            return tidy(text)
        if (bare := " ".join(without_debris(text).split())) != tidy(text) and not self._fault(bare):
            self._cleaned.add(number, text)
        return bare

    def _fault(self, text: str) -> str | None:
        return fault_in(text) or ("stray marks" if self._cleans and has_stray_marks(text) else None)

    def _read_line(self, number: int, line: str, layout: Layout) -> Iterator[tuple[str, int]]:
        if not line.strip(DELIMITERS + ' "`\xa0') or line.lstrip().startswith(
            (*COMMENT_MARKS, ";;;")
        ):
            return
        if number <= layout.header_line or line.startswith("sep="):
            if number < layout.header_line and not line.startswith("sep="):
                self._skipped.add(number, line, "above the header")
            return
        if len(line) > _LONGEST_LINE and not layout.comma_separated:
            self._skipped.add(number, line, "too long")
            return
        text, score = _split_row(line, layout)
        if score is None and layout.comma_separated and "," in text:
            yield from self._read_several(number, text)
        elif cause := self._fault(text := self._bare(number, text)):
            self._skipped.add(number, line, cause)
        elif score is not None:
            yield text, score
        else:
            if layout.scored:
                self._unscored.add(number, line)
            elif "," in text and '"' not in line:
                self._unsplit.add(number, line)
            yield text, self._score_of(text)

    def _read_several(self, number: int, line: str) -> Iterator[tuple[str, int]]:
        for cell in _comma_separated(line):
            self._count += 1
            if self._count > MAX_LIST_LINES:
                raise InputError(f"it has more entries than the limit of {MAX_LIST_LINES:,}")
            text, score = _split_row(cell, Layout())
            if not (text := self._bare(number, text)):
                continue
            if cause := self._fault(text):
                self._dropped.add(number, text, cause)
            else:
                yield text, self._score_of(text) if score is None else score

    def _score_of(self, text: str) -> int:
        if self._demote_possessives and _POSSESSIVE.fullmatch(text):
            return min(POSSESSIVE_SCORE, self._default_score)
        return self._default_score


def parse_entries(text: str, default_score: int = 50) -> tuple[list[Entry], tuple[str, ...]]:
    """The entries of a pasted list in their order, and any warnings. Empty text has none."""
    reader = ListReader(default_score, demote_possessives=False)
    entries: dict[str, Entry] = {}
    try:
        for entry in map(Entry._make, reader.read(printable(text).split("\n"))):
            letters = letters_of(entry.text)
            if letters not in entries or entry.score > entries[letters].score:
                entries[letters] = entry
    except InputError as error:
        raise InputError(f"Cannot use the list: {error}.") from error
    return list(entries.values()), tuple(w[0].upper() + w[1:] for w in reader.warnings)


def parse_theme(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The theme entries in a list, and any warnings. Their scores only tell which are banned."""
    entries, warnings = parse_entries(text)
    return tuple(entry.text for entry in entries if entry.score), warnings


def tidy(text: str) -> str:
    """An entry's spelling without stray spaces or a bullet."""
    return _BULLET.sub("", " ".join(text.split()))


def fault_in(text: str) -> str | None:
    """Why `text` cannot be an entry, if it cannot."""
    if len(text) <= MAX_ENTRY_LETTERS and _CLEAN_ENTRY.fullmatch(text):
        return None
    if len(text) > MAX_ENTRY_CHARACTERS:
        return "too long"
    if ";" in text or "|" in text:
        return "the score is not a plain number"
    if UNREADABLE in text:
        return "unreadable characters"
    if any(map(str.isnumeric, text)):
        return "has digits"
    if foreign_letters(text):
        return "letters outside A-Z"
    length = len(letters_of(text))
    if length > MAX_ENTRY_LETTERS:
        return f"more than {MAX_ENTRY_LETTERS} letters"
    return None if length else "no letters"


def _usual_line(layout: Layout) -> re.Pattern[str]:
    """Matches the lines that need no further thought, giving the entry and any score."""
    if (layout.entry_column, layout.score_column) != (0, 1) and layout.header_line:
        return re.compile("(?!)")
    if not layout.scored:
        return re.compile(f"({_CLEAN}) *")
    score, notes = r"([0-9]{1,6})(?:\.00?)?", r'[^"]*+(?:"[^"]*+"[^"]*+)*+'
    between = f"[{layout.delimiter}]"
    return re.compile(f'"?+({_CLEAN})[" ]*+{between}[" ]*+{score}[" ]*+(?:{between}{notes})?+')


def _whole_rows(number: int, line: str, rest: Iterator[tuple[int, str]]) -> list[tuple[int, str]]:
    """The line, joined to the next few if a spreadsheet's cell runs on to them."""
    rows = [(number, line)]
    if line.count('"') % 2 and _OPEN_CELL.search(line):
        for row in islice(rest, _LONGEST_CELL):
            rows.append(row)
            if row[1].count('"') % 2:
                if _CLOSED_CELL.match(row[1]):
                    return [(number, " ".join(text for _, text in rows))]
                break
    return rows


def _split_row(line: str, layout: Layout) -> tuple[str, int | None]:
    """The entry and the score. A score that cannot be read stays in the text, after a ";"."""
    if layout.header_line:
        cells = dict(enumerate(split_cells(line, layout.delimiter)))
        cell = "" if layout.score_column is None else cells.get(layout.score_column, "")
        return _with_score(cells.get(layout.entry_column, ""), cell)
    line = line.strip()
    if line.startswith(layout.delimiter):  # a spreadsheet's empty first column
        line = line.lstrip(layout.delimiter)
    if layout.comma_separated and line.count(",") > 1:
        return line.partition(" #")[0], None
    for delimiter in dict.fromkeys(layout.delimiter + DELIMITERS):
        if delimiter not in line or len(row := split_cells(line, delimiter)) < 2:
            continue
        if read_score(row[1]) is not None or (
            delimiter == "," == layout.delimiter and layout.scored
        ):
            return _with_score(row[0], row[1])
        if delimiter != "," and not (layout.comma_separated and "," in line):
            return _with_score(row[0], row[1])
    line = line.partition(" # ")[0]
    several = layout.comma_separated and "," in line
    return (line if several else split_cells(line.rstrip(","), ";")[0]), None


def _with_score(text: str, cell: str) -> tuple[str, int | None]:
    score = read_score(cell)
    return (f"{text};{cell}" if cell and score is None else text), score


def _comma_separated(line: str) -> Iterator[str]:
    # A whole list may be on one line, so its cells are never all held at once.
    for found in re.finditer(r'\s*"([^"]*)"\s*(?=,|$)|([^,]+)', line):
        yield found[1] or found[2] or ""
