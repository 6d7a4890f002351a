"""Turns the entries' vectors towards what the bank's clues say that they are about."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from acrostic_tui._clues.bank import every_entry
from acrostic_tui._dictionary.roots import roots_by_word, roots_of
from acrostic_tui._subject.vectors import STEPS, Floats, Table, unit
from solver import letters_of
from tools.wordlist.entries import Item
from tools.wordlist.scoring import FAMILIAR
from tools.wordlist.senses import WordNet

_EASY, _HARD = 0.5, 0.3  # beside the entry's own vector; the harder often plays on another sense
_NAME = 1.6  # times those, since a name's spelling says nothing of it
_CLUED_BY, _CLUES = 0.2, 0.9  # the pull of the words that clue an entry, and of those that it clues
_DOUBT = 3  # so that a word in only a clue or two is hardly moved by them


def with_clues(
    table: Table, items: Sequence[Item], wordnet: WordNet, read: Callable[[list[str]], Floats]
) -> NDArray[np.int8]:
    """Return new vectors for `table`, which has a row for each of `items`."""
    bank = {letters_of(clues.spelling): clues for clues in every_entry()}
    clued = {row: bank[key] for row, key in enumerate(table.letters.astype(str)) if key in bank}
    rows, vectors = [*clued], table.vectors / np.float32(STEPS)
    trust = np.array([_NAME if items[row].text[0].isupper() else 1 for row in rows])[:, None]
    # The clues are read without their answer, so OSTEEN is a preacher and nothing like "osprey".
    for share, texts in (
        (_EASY, [clues.easy for clues in clued.values()]),
        (_HARD, [clues.hard for clues in clued.values()]),
    ):
        readings = read([text.replace("*", "") for text in texts])
        vectors[rows] += share * trust * unit((readings - readings.mean(axis=0)) @ table.axes)
    vectors = unit(vectors)
    entries, words = _links(table, items, {r: f"{c.easy} {c.hard}" for r, c in clued.items()})
    telling = np.sqrt(table.weights[words]) * table.topicality[words]
    clued_by = unit(_sums(entries, words, telling, vectors))
    has_words = clued_by.any(axis=1)
    clued_by[has_words] = unit(clued_by[has_words] - clued_by[has_words].mean(axis=0))
    uses = np.bincount(words, minlength=len(vectors))
    clues = _sums(words, entries, 1 / (uses[words] + _DOUBT), vectors)
    vectors = unit(vectors + _CLUED_BY * clued_by + _CLUES * clues)
    # FIREFLIES has no clue of its own, and often no definition.
    bases = _rows(table, [next(iter(wordnet.bases(item.text.lower())), "") for item in items])
    heirs = np.setdiff1d(np.flatnonzero(np.isin(bases, rows)), rows)
    vectors[heirs] = unit(vectors[heirs] + vectors[bases[heirs]])
    return np.rint(vectors * STEPS).astype(np.int8)


def _links(
    table: Table, items: Sequence[Item], clues: dict[int, str]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return pairs of rows: a familiar entry, and the root of a word in its clues or definition."""
    pairs = [
        (row, root)
        for row, item in enumerate(items)
        if item.score >= FAMILIAR
        for root in roots_by_word(f"{clues.get(row, '')} {item.meaning}")
        if root not in roots_of(item.text)
    ]
    words = _rows(table, [root for _, root in pairs])
    return np.array([row for row, _ in pairs])[words >= 0], words[words >= 0]


def _sums(
    rows: NDArray[np.intp], others: NDArray[np.intp], weights: Floats, vectors: Floats
) -> Floats:
    """Return for each row the weighted sum of the vectors that it is paired with."""
    sums = [np.bincount(rows, weights * axis[others], len(vectors)) for axis in vectors.T]
    return np.array(sums, np.float32).T


def _rows(table: Table, texts: list[str]) -> NDArray[np.intp]:
    return table.rows_of(np.array([*map(letters_of, texts)], np.bytes_))
