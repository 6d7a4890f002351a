"""What makes one fill better than another.

In order: more theme entries; fewer flaws (a low score, an odd length or a dupe, each a
preference that gave way); then points, for the scores, the weakest score, even lengths, and
staying near the fill that the constructor already has.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from solver._model.letters import MAX_ENTRY_LETTERS
from solver._model.position import HOLE, Position, Rows, Values
from solver._model.preferences import GOOD_SCORE, length_flaws, score_flaws

FEW_CHANGES = 3  # an edit may change this many other answers and still feel steady

_TOP_SCORE = 100
_FLAW = 1e4  # in points: more than any gain in scores
_THEME = 1e7
_DUPE_FLAWS = 1.5
_WEAKEST = 1.5  # the weakest score counts this many times more
_WEAKEST_FIRST = 25.0
_UNEVEN = 0.02  # points for each squared letter away from the mean length
_CHANGE = 8.0  # points for each changed answer
_UNSTEADY = 40.0  # and for each past FEW_CHANGES
_STALE = 25.0  # points for each answer that the constructor asked to be rid of
# A walk needs slopes, not cliffs.
_FLAW_APPEAL = 25.0
PRIZE = 150.0  # the appeal of a theme entry, or of a word of the anchor


class Objective:
    """Values fills of one position. Dupes are costly to find, so they are learned as met."""

    def __init__(
        self,
        position: Position,
        anchor: Rows | None = None,
        avoid: Iterable[str] = (),
        steady: bool = True,
    ) -> None:
        """Fills near `anchor`, which may have holes, and without `avoid`, are liked.

        Unless `steady`, nearness counts for less than the weakest score.
        """
        self._position = position
        self._problem = problem = position.problem
        self._anchor, self._weakest = anchor, _WEAKEST if steady else _WEAKEST_FIRST
        self._theme = self._flags(problem.lexicon._rows_of(problem.theme))
        self._stale = self._flags(problem.lexicon._rows_of(avoid))
        self._kept = self._flags(() if anchor is None else anchor[anchor != HOLE])
        self.has_prizes = bool(problem.theme) or anchor is not None
        self._echoes = self._flags(())  # known to repeat the quote, the credit or a pin
        self._roots: dict[int, frozenset[str]] = {}
        roots = problem.roots or (lambda _: frozenset())
        self._taken = problem.taken_roots.union(*map(roots, problem.pins.values()))
        lengths = np.arange(MAX_ENTRY_LETTERS + 1)
        self._length_flaws = length_flaws(lengths, problem._mean_length)
        self._length_points = -_UNEVEN * (lengths - problem._mean_length) ** 2
        self._score_flaws = score_flaws(np.arange(GOOD_SCORE + 1))

    def preferred(self, rows: Rows) -> Rows:
        """Those of `rows` that are not known to be flawed."""
        return rows.compress(self._flaws(rows) == 0)

    def appeal(self, rows: Rows) -> Values:
        """How much each word is wanted, in points."""
        appeal = self._points(rows) - _FLAW_APPEAL * self._flaws(rows)
        return appeal + PRIZE * self.is_prized(rows) if self.has_prizes else appeal

    def is_prized(self, rows: Rows) -> NDArray[np.bool_]:
        return np.asarray(self._theme.take(rows) | self._kept.take(rows))

    def values(self, fills: Rows) -> Values:
        """The value of each fill, leaving out the dupes that are not yet known."""
        worth = self._points(fills) - _FLAW * self._flaws(fills) + _THEME * self._theme[fills]
        values: Values = worth.sum(axis=1)
        if fills.shape[1]:
            values += self._weakest * _score_points(self._position.scores[fills].min(axis=1))
            values -= _THEME * self._stale[fills].all(axis=1)
        if self._anchor is not None:
            changes = (~self._kept[fills]).sum(axis=1) - np.count_nonzero(self._anchor == HOLE)
            values -= _CHANGE * changes + _UNSTEADY * (changes - FEW_CHANGES).clip(min=0)
        return values

    def best(self, fills: Rows, to_beat: float = -np.inf) -> tuple[Rows, float] | None:
        """The best of `fills`, dupes counted, and its value, if that is above `to_beat`."""
        values, best = self.values(fills), None
        hopeful = np.flatnonzero(values > to_beat)
        for index in hopeful[np.argsort(-values[hopeful], kind="stable")][:40]:
            if values[index] <= to_beat:
                break
            dupes = len(self._dupes(fills[index]))
            value = float(self.values(fills[index][None])[0]) - _FLAW * _DUPE_FLAWS * dupes
            if value > to_beat:
                best, to_beat = (fills[index].copy(), value), value
        return best

    def flaws(self, fill: Rows) -> Values:
        """How flawed each word of `fill` is."""
        dupes = self._dupes(fill)
        flaws = self._flaws(fill)
        flaws[dupes] += _DUPE_FLAWS
        return flaws

    def _dupes(self, fill: Rows) -> list[int]:
        """The places in `fill` that repeat an earlier one. Marks the echoes that it meets."""
        if self._problem.roots is None:
            return []
        seen: set[str] = set()
        repeats = []
        for place, row in enumerate(fill.tolist()):
            if row not in self._roots:
                self._roots[row] = self._problem.roots(self._problem.lexicon[row].text)
                self._echoes[row] = not self._taken.isdisjoint(self._roots[row])
            if not seen.isdisjoint(self._roots[row]):
                repeats.append(place)
            seen |= self._roots[row]
        return repeats

    def _points(self, rows: Rows) -> Values:
        points = _score_points(self._position.scores.take(rows))
        points += self._length_points.take(self._lengths(rows))
        return np.asarray(points - _STALE * self._stale.take(rows))

    def _flaws(self, rows: Rows) -> Values:
        flaws = self._score_flaws.take(self._position.scores.take(rows), mode="clip")
        flaws += self._length_flaws.take(self._lengths(rows)) + _DUPE_FLAWS * self._echoes.take(
            rows
        )
        return np.where(self._theme[rows], 0, flaws) if self._problem.theme else flaws

    def _lengths(self, rows: Rows) -> NDArray[np.uint8]:
        return self._position.lengths.take(rows)

    def _flags(self, rows: Rows | tuple[()]) -> NDArray[np.bool_]:
        flags = np.zeros(len(self._problem.lexicon), np.bool_)
        flags[np.asarray(rows, np.int32)] = True
        return flags


def _score_points(scores: NDArray[np.int32]) -> Values:
    """Past the usual scale higher is still better, but not by enough to freeze a walk."""
    points = scores.astype(np.float64)
    high = scores > _TOP_SCORE
    points[high] = _TOP_SCORE * (1 + np.log10(points[high] / _TOP_SCORE) / 2)
    return points
