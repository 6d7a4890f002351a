"""The heat-bath walk, which finds fills but proves nothing.

Every open slot holds a word, whatever letters that leaves over or short. A step redraws one
slot from all its candidates, favouring those that suit the pool and shrink the leftovers. After
each change the walk tries to finish at once, by replacing two words with a pair that is exact.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._jit import kernel, popcount
from solver._lexicon import LENGTH
from solver._position import Counts, Rows
from solver._prices import Floats
from solver._shortlist import (
    BLOCK,
    Shortlist,
    fitting_block,
    home_cell,
    key_of,
    lowest_bit,
    may_exist,
    tally_of,
)

# A draw is the least of (energy + Gumbel noise), which needs no exponentials. Energies are fixed
# point with the word's place in the low bits, so that one integer minimum finds the word too.
_PLACE_BITS = 14
MAX_WORDS = 1 << _PLACE_BITS  # for one initial
_NAT = 32
_NOISE_SPAN = 1 << 13
_GUMBEL = np.random.default_rng(1).gumbel(size=_NOISE_SPAN + MAX_WORDS)
_NOISE = np.rint(-_GUMBEL * _NAT).astype(np.int32) << _PLACE_BITS


# The *pull* is the cost in nats of each letter left over or short. Too much freezes the walk and
# too little loses it. The best value differs from list to list, but is always near where one
# step in seven changes a word, so the walk steers for that; this also frees it when it sticks.
_FIRST_PULL, _LEAST_PULL, _MOST_PULL = 2.4, 0.5, 6.0
_LIVELINESS = 1 / 7
_STEERING = 0.03


class Terrain(NamedTuple):
    """A shortlist, and how the walk is drawn to each of its words."""

    shortlist: Shortlist
    energies: NDArray[np.int32]
    noise: NDArray[np.int32]


def make_terrain(shortlist: Shortlist, log_weights: Floats) -> Terrain:
    starts = shortlist.starts
    places = np.arange(len(log_weights)) - np.repeat(starts[:-1], np.diff(starts))
    untallied = shortlist.counts[:, LENGTH] - np.bitwise_count(shortlist.tallies[:-BLOCK])
    energies = _FIRST_PULL * untallied - log_weights.clip(min=-500)
    packed = (np.rint(energies * _NAT).astype(np.int32) << _PLACE_BITS) + places.astype(np.int32)
    return Terrain(shortlist, packed, _NOISE)


class Walker:
    """One walk in progress."""

    def __init__(self, terrain: Terrain, initials: Rows, pool: Counts, seed: int) -> None:
        """Begin anywhere. The terrain must have a different word for each of `initials`."""
        self._terrain = terrain
        self._initials = initials
        self._words = np.full(len(initials), -1, np.int32)
        self._letters = np.stack([pool] * 3)  # the leftovers, and two rows of scratch
        self._random = np.array([seed], np.uint64)
        self._pull = _FIRST_PULL
        _begin(terrain.shortlist, initials, self._words, self._letters[0], self._random)

    def run(self, work: int, most: int) -> tuple[Rows, int]:
        """Walk for `work`, or until `most` fills are found. Returns them and the work done."""
        fills = np.empty((most, len(self._words)), np.int32)
        state = self._words, self._letters, self._random
        found, done, self._pull = _walk(
            self._terrain, self._initials, *state, self._pull, work, fills
        )
        fills = fills[:found]
        fills.sort(axis=1)
        return fills, done + 10_000


@kernel
def _below(random: NDArray[np.uint64], bound: int) -> int:
    random[0] = random[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    drawn = ((random[0] >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32)
    return np.int64(drawn)  # type: ignore[return-value]


@kernel
def _draw(
    tallies: NDArray[np.uint64],
    energies: NDArray[np.int32],
    noise: NDArray[np.int32],
    wanted: np.uint64,
    pull: int,
) -> int:
    least = np.int32(2**31 - 1)
    for place in range(len(energies)):
        misfit = np.int32(np.int32(popcount(tallies[place] ^ wanted)) * np.int32(pull))
        least = min(least, np.int32(energies[place] + noise[place] + misfit))
    return least & (MAX_WORDS - 1)  # type: ignore[return-value]


@kernel
def _is_held(words: NDArray[np.int32], word: int, but: int, nor: int) -> bool:
    for slot in range(len(words)):  # noqa: SIM110 (Numba has no any() over a generator)
        if words[slot] == word and slot != but and slot != nor:
            return True
    return False


@kernel
def _begin(
    shortlist: Shortlist,
    initials: Rows,
    words: NDArray[np.int32],
    left: Counts,
    random: NDArray[np.uint64],
) -> None:
    _, starts, counts = shortlist[:3]
    for slot in range(len(words)):
        low, high = starts[initials[slot]], starts[initials[slot] + 1]
        word = low + _below(random, high - low)
        while _is_held(words, word, slot, slot):
            word = low + _below(random, high - low)
        words[slot] = word
        for letter in range(len(left)):
            left[letter] -= counts[word, letter]


@kernel
def _walk(
    terrain: Terrain,
    initials: Rows,
    words: NDArray[np.int32],
    letters: Counts,
    random: NDArray[np.uint64],
    pull: float,
    allowed: int,
    fills: Rows,
) -> tuple[int, int, float]:
    (rows, starts, counts, tallies, keys, sieve, table), energies, noise = terrain
    left, wanted, free = letters[0], letters[1], letters[2]
    left_key = key_of(left)
    found = work = 0
    while work < allowed and found < len(fills):
        slot = _below(random, len(words))
        start, end = starts[initials[slot]], starts[initials[slot] + 1]
        old = np.uint64(words[slot])
        for letter in range(len(left)):
            wanted[letter] = left[letter] + counts[old, letter]
        word = start + _draw(
            tallies[start:end],
            energies[start:end],
            noise[_below(random, _NOISE_SPAN) :],
            tally_of(wanted),
            int(pull * _NAT) << _PLACE_BITS,
        )
        work += 60 + (end - start) // 5
        pull = max(_LEAST_PULL, pull - _STEERING * _LIVELINESS)
        if word == words[slot] or _is_held(words, word, slot, slot):
            continue
        pull = min(_MOST_PULL, pull + _STEERING)
        words[slot] = word
        for letter in range(len(left)):
            left[letter] = wanted[letter] - counts[word, letter]
        wanted_key = left_key + keys[old]
        left_key = wanted_key - keys[word]

        for other in range(len(words)):  # is there an exact pair for this slot and another?
            short, partner = other == slot, np.uint64(words[other])
            for letter in range(len(left)):
                free[letter] = wanted[letter] + counts[partner, letter]
                short |= free[letter] < 0
            work += 6
            if short:
                continue
            one, two = slot, other
            if starts[initials[two] + 1] - starts[initials[two]] < end - start:
                one, two = two, one
            tally, key, second = tally_of(free), wanted_key + keys[partner], -1
            low, high = starts[initials[one]], starts[initials[one] + 1]
            work += 40 + (high - low) // 8
            for block in range(low, high, BLOCK):
                fitting = fitting_block(tallies, block, high, tally)
                while fitting and second < 0:
                    first = block + lowest_bit(fitting)
                    fitting &= fitting - np.uint64(1)
                    work += 6
                    if may_exist(sieve, key - keys[first]):
                        rest = key - keys[first], starts[initials[two]], starts[initials[two] + 1]
                        second = _look_up(keys, table, *rest, words, first, slot, other)
            if second >= 0 and _add_up(counts, first, second, free):
                # The walk does not move there, or it would keep falling back to the same fill.
                for held in range(len(words)):
                    fills[found, held] = rows[words[held]]
                fills[found, one], fills[found, two] = rows[first], rows[second]
                found += 1
                break
    return found, work, pull


@kernel
def _look_up(
    keys: NDArray[np.uint64],
    table: NDArray[np.int32],
    key: np.uint64,
    low: int,
    high: int,
    words: NDArray[np.int32],
    first: int,
    slot: int,
    other: int,
) -> int:
    """A word between `low` and `high` with this key, to go with `first` in the two slots, or -1."""
    cell = home_cell(table, key)
    while table[cell] >= 0:
        word = int(np.int64(table[cell]))
        cell = (cell + 1) & (len(table) - 1)
        if keys[word] == key and low <= word < high and word != first:  # noqa: SIM102
            if not (_is_held(words, word, slot, other) or _is_held(words, first, slot, other)):
                return word
    return -1


@kernel
def _add_up(counts: NDArray[np.uint8], first: int, second: int, letters: Counts) -> bool:
    exact = True
    for letter in range(len(letters)):
        exact &= counts[first, letter] + counts[second, letter] == letters[letter]
    return exact
