"""Which words would be dupes of which. Roots are slow to find, so they are learned as needed."""

import numpy as np
from numpy.typing import NDArray

from solver._model.position import Rows, Values
from solver._model.problem import Problem

DUPE, LESSER_DUPE = 1.5, 0.5  # in flaws
MOST_KIN = 4  # roots of a word that the walk can see

_Kin = tuple[str, float]  # a root or a small word, and how bad it is to repeat


class Kinship:
    """What has been learned of a problem's words. Each root and small word gets a number."""

    def __init__(self, problem: Problem) -> None:
        size = len(problem.lexicon)
        self.matters = bool(problem.roots or problem.small_words)
        self.known = np.zeros(size, np.bool_)
        self.echoes = np.zeros(size, np.float32)
        """The flaws of each word that is known to repeat the quote, the credit or a pin."""
        self.numbers = np.zeros((size, MOST_KIN), np.int32)
        """Those of each word's first few roots, and then zeros."""
        self._problem = problem
        self._kin: dict[int, list[_Kin]] = {}
        self._numbering: dict[_Kin, int] = {}
        self._taken = {(root, DUPE) for root in problem.taken_roots}
        self._taken.update(*map(self._kin_of, problem.pins.values()))

    def learn(self, rows: Rows) -> int:
        """Find the roots of `rows`, and say how many were new."""
        new = rows[~self.known[rows]].tolist() if self.matters else []
        for row in new:
            self._kin[row] = kin = self._kin_of(self._problem.lexicon[row].text)
            if echoed := self._taken.intersection(kin):
                self.echoes[row] = max(flaws for _, flaws in echoed)
            for place, each in enumerate(kin[:MOST_KIN]):
                self.numbers[row, place] = self._numbering.setdefault(
                    each, len(self._numbering) + 1
                )
        self.known[new] = True
        return len(new)

    def dupes(self, fill: Rows) -> Values:
        """Return the flaws of each word of `fill` for repeating an earlier one."""
        self.learn(fill)
        flaws, seen = np.zeros(len(fill)), set[_Kin]()
        for place, row in enumerate(fill.tolist() if self.matters else ()):
            if not seen.isdisjoint(kin := self._kin[row]):
                flaws[place] = max(each[1] for each in kin if each in seen)
            seen.update(kin)
        return flaws

    def uses(self, rows: Rows) -> NDArray[np.int32]:
        """Count, for each root's number, the `rows` that have it."""
        self.learn(rows)
        numbers = self.numbers[rows].ravel()
        return np.bincount(numbers, minlength=len(self._numbering) + 1).astype(np.int32)

    def _kin_of(self, text: str) -> list[_Kin]:
        finders = (self._problem.roots, DUPE), (self._problem.small_words, LESSER_DUPE)
        return [(word, flaws) for find, flaws in finders if find for word in sorted(find(text))]
