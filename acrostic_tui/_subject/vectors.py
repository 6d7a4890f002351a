"""The table of meanings as vectors, which ships with the built-in list. `tools.wordlist` makes it.

Each is the sentence model's reading of an entry, its definition and its clues, cut down to the
directions in which entries differ most. The *closeness* of two meanings is the product of their
vectors.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver import letters_of

Floats = NDArray[np.float32]

STEPS = 100  # a vector of length 1 is stored in whole numbers as one of this length

_PATH = Path(__file__).parent / "data" / "vectors.npz"
HABITS_PATH = _PATH.with_name("habits.npy")
_LONGEST_PHRASE = 4  # words of prose that are looked up together
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_CHUNK = 1024  # rows at a time, so that they are widened in cache
_SHARED = 0.5  # a word's weight if it has nothing to do with the rest, beside its closeness to them


@dataclass(frozen=True, eq=False)
class Table:
    """A row for each entry of the built-in list, and for the small words that join phrases."""

    letters: NDArray[np.bytes_]  # in order
    vectors: NDArray[np.int8]
    scores: NDArray[np.uint8]
    is_phrase: NDArray[np.bool_]
    is_name: NDArray[np.bool_]
    weights: Floats  # how much it says of a text that has it: 0 for "the", 1 for a rare word
    topicality: NDArray[np.uint8]  # and how much of what the text is about: most, for a noun
    costs: NDArray[np.uint8]  # how unlikely it is as a piece of an unspaced phrase; 0 for never
    crowding: NDArray[np.uint8]  # its closeness to its neighbours, in steps: high among athletes
    stretch: Floats  # of each axis, so that a thing's broad kind does not drown its particulars
    axes: Floats  # the directions kept, in the model's terms
    usual_sentence: Floats  # in the model's terms too
    usual_words: Floats  # what `from_words` would give for the usual passage
    as_sentence: Floats  # a matrix, from what is unusual in that to the model's likeliest reading

    def rows_of(self, letters: NDArray[np.bytes_]) -> NDArray[np.intp]:
        """Return the row with each string of letters, or -1."""
        # Of another width, it would be the whole table that was converted.
        rows = self.letters.searchsorted(letters.astype(self.letters.dtype))
        rows = rows.clip(max=len(self.letters) - 1)
        return np.where(self.letters[rows] == letters, rows, -1)

    def closeness(self, meaning: Floats) -> Floats:
        """Return every row's closeness. Whole numbers make it the same on every machine."""
        rounded = np.rint(meaning * STEPS * 4).astype(np.float32)
        starts = range(0, len(self.vectors), _CHUNK)
        parts = [self.vectors[at : at + _CHUNK].astype(np.float32) @ rounded for at in starts]
        return np.asarray(np.concatenate(parts) / np.float32(4 * STEPS**2))

    def stretched(self, vectors: NDArray[Any]) -> Floats:
        """Return the vectors with their axes evened out, in whole steps again."""
        return np.asarray(np.rint(unit(vectors * self.stretch) * STEPS))

    def words_in(self, prose: str) -> dict[str, int]:
        """Return the words and phrases of `prose` that say something, as typed, and their rows."""
        words = _WORD.findall(prose)
        spans = [
            slice(start, start + count)
            for count in range(1, _LONGEST_PHRASE + 1)
            for start in range(len(words) - count + 1)
        ]
        letters = [*map(letters_of, words)]
        keys = np.array(["".join(letters[span]) for span in spans], np.bytes_)
        rows, singulars = self.rows_of(keys), self.rows_of(np.strings.rstrip(keys, b"S"))
        found: dict[int, str] = {}
        for span, row in zip(spans, np.where(rows < 0, singulars, rows).tolist(), strict=True):
            if row >= 0 and self.weights[row] and (len(words[span]) == 1 or self.is_phrase[row]):
                found.setdefault(row, " ".join(words[span]))
        return {run: row for row, run in found.items()}

    def from_words(self, rows: list[int]) -> Floats:
        """Return what some words are about. Those that are near the others count for more."""
        vectors, weights = self.vectors[rows] / np.float32(STEPS), self.topicality[rows]
        whole = weights @ vectors
        others = unit(whole - weights[:, None] * vectors)
        weights = weights * (_SHARED + (others * vectors).sum(axis=1).clip(min=0))
        return unit(weights @ vectors)

    def from_prose(self, rows: list[int]) -> Floats:
        """Return what the sentence model would make of prose that has these words."""
        return unit((self.from_words(rows) - self.usual_words) @ self.as_sentence)

    def from_sentence(self, sentence: Floats) -> Floats:
        """Return what the sentence model's vector is about."""
        return unit((sentence - self.usual_sentence) @ self.axes)


@cache
def load_table() -> Table:
    with np.load(_PATH) as arrays:
        return Table(**arrays)


@cache
def load_habits() -> NDArray[np.uint8]:
    """Return each row's habit: the points off that keep it from puzzle after puzzle."""
    return np.asarray(np.load(HABITS_PATH))


def unit(vectors: NDArray[np.floating[Any]]) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / lengths.clip(min=1e-6), np.float32)
