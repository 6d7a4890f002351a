"""The heat-bath walk, which finds fills but proves nothing.

Every open slot holds a word, whatever letters that leaves over or short. A step redraws one
slot from all its candidates, favouring those that suit the pool and shrink the leftovers. After
each change the walk tries to finish at once, by replacing two words with a pair that is exact.
It never steps into a dupe that it can see, though that last pair may be one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.jit import kernel, part, popcount
from solver._kernels.prices import Floats
from solver._kernels.shortlist import (
    BLOCK,
    Shortlist,
    fitting_block,
    home_cell,
    key_of,
    lowest_bit,
    may_exist,
    tally_of,
)
from solver._model import costs
from solver._model.lexicon import LENGTH
from solver._model.position import Counts, Rows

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

# Work in nanoseconds: to set up a draw or a scan, to test one word, and words done in each.
_DRAW_WORK, _SCAN_WORK, _TEST_WORK = 60, 40, 6
_DRAWN_AT_ONCE, _SCANNED_AT_ONCE = 5, 8


class Terrain(NamedTuple):
    """A shortlist, and how the walk is drawn to each of its words."""

    shortlist: Shortlist
    energies: NDArray[np.int32]
    noise: NDArray[np.int32]
    kin: NDArray[np.int32]  # for each word, the numbers of its roots and then zeros


def make_terrain(
    shortlist: Shortlist, log_weights: Floats, kin: NDArray[np.int32] | None = None
) -> Terrain:
    """Lay a shortlist out for a walk. Without `kin`, the walk is blind to dupes."""
    kin = np.zeros((len(log_weights), 0), np.int32) if kin is None else kin
    starts = shortlist.starts
    places = np.arange(len(log_weights)) - np.repeat(starts[:-1], np.diff(starts))
    untallied = shortlist.tails[:, LENGTH] - np.bitwise_count(shortlist.tallies[:-BLOCK])
    energies = _FIRST_PULL * untallied - log_weights.clip(min=-500)
    packed = (np.rint(energies * _NAT).astype(np.int32) << _PLACE_BITS) + places.astype(np.int32)
    return Terrain(shortlist, packed, _NOISE, kin)


class _State(NamedTuple):
    """Where a walk stands."""

    initials: Rows
    words: NDArray[np.int32]  # by slot
    left: Counts  # the letters left over, or short
    wanted: Counts  # those, and the letters of the slot being redrawn
    free: Counts  # and a second slot's too
    random: NDArray[np.uint64]
    uses: NDArray[np.int32]  # how many words have each root


class Walker:
    """One walk in progress."""

    def __init__(
        self, terrain: Terrain, initials: Rows, spare: Counts, seed: int, uses: NDArray[np.int32]
    ) -> None:
        """Begin anywhere. The terrain must have a different word for each of `initials`.

        `uses` has a count for each root of the terrain: of the words that are not walked.
        """
        words, random = np.full(len(initials), -1, np.int32), np.array([seed], np.uint64)
        letters = spare.copy(), spare.copy(), spare.copy()
        self._terrain, self._pull = terrain, _FIRST_PULL
        self._state = _State(initials, words, *letters, random, uses.copy())

    def run(self, work: int, most: int) -> tuple[Rows, int]:
        """Walk for `work`, or until `most` fills are found. Returns them and the work done."""
        fills = np.empty((most, len(self._state.words)), np.int32)
        found, done, self._pull = _walk(self._terrain, self._state, self._pull, work, fills)
        fills = fills[:found]
        fills.sort(axis=1)
        return fills, done + costs.RESUMING_A_WALK.of()

    def run_without(self, tails: NDArray[np.uint8], each: int, work: int) -> tuple[Rows, int]:
        """For about `work`, take each of `tails` in turn out of the pool, and walk up to `each`.

        Returns a fill for each one reached, which begins with -1 if none was found, and the work.
        Going on from the last one's words saves a fresh start for each.
        """
        fills = np.full((len(tails), len(self._state.words)), -1, np.int32)
        reached, done = _walk_each(self._terrain, self._state, self._pull, tails, each, work, fills)
        return fills[:reached], done


@part
def _below(random: NDArray[np.uint64], bound: int) -> int:
    random[0] = random[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    drawn = ((random[0] >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32)
    return np.int64(drawn)  # type: ignore[return-value]


@part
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


@part
def _is_held(words: NDArray[np.int32], word: int, but: int, nor: int) -> bool:
    for slot in range(len(words)):  # noqa: SIM110 (Numba has no any() over a generator)
        if words[slot] == word and slot != but and slot != nor:
            return True
    return False


@part
def _count_roots(terrain: Terrain, state: _State, word: int, step: int) -> None:
    for place in range(terrain.kin.shape[1]):
        state.uses[terrain.kin[word, place]] += step


@part
def _repeats(terrain: Terrain, state: _State, word: int) -> bool:
    """Tell whether a root of `word` is in use."""
    repeats = False
    for place in range(terrain.kin.shape[1]):
        root = terrain.kin[word, place]
        repeats |= root != 0 and state.uses[root] != 0
    return repeats


@part
def _take(terrain: Terrain, state: _State, slot: int, word: int) -> bool:
    """Put `word` in `slot`, unless it is there or in another, or would make a new dupe."""
    old = int(np.int64(state.words[slot]))
    if word == old or _is_held(state.words, word, slot, slot):
        return False
    _count_roots(terrain, state, old, -1)
    if _repeats(terrain, state, old) or not _repeats(terrain, state, word):
        state.words[slot] = word
    _count_roots(terrain, state, int(np.int64(state.words[slot])), 1)
    return bool(state.words[slot] == word)


@part
def _begin(terrain: Terrain, state: _State) -> None:
    shortlist = terrain.shortlist
    words, starts = state.words, shortlist.starts
    for slot in range(len(words)):
        low, high = starts[state.initials[slot]], starts[state.initials[slot] + 1]
        word = low + _below(state.random, high - low)
        while _is_held(words, word, slot, slot):
            word = low + _below(state.random, high - low)
        words[slot] = word
        _count_roots(terrain, state, word, 1)
        for letter in range(len(state.left)):
            state.left[letter] -= shortlist.tails[word, letter]


@kernel
def _walk(
    terrain: Terrain, state: _State, pull: float, allowed: int, fills: Rows
) -> tuple[int, int, float]:
    shortlist, words, left, wanted = terrain.shortlist, state.words, state.left, state.wanted
    starts, tails, keys = shortlist.starts, shortlist.tails, shortlist.keys
    if words[0] < 0:  # A kernel of its own for this would add a tenth to the first start.
        _begin(terrain, state)
    left_key = key_of(left)
    found = work = 0
    while work < allowed and found < len(fills):
        slot = _below(state.random, len(words))
        start, end = starts[state.initials[slot]], starts[state.initials[slot] + 1]
        old = np.uint64(words[slot])
        for letter in range(len(left)):
            wanted[letter] = left[letter] + tails[old, letter]
        word = start + _draw(
            shortlist.tallies[start:end],
            terrain.energies[start:end],
            terrain.noise[_below(state.random, _NOISE_SPAN) :],
            tally_of(wanted),
            int(pull * _NAT) << _PLACE_BITS,
        )
        work += _DRAW_WORK + (end - start) // _DRAWN_AT_ONCE
        pull = max(_LEAST_PULL, pull - _STEERING * _LIVELINESS)
        if not _take(terrain, state, slot, word):
            continue
        pull = min(_MOST_PULL, pull + _STEERING)
        for letter in range(len(left)):
            left[letter] = wanted[letter] - tails[word, letter]
        wanted_key = left_key + keys[old]
        left_key = wanted_key - keys[word]
        finished, more = _finish(terrain, state, slot, wanted_key, fills[found])
        found += finished
        work += more
    return found, work, pull


@kernel
def _walk_each(
    terrain: Terrain,
    state: _State,
    pull: float,
    tails: NDArray[np.uint8],
    each: int,
    allowed: int,
    fills: Rows,
) -> tuple[int, int]:
    reached = work = 0
    while reached < len(tails) and work < allowed:
        for letter in range(len(state.left)):
            state.left[letter] -= tails[reached, letter]
        _, more, pull = _walk(terrain, state, pull, each, fills[reached : reached + 1])
        for letter in range(len(state.left)):
            state.left[letter] += tails[reached, letter]
        reached, work = reached + 1, work + more
    return reached, work


@part
def _finish(
    terrain: Terrain, state: _State, slot: int, wanted_key: np.uint64, fill: Rows
) -> tuple[bool, int]:
    """Write a fill, if an exact pair can replace the words in `slot` and in any one other.

    The walk does not move there, or it would keep falling back to the same fill.
    """
    shortlist, words, free = terrain.shortlist, state.words, state.free
    work = 0
    for other in range(len(words)):
        short, partner = other == slot, np.uint64(words[other])
        for letter in range(len(free)):
            free[letter] = state.wanted[letter] + shortlist.tails[partner, letter]
            short |= free[letter] < 0
        work += _TEST_WORK
        if short:
            continue
        one, two = slot, other
        if _choice(shortlist, state, two) < _choice(shortlist, state, one):
            one, two = two, one
        key = wanted_key + shortlist.keys[partner]
        first, second, more = _find_pair(terrain, state, one, two, key)
        work += more
        if second >= 0 and _add_up(shortlist.tails, first, second, free):
            for held in range(len(words)):
                fill[held] = shortlist.rows[words[held]]
            fill[one], fill[two] = shortlist.rows[first], shortlist.rows[second]
            return True, work
    return False, work


@part
def _choice(shortlist: Shortlist, state: _State, slot: int) -> int:
    """Count the words that could go in `slot`."""
    initial = state.initials[slot]
    return shortlist.starts[initial + 1] - shortlist.starts[initial]  # type: ignore[no-any-return]


@part
def _find_pair(
    terrain: Terrain, state: _State, one: int, two: int, key: np.uint64
) -> tuple[int, int, int]:
    """Return words for two slots whose keys add up to `key`, or -1's; and the work done.

    Slot `one` is scanned for words that fit the free letters, and their partners are looked up.
    """
    shortlist, tally = terrain.shortlist, tally_of(state.free)
    low, high = shortlist.starts[state.initials[one]], shortlist.starts[state.initials[one] + 1]
    work = _SCAN_WORK + (high - low) // _SCANNED_AT_ONCE
    for block in range(low, high, BLOCK):
        fitting = fitting_block(shortlist.tallies, block, high, tally)
        while fitting:
            first = block + lowest_bit(fitting)
            fitting &= fitting - np.uint64(1)
            work += _TEST_WORK
            rest = key - shortlist.keys[first]
            if may_exist(shortlist.sieve, rest):
                second = _look_up(terrain, state, rest, first, one, two)
                if second >= 0:
                    return first, second, work
    return -1, -1, work


@part
def _look_up(
    terrain: Terrain, state: _State, key: np.uint64, first: int, one: int, two: int
) -> int:
    """Return a word with this key for slot `two`, to go with `first` in slot `one`; or -1."""
    shortlist, words = terrain.shortlist, state.words
    low, high = shortlist.starts[state.initials[two]], shortlist.starts[state.initials[two] + 1]
    table = shortlist.table
    cell = home_cell(table, key)
    while table[cell] >= 0:
        word = int(np.int64(table[cell]))
        cell = (cell + 1) & (len(table) - 1)
        if shortlist.keys[word] != key or not low <= word < high or word == first:
            continue
        if not (_is_held(words, word, one, two) or _is_held(words, first, one, two)):
            return word
    return -1


@part
def _add_up(tails: NDArray[np.uint8], first: int, second: int, letters: Counts) -> bool:
    exact = True
    for letter in range(len(letters)):
        exact &= tails[first, letter] + tails[second, letter] == letters[letter]
    return exact
