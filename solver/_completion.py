"""Finding a good fill around one candidate, quickly enough to do it for a page of them."""

from functools import cache

import numpy as np

from solver._focus import Focus, broad_focus
from solver._improve import Improver
from solver._meter import Meter
from solver._position import Position, Rows
from solver._taste import Taste
from solver._walk import Walker

_GREEDS = (0.4, 0.2, 0.08)  # nats for each point of score; each is tried if the last found nothing
_WALK_SECONDS = 0.005
_REPAIR_SHARE = 1.5  # of the time that each greed gets


class Completer:
    """Completions are kept near `anchor`, if there is one, as far as `taste` cares."""

    def __init__(
        self,
        position: Position,
        taste: Taste,
        anchor: Rows | None,
        rng: np.random.Generator,
        meter: Meter,
    ) -> None:
        self._position, self._rng, self._meter = position, rng, meter
        self._improver = Improver(position, taste, rng, meter)
        self._focus = cache(lambda greed: broad_focus(position, greed, rng, meter, anchor))

    def walk_with(self, row: int, focus: Focus, seconds: float, most: int) -> Rows:
        """Up to `most` fills that have `row`."""
        position = self._position
        initials = np.delete(position.initials, position.place_of(row))
        pool = position.pool - position.counts[row]
        walker = Walker(focus.terrain, initials, pool, int(self._rng.integers(2**63)))
        fills, work = walker.run(int(seconds * 1e9), most)
        self._meter.spend(work + 100_000)
        return with_word(row, fills[(fills != row).all(axis=1)])

    def better(self, row: int, fill: Rows, partial: Rows | None, seconds: float) -> Rows:
        """`fill`, or a better one with `row`. `partial` is the anchor with `row` swapped in."""
        improver = self._start_from(fill)
        if partial is not None:
            improver.repair(partial, _REPAIR_SHARE * seconds, keep=row)
        for greed in _GREEDS:
            walks = range(round(seconds / _WALK_SECONDS))
            focus = self._focus(greed)
            fills = np.concatenate([self.walk_with(row, focus, _WALK_SECONDS, 32) for _ in walks])
            improver.offer(fills)
            if len(fills):
                break
        improver.polish(self._meter.now + seconds, keep=row)
        return fill if improver.best is None else improver.best

    def best_of(self, row: int, fill: Rows, ways: Rows) -> Rows:
        """Every fill is known, but they were ranked before their dupes were."""
        improver = self._start_from(fill)
        if improver.is_flawed():
            improver.offer(ways[np.flatnonzero(ways.ravel() == row) // len(fill)])
        return fill if improver.best is None else improver.best

    def _start_from(self, fill: Rows) -> Improver:
        self._improver.forget()
        self._improver.offer(fill[None])
        return self._improver


def with_word(row: int, fills: Rows) -> Rows:
    return np.sort(np.hstack([fills, np.full((len(fills), 1), row, np.int32)]), axis=1)
