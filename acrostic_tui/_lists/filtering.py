"""Filtering and sorting a slot's candidates."""

import fnmatch
import re
from collections.abc import Mapping
from enum import StrEnum
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from solver import Lexicon, count_letters, letters_of

Rows = NDArray[np.int32]  # of a lexicon

FILTER_HINT = "text  s?a*  7-9  +hw  -e"

_LENGTHS = re.compile(r"(\d{1,3})(?:([-+])(\d{0,3}))?")


class Order(StrEnum):
    BEST = "best"
    LONGEST = "longest"
    SHORTEST = "shortest"
    HELP = "hard letters"
    SCORE = "score"


def matching(lexicon: Lexicon, rows: Rows, query: str) -> Rows:
    """Return those of `rows` that meet every term of `query`.

    Terms are a length (8, 7-9, 10+), letters to use (+hw) or avoid (-e), and text. Text is looked
    for anywhere in an entry, unless it has ? or *: then it is a pattern for the whole entry.
    """
    text = ""
    for term in query.split():
        if span := _LENGTHS.fullmatch(term):
            least, lengths = int(span[1]), lexicon.lengths[rows].astype(int)
            most = int(span[3] or 999) if span[2] else least
            rows = rows[(least <= lengths) & (lengths <= most)]
        elif term[0] in "+-":
            for letter, wanted in count_letters(term).items():
                counts = lexicon.counts[rows, ascii_uppercase.index(letter)]
                rows = rows[counts >= wanted if term[0] == "+" else counts == 0]
        else:
            text += "".join(c if c in "?*" else letters_of(c) for c in term)
    if not text:
        return rows
    letters = lexicon.letters[rows]
    if text.isalpha():
        return np.asarray(rows[np.strings.find(letters, text.encode()) >= 0])
    pattern = re.compile(fnmatch.translate(text).encode())
    return rows[np.fromiter(map(bool, map(pattern.match, letters.tolist())), np.bool_, len(rows))]


def ordered(lexicon: Lexicon, rows: Rows, order: Order, hard: Mapping[str, float]) -> Rows:
    """Return `rows`, which come best first, in another order. Ties stay best first."""
    keys = np.zeros(len(rows))
    if order is Order.HELP:
        for letter, bounty in hard.items():
            keys -= bounty * lexicon.counts[rows, ascii_uppercase.index(letter)]
    elif order is Order.SCORE:
        keys -= lexicon.scores[rows]
    elif order is not Order.BEST:
        keys += lexicon.lengths[rows] * (-1.0 if order is Order.LONGEST else 1.0)
    return rows[np.argsort(keys, kind="stable")]
