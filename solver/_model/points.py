"""What a word is worth when fills are compared."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver._model.position import Rows, Values

_TOP_SCORE = 100
_MOST_BONUS = 200.0  # so that no bonus outweighs a flaw, or freezes a walk


def word_points(
    scores: NDArray[np.int32], bonuses: NDArray[np.floating[Any]] | None, rows: Rows
) -> Values:
    """Return what each word is worth for its score and its bonus."""
    points = score_points(scores.take(rows))
    if bonuses is not None:
        points += bonus_points(bonuses, rows)
    return points


def bonus_points(bonuses: NDArray[np.floating[Any]], rows: Rows) -> NDArray[np.floating[Any]]:
    return np.asarray(np.nan_to_num(bonuses.take(rows), copy=False).clip(-_MOST_BONUS, _MOST_BONUS))


def score_points(scores: NDArray[np.int32]) -> Values:
    """Past the usual scale higher is still better, but not by enough to freeze a walk."""
    points = scores.astype(np.float64)
    high = scores > _TOP_SCORE
    points[high] = _TOP_SCORE * (1 + np.log10(points[high] / _TOP_SCORE) / 2)
    return points
