"""The labels that may begin the lines of answer lists and clue files."""

import re

# "A. ", "b) ", "(C) ", "AA: ", "4. ", or a label in a column of its own.
_LABEL = re.compile(
    r"\(?(?P<label>([A-Za-z])\2{0,19}|[1-9]\d{0,2})"
    r"(?:[.):](?:\s+|$|(?=\w\w))|\s+[-–—]\s+|[,;](?!\s|\d)|\t| {2}|$)\s*"
)


def split_label(line: str) -> tuple[int, str] | None:
    """Return the slot that the line's label names, and the rest of the line."""
    found = _LABEL.match(line)
    if found is None:
        return None
    label = found["label"].upper()
    slot = int(label) - 1 if label.isdigit() else 26 * (len(label) - 1) + ord(label[0]) - ord("A")
    return slot, line[found.end() :]
