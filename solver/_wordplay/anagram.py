"""Anagrams, exact or with one letter changed.

Entries are indexed by their letters regardless of order. The key is a sum of one random number
for each letter, so it stands for the sorted letters, and changing a letter is one addition.
Every match is confirmed on the real counts.
"""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from solver._model.letters import ALPHABET, MAX_ENTRY_LETTERS, letters_of
from solver._model.lexicon import LENGTH, ROW, Entry, Lexicon, count_row

_CHANGES = (("", ""), *[(removed, added) for removed in ALPHABET for added in ALPHABET][1:])

_BATCH = 512  # entries tried at once; this bounds the memory of list against list
_WEIGHTS = np.random.default_rng(26).integers(0, 2**64, 26, np.uint64)
_ONE_LETTER = np.eye(26, ROW, dtype=np.uint8)
_COUNT_STEPS = (_ONE_LETTER[np.newaxis, :] - _ONE_LETTER[:, np.newaxis]).reshape(-1, ROW)


class NearAnagram(NamedTuple):
    """An entry spelled by the given letters without `removed` and with `added`."""

    entry: Entry
    removed: str
    added: str


class AnagramPairs(NamedTuple):
    """Matches as parallel arrays: rows of the two lexicons, and the letter changed.

    A change is 26 * removed + added, with A as 0. So 0, an A for an A, is no change.
    """

    sources: NDArray[np.intp]
    targets: NDArray[np.intp]
    changes: NDArray[np.intp]


def anagrams(lexicon: Lexicon, letters: str) -> list[Entry]:
    """The entries with exactly these letters, best score first. Those scored 0 are left out."""
    return [match.entry for match in _matches(lexicon, letters, "")]


def near_anagrams(
    lexicon: Lexicon, letters: str, initial: str | None = None, *, change_to: str = ALPHABET
) -> list[NearAnagram]:
    """Return the entries spelled by `letters` once one is changed to another, best score first.

    The new letter is one of `change_to`, and the entry begins with `initial` if that is given.
    """
    start = letters_of(initial or "")
    matches = _matches(lexicon, letters, change_to) if change_to else []
    return [match for match in matches if letters_of(match.entry.text).startswith(start)]


def anagram_pairs(
    sources: Lexicon,
    targets: Lexicon,
    *,
    change_to: str = "",
    min_score: int = 1,
    identical: bool = False,
) -> Iterator[AnagramPairs]:
    """Yield each entry of `sources` with its anagrams in `targets`, in batches.

    With `change_to`, one letter is first changed to one of those. Only with `identical` is an entry
    paired with itself. Sources come in alphabetical order, and each one's targets best first.
    """
    index, columns = _index_of(targets), sources._columns
    usable = np.flatnonzero(columns.scores > 0)
    for start in range(0, len(usable), _BATCH):
        rows = usable[start : start + _BATCH]
        found = index.look_up(columns.counts[rows], change_to)
        rows = rows[found.sources]
        keep = targets._columns.scores[found.targets] >= min_score
        if not change_to and not identical:
            keep &= columns.letters[rows] != targets._columns.letters[found.targets]
        yield AnagramPairs(rows[keep], found.targets[keep], found.changes[keep])


class _Index:
    """A lexicon's usable rows in order of key, behind a sieve that turns away most absent keys."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._counts, scores = lexicon._columns.counts, lexicon._columns.scores
        self._ranks = np.empty(len(scores), np.int32)  # 0 for the best entry
        self._ranks[np.argsort(-scores, kind="stable")] = np.arange(len(scores))
        keys = _keys(self._counts)
        usable = np.flatnonzero(scores > 0)
        self._rows = usable[np.argsort(keys[usable])]
        self._keys, self._starts, self._sizes = np.unique(
            keys[self._rows], return_index=True, return_counts=True
        )
        bits = min(len(usable).bit_length() + 5, 24)
        self._shift = np.uint64(64 - bits)
        self._sieve = np.zeros(1 << bits, np.bool_)
        self._sieve[self._keys >> self._shift] = True

    def look_up(self, counts: NDArray[np.uint8], change_to: str) -> AnagramPairs:
        """The matches of each row of `counts`, with one letter changed if `change_to` has any."""
        if change_to:
            added = np.flatnonzero(count_row(change_to)[:26])
            rows, removed = np.nonzero(counts[:, :26])
            keys = (_keys(counts)[rows] - _WEIGHTS[removed])[:, np.newaxis] + _WEIGHTS[added]
            tried, targets = self._find(keys.ravel())
            shortened, new = np.divmod(tried, len(added))
            real = removed[shortened] != added[new]
            sources, targets = rows[shortened][real], targets[real]
            changes = (26 * removed[shortened] + added[new])[real]
        else:
            sources, targets = self._find(_keys(counts))
            changes = np.zeros_like(sources)
        wanted = counts.take(sources, axis=0) + _COUNT_STEPS.take(changes, axis=0)
        true = wanted.view(f"V{ROW}") == self._counts.take(targets, axis=0).view(f"V{ROW}")
        order = np.argsort(sources * len(self._ranks) + self._ranks[targets])
        order = order[true.ravel()[order]]
        return AnagramPairs(sources[order], targets[order], changes[order])

    def _find(self, keys: NDArray[np.uint64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Find every row that has one of `keys`, and which key it has."""
        likely = np.flatnonzero(self._sieve.take((keys >> self._shift).view(np.int64)))
        likely = likely[np.argsort(keys[likely])]  # keys in order are found several times faster
        groups = self._keys.searchsorted(keys[likely]).clip(max=len(self._keys) - 1)
        first = self._starts[groups]
        sizes = self._sizes[groups] * (self._keys[groups] == keys[likely])
        places = np.arange(sizes.sum()) + np.repeat(first - (np.cumsum(sizes) - sizes), sizes)
        return np.repeat(likely, sizes), self._rows[places]


_indexes: WeakKeyDictionary[Lexicon, _Index] = WeakKeyDictionary()


def _index_of(lexicon: Lexicon) -> _Index:
    if lexicon not in _indexes:
        _indexes[lexicon] = _Index(lexicon)
    return _indexes[lexicon]


def _matches(lexicon: Lexicon, letters: str, change_to: str) -> list[NearAnagram]:
    counts = count_row(letters)
    if not 0 < counts[LENGTH] <= MAX_ENTRY_LETTERS:
        return []
    found = _index_of(lexicon).look_up(counts.astype(np.uint8)[np.newaxis], change_to)
    return [
        NearAnagram(lexicon[row], *_CHANGES[change])
        for row, change in zip(found.targets.tolist(), found.changes.tolist(), strict=True)
    ]


def _keys(counts: NDArray[np.uint8]) -> NDArray[np.uint64]:
    keys = np.empty(len(counts), np.uint64)
    for start in range(0, len(counts), _BATCH):
        keys[start : start + _BATCH] = counts[start : start + _BATCH, :26] @ _WEIGHTS
    return keys
