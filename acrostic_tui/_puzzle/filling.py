"""The one path from a puzzle to a fill, for the app and the commands alike."""

from collections.abc import Callable, Collection
from dataclasses import replace
from enum import Enum, auto

import solver
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.dupes import passage_roots
from acrostic_tui._wordlists.roots import roots_of
from solver import Budget, Lexicon, Outcome, Problem, Status, WayOut, letters_of

_WAY_OUT_SECONDS = 3.0


class Aim(Enum):
    """What is wanted of the fill that the puzzle has."""

    KEEP = auto()
    BETTER = auto()
    ANOTHER = auto()


def aim_after(before: Puzzle, after: Puzzle) -> Aim:
    """A fill is kept through any change but new theme entries, which ask for other words."""
    grown = set(after.settings.theme) - set(before.settings.theme)
    return Aim.BETTER if grown and before.suggestions else Aim.KEEP


def problem_for(puzzle: Puzzle, lexicon: Lexicon) -> Problem:
    return Problem(
        puzzle.quote,
        puzzle.credit,
        lexicon,
        pins=puzzle.pins,
        rejected=puzzle.rejections,
        limits=puzzle.settings.limits,
        theme=puzzle.settings.theme,
        roots=roots_of,
        taken_roots=frozenset(passage_roots(puzzle.quote, puzzle.credit)),
    )


def is_allowed(puzzle: Puzzle, lexicon: Lexicon, text: str) -> bool:
    """Whether the solver could have chosen this word."""
    entry, limits, letters = lexicon.find(text), puzzle.settings.limits, letters_of(text)
    return (
        entry is not None
        and entry.score >= max(limits.min_score or 0, 1)
        and (limits.min_length or 0) <= len(letters) <= (limits.max_length or len(letters))
        and letters not in puzzle.rejected_letters
    )


def holds(puzzle: Puzzle, lexicon: Lexicon) -> bool:
    """Whether the puzzle's answers are a fill under every rule."""
    suggested = (entry.text for entry in puzzle.suggestions.values())
    return puzzle.is_filled and all(is_allowed(puzzle, lexicon, text) for text in suggested)


def fill(
    puzzle: Puzzle,
    lexicon: Lexicon,
    budget: Budget,
    aim: Aim = Aim.KEEP,
    *,
    seen: Collection[str] = (),
    stop: Callable[[], bool] | None = None,
    on_fill: Callable[[tuple[str, ...]], object] | None = None,
) -> Outcome:
    """`seen` has the words of earlier fills, which another fill should also do without."""
    if aim is Aim.KEEP and holds(puzzle, lexicon):
        return Outcome(status=Status.FILLED, answers=puzzle.answers)
    return solver.solve(
        problem_for(puzzle, lexicon),
        seed=puzzle.settings.seed,
        budget=budget,
        stop=stop,
        keep=puzzle.answers if aim is Aim.KEEP else (),
        beat=puzzle.answers if aim is Aim.BETTER else (),
        avoid=(*seen, *puzzle.answers) if aim is Aim.ANOTHER else (),
        on_fill=on_fill,
    )


def way_out(
    puzzle: Puzzle, lexicon: Lexicon, budget: Budget, stop: Callable[[], bool] | None = None
) -> WayOut | None:
    budget = replace(budget, give_up=min(max(budget.give_up, 1), _WAY_OUT_SECONDS))
    problem = problem_for(puzzle, lexicon)
    return solver.find_way_out(problem, seed=puzzle.settings.seed, budget=budget, stop=stop)


def advice_for(way: WayOut | None) -> str:
    return way.advice if way else "Try a larger word list, or another credit or quote."
