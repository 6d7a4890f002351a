"""How well a numbering scatters the answers over the grid."""

from collections import Counter
from itertools import pairwise
from statistics import mean

from acrostic_tui._puzzle.numbering import Numbering


def widest_gap(numbering: Numbering) -> float:
    """An answer's longest stretch without a square, in even gaps, averaged over the answers.

    Evenly spaced squares give 1, and a random numbering of a standard puzzle about 2.6.
    """
    total = sum(map(len, numbering))
    return mean(
        max(b - a for a, b in pairwise([0, *sorted(squares), total + 1])) * len(squares) / total
        for squares in numbering
    )


def span(numbering: Numbering) -> float:
    """The share of the grid between an answer's first and last squares, averaged."""
    total = sum(map(len, numbering))
    return mean((max(squares) - min(squares) + 1) / total for squares in numbering)


def most_side_by_side(numbering: Numbering) -> int:
    """The most times that any two answers are on consecutive squares."""
    return max(_meetings(numbering).values(), default=0)


def repeated_side_by_side(numbering: Numbering) -> float:
    """The share of consecutive squares whose two answers have already been side by side."""
    meetings = _meetings(numbering)
    return 1 - len(meetings) / meetings.total() if meetings else 0.0


def _meetings(numbering: Numbering) -> Counter[frozenset[int]]:
    slots = {square: slot for slot, squares in enumerate(numbering) for square in squares}
    return Counter(frozenset((slots[a], slots[b])) for a, b in pairwise(sorted(slots)))
