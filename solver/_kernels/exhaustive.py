"""The exhaustive search, which lists every way to fill some slots from some letters.

Each frame tries a few words of which every fill must have one, and a word that has been tried is
struck out for those after it, so each fill is found once. With two slots left, one is scanned and
the last word is looked up by its key. The stack is explicit, so that the search can pause.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.cores import in_step
from solver._kernels.frames import (
    SCANNED_AT_ONCE,
    Stack,
    make_stack,
    next_word,
    open_frame,
    viable_block,
)
from solver._kernels.jit import kernel, part
from solver._kernels.shortlist import (
    BLOCK,
    LETTER_KEYS,
    Shortlist,
    home_cell,
    key_of,
    lowest_bit,
    make_shortlist,
    may_exist,
    tally_of,
)
from solver._model import costs
from solver._model.clock import SLICE, Clock
from solver._model.lexicon import LENGTH
from solver._model.position import Counts, Position, Rows, spare_of

_State = NDArray[np.int64]
_CASE, _DEPTH, _FOUND, _TURN, _CORES = range(5)  # its cells
_EVERY_FILL = np.empty(0, np.int64)  # in place of each case's patience
_ROOM = 4096  # for the completions of a slice, at first
_TAKE_WORK, _TEST_WORK = 50, 2  # nanoseconds, for a word


def every_fill(position: Position, rows: Rows, clock: Clock, cores: int = 1) -> Iterator[Rows]:
    """Yield every fill of `position` from `rows`, in batches, of which some are empty."""
    if len(position.initials) < 2:
        exact = rows[position.counts[rows, LENGTH] == position.pool[LENGTH]]
        yield exact[:, None] if len(position.initials) else np.empty((1, 0), np.int32)
        return
    shortlist = make_shortlist(position, rows)
    clock.spend(costs.INDEXING.of(len(rows)))
    cases = position.initials[None], position.pool[None]
    for _, fills in completions(shortlist, *cases, clock, cores):
        yield fills


def completions(
    shortlist: Shortlist, initials: Rows, pools: Counts, clock: Clock, cores: int = 1
) -> Iterator[tuple[Rows, Rows]]:
    """Search many cases, each a row of `initials` (two or more) and a row of `pools`.

    Yields, after each slice of work, the case of each new completion and its lexicon rows.
    """
    cases = np.ascontiguousarray(initials), spare_of(pools, initials)
    shares = [_Share(shortlist, *cases, core, cores) for core in range(cores)]
    while shares := [share for share in shares if not share.is_done]:
        batches, works = zip(*in_step([share.run for share in shares]), strict=True)
        found = np.concatenate(batches)
        yield found[:, -1], np.sort(found[:, :-1], axis=1)
        clock.spend(max(works) + costs.COLLECTING.of(len(found)))


class Probed(NamedTuple):
    """What came of the first few of some cases."""

    filled: Rows  # the cases that have a completion
    fills: Rows  # one for each
    exhausted: NDArray[np.bool_]  # for each case reached, whether it is proved to have none
    work: int


def probe(shortlist: Shortlist, initials: Rows, pools: Counts, each: int, work: int) -> Probed:
    """Search cases in turn for about `work`: each until it has a completion, or has had `each`."""
    state, stack = _state(0, 1), make_stack(shortlist, initials.shape[1])
    found, patience = (
        np.empty((len(pools), initials.shape[1] + 1), np.int32),
        np.full(len(pools), each, np.int64),
    )
    cases = np.ascontiguousarray(initials), spare_of(pools, initials)
    done, _ = _search(shortlist, *cases, patience, stack, state, work, found)
    found = found[: state[_FOUND]]
    return Probed(found[:, -1], found[:, :-1], patience[: state[_CASE]] > 0, done)


def _state(core: int, cores: int) -> _State:
    return np.array([0, 0, 0, core, cores], np.int64)


class _Share:
    """One core's part of a search: of the first frame's words, it tries those of its turn."""

    def __init__(
        self, shortlist: Shortlist, initials: Rows, spares: Counts, core: int, cores: int
    ) -> None:
        self._slots, self._cases, self._room = initials.shape[1], len(initials), _ROOM
        self._state, stack = _state(core, cores), make_stack(shortlist, self._slots)
        cases = initials, spares, _EVERY_FILL
        self._search = partial(_search, shortlist, *cases, stack, self._state, SLICE)

    @property
    def is_done(self) -> bool:
        return bool(self._state[_CASE] == self._cases)

    def run(self) -> tuple[Rows, int]:
        found = np.empty((self._room, self._slots + 1), np.int32)
        work, overflowed = self._search(found)
        found = found[: self._state[_FOUND]]
        if overflowed and not len(found):
            self._room *= 4
        return found, work


@kernel
def _search(
    shortlist: Shortlist,
    initials: Rows,
    spares: Counts,
    patience: NDArray[np.int64],
    stack: Stack,
    state: _State,
    allowed: int,
    found: Rows,
) -> tuple[int, bool]:
    """Carry on for `allowed` work. Returns the work done, and whether `found` ran out of room.

    If there is `patience` for each case, work uses it up, and so does a find. A case is dropped
    when it has none left, and is never left half done.
    """
    depth, work, overflowed, probing = state[_DEPTH], 0, False, len(patience) > 0
    state[_FOUND] = 0
    while (work < allowed or (probing and depth)) and state[_CASE] < len(spares) and not overflowed:
        slots_below, before, began = initials.shape[1] - depth, state[_FOUND], work
        if probing and patience[state[_CASE]] <= 0:
            stack.untried[depth, 0] = 0
        if depth == 0:
            _begin_case(stack, initials[state[_CASE]], spares[state[_CASE]])
            goes_on = slots_below > 2 or state[_TURN] % state[_CORES] == 0
        else:
            word = next_word(stack, depth, slots_below + 1)
            state[_TURN] += depth == 1
            is_ours = depth > 1 or state[_TURN] % state[_CORES] == 0
            work += _TAKE_WORK + stack.untried[depth, 0] // 4
            goes_on = word >= 0 and is_ours and _take(shortlist, stack, depth, word)
            depth -= word < 0
        if goes_on and slots_below > 2:
            opened, more = open_frame(shortlist, stack, depth + 1, slots_below)
            work += more
            depth += opened
        elif goes_on:
            work += _finish_two(shortlist, stack, depth, state, found)
        if probing:
            patience[state[_CASE]] -= work - began if state[_FOUND] == before else 1 << 60
            state[_FOUND] = min(state[_FOUND], before + 1, len(found))
        overflowed = state[_FOUND] > len(found)
        if overflowed:  # take this word, or this case, again when there is room
            state[_FOUND] = before
            stack.untried[depth, 0] += 1
            state[_TURN] -= depth == 1
        elif depth == 0:
            state[_CASE] += 1
    state[_DEPTH] = depth
    return work, overflowed


@part
def _begin_case(stack: Stack, initials: Rows, spare: Counts) -> None:
    for initial in range(26):
        stack.needs[1, initial] = 0
    for letter in range(len(spare)):
        stack.spares[1, letter] = spare[letter]
    stack.keys[1] = key_of(spare)
    for initial in initials:
        stack.needs[1, initial] += 1
        stack.keys[1] += LETTER_KEYS[initial]
    stack.order[1, 0], stack.order[1, 1] = initials[0], initials[1]


@part
def _take(shortlist: Shortlist, stack: Stack, depth: int, word: int) -> bool:
    """Choose `word`, leaving the rest to the frame below. False if it is too big."""
    spares, needs, order, short = stack.spares, stack.needs, stack.order, False
    initial = shortlist.initials[word]
    stack.chosen[depth - 1], stack.keys[depth + 1] = word, stack.keys[depth] - shortlist.keys[word]
    for letter in range(spares.shape[1]):
        spares[depth + 1, letter] = left = spares[depth, letter] - shortlist.tails[word, letter]
        short |= left < 0
    for other in range(needs.shape[1]):
        needs[depth + 1, other] = needs[depth, other] - (other == initial)
    # If only two slots are left, these are they.
    order[depth + 1, 0] = order[depth, 1 if initial == order[depth, 0] else 0]
    order[depth + 1, 1] = order[depth, 1 if initial == order[depth, 2] else 2]
    return not short


@part
def _finish_two(shortlist: Shortlist, stack: Stack, depth: int, state: _State, found: Rows) -> int:
    """Scan one of the two slots left, and look the other up. Returns the work done."""
    scanned, last = stack.order[depth + 1, 0], stack.order[depth + 1, 1]
    tally, key = tally_of(stack.spares[depth + 1]), stack.keys[depth + 1]
    start, end = stack.starts[depth, scanned], stack.starts[depth, scanned + 1]
    work = (end - start) // SCANNED_AT_ONCE
    for block in range(start, end, BLOCK):
        fitting = viable_block(stack, depth, block, end, tally)
        while fitting:
            word = np.uint64(stack.words[np.uint64(block + lowest_bit(fitting))])
            fitting &= fitting - np.uint64(1)
            work += _TEST_WORK
            rest = key - shortlist.keys[word]
            if may_exist(shortlist.sieve, rest):
                stack.chosen[depth] = word
                _finish(shortlist, stack, last, rest, state, found)
                work += _TAKE_WORK
    return work  # type: ignore[no-any-return]


@part
def _finish(
    shortlist: Shortlist, stack: Stack, initial: int, key: np.uint64, state: _State, found: Rows
) -> None:
    """Record each word with this key that completes the chosen ones."""
    starts, tails, table = shortlist.starts, shortlist.tails, shortlist.table
    chosen, spare = stack.chosen, stack.spares[1]
    cell = home_cell(table, key)
    while table[cell] >= 0:
        word = table[cell]
        cell = (cell + 1) & (len(table) - 1)
        exact = shortlist.keys[word] == key and starts[initial] <= word < starts[initial + 1]
        # If the last two words have one initial, they come in ascending order.
        if not exact or stack.struck[word] or word <= chosen[-2] < starts[initial + 1]:
            continue
        chosen[-1] = word
        for letter in range(LENGTH):
            left = spare[letter]
            for slot in range(len(chosen)):
                left -= tails[chosen[slot], letter]
            exact &= left == 0
        if exact:
            if state[_FOUND] < len(found):
                for slot in range(len(chosen)):
                    found[state[_FOUND], slot] = shortlist.rows[chosen[slot]]
                found[state[_FOUND], -1] = state[_CASE]
            state[_FOUND] += 1
