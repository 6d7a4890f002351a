"""A frame of the exhaustive search: the words that still fit, and which of them to try.

Give each letter a weight. Some word of every fill then has at least an even share of the pool's
weight, so only those words need be tried. The weights favour the letters that the pool has more of
than its words do, which leaves few words so heavy: often one in fifty. They are tried heaviest
first and then struck out, so the rest of the fill is lighter than the word in hand, and that in
turn bounds how light any of it can be. Weights are whole numbers, so all this is exact.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.jit import part
from solver._kernels.shortlist import BLOCK, Shortlist, fitting_block, lowest_bit, tally_of
from solver._model.clock import SLICE
from solver._model.lexicon import LENGTH, ROW
from solver._model.position import Counts

_STRUCK, _ANY_WEIGHT = -(2**31), 1 - 2**31  # the weight of a word that was tried, and no floor
_PLACE = 2**32 - 1
_RESOLUTION = 32  # units of weight to a nat
_SAMPLE = 48  # words from which the weights are set
_PRICE_STEPS, _PRICED_SLOTS = 20, 8  # with fewer slots, trying the words is quicker than the bound
# Work in nanoseconds: to set up a frame, to list a word, to weigh one, and words scanned in each.
_FRAME_WORK, _LIST_WORK, _WEIGH_WORK, SCANNED_AT_ONCE = 700, 2, 4, 6


class Stack(NamedTuple):
    """Frame 0 is the whole shortlist. Frame d has d - 1 words chosen, and lists those that fit."""

    # By place: every frame's lists, end to end
    words: NDArray[np.int32]
    tallies: NDArray[np.uint64]
    weights: NDArray[np.int32]
    tries: NDArray[np.int64]  # a weight and a place in each; a frame's untried ones come first
    # By frame
    starts: NDArray[np.int64]  # and by initial; each list ends where the next starts
    needs: NDArray[np.int64]
    spares: Counts
    keys: NDArray[np.uint64]  # of the whole pool
    order: NDArray[np.int64]  # the initials of the three slots with the fewest words
    untried: NDArray[np.int64]  # how many tries are left, and of how many
    totals: NDArray[np.int64]  # the pool's weight, if the words to try were chosen by weight
    floors: NDArray[np.int64]  # the least weight of a word that can go with the one in hand
    prices: NDArray[np.float64]  # the row after the last is scratch
    chosen: NDArray[np.int64]
    # By word
    struck: NDArray[np.uint8]
    # Scratch
    bills: NDArray[np.float64]
    scale: Counts


def make_stack(shortlist: Shortlist, slots: int) -> Stack:
    size, frames = len(shortlist.rows), slots + 1
    places = size * max(slots - 1, 1) + BLOCK
    stack = Stack(
        words=np.empty(places, np.int32),
        tallies=np.empty(places, np.uint64),
        weights=np.empty(places, np.int32),
        tries=np.empty(places, np.int64),
        starts=np.zeros((frames, 27), np.int64),
        needs=np.zeros((frames, 26), np.int64),
        spares=np.zeros((frames, ROW), np.int32),
        keys=np.zeros(frames, np.uint64),
        order=np.zeros((frames, 3), np.int64),
        untried=np.zeros((frames, 2), np.int64),
        totals=np.zeros(frames, np.int64),
        floors=np.full(frames, _ANY_WEIGHT, np.int64),
        prices=np.zeros((frames + 1, ROW)),
        chosen=np.zeros(slots, np.int64),
        struck=np.zeros(size, np.uint8),
        bills=np.empty(size),
        scale=np.zeros(ROW, np.int32),
    )
    stack.words[:size], stack.tallies[:size] = np.arange(size), shortlist.tallies[:size]
    stack.weights[:size], stack.starts[0] = 0, shortlist.starts
    return stack


@part
def open_frame(shortlist: Shortlist, stack: Stack, depth: int, slots: int) -> tuple[bool, int]:
    """Set up a frame of three slots or more. False if no fill can follow; and the work done."""
    enough, work = _narrow(stack, depth)
    if enough and slots >= _PRICED_SLOTS:
        out_of_reach, more = _is_out_of_reach(shortlist.tails, stack, depth)
        enough, work = not out_of_reach, work + more
    if enough:
        _rank_initials(stack, depth)
        _set_scale(shortlist.tails, stack, depth, slots)
        work += _FRAME_WORK + _choose_tries(shortlist.tails, stack, depth, slots)
    return enough, work


@part
def next_word(stack: Stack, depth: int, slots: int) -> int:
    """Strike out this frame's heaviest untried word, and return it. With none left, -1."""
    tries, left = stack.tries[stack.starts[depth, 0] :], stack.untried[depth, 0]
    if left == 0:
        for tried in range(stack.untried[depth, 1]):
            stack.struck[stack.words[tries[tried] & _PLACE]] = 0
        return -1
    entry, heaviest = tries[0], 0
    for place in range(left):
        entry = max(entry, tries[place])
    for place in range(left):
        heaviest += place * (tries[place] == entry)
    tries[heaviest], tries[left - 1], stack.untried[depth, 0] = tries[left - 1], entry, left - 1
    word, total = stack.words[entry & _PLACE], stack.totals[depth]
    stack.struck[word], stack.weights[entry & _PLACE] = 1, _STRUCK
    stack.floors[depth] = total if total == _ANY_WEIGHT else total - (slots - 1) * (entry >> 32)
    return np.int64(word)  # type: ignore[return-value]


@part
def viable_block(stack: Stack, depth: int, start: int, end: int, tally: np.uint64) -> np.uint64:
    """A bit for each of the next 64 words, short of `end`, that may go with the one in hand."""
    heavy_enough, floor = np.uint64(0), np.int32(stack.floors[depth])
    for offset in range(BLOCK):
        is_heavy = stack.weights[np.uint64(start + offset)] >= floor
        heavy_enough |= np.uint64(is_heavy) << np.uint64(offset)
    return heavy_enough & fitting_block(stack.tallies, start, end, tally)


@part
def _narrow(stack: Stack, depth: int) -> tuple[bool, int]:
    """List the parent frame's words that fit this frame. False if a slot is left with none."""
    words, tallies, starts, needs = stack.words, stack.tallies, stack.starts, stack.needs
    tally = tally_of(stack.spares[depth])
    starts[depth, 0] = top = starts[depth - 1, 26]
    work = 100
    for initial in range(26):
        if needs[depth, initial]:
            start, end = starts[depth - 1, initial], starts[depth - 1, initial + 1]
            for block in range(start, end, BLOCK):
                fitting = viable_block(stack, depth - 1, block, end, tally)
                while fitting:
                    place = np.uint64(block + lowest_bit(fitting))
                    fitting &= fitting - np.uint64(1)
                    words[np.uint64(top)], tallies[np.uint64(top)] = words[place], tallies[place]
                    top += 1
            work += (
                15 + (end - start) // SCANNED_AT_ONCE + _LIST_WORK * (top - starts[depth, initial])
            )
            if top - starts[depth, initial] < needs[depth, initial]:
                return False, work
        starts[depth, initial + 1] = top
    return True, work


@part
def _set_scale(tails: NDArray[np.uint8], stack: Stack, depth: int, slots: int) -> None:
    """Weigh each letter by how much more of it a slot must take than a listed word has."""
    scale, start, end = stack.scale, stack.starts[depth, 0], stack.starts[depth, 26]
    for letter in range(len(scale)):
        scale[letter] = 0
    sampled = 0
    for place in range(start, end, 1 + (end - start) // _SAMPLE):
        word, sampled = np.uint64(stack.words[place]), sampled + 1
        for letter in range(len(scale)):
            scale[letter] += tails[word, letter]
    for letter in range(LENGTH):
        due, usual = stack.spares[depth, letter] / slots, (scale[letter] + 0.5) / sampled
        scale[letter] = _RESOLUTION * np.log(due / usual) if due > 0 else 0
    scale[LENGTH] = 0


@part
def _choose_tries(tails: NDArray[np.uint8], stack: Stack, depth: int, slots: int) -> int:
    """Choose the heavy words, or those of one initial if fewer. Return the work done."""
    words, weights, tries, scale = stack.words, stack.weights, stack.tries, stack.scale
    first, last, total = stack.starts[depth, 0], stack.starts[depth, 26], 0
    for letter in range(len(scale)):
        total += scale[letter] * stack.spares[depth, letter]
    top = first
    for place in range(np.uint64(first), np.uint64(last)):
        word, weight = np.uint64(words[place]), np.int32(0)
        for letter in range(len(scale)):
            weight = np.int32(weight + np.int32(scale[letter] * tails[word, letter]))
        weights[place], tries[np.uint64(top)] = weight, (np.int64(weight) << 32) + np.int64(place)
        top += weight * slots >= total
    initial = stack.order[depth, 0]
    start, end = stack.starts[depth, initial], stack.starts[depth, initial + 1]
    if end - start < top - first:
        top, total = first + end - start, _ANY_WEIGHT
        for place in range(start, end):
            tries[first + place - start] = (np.int64(weights[place]) << 32) + place
    stack.untried[depth, 0] = stack.untried[depth, 1] = top - first
    stack.totals[depth] = total
    return _WEIGH_WORK * (last - first)  # type: ignore[no-any-return]


@part
def _rank_initials(stack: Stack, depth: int) -> None:
    """Note the initials of this frame's three slots that have the fewest words."""
    starts, needs, order = stack.starts, stack.needs, stack.order
    for rank in range(3):
        fewest = 1 << 62
        for initial in range(26):
            size = starts[depth, initial + 1] - starts[depth, initial]
            if needs[depth, initial] and size < fewest:
                fewest, order[depth, rank] = size, initial
        needs[depth, order[depth, rank]] -= 1
    for rank in range(3):
        needs[depth, order[depth, rank]] += 1


@part
def _is_out_of_reach(tails: NDArray[np.uint8], stack: Stack, depth: int) -> tuple[bool, int]:
    """Look for prices at which the cheapest words of this frame cost more than its letters.

    This is Gilbert's algorithm: the prices move towards the nearest that the slots can get to the
    pool, on average. They start from the parent frame's, which are often nearly right.
    """
    words, starts, needs = stack.words, stack.starts, stack.needs
    spares, every_prices, bills = stack.spares, stack.prices, stack.bills
    prices, excess, work = every_prices[depth], every_prices[-1], 0
    for letter in range(len(prices)):
        prices[letter] = every_prices[depth - 1, letter]
    for step in range(_PRICE_STEPS):
        for letter in range(len(prices)):
            excess[letter] = -spares[depth, letter]
        for initial in range(26):
            start, size = (
                starts[depth, initial],
                starts[depth, initial + 1] - starts[depth, initial],
            )
            for place in range(size):
                word, cost = np.uint64(words[start + place]), 0.0
                for letter in range(len(prices)):
                    cost += prices[letter] * tails[word, letter]
                bills[place] = cost
            for _ in range(needs[depth, initial]):
                cheapest = 0
                for place in range(size):
                    cheapest = place if bills[place] < bills[cheapest] else cheapest
                bills[cheapest] = 1e300
                for letter in range(len(prices)):
                    excess[letter] += tails[words[start + cheapest], letter]
            work += 6 + size * (14 + 2 * needs[depth, initial])
        bill = along = span = 0.0
        for letter in range(len(prices)):
            bill += prices[letter] * excess[letter]
            along += prices[letter] * (prices[letter] - excess[letter])
            span += (prices[letter] - excess[letter]) ** 2
        if bill > 1e-6:  # far above any rounding
            return True, work
        if work > SLICE:
            break
        share = 1.0 if step == 0 else min(along / (span + 1e-9), 1.0)
        for letter in range(len(prices)):
            prices[letter] += share * (excess[letter] - prices[letter])
    return False, work
