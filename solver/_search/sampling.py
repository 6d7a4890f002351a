"""Choosing the few thousand words that a walk spends its time on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.prices import Floats, Market, fit_prices, free_prices, price_words
from solver._kernels.shortlist import Shortlist, make_shortlist
from solver._kernels.walk import Terrain, Walker, make_terrain
from solver._model import costs
from solver._model.clock import Clock
from solver._model.letters import ALPHABET
from solver._model.lexicon import LENGTH
from solver._model.position import Position, Rows, Values
from solver._search.kinship import Kinship
from solver._search.objective import Objective

_GUMBEL = np.random.default_rng(2).gumbel(size=1 << 16).astype(np.float32)
NO_USES = np.zeros(1, np.int32)

_LIKELY = 0.001  # a word in this share of fills is worth finding the roots of
_VERY_LIKELY = 0.01  # and where verdicts are waiting, one in this share
_MOST_LEARNED = 400  # in one round
_LEARNED_AT_ONCE = 10  # between looks at the stop signal
_HARD = 0.3  # nats of bounty from which a letter is called hard
_MOST_HARD = 4
_TAIL = 4.0  # a word this many nats rarer than a typical draw is not worth scanning


class Sample(NamedTuple):
    terrain: Terrain
    log_weights: Floats
    prices: Floats
    balanced: bool  # whether these words can add up to the pool, on average

    def walker(
        self, position: Position, rng: np.random.Generator, uses: NDArray[np.int32] = NO_USES
    ) -> Walker:
        seed = int(rng.integers(2**63))
        return Walker(self.terrain, position.initials, position.spare, seed, uses)


def draw_sample(
    position: Position,
    rows: Rows,
    appeal: Values,
    prices: Floats,
    rng: np.random.Generator,
    clock: Clock,
    most: int,
) -> Sample:
    """Sample up to `most` of `rows` for each initial, by `appeal` (in nats) at these prices."""
    bills = np.zeros(len(rows), np.float32)
    if prices.any():
        price_words(position.counts, rows, prices, bills)
    noise = np.resize(np.roll(_GUMBEL, rng.integers(len(_GUMBEL))), len(rows))
    chosen = _top(position, rows, appeal - bills + noise, most)
    clock.spend(costs.SAMPLING.of(len(rows)))
    rows, appeal = rows[chosen], appeal[chosen]
    starts = position.starts(rows)
    counts = position.counts.take(rows, axis=0)
    market = Market(counts, starts, appeal.astype(np.float32), position.needs, position.pool)
    prices, log_weights, imbalance = fit_prices(market, prices, clock)
    likely = np.zeros(len(rows), np.bool_)
    for initial in np.flatnonzero(position.needs):
        span = slice(starts[initial], starts[initial + 1])
        logs = log_weights[span]
        enough = min(len(logs), 8 * position.needs[initial])
        typical = float((np.exp(logs) * logs).sum())
        likely[span] = logs >= min(typical - _TAIL, np.partition(logs, -enough)[-enough])
    shortlist = make_shortlist(position, rows[likely])
    clock.spend(costs.LAYING_OUT.of(len(rows)))
    log_weights = log_weights[likely]
    return Sample(make_terrain(shortlist, log_weights), log_weights, prices, imbalance < 0.5)


def wary_of_dupes(
    sample: Sample, position: Position, kinship: Kinship, clock: Clock, likely: float = _LIKELY
) -> Sample:
    """Return the same sample, for a walk that knows the roots of its likeliest words."""
    if not kinship.matters:
        return sample
    shortlist, log_weights = sample.terrain.shortlist, sample.log_weights
    chances = np.exp(log_weights) * position.needs.repeat(np.diff(shortlist.starts))
    new = np.flatnonzero((chances > likely) & ~kinship.known[shortlist.rows])
    new = new[np.argsort(-chances[new], kind="stable")[:_MOST_LEARNED]]
    for start in range(0, len(new), _LEARNED_AT_ONCE):
        rows = shortlist.rows[new[start : start + _LEARNED_AT_ONCE]]
        clock.spend(costs.ROOTING.of(kinship.learn(rows)))
    log_weights = log_weights.copy()
    log_weights[new[kinship.echoes[shortlist.rows[new]] > 0]] -= 2 * _TAIL
    terrain = make_terrain(shortlist, log_weights, kinship.numbers[shortlist.rows])
    return sample._replace(terrain=terrain, log_weights=log_weights)


def broad_sample(
    position: Position,
    greed: float,
    rng: np.random.Generator,
    clock: Clock,
    kinship: Kinship | None = None,
) -> Sample:
    """Return a sample of unflawed words, if they can add up to the pool, and otherwise of all.

    With `kinship`, it is wary of dupes.
    """
    objective = Objective(position, kinship=kinship)
    for rows in (objective.preferred(position.rows), position.rows):
        if position.has_enough(rows):
            prices = free_prices()
            for _ in range(2):  # the second sample is drawn at the first one's prices
                appeal = objective.appeal(rows) * greed
                sample = draw_sample(position, rows, appeal, prices, rng, clock, 2000)
                prices = sample.prices
            if sample.balanced:
                break
    return wary_of_dupes(sample, position, kinship, clock, _VERY_LIKELY) if kinship else sample


def hard_letters(position: Position, prices: Floats) -> dict[str, float]:
    """The letters that words must be paid most to take, and the pay, most troublesome first."""
    spare = position.spare[:LENGTH]
    bounties = spare @ prices[:LENGTH] / max(spare.sum(), 1) - prices[:LENGTH]
    trouble = np.where(bounties > _HARD, bounties * np.sqrt(spare), 0)
    hardest = np.argsort(-trouble, kind="stable")[:_MOST_HARD]
    return {ALPHABET[letter]: float(bounties[letter]) for letter in hardest if trouble[letter]}


def best_words(position: Position, rows: Rows, objective: Objective, most: int) -> Shortlist:
    """Return the `most` appealing of `rows` for each initial."""
    return make_shortlist(position, rows[_top(position, rows, objective.appeal(rows), most)])


def _top(position: Position, rows: Rows, keys: Values, most: int) -> NDArray[np.bool_]:
    chosen = np.zeros(len(rows), np.bool_)
    starts = position.starts(rows)
    for initial in np.flatnonzero(position.needs):
        span = slice(starts[initial], starts[initial + 1])
        count = max(most, 2 * position.needs[initial])
        if span.stop - span.start <= count:
            chosen[span] = True
            continue
        # Not argpartition, whose choice among equals depends on the processor.
        least = np.partition(keys[span], -count)[-count]
        chosen[span] = keys[span] > least
        ties = np.flatnonzero(keys[span] == least)
        room = count - np.count_nonzero(chosen[span])
        chosen[span][ties[np.arange(room) * len(ties) // room]] = True
    return chosen
