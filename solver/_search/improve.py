"""Turning a fill into a better one, and mending one after an edit."""

import functools
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, takewhile

import numpy as np

from solver._kernels.cores import in_step
from solver._kernels.exhaustive import every_fill
from solver._kernels.prices import free_prices
from solver._kernels.shortlist import Shortlist
from solver._model import costs
from solver._model.clock import SLICE, Clock, Stop
from solver._model.position import HOLE, Position, Rows, among
from solver._search import greed
from solver._search.find import is_small
from solver._search.nearby import nearby_fills
from solver._search.objective import FEW_CHANGES, PRIZE, Objective
from solver._search.sampling import best_words, draw_sample, wary_of_dupes

_WIDE, _NARROW = 6000, 700  # words for each initial when reopening three slots, and four
_WALK_WORDS = 1500  # for each initial
_BRIEF_SLICES = 4  # to a round
_LOYALTIES = (20.0, 12.0, 30.0)  # points for keeping a word, in turn: the best trade is not known


class Improver:
    """This holds the best fill so far. Its methods raise OutOfTimeError when time is up."""

    def __init__(
        self,
        position: Position,
        objective: Objective,
        rng: np.random.Generator,
        clock: Clock,
        on_better: Callable[[Rows], None] = lambda _: None,
    ) -> None:
        self.best: Rows | None = None
        self.value = -np.inf
        self._position, self._objective, self._rng, self._clock = position, objective, rng, clock
        self._on_better = on_better

    def offer(self, fills: Rows) -> None:
        """Keep the best of `fills` if it is the best yet."""
        if len(fills) and (better := self._objective.best(fills, self.value)):
            self.best, self.value = better
            self._on_better(self.best)

    def forget(self) -> None:
        self.best, self.value = None, -np.inf

    def is_flawed(self) -> bool:
        return self.best is None or bool(self._objective.flaws(self.best).any())

    def is_satisfied(self, partial: Rows) -> bool:
        """Whether the best mend of `partial` is as good as the old fill, and changes little."""
        return self._objective.keeps_quality and self._is_steady(partial) and self.is_up_to_par()

    def is_up_to_par(self) -> bool:
        return self.best is not None and self._objective.is_up_to_par(self.best)

    def repair(self, partial: Rows, seconds: float, keep: int = HOLE) -> None:
        """Complete `partial`, changing few of its words, and never `keep`."""
        holes = int(np.count_nonzero(partial == HOLE))
        if holes > 4:
            return
        until = self._clock.now + seconds
        for extra in range(4 - holes):
            self._take(self._nearby(self._wide, partial, extra, keep), until)
            if self.is_satisfied(partial):
                return
        if holes or keep != HOLE or not self._is_steady(partial):
            self._take(self._nearby(self._narrow, partial, 4 - holes, keep), until)
        if not self._is_steady(partial):
            self._take(self._nearby(self._wide, partial, 4 - holes, keep), until)

    def improve(self, until: float) -> None:
        """Look for better fills until the clock says `until`, or none can be better."""
        position, clock = self._position, self._clock
        if is_small(position):
            self._take(every_fill(position, self._objective.preferred(position.rows), clock), until)
            if self.is_flawed() or position.problem.theme:
                self._take(every_fill(position, position.rows, clock), until)
            return

        def share(fraction: float) -> float:
            return clock.now + (until - clock.now) * fraction

        slices = int(np.clip((until - clock.now) * 30, 4, 100))
        fixed = np.empty(0, np.int32)
        if self._objective.has_prizes:
            # Greed is spent on prized words first. With those settled, it can go on scores.
            self._take(self._anneal(fixed, slices // 2, PRIZE / 4), share(0.7))
            if self.best is not None:
                prized = self._objective.is_prized(self.best) & (
                    self._objective.flaws(self.best) == 0
                )
                settled = self.best[prized]
                fixed = settled if len(settled) <= len(self.best) - 2 else fixed
        walk = self._anneal(fixed, slices)
        # With many slots no walk escapes every dupe, so most of the time goes on polish.
        self._take(walk, share(min(0.6, 20 / len(position.initials))))
        self.polish(share(0.95))
        self._take(walk, until)

    def improve_around(self, row: int, seconds: float, interrupt: Stop | None) -> None:
        """Walk with `row` held in place, for as long as `interrupt` allows."""
        walk = self._anneal(np.array([row], np.int32), _BRIEF_SLICES)
        wanted = takewhile(lambda _: not (interrupt and interrupt()), walk)
        self._take(wanted, self._clock.now + seconds)

    def polish(self, until: float, keep: int = HOLE) -> None:
        """Replace each flawed word with the help of two others, worst first."""
        tried = {keep}
        while self.best is not None and self._clock.now < until:
            flaws = self._objective.flaws(self.best) * ~np.isin(self.best, list(tried))
            if not flaws.any():
                return
            partial = self.best.copy()
            tried.add(int(partial[flaws.argmax()]))
            partial[flaws.argmax()] = HOLE
            turn = min(until, self._clock.now + 0.003)
            self._take(self._nearby(self._wide, partial, 2, keep), turn)

    def _anneal(self, settled: Rows, slices: int, spread: float | None = None) -> Iterator[Rows]:
        """Walk on two cores, as greedily as still finds fills, with `settled` words fixed."""
        position, objective, clock, rng = self._position, self._objective, self._clock, self._rng
        if len(settled):
            position = position.after(*settled)
        preferred = objective.preferred(position.rows)
        if spread is None:
            spread = float(objective.appeal(preferred if len(preferred) else position.rows).std())
        nats, prices = greed.to_begin(spread), free_prices()
        finds, loyalties, choosy = 1, cycle(_LOYALTIES), False
        while True:
            # The words that repeat the quote are learned of round by round, and have large bonuses.
            preferred = objective.still_preferred(preferred)
            # A large bonus outweighs a flaw to the walk, so every other round does without them.
            is_worth_trying = self.best is not None and bool(finds) and not choosy
            choosy = position.has_enough(preferred) and (is_worth_trying or not self.is_flawed())
            rows = preferred if choosy else position.rows
            clock.spend(costs.APPRAISING.of(len(rows)))
            appeal = objective.appeal(rows, next(loyalties)) * nats
            sample = draw_sample(position, rows, appeal, prices, rng, clock, _WALK_WORDS)
            if finds or not self.is_flawed():  # or else there may be no fill without a dupe
                sample = wary_of_dupes(sample, position, objective.kinship, clock)
            uses = objective.kinship.uses(settled)
            one, two = sample.walker(position, rng, uses), sample.walker(position, rng, uses)
            finds = 0
            for _ in range(slices):
                runs = [functools.partial(walker.run, 2 * SLICE, 64) for walker in (one, two)]
                (fills, work), (more, other_work) = in_step(runs)
                finds += bool(len(fills)) + bool(len(more))
                fills = np.concatenate([fills, more])
                yield np.sort(np.hstack([fills, np.tile(settled, (len(fills), 1))]), axis=1)
                clock.spend(max(work, other_work) + costs.VALUING.of(fills.size))
                if finds >= greed.EASY_ROUND:
                    break
            step = greed.step_after(finds, nats)
            nats, prices = nats * step, (sample.prices * step).astype(np.float32)

    def _take(self, batches: Iterable[Rows], until: float) -> None:
        if self._clock.now < until:
            for fills in batches:
                self.offer(fills)
                if self._clock.now >= until:
                    return

    def _nearby(self, shortlist: Shortlist, partial: Rows, extra: int, keep: int) -> Iterable[Rows]:
        return nearby_fills(self._position, shortlist, partial, extra, self._rng, self._clock, keep)

    def _is_steady(self, partial: Rows) -> bool:
        if self.best is None:
            return False
        return int((~among(partial[partial != HOLE], self.best)).sum()) <= FEW_CHANGES

    @functools.cached_property
    def _wide(self) -> Shortlist:
        return self._best_words(_WIDE)

    @functools.cached_property
    def _narrow(self) -> Shortlist:
        return self._best_words(_NARROW)

    def _best_words(self, most: int) -> Shortlist:
        self._clock.spend(costs.SHORTLISTING.of(len(self._position.rows)))
        rows = self._objective.preferred(self._position.rows)
        if not self._position.has_enough(rows):
            rows = self._position.rows
        return best_words(self._position, rows, self._objective, most)
