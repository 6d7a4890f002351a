"""A clue file: a clue a line, with or without labels; a table; or a manuscript with its edits."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from acrostic_tui._puzzle.emphasis import as_typed
from acrostic_tui._puzzle.grid import MISSING_CLUE
from acrostic_tui._puzzle.passage import unwrap
from acrostic_tui._puzzle.tags import split_tag, tag_for
from acrostic_tui._readers.clue_rows import clues_in_rows, tables_in
from acrostic_tui._readers.documents.reading import kind_of
from acrostic_tui._readers.documents.word import BODY, paragraphs_in, runs_in, text_of_rtf
from acrostic_tui._readers.labels import split_label
from acrostic_tui._system.archives import Archive, parse_xml
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES, MAX_PUZZLE_BYTES, MAX_TEXT_BYTES
from acrostic_tui._system.tables import delimiter_of, rows_of
from acrostic_tui._system.text import decode, excerpt, file_name, one_line, read_any, require_text
from solver import slot_label

_BARE_LABEL = re.compile(r"(([A-Z])\2{0,19}|[1-9]\d{0,2})(?: +|$)")
_MOST_LINES = 5000
_BULLET = re.compile(r"[-*•] +")


def read_clues(path: str | Path, answers: Sequence[str]) -> tuple[list[str], list[str]]:
    """A clue for each answer, with "" for each missing one; and what was left out."""
    data, notes = read_any(path, max_bytes=MAX_PUZZLE_BYTES), list[str]()
    kind = kind_of(data, path).name
    if kind not in ("docx", "rtf"):
        require_text(data, path)
    try:
        if kind == "docx":
            clues = _from_docx(data, answers, notes)
        else:
            if len(data) > MAX_TEXT_BYTES:
                raise InputError("It is larger than the limit of 1 MB.")
            text = text_of_rtf(data) if kind == "rtf" else decode(data)
            clues = _from_text(text, answers, str(path).lower().endswith((".csv", ".tsv")), notes)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from error
    tidy = [_untagged(one_line(clue), answer) for clue, answer in zip(clues, answers, strict=True)]
    return tidy, [f"{file_name(path)}: {note}" for note in notes]


def _untagged(clue: str, answer: str) -> str:
    """Without what an export adds."""
    bare, tag = split_tag(clue)
    clue = bare if tag == tag_for(answer) else clue
    return "" if clue == MISSING_CLUE else clue


def _from_docx(data: bytes, answers: Sequence[str], notes: list[str]) -> list[str]:
    def typed(element: Element) -> str:
        return " ".join(as_typed(runs_in(paragraph)) for paragraph in paragraphs_in(element))

    body = parse_xml(Archive(data, MAX_BOOK_BYTES).read(BODY))
    for table in body.iter("tbl"):
        rows = [
            [typed(cell) for cell in row.iter("tc")]
            for row in table.iter("tr")
            if row.find("trPr/del") is None
        ]
        if (clues := clues_in_rows(rows, answers, notes)) is not None:
            return clues
    text = "\n".join(as_typed(runs_in(paragraph)) for paragraph in paragraphs_in(body))
    return _from_text(text, answers, False, notes)


def _from_text(text: str, answers: Sequence[str], is_sheet: bool, notes: list[str]) -> list[str]:
    lines = [line.rstrip() for line in text.removesuffix("\n").split("\n")]
    if len(lines) > _MOST_LINES:
        raise InputError(f"It has over {_MOST_LINES:,} lines. Is it a collection, for the library?")
    for rows in tables_in(lines):
        if (clues := clues_in_rows(rows, answers, notes)) is not None:
            return clues
    if all(_BULLET.match(line) or line[:1] in " \t" for line in lines):
        lines = [
            line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines
        ]
    if is_sheet:  # Quotation marks are part of a clue, unless a spreadsheet put them there.
        sheet = rows_of(lines, delimiter_of(lines) or "\t")
        lines = ["\t".join(cells).rstrip() for _, cells in sheet]
    if not any(lines):
        raise InputError("There are no clues. Put one on each line.")
    labels = _labels(lines, len(answers))
    count = len(answers)
    return _by_label(lines, labels, count, notes) if labels else _by_place(lines, count)


def _labels(lines: list[str], count: int) -> dict[int, tuple[int, str]]:
    """By line: the slot that it names, and the rest of it. Empty if the lines are not labelled."""
    margin = min(len(line) - len(line.lstrip()) for line in lines if line)
    starts = sum(
        bool(line[margin : margin + 1].strip()) and not line[margin].islower() for line in lines
    )
    marked = {n: found for n, line in enumerate(lines) if (found := split_label(line.strip()))}
    if 2 * len(marked) > starts and len(marked) >= min(count, 2):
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
    """Clues of several lines, where just one way of joining them gives the right number."""
    text = "\n".join(lines).strip()
    for start in (r"\n{2,}", r"\n+(?=\S)", r"\n+(?=[^\sa-z])"):
        if len(clues := re.split(start, text)) == count:
            return [*map(unwrap, clues)]
    raise InputError(
        f"There are {sum(map(bool, lines))} clues for {count} answers. Put one on each line."
    )
