"""What makes one fill better than another.

In order: more protected entries; more theme entries; fewer flaws (a low score, an odd length or a
dupe, each a preference that gave way); then points, for the scores and bonuses, the weakest score,
even lengths, and staying near the fill that the constructor already has.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from solver._model.letters import MAX_ENTRY_LETTERS
from solver._model.points import bonus_points, score_points, word_points
from solver._model.position import HOLE, Position, Rows, Values
from solver._model.preferences import GOOD_SCORE, length_flaws, score_flaws
from solver._search.kinship import Kinship

FEW_CHANGES = 3  # an edit may change this many other answers and still feel steady

_FLAW = 1e4  # in points: more than any gain in scores
_THEME = 1e7
_PROTECTED = 1e10
_WEAKEST = 1.5  # the weakest score counts this many times more
_UNEVEN = 0.02  # points for each squared letter away from the mean length
_STUBBY, _STUBBY_BELOW = 4.0, 0.6  # and for each short of this share of it: too easy a clue
_CHANGE = 8.0  # points for each changed answer
_DOUBLING = 25.0  # points of bonus an answer, at which a change costs twice that
_UNSTEADY = 40.0  # and, where steadiness comes first, for each past FEW_CHANGES
_STALE = 25.0  # points for each answer that the constructor asked to be rid of
_STALE_SHARE, _USUAL = 0.5, 100.0  # and this share of its points past those, for a large bonus
# Where quality comes first, a mended fill may fall this far below the old one for nothing: in
# points for each answer, and in its weakest score.
_SLACK, _WEAKEST_SLACK = 1.0, 3
_SURPLUS = 0.1  # of a point, for each above that: enough to break ties, but not to buy a change
_SHORTFALL, _WEAKEST_SHORTFALL = 1.0, 8.0
# A walk needs slopes, not cliffs.
_FLAW_APPEAL = 25.0
PRIZE = 150.0  # the appeal of a theme entry, or of a word of the anchor


class Objective:
    """This puts a value on each fill of one position."""

    def __init__(
        self,
        position: Position,
        anchor: Rows | None = None,
        avoid: Iterable[str] = (),
        steady: bool = True,
        kinship: Kinship | None = None,
    ) -> None:
        """Fills near `anchor`, which may have holes, and without `avoid`, are liked.

        Unless `steady`, nearness counts only among fills that are about as good as the anchor.
        """
        problem, rows_of = position.problem, position.problem.lexicon._rows_of
        kept = np.empty(0, np.int32) if anchor is None else anchor[anchor != HOLE]
        self.kinship = kinship or Kinship(problem)
        self.keeps_quality = bool(len(kept)) and not steady
        self.has_prizes = bool(problem.theme or problem.protected or (len(kept) and steady))
        self._position, self._anchor = position, anchor
        self._bonuses = problem._bonus_by_row()
        self._theme, self._protected, self._stale, self._kept = (
            self._flags(rows)
            for rows in (rows_of(problem.theme), rows_of(problem.protected), rows_of(avoid), kept)
        )
        self._has_favorites = bool(problem.theme or problem.protected)
        lengths, mean = np.arange(MAX_ENTRY_LETTERS + 1), problem._mean_length
        self._length_flaws = length_flaws(lengths, mean)
        self._length_points = -_UNEVEN * (lengths - mean) ** 2
        self._length_points -= _STUBBY * (_STUBBY_BELOW * mean - lengths).clip(min=0)
        self._score_flaws = score_flaws(np.arange(GOOD_SCORE + 1))
        self._stakes = 1.0
        if self.keeps_quality:
            self._stakes += self._mean_gain(kept) / _DOUBLING
            self._par = (self._points(kept).mean() - _SLACK) * len(position.initials)
            self._weakest_par = score_points(position.weakest(kept[None]))[0] - _WEAKEST_SLACK

    def preferred(self, rows: Rows) -> Rows:
        """Return those of `rows` that are not known to be flawed."""
        return rows.compress(self._flaws(rows) == 0)

    def still_preferred(self, rows: Rows) -> Rows:
        """Return `rows`, which were preferred, less those since found to repeat the quote."""
        echoing = np.flatnonzero(self.kinship.echoes.take(rows))
        return np.delete(rows, echoing[self._flaws(rows[echoing]) > 0])

    def appeal(self, rows: Rows, loyalty: float = _CHANGE) -> Values:
        """How much each word is wanted, in points. A word of the anchor gets `loyalty` more, or a
        multiple of it if the anchor has large bonuses.
        """
        appeal = self._points(rows) - _FLAW_APPEAL * self._flaws(rows)
        if self.keeps_quality:
            appeal += self._stakes * loyalty * self._kept.take(rows)
        if self.has_prizes:
            appeal += PRIZE * self.is_prized(rows)
        return appeal

    def is_prized(self, rows: Rows) -> NDArray[np.bool_]:
        prized: NDArray[np.bool_] = self._theme.take(rows) | self._protected.take(rows)
        return prized if self.keeps_quality else prized | self._kept.take(rows)

    def values(self, fills: Rows) -> Values:
        """Return the value of each fill, leaving out dupes among its own words."""
        values: Values = self._points(fills).sum(axis=1)
        if not fills.shape[1]:
            return values
        weakest = score_points(self._position.weakest(fills))
        if self.keeps_quality:
            values = _SURPLUS * values - _SHORTFALL * (self._par - values).clip(min=0)
            values -= _WEAKEST_SHORTFALL * (self._weakest_par - weakest).clip(min=0)
        else:
            values += _WEAKEST * weakest
        values -= _FLAW * self._flaws(fills).sum(axis=1) + _THEME * self._stale[fills].all(axis=1)
        if self._has_favorites:
            values += (_THEME * self._theme[fills] + _PROTECTED * self._protected[fills]).sum(
                axis=1
            )
        if self._anchor is not None:
            changes = (~self._kept[fills]).sum(axis=1) - np.count_nonzero(self._anchor == HOLE)
            values -= self._stakes * _CHANGE * changes
            if not self.keeps_quality:
                values -= _UNSTEADY * (changes - FEW_CHANGES).clip(min=0)
        return values

    def is_up_to_par(self, fill: Rows) -> bool:
        """Tell whether a mended fill is as good as it has to be, and has lost nothing protected."""
        if self._anchor is None:
            return True
        kept = self._anchor[self._anchor != HOLE]
        if self._protected[fill].sum() < self._protected[kept].sum() or self.flaws(fill).any():
            return False
        return not self.keeps_quality or bool(
            self._points(fill).sum() >= self._par
            and score_points(self._position.weakest(fill[None]))[0] >= self._weakest_par
            and self._theme[fill].sum() >= self._theme[kept].sum()
        )

    def best(self, fills: Rows, to_beat: float = -np.inf) -> tuple[Rows, float] | None:
        """Return the best of `fills`, dupes counted, and its value, if that is above `to_beat`."""
        values, best = self.values(fills), None
        hopeful = np.flatnonzero(values > to_beat)
        for index in hopeful[np.argsort(-values[hopeful], kind="stable")][:40]:
            if values[index] <= to_beat:
                break
            dupes = self.kinship.dupes(fills[index]).sum()
            value = float(self.values(fills[index][None])[0] - _FLAW * dupes)
            if value > to_beat:
                best, to_beat = (fills[index].copy(), value), value
        return best

    def flaws(self, fill: Rows) -> Values:
        """Return how flawed each word of `fill` is."""
        return self.kinship.dupes(fill) + self._flaws(fill)

    def _points(self, rows: Rows) -> Values:
        points = word_points(self._position.scores, self._bonuses, rows)
        points += self._length_points.take(self._position.lengths.take(rows))
        if (stale := self._stale.take(rows)).any():
            points[stale] -= _STALE + _STALE_SHARE * (points[stale] - _USUAL).clip(min=0)
        return np.asarray(points)

    def _mean_gain(self, kept: Rows) -> float:
        """Return by how much the bonuses of `kept` pass the usual word's, on average.

        The more that a new word might gain, the more it must cost, or any edit would redo the fill.
        """
        if self._bonuses is None:
            return 0.0
        usual = np.median(bonus_points(self._bonuses, self._position.rows[::16]))
        return max(float(bonus_points(self._bonuses, kept).mean() - usual), 0.0)

    def _flaws(self, rows: Rows) -> Values:
        flaws = self._score_flaws.take(self._position.scores.take(rows), mode="clip")
        flaws += self._length_flaws.take(self._position.lengths.take(rows))
        flaws += self.kinship.echoes.take(rows)
        if self._has_favorites:
            flaws[self._theme[rows] | self._protected[rows]] = 0
        return flaws

    def _flags(self, rows: Rows) -> NDArray[np.bool_]:
        flags = np.zeros(len(self._position.problem.lexicon), np.bool_)
        flags[rows] = True
        return flags
