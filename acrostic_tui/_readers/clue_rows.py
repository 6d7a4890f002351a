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
_REMARK = re.compile(r"\[[^\[\]]*\]")
Rows = Sequence[Sequence[str]]


def tables_in(lines: list[str]) -> Iterator[Rows]:
    """Yield each way in which the lines could be a table, the likeliest first."""
    for delimiter in DELIMITERS:
        if (width := width_of(lines, delimiter)) > 1:
            yield [cells for _, cells in rows_of(lines, delimiter, True, width)]
    yield [re.split(" {2,}", line.strip()) for line in lines]  # a manuscript
    bare = [found[1] if (found := split_label(line)) else line for line in map(str.strip, lines)]
    for pattern in _PAIRS:
        yield [m.groups() if (m := re.fullmatch(pattern, line[:2000])) else [line] for line in bare]


class ClueSheet:
    """What is learned in reading one clue file. Its `notes` are for the constructor to settle."""

    def __init__(self, answers: Sequence[str]) -> None:
        self.answers, self.notes, self.is_manuscript = answers, list[str](), False
        self.listed: dict[int, str] = {}  # The clue of each answer that has a row.
        self._slots = {letters_of(answer): slot for slot, answer in enumerate(answers) if answer}

    def note(self, slot: int, news: str) -> None:
        self.notes.append(f"{slot_label(slot)}, {self.answers[slot].upper()}, {news}")

    def clues_in(self, rows: Rows) -> list[str] | None:
        """Return the clue for each answer, or None if the rows are no table of clues."""
        named, rows = self._header_and_body(rows)
        rows = [row for row in rows if any(re.search(r"\w", cell) for cell in row)]
        places = _guessed(rows, self._slots) | named
        if "clue" not in places or not (named or "answer" in places):
            return None
        if not rows:
            raise InputError("There are no clues under its header.")
        for number, row in enumerate(rows):
            self._take(row, places, number)
        if not self.listed:
            raise InputError("None of its rows is for an answer of this puzzle.")
        for slot in self._slots.values():
            if self.is_manuscript and slot not in self.listed:
                self.note(slot, "has been deleted or changed. It is still in the puzzle.")
        return [self.listed.get(slot, "") for slot in range(len(self.answers))]

    def _header_and_body(self, rows: Rows) -> tuple[dict[str, int], Rows]:
        for top, row in enumerate(rows[:_HEADER_WITHIN], 1):
            if "clue" in (named := columns_named(row, _NAMES)) and (len(named) > 1 or "" in row):
                self.is_manuscript, body = "Squares" in row, rows[top:]
                if self.is_manuscript:  # Its grid comes after a blank line.
                    known = (
                        n for n, r in enumerate(body) if letters_of("".join(r[1:2])) in self._slots
                    )
                    last = max(known, default=0)
                    body = [*body[:last], *takewhile(any, body[last:])]
                return named, body
        return {}, rows

    def _take(self, row: Sequence[str], places: dict[str, int], number: int) -> None:
        cells = dict[int | None, str](enumerate(row))
        label, word, text = (cells.get(places.get(key), "") for key in ("label", "answer", "clue"))
        if self.is_manuscript:
            others = " ".join(cell for place, cell in cells.items() if place != places["clue"])
            text = " ".join([text, *_REMARK.findall(others)])
            word = _REMARK.sub("", word)
        if letters_of(word) or self.is_manuscript:
            slot = self._slots.get(letters_of(word))
        else:
            slot = _slot_of(label) if "label" in places else None if "answer" in places else number
        if slot is None or slot >= len(self.answers):
            self.notes.append(
                f"{excerpt(word or text or row[0])} matches no answer, and is left out."
            )
        elif self.listed.get(slot) and text.strip():
            raise InputError(f"There is a second clue for {slot_label(slot)}: {excerpt(text)}.")
        else:
            self.listed[slot] = self.listed.get(slot) or text.strip()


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
