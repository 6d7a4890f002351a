"""From the lines of a word list to its entries. A bad line is noted and skipped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from acrostic_tui._lists.annotations import has_stray_marks, without_annotations, without_entities
from acrostic_tui._lists.layout import Layout, layout_of, read_score
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_ENTRY_CHARACTERS
from acrostic_tui._system.messages import counted
from acrostic_tui._system.tables import DELIMITERS, cells_of
from acrostic_tui._system.text import UNREADABLE, excerpt, one_line, printable
from solver import GOOD_SCORE, MAX_ENTRY_LETTERS, Entry, foreign_letters, letters_of

POSSESSIVE_SCORE = 1

_SAMPLE_LINES = 1000
_EXAMPLES = 3
_is_comment = re.compile(r"\s*(?:#|//|;;;)").match
# An entry that needs no tidying and no checking, as nearly all do.
_CLEAN_ENTRY = re.compile(r"[A-Za-z]++(?:[-' ][A-Za-z]++)*+")
_POSSESSIVE = re.compile(r"\S+['’][sS]")


class ListReader:
    """Reads one list as a stream, and then tells what it skipped or had to guess."""

    def __init__(self, *, demote_possessives: bool = True) -> None:
        self._demote_possessives = demote_possessives
        self._counts, self._examples = Counter[str](), dict[str, list[str]]()
        self._noun = "line"

    @property
    def warnings(self) -> tuple[str, ...]:
        """One line for each kind of trouble met so far, with the first few cases of it."""
        return tuple(
            f"{trouble.format(counted(count, self._noun))}: {', '.join(self._examples[trouble])}"
            + ", …" * (count > _EXAMPLES)
            for trouble, count in self._counts.items()
        )

    def read(self, lines: Iterable[str], layout: Layout | None = None) -> Iterator[tuple[str, int]]:
        """Yield each entry's spelling and score, in the order of the lines.

        A list whose `layout` is known was typed for this program, and so has no annotations.
        """
        source: Iterator[str] = ("" if _is_comment(line) else line for line in lines)
        sample = [*islice(source, _SAMPLE_LINES)]
        if (cleans := layout is None) and any("&" in line for line in sample):
            sample, source = [*map(without_entities, sample)], map(without_entities, source)
        layout = layout or layout_of([line[:1000] for line in sample])
        self._noun = layout.noun
        is_usual = (layout.entry, layout.score, layout.is_guess) == (0, 1, False)
        for number, cells in layout.rows(chain(sample, source)):
            text, score = cells[0], cells[1] if is_usual and len(cells) > 1 else ""
            if score.isdecimal() and len(text + score) < 60 and _CLEAN_ENTRY.fullmatch(text):
                yield text, int(score)
            elif any(cells) and number < layout.top:
                self._note("skipped {}", number, " ".join(cells), " (above the header)")
            elif any(cells) and number > layout.top:
                yield from self._read_row(number, cells, layout, cleans)

    def _read_row(
        self, number: int, cells: list[str], layout: Layout, cleans: bool
    ) -> Iterator[tuple[str, int]]:
        typed, cell = _entry_and_score(cells, layout)
        text = one_line(without_annotations(typed[:10_000]) if cleans else typed)
        score, cause = read_score(cell), fault_in(text)
        if cell and score is None:
            cause = "the score is not a plain number"
        if cause or (cleans and has_stray_marks(text)):
            self._note("skipped {}", number, ";".join(cells), f" ({cause or 'stray marks'})")
            return
        if layout.is_guess:
            self._note(
                "found the entry in {}", number, text, f" with the score {cell}" * bool(cell)
            )
        elif text != one_line(typed).lstrip("-*• "):
            self._note("took marks or notes off {}", number, typed)
        if score is None and layout.score is not None:
            self._note(f"gave {GOOD_SCORE} to {{}} with no score", number, typed)
        elif score is None and "," in text:
            self._note("read {} with commas as one entry each", number, typed)
        if score is None and self._demote_possessives and _POSSESSIVE.fullmatch(text):
            score = POSSESSIVE_SCORE
        yield text, GOOD_SCORE if score is None else score

    def _note(self, trouble: str, number: int, text: str, more: str = "") -> None:
        self._counts[trouble] += 1
        if self._counts[trouble] <= _EXAMPLES:
            self._examples.setdefault(trouble, []).append(f"line {number} {excerpt(text)}{more}")


def _entry_and_score(cells: list[str], layout: Layout) -> tuple[str, str]:
    if len(cells) > 1 and (layout.top or layout.is_guess):
        row = dict[int | None, str](enumerate(cells))
        return row.get(layout.entry, ""), row.get(layout.score, "")
    if len(cells) > 1:
        return cells[0], cells[1]
    # A line that was added later may have another delimiter than the rest.
    for other in (cells_of(cells[0], each) for each in DELIMITERS if each in cells[0]):
        if len(other) > 1 and read_score(other[1]) is not None:
            return other[0], other[1]
    return cells[0].partition(" # ")[0].rstrip(","), ""


def parse_theme(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The theme entries in a list, and any warnings. Their scores only tell which are banned."""
    reader = ListReader(demote_possessives=False)
    entries: dict[str, Entry] = {}
    try:
        for entry in map(Entry._make, reader.read(printable(text).split("\n"))):
            letters = letters_of(entry.text)
            if letters not in entries or entry.score > entries[letters].score:
                entries[letters] = entry
    except InputError as error:
        raise InputError(f"Cannot use the list: {error}") from error
    theme = tuple(entry.text for entry in entries.values() if entry.score)
    return theme, tuple(w[0].upper() + w[1:] for w in reader.warnings)


def fault_in(text: str) -> str | None:
    """Return why `text` cannot be an entry, if it cannot."""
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
