"""A clue file: one clue a line, with or without labels."""

from pathlib import Path

from acrostic_tui._formats.lines import is_table, read_lines, split_label, unquote
from acrostic_tui._text.decoding import excerpt, file_name, one_line
from acrostic_tui._text.errors import InputError
from solver import slot_label


def read_clues(path: str | Path, count: int) -> list[str]:
    """Exactly `count` clues in slot order, with "" for each missing one."""
    lines = read_lines(path)
    written = [line for line in lines if line]
    labelled = sum(split_label(line) is not None for line in written)
    try:
        if not written:
            raise InputError("There are no clues. Put one on each line.")
        if 2 * labelled > len(written) and labelled >= min(count, 2):
            clues = _by_label(lines, count)
        else:
            clues = _by_place(lines, count)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from error
    # Quotation marks are part of a clue, unless a spreadsheet put them there.
    return [one_line(unquote(clue) if is_table(path) else clue) for clue in clues]


def _by_label(lines: list[str], count: int) -> list[str]:
    clues: dict[int, str] = {}
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        found = split_label(line)
        if found is None:
            raise InputError(f"Line {number} has no label, as the others do: {excerpt(line)}.")
        slot, clue = found
        if slot in clues:
            raise InputError(f"Line {number} is a second clue for {slot_label(slot)}.")
        if slot >= count:
            raise InputError(
                f"Line {number} is a clue for {slot_label(slot)}, "
                f"but the last answer is {slot_label(count - 1)}."
            )
        clues[slot] = clue
    return [clues.get(slot, "") for slot in range(count)]


def _by_place(lines: list[str], count: int) -> list[str]:
    places = [place for place, line in enumerate(lines) if line]
    if len(places) > count:
        raise InputError(
            f"There are {len(places)} clues for {count} answers. Put one on each line."
        )
    if len(places) == count or places[-1] == len(places) - 1:
        return [lines[place] for place in places] + [""] * (count - len(places))
    double_spaced = len(places) > 2 and places == list(range(places[0], places[-1] + 1, 2))
    if places[-1] < count <= len(lines) and not double_spaced:
        return lines[:count]
    raise InputError(
        f"There are {len(places)} clues for {count} answers, and the blank lines do not show "
        'which are missing. Begin each clue with its label, as in "A. ".'
    )
