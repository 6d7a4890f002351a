"""The one path from a puzzle to a fill, for the app and the commands alike."""

from collections.abc import Callable, Collection
from dataclasses import replace
from enum import Enum, auto

import solver
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import holds, problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from solver import Budget, Lexicon, Outcome, Status, WayOut

_WAY_OUT_SECONDS = 3.0


class Aim(Enum):
    """What is wanted of the fill that the puzzle has."""

    KEEP = auto()
    BETTER = auto()
    ANOTHER = auto()


def aim_after(before: Puzzle, after: Puzzle) -> Aim:
    """A fill is kept through any change but a new subject or theme, which asks for other words."""
    old, new = before.settings, after.settings
    asked = set(new.theme) - set(old.theme) or (old.subject, old.strength) != (
        new.subject,
        new.strength,
    )
    return Aim.BETTER if asked and before.suggestions else Aim.KEEP


def needs_search(puzzle: Puzzle, lexicon: Lexicon, aim: Aim) -> bool:
    return aim is not Aim.KEEP or not holds(puzzle, lexicon)


def fill(
    puzzle: Puzzle,
    words: Vocabulary,
    budget: Budget,
    aim: Aim = Aim.KEEP,
    *,
    seen: Collection[str] = (),
    steady: bool = False,
    stop: Callable[[], bool] | None = None,
    on_fill: Callable[[tuple[str, ...]], object] | None = None,
) -> Outcome:
    """`seen` has the words of earlier fills, which another fill should also do without.

    A mended fill stays about as good as it was, unless `steady` puts few changes before that.
    """
    if not needs_search(puzzle, words.lexicon, aim):
        return Outcome(status=Status.FILLED, answers=puzzle.answers)
    return solver.solve(
        problem_for(puzzle, words),
        seed=puzzle.settings.seed,
        budget=budget,
        stop=stop,
        keep=puzzle.answers if aim is Aim.KEEP else (),
        beat=puzzle.answers if aim is Aim.BETTER else (),
        avoid=(*seen, *puzzle.answers) if aim is Aim.ANOTHER else (),
        on_fill=on_fill,
        steady=steady,
    )


def way_out(
    puzzle: Puzzle, words: Vocabulary, budget: Budget, stop: Callable[[], bool] | None = None
) -> WayOut | None:
    budget = replace(budget, give_up=min(max(budget.give_up, 1), _WAY_OUT_SECONDS))
    problem = problem_for(puzzle, words)
    return solver.find_way_out(problem, seed=puzzle.settings.seed, budget=budget, stop=stop)


def advice_for(way: WayOut | None) -> str:
    return way.advice if way else "Try a larger word list, or another credit or quote."
