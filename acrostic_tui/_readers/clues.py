"""A clue file: a clue a line, with or without labels; a table; or a manuscript with its edits."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.edits import with_clues
from acrostic_tui._puzzle.emphasis import as_typed
from acrostic_tui._puzzle.grid import MISSING_CLUE
from acrostic_tui._puzzle.passage import unwrap
from acrostic_tui._puzzle.tags import split_tag, tag_for
from acrostic_tui._readers.clue_rows import ClueSheet, tables_in
from acrostic_tui._readers.documents.reading import kind_of
from acrostic_tui._readers.documents.rtf import text_of_rtf
from acrostic_tui._readers.documents.word import WordFile
from acrostic_tui._readers.labels import split_label
from acrostic_tui._readers.remarks import split_remarks
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_PUZZLE_BYTES, MAX_TEXT_BYTES
from acrostic_tui._system.tables import delimiter_of, rows_of
from acrostic_tui._system.text import (
    check_size,
    decode,
    excerpt,
    file_name,
    one_line,
    read_any,
    require_text,
)
from solver import slot_label

_BARE_LABEL = re.compile(r"(([A-Z])\2{0,19}|[1-9]\d{0,2})(?: +|$)")
_MOST_LINES = 5000
_BULLET = re.compile(r"[-*•] +")


def read_clues(
    path: str | Path, answers: Sequence[str], own: Sequence[str] = ()
) -> tuple[list[str], list[str]]:
    """Return a clue for each answer, with "" for each missing one, and what is left to settle.

    The puzzle's `own` clues tell an editor's remarks from the brackets that were always there.
    """
    data, sheet = read_any(path, max_bytes=MAX_PUZZLE_BYTES), ClueSheet(answers)
    kind = kind_of(data, path).name
    if kind not in ("docx", "rtf"):
        require_text(data, path)
    try:
        if kind == "docx":
            clues = _from_docx(WordFile(data), sheet)
        else:
            check_size(len(data), MAX_TEXT_BYTES)
            text = text_of_rtf(data) if kind == "rtf" else decode(data)
            clues = _from_text(text, str(path).lower().endswith((".csv", ".tsv")), sheet)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from error
    for slot, (answer, before) in enumerate(zip(answers, own or [""] * len(answers), strict=True)):
        clue, remarks = split_remarks(one_line(clues[slot]), before, sheet.is_manuscript)
        clues[slot] = _untagged(clue, answer)
        for remark in remarks:
            sheet.note(slot, f"has a remark, kept out of the clue: {remark}")
        if before and not clues[slot] and slot in sheet.listed and sheet.is_manuscript:
            sheet.note(slot, "has had its clue deleted. Yours is kept.")
    return clues, [f"{file_name(path)}: {note}" for note in sheet.notes]


def take_clues(puzzle: Puzzle, path: str | Path) -> tuple[Puzzle, list[str], list[str]]:
    """The puzzle with a file's clues, a line on each that changed, and what is left to settle."""
    own = [puzzle.clue(slot) for slot in range(len(puzzle.answers))]
    clues, to_settle = read_clues(path, puzzle.answers, own)
    clued = with_clues(puzzle, clues)
    changes = [
        f"{slot_label(slot)}. {clued.clue(slot)}" + f"  (was: {before})" * bool(before)
        for slot, before in enumerate(own)
        if clued.clue(slot) != before
    ]
    return clued, changes, to_settle


def _untagged(clue: str, answer: str) -> str:
    """Return a clue without the tag or the blank that an export adds."""
    bare, tag = split_tag(clue)
    clue = bare if tag == tag_for(answer) else clue
    return "" if clue == MISSING_CLUE else clue


def _from_docx(file: WordFile, sheet: ClueSheet) -> list[str]:
    lines, comments = file.lines(), file.comments()
    rows: dict[tuple[int, ...], dict[int, str]] = {}
    for line in lines:
        if line.cell:
            cells, column = rows.setdefault(line.cell[:2], {}), line.cell[2]
            cells[column] = f"{cells.get(column, '')} {as_typed(line.runs)}".strip()
    for line in lines:
        beside = ". ".join([*rows[line.cell[:2]].values()][:2]) if line.cell else line.text
        for comment in filter(None, map(comments.get, line.comments)):
            sheet.notes.append(f"{excerpt(beside)} has a comment: {comment}")
    for _, table in groupby(rows.items(), lambda row: row[0][0]):
        written = [[*cells.values()] for _, cells in table if any(cells.values())]
        if (clues := sheet.clues_in(written)) is not None:
            sheet.notes += [
                f"a change outside the clues is not taken in: {excerpt(line.text, 300)}"
                for line in lines
                if line.is_changed and line.text and not line.cell
            ]
            return clues
    return _from_text("\n".join(as_typed(line.runs) for line in lines), False, sheet)


def _from_text(text: str, is_spreadsheet: bool, sheet: ClueSheet) -> list[str]:
    lines = [line.rstrip() for line in text.removesuffix("\n").split("\n")]
    count = len(sheet.answers)
    if len(lines) > _MOST_LINES:
        raise InputError(f"It has over {_MOST_LINES:,} lines. Is it a collection, for the library?")
    for rows in tables_in(lines):
        if (clues := sheet.clues_in(rows)) is not None:
            return clues
    if all(_BULLET.match(line) or line[:1] in " \t" for line in lines):
        lines = [line[m.end() :] if (m := _BULLET.match(line)) else line for line in lines]
    if is_spreadsheet:  # Quotation marks are part of a clue, unless a spreadsheet put them there.
        cells = rows_of(lines, delimiter_of(lines) or "\t")
        lines = ["\t".join(row).rstrip() for _, row in cells]
    if lines and lines[0].lower() in ("clue", "clues") and sum(map(bool, lines)) != count:
        del lines[0]  # It is the header of a single column.
    if not any(lines):
        raise InputError("There are no clues. Put one on each line.")
    labels = _labels(lines)
    return _by_label(lines, labels, count, sheet.notes) if labels else _by_place(lines, count)


def _labels(lines: list[str]) -> dict[int, tuple[int, str]]:
    """Return the slot and the rest of each labelled line, if the lines are labelled."""
    margin = min(len(line) - len(line.lstrip()) for line in lines if line)
    starts = sum(
        bool(line[margin : margin + 1].strip()) and not line[margin].islower() for line in lines
    )
    marked = {n: found for n, line in enumerate(lines) if (found := split_label(line.strip()))}
    if len(marked) == 1 and re.match(r"[A-Z]\. ", next(iter(marked.values()))[1]):
        marked = {}  # "A. A. Milne's bear" is a clue with no label.
    if marked and 2 * len(marked) >= starts + (len(marked) > 1):
        return marked
    # "A Home" and "B Dock" are labels only because they run in order.
    bare: dict[int, tuple[int, str]] = {}
    for number, line in enumerate(map(str.strip, lines)):
        if (start := _BARE_LABEL.match(line)) and (label := split_label(f"{start[1]}. ")):
            last = next(reversed(bare.values()), (-1, ""))[0]
            if last < label[0] <= last + 3:
                bare[number] = label[0], line[start.end() :]
    return bare if len(bare) > 2 and 3 * len(bare) >= 2 * starts else {}


def _by_label(
    lines: list[str], labels: dict[int, tuple[int, str]], count: int, notes: list[str]
) -> list[str]:
    clues: dict[int, str] = {}
    slots = {slot for slot, _ in labels.values()}
    slot = -1
    for place, line in enumerate(lines):
        if place in labels:
            slot, clue = labels[place]
            if slot in clues:
                raise InputError(f"Line {place + 1} is a second clue for {slot_label(slot)}.")
            if slot >= count:
                last = slot_label(count - 1)
                raise InputError(
                    f"Line {place + 1} is a clue for {slot_label(slot)}, but the last "
                    f"answer is {last}."
                )
            clues[slot] = clue
        elif line:
            # Unless it is plainly the rest of a clue, it could be the next one, with no label.
            could_be_next = slot + 1 not in slots and slot + 1 < count
            if (
                slot >= 0
                and lines[place - 1]
                and (not could_be_next or line[0].isspace() or line[0].islower())
            ):
                clues[slot] = unwrap(f"{clues[slot]}\n{line}")
            elif could_be_next:
                raise InputError(
                    f"Line {place + 1} has no label, as the others do: {excerpt(line)}."
                )
            else:
                notes.append(f"line {place + 1}, {excerpt(line)}, is no clue, and is left out.")
    return [clues.get(slot, "") for slot in range(count)]


def _by_place(lines: list[str], count: int) -> list[str]:
    places = [place for place, line in enumerate(lines) if line]
    if len(places) > count:
        return _unwrapped(lines, count)
    if len(places) == count or places[-1] == len(places) - 1:
        return [lines[place] for place in places] + [""] * (count - len(places))
    double_spaced = len(places) > 2 and places == list(range(places[0], places[-1] + 1, 2))
    if places[-1] < count <= len(lines) and not double_spaced:
        return lines[:count]
    raise InputError(
        f"There are {len(places)} clues for {count} answers, and the blank lines do not show "
        'which are missing. Begin each clue with its label, as in "A. ".'
    )


def _unwrapped(lines: list[str], count: int) -> list[str]:
    """Join wrapped lines into clues, if some way of doing so gives the right number."""
    text = "\n".join(lines).strip()
    for start in (r"\n{2,}", r"\n+(?=\S)", r"\n+(?=[^\sa-z])"):
        if len(clues := re.split(start, text)) == count:
            return [*map(unwrap, clues)]
    raise InputError(
        f"There are {sum(map(bool, lines))} clues for {count} answers. Put one on each line."
    )
