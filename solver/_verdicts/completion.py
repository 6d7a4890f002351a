"""Finding a good fill around one candidate, quickly enough to do it for a page of them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from solver._kernels.walk import Terrain, Walker, make_terrain
from solver._model import costs
from solver._model.clock import Clock, Stop
from solver._model.position import Position, Rows, among, spare_of
from solver._search.greed import EAGER, KEEN, MILD
from solver._search.improve import Improver
from solver._search.objective import Objective
from solver._search.sampling import NO_USES, broad_sample


class _Walk(NamedTuple):
    greed: float
    loyalty: float  # the odds of holding on to a word of the anchor
    tries: int


class Effort(NamedTuple):
    """Seconds for an exact repair; walks to try in turn until one finds something; and seconds
    for walking as a mend does, if the fill is still worse than the old one.
    """

    repair: float
    walks: tuple[_Walk, ...]
    mending: float = 0


# A quick effort for each row in view, and then a thorough one, the highlighted row first.
FOR_SCORES = (
    Effort(0.004, (_Walk(EAGER, 0.6, 1), _Walk(KEEN, 0.6, 2), _Walk(MILD, 0.6, 1))),
    Effort(0.04, (_Walk(EAGER, 3, 4),), mending=0.15),
)
FOR_STEADINESS = (
    Effort(0.01, (_Walk(MILD, 3, 1), _Walk(MILD, 0.6, 1))),
    Effort(0.15, (_Walk(MILD, 6, 6), _Walk(MILD, 2, 6))),
)
_WALK_SECONDS = 0.005


class Completer:
    """Completions are kept near `anchor`, if there is one, as far as `objective` cares."""

    def __init__(
        self,
        position: Position,
        objective: Objective,
        anchor: Rows | None,
        rng: np.random.Generator,
        clock: Clock,
    ) -> None:
        self._position, self._rng, self._clock = position, rng, clock
        self._kinship = objective.kinship
        self._improver = Improver(position, objective, rng, clock)
        self._sample = cache(lambda greed: broad_sample(position, greed, rng, clock, self._kinship))
        self._anchor, self._terrain = anchor, cache(self._make_terrain)

    def _walk_with(self, row: int, terrain: Terrain, seconds: float, most: int) -> Rows:
        """Return up to `most` fills that have `row`."""
        position = self._position
        initials = np.delete(position.initials, position.place_of(row))
        spare = spare_of(position.pool - position.counts[row], initials)
        uses = self._kinship.uses(np.array([row])) if terrain.kin.size else NO_USES
        walker = Walker(terrain, initials, spare, int(self._rng.integers(2**63)), uses)
        fills, work = walker.run(int(seconds * 1e9), most)
        self._clock.spend(work + costs.STARTING_A_WALK.of())
        return with_word(row, fills[(fills != row).all(axis=1)])

    def better(
        self, row: int, fill: Rows, partial: Rows | None, effort: Effort, interrupt: Stop | None
    ) -> Rows:
        """Return `fill`, or a better one with `row`. `partial` is the anchor with `row` in it."""
        improver = self._start_from(fill)
        if partial is not None:
            improver.repair(partial, effort.repair, keep=row)
            if improver.is_satisfied(partial):
                return fill if improver.best is None else improver.best
        for greed, loyalty, tries in effort.walks:
            terrain = self._terrain(greed, loyalty)
            fills = np.concatenate(
                [self._walk_with(row, terrain, _WALK_SECONDS, 32) for _ in range(tries)]
            )
            improver.offer(fills)
            if len(fills):
                break
        if (
            effort.mending
            and len(fill) > 2
            and not (partial is not None and improver.is_up_to_par())
        ):
            improver.improve_around(row, effort.mending, interrupt)
        improver.polish(self._clock.now + effort.repair, keep=row)
        return fill if improver.best is None else improver.best

    def best_of(self, row: int, fill: Rows, ways: Rows) -> Rows:
        """Choose among listed fills, which were ranked before their dupes were known."""
        improver = self._start_from(fill)
        if improver.is_flawed():
            improver.offer(ways[np.flatnonzero(ways.ravel() == row) // len(fill)])
        return fill if improver.best is None else improver.best

    def _make_terrain(self, greed: float, loyalty: float) -> Terrain:
        """Only those of the anchor's words that are good enough for this greed are held."""
        sample = self._sample(greed)
        shortlist, log_weights = sample.terrain.shortlist, sample.log_weights.copy()
        if self._anchor is not None:
            self._kinship.learn(self._anchor)
            log_weights[among(shortlist.rows, self._anchor)] = np.log(loyalty)
        return make_terrain(shortlist, log_weights, self._kinship.numbers[shortlist.rows])

    def _start_from(self, fill: Rows) -> Improver:
        self._improver.forget()
        self._improver.offer(fill[None])
        return self._improver


def with_word(row: int, fills: Rows) -> Rows:
    return np.sort(np.hstack([fills, np.full((len(fills), 1), row, np.int32)]), axis=1)
