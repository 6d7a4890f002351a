"""Answer lists and clue files: one item a line, with or without labels."""

import re
from pathlib import Path

from acrostic_tui._errors import InputError
from acrostic_tui._files.limits import MAX_TEXT_BYTES
from acrostic_tui._files.passages import check_script
from acrostic_tui._files.text import excerpt, file_name, one_line, read_text
from solver._letters import letters_of, slot_label

# "A. ", "b) ", "(C) ", "AA: ", "4. ", or a label in a column of its own.
_LABEL = re.compile(
    r"\(?(?P<label>([A-Za-z])\2{0,19}|[1-9]\d{0,2})"
    r"(?:[.):](?:\s+|$|(?=\w\w))|\s+[-–—]\s+|[,;](?!\s|\d)|\t| {2}|$)\s*"
)
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')


def read_answers(path: str | Path) -> list[str]:
    """The answers in order, without blank lines, comments, or labels that match their places."""
    lines = [line for line in _read_lines(path) if not line.startswith("#")]
    lines = [line for line in lines if any(map(str.isalpha, line))]
    if not lines:
        raise InputError(f"{file_name(path)} has no answers. Put one on each line.")
    labelled = [found for line in lines if (found := _split_label(line)) and letters_of(found[1])]
    slots = [slot for slot, _ in labelled]
    in_order = slots == sorted(set(slots)) and len(slots) > 2  # with an answer left out
    if len(labelled) == len(lines) and (in_order or slots == list(range(len(lines)))):
        lines = [answer for _, answer in labelled]
    answers = [one_line(_unquote(line)) for line in lines]
    for answer in answers:
        check_script(f"answer {excerpt(answer)} in {file_name(path)}", answer)
    return answers


def read_clues(path: str | Path, count: int) -> list[str]:
    """Exactly `count` clues in slot order, with "" for each missing one."""
    lines = _read_lines(path)
    written = [line for line in lines if line]
    labelled = sum(_split_label(line) is not None for line in written)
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
    return [one_line(_unquote(clue) if _is_table(path) else clue) for clue in clues]


def _by_label(lines: list[str], count: int) -> list[str]:
    clues: dict[int, str] = {}
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        found = _split_label(line)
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


def _read_lines(path: str | Path) -> list[str]:
    lines = read_text(path, max_bytes=MAX_TEXT_BYTES).removesuffix("\n").split("\n")
    return [line.strip().rstrip(",;" if _is_table(path) else "") for line in lines]


def _is_table(path: str | Path) -> bool:
    return str(path).lower().endswith((".csv", ".tsv"))


def _split_label(line: str) -> tuple[int, str] | None:
    """The slot that the line's label names, and the rest of the line."""
    found = _LABEL.match(line)
    if found is None:
        return None
    label = found["label"].upper()
    slot = int(label) - 1 if label.isdigit() else 26 * (len(label) - 1) + ord(label[0]) - ord("A")
    return slot, line[found.end() :]


def _unquote(cell: str) -> str:
    found = _QUOTED_CELL.fullmatch(cell)
    return found[1].replace('""', '"') if found else cell
