"""What has been proved about each candidate of a position."""

from copy import copy

import numpy as np
from numpy.typing import NDArray

from solver._model.position import Position, Rows, Values

UNKNOWN, WORKS, DEAD = range(3)
_MOST_LISTED = 1_000_000


class Witnesses:
    """These are the marks by lexicon row, and the best fill that shows each word to work."""

    def __init__(self, position: Position) -> None:
        size = len(position.problem.lexicon)
        self.marks: NDArray[np.int8] = np.full(size, DEAD, np.int8)
        self.marks[position.rows] = UNKNOWN
        self._values = np.full(size, -np.inf)
        self._places = np.zeros(size, np.int32)
        self._fills: list[Rows] = []

    def fill_with(self, row: int) -> Rows | None:
        return self._fills[self._places[row]] if self.marks[row] == WORKS else None

    def copy(self) -> "Witnesses":
        """Return what is known now, to be read and never added to."""
        known = copy(self)
        known.marks, known._places = self.marks.copy(), self._places.copy()
        return known  # the list of fills is shared, since it only grows

    def add(self, fills: Rows, values: Values) -> None:
        """Every fill proves all its words at once."""
        rows, values = fills.ravel(), values.repeat(fills.shape[1])
        before = self._values[rows]
        np.maximum.at(self._values, rows, values)
        won = np.flatnonzero((values > before) & (values == self._values[rows]))
        winners, places = np.unique(won // max(fills.shape[1], 1), return_inverse=True)
        first = len(self._fills)
        self._fills.extend(fills[winners])
        self._places[rows[won]] = first + places
        self.marks[rows[won]] = WORKS

    def settle(self, rows: Rows, fill: Rows) -> None:
        """Make `fill` the last word on `rows`, so that their preview stops changing."""
        self._fills.append(fill)
        self._places[rows], self._values[rows] = len(self._fills) - 1, np.inf
        self.marks[rows] = WORKS

    def rule_out(self, rows: Rows) -> None:
        self.marks[rows[self.marks[rows] == UNKNOWN]] = DEAD


class Listing:
    """The fills of an exhaustive search. All are counted, and the best million are kept."""

    def __init__(self, slots: int) -> None:
        self.count = 0
        self._fills = [np.empty((0, slots), np.int32)]
        self._values = [np.empty(0)]
        self._held = 0

    def add(self, fills: Rows, values: Values) -> None:
        self.count += len(fills)
        self._held += len(fills)
        self._fills.append(fills)
        self._values.append(values)
        if self._held > 1.2 * _MOST_LISTED:
            self.best_first()

    def best_first(self) -> Rows:
        fills, values = np.concatenate(self._fills), np.concatenate(self._values)
        order = np.argsort(-values, kind="stable")[:_MOST_LISTED]
        self._fills, self._values, self._held = [fills[order]], [values[order]], len(order)
        return self._fills[0]
