"""Turning a fill into a better one, and mending one after an edit."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cached_property

import numpy as np

from solver._endgame import every_fill
from solver._find import is_small
from solver._focus import best_words, focus_on
from solver._meter import SLICE, Meter
from solver._nearby import nearby_fills
from solver._position import HOLE, Position, Rows, among
from solver._prices import free_prices
from solver._shortlist import Shortlist
from solver._taste import FEW_CHANGES, PRIZE, Taste

_WIDE, _NARROW = 6000, 700  # words for each initial when reopening three slots, and four
_WALK_WORDS = 1500  # for each initial
_FIRST_GREED = 1.5  # nats for a standard deviation of appeal
_EASY_ROUND = 4  # a round is easy once this many of its slices have found fills
_GREEDIER, _LESS_GREEDY = 1.2, 0.87


class Improver:
    """Holds the best fill so far. Its methods raise SpentError when the meter runs out."""

    def __init__(
        self,
        position: Position,
        taste: Taste,
        rng: np.random.Generator,
        meter: Meter,
        on_better: Callable[[Rows], None] = lambda _: None,
    ) -> None:
        self.best: Rows | None = None
        self.value = -np.inf
        self._position, self._taste, self._rng, self._meter = position, taste, rng, meter
        self._on_better = on_better

    def offer(self, fills: Rows) -> None:
        """Keep the best of `fills` if it is the best yet."""
        if len(fills) and (better := self._taste.best(fills, self.value)):
            self.best, self.value = better
            self._on_better(self.best)

    def forget(self) -> None:
        self.best, self.value = None, -np.inf

    def is_flawed(self) -> bool:
        return self.best is None or bool(self._taste.flaws(self.best).any())

    def repair(self, partial: Rows, seconds: float, keep: int = HOLE) -> None:
        """Complete `partial`, changing few of its words, and never `keep`."""
        holes = int(np.count_nonzero(partial == HOLE))
        if holes > 4:
            return
        until = self._meter.now + seconds
        for extra in range(4 - holes):
            self._take(self._nearby(self._wide, partial, extra, keep), until)
        if holes or keep != HOLE or not self._is_steady(partial):
            self._take(self._nearby(self._narrow, partial, 4 - holes, keep), until)
        if not self._is_steady(partial):
            self._take(self._nearby(self._wide, partial, 4 - holes, keep), until)

    def improve(self, until: float) -> None:
        """Look for better fills until the meter says `until`, or none can be better."""
        position, meter = self._position, self._meter
        if is_small(position):
            self._take(every_fill(position, self._taste.preferred(position.rows), meter), until)
            if self.is_flawed() or position.problem.theme:
                self._take(every_fill(position, position.rows, meter), until)
            return

        def share(fraction: float) -> float:
            return meter.now + (until - meter.now) * fraction

        slices = int(np.clip((until - meter.now) * 30, 4, 100))
        fixed = np.empty(0, np.int32)
        with ThreadPoolExecutor(1, "walk") as second_core:
            if self._taste.has_prizes:
                # Greed is spent on prized words first. With those settled, it can go on scores.
                self._take(self._anneal(fixed, slices // 2, second_core, PRIZE / 4), share(0.7))
                if self.best is not None:
                    prized = self._taste.is_prized(self.best) & (self._taste.flaws(self.best) == 0)
                    settled = self.best[prized]
                    fixed = settled if len(settled) <= len(self.best) - 2 else fixed
            walk = self._anneal(fixed, slices, second_core)
            # With many slots no walk escapes every dupe, so most of the time goes on polish.
            self._take(walk, share(min(0.6, 20 / len(position.initials))))
            self.polish(share(0.95))
            self._take(walk, until)

    def polish(self, until: float, keep: int = HOLE) -> None:
        """Replace each flawed word with the help of two others, worst first."""
        tried = {keep}
        while self.best is not None and self._meter.now < until:
            flaws = self._taste.flaws(self.best) * ~np.isin(self.best, list(tried))
            if not flaws.any():
                return
            partial = self.best.copy()
            tried.add(int(partial[flaws.argmax()]))
            partial[flaws.argmax()] = HOLE
            turn = min(until, self._meter.now + 0.003)
            self._take(self._nearby(self._wide, partial, 2, keep), turn)

    def _anneal(
        self, settled: Rows, slices: int, second_core: Executor, spread: float | None = None
    ) -> Iterator[Rows]:
        """Walk on two cores, as greedily as still finds fills, with `settled` words fixed."""
        position, taste, meter, rng = self._position, self._taste, self._meter, self._rng
        if len(settled):
            position = position.after(*settled)
        preferred = taste.preferred(position.rows)
        if spread is None:
            spread = float(taste.appeal(preferred if len(preferred) else position.rows).std())
        greed, prices = _FIRST_GREED / max(spread, 5.0), free_prices()
        while True:
            choosy = position.has_enough(preferred) and not self.is_flawed()
            rows = preferred if choosy else position.rows
            meter.spend(30 * len(rows))
            appeal = taste.appeal(rows) * greed
            focus = focus_on(position, rows, appeal, prices, rng, meter, _WALK_WORDS)
            one, two = focus.walker(position, rng), focus.walker(position, rng)
            finds = 0
            for _ in range(slices):
                # In step, so that the result does not depend on which thread is quicker.
                waiting = second_core.submit(two.run, 2 * SLICE, 64)
                (fills, work), (more, other_work) = one.run(2 * SLICE, 64), waiting.result()
                finds += bool(len(fills)) + bool(len(more))
                fills = np.concatenate([fills, more])
                yield np.sort(np.hstack([fills, np.tile(settled, (len(fills), 1))]), axis=1)
                meter.spend(max(work, other_work) + 200_000 + 200 * fills.size)
                if finds >= _EASY_ROUND:
                    break
            step = _GREEDIER if finds >= _EASY_ROUND else 1.0 if finds else _LESS_GREEDY
            step = min(step, 20 / greed)
            greed, prices = greed * step, (focus.prices * step).astype(np.float32)

    def _take(self, batches: Iterable[Rows], until: float) -> None:
        if self._meter.now < until:
            for fills in batches:
                self.offer(fills)
                if self._meter.now >= until:
                    return

    def _nearby(self, shortlist: Shortlist, partial: Rows, extra: int, keep: int) -> Iterable[Rows]:
        return nearby_fills(self._position, shortlist, partial, extra, self._rng, self._meter, keep)

    def _is_steady(self, partial: Rows) -> bool:
        if self.best is None:
            return False
        return int((~among(partial[partial != HOLE], self.best)).sum()) <= FEW_CHANGES

    @cached_property
    def _wide(self) -> Shortlist:
        return self._best_words(_WIDE)

    @cached_property
    def _narrow(self) -> Shortlist:
        return self._best_words(_NARROW)

    def _best_words(self, most: int) -> Shortlist:
        self._meter.spend(60 * len(self._position.rows))
        rows = self._taste.preferred(self._position.rows)
        if not self._position.has_enough(rows):
            rows = self._position.rows
        return best_words(self._position, rows, self._taste, most)
