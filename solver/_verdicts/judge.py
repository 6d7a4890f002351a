"""Judging candidates: all of a slot's at once, or step by step as someone looks through them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from solver._model.clock import Clock, OutOfTimeError, Stop
from solver._model.letters import letters_of
from solver._model.position import Rows
from solver._model.problem import Budget, Outcome, Problem, Status
from solver._search.find import EXHAUSTIVE_SLOTS
from solver._search.warm import warm_up
from solver._verdicts.candidates import Candidate, candidate_rows, with_slot_open
from solver._verdicts.pages import Verdicts
from solver._verdicts.prover import Prover

_PAGE = 40
_PAGE_SHARE = 0.15
_BACKGROUND_SECONDS = 20.0  # after this only the rows in view are worked on, so a judge can rest
# So few slots have their fills listed to the end, which may be slow but leaves nothing unknown.
_LISTING_SECONDS = 120.0


class Judge:
    """A judge works on a problem's verdicts a few milliseconds at a time, in one thread.

    Candidates are rows of the lexicon, as from `candidate_rows`. Their completions stay near the
    fill of `outcome`, which is what `solve` made of the problem: where that costs little, or
    before all else if `steady`. Once `stop` says True, the judge does no more.
    """

    def __init__(
        self,
        problem: Problem,
        outcome: Outcome,
        *,
        seed: int = 0,
        steady: bool = False,
        stop: Stop | None = None,
    ) -> None:
        warm_up()
        self._problem, self._fill, self._seed, self._steady = problem, outcome.answers, seed, steady
        self._clock = Clock(np.inf, stop=stop)
        self._whole = Prover(problem, self._fill, seed, self._clock, steady)
        self._freed: tuple[int, Prover] | None = None
        self._hard_letters: dict[str, float] = {}
        if outcome.status is Status.IMPOSSIBLE:
            self._whole.concede()
        with suppress(OutOfTimeError):
            self._hard_letters = self._whole.hard_letters()

    def step(
        self, slot: int | None, visible: Rows, listed: Rows, interrupt: Stop | None = None
    ) -> bool:
        """Do the most urgent work, and say whether there was any.

        `visible` are the candidates for `slot` in view, the highlighted one first, and `listed`
        are all that could be scrolled to. A long try is dropped when `interrupt` says True.
        With no slot, they may be candidates for any open one.
        """
        prover, rest = self._prover_for(slot), [listed]
        if prover is self._whole:
            rest.append(prover.position.rows)
        elif self._whole.is_listing:  # the ways to finish come first
            prover, visible = self._whole, visible[:0]
        try:
            in_time = self._clock.now < _BACKGROUND_SECONDS
            return prover.step(slot, visible, rest if in_time else [], interrupt)
        except OutOfTimeError:
            return False

    def verdicts(self, slot: int | None = None) -> Verdicts:
        """What is known now. All open slots share their verdicts, and a pinned slot has its own."""
        return self._prover_for(slot).verdicts(self._hard_letters)

    def _prover_for(self, slot: int | None) -> Prover:
        if slot is None or slot not in self._problem.pins:
            return self._whole
        if self._freed is None or self._freed[0] != slot:
            opened = with_slot_open(self._problem, slot)
            self._freed = slot, Prover(opened, self._fill, self._seed, self._clock, self._steady)
        return self._freed[1]


def judge_candidates(
    problem: Problem,
    slot: int,
    *,
    seed: int = 0,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    stop: Stop | None = None,
    keep: Sequence[str] = (),
    finish: bool = False,
) -> list[Candidate]:
    """Return every entry that fits `slot`, best first, with what can be proved of it by `give_up`.

    Completions stay near the fill `keep`, where that costs little. If the slot is pinned, its
    candidates are those that could replace the pin. With `finish`, a problem with so few open
    slots that every verdict can be had is given up to two minutes for that.
    """
    warm_up()
    rows, opened = candidate_rows(problem, slot), with_slot_open(problem, slot)
    if finish and len(letters_of(opened.credit)) - len(opened.pins) <= EXHAUSTIVE_SLOTS:
        budget = replace(budget, give_up=max(budget.give_up, _LISTING_SECONDS))
    clock = Clock(budget.give_up, budget.by_clock, stop)
    prover = Prover(opened, keep, seed, clock)
    with suppress(OutOfTimeError):
        # The first page's completions get a share of the time; then every row gets a quick try.
        while clock.now < _PAGE_SHARE * budget.give_up and prover.step(slot, rows[:_PAGE], []):
            pass
        while prover.sweep(rows):
            pass
        for start in range(0, len(rows), _PAGE):
            while prover.step(slot, rows[start : start + _PAGE], [rows]):
                pass
    verdicts = prover.verdicts({})
    return [verdicts.candidate(slot, row) for row in rows.tolist()]
