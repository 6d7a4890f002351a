"""One search, from a problem to its outcome."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

import numpy as np

from solver._model.clock import Clock, OutOfTimeError
from solver._model.position import HOLE, Position, Rows
from solver._model.problem import Budget, Outcome, Problem, Status, missing_from_quote
from solver._search.find import find_fill
from solver._search.improve import Improver
from solver._search.objective import Objective
from solver._search.proofs import Proof, plain_proof
from solver._search.warm import warm_up

_REPAIR_SECONDS = 0.15
_SECOND_THOUGHTS = 0.2  # seconds for bettering a sound repair; an edit should settle at once


def solve(
    problem: Problem,
    *,
    seed: int = 0,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    stop: Callable[[], bool] | None = None,
    keep: Sequence[str | None] = (),
    beat: Sequence[str] = (),
    avoid: Collection[str] = (),
    on_fill: Callable[[tuple[str, ...]], object] | None = None,
    steady: bool | None = None,
) -> Outcome:
    """Find the best fill that the budget allows, or prove that there is none.

    `stop` is asked every few milliseconds; once it says True, the best fill so far is returned.
    `keep` is an earlier fill, by slot: it is returned if it still holds, and otherwise changed
    as little as possible. `beat` is a fill to improve on, and `avoid` has answers to do without,
    for a really different fill. `on_fill` is told of each fill that is the best so far.

    Unless `steady`, `keep` is changed as little as leaves it about as good as it was. The default
    is to be steady only if the problem has no bonuses.
    """
    # A first fill need not wait for the exhaustive search, unless the wait would use up the budget.
    warm_up(ready_for="everything" if budget.by_clock else "filling")
    began = time.perf_counter()
    clock = Clock(budget.give_up, budget.by_clock, stop)
    position = Position.of(problem)
    like = keep or beat
    anchor = position.partial_fill(t for slot, t in enumerate(keep) if slot not in problem.pins)
    steady = problem.bonuses is None if steady is None else steady
    objective = Objective(position, anchor if (anchor != HOLE).any() else None, avoid, steady)

    def report(fill: Rows) -> None:
        if on_fill:
            on_fill(position.answers(fill, like))

    rng = np.random.default_rng(seed % 2**64)
    improver = Improver(position, objective, rng, clock, report)
    proof = plain_proof(position)
    if proof is None:
        with suppress(OutOfTimeError):
            if position.is_fill(anchor):
                improver.offer(anchor[None])
            else:
                if position.is_fill(rival := position.partial_fill(beat)):
                    improver.offer(rival[None])
                proof = _search(position, anchor, objective, improver, rng, clock, budget)
    seconds = time.perf_counter() - began
    if improver.best is not None:
        answers = position.answers(improver.best, like)
        return Outcome(status=Status.FILLED, answers=answers, seconds=seconds)
    if proof is not None:
        reason = missing_from_quote(problem.quote, problem.credit) or proof.reason
        return Outcome(status=Status.IMPOSSIBLE, reason=reason, seconds=seconds)
    if clock.stopped:
        return Outcome(status=Status.STOPPED, reason="The search was stopped.", seconds=seconds)
    reason = f"No fill was found in {seconds:.1f} s, but none was ruled out."
    return Outcome(status=Status.TIMEOUT, reason=reason, seconds=seconds)


def _search(
    position: Position,
    anchor: Rows,
    objective: Objective,
    improver: Improver,
    rng: np.random.Generator,
    clock: Clock,
    budget: Budget,
) -> Proof | None:
    if (anchor != HOLE).any():
        improver.repair(anchor, min(_REPAIR_SECONDS, budget.give_up / 2))
        if improver.is_up_to_par():
            return None
    if improver.best is None:
        found = find_fill(position, objective, rng, clock)
        if isinstance(found, Proof):
            return found
        improver.offer(found)
    if budget.improve > 0:
        until = budget.improve
        if not budget.by_clock:  # a very long puzzle, or a slow find, still deserves its polish
            until = max(until * min(max(len(anchor) / 40, 1), 2.5), 1.5 * clock.now)
        if objective.keeps_quality and not improver.is_flawed() and not position.problem.protected:
            until = min(until, clock.now + _SECOND_THOUGHTS)
        clock.limit = until
        improver.improve(until)
    return None
