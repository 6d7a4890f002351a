"""The one path from a puzzle to a fill, for the app and the commands alike."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from functools import partial

import solver
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.problem import barred_slots, holds, problem_for
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._system.messages import name_some
from solver import Budget, Lexicon, Outcome, Status, WayOut

_WAY_OUT_SECONDS = 3.0
_HOLDING_SECONDS = 1.0  # to find a fill that keeps every clue, before looking further


class Aim(IntEnum):
    """What is wanted of the fill that the puzzle has. Each asks for more than the one before."""

    KEEP = auto()  # if it is whole, even with an answer that is now banned
    MEND = auto()  # so that it obeys every rule
    BETTER = auto()
    ANOTHER = auto()


def aim_after(before: Puzzle, after: Puzzle) -> Aim:
    """A new subject or theme asks for other words, and new rules for a fill that obeys them.

    Other word lists are such a rule only until there are clues.
    """
    old, new = before.settings, after.settings
    resubjected = (old.subject, old.strength) != (new.subject, new.strength)
    if before.suggestions and (resubjected or set(new.theme) - set(old.theme)):
        return Aim.BETTER
    relisted = old.word_lists and old.word_lists != new.word_lists and not after.clued_slots
    ruled = (old.limits, old.audience) != (new.limits, new.audience)
    ruled |= bool(set(after.exclusions) - set(before.exclusions))
    return Aim.MEND if relisted or ruled else Aim.KEEP


def needs_search(puzzle: Puzzle, lexicon: Lexicon, aim: Aim) -> bool:
    if aim is Aim.KEEP:
        return not puzzle.is_filled
    return aim is not Aim.MEND or not holds(puzzle, lexicon)


def fill(
    puzzle: Puzzle,
    words: Vocabulary,
    budget: Budget,
    aim: Aim = Aim.MEND,
    *,
    seen: Collection[str] = (),
    steady: bool = False,
    spare_clues: bool = True,
    stop: Callable[[], bool] | None = None,
    on_fill: Callable[[tuple[str, ...]], object] | None = None,
) -> Outcome:
    """Mending loses as few clued answers as it can, and then as few theme entries. Beyond that it
    keeps the fill about as good as it was, unless `steady` puts few changes first.

    A better or another fill leaves clued answers alone if `spare_clues`. `seen` has the words of
    earlier fills, which another fill should also do without.
    """
    if not needs_search(puzzle, words.lexicon, aim):
        return Outcome(status=Status.FILLED, answers=puzzle.answers)
    problem = problem_for(puzzle if spare_clues else replace(puzzle, clues={}), words)
    search = partial(
        solver.solve,
        seed=puzzle.settings.seed,
        budget=budget,
        stop=stop,
        keep=puzzle.answers if aim <= Aim.MEND else (),
        beat=puzzle.answers if aim is Aim.BETTER else (),
        avoid=(*seen, *puzzle.answers) if aim is Aim.ANOTHER else (),
        on_fill=on_fill,
        steady=steady,
    )
    if spare_clues and (held := _held(puzzle, words.lexicon, aim)):
        outcome = search(
            replace(problem, pins={**held, **puzzle.pins}),
            budget=_at_most(budget, _HOLDING_SECONDS),
        )
        if outcome.status in (Status.FILLED, Status.STOPPED):
            return outcome
        if aim > Aim.MEND:  # the clues cannot all stay, so lose the fewest
            return fill(puzzle, words, budget, steady=steady, stop=stop, on_fill=on_fill)
    return search(problem)


def _held(puzzle: Puzzle, lexicon: Lexicon, aim: Aim) -> dict[int, str]:
    """The clued answers to try as pins. Only a repair that was asked for takes a banned one."""
    barred = barred_slots(puzzle, lexicon)
    slots = [slot for slot in puzzle.clued_slots if slot not in puzzle.pins]
    if aim is Aim.MEND:
        slots = [slot for slot in slots if slot not in barred]
    return {slot: puzzle.answers[slot] for slot in slots}


def _at_most(budget: Budget, seconds: float) -> Budget:
    return replace(budget, give_up=min(budget.give_up, seconds))


def way_out(
    puzzle: Puzzle, words: Vocabulary, budget: Budget, stop: Callable[[], bool] | None = None
) -> WayOut | None:
    """The newest pin is what the constructor wants, so it goes only if nothing else will do.
    Unclued pins go before clued ones, and the fill is a mend of the puzzle's own.
    """
    newest = [*puzzle.pins][-1:]
    pins = dict(sorted(puzzle.pins.items(), key=lambda pin: not puzzle.clue(pin[0])))
    find = partial(
        solver.find_way_out,
        replace(problem_for(puzzle, words), pins=pins),
        seed=puzzle.settings.seed,
        budget=replace(budget, give_up=min(max(budget.give_up, 1), _WAY_OUT_SECONDS)),
        stop=stop,
    )
    way = find(keep_pins=newest) or (find() if newest else None)
    if way and (puzzle.suggestions or way.unpin):
        loosened = edits.loosened(puzzle, way, words.lexicon)
        if mended := fill(loosened, words, _at_most(budget, _HOLDING_SECONDS), stop=stop).answers:
            return replace(way, answers=mended)
    return way


def advice_for(way: WayOut | None) -> str:
    return way.advice if way else "Try a larger word list, or another credit or quote."


def lost_clues_notice(lost: Sequence[str]) -> str:
    what = "A clued answer was" if len(lost) == 1 else f"{len(lost)} clued answers were"
    return f"{what} replaced: {name_some(lost)}."
