"""What a judge has found so far, as values that never change and that any thread may read."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._model.position import Position, Rows
from solver._verdicts.candidates import Candidate, Verdict
from solver._verdicts.witnesses import DEAD, Witnesses


class Way(NamedTuple):
    """One way to finish: a whole fill, and the lowest score among its unpinned answers."""

    answers: tuple[str, ...]
    weakest: int


class Verdicts:
    """The verdicts on a problem's candidates at one moment, by row of its lexicon.

    They come from `Judge.verdicts`.
    """

    def __init__(
        self,
        position: Position,
        like: Sequence[str],
        witnesses: Witnesses,
        ways: Rows | None,
        way_count: int,
        hard_letters: Mapping[str, float],
    ) -> None:
        self._position, self._like, self._witnesses, self._ways = position, like, witnesses, ways
        self.way_count = None if ways is None else way_count
        """How many fills there are, once all have been found."""
        self.ways_kept = 0 if ways is None else len(ways)
        """How many of those, the best, `way` can give."""
        self.hard_letters = hard_letters
        """The letters that are hardest to use up, hardest first, each with how hard."""

    def candidate(self, slot: int, row: int) -> Candidate:
        """Return what is known of `row` in `slot`."""
        text, score = self._position.problem.lexicon[row]
        fill = self._witnesses.fill_with(row)
        if fill is None:
            dead = self._witnesses.marks[row] == DEAD
            return Candidate(text, score, Verdict.DEAD if dead else Verdict.UNKNOWN)
        answers = self._position.answers(fill, self._like, {slot: text})
        return Candidate(text, score, Verdict.WORKS, answers, self._weakest(fill))

    def weakest(self, row: int) -> int | None:
        """Return a row's `Candidate.weakest`, without the cost of spelling the fill out."""
        fill = self._witnesses.fill_with(row)
        return None if fill is None else self._weakest(fill)

    def dead(self, rows: Rows) -> NDArray[np.bool_]:
        """Mark those of `rows` that are proved to be in no fill."""
        return np.asarray(self._witnesses.marks.take(rows) == DEAD)

    def way(self, rank: int) -> Way:
        """Return one of the ways to finish, which are numbered from the best."""
        if self._ways is None:
            raise IndexError("The ways to finish have not been listed.")
        fill = self._ways[rank]
        return Way(self._position.answers(fill, self._like), self._weakest(fill))

    def _weakest(self, fill: Rows) -> int:
        return int(self._position.weakest(fill)) if len(fill) else 0
