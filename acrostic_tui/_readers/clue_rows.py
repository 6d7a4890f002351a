"""One puzzle's clues in a table, whose rows are matched to it by their answers or their labels."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from acrostic_tui._readers import clue_table
from acrostic_tui._readers.labels import split_label
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.tables import DELIMITERS, columns_named, rows_of, width_of
from acrostic_tui._system.text import excerpt
from solver import letters_of, slot_label

_NAMES = clue_table.NAMES | {"label": ("label", "letter", "slot", "key", "no", "number", "id", "#")}
_HEADER_WITHIN = 100  # lines; a manuscript has the quote first
# The clue may have the divider in it too, so the first is tried and then the last.
_PAIRS = (
    r"(.*?)(?: ?[:=] | [-–—] |[–—])(.*)",  # ANSWER: clue
    r"(.*)(?: ?[:=] | [-–—] |[–—])(.*)",  # clue - ANSWER
    r"(.*) [(\[]([^()\[\]]{1,99})[)\]]",  # clue (ANSWER)
    r"(.*?[A-Z]{2}) (\W{0,3}(?:[A-Z]?[a-z\d]|A ).*)",  # ANSWER clue
)
Rows = Sequence[Sequence[str]]


def tables_in(lines: list[str]) -> Iterator[Rows]:
    """Each way in which the lines could be a table, the likeliest first."""
    for delimiter in DELIMITERS:
        if (width := width_of(lines, delimiter)) > 1:
            yield [cells for _, cells in rows_of(lines, delimiter, True, width)]
    yield [re.split(" {2,}", line.strip()) for line in lines]  # a manuscript
    bare = [found[1] if (found := split_label(line)) else line for line in map(str.strip, lines)]
    for pattern in _PAIRS:
        yield [m.groups() if (m := re.fullmatch(pattern, line[:2000])) else [line] for line in bare]


def clues_in_rows(rows: Rows, answers: Sequence[str], notes: list[str]) -> list[str] | None:
    """The clue for each answer, or None if the rows are no table of clues."""
    slots = {letters_of(answer): slot for slot, answer in enumerate(answers) if answer}
    named: dict[str, int] = {}
    for top, row in enumerate(rows[:_HEADER_WITHIN], 1):
        if "clue" in (found := columns_named(row, _NAMES)) and (len(found) > 1 or "" in row):
            # In a manuscript, the grid comes after a blank line.
            named, rows = found, [*takewhile(any, rows[top:])] if "Squares" in row else rows[top:]
            break
    rows = [row for row in rows if any(re.search(r"\w", cell) for cell in row)]
    places = _guessed(rows, slots) | named
    if "clue" not in places or not (named or "answer" in places):
        return None
    clues: dict[int, str] = {}
    for number, row in enumerate(rows):
        label, word, text = (
            "".join(row[places.get(k, 99) :][:1]) for k in ("label", "answer", "clue")
        )
        slot = _slot_of(label) if "label" in places else None if "answer" in places else number
        slot = slots.get(letters_of(word)) if letters_of(word) else slot
        if slot is None or slot >= len(answers):
            notes.append(f"{excerpt(word or text or row[0])} matches no answer, and is left out.")
        elif clues.get(slot) and text.strip():
            raise InputError(f"There is a second clue for {slot_label(slot)}: {excerpt(text)}.")
        else:
            clues[slot] = clues.get(slot) or text.strip()
    if rows and not clues:
        raise InputError("None of its rows is for an answer of this puzzle.")
    return [clues.get(slot, "") for slot in range(len(answers))] if rows else None


def _guessed(rows: Rows, slots: dict[str, int]) -> dict[str, int]:
    """The columns of labels and of answers, and the wordiest of the rest as that of clues."""
    places: dict[str, int] = {}
    words = {}
    for place, column in enumerate(zip_longest(*(row[:20] for row in rows), fillvalue="")):
        if 2 * sum(_slot_of(cell) is not None for cell in column) > len(rows):
            places.setdefault("label", place)
        elif 2 * sum(letters_of(cell) in slots for cell in column) > min(len(rows), len(slots)):
            places.setdefault("answer", place)
        elif any(map(letters_of, column)):
            words[place] = sum(len(letters_of(cell)) + cell.count(" ") for cell in column)
    return places | ({"clue": max(words, key=words.__getitem__)} if words else {})


def _slot_of(cell: str) -> int | None:
    found = split_label(cell.strip())
    return found[0] if found and not found[1] else None
