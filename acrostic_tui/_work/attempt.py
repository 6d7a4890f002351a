"""Filling a puzzle once, and how it went."""

from collections.abc import Callable
from dataclasses import dataclass

from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.appraisal import Appraisal, appraise
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._work import filling
from acrostic_tui._work.filling import Aim, needs_search
from solver import Budget, Status


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    status: Status
    reason: str | None
    seconds: float
    appraisal: Appraisal | None = None  # if filled


def attempt(
    puzzle: Puzzle,
    words: Vocabulary,
    budget: Budget,
    aim: Aim = Aim.MEND,
    stop: Callable[[], bool] | None = None,
) -> Attempt:
    searched = needs_search(puzzle, words.lexicon, aim)
    outcome = filling.fill(puzzle, words, budget, aim, stop=stop)
    if outcome.status is not Status.FILLED:
        return Attempt(puzzle, outcome.status, outcome.reason, outcome.seconds)
    puzzle = edits.with_fill(puzzle, outcome.answers, words.lexicon)
    return Attempt(puzzle, outcome.status, None, outcome.seconds, appraise(puzzle, words, searched))
