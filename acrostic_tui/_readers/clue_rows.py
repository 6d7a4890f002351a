"""One puzzle's clues in a table, whose rows are matched to it by their answers or their labels."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from acrostic_tui._readers.clue_table import ANSWER_NAMES, CLUE_NAMES, cells_of, column_named
from acrostic_tui._readers.lines import split_label
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt
from solver import letters_of, slot_label

_LABEL_NAMES = ("label", "letter", "slot", "key", "no", "number", "id")
_DIVIDERS = (" ?[:=] ", " [-–—] ", "[–—]")
_HEADER_WITHIN = 100  # lines; a manuscript has the quote first
_Rows = Sequence[Sequence[str]]


def clues_in_lines(lines: list[str], answers: Sequence[str], notes: list[str]) -> list[str] | None:
    """None if the lines are no table."""
    found = (
        clues_in_rows(rows, answers, notes)
        for rows in _readings(lines, {*map(letters_of, answers)})
    )
    return next((clues for clues in found if clues is not None), None)


def clues_in_rows(rows: _Rows, answers: Sequence[str], notes: list[str]) -> list[str] | None:
    """None if the rows are no table of clues."""
    slots = {letters_of(answer): slot for slot, answer in enumerate(answers) if answer}
    top = next((n for n, row in enumerate(rows[:_HEADER_WITHIN]) if _is_header(row)), None)
    header, rows = ([], rows) if top is None else (rows[top], rows[top + 1 :])
    if header[-1:] == ["Squares"]:  # a manuscript, whose grid comes next
        rows = [*takewhile(any, rows)]
    rows = [row for row in rows if any(re.search(r"\w", cell) for cell in row)]
    columns = [*zip_longest(*(row[:20] for row in rows), fillvalue="")]
    label = _column(
        header,
        _LABEL_NAMES,
        [sum(_slot_of(cell) is not None for cell in c) for c in columns],
        len(rows),
    )
    known = [
        0 if p == label else sum(letters_of(cell) in slots for cell in c)
        for p, c in enumerate(columns)
    ]
    answer = _column(header, ANSWER_NAMES, known, min(len(rows), len(answers)))
    wordy = {
        p: sum(len(letters_of(cell)) + cell.count(" ") for cell in c)
        for p, c in enumerate(columns)
        if p not in (label, answer) and any(map(letters_of, c))
    }
    clue = (
        column_named(header, CLUE_NAMES)
        if header
        else max(wordy, key=wordy.__getitem__, default=None)
    )
    if clue is None or clue >= len(columns) or not (header or answer is not None):
        return None
    clues: dict[int, str] = {}
    for place, text in enumerate(columns[clue]):
        word = "" if answer is None else columns[answer][place]
        slot = place if label is None else _slot_of(columns[label][place])
        if letters_of(word) or (answer is not None and label is None):
            slot = slots.get(letters_of(word))
        if slot is None or slot >= len(answers):
            notes += [
                f"{excerpt(word or text or rows[place][0])} matches no answer, and is left out."
            ]
        elif clues.get(slot) and text.strip():
            raise InputError(f"There is a second clue for {slot_label(slot)}: {excerpt(text)}.")
        else:
            clues[slot] = clues.get(slot) or text.strip()
    if not clues:
        raise InputError("None of its rows is for an answer of this puzzle.")
    return [clues.get(slot, "") for slot in range(len(answers))]


def _readings(lines: list[str], wanted: set[str]) -> Iterator[_Rows]:
    def after_label(line: str) -> str:
        return found[1] if (found := split_label(line.strip())) and found[1] else line.strip()

    lines = [line for line in lines if not line.startswith("sep=")]
    for delimiter in "\t|;,":
        rows = [
            cells_of(line.strip("| ") if delimiter == "|" else line, delimiter) for line in lines
        ]
        width = (
            Counter(len(row) for row in rows if any(row)).most_common(1)[0][0]
            if any(map(any, rows))
            else 0
        )
        if width > 1:
            # What is over belongs to the last cell, as a clue with a comma does.
            yield [[*row[: width - 1], delimiter.join(row[width - 1 :])] for row in rows]
    yield [re.split(" {2,}", line.strip()) for line in lines]
    bare = [*map(after_label, lines)]
    for divider in _DIVIDERS:
        # The clue may have the divider in it too, and may come first or last.
        ends = (
            [_halves(pattern, line) for line in bare]
            for pattern in (f"(.*?){divider}(.*)", f"(.*){divider}(.*)")
        )
        yield max(
            ends, key=lambda rows: sum(letters_of(cell) in wanted for row in rows for cell in row)
        )
    yield [_halves(r"(.*) [(\[]([^()\[\]]{1,99})[)\]]", line) for line in bare]
    yield [_halves(r"(.*?[A-Z]{2}) (\W{0,3}(?:[A-Z]?[a-z\d]|A ).*)", line) for line in bare]


def _halves(pattern: str, line: str) -> Sequence[str]:
    return found.groups() if (found := re.fullmatch(pattern, line)) else [line]


def _is_header(row: Sequence[str]) -> bool:
    others = column_named(row, (*ANSWER_NAMES, *_LABEL_NAMES))
    return column_named(row, CLUE_NAMES) is not None and (
        others is not None or "#" in row or "" in row
    )


def _column(header: Sequence[str], names: Sequence[str], hits: list[int], rows: int) -> int | None:
    """The one that the header names, or else that has what is looked for in most rows."""
    if (named := column_named(header, names)) is not None and named < len(hits):
        return named
    return hits.index(max(hits)) if hits and 2 * max(hits) > rows else None


def _slot_of(cell: str) -> int | None:
    found = split_label(cell.strip())
    return found[0] if found and not found[1] else None
