"""The smallest change that makes an impossible problem possible."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from math import ceil

import numpy as np

from solver._model import costs
from solver._model.clock import Clock, OutOfTimeError, Stop
from solver._model.letters import MAX_ENTRY_LETTERS, join_names, letters_of, slot_label
from solver._model.position import Position
from solver._model.problem import Budget, Limits, Problem, WayOut
from solver._search.find import find_fill
from solver._search.objective import Objective
from solver._search.proofs import Proof
from solver._search.warm import warm_up

_TRIES = (0.06, 0.4, 3.0)  # seconds for each change; all get the first before any gets the next


def find_way_out(
    problem: Problem,
    *,
    seed: int = 0,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    stop: Stop | None = None,
    keep_pins: Collection[int] = (),
) -> WayOut | None:
    """Find which pins to release, limits to loosen or words to restore to get a fill.

    Later pins, in the order of `problem.pins`, are released first. None means that no such
    change was found by `give_up`. The pins in the slots `keep_pins` are never released.
    """
    warm_up()
    clock, rng = Clock(budget.give_up, budget.by_clock, stop), np.random.default_rng(seed % 2**64)
    changes = list(_changes(problem, keep_pins))
    with suppress(OutOfTimeError):
        for seconds in _TRIES:
            for changed in list(changes):
                with clock.part(seconds) as part:
                    position = Position.of(changed)
                    part.spend(costs.LISTING.of(len(position.allowed)))
                    objective = Objective(position)
                    found = find_fill(position, objective, rng, part)
                    if isinstance(found, Proof):
                        changes.remove(changed)
                    elif best := objective.best(found):
                        return _describe(problem, changed, position.answers(best[0]))
    return None


def _changes(problem: Problem, keep_pins: Collection[int]) -> Iterator[Problem]:
    """Yield looser problems, the least loosened first."""
    limits, latest = problem.limits, [slot for slot in problem.pins if slot not in keep_pins][::-1]

    letters = len(letters_of(problem.quote)) - len(letters_of("".join(problem.pins.values())))
    mean = min(
        letters / max(len(letters_of(problem.credit)) - len(problem.pins), 1), MAX_ENTRY_LETTERS
    )

    def unpinned(slots: list[int]) -> Problem:
        return replace(problem, pins={s: t for s, t in problem.pins.items() if s not in slots})

    for slot in latest[:30]:
        yield unpinned([slot])
    if floor := limits.min_score:
        lower = range((min(floor, 110) - 1) // 10 * 10, 0, -10)
        yield from (replace(problem, limits=replace(limits, min_score=s)) for s in (*lower, None))
    if shortest := limits.min_length:
        for length in (*range(min(shortest - 1, int(mean)), 1, -1), None):
            yield replace(problem, limits=replace(limits, min_length=length))
    if longest := limits.max_length:
        for length in (*range(max(longest + 1, ceil(mean)), 2 * ceil(mean) + 8), None):
            yield replace(problem, limits=replace(limits, max_length=length))
    if problem.rejected:
        yield replace(problem, rejected=())
    for count in sorted({2, 3, 4, 6, 9, 14, len(latest)}):
        if 1 < count <= len(latest):
            yield unpinned(latest[:count])
    if limits != Limits() or problem.rejected:
        yield replace(unpinned(latest), rejected=(), limits=Limits())


def _describe(problem: Problem, changed: Problem, answers: tuple[str, ...]) -> WayOut:
    """Describe only as much of the change as this fill needs."""
    letters = [letters_of(answer) for answer in answers]
    unpin = tuple(s for s, text in sorted(problem.pins.items()) if letters_of(text) != letters[s])
    chosen = [word for s, word in enumerate(letters) if s in unpin or s not in problem.pins]
    restore = tuple(text for text in problem.rejected if letters_of(text) in chosen)
    scores = [entry.score for entry in map(changed.lexicon.find, chosen) if entry]
    lengths = [len(word) for word in chosen]
    steps = []
    if unpin:
        pins = [f"{problem.pins[slot].upper()} ({slot_label(slot)})" for slot in unpin]
        brief = (
            f"answers {join_names(map(slot_label, unpin))}" if len(pins) < 30 else "most answers"
        )
        steps.append(f"unpin {join_names(pins) if len(pins) < 4 else brief}")
    if restore:
        steps.append(f"restore {join_names(text.upper() for text in restore)}")
    limits = problem.limits
    if limits.min_score and scores and min(scores) < limits.min_score:
        limits = replace(limits, min_score=min(scores))
        steps.append(f"lower the score floor to {limits.min_score}")
    if limits.min_length and lengths and min(lengths) < limits.min_length:
        limits = replace(limits, min_length=min(lengths))
        steps.append(f"lower the minimum length to {limits.min_length}")
    if limits.max_length and lengths and max(lengths) > limits.max_length:
        limits = replace(limits, max_length=max(lengths))
        steps.append(f"raise the maximum length to {limits.max_length}")
    advice = f"It fills if you {join_names(steps)}." if steps else "It fills as it is."
    return WayOut(advice=advice, answers=answers, unpin=unpin, restore=restore, limits=limits)
