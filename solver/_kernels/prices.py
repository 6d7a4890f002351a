"""Letter prices: how hard each letter is to use up, and so how well a word suits the pool.

A candidate weighs exp(appeal - prices . letters), normalised among those with its initial. The
prices are chosen so that the open slots' expected letters equal the pool, which is the minimum
of a smooth convex function. A letter with a negative price is one that words must be paid to take.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.jit import kernel
from solver._model import costs
from solver._model.clock import Clock
from solver._model.lexicon import LENGTH, ROW
from solver._model.position import Counts

Floats = NDArray[np.float32]

_SAMPLE = 64  # words for each initial, from which the curvature is estimated
_MAX_STEP = 2.0  # the furthest that one Newton step moves a price


class Market(NamedTuple):
    """Candidates, grouped by initial, and what they must add up to."""

    counts: NDArray[np.uint8]
    starts: NDArray[np.int64]
    appeal: Floats
    needs: NDArray[np.int64]  # open slots for each initial
    pool: Counts


class Pricing(NamedTuple):
    prices: Floats
    log_weights: Floats  # normalised within each initial
    imbalance: float  # the largest gap between a letter's expected count and the pool's


def free_prices() -> Floats:
    return np.zeros(ROW, np.float32)


def refine_prices(market: Market, start: Floats, ridge: float, clock: Clock) -> Iterator[Pricing]:
    """Take damped Newton steps from `start` while they help. The ridge keeps prices finite."""
    words = np.arange(len(market.counts), dtype=np.int32)
    weights, sample = np.empty(len(words), np.float32), np.empty((26 * _SAMPLE, ROW), np.float32)

    def evaluate(prices: Floats) -> tuple[float, Floats, Floats, Pricing]:
        log_weights = np.empty(len(words), np.float32)
        price_words(market.counts, words, prices, log_weights)
        means, covariance = np.zeros((26, ROW), np.float32), np.zeros((ROW, ROW), np.float32)
        cost, sampled = _weigh(market, log_weights, weights, means, sample)
        _add_products(sample[:sampled], covariance)
        clock.spend(costs.PRICING.of(len(words)))
        gap = (market.pool - market.needs @ means).astype(np.float32)
        cost += float(prices @ market.pool + ridge * (prices @ prices) / 2)
        pricing = Pricing(prices, log_weights, float(np.abs(gap[:LENGTH]).max()))
        return cost, gap + ridge * prices, covariance, pricing

    cost, slope, covariance, pricing = evaluate(start)
    yield pricing
    damping = ridge + 1e-3
    while damping < 1e3:
        # A rare letter may be missing from the sample; its own slope then bounds its step.
        step = np.linalg.solve(covariance + np.diag(damping + np.abs(slope) / 8), -slope)
        if -(step @ slope) < 1e-3:
            return
        step *= min(1.0, _MAX_STEP / np.abs(step).max())
        trial = evaluate((pricing.prices + step).astype(np.float32))
        if trial[0] < cost:
            cost, slope, covariance, pricing = trial
            damping = max(ridge + 1e-3, damping / 4)
            yield pricing
        else:
            damping = max(damping * 4, 0.1)


def fit_prices(market: Market, start: Floats, clock: Clock) -> Pricing:
    """Return prices that are near enough for a walk."""
    for steps, pricing in enumerate(refine_prices(market, start, 0.02, clock)):
        if pricing.imbalance < 0.15 or steps == 20:
            break
    return pricing


@kernel
def price_words(
    counts: NDArray[np.uint8], rows: NDArray[np.int32], prices: Floats, out: Floats
) -> None:
    """Write the price of each of `rows` to `out`."""
    for place in range(len(rows)):
        row = np.uint64(rows[place])
        price = np.float32(0)
        for letter in range(counts.shape[1]):
            price += prices[letter] * np.float32(counts[row, letter])
        out[place] = price


@kernel
def _add_products(sample: Floats, covariance: Floats) -> None:
    # Not sample.T @ sample: waking BLAS threads costs more than a sum this small.
    for drawn in range(len(sample)):
        for letter in range(LENGTH + 1):
            deviation = sample[drawn, letter]
            for other in range(sample.shape[1]):
                covariance[letter, other] += deviation * sample[drawn, other]


@kernel
def _weigh(
    market: Market, log_weights: Floats, weights: Floats, means: Floats, sample: Floats
) -> tuple[float, int]:
    """Turn each word's price in `log_weights` into its log weight, and take the moments.

    `means` gets each initial's expected letters. The curvature only steers, so for that `sample`
    gets an even sample of the words' deviations from the mean. Returns the sum of the slots' log
    partition functions, and the size of the sample.
    """
    counts, starts, appeal, needs, _ = market
    total, sampled = 0.0, 0
    for initial in range(26):
        start, end = np.uint64(starts[initial]), np.uint64(starts[initial + 1])
        if start == end:
            continue
        best = np.float32(-1e30)
        for word in range(start, end):
            log_weights[word] = appeal[word] - log_weights[word]
            best = max(best, log_weights[word])
        mass = 0.0
        for word in range(start, end):
            weights[word] = np.exp(max(log_weights[word] - best, np.float32(-40)))
            mass += weights[word]
        total += needs[initial] * (best + np.log(mass))
        log_mass, share = np.float32(best + np.log(mass)), np.float32(1 / mass)
        due, first = 0.5, sampled
        for word in range(start, end):
            log_weights[word] -= log_mass
            weight = weights[word] * share
            for letter in range(counts.shape[1]):
                means[initial, letter] += weight * np.float32(counts[word, letter])
            due += weight * _SAMPLE
            while due >= 1 and sampled < first + _SAMPLE:
                for letter in range(counts.shape[1]):
                    sample[sampled, letter] = counts[word, letter]
                due -= 1
                sampled += 1
        scale = np.float32(np.sqrt(needs[initial] / _SAMPLE))
        for drawn in range(first, sampled):
            for letter in range(counts.shape[1]):
                sample[drawn, letter] = (sample[drawn, letter] - means[initial, letter]) * scale
    return total, sampled
