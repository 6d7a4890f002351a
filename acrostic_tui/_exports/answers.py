"""The answer list: one answer a line, as it is spelled."""

from collections.abc import Iterable

from acrostic_tui._puzzle.grid import NumberedPuzzle
from acrostic_tui._puzzle.wording import plain


def answer_list(answers: Iterable[str]) -> str:
    return "".join(f"{plain(answer)}\n" for answer in answers)


def as_answers(puzzle: NumberedPuzzle) -> str:
    return answer_list(answer.spelling for answer in puzzle.answers)
