"""A first fill in plain NumPy, to show while the kernels compile. It never imports Numba.

It is a small, slow cousin of the walk: one slot at a time is redrawn to shrink the leftovers, and
after each change it looks for an exact pair to finish with.
"""

from collections.abc import Callable, Iterator

import numpy as np

from solver._model.lexicon import LENGTH
from solver._model.position import Position, Rows, Values
from solver._model.problem import Problem
from solver._search.objective import Objective

_WORDS = 700  # for each initial
_STEPS = 20_000  # which take a second or two
_GREED = 0.08  # nats for each point of appeal
_PULL = 1.7  # nats for each squared letter left over or short
_SIEVE = 1 << 22
_PRICING_STEPS = 6


def find_stopgap(
    problem: Problem, stop: Callable[[], bool] | None = None
) -> tuple[str, ...] | None:
    """Return a fill with no flaw, if one is easy to find. It is seldom as good as `solve`'s."""
    position = Position.of(problem)
    objective = Objective(position)
    rows = objective.preferred(position.rows)
    if len(position.initials) < 2 or not position.has_enough(rows):
        return None
    for fill in _walk(position, rows, objective):
        if fill is not None and len({*fill}) == len(fill) and not objective.flaws(fill).any():
            return position.answers(np.sort(fill))
        if stop and stop():
            break
    return None


def _walk(position: Position, rows: Rows, objective: Objective) -> Iterator[Rows | None]:
    """Yield each fill that is found, and None at each step as a chance to stop."""
    rng, slots = np.random.default_rng(0), len(position.initials)
    choices, liking = _choices(position, rows, objective, rng)
    counts = position.counts[choices, :LENGTH].astype(np.float32)
    liking -= _PULL * np.square(counts).sum(axis=2)
    noise = rng.gumbel(size=_STEPS + _WORDS)
    letter_keys = rng.integers(2**40, size=LENGTH)
    keys = position.counts[choices, :LENGTH] @ letter_keys
    sieve = np.zeros(_SIEVE, np.bool_)
    sieve[keys % _SIEVE] = True
    every, held = np.arange(slots), rng.integers(_WORDS, size=slots)
    left = (position.pool[:LENGTH] - counts[every, held].sum(axis=0)).astype(np.float32)
    for slot, start in rng.integers([slots, _STEPS], size=(_STEPS, 2)).tolist():
        wanted = left + counts[slot, held[slot]]
        fit = counts[slot] @ wanted * (2 * _PULL)
        word = (liking[slot] + fit + noise[start : start + _WORDS]).argmax()
        yield None
        if word == held[slot]:
            continue
        if objective.flaws(choices[slot, word : word + 1]).any():  # It repeats the quote.
            liking[slot, word] = -np.inf
            continue
        held[slot], left = word, wanted - counts[slot, word]
        # For each other slot and each word of this one, the key that would finish the fill.
        rests = (wanted.astype(np.int64) @ letter_keys + keys[every, held])[:, None] - keys[slot]
        for other, one in np.argwhere(sieve[rests & (_SIEVE - 1)]).tolist():
            for two in np.flatnonzero(keys[other] == rests[other, one]):
                fill = choices[every, held]
                fill[slot], fill[other] = choices[slot, one], choices[other, two]
                if position.is_fill(fill):
                    yield fill


def _choices(
    position: Position, rows: Rows, objective: Objective, rng: np.random.Generator
) -> tuple[Rows, Values]:
    """Return a row of words for each slot, and their weights at prices that suit the pool."""
    groups = {
        initial: (own, position.counts[own, :LENGTH].astype(float), _GREED * objective.appeal(own))
        for initial, own in position.by_initial(rows)
    }
    prices = np.zeros(LENGTH)
    for _ in range(_PRICING_STEPS):
        surplus, curvature = -position.pool[:LENGTH].astype(float), np.eye(LENGTH)
        for initial, (_, counts, appeal) in groups.items():
            chances = np.exp(appeal - counts @ prices)
            chances /= chances.sum()
            mean = chances @ counts
            surplus += position.needs[initial] * mean
            curvature += position.needs[initial] * np.cov(counts.T, aweights=chances, ddof=0)
        prices += np.linalg.solve(curvature, surplus).clip(-1, 1)
    chosen = {}
    for initial, (own, counts, appeal) in groups.items():
        weights = appeal - counts @ prices
        # An initial that has too few words has them again.
        best = np.resize(np.argsort(-weights - rng.gumbel(size=len(own))), _WORDS)
        chosen[initial] = own[best], weights[best]
    words, weights = zip(*(chosen[initial] for initial in position.initials), strict=True)
    return np.array(words), np.array(weights)
