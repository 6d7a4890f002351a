"""Proofs that a position has no fill, each with its cause in a constructor's words.

All the counting proofs are one argument. Give each letter a weight: if the lightest words that
the open slots could take together outweigh the pool, there is no fill. Weights are whole
numbers, so the check is exact, however roughly they were found.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.prices import Floats, Market, free_prices, price_words, refine_prices
from solver._model import costs
from solver._model.clock import Clock
from solver._model.letters import ALPHABET, join_names, name_letters
from solver._model.lexicon import LENGTH, ROW
from solver._model.position import Counts, Position, Rows

_VOWELS = [ALPHABET.index(vowel) for vowel in "AEIOU"]
_RESOLUTION = 4096  # times 64 letters, still exact in a float32


class Proof(NamedTuple):
    reason: str
    weights: Floats | None = None


def plain_proof(position: Position) -> Proof | None:
    """Prove what needs no search: letters overdrawn or stranded, or a slot with no word."""
    if (position.pool < 0).any():
        return Proof(f"The pins need {_name(-position.pool)} more than the quote has.")
    if (position.spare < 0).any():
        return Proof(f"The open slots' initials need {_name(-position.spare)} more than is left.")
    if not len(position.initials) and position.pool.any():
        return Proof(f"Every answer is pinned, with {_name(position.pool)} left over.")
    for initial, rows in position.by_initial(position.rows):
        letter, need = ALPHABET[initial], position.needs[initial]
        if not len(rows):
            return Proof(f"No usable entry beginning with {letter} fits the letters left.")
        if len(rows) < need:
            fit = "entry fits" if len(rows) == 1 else "entries fit"
            return Proof(f"{need} answers begin with {letter}, but only {len(rows)} such {fit}.")
    return None


def counting_proof(position: Position, clock: Clock) -> Proof | None:
    """Return a proof from one letter, from the length, or from letter prices that diverge."""
    if proof := _one_letter_proof(position):
        return proof
    clock.spend(costs.BOUNDING.of(len(position.rows)))
    rows = position.rows
    market = Market(
        position.counts.take(rows, axis=0),
        position.starts(rows),
        np.zeros(len(rows), np.float32),
        position.needs,
        position.pool,
    )
    for steps, pricing in enumerate(refine_prices(market, free_prices(), 1e-5, clock)):
        prices = pricing.prices[:LENGTH] + pricing.prices[LENGTH]
        weights = free_prices()
        weights[:LENGTH] = np.rint(prices * _RESOLUTION / max(np.abs(prices).max(), 1e-6))
        if _least(position, weights) > _weigh_pool(position, weights):
            return Proof(_explain(position, weights), weights)
        if pricing.imbalance < 0.02 or steps == 60:
            break
    return None


def exhausted(position: Position) -> Proof:
    """Return the reason to give when a search ran to its end with no fill."""
    left = "".join(letter * count for letter, count in zip(ALPHABET, position.pool, strict=False))
    slots = len(position.initials)
    if slots == 1:
        initial = ALPHABET[position.initials[0]]
        return Proof(f"The letters left, {left}, spell no usable entry beginning with {initial}.")
    letters = f"the letters left, {left}" if len(left) <= 40 else f"the {len(left)} letters left"
    return Proof(f"Every choice for the {slots} open slots was tried, and none uses up {letters}.")


def ruled_out(position: Position, weights: Floats) -> Rows:
    """Return the candidates that are too heavy to be in any fill, by these weights."""
    slack = _weigh_pool(position, weights) - _least(position, weights)
    dead = []
    for initial, rows, prices in _weighed(position, weights):
        last = position.needs[initial] - 1
        dead.append(rows[prices - float(np.partition(prices, last)[last]) > slack])
    return np.concatenate(dead)


def _one_letter_proof(position: Position) -> Proof | None:
    least, most = np.zeros(ROW, np.int64), np.zeros(ROW, np.int64)
    for initial, rows in position.by_initial(position.rows):
        counts = position.counts.take(rows, axis=0)
        least += position.needs[initial] * counts.min(axis=0)
        most += position.needs[initial] * counts.max(axis=0)
    for column in (LENGTH, *range(LENGTH)):
        if not least[column] <= position.pool[column] <= most[column]:
            letters = list(range(LENGTH)) if column == LENGTH else [column]
            return _group_proof(position, letters, too_many=position.pool[column] > most[column])
    return None


def _group_proof(position: Position, letters: list[int], too_many: bool) -> Proof | None:
    """Return a proof that there are too many, or too few, of these letters taken together."""
    weights = free_prices()
    weights[letters] = -1 if too_many else 1
    bound, left = _least(position, weights), _weigh_pool(position, weights)
    if bound <= left:
        return None
    count, names = abs(left), sorted(ALPHABET[letter] for letter in letters)
    if len(letters) == LENGTH:
        what = "letter" if count == 1 else "letters"
    elif letters == _VOWELS:
        what = "vowel" if count == 1 else "vowels"
    elif len(letters) == 1:
        what = names[0] if count == 1 else f"{names[0]}'s"
    else:
        what = f"of the letters {join_names(names)}"
    slots = "the open slot" if len(position.initials) == 1 else "the open slots"
    if not too_many:
        limit = f"{slots} would need at least {bound}"
    else:
        limit = f"{slots} can use at most {-bound}" if bound else "no entry that fits has one"
    return Proof(f"{count} {what} {'is' if count == 1 else 'are'} left and {limit}.", weights)


def _explain(position: Position, weights: Floats) -> str:
    """Return the simplest true account of what `weights` prove."""
    ranked = [int(i) for i in np.argsort(weights[:LENGTH], kind="stable") if position.spare[i]]
    groups = [(_VOWELS, False), (_VOWELS, True)]
    for size in range(1, min(9, len(ranked))):
        groups += [(ranked[:size], True), (ranked[-size:], False)]
    for letters, too_many in groups:
        if proof := _group_proof(position, letters, too_many):
            return proof.reason
    size = max(1, min(3, len(ranked) // 2))
    surplus = join_names(f"{ALPHABET[letter]}'s" for letter in ranked[:size])
    scarce = join_names(f"{ALPHABET[letter]}'s" for letter in ranked[::-1][:size])
    return f"Too many {surplus} are left for so few {scarce}: no choice of entries balances them."


def _weighed(position: Position, weights: Floats) -> Iterator[tuple[int, Rows, NDArray[np.int64]]]:
    for initial, rows in position.by_initial(position.rows):
        prices = np.empty(len(rows), np.float32)
        price_words(position.counts, rows, weights, prices)
        yield initial, rows, prices.astype(np.int64)


def _least(position: Position, weights: Floats) -> int:
    """Return the least that different words for all the open slots can weigh."""
    total = 0
    for initial, _, prices in _weighed(position, weights):
        need = position.needs[initial]
        total += int(np.partition(prices, need - 1)[:need].sum())
    return total


def _weigh_pool(position: Position, weights: Floats) -> int:
    return int(weights.astype(np.int64) @ position.pool)


def _name(counts: Counts) -> str:
    return name_letters(dict(zip(ALPHABET, counts.tolist(), strict=False)))
