"""Fills that differ from a given one in only a few slots: for repairs, and for polish."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from solver._kernels.exhaustive import completions
from solver._kernels.shortlist import Shortlist
from solver._model import costs
from solver._model.clock import Clock
from solver._model.lexicon import LENGTH
from solver._model.position import HOLE, Counts, Position, Rows, spare_of

_LOG_FACTORIALS = np.log(np.arange(256).clip(min=1)).cumsum()
_MOST_CASES = 3000  # choices of slots to reopen; past this they are sampled


def nearby_fills(
    position: Position,
    shortlist: Shortlist,
    partial: Rows,
    extra: int,
    rng: np.random.Generator,
    clock: Clock,
    keep: int = HOLE,
) -> Iterator[Rows]:
    """Yield batches of fills that fill the holes of `partial` and change `extra` other words.

    The word `keep` is never changed. Holes and extra words must number at least two.
    """
    holes = np.flatnonzero(partial == HOLE)
    movable = np.flatnonzero((partial != HOLE) & (partial != keep))
    if extra > len(movable) or len(holes) + extra < 2:
        return
    reopened = movable[_choices(len(movable), extra, rng)]
    counts = position.counts[partial].astype(np.int32) * (partial != HOLE)[:, None]
    pools = (position.pool - counts.sum(axis=0) + counts[reopened].sum(axis=1)).astype(np.int32)
    clock.spend(costs.REOPENING.of(len(pools)))
    places = np.hstack([np.tile(holes, (len(pools), 1)), reopened])
    order = _likeliest_first(shortlist, position.initials[places], pools)
    places, pools = places[order], pools[order]
    for cases, rows in completions(shortlist, position.initials[places], pools, clock):
        fills = np.tile(partial, (len(cases), 1))
        np.put_along_axis(fills, places[cases], rows, axis=1)
        fills.sort(axis=1)
        clock.spend(costs.ASSEMBLING.of(fills.size))
        yield fills[(fills[:, 1:] != fills[:, :-1]).all(axis=1)]


def _likeliest_first(shortlist: Shortlist, initials: Rows, pools: Counts) -> NDArray[np.intp]:
    """Order the cases that have their initials by how much their letters look like words."""
    spare = spare_of(pools, initials)[:, :LENGTH]
    viable = np.flatnonzero((spare >= 0).all(axis=1))
    usual = shortlist.tails[:: 1 + len(shortlist.rows) // 500, :LENGTH].mean(axis=0).clip(min=0.005)
    spare = spare[viable]
    poisson = spare * np.log(usual * initials.shape[1]) - _LOG_FACTORIALS.take(spare, mode="clip")
    return viable[np.argsort(-poisson.sum(axis=1), kind="stable")]


def _choices(count: int, size: int, rng: np.random.Generator) -> NDArray[np.intp]:
    if comb(count, size) <= _MOST_CASES:
        return _every_choice(count, size)
    # Pairs are so many only in a very long puzzle, and enough of them will do.
    drawn = np.sort(rng.integers(count, size=(_MOST_CASES if size > 2 else 300, size)), axis=1)
    return np.asarray(drawn[(drawn[:, 1:] != drawn[:, :-1]).all(axis=1)])


@cache
def _every_choice(count: int, size: int) -> NDArray[np.intp]:
    return np.array(list(combinations(range(count), size)), np.intp)
