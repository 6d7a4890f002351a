"""Candidates laid out for the kernels, with the two tricks that make scanning them fast.

A word's *tail* is its letters less its initial, which is spoken for. A *tally* is a tail's letter
counts in unary, packed into 64 bits: one AND tells whether a word can fit the spare letters, and
one popcount how much of it does. Counts past a letter's share of the bits are clipped, so a tally
never rules out a word that fits, and the real counts have the last word. A *key* is a linear hash
of a whole word's counts, so the key of the word that would finish a fill is found by subtraction
and looked up.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._kernels.jit import kernel, part, popcount
from solver._model.lexicon import LENGTH, ROW
from solver._model.position import Counts, Position, Rows

BLOCK = 64  # tallies tested at once
#                   A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z
_TALLY_WIDTHS = [4, 2, 2, 2, 5, 2, 2, 3, 4, 1, 2, 3, 2, 3, 4, 2, 1, 3, 4, 4, 2, 1, 2, 1, 2, 1]
_WIDTHS = np.array(_TALLY_WIDTHS + [0] * 6, np.int32)
_SHIFTS = (np.cumsum(_WIDTHS) - _WIDTHS).clip(max=63).astype(np.uint64)
LETTER_KEYS = np.random.default_rng(26).integers(0, 2**64, ROW, np.uint64)
_ONE = np.uint64(1)


class Shortlist(NamedTuple):
    """Some candidates in lexicon order. A *word* in the kernels is an index into these arrays."""

    rows: Rows
    starts: NDArray[np.int64]  # the words with initial i are starts[i] to starts[i + 1]
    initials: NDArray[np.uint8]
    tails: NDArray[np.uint8]
    tallies: NDArray[np.uint64]  # padded by a block
    keys: NDArray[np.uint64]
    sieve: NDArray[np.uint64]  # a bit for each key, to turn most look-ups away in cache
    table: NDArray[np.int32]  # words by key, open addressing, -1 where empty


def make_shortlist(position: Position, rows: Rows) -> Shortlist:
    """Index `rows`, which are in ascending order."""
    starts, size = position.starts(rows), 1 << (2 * len(rows) + 8).bit_length()
    shortlist = Shortlist(
        rows,
        starts,
        np.arange(26, dtype=np.uint8).repeat(np.diff(starts)),
        position.counts.take(rows, axis=0),
        np.zeros(len(rows) + BLOCK, np.uint64),
        np.empty(len(rows), np.uint64),
        np.zeros(size // 4, np.uint64),
        np.full(size, -1, np.int32),
    )
    _index(shortlist, np.empty(ROW, np.int32))
    return shortlist


@part
def tally_of(counts: Counts) -> np.uint64:
    tally = np.uint64(0)
    for letter in range(len(counts)):
        marks = np.uint64(max(0, min(counts[letter], _WIDTHS[letter])))
        tally |= ((_ONE << marks) - _ONE) << _SHIFTS[letter]
    return tally


@part
def key_of(counts: Counts) -> np.uint64:
    key = np.uint64(0)
    for letter in range(len(counts)):
        key += np.uint64(counts[letter]) * LETTER_KEYS[letter]
    return key


@part
def fitting_block(tallies: NDArray[np.uint64], start: int, end: int, tally: np.uint64) -> np.uint64:
    """Return a bit for each of the next 64 tallies, short of `end`, that fits within `tally`."""
    found = np.uint64(0)
    for offset in range(BLOCK):
        fits = tallies[np.uint64(start + offset)] & ~tally == 0
        found |= np.uint64(fits) << np.uint64(offset)
    if end - start < BLOCK:
        found &= (_ONE << np.uint64(end - start)) - _ONE
    return found


@part
def lowest_bit(bits: np.uint64) -> int:
    return np.int64(popcount(~bits & (bits - _ONE)))  # type: ignore[return-value]


@part
def may_exist(sieve: NDArray[np.uint64], key: np.uint64) -> bool:
    cell = sieve[(key >> np.uint64(38)) & np.uint64(len(sieve) - 1)]
    return bool((cell >> ((key >> np.uint64(32)) & np.uint64(63))) & _ONE)


@part
def home_cell(table: NDArray[np.int32], key: np.uint64) -> int:
    return np.int64(key >> np.uint64(8)) & (len(table) - 1)  # type: ignore[return-value]


@kernel
def _index(shortlist: Shortlist, scratch: Counts) -> None:
    """Index the words. `tails` comes in as the counts of whole words."""
    _, _, initials, tails, tallies, keys, sieve, table = shortlist
    for word in range(len(keys)):
        tails[word, initials[word]] -= 1
        tails[word, LENGTH] -= 1
        for letter in range(len(scratch)):
            scratch[letter] = tails[word, letter]
        tallies[word] = tally_of(scratch)
        keys[word] = key = key_of(scratch) + LETTER_KEYS[initials[word]]
        bit = _ONE << ((key >> np.uint64(32)) & np.uint64(63))
        sieve[(key >> np.uint64(38)) & np.uint64(len(sieve) - 1)] |= bit
        cell = home_cell(table, key)
        while table[cell] >= 0:
            cell = (cell + 1) & (len(table) - 1)
        table[cell] = word
