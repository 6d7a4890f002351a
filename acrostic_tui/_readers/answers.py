"""An answer list: one answer a line."""

import re
from pathlib import Path

from acrostic_tui._puzzle.passage import check_script
from acrostic_tui._readers.labels import split_label
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.tables import cells_of
from acrostic_tui._system.text import excerpt, file_name, one_line, read_text
from solver import letters_of

_COMMENTS = ("#", r"#[\s#]", "(?!)")  # what may be one: any line with a #, some, or none


def read_answers(path: str | Path, count: int = 0) -> list[str]:
    """The answers in order, without blank lines, comments, or labels that match their places.

    `count` is how many there should be, which tells the answer #MeToo from a comment.
    """
    text = read_text(path)
    written = [
        line.strip().rstrip(",;") for line in text.split("\n") if any(map(str.isalpha, line))
    ]
    readings = [[line for line in written if not re.match(comment, line)] for comment in _COMMENTS]
    lines = next((lines for lines in readings if len(lines) == count), readings[0])
    if not lines:
        raise InputError(f"{file_name(path)} has no answers. Put one on each line.")
    labelled = [found for line in lines if (found := split_label(line)) and letters_of(found[1])]
    slots = [slot for slot, _ in labelled]
    in_order = slots == sorted(set(slots)) and len(slots) > 2  # with an answer left out
    if len(labelled) == len(lines) and (in_order or slots == list(range(len(lines)))):
        lines = [answer for _, answer in labelled]
    answers = [one_line(cells_of(line.replace("\t", " "), "\t")[0]) for line in lines]
    for answer in answers:
        check_script(f"answer {excerpt(answer)} in {file_name(path)}", answer)
    return answers
