"""Finding a first fill, or a proof that there is none."""

from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from solver._kernels.exhaustive import every_fill
from solver._kernels.prices import free_prices
from solver._model import costs
from solver._model.clock import SLICE, Clock
from solver._model.position import Position, Rows
from solver._search import greed
from solver._search.objective import Objective
from solver._search.proofs import Proof, counting_proof, exhausted, plain_proof
from solver._search.sampling import draw_sample

EXHAUSTIVE_SLOTS = 4  # with this many open, every fill can be listed

_CHOOSY_ROUNDS = 4  # rounds of the walk in which no preference gives way
_MOST_STACK = 4_000_000  # words times slots; past this an exhaustive search is hopeless anyway


def find_fill(
    position: Position, objective: Objective, rng: np.random.Generator, clock: Clock
) -> Rows | Proof:
    """Some fills (at least one), or a proof. Raises OutOfTimeError if neither comes in time."""
    if proof := plain_proof(position):
        return proof
    preferred = objective.preferred(position.rows)
    clock.spend(costs.SIFTING.of(len(position.allowed)))
    if len(position.initials) < EXHAUSTIVE_SLOTS:
        for rows in (preferred, position.rows):
            for fills in every_fill(position, rows, clock):
                if len(fills):
                    return fills
        if len(position.initials) == 1:
            return exhausted(position)
        return counting_proof(position, clock) or exhausted(position)
    return _walk_and_search(position, preferred, objective, rng, clock)


def is_small(position: Position) -> bool:
    """Tell whether listing every fill is likely to take no more than a second or so."""
    sizes = np.diff(position.starts(position.rows))[position.initials].clip(min=1)
    return len(sizes) <= EXHAUSTIVE_SLOTS or float(np.log10(sizes).sum()) < 12


def _walk_and_search(
    position: Position,
    preferred: Rows,
    objective: Objective,
    rng: np.random.Generator,
    clock: Clock,
) -> Rows | Proof:
    """Take turns at the walk and the exhaustive search, in ever longer, less choosy rounds."""
    search: Iterator[Rows] | None = None
    slots = len(position.initials)
    if slots * len(position.rows) < _MOST_STACK or slots <= EXHAUSTIVE_SLOTS:
        search = every_fill(position, position.rows, clock)
    small, choosy = is_small(position), position.has_enough(preferred)
    prices = free_prices()
    for turn in count():
        choosy &= turn < _CHOOSY_ROUNDS
        rows = preferred if choosy else position.rows
        most = min(600 << min(turn, 4), 8000)
        if turn == 0:  # most puzzles fill at once, so weighing every word would be the main cost
            rows = np.concatenate(
                [r[:: 1 + len(r) // (2 * most)] for _, r in position.by_initial(rows)]
            )
        appeal = objective.appeal(rows) * greed.FINDING * greed.FADING**turn
        sample = draw_sample(position, rows, appeal, prices, rng, clock, most)
        slices = int(min(2 * 1.5 ** min(turn, 20), 100))
        walker = sample.walker(position, rng)
        for _ in range(1 if small or not sample.balanced else slices * max(1, slots // 20)):
            fills, work = walker.run(SLICE, 1)
            if len(fills):
                return fills
            clock.spend(work)
        prices = sample.prices if sample.balanced or turn == 0 else sample.prices / np.float32(2)
        choosy &= sample.balanced or turn == 0
        if turn == 1 and (proof := counting_proof(position, clock)):
            return proof
        if search is not None and not choosy:
            hopeful = slots <= 8 or len(position.rows) < 2000
            share = 4 * slices if small else slices if hopeful else max(1, slices // 8)
            batches = 0
            for fills in islice(search, share):
                if len(fills):
                    return fills
                batches += 1
            if batches < share:
                break
    return counting_proof(position, clock) or exhausted(position)
