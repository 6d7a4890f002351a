"""Splitting entries that the table of vectors lacks into ones that it has: HARBOURLIGHTS.

A user's list may have a million of them, so all with one initial are split at once, in arrays, and
the result is kept in the cache folder.
"""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._subject.vectors import Table
from acrostic_tui._system.cache import cached

Letters = NDArray[np.bytes_]
Pieces = NDArray[np.int32]  # for each entry, rows of the table and then -1's

MOST_PIECES = 5

_LONGEST = 32  # letters of an entry; the rest of a longer one is left out
_MOST_COST_PER_LETTER = 2.0
_WORTH_CACHING = 500  # entries
_MOST_FILES = 26 * 6
_BASE = np.uint64(0x9E3779B97F4A7C15)
_SIEVE_BITS = 23
_NEVER = 10_000


def split(letters: Letters, table: Table) -> Pieces:
    """Return the likeliest pieces of each of `letters`, which are in order. Some have none."""
    firsts = letters.astype("S1")
    parts = np.split(letters, np.flatnonzero(firsts[1:] != firsts[:-1]) + 1)
    return np.concatenate([_cached(part, table) for part in parts])


def _cached(letters: Letters, table: Table) -> Pieces:
    if len(letters) < _WORTH_CACHING:
        return _split(letters, table)
    slot = hashlib.sha256(letters.astype(f"S{_LONGEST}").tobytes()).hexdigest()
    return cached(
        "pieces", _MOST_FILES, slot, _digest(table), lambda: {"pieces": _split(letters, table)}
    )["pieces"]


def _split(letters: Letters, table: Table) -> Pieces:
    pieces = np.full((len(letters), MOST_PIECES), -1, np.int32)
    if not len(letters):
        return pieces
    codes = _codes(letters.astype(f"S{_LONGEST}"))
    lengths = np.count_nonzero(codes, axis=1)
    costs, last_piece = _cheapest_readings(codes, lengths, table)
    everyone, sizes = np.arange(len(letters)), np.strings.str_len(table.letters)
    ends = np.where(costs[lengths, everyone] <= _MOST_COST_PER_LETTER * lengths, lengths, 0)
    for place in range(MOST_PIECES):
        pieces[:, place] = rows = last_piece[ends, everyone]
        ends = ends - sizes[rows] * (rows >= 0)
    return pieces


def _cheapest_readings(
    codes: NDArray[np.uint8], lengths: NDArray[np.intp], table: Table
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Return the cost and last piece of each prefix's cheapest reading, by length and entry."""
    hashes, rows, sieve = _index(table)
    costs = np.full((_LONGEST + 1, len(codes)), _NEVER, np.int32)
    last_piece = np.full(costs.shape, -1, np.int32)
    costs[0] = 0
    for start in range(_LONGEST):
        entries = np.flatnonzero((costs[start] < _NEVER) & (lengths > start))
        running = np.zeros(len(entries), np.uint64)
        for end in range(start + 1, min(start + table.letters.itemsize, _LONGEST) + 1):
            going_on = lengths[entries] >= end
            if not len(entries := entries[going_on]):
                break
            running = (running[going_on] + codes[entries, end - 1]) * _BASE
            likely = np.flatnonzero(sieve[running >> np.uint64(64 - _SIEVE_BITS)])
            places = hashes.searchsorted(running[likely]).clip(max=len(hashes) - 1)
            tried, found = entries[likely], rows[places]
            total = costs[start, tried] + table.costs[found]
            better = (hashes[places] == running[likely]) & (total < costs[end, tried])
            costs[end, tried[better]], last_piece[end, tried[better]] = total[better], found[better]
    return costs, last_piece


@cache
def _index(table: Table) -> tuple[NDArray[np.uint64], NDArray[np.intp], NDArray[np.bool_]]:
    """The hashes of the possible pieces in order, their rows, and a sieve to spare look-ups."""
    rows = np.flatnonzero(table.costs)
    hashes = np.zeros(len(rows), np.uint64)
    for column in _codes(table.letters[rows]).T:
        hashes = np.where(column > 0, (hashes + column) * _BASE, hashes)
    sieve = np.zeros(1 << _SIEVE_BITS, np.bool_)
    sieve[hashes >> np.uint64(64 - _SIEVE_BITS)] = True
    order = np.argsort(hashes)
    return hashes[order], rows[order], sieve


@cache
def _digest(table: Table) -> str:
    made_from = table.letters.tobytes() + table.costs.tobytes() + Path(__file__).read_bytes()
    return hashlib.sha256(made_from).hexdigest()


def _codes(letters: Letters) -> NDArray[np.uint8]:
    return letters.view(np.uint8).reshape(len(letters), letters.itemsize)
