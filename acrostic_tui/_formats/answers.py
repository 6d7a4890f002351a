"""An answer list: one answer a line."""

import re
from collections.abc import Sequence
from pathlib import Path

from acrostic_tui._formats.lines import read_lines, split_label, unquote
from acrostic_tui._puzzle.grid import NumberedPuzzle
from acrostic_tui._puzzle.passage import check_script
from acrostic_tui._puzzle.wording import plain
from acrostic_tui._text.decoding import excerpt, file_name, one_line
from acrostic_tui._text.errors import InputError
from solver import letters_of

_COMMENTS = ("#", r"#[\s#]", "(?!)")  # what may be one: any line with a #, some, or none


def read_answers(path: str | Path, count: int = 0) -> list[str]:
    """The answers in order, without blank lines, comments, or labels that match their places.

    `count` is how many there should be, which tells the answer #MeToo from a comment.
    """
    written = [line for line in read_lines(path) if any(map(str.isalpha, line))]
    readings = [[line for line in written if not re.match(comment, line)] for comment in _COMMENTS]
    lines = next((lines for lines in readings if len(lines) == count), readings[0])
    if not lines:
        raise InputError(f"{file_name(path)} has no answers. Put one on each line.")
    labelled = [found for line in lines if (found := split_label(line)) and letters_of(found[1])]
    slots = [slot for slot, _ in labelled]
    in_order = slots == sorted(set(slots)) and len(slots) > 2  # with an answer left out
    if len(labelled) == len(lines) and (in_order or slots == list(range(len(lines)))):
        lines = [answer for _, answer in labelled]
    answers = [one_line(unquote(line)) for line in lines]
    for answer in answers:
        check_script(f"answer {excerpt(answer)} in {file_name(path)}", answer)
    return answers


def answer_list(answers: Sequence[str]) -> str:
    """One answer a line, as spelled."""
    return "".join(f"{plain(answer)}\n" for answer in answers)


def as_answers(puzzle: NumberedPuzzle) -> str:
    return answer_list([answer.spelling for answer in puzzle.answers])
