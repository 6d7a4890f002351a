"""What answer lists and clue files share: one item a line, perhaps with a label."""

import re
from pathlib import Path

from acrostic_tui._system.limits import MAX_TEXT_BYTES
from acrostic_tui._system.text import read_text

# "A. ", "b) ", "(C) ", "AA: ", "4. ", or a label in a column of its own.
_LABEL = re.compile(
    r"\(?(?P<label>([A-Za-z])\2{0,19}|[1-9]\d{0,2})"
    r"(?:[.):](?:\s+|$|(?=\w\w))|\s+[-–—]\s+|[,;](?!\s|\d)|\t| {2}|$)\s*"
)
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')


def read_lines(path: str | Path) -> list[str]:
    lines = read_text(path, max_bytes=MAX_TEXT_BYTES).removesuffix("\n").split("\n")
    return [line.strip().rstrip(",;" if is_table(path) else "") for line in lines]


def is_table(path: str | Path) -> bool:
    return str(path).lower().endswith((".csv", ".tsv"))


def split_label(line: str) -> tuple[int, str] | None:
    """The slot that the line's label names, and the rest of the line."""
    found = _LABEL.match(line)
    if found is None:
        return None
    label = found["label"].upper()
    slot = int(label) - 1 if label.isdigit() else 26 * (len(label) - 1) + ord(label[0]) - ord("A")
    return slot, line[found.end() :]


def unquote(cell: str) -> str:
    found = _QUOTED_CELL.fullmatch(cell)
    return found[1].replace('""', '"') if found else cell
