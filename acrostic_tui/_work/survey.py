"""Trying many quotes, to rank them by how well they fill."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._readers.survey import Record
from acrostic_tui._work.attempt import Attempt, attempt
from acrostic_tui._work.vocabulary import with_subject
from solver import Budget, Status, count_letters

USUAL_BUDGET = Budget(give_up=3, improve=0.2)


def survey(
    records: Iterable[Record],
    model: Puzzle,
    words: Vocabulary,
    budget: Budget = USUAL_BUDGET,
    stop: Callable[[], bool] | None = None,
) -> Iterator[tuple[Record, Attempt]]:
    """Each record with an attempt at it, under the settings of `model`, until `stop` says True."""
    for record in records:
        puzzle = replace(model, quote=record.quote, credit=record.credit)
        made = attempt(puzzle, with_subject(words, puzzle), budget, stop=stop)
        if stop and stop():
            return
        yield record, made


def rank(made: Attempt) -> tuple[float, ...]:
    """A key that sorts the best first."""
    if made.review is None:
        return 2 if made.status is Status.IMPOSSIBLE else 1, len(missing_letters(made.puzzle))
    return 0, -sum(made.review.themed), -made.review.value, -made.review.weakest


def missing_letters(puzzle: Puzzle) -> str:
    return "".join(sorted((count_letters(puzzle.credit) - count_letters(puzzle.quote)).elements()))
