"""What the solver would rather not do, and how badly each lapse counts."""

from enum import Flag, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

GOOD_SCORE = 50
LENGTH_LEEWAY = 4  # how far from the mean length an answer is preferred to be


class Flaw(Flag):
    """A preference that an answer goes against. Theme entries have none."""

    LOW_SCORE = auto()
    """It scores less than GOOD_SCORE."""
    ODD_LENGTH = auto()
    """It is more than LENGTH_LEEWAY letters from the mean length."""


def score_flaws(scores: NDArray[Any]) -> NDArray[np.float64]:
    return np.where(scores < GOOD_SCORE, 2 + (GOOD_SCORE - scores) / 10, 0)


def length_flaws(lengths: NDArray[Any], mean: float) -> NDArray[np.float64]:
    offness = np.abs(lengths - mean)
    return np.where(offness > LENGTH_LEEWAY, offness / LENGTH_LEEWAY, 0)
