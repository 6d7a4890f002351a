"""The exhaustive search, which lists every way to fill some slots from some letters.

It branches on the initial with the fewest words that still fit, drops a branch that the price
bound rules out, and never scans the last slot: that word is looked up by its key. Slots with one
initial take their words in ascending order, so each fill is found once. The stack is explicit, so
that the search can pause and resume.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.jit import kernel
from solver._kernels.shortlist import (
    BLOCK,
    Shortlist,
    fitting_block,
    home_cell,
    key_of,
    lowest_bit,
    make_shortlist,
    may_exist,
    tally_of,
)
from solver._model import costs
from solver._model.clock import SLICE, Clock
from solver._model.lexicon import LENGTH, ROW
from solver._model.position import Counts, Position, Rows

_CASE, _DEPTH, _FOUND = range(3)  # the cells of Stack.state
_PRICE_STEPS = 20
# Work in nanoseconds: to take a word, to test one, and the words scanned in each.
_TAKE_WORK, _TEST_WORK, _SCANNED_AT_ONCE = 50, 4, 6


class Stack(NamedTuple):
    """Frame 0 is the whole shortlist. Frame d has d - 1 words chosen, and lists those that fit."""

    state: NDArray[np.int64]
    words: NDArray[np.int32]  # every frame's lists, end to end
    tallies: NDArray[np.uint64]  # of `words`
    starts: NDArray[np.int64]  # by frame and initial; a start advances as its words are tried
    ends: NDArray[np.int64]
    needs: NDArray[np.int64]
    pools: Counts
    order: NDArray[np.int64]  # by frame: the initials of the three slots with the fewest words
    chosen: NDArray[np.int64]
    prices: NDArray[np.float64]  # by frame; the row after the last is scratch
    bills: NDArray[np.float64]  # scratch: what each word costs at those prices


def every_fill(position: Position, rows: Rows, clock: Clock) -> Iterator[Rows]:
    """Every fill of `position` from `rows`, in batches, of which some are empty."""
    if len(position.initials) < 2:
        exact = rows[position.counts[rows, LENGTH] == position.pool[LENGTH]]
        yield exact[:, None] if len(position.initials) else np.empty((1, 0), np.int32)
        return
    shortlist = make_shortlist(position, rows)
    clock.spend(costs.INDEXING.of(len(rows)))
    for _, fills in completions(shortlist, position.initials[None], position.pool[None], clock):
        yield fills


def completions(
    shortlist: Shortlist, initials: Rows, pools: Counts, clock: Clock
) -> Iterator[tuple[Rows, Rows]]:
    """Search many cases, each a row of `initials` (two or more) and a row of `pools`.

    Yields, after each slice of work, the case of each new completion and its lexicon rows.
    """
    slots, size = initials.shape[1], len(shortlist.rows)
    stack = Stack(
        np.zeros(3, np.int64),
        np.empty(size * slots + BLOCK, np.int32),
        np.empty(size * slots + BLOCK, np.uint64),
        np.zeros((slots + 1, 26), np.int64),
        np.zeros((slots + 1, 26), np.int64),
        np.zeros((slots + 1, 26), np.int64),
        np.zeros((slots + 1, ROW), np.int32),
        np.zeros((slots + 1, 3), np.int64),
        np.zeros(slots, np.int64),
        np.zeros((slots + 2, ROW)),
        np.empty(size),
    )
    stack.words[:size], stack.tallies[:size] = np.arange(size), shortlist.tallies[:size]
    stack.starts[0], stack.ends[0] = shortlist.starts[:-1], shortlist.starts[1:]
    initials, pools = np.ascontiguousarray(initials), np.ascontiguousarray(pools)
    room = 4096
    while stack.state[_CASE] < len(initials):
        found = np.empty((room, slots + 1), np.int32)
        work, overflowed = _search(shortlist, initials, pools, stack, SLICE, found)
        found = found[: stack.state[_FOUND]]
        if overflowed and not len(found):
            room *= 4
        yield found[:, -1], np.sort(found[:, :-1], axis=1)
        clock.spend(work + costs.COLLECTING.of(len(found)))


@kernel
def _is_out_of_reach(counts: NDArray[np.uint8], stack: Stack, depth: int) -> tuple[bool, int]:
    """Look for prices at which the cheapest words of this frame cost more than its pool.

    This is Gilbert's algorithm: the prices move towards the nearest that the slots can get to the
    pool, on average. They start from the parent frame's, which are often nearly right.
    """
    words, starts, ends, needs = stack.words, stack.starts, stack.ends, stack.needs
    pools, every_prices, bills = stack.pools, stack.prices, stack.bills
    prices, excess, work = every_prices[depth], every_prices[-1], 0
    for letter in range(len(prices)):
        prices[letter] = every_prices[depth - 1, letter]
    for step in range(_PRICE_STEPS):
        for letter in range(len(prices)):
            excess[letter] = -pools[depth, letter]
        for initial in range(26):
            start, size = starts[depth, initial], ends[depth, initial] - starts[depth, initial]
            for place in range(size):
                word, cost = np.uint64(words[start + place]), 0.0
                for letter in range(len(prices)):
                    cost += prices[letter] * counts[word, letter]
                bills[place] = cost
            for _ in range(needs[depth, initial]):
                cheapest = 0
                for place in range(size):
                    cheapest = place if bills[place] < bills[cheapest] else cheapest
                bills[cheapest] = 1e300
                for letter in range(len(prices)):
                    excess[letter] += counts[words[start + cheapest], letter]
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


@kernel
def _narrow(shortlist: Shortlist, stack: Stack, depth: int, slots: int) -> tuple[bool, int]:
    """List the parent frame's words that fit this frame. False if no fill can follow."""
    words, tallies, starts, ends = stack.words, stack.tallies, stack.starts, stack.ends
    needs, tally, top, work = stack.needs, tally_of(stack.pools[depth]), 0, 2 * _TAKE_WORK
    for initial in range(26):
        top = max(top, ends[depth - 1, initial])
    for initial in range(26):
        starts[depth, initial] = top
        if needs[depth, initial]:
            start, end = starts[depth - 1, initial], ends[depth - 1, initial]
            for block in range(start, end, BLOCK):
                fitting = fitting_block(tallies, block, end, tally)
                while fitting:
                    place = block + lowest_bit(fitting)
                    fitting &= fitting - np.uint64(1)
                    words[top], tallies[top] = words[place], tallies[place]
                    top += 1
            work += 15 + (end - start) // _SCANNED_AT_ONCE + 3 * (top - starts[depth, initial])
        ends[depth, initial] = top
        if top - starts[depth, initial] < needs[depth, initial]:
            return False, work
    if slots > 3:  # with fewer, trying every word is quicker
        out_of_reach, more = _is_out_of_reach(shortlist.counts, stack, depth)
        work += more
        if out_of_reach:
            return False, work
    _rank_initials(stack, depth, slots)
    return True, work


@kernel
def _rank_initials(stack: Stack, depth: int, slots: int) -> None:
    """Note the initials of this frame's three slots that have the fewest words."""
    starts, ends, needs, order = stack.starts, stack.ends, stack.needs, stack.order
    for rank in range(min(slots, 3)):
        fewest = 1 << 62
        for initial in range(26):
            size = ends[depth, initial] - starts[depth, initial]
            if needs[depth, initial] and size < fewest:
                fewest, order[depth, rank] = size, initial
        needs[depth, order[depth, rank]] -= 1
    for rank in range(min(slots, 3)):
        needs[depth, order[depth, rank]] += 1


@kernel
def _finish(shortlist: Shortlist, stack: Stack, initial: int, key: np.uint64, found: Rows) -> None:
    """Record each word with this key that completes the chosen ones."""
    rows, starts, counts = shortlist.rows, shortlist.starts, shortlist.counts
    keys, table = shortlist.keys, shortlist.table
    state, chosen, pool = stack.state, stack.chosen, stack.pools[1]
    cell = home_cell(table, key)
    while table[cell] >= 0:
        word = table[cell]
        cell = (cell + 1) & (len(table) - 1)
        exact = keys[word] == key and starts[initial] <= word < starts[initial + 1]
        if not exact:
            continue
        chosen[-1] = word
        for slot in range(len(chosen) - 1):
            exact &= not word <= chosen[slot] < starts[initial + 1]
        for letter in range(LENGTH):
            left = pool[letter]
            for slot in range(len(chosen)):
                left -= counts[chosen[slot], letter]
            exact &= left == 0
        if exact:
            if state[_FOUND] < len(found):
                for slot in range(len(chosen)):
                    found[state[_FOUND], slot] = rows[chosen[slot]]
                found[state[_FOUND], -1] = state[_CASE]
            state[_FOUND] += 1


@kernel
def _finish_two(shortlist: Shortlist, stack: Stack, depth: int, found: Rows) -> int:
    """With two slots left, scan one and look the other up. Returns the work done."""
    pool, scanned, last = stack.pools[depth + 1], stack.order[depth, 1], stack.order[depth, 2]
    tally, key = tally_of(pool), key_of(pool)
    start, end = stack.starts[depth, scanned], stack.ends[depth, scanned]
    work = (end - start) // _SCANNED_AT_ONCE
    for block in range(start, end, BLOCK):
        fitting = fitting_block(stack.tallies, block, end, tally)
        while fitting:
            word = stack.words[block + lowest_bit(fitting)]
            fitting &= fitting - np.uint64(1)
            work += _TEST_WORK
            if may_exist(shortlist.sieve, key - shortlist.keys[word]):
                stack.chosen[depth] = word
                _finish(shortlist, stack, last, key - shortlist.keys[word], found)
                work += _TAKE_WORK
    return work  # type: ignore[no-any-return]


@kernel
def _begin_case(stack: Stack, initials: Rows, pool: Counts) -> None:
    for initial in range(26):
        stack.needs[1, initial] = 0
    for initial in initials:
        stack.needs[1, initial] += 1
    for letter in range(len(pool)):
        stack.pools[1, letter] = pool[letter]


@kernel
def _take_next(counts: NDArray[np.uint8], stack: Stack, depth: int) -> bool:
    """Choose this frame's next word, leaving the rest to the frame below. False if too big."""
    initial, short = stack.order[depth, 0], False
    stack.chosen[depth - 1] = word = stack.words[stack.starts[depth, initial]]
    stack.starts[depth, initial] += 1
    for letter in range(counts.shape[1]):
        stack.pools[depth + 1, letter] = left = stack.pools[depth, letter] - counts[word, letter]
        short |= left < 0
    return not short


@kernel
def _search(
    shortlist: Shortlist, initials: Rows, cases: Counts, stack: Stack, allowed: int, found: Rows
) -> tuple[int, bool]:
    """Carry on for `allowed` work. Returns the work done, and whether `found` ran out of room."""
    state, depth, work = stack.state, stack.state[_DEPTH], 0
    state[_FOUND] = 0
    overflowed = False
    while work < allowed and state[_CASE] < len(cases) and not overflowed:
        initial, before = stack.order[depth, 0], state[_FOUND]
        slots_below = initials.shape[1] - depth
        descend = depth == 0
        if descend:
            _begin_case(stack, initials[state[_CASE]], cases[state[_CASE]])
        elif stack.starts[depth, initial] == stack.ends[depth, initial]:
            depth -= 1
        else:
            work += _TAKE_WORK
            if not _take_next(shortlist.counts, stack, depth):
                continue
            if slots_below == 1:
                key = key_of(stack.pools[depth + 1])
                _finish(shortlist, stack, stack.order[depth, 1], key, found)
            elif slots_below == 2:
                work += _finish_two(shortlist, stack, depth, found)
            else:
                descend = True
                for other in range(26):
                    stack.needs[depth + 1, other] = stack.needs[depth, other] - (other == initial)
        if state[_FOUND] > len(found):  # try this word again when there is room
            overflowed, state[_FOUND] = True, before
            stack.starts[depth, initial] -= 1
        if descend:
            promising, more = _narrow(shortlist, stack, depth + 1, slots_below)
            work += more
            depth += promising
        if depth == 0:
            state[_CASE] += 1
    state[_DEPTH] = depth
    return work, overflowed
